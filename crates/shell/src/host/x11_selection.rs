//! What arboard lacks on X11: the forms that the clipboard offers, and a picture as the file that it is.

use std::time::Duration;

use x11_clipboard::Clipboard;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

/// The first that is offered is taken.
const PICTURE_FORMS: [&str; 5] = ["image/png", "image/jpeg", "image/webp", "image/gif", "image/bmp"];
const WAIT_FOR_FORMS: Duration = Duration::from_secs(2);
/// A large picture comes in many parts.
const WAIT_FOR_PICTURE: Duration = Duration::from_secs(30);
const MAX_FORMS: u32 = 1024;

/// Some programs answer a request for any form with the one that they have, and then hang if it is not taken.
pub fn has_files() -> bool {
    first_offered(&["text/uri-list"]).is_some()
}

pub fn may_have_text() -> bool {
    first_offered(&PICTURE_FORMS).is_none() || first_offered(&["UTF8_STRING"]).is_some()
}

/// arboard would decode it, with a second copy of every decoder.
pub fn picture() -> Option<Vec<u8>> {
    let form = first_offered(&PICTURE_FORMS)?;
    let clipboard = Clipboard::new().ok()?;
    let atoms = &clipboard.getter.atoms;
    let bytes = clipboard.load(
        atoms.clipboard,
        clipboard.getter.get_atom(form).ok()?,
        atoms.property,
        WAIT_FOR_PICTURE,
    );
    bytes.ok().filter(|bytes| !bytes.is_empty())
}

fn first_offered(forms: &[&'static str]) -> Option<&'static str> {
    let clipboard = Clipboard::new().ok()?;
    let getter = &clipboard.getter;
    let atoms = &getter.atoms;
    // This waits for the list, but refuses it for not being bytes. So it is read from where it has arrived.
    let _ = clipboard.load(atoms.clipboard, atoms.targets, atoms.property, WAIT_FOR_FORMS);
    let request =
        getter.connection.get_property(true, getter.window, atoms.property, AtomEnum::ANY, 0, MAX_FORMS);
    let offered: Vec<u32> = request.ok()?.reply().ok()?.value32()?.collect();
    forms.iter().copied().find(|form| getter.get_atom(form).is_ok_and(|atom| offered.contains(&atom)))
}
