//! The text that key presses type, in any layout and with dead keys, from Xlib's built-in input method.

use std::ffi::{CStr, c_int, c_void};
use std::ops::RangeInclusive;
use std::ptr::null_mut;

use x11_dl::xlib::{self, XEvent, Xlib};

use super::connection::Connection;

const MAX_TEXT_BYTES: usize = 64;

/// Leaves only the built-in one. minifb crashes if `XMODIFIERS` names an input method that is not running,
/// and one that is running would take the game's keys.
pub fn disable_input_methods() {
    // SAFETY: `host::prepare` is called before any other thread exists.
    unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
}

/// Xlib composes only the characters of the locale, which for a new program are those of Latin-1. The next input
/// method that is opened knows all, but reads 500 kB of rules, so that is left until a key needs them.
pub fn use_unicode_locale() {
    // SAFETY: the window is opened before the other threads start, and the names end in NUL.
    unsafe {
        // The player's own comes first, since some languages compose in their own way.
        libc::setlocale(libc::LC_CTYPE, c"".as_ptr());
        if CStr::from_ptr(libc::nl_langinfo(libc::CODESET)) != c"UTF-8" {
            libc::setlocale(libc::LC_CTYPE, c"C.UTF-8".as_ptr());
        }
    }
}

/// Whether it is a dead key or Compose.
pub fn starts_composing(xlib: &Xlib, mut key_press: XEvent) -> bool {
    const DEAD_KEYS: RangeInclusive<xlib::KeySym> = 0xfe50..=0xfe93;
    let mut symbol = 0;
    // SAFETY: the event is a key press, and no text is asked for.
    unsafe { (xlib.XLookupString)(key_press.as_mut(), null_mut(), 0, &mut symbol, null_mut()) };
    DEAD_KEYS.contains(&symbol) || symbol == xlib::KeySym::from(x11_dl::keysym::XK_Multi_key)
}

pub struct InputMethod {
    method: xlib::XIM,
    context: xlib::XIC,
}

impl InputMethod {
    /// # Safety
    /// `connection` must stay open until `close`, and `window` must be on its display.
    pub unsafe fn open(connection: &Connection, window: xlib::Window) -> Option<InputMethod> {
        let xlib = &connection.xlib;
        // SAFETY: as the caller promises. The list of names and values ends in a null pointer.
        unsafe {
            (xlib.XSetLocaleModifiers)(c"".as_ptr());
            let method = (xlib.XOpenIM)(connection.display(), null_mut(), null_mut(), null_mut());
            if method.is_null() {
                return None;
            }

            let context = (xlib.XCreateIC)(
                method,
                xlib::XNInputStyle_0.as_ptr(),
                xlib::XIMPreeditNothing | xlib::XIMStatusNothing,
                xlib::XNClientWindow_0.as_ptr(),
                window,
                null_mut::<c_void>(),
            );
            if context.is_null() {
                (xlib.XCloseIM)(method);
                return None;
            }

            (xlib.XSetICFocus)(context);
            Some(InputMethod { method, context })
        }
    }

    /// Empty for a key that types nothing, or only part of a character.
    pub fn typed_text(&self, xlib: &Xlib, key_press: &mut XEvent) -> String {
        let mut bytes = [0_u8; MAX_TEXT_BYTES];
        let mut status = 0;
        // SAFETY: the context is live, the event is a key press, and the length is that of `bytes`.
        let length = unsafe {
            if (xlib.XFilterEvent)(key_press, 0) != 0 {
                return String::new();
            }
            (xlib.Xutf8LookupString)(
                self.context,
                key_press.as_mut(),
                bytes.as_mut_ptr().cast(),
                bytes.len() as c_int,
                null_mut(),
                &mut status,
            )
        };
        let text = String::from_utf8_lossy(bytes.get(..length as usize).unwrap_or_default());
        text.chars().filter(|character| !character.is_control()).collect()
    }

    pub fn close(self, xlib: &Xlib) {
        // SAFETY: both are live, and `self` is consumed.
        unsafe {
            (xlib.XDestroyIC)(self.context);
            (xlib.XCloseIM)(self.method);
        }
    }
}
