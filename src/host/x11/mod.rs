//! A second connection to the X server that takes over all input from minifb.
//!
//! minifb cannot wait for an event, samples the mouse, never hears that it was uncovered and knows only
//! Latin layouts. On a connection of our own every event arrives, in order, and we sleep until one does.

mod keys;
mod manager;
mod typing;

use std::ffi::{c_int, c_long};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixDatagram;
use std::ptr::{null, null_mut};
use std::sync::Arc;
use std::time::Duration;

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use typing::Typing;
use x11_dl::xlib::{self, Display, XEvent, Xlib};

use super::window::{Source, Status};
use super::workers::Waker;
use crate::input::{Button, Signal};

const EVENTS: c_long = xlib::KeyPressMask
    | xlib::KeyReleaseMask
    | xlib::ButtonPressMask
    | xlib::ButtonReleaseMask
    | xlib::PointerMotionMask
    | xlib::LeaveWindowMask
    | xlib::ExposureMask
    | xlib::FocusChangeMask
    | xlib::StructureNotifyMask;

/// minifb crashes if `XMODIFIERS` names an input method that is not running, and one that is would
/// take the game's keys.
pub fn switch_off_input_methods() {
    // SAFETY: `host::prepare` is called before any other thread exists.
    unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
}

/// Must be dropped before the window, whose connection it also watches.
pub struct Connection {
    xlib: Xlib,
    ours: *mut Display,
    minifbs: *mut Display,
    typing: Option<Typing>,
    /// Other threads send to the second of these to end a wait on the first.
    bell: [Arc<UnixDatagram>; 2],
}

impl Connection {
    pub fn attach(window: &minifb::Window) -> Option<Connection> {
        let RawDisplayHandle::Xlib(handle) = window.display_handle().ok()?.as_raw() else { return None };
        let (minifbs, id) = (handle.display?.as_ptr().cast(), window.get_window_handle() as xlib::Window);
        let xlib = Xlib::open().ok()?;
        let bell = <[_; 2]>::from(UnixDatagram::pair().ok()?).map(Arc::new);
        bell.iter().try_for_each(|end| end.set_nonblocking(true)).ok()?;
        // SAFETY: both displays are open and `id` is a live window on them; the strings end in NUL and
        // Xlib only reads them.
        unsafe {
            let ours = (xlib.XOpenDisplay)(null());
            if ours.is_null() {
                return None;
            }
            // X gives button presses to one client only, so minifb must give them up first.
            (xlib.XSelectInput)(minifbs, id, xlib::StructureNotifyMask);
            (xlib.XSync)(minifbs, xlib::False);
            (xlib.XSelectInput)(ours, id, EVENTS);
            (xlib.XkbSetDetectableAutoRepeat)(ours, xlib::True, null_mut());
            let (res_name, res_class) =
                (c"brickstone".as_ptr().cast_mut(), c"Brickstone".as_ptr().cast_mut());
            (xlib.XSetClassHint)(ours, id, &mut xlib::XClassHint { res_name, res_class });
            let typing = Typing::open(&xlib, ours, id);
            (xlib.XSync)(ours, xlib::False);
            Some(Connection { xlib, ours, minifbs, typing, bell })
                .inspect(|connection| connection.set_icon(id))
        }
    }

    fn has_events(&self, display: *mut Display) -> bool {
        // SAFETY: only our two open displays are passed in.
        unsafe { (self.xlib.XPending)(display) > 0 }
    }

    fn next_event(&mut self) -> Option<XEvent> {
        let mut event = XEvent { pad: [0; 24] };
        // SAFETY: the display is open, and an event is waiting, so the call does not block.
        self.has_events(self.ours).then(|| unsafe { (self.xlib.XNextEvent)(self.ours, &mut event) })?;
        Some(event)
    }

