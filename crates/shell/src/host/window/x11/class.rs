//! The window's class, by which a window manager finds its rules and a dock its icon.
//!
//! They read it when the window is mapped, and minifb makes and maps it in one call. So another thread waits for
//! the window to be made, and names it while minifb is still preparing it. On a busy machine that thread can be
//! too late, and the class then comes just after the mapping.

use std::thread;

use x11_dl::xlib::{self, XClassHint, XCreateWindowEvent};

use super::connection::Connection;
use crate::gfx::{Rect, Size};
use crate::host::poll::poll;
use crate::host::wake_socket::WakeSocket;

pub fn set(connection: &Connection, window: xlib::Window) {
    let mut hint = XClassHint {
        res_name: c"brickstone".as_ptr().cast_mut(),
        res_class: c"Brickstone".as_ptr().cast_mut(),
    };
    // SAFETY: the display is open. The strings end in NUL, and Xlib only reads them.
    unsafe {
        (connection.xlib.XSetClassHint)(connection.display(), window, &mut hint);
        (connection.xlib.XFlush)(connection.display());
    }
}

/// `make_window` must make one of `size`.
pub fn set_during<T>(connection: &mut Connection, size: Size, make_window: impl FnOnce() -> T) -> T {
    let Ok(finished) = WakeSocket::new() else { return make_window() };
    connection.select_input(connection.root(), xlib::SubstructureNotifyMask);
    let window = thread::scope(|scope| {
        let (connection, finished) = (&mut *connection, &finished);
        // Without a thread the class only comes late.
        let _ =
            thread::Builder::new().spawn_scoped(scope, move || name_new_window(connection, size, finished));
        let _wakes_even_after_a_panic = WakeOnDrop(finished);
        make_window()
    });
    connection.select_input(connection.root(), xlib::NoEventMask);
    // These are about other programs' windows.
    while connection.next_event().is_some() {}
    window
}

struct WakeOnDrop<'a>(&'a WakeSocket);

impl Drop for WakeOnDrop<'_> {
    fn drop(&mut self) {
        self.0.waker()();
    }
}

fn name_new_window(connection: &mut Connection, size: Size, finished: &WakeSocket) {
    // minifb centres it, which tells it from another program's new window.
    let screen = connection.screen_size();
    let area = Rect::new((screen.w - size.w).max(0) / 2, (screen.h - size.h).max(0) / 2, size.w, size.h);
    loop {
        while let Some(event) = connection.next_event() {
            let made = XCreateWindowEvent::from(event);
            if event.get_type() == xlib::CreateNotify
                && Rect::new(made.x, made.y, made.width, made.height) == area
            {
                return connection.ignoring_errors(|| set(connection, made.window));
            }
        }
        let [_, has_finished] = poll([connection.socket(), finished.fd()], None);
        if has_finished {
            return;
        }
    }
}
