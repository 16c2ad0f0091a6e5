//! What we ask of the window manager: a class name, an icon and fullscreen.

use std::ffi::{c_long, c_ulong};

use x11_dl::xlib::{self, XClassHint};

use super::connection::Connection;
use crate::host::window::icon;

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
    connection.set_longs(window, c"_NET_WM_ICON", xlib::XA_CARDINAL, &data);
}

pub fn request_fullscreen(connection: &Connection, window: xlib::Window, on: bool) {
    const REMOVE_STATE: c_long = 0;
    const ADD_STATE: c_long = 1;
    const FROM_AN_APPLICATION: c_long = 1;

    let action = if on { ADD_STATE } else { REMOVE_STATE };
    let state = connection.atom(c"_NET_WM_STATE_FULLSCREEN") as c_long;
    // SAFETY: the display is open.
    let root = unsafe { (connection.xlib.XDefaultRootWindow)(connection.display()) };
    let mask = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
    connection.send_message(root, mask, window, c"_NET_WM_STATE", [action, state, 0, FROM_AN_APPLICATION, 0]);
}
