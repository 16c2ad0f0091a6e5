//! Our own connection to the X server.

use std::ffi::{CStr, c_int, c_long, c_uchar, c_ulong};
use std::os::fd::RawFd;
use std::ptr::{null, null_mut};

use x11_dl::xlib::{self, Atom, Display, Window, XClientMessageEvent, XErrorEvent, XEvent, Xlib};

use crate::gfx::Size;

/// X's name for data that is an array of longs, however wide a long is.
const FORMAT_LONGS: c_int = 32;
const FORMAT_BYTES: c_int = 8;
/// Of a property, in units of four bytes.
const MAX_PROPERTY_LENGTH: c_long = 1 << 22;

pub struct Connection {
    pub xlib: Xlib,
    /// Open for as long as the connection lives.
    display: *mut Display,
}

// SAFETY: Xlib was told to expect threads before the display was opened.
unsafe impl Send for Connection {}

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

    pub fn socket(&self) -> RawFd {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XConnectionNumber)(self.display) }
    }

    pub fn root(&self) -> Window {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XDefaultRootWindow)(self.display) }
    }

    /// Returns once the server has acted on it.
    pub fn select_input(&self, window: Window, mask: c_long) {
        // SAFETY: the display is open.
        unsafe {
            (self.xlib.XSelectInput)(self.display, window, mask);
            (self.xlib.XSync)(self.display, xlib::False);
        }
    }

    /// A bit for each key code, set if the key is down.
    pub fn keys_down(&self) -> [u8; 32] {
        let mut bits = [0; 32];
        // SAFETY: the display is open, and the call fills in 32 bytes.
        unsafe { (self.xlib.XQueryKeymap)(self.display, bits.as_mut_ptr().cast()) };
        bits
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

    pub fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: the display is open and the name ends in NUL.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    pub fn set_longs(&self, window: Window, name: &CStr, kind: Atom, longs: &[c_ulong]) {
        let (data, length) = (longs.as_ptr().cast(), longs.len() as c_int);
        let property = self.atom(name);
        // SAFETY: the display is open, and the pointer, the format and the length describe `longs`.
        unsafe {
            (self.xlib.XChangeProperty)(
                self.display,
                window,
                property,
                kind,
                FORMAT_LONGS,
                xlib::PropModeReplace,
                data,
                length,
            )
        };
    }

    pub fn longs(&self, window: Window, name: &CStr) -> Vec<c_ulong> {
        // SAFETY: in this format the items are longs.
        unsafe { self.property(window, self.atom(name), FORMAT_LONGS) }
    }

    pub fn bytes(&self, window: Window, property: Atom) -> Vec<u8> {
        // SAFETY: in this format the items are bytes.
        unsafe { self.property(window, property, FORMAT_BYTES) }
    }

    /// Empty if it is missing or has another format.
    ///
    /// # Safety
    /// `T` must be the type of an item in that format.
    unsafe fn property<T: Copy>(&self, window: Window, property: Atom, wanted_format: c_int) -> Vec<T> {
        const ANY_TYPE: Atom = 0;
        let (mut kind, mut format, mut count, mut bytes_left) = (0, 0, 0, 0);
        let mut data: *mut c_uchar = null_mut();
        // SAFETY: the display is open. Xlib fills in the results, and `data` holds `count` items until it is freed.
        unsafe {
            (self.xlib.XGetWindowProperty)(
                self.display,
                window,
                property,
                0,
                MAX_PROPERTY_LENGTH,
                xlib::False,
                ANY_TYPE,
                &mut kind,
                &mut format,
                &mut count,
                &mut bytes_left,
                &mut data,
            );
            if data.is_null() {
                return Vec::new();
            }
            let count = if format == wanted_format { count as usize } else { 0 };
            let items = std::slice::from_raw_parts(data.cast::<T>(), count).to_vec();
            (self.xlib.XFree)(data.cast());
            items
        }
    }

    /// A message about the window `subject`, for those who listen on the window `to` with `mask`.
    pub fn send_message(&self, to: Window, mask: c_long, subject: Window, name: &CStr, data: [c_long; 5]) {
        let mut event = XEvent::from(XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: xlib::True,
            display: self.display,
            window: subject,
            message_type: self.atom(name),
            format: FORMAT_LONGS,
            data: data.into(),
        });
        // SAFETY: the display is open, and every field of the event is set.
        unsafe {
            (self.xlib.XSendEvent)(self.display, to, xlib::False, mask, &mut event);
            (self.xlib.XFlush)(self.display);
        }
    }

    /// For requests about another program's window, which may be gone. Xlib would end the process on that error.
    pub fn ignoring_errors(&self, requests: impl FnOnce()) {
        unsafe extern "C" fn ignore(_: *mut Display, _: *mut XErrorEvent) -> c_int {
            0
        }
        // SAFETY: `ignore` has a handler's signature.
        let usual = unsafe { (self.xlib.XSetErrorHandler)(Some(ignore)) };
        requests();
        // SAFETY: the display is open, and `usual` was the handler before.
        unsafe {
            (self.xlib.XSync)(self.display, xlib::False);
            (self.xlib.XSetErrorHandler)(usual);
        }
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

    pub fn screen_size(&self) -> Size {
        // SAFETY: the display is open, and has its own default screen.
        unsafe {
            let screen = (self.xlib.XDefaultScreen)(self.display);
            Size::new(
                (self.xlib.XDisplayWidth)(self.display, screen),
                (self.xlib.XDisplayHeight)(self.display, screen),
            )
        }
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
