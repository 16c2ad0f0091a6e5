//! What minifb offers by itself. Linux polls only to test this path, or if it cannot have a second connection.

use crate::app::WindowMode;
use crate::host::window::held_keys::HeldKeys;
use crate::input::Key;

pub fn hook_input(_: &minifb::Window) -> bool {
    false
}

pub fn pointer(window: &minifb::Window) -> Option<(i32, i32)> {
    window.get_mouse_pos(minifb::MouseMode::Discard).map(|(x, y)| (x as i32, y as i32))
}

pub fn lost_releases(_: &mut HeldKeys<Key>) -> Vec<Key> {
    Vec::new()
}

pub fn follow_size(_: &minifb::Window) {}

pub fn mode(_: &minifb::Window) -> WindowMode {
    WindowMode::Normal
}

pub fn set_fullscreen(_: &minifb::Window, _: bool) {}

pub fn has_focus(window: &mut minifb::Window) -> bool {
    window.is_active()
}
