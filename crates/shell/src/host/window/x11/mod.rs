//! Input from a second connection to the X server, which takes it over from minifb.
//!
//! minifb cannot wait for an event, polls the mouse, never hears that it was uncovered and knows only
//! Latin layouts. On a connection of our own every event arrives, in order, and we sleep until one does.

pub mod class;
mod clock;
mod connection;
pub mod depth;
mod drop;
mod grab;
mod input_method;
mod keyboard;
mod keys;
mod window_manager;

use std::ffi::{c_int, c_long};
use std::os::fd::RawFd;
use std::ptr::null_mut;
use std::time::{Duration, Instant};

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{self, Display, XEvent};

use self::clock::EventClock;
pub use self::connection::Connection;
use self::drop::DropTarget;
pub use self::input_method::disable_input_methods;
use self::keyboard::Keyboard;
use super::source::{InputSource, TimedSignal, WindowState};
use crate::host::poll::poll;
use crate::host::wake_socket::WakeSocket;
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
    | xlib::PropertyChangeMask
    | xlib::StructureNotifyMask;

/// Must be dropped before the window, whose connection it also watches.
pub struct X11Source {
    connection: Connection,
    minifb_display: *mut Display,
    minifb_socket: RawFd,
    window: xlib::Window,
    keyboard: Keyboard,
    clock: EventClock,
    wake_socket: WakeSocket,
    drop_target: DropTarget,
}

impl X11Source {
    pub fn attach(
        window: &minifb::Window,
        connection: Connection,
        state: &mut WindowState,
    ) -> Option<X11Source> {
        let RawDisplayHandle::Xlib(handle) = window.display_handle().ok()?.as_raw() else { return None };
        let minifb_display = handle.display?.as_ptr().cast();
        let id = window.get_window_handle() as xlib::Window;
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
        // SAFETY: as above.
        let minifb_socket = unsafe { (xlib.XConnectionNumber)(minifb_display) };
        widen(minifb_socket);
        class::set(&connection, id);
        if state.has_alpha {
            window_manager::request_border(&connection, id);
        }
        // SAFETY: minifb made the window on that display, and uses it only on this thread.
        let drop_target = unsafe { DropTarget::attach(&connection, minifb_display, id) };
        // SAFETY: `id` is on this display, and `drop` closes the keyboard before the connection.
        let keyboard = unsafe { Keyboard::open(&connection, id) };
        // SAFETY: the display is open.
        unsafe { (xlib.XSync)(connection.display(), xlib::False) };
        // A window manager's rule may have maximised it already.
        state.mode = window_manager::mode(&connection, id);
        window_manager::set_icon(&connection, id);

        Some(X11Source {
            connection,
            minifb_display,
            minifb_socket,
            window: id,
            keyboard,
            clock: EventClock::new(Instant::now()),
            wake_socket,
            drop_target,
        })
    }

    fn minifb_has_events(&self) -> bool {
        // SAFETY: minifb's display is open for as long as its window lives.
        unsafe { (self.connection.xlib.XPending)(self.minifb_display) > 0 }
    }

    fn translate(&mut self, mut event: XEvent, signals: &mut Vec<Signal>, state: &mut WindowState) {
        match event.get_type() {
            xlib::KeyPress | xlib::KeyRelease => {
                self.keyboard.translate_key(&self.connection, event, signals)
            }
            xlib::ButtonPress | xlib::ButtonRelease => translate_button(event.into(), signals),
            xlib::MotionNotify => {
                let xlib::XMotionEvent { x, y, .. } = event.into();
                signals.push(Signal::Pointer { x, y });
            }
            xlib::LeaveNotify if xlib::XCrossingEvent::from(event).mode == xlib::NotifyNormal => {
                signals.push(Signal::PointerLeft);
            }
            xlib::FocusIn | xlib::FocusOut => {
                self.keyboard.translate_focus(&self.connection, event.into(), signals)
            }
            xlib::PropertyNotify
                if xlib::XPropertyEvent::from(event).atom == self.connection.atom(c"_NET_WM_STATE") =>
            {
                state.mode = window_manager::mode(&self.connection, self.window);
            }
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

    /// Only keys need their true time. The pointer has it too, so that its moves do not push theirs on.
    fn time_of(&mut self, event: XEvent) -> Instant {
        let server_ms = match event.get_type() {
            xlib::KeyPress | xlib::KeyRelease => xlib::XKeyEvent::from(event).time,
            xlib::MotionNotify => xlib::XMotionEvent::from(event).time,
            _ => return Instant::now(),
        };
        self.clock.time_of(server_ms as u32, Instant::now())
    }
}

impl InputSource for X11Source {
    fn read(&mut self, window: &mut minifb::Window, signals: &mut Vec<TimedSignal>, state: &mut WindowState) {
        let mut untimed = Vec::new();
        while let Some(event) = self.connection.next_event() {
            let time = self.time_of(event);
            self.translate(event, &mut untimed, state);
            signals.extend(untimed.drain(..).map(|signal| TimedSignal { signal, time }));
        }
        let now = Instant::now();
        self.clock.note_all_read(now);
        self.keyboard.watch_grab(&self.connection, &mut untimed);
        signals.extend(untimed.into_iter().map(|signal| TimedSignal { signal, time: now }));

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

        let timeout = [timeout, self.keyboard.time_to_watch()].into_iter().flatten().min();
        let [_, _, was_woken] =
            poll([self.connection.socket(), self.minifb_socket, self.wake_socket.fd()], timeout);
        self.clock.note_waking(Instant::now());
        if was_woken {
            self.wake_socket.clear();
        }
    }

    fn waker(&self) -> Waker {
        self.wake_socket.waker()
    }

    fn set_fullscreen(&mut self, _: &minifb::Window, on: bool) {
        window_manager::request_fullscreen(&self.connection, self.window, on);
    }
}

impl Drop for X11Source {
    fn drop(&mut self) {
        self.keyboard.close(&self.connection);
    }
}

/// Whole frames go through this socket. At its usual size we and the server would take turns many times for each.
fn widen(socket: RawFd) {
    let bytes: c_int = 2 << 20;
    // SAFETY: the pointer and the length describe `bytes`. The system gives as much of it as it allows.
    unsafe {
        let length = size_of::<c_int>() as libc::socklen_t;
        libc::setsockopt(socket, libc::SOL_SOCKET, libc::SO_SNDBUF, (&raw const bytes).cast(), length);
    }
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
