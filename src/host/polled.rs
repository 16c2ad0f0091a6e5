//! Input by polling minifb, for Windows and macOS, where it offers no way to wait.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use minifb::{MouseButton, MouseMode};

#[cfg(target_os = "macos")]
use super::macos as native;
#[cfg(windows)]
use super::win32 as native;
use super::window::{Source, Status};
use crate::input::{Button, Key, Signal};

const BUSY_INTERVAL: Duration = Duration::from_millis(4);
const IDLE_INTERVAL: Duration = Duration::from_millis(16);
/// Polling slows down when nothing has been touched for this long.
const IDLE_AFTER: Duration = Duration::from_secs(5);
/// minifb does not say when the picture was lost. Windows repaints by itself; elsewhere it is resent.
const RESEND_INTERVAL: Duration = Duration::from_millis(500);
const WHEEL_NOTCH: f32 = if cfg!(windows) { 12.0 } else { 1.0 };

thread_local! {
    /// Filled by callbacks while minifb reads events. Unlike its key states, this misses no short tap.
    static QUEUE: RefCell<Vec<Signal>> = RefCell::default();
}

pub fn enqueue(signal: Signal) {
    QUEUE.with_borrow_mut(|queue| queue.push(signal));
}

/// Elsewhere minifb is all that there is.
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

struct Callback;

impl minifb::InputCallback for Callback {
    fn add_char(&mut self, code: u32) {
        // macOS reports its function keys as characters of the private use area.
        let typed =
            char::from_u32(code).filter(|&c| !c.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&c));
        typed.map(Signal::Text).into_iter().for_each(enqueue);
    }

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        translate(key).map(|key| Signal::Key { key, down }).into_iter().for_each(enqueue);
    }
}

pub struct Polled {
    /// The buttons reach the queue by a hook, which misses no short click as sampling does.
    mouse_is_hooked: bool,
    pointer: Option<(i32, i32)>,
    buttons: [bool; 2],
    wheel: f32,
    active: bool,
    last_input: Instant,
    last_resend: Instant,
}

impl Polled {
    pub fn attach(window: &mut minifb::Window) -> Polled {
        window.set_input_callback(Box::new(Callback));
        let mouse_is_hooked = native::hook_mouse(window);
        #[cfg(windows)]
        native::set_icon(window);
        let now = Instant::now();
        Polled {
            mouse_is_hooked,
            pointer: None,
            buttons: [false; 2],
            wheel: 0.0,
            active: false,
            last_input: now,
            last_resend: now,
        }
    }

    fn sample_mouse(&mut self, window: &minifb::Window) {
        let pointer = window.get_mouse_pos(MouseMode::Discard).map(|(x, y)| (x as i32, y as i32));
        if std::mem::replace(&mut self.pointer, pointer) != pointer {
            enqueue(pointer.map_or(Signal::PointerLeft, |(x, y)| Signal::Pointer { x, y }));
        }
        let buttons = [(MouseButton::Left, Button::Left), (MouseButton::Right, Button::Right)];
        for (was_down, (theirs, button)) in self.buttons.iter_mut().zip(buttons) {
            let down = !self.mouse_is_hooked && window.get_mouse_down(theirs);
            if std::mem::replace(was_down, down) != down {
                enqueue(Signal::Button { button, down });
            }
        }
        // A touchpad scrolls in fractions of a notch.
        self.wheel -= window.get_scroll_wheel().map_or(0.0, |(_, away)| away) / WHEEL_NOTCH;
        if self.wheel.abs() >= 1.0 {
            enqueue(Signal::Wheel(self.wheel as i32));
            self.wheel = self.wheel.fract();
        }
    }

    /// Only changes count: with no window manager the flag is never set.
    fn sample_focus(&mut self, window: &mut minifb::Window, status: &mut Status) {
        let active = native::has_focus(window);
        if std::mem::replace(&mut self.active, active) != active {
            enqueue(Signal::Focus(active));
            status.uncovered = true;
        }
    }
}

impl Source for Polled {
    fn read(&mut self, window: &mut minifb::Window, signals: &mut Vec<Signal>, status: &mut Status) {
        // Showing a frame reads events too, and the next update would forget a click or scroll among them.
        if std::mem::take(&mut status.was_shown) {
            self.sample_mouse(window);
        }
        window.update();
        self.sample_mouse(window);
        self.sample_focus(window, status);
        let queued = QUEUE.take();
        if !queued.is_empty() {
            self.last_input = Instant::now();
        }
        signals.extend(queued);
        if !cfg!(windows) && self.last_resend.elapsed() >= RESEND_INTERVAL {
            (self.last_resend, status.uncovered) = (Instant::now(), true);
        }
    }

    fn set_fullscreen(&mut self, window: &minifb::Window, on: bool) {
        native::set_fullscreen(window, on);
    }

    fn wait(&mut self, limit: Option<Duration>) {
        if QUEUE.with_borrow(Vec::is_empty) {
            let interval = if self.last_input.elapsed() < IDLE_AFTER { BUSY_INTERVAL } else { IDLE_INTERVAL };
            std::thread::sleep(limit.map_or(interval, |limit| limit.min(interval)));
        }
    }
}

fn translate(key: minifb::Key) -> Option<Key> {
    use minifb::Key as Theirs;
    let after = |first: Theirs| key as u8 - first as u8;
    let within = |first: Theirs, last: Theirs| (first..=last).contains(&key);
    Some(match key {
        _ if within(Theirs::Key0, Theirs::Key9) => Key::Char((b'0' + after(Theirs::Key0)).into()),
        _ if within(Theirs::A, Theirs::Z) => Key::Char((b'A' + after(Theirs::A)).into()),
        _ if within(Theirs::F1, Theirs::F12) => Key::F(1 + after(Theirs::F1)),
        _ if within(Theirs::Apostrophe, Theirs::Slash) => {
            Key::Char(b"'`\\,=[-.];/"[usize::from(after(Theirs::Apostrophe))].into())
        }
        _ if within(Theirs::NumPad0, Theirs::NumPadPlus) => {
            Key::Pad(b"0123456789./*-+"[usize::from(after(Theirs::NumPad0))].into())
        }
        Theirs::NumPadEnter => Key::Enter,
        Theirs::LeftSuper | Theirs::RightSuper => Key::System,
        // The remaining keys go by names that we know too.
        _ => Key::named(&format!("{key:?}"))?,
    })
}

#[cfg(test)]
mod tests {
    use minifb::Key as Theirs;

    use super::*;

    #[test]
    fn keys_keep_their_meaning() {
        for (theirs, name) in [
            (Theirs::Key7, "7"),
            (Theirs::Z, "Z"),
            (Theirs::F3, "F3"),
            (Theirs::Backslash, "\\"),
            (Theirs::Slash, "/"),
            (Theirs::NumPadAsterisk, "Num*"),
            (Theirs::LeftCtrl, "LCtrl"),
            (Theirs::Escape, "Esc"),
            (Theirs::PageDown, "PgDn"),
            (Theirs::Up, "Up"),
        ] {
            assert_eq!(translate(theirs).map(|key| key.to_string()).as_deref(), Some(name));
        }
        assert_eq!([Theirs::Unknown, Theirs::F15, Theirs::NumLock].map(translate), [None; 3]);
    }
}
