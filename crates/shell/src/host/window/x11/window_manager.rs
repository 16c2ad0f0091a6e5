//! What we ask of the window manager, an icon, a border and fullscreen, and what it has made of the window.

use std::ffi::{c_long, c_ulong};

use x11_dl::xlib;

use super::connection::Connection;
use crate::app::WindowMode;
use crate::host::window::icon;

pub fn set_icon(connection: &Connection, window: xlib::Window) {
    let width_and_height = [icon::SIDE as u32; 2];
    let data: Vec<c_ulong> = width_and_height.into_iter().chain(icon::pixels()).map(c_ulong::from).collect();
    connection.set_longs(window, c"_NET_WM_ICON", xlib::XA_CARDINAL, &data);
}

pub fn request_border(connection: &Connection, window: xlib::Window) {
    const SAYS_DECORATIONS: c_ulong = 2;
    const ALL: c_ulong = 1;
    let name = c"_MOTIF_WM_HINTS";
    connection.set_longs(window, name, connection.atom(name), &[SAYS_DECORATIONS, 0, ALL, 0, 0]);
}

pub fn request_fullscreen(connection: &Connection, window: xlib::Window, on: bool) {
    const REMOVE_STATE: c_long = 0;
    const ADD_STATE: c_long = 1;
    const FROM_AN_APPLICATION: c_long = 1;

    let action = if on { ADD_STATE } else { REMOVE_STATE };
    let state = connection.atom(c"_NET_WM_STATE_FULLSCREEN") as c_long;
    let root = connection.root();
    let mask = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
    connection.send_message(root, mask, window, c"_NET_WM_STATE", [action, state, 0, FROM_AN_APPLICATION, 0]);
}

pub fn mode(connection: &Connection, window: xlib::Window) -> WindowMode {
    let mut states = Vec::new();
    // A window manager also changes the states of a window that is being destroyed.
    connection.ignoring_errors(|| states = connection.longs(window, c"_NET_WM_STATE"));
    let has = |name| states.contains(&connection.atom(name));
    if has(c"_NET_WM_STATE_FULLSCREEN") {
        WindowMode::Fullscreen
    } else if has(c"_NET_WM_STATE_MAXIMIZED_VERT") || has(c"_NET_WM_STATE_MAXIMIZED_HORZ") {
        WindowMode::Maximised
    } else {
        WindowMode::Normal
    }
}
