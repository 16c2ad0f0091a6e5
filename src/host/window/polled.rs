//! Input by polling minifb, for Windows and macOS, where it offers no way to wait.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use minifb::{Key as MinifbKey, MouseButton, MouseMode};

#[cfg(target_os = "macos")]
use super::macos as native;
use super::queue;
use super::source::{InputSource, WindowState};
#[cfg(windows)]
use super::win32 as native;
use crate::input::{Button, Key, Signal};

const BUSY_INTERVAL: Duration = Duration::from_millis(4);
const IDLE_INTERVAL: Duration = Duration::from_millis(16);
/// Polling slows down when there has been no input for this long.
const IDLE_AFTER: Duration = Duration::from_secs(5);
/// minifb does not say when the picture is lost. Windows repaints by itself; elsewhere we redraw this often.
const REDRAW_INTERVAL: Duration = Duration::from_millis(500);
const SCROLL_PER_NOTCH: f32 = if cfg!(windows) { 12.0 } else { 1.0 };
/// macOS reports its function keys as these characters of the private use area.
const FUNCTION_KEY_CHARS: RangeInclusive<char> = '\u{f700}'..='\u{f8ff}';

/// Other platforms have only what minifb offers.
#[cfg(not(any(windows, target_os = "macos")))]
mod native {
    pub fn hook_mouse(_: &minifb::Window) -> bool {
        false
    }

    pub fn set_fullscreen(_: &minifb::Window, _: bool) {}

    pub fn has_focus(window: &mut minifb::Window) -> bool {
        window.is_active()
    }
}

pub struct PolledSource {
    /// A hook reports the mouse buttons. It is better than polling them, which misses short clicks.
    is_mouse_hooked: bool,
    pointer: Option<(i32, i32)>,
    /// Left, then right.
    buttons_down: [bool; 2],
    /// The fraction of a notch that has not been reported. A touchpad scrolls in such fractions.
    wheel: f32,
    has_focus: bool,
    last_input: Instant,
    last_redraw: Instant,
}

impl PolledSource {
    pub fn attach(window: &mut minifb::Window) -> PolledSource {
        window.set_input_callback(Box::new(KeyCallback));
        #[cfg(windows)]
        native::disable_input_method(window);
        let is_mouse_hooked = native::hook_mouse(window);
        #[cfg(any(windows, target_os = "macos"))]
        native::accept_drops(window);
        #[cfg(windows)]
        native::set_icon(window);
        #[cfg(windows)]
        native::hook_end_of_session();

        let now = Instant::now();
        PolledSource {
            is_mouse_hooked,
            pointer: None,
            buttons_down: [false; 2],
            wheel: 0.0,
            has_focus: false,
            last_input: now,
            last_redraw: now,
        }
    }

    fn poll_mouse(&mut self, window: &minifb::Window) {
        self.poll_pointer(window);
        if !self.is_mouse_hooked {
            self.poll_buttons(window);
        }
        self.poll_wheel(window);
    }

    fn poll_pointer(&mut self, window: &minifb::Window) {
        let pointer = window.get_mouse_pos(MouseMode::Discard).map(|(x, y)| (x as i32, y as i32));
        if pointer != self.pointer {
            self.pointer = pointer;
            queue::push(match pointer {
                Some((x, y)) => Signal::Pointer { x, y },
                None => Signal::PointerLeft,
            });
        }
    }

    fn poll_buttons(&mut self, window: &minifb::Window) {
        let buttons = [(MouseButton::Left, Button::Left), (MouseButton::Right, Button::Right)];
        for (was_down, (minifb_button, button)) in self.buttons_down.iter_mut().zip(buttons) {
            let down = window.get_mouse_down(minifb_button);
            if down != *was_down {
                *was_down = down;
                queue::push(Signal::Button { button, down });
            }
        }
    }

    fn poll_wheel(&mut self, window: &minifb::Window) {
        if let Some((_, away_from_player)) = window.get_scroll_wheel() {
            self.wheel -= away_from_player / SCROLL_PER_NOTCH;
        }
        if self.wheel.abs() >= 1.0 {
            queue::push(Signal::Wheel(self.wheel as i32));
            self.wheel = self.wheel.fract();
        }
    }

    /// Only changes are reported, because with no window manager the window never has the focus.
    fn poll_focus(&mut self, window: &mut minifb::Window, state: &mut WindowState) {
        let has_focus = native::has_focus(window);
        if has_focus != self.has_focus {
            self.has_focus = has_focus;
            queue::push(Signal::Focus(has_focus));
            state.needs_redraw = true;
        }
    }
}

