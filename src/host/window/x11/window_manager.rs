//! What we ask of the window manager: a class name, an icon and fullscreen.

use std::ffi::{c_int, c_long, c_ulong};

use x11_dl::xlib::{self, XClassHint, XClientMessageEvent, XEvent};

use super::connection::Connection;
use crate::host::window::icon;

/// X's name for data that is an array of longs, however wide a long is.
const FORMAT_LONGS: c_int = 32;

pub fn set_class(connection: &Connection, window: xlib::Window) {
    let mut hint = XClassHint {
        res_name: c"brickstone".as_ptr().cast_mut(),
        res_class: c"Brickstone".as_ptr().cast_mut(),
    };
    // SAFETY: the display is open. The strings end in NUL, and Xlib only reads them.
    unsafe { (connection.xlib.XSetClassHint)(connection.display(), window, &mut hint) };
}

pub fn set_icon(connection: &Connection, window: xlib::Window) {
    let width_and_height = [icon::SIDE as u32; 2];
    let data: Vec<c_ulong> = width_and_height.into_iter().chain(icon::pixels()).map(c_ulong::from).collect();
    // SAFETY: the display is open, and the pointer, the format and the length describe `data`.
    unsafe {
        (connection.xlib.XChangeProperty)(
            connection.display(),
            window,
            connection.atom(c"_NET_WM_ICON"),
            xlib::XA_CARDINAL,
            FORMAT_LONGS,
            xlib::PropModeReplace,
            data.as_ptr().cast(),
            data.len() as c_int,
        )
    };
}

pub fn request_fullscreen(connection: &Connection, window: xlib::Window, on: bool) {
    const REMOVE_STATE: c_long = 0;
    const ADD_STATE: c_long = 1;
    const FROM_AN_APPLICATION: c_long = 1;

    let display = connection.display();
    let action = if on { ADD_STATE } else { REMOVE_STATE };
    let state = connection.atom(c"_NET_WM_STATE_FULLSCREEN") as c_long;
    let mut event = XEvent::from(XClientMessageEvent {
        type_: xlib::ClientMessage,
        serial: 0,
        send_event: xlib::True,
        display,
        window,
        message_type: connection.atom(c"_NET_WM_STATE"),
        format: FORMAT_LONGS,
        data: [action, state, 0, FROM_AN_APPLICATION, 0].into(),
    });

    let event_mask = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
    // SAFETY: the display is open, and every field of the event is set.
    unsafe {
        let root = (connection.xlib.XDefaultRootWindow)(display);
        (connection.xlib.XSendEvent)(display, root, xlib::False, event_mask, &mut event);
        (connection.xlib.XFlush)(display);
    }
}
