//! Input from a second connection to the X server, which takes it over from minifb.
//!
//! minifb cannot wait for an event, polls the mouse, never hears that it was uncovered and knows only
//! Latin layouts. On a connection of our own every event arrives, in order, and we sleep until one does.

mod connection;
mod drop;
mod input_method;
mod keys;
mod wake_socket;
mod window_manager;

use std::ffi::{c_int, c_long};
use std::os::fd::RawFd;
use std::ptr::null_mut;
use std::time::Duration;

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{self, Display, XEvent};

pub use self::connection::Connection;
use self::drop::DropTarget;
use self::input_method::InputMethod;
pub use self::input_method::disable_input_methods;
use self::wake_socket::WakeSocket;
use super::source::{InputSource, WindowState};
use crate::host::waker::Waker;
use crate::input::{Button, Signal};

const EVENT_MASK: c_long = xlib::KeyPressMask
    | xlib::KeyReleaseMask
    | xlib::ButtonPressMask
    | xlib::ButtonReleaseMask
    | xlib::PointerMotionMask
    | xlib::LeaveWindowMask
    | xlib::ExposureMask
    | xlib::FocusChangeMask
    | xlib::StructureNotifyMask;

/// Must be dropped before the window, whose connection it also watches.
pub struct X11Source {
    connection: Connection,
    minifb_display: *mut Display,
    input_method: Option<InputMethod>,
    wake_socket: WakeSocket,
    drop_target: DropTarget,
}

impl X11Source {
    pub fn attach(window: &minifb::Window, connection: Connection) -> Option<X11Source> {
        let RawDisplayHandle::Xlib(handle) = window.display_handle().ok()?.as_raw() else { return None };
        let minifb_display = handle.display?.as_ptr().cast();
        let id = window_id(window);
        let wake_socket = WakeSocket::new().ok()?;

        let xlib = &connection.xlib;
        // SAFETY: both displays are open, and `id` is a live window on them.
        unsafe {
            // X gives button presses to one client only, so minifb must give them up first.
            (xlib.XSelectInput)(minifb_display, id, xlib::StructureNotifyMask);
            (xlib.XSync)(minifb_display, xlib::False);
            (xlib.XSelectInput)(connection.display(), id, EVENT_MASK);
            (xlib.XkbSetDetectableAutoRepeat)(connection.display(), xlib::True, null_mut());
        }
        window_manager::set_class(&connection, id);
        // SAFETY: minifb made the window on that display, and uses it only on this thread.
        let drop_target = unsafe { DropTarget::attach(&connection, minifb_display, id) };
        // SAFETY: `id` is on this display, and `drop` closes the input method before the connection.
        let input_method = unsafe { InputMethod::open(&connection, id) };
        // SAFETY: the display is open.
        unsafe { (xlib.XSync)(connection.display(), xlib::False) };
        window_manager::set_icon(&connection, id);

        Some(X11Source { connection, minifb_display, input_method, wake_socket, drop_target })
    }

    fn minifb_has_events(&self) -> bool {
        // SAFETY: minifb's display is open for as long as its window lives.
        unsafe { (self.connection.xlib.XPending)(self.minifb_display) > 0 }
    }

    fn translate(&mut self, mut event: XEvent, signals: &mut Vec<Signal>, state: &mut WindowState) {
        match event.get_type() {
            xlib::KeyPress | xlib::KeyRelease => self.translate_key(event, signals),
            xlib::ButtonPress | xlib::ButtonRelease => translate_button(event.into(), signals),
            xlib::MotionNotify => {
                let xlib::XMotionEvent { x, y, .. } = event.into();
                signals.push(Signal::Pointer { x, y });
            }
            xlib::LeaveNotify if xlib::XCrossingEvent::from(event).mode == xlib::NotifyNormal => {
                signals.push(Signal::PointerLeft);
            }
            xlib::FocusIn | xlib::FocusOut => translate_focus(event.into(), signals),
            xlib::SelectionNotify => {
                state.drops.extend(self.drop_target.receive(&self.connection, event.into()))
            }
            xlib::Expose => state.needs_redraw = true,
            xlib::DestroyNotify => state.is_destroyed = true,
            xlib::MappingNotify => {
                // SAFETY: the event is of the kind that the function takes.
                unsafe { (self.connection.xlib.XRefreshKeyboardMapping)(event.as_mut()) };
            }
            _ => {}
        }
    }

