//! Which keys are held, and when a held key repeats in menus.

use super::{Event, Key, Press};

const TICKS_TO_FIRST_REPEAT: u32 = 20;
const TICKS_BETWEEN_REPEATS: u32 = 4;

#[derive(Default)]
pub struct Keyboard {
    held: Vec<Key>,
    repeat: Option<Repeat>,
}

/// The next repeat of a held key.
#[derive(Clone, Copy)]
struct Repeat {
    key: Key,
    ticks_left: u32,
}

impl Keyboard {
    /// Returns no event if nothing changes, as when the system repeats a key or macOS restates its modifiers.
    pub fn set_key(&mut self, key: Key, down: bool) -> Option<Event> {
        if self.held.contains(&key) == down {
            return None;
        }
        Some(if down { self.press(key) } else { self.release(key) })
    }

    fn press(&mut self, key: Key) -> Event {
        // Taken first, so that a modifier does not modify its own press.
        let press = self.with_modifiers(key);
        self.held.push(key);
        self.repeat =
            if can_repeat(key) { Some(Repeat { key, ticks_left: TICKS_TO_FIRST_REPEAT }) } else { None };
        Event::Press(press)
    }

    fn release(&mut self, key: Key) -> Event {
        self.held.retain(|&held| held != key);
        if self.repeat.is_some_and(|repeat| repeat.key == key) {
            self.repeat = None;
        }
        Event::Release(key)
    }

    /// Held keys, oldest first.
    pub fn held(&self) -> &[Key] {
        &self.held
    }

    /// Keeps a key that is still held from repeating in a screen that has just opened.
    pub fn stop_repeating(&mut self) {
        self.repeat = None;
    }

    pub fn ticks_to_repeat(&self) -> Option<u32> {
        self.repeat.map(|repeat| repeat.ticks_left)
    }

    /// Returns the repeat that is due on this tick, if one is.
    pub fn tick(&mut self) -> Option<Event> {
        let repeat = self.repeat.as_mut()?;
        repeat.ticks_left -= 1;
        if repeat.ticks_left > 0 {
            return None;
        }
        repeat.ticks_left = TICKS_BETWEEN_REPEATS;
        let key = repeat.key;
        Some(Event::Press(Press { repeat: true, ..self.with_modifiers(key) }))
    }

    fn with_modifiers(&self, key: Key) -> Press {
        let any_held = |keys: &[Key]| keys.iter().any(|key| self.held.contains(key));
        Press {
            ctrl: any_held(&[Key::LeftCtrl, Key::RightCtrl, Key::System]),
            shift: any_held(&[Key::LeftShift, Key::RightShift]),
            ..Press::plain(key)
        }
    }
}

fn can_repeat(key: Key) -> bool {
    key.arrow().is_some() || matches!(key, Key::Backspace | Key::PageUp | Key::PageDown)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_systems_repeats_and_stray_releases_are_dropped() {
        let mut keyboard = Keyboard::default();
        assert_eq!(keyboard.set_key(Key::Space, false), None);
        assert_eq!(keyboard.set_key(Key::Space, true), Some(Event::Press(Press::plain(Key::Space))));
        assert_eq!(keyboard.set_key(Key::Space, true), None);
        assert_eq!(keyboard.set_key(Key::Space, false), Some(Event::Release(Key::Space)));
    }

    #[test]
    fn an_arrow_repeats_until_released_and_enter_never_does() {
        let mut keyboard = Keyboard::default();
        keyboard.set_key(Key::Down, true);
        let repeats: Vec<_> = (1..=30).filter(|_| keyboard.tick().is_some()).collect();
        assert_eq!(repeats, [20, 24, 28]);
        keyboard.set_key(Key::Down, false);
        keyboard.set_key(Key::Enter, true);
        assert_eq!(keyboard.ticks_to_repeat(), None);
    }
}