impl InputSource for PolledSource {
    fn read(&mut self, window: &mut minifb::Window, signals: &mut Vec<Signal>, state: &mut WindowState) {
        // Showing a picture reads events too, and the next update would forget a click or scroll among them.
        if state.was_shown {
            state.was_shown = false;
            self.poll_mouse(window);
        }
        window.update();
        self.poll_mouse(window);
        self.poll_focus(window, state);
        state.drops.extend(queue::take_drops());

        if !queue::is_empty() {
            self.last_input = Instant::now();
            signals.extend(queue::take_all());
        }

        if !cfg!(windows) && self.last_redraw.elapsed() >= REDRAW_INTERVAL {
            self.last_redraw = Instant::now();
            state.needs_redraw = true;
        }
    }

    fn wait(&mut self, timeout: Option<Duration>) {
        if queue::is_empty() {
            let interval = if self.last_input.elapsed() < IDLE_AFTER { BUSY_INTERVAL } else { IDLE_INTERVAL };
            std::thread::sleep(interval.min(timeout.unwrap_or(Duration::MAX)));
        }
    }

    fn set_fullscreen(&mut self, window: &minifb::Window, on: bool) {
        native::set_fullscreen(window, on);
    }
}

struct KeyCallback;

impl minifb::InputCallback for KeyCallback {
    fn add_char(&mut self, code: u32) {
        if let Some(character) = char::from_u32(code)
            && !character.is_control()
            && !FUNCTION_KEY_CHARS.contains(&character)
        {
            queue::push(Signal::Text(character));
        }
    }

    fn set_key_state(&mut self, key: MinifbKey, down: bool) {
        if let Some(key) = translate_key(key) {
            queue::push(Signal::Key { key, down });
        }
    }
}

fn translate_key(key: MinifbKey) -> Option<Key> {
    /// These two are in the order in which minifb declares its keys.
    const PUNCTUATION: &[u8] = b"'`\\,=[-.];/";
    const NUMPAD: &[u8] = b"0123456789./*-+";

    if let Some(index) = index_in(MinifbKey::Key0..=MinifbKey::Key9, key) {
        Some(Key::Char(char::from(b'0' + index)))
    } else if let Some(index) = index_in(MinifbKey::A..=MinifbKey::Z, key) {
        Some(Key::Char(char::from(b'A' + index)))
    } else if let Some(index) = index_in(MinifbKey::F1..=MinifbKey::F12, key) {
        Some(Key::F(1 + index))
    } else if let Some(index) = index_in(MinifbKey::Apostrophe..=MinifbKey::Slash, key) {
        Some(Key::Char(char::from(PUNCTUATION[usize::from(index)])))
    } else if let Some(index) = index_in(MinifbKey::NumPad0..=MinifbKey::NumPadPlus, key) {
        Some(Key::Numpad(char::from(NUMPAD[usize::from(index)])))
    } else {
        match key {
            MinifbKey::NumPadEnter => Some(Key::Enter),
            MinifbKey::LeftSuper | MinifbKey::RightSuper => Some(Key::System),
            // minifb's names for the other keys are among those that we read.
            _ => Key::from_name(&format!("{key:?}")),
        }
    }
}

fn index_in(keys: RangeInclusive<MinifbKey>, key: MinifbKey) -> Option<u8> {
    if keys.contains(&key) { Some(key as u8 - *keys.start() as u8) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_keep_their_meaning() {
        for (minifb_key, name) in [
            (MinifbKey::Key7, "7"),
            (MinifbKey::Z, "Z"),
            (MinifbKey::F3, "F3"),
            (MinifbKey::Backslash, "\\"),
            (MinifbKey::Slash, "/"),
            (MinifbKey::NumPadAsterisk, "Num*"),
            (MinifbKey::LeftCtrl, "LCtrl"),
            (MinifbKey::Escape, "Esc"),
            (MinifbKey::PageDown, "PgDn"),
            (MinifbKey::Up, "Up"),
        ] {
            assert_eq!(translate_key(minifb_key).unwrap().to_string(), name);
        }
    }

    #[test]
    fn keys_that_we_have_no_name_for_are_ignored() {
        for minifb_key in [MinifbKey::Unknown, MinifbKey::F15, MinifbKey::NumLock] {
            assert_eq!(translate_key(minifb_key), None);
        }
    }
}
