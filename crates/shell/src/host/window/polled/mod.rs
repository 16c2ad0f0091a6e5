//! Input by polling minifb, for Windows and macOS, where it offers no way to wait.

#[cfg(target_os = "macos")]
#[expect(unsafe_code, reason = "calls AppKit")]
mod macos;
#[cfg(target_os = "macos")]
#[expect(unsafe_code, reason = "calls AppKit")]
mod macos_drop;
#[cfg(not(any(windows, target_os = "macos")))]
mod plain;
mod queue;
#[cfg(any(test, windows, target_os = "macos"))]
mod quirks;
#[cfg(windows)]
#[expect(unsafe_code, reason = "calls Win32")]
pub mod win32;

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use minifb::{Key as MinifbKey, MouseButton};

#[cfg(target_os = "macos")]
use self::macos as native;
#[cfg(not(any(windows, target_os = "macos")))]
use self::plain as native;
#[cfg(windows)]
use self::win32 as native;
use super::held_keys::HeldKeys;
use super::source::{InputSource, TimedSignal, WindowState};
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

pub struct PolledSource {
    /// A hook reports the mouse buttons. It is better than polling them, which misses short clicks.
    is_mouse_hooked: bool,
    pointer: Option<(i32, i32)>,
    /// Left, then right.
    buttons_down: [bool; 2],
    /// The fraction of a notch that has not been reported. A touchpad scrolls in such fractions.
    wheel: f32,
    held_keys: HeldKeys<Key>,
    has_focus: bool,
    last_input: Instant,
    last_redraw: Instant,
}

impl PolledSource {
    pub fn attach(window: &mut minifb::Window) -> PolledSource {
        window.set_input_callback(Box::new(KeyCallback::default()));
        #[cfg(windows)]
        native::disable_input_method(window);
        let is_mouse_hooked = native::hook_input(window);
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
            held_keys: HeldKeys::new(),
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
        let pointer = native::pointer(window);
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

    fn with_lost_releases(&mut self, mut signals: Vec<Signal>) -> Vec<Signal> {
        for signal in &signals {
            if let Signal::Key { key, down } = *signal {
                self.held_keys.set(key, down);
            }
        }
        let lost = native::lost_releases(&mut self.held_keys);
        signals.extend(lost.into_iter().map(|key| Signal::Key { key, down: false }));
        signals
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
    fn read(&mut self, window: &mut minifb::Window, signals: &mut Vec<TimedSignal>, state: &mut WindowState) {
        // Showing a picture reads events too, and the next update would forget a click or scroll among them.
        if state.was_shown {
            state.was_shown = false;
            self.poll_mouse(window);
        }
        window.update();
        native::follow_size(window);
        state.mode = native::mode(window);
        self.poll_mouse(window);
        self.poll_focus(window, state);
        state.drops.extend(queue::take_drops());

        for signal in self.with_lost_releases(queue::take_all()) {
            self.last_input = Instant::now();
            signals.push(TimedSignal { signal, time: self.last_input });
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

#[derive(Default)]
struct KeyCallback {
    /// Left, then right. They are one key to us, and macOS restates both whenever a modifier changes.
    system_keys_down: [bool; 2],
}

impl minifb::InputCallback for KeyCallback {
    fn add_char(&mut self, code: u32) {
        if let Some(character) = char::from_u32(code)
            && !character.is_control()
            && !FUNCTION_KEY_CHARS.contains(&character)
        {
            queue::push(Signal::Text(character));
        }
    }

    fn set_key_state(&mut self, key: MinifbKey, mut down: bool) {
        if matches!(key, MinifbKey::LeftSuper | MinifbKey::RightSuper) {
            self.system_keys_down[usize::from(key == MinifbKey::RightSuper)] = down;
            down = self.system_keys_down.contains(&true);
        }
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
    fn the_left_command_key_stays_down_when_macos_says_that_the_right_one_is_up() {
        use minifb::InputCallback;
        let mut callback = KeyCallback::default();
        for left_is_down in [true, false] {
            callback.set_key_state(MinifbKey::LeftSuper, left_is_down);
            callback.set_key_state(MinifbKey::RightSuper, false);
            assert_eq!(queue::take_all(), [Signal::Key { key: Key::System, down: left_is_down }; 2]);
        }
    }

    #[test]
    fn keys_that_we_have_no_name_for_are_ignored() {
        for minifb_key in [MinifbKey::Unknown, MinifbKey::F15, MinifbKey::NumLock] {
            assert_eq!(translate_key(minifb_key), None);
        }
    }
}
