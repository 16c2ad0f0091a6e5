//! Our own connection to the X server.

use std::ffi::CStr;
use std::ptr::null;

use x11_dl::xlib::{self, Display, XEvent, Xlib};

pub struct Connection {
    pub xlib: Xlib,
    /// Open for as long as the connection lives.
    display: *mut Display,
}

impl Connection {
    pub fn open() -> Option<Connection> {
        let xlib = Xlib::open().ok()?;
        // minifb asks for this later, and libX11 before 1.8 crashes on closing a display that was opened before it.
        // SAFETY: no other thread is in Xlib, and a second call does nothing.
        unsafe { (xlib.XInitThreads)() };
        // SAFETY: a null name means the display that the environment names.
        let display = unsafe { (xlib.XOpenDisplay)(null()) };
        if display.is_null() {
            return None;
        }
        Some(Connection { xlib, display })
    }

    pub fn display(&self) -> *mut Display {
        self.display
    }

    pub fn has_events(&self) -> bool {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XPending)(self.display) > 0 }
    }

    /// Never waits.
    pub fn next_event(&self) -> Option<XEvent> {
        if !self.has_events() {
            return None;
        }
        let mut event = XEvent { pad: [0; 24] };
        // SAFETY: the display is open, and `event` has room for any event.
        unsafe { (self.xlib.XNextEvent)(self.display, &mut event) };
        Some(event)
    }

    pub fn atom(&self, name: &CStr) -> xlib::Atom {
        // SAFETY: the display is open and the name ends in NUL.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    /// The resource by which desktops say how large programs should be.
    pub fn xft_dpi(&self) -> Option<i32> {
        // SAFETY: the display is open and the names end in NUL.
        let value = unsafe { (self.xlib.XGetDefault)(self.display, c"Xft".as_ptr(), c"dpi".as_ptr()) };
        if value.is_null() {
            return None;
        }
        // SAFETY: Xlib returns a string that ends in NUL and lives as long as the display.
        let text = unsafe { CStr::from_ptr(value) }.to_str().ok()?;
        Some(text.trim().parse::<f32>().ok()? as i32)
    }

    pub fn screen_height(&self) -> i32 {
        // SAFETY: the display is open, and has its own default screen.
        unsafe { (self.xlib.XDisplayHeight)(self.display, (self.xlib.XDefaultScreen)(self.display)) }
    }

    /// What a key types without Shift in the first layout.
    pub fn unshifted_symbol(&self, key_code: u8) -> u32 {
        // SAFETY: the display is open. An unknown code gives `NoSymbol`.
        unsafe { (self.xlib.XkbKeycodeToKeysym)(self.display, key_code, 0, 0) as u32 }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // SAFETY: the display is open, and nothing uses it after this.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}
