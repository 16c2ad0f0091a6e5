//! What is asked of the window manager: an icon, and fullscreen.

use std::ffi::{CStr, c_long, c_ulong};

use x11_dl::xlib::{self, XClientMessageEvent, XEvent};

use super::Connection;
use crate::host::icon;

impl Connection {
    fn atom(&self, name: &CStr) -> xlib::Atom {
        // SAFETY: the display is open and the name ends in NUL.
        unsafe { (self.xlib.XInternAtom)(self.ours, name.as_ptr(), xlib::False) }
    }

    pub(super) fn set_icon(&self, window: xlib::Window) {
        let data: Vec<c_ulong> =
            [icon::SIDE as u32; 2].into_iter().chain(icon::pixels()).map(c_ulong::from).collect();
        let (name, length) = (self.atom(c"_NET_WM_ICON"), data.len() as i32);
        // SAFETY: the window is live, and format 32 means an array of so many longs.
        unsafe {
            (self.xlib.XChangeProperty)(
                self.ours,
                window,
                name,
                xlib::XA_CARDINAL,
                32,
                xlib::PropModeReplace,
                data.as_ptr().cast(),
                length,
            )
        };
    }

    pub(super) fn ask_for_fullscreen(&self, window: xlib::Window, on: bool) {
        const FROM_AN_APPLICATION: c_long = 1;
        let data = [on.into(), self.atom(c"_NET_WM_STATE_FULLSCREEN") as c_long, 0, FROM_AN_APPLICATION, 0];
        let mut event = XEvent::from(XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: xlib::True,
            display: self.ours,
            window,
            message_type: self.atom(c"_NET_WM_STATE"),
            format: 32,
            data: data.into(),
        });
        let audience = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        // SAFETY: the display is open, and the event is whole.
        unsafe {
            (self.xlib.XSendEvent)(
                self.ours,
                (self.xlib.XDefaultRootWindow)(self.ours),
                xlib::False,
                audience,
                &mut event,
            );
            (self.xlib.XFlush)(self.ours);
        }
    }
}
