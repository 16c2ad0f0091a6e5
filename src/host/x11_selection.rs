//! What arboard lacks on X11: the forms that the clipboard offers, and a picture as the PNG that it is.

use std::time::Duration;

use x11_clipboard::Clipboard;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

const PNG: &str = "image/png";
const WAIT_FOR_FORMS: Duration = Duration::from_secs(2);
/// A large picture comes in many parts.
const WAIT_FOR_PICTURE: Duration = Duration::from_secs(30);
const MAX_FORMS: u32 = 1024;

/// Some programs answer a request for any form with the one that they have, and then hang if it is not taken.
pub fn has_files() -> bool {
    offers("text/uri-list")
}

pub fn may_have_text() -> bool {
    !offers(PNG) || offers("UTF8_STRING")
}

/// arboard would decode it, with a second copy of every decoder.
pub fn picture() -> Option<Vec<u8>> {
    let clipboard = Clipboard::new().ok().filter(|_| offers(PNG))?;
    let atoms = &clipboard.getter.atoms;
    let bytes = clipboard.load(
        atoms.clipboard,
        clipboard.getter.get_atom(PNG).ok()?,
        atoms.property,
        WAIT_FOR_PICTURE,
    );
    bytes.ok().filter(|bytes| !bytes.is_empty())
}

fn offers(form: &str) -> bool {
    let look = || {
        let clipboard = Clipboard::new().ok()?;
        let getter = &clipboard.getter;
        let atoms = &getter.atoms;
        // This waits for the list, but refuses it for not being bytes. So it is read from where it has arrived.
        let _ = clipboard.load(atoms.clipboard, atoms.targets, atoms.property, WAIT_FOR_FORMS);
        let request =
            getter.connection.get_property(true, getter.window, atoms.property, AtomEnum::ANY, 0, MAX_FORMS);
        let wanted = getter.get_atom(form).ok()?;
        Some(request.ok()?.reply().ok()?.value32()?.any(|atom| atom == wanted))
    };
    look().unwrap_or(false)
}