    fn translate_key(&self, mut event: XEvent, signals: &mut Vec<Signal>) {
        let down = event.get_type() == xlib::KeyPress;
        let code = xlib::XKeyEvent::from(event).keycode as u8;
        if let Some(key) = keys::identify(code, self.connection.unshifted_symbol(code)) {
            signals.push(Signal::Key { key, down });
        }
        if down && let Some(input_method) = &self.input_method {
            let text = input_method.typed_text(&self.connection.xlib, &mut event);
            signals.extend(text.chars().map(Signal::Text));
        }
    }
}

impl InputSource for X11Source {
    fn read(&mut self, window: &mut minifb::Window, signals: &mut Vec<Signal>, state: &mut WindowState) {
        while let Some(event) = self.connection.next_event() {
            self.translate(event, signals, state);
        }
        // Each update costs a round trip, so it is made only for a resize or a close request.
        if !state.is_destroyed && self.minifb_has_events() {
            window.update();
        }
        self.drop_target.answer_messages(&self.connection);
    }

    fn wait(&mut self, timeout: Option<Duration>) {
        // Xlib may hold events that it read along with a reply. Polling its socket would miss those.
        if self.connection.has_events() || self.minifb_has_events() || self.drop_target.has_messages() {
            return;
        }

        // SAFETY: the display is open.
        let our_socket = unsafe { (self.connection.xlib.XConnectionNumber)(self.connection.display()) };
        // SAFETY: minifb's display is open for as long as its window lives.
        let minifb_socket = unsafe { (self.connection.xlib.XConnectionNumber)(self.minifb_display) };
        let [_, _, was_woken] = poll([our_socket, minifb_socket, self.wake_socket.fd()], timeout);
        if was_woken {
            self.wake_socket.clear();
        }
    }

    fn waker(&self) -> Waker {
        self.wake_socket.waker()
    }

    fn set_fullscreen(&mut self, window: &minifb::Window, on: bool) {
        window_manager::request_fullscreen(&self.connection, window_id(window), on);
    }
}

impl Drop for X11Source {
    fn drop(&mut self) {
        if let Some(input_method) = self.input_method.take() {
            input_method.close(&self.connection.xlib);
        }
    }
}

fn window_id(window: &minifb::Window) -> xlib::Window {
    window.get_window_handle() as xlib::Window
}

fn translate_button(event: xlib::XButtonEvent, signals: &mut Vec<Signal>) {
    let down = event.type_ == xlib::ButtonPress;
    signals.push(Signal::Pointer { x: event.x, y: event.y });
    match event.button {
        xlib::Button1 => signals.push(Signal::Button { button: Button::Left, down }),
        xlib::Button3 => signals.push(Signal::Button { button: Button::Right, down }),
        xlib::Button4 if down => signals.push(Signal::Wheel(-1)),
        xlib::Button5 if down => signals.push(Signal::Wheel(1)),
        _ => {}
    }
}

fn translate_focus(event: xlib::XFocusChangeEvent, signals: &mut Vec<Signal>) {
    // With no window manager, X also reports the pointer entering and leaving as a change of focus.
    if event.detail != xlib::NotifyPointer {
        signals.push(Signal::Focus(event.type_ == xlib::FocusIn));
    }
}

/// Sleeps until a socket is readable, and returns which are. It may also return early.
fn poll<const N: usize>(sockets: [RawFd; N], timeout: Option<Duration>) -> [bool; N] {
    const MAX_MILLISECONDS: u128 = 60_000;
    const FOR_EVER: c_int = -1;

    let milliseconds = match timeout {
        Some(timeout) => timeout.as_micros().div_ceil(1000).min(MAX_MILLISECONDS) as c_int,
        None => FOR_EVER,
    };
    let mut watched = sockets.map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 });
    // SAFETY: the pointer and the count describe `watched`.
    unsafe { libc::poll(watched.as_mut_ptr(), N as libc::nfds_t, milliseconds) };
    watched.map(|socket| socket.revents != 0)
}