    fn translate(&mut self, mut event: XEvent, signals: &mut Vec<Signal>, status: &mut Status) {
        match event.get_type() {
            kind @ (xlib::KeyPress | xlib::KeyRelease) => {
                let (code, down) = (xlib::XKeyEvent::from(event).keycode as u8, kind == xlib::KeyPress);
                // SAFETY: the display is open; an unknown code gives `NoSymbol`.
                let symbol = unsafe { (self.xlib.XkbKeycodeToKeysym)(self.ours, code, 0, 0) };
                signals.extend(keys::identify(code, symbol as u32).map(|key| Signal::Key { key, down }));
                if let Some(typing) = self.typing.as_ref().filter(|_| down) {
                    signals.extend(typing.text_of(&self.xlib, &mut event).chars().map(Signal::Text));
                }
            }
            kind @ (xlib::ButtonPress | xlib::ButtonRelease) => {
                let (xlib::XButtonEvent { x, y, button, .. }, down) =
                    (event.into(), kind == xlib::ButtonPress);
                signals.push(Signal::Pointer { x, y });
                signals.extend(match button {
                    xlib::Button1 => Some(Signal::Button { button: Button::Left, down }),
                    xlib::Button3 => Some(Signal::Button { button: Button::Right, down }),
                    xlib::Button4 if down => Some(Signal::Wheel(-1)),
                    xlib::Button5 if down => Some(Signal::Wheel(1)),
                    _ => None,
                });
            }
            xlib::MotionNotify => {
                let xlib::XMotionEvent { x, y, .. } = event.into();
                signals.push(Signal::Pointer { x, y });
            }
            xlib::LeaveNotify if xlib::XCrossingEvent::from(event).mode == xlib::NotifyNormal => {
                signals.push(Signal::PointerLeft);
            }
            // With no window manager, the pointer's comings and goings are reported as focus too.
            kind @ (xlib::FocusIn | xlib::FocusOut)
                if xlib::XFocusChangeEvent::from(event).detail != xlib::NotifyPointer =>
            {
                signals.push(Signal::Focus(kind == xlib::FocusIn));
            }
            xlib::Expose => status.uncovered = true,
            xlib::DestroyNotify => status.closed = true,
            // SAFETY: the event is of the kind that the function takes.
            xlib::MappingNotify => _ = unsafe { (self.xlib.XRefreshKeyboardMapping)(event.as_mut()) },
            _ => {}
        }
    }
}

impl Source for Connection {
    fn read(&mut self, window: &mut minifb::Window, signals: &mut Vec<Signal>, status: &mut Status) {
        while let Some(event) = self.next_event() {
            self.translate(event, signals, status);
        }
        // Each update costs a round trip, so it is made only for a resize or a close request.
        if !status.closed && self.has_events(self.minifbs) {
            window.update();
        }
    }

    fn wait(&mut self, limit: Option<Duration>) {
        // Xlib may already hold events that it read along with a reply; no socket would tell of those.
        if self.has_events(self.ours) || self.has_events(self.minifbs) {
            return;
        }
        // SAFETY: both displays are open.
        let [ours, minifbs] =
            [self.ours, self.minifbs].map(|display| unsafe { (self.xlib.XConnectionNumber)(display) });
        let mut watched = [ours, minifbs, self.bell[0].as_raw_fd()].map(|fd| libc::pollfd {
            fd,
            events: libc::POLLIN,
            revents: 0,
        });
        let milliseconds = limit.map_or(-1, |limit| limit.as_micros().div_ceil(1000).min(60_000) as c_int);
        // SAFETY: the pointer and the count describe `watched`. An interruption is only an early return.
        unsafe { libc::poll(watched.as_mut_ptr(), watched.len() as libc::nfds_t, milliseconds) };
        while watched[2].revents != 0 && self.bell[0].recv(&mut [0]).is_ok() {}
    }

    fn set_fullscreen(&mut self, window: &minifb::Window, on: bool) {
        self.ask_for_fullscreen(window.get_window_handle() as xlib::Window, on);
    }

    fn waker(&self) -> Waker {
        let bell = Arc::clone(&self.bell[1]);
        // If the socket is full, the bell is ringing already.
        Arc::new(move || _ = bell.send(&[0]))
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if let Some(typing) = self.typing.take() {
            typing.close(&self.xlib);
        }
        // SAFETY: the display is open, and nothing uses it after this.
        unsafe { (self.xlib.XCloseDisplay)(self.ours) };
    }
}
