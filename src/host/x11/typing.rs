//! The text that key presses type, in any layout and with dead keys, by Xlib's built-in input method.

use std::ffi::{c_int, c_void};
use std::ptr::null_mut;

use x11_dl::xlib::{self, Display, XEvent, Xlib};

pub struct Typing {
    method: xlib::XIM,
    context: xlib::XIC,
}

impl Typing {
    /// # Safety
    /// `display` must stay open until `close`, and `window` must be on it.
    pub unsafe fn open(xlib: &Xlib, display: *mut Display, window: xlib::Window) -> Option<Typing> {
        // SAFETY: as the caller promises; the list of names and values ends in a null pointer.
        unsafe {
            let method = (xlib.XOpenIM)(display, null_mut(), null_mut(), null_mut());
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
            Some(Typing { method, context })
        }
    }

    /// Empty for a key that types nothing, or only part of a character.
    pub fn text_of(&self, xlib: &Xlib, key_press: &mut XEvent) -> String {
        let (mut bytes, mut status) = ([0_u8; 64], 0);
        // SAFETY: the context is live, the event is a key press, and the length is that of `bytes`.
        let length = unsafe {
            if (xlib.XFilterEvent)(key_press, 0) != 0 {
                return String::new();
            }
            let (buffer, room) = (bytes.as_mut_ptr().cast(), bytes.len() as c_int);
            (xlib.Xutf8LookupString)(self.context, key_press.as_mut(), buffer, room, null_mut(), &mut status)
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
