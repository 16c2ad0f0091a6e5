//! Which keys are held, and when a held key repeats in menus.

use super::{Event, Key, Press};

const TICKS_TO_FIRST_REPEAT: u32 = 20;
const TICKS_BETWEEN_REPEATS: u32 = 4;

#[derive(Default)]
pub struct Keyboard {
    held: Vec<Key>,
    /// The key that will repeat, and the ticks until it does.
    repeating: Option<(Key, u32)>,
}

impl Keyboard {
    /// Reports that change nothing are dropped: the system's repeats, and macOS restating its modifiers.
    pub fn report(&mut self, key: Key, down: bool) -> Option<Event> {
        if self.held.contains(&key) == down {
            return None;
        }
        if down {
            let press = self.press_of(key);
            self.held.push(key);
            self.repeating = repeats(key).then_some((key, TICKS_TO_FIRST_REPEAT));
            Some(Event::Press(press))
        } else {
            self.held.retain(|&held| held != key);
            self.repeating.take_if(|(repeating, _)| *repeating == key);
            Some(Event::Release(key))
        }
    }

    /// Held keys, oldest first.
    pub fn held(&self) -> &[Key] {
        &self.held
    }

    /// Keeps a key that is still held from running on into a screen that has just opened.
    pub fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    pub fn ticks_to_repeat(&self) -> Option<u32> {
        self.repeating.map(|(_, ticks)| ticks)
    }

    pub fn tick(&mut self) -> Option<Event> {
        let (key, ticks) = self.repeating?;
        self.repeating = Some((key, if ticks > 1 { ticks - 1 } else { TICKS_BETWEEN_REPEATS }));
        (ticks == 1).then(|| Event::Press(Press { repeat: true, ..self.press_of(key) }))
    }

    fn press_of(&self, key: Key) -> Press {
        let any_held = |keys: &[Key]| keys.iter().any(|key| self.held.contains(key));
        Press {
            ctrl: any_held(&[Key::LeftCtrl, Key::RightCtrl, Key::System]),
            shift: any_held(&[Key::LeftShift, Key::RightShift]),
            ..Press::plain(key)
        }
    }
}

fn repeats(key: Key) -> bool {
    key.arrow().is_some() || matches!(key, Key::Backspace | Key::PageUp | Key::PageDown)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_systems_repeats_and_stray_releases_are_dropped() {
        let mut keyboard = Keyboard::default();
        assert_eq!(keyboard.report(Key::Space, false), None);
        assert_eq!(keyboard.report(Key::Space, true), Some(Event::Press(Press::plain(Key::Space))));
        assert_eq!(keyboard.report(Key::Space, true), None);
        assert_eq!(keyboard.report(Key::Space, false), Some(Event::Release(Key::Space)));
    }

    #[test]
    fn an_arrow_repeats_until_released_and_enter_never_does() {
        let mut keyboard = Keyboard::default();
        keyboard.report(Key::Down, true);
        let repeats: Vec<_> = (1..=30).filter(|_| keyboard.tick().is_some()).collect();
        assert_eq!(repeats, [20, 24, 28]);
        keyboard.report(Key::Down, false);
        keyboard.report(Key::Enter, true);
        assert_eq!(keyboard.ticks_to_repeat(), None);
    }
}
