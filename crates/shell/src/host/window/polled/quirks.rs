//! The reasoning behind what we mend on Windows and macOS. It calls neither, so that it is tested everywhere.

use crate::gfx::Size;
use crate::host::window::held_keys::HeldKeys;
use crate::input::Key;

/// Windows: the Alt key that a key message is about. minifb knows neither.
#[cfg(any(test, windows))]
pub fn alt_key(lparam: isize) -> Option<Key> {
    const SCAN_CODE_AND_EXTENDED: isize = 0x1ff;
    match lparam >> 16 & SCAN_CODE_AND_EXTENDED {
        0x038 => Some(Key::LeftAlt),
        0x138 => Some(Key::RightAlt),
        _ => None,
    }
}

/// Windows: with both Shift keys down, it says nothing when the first is released.
#[cfg(any(test, windows))]
pub fn shifts_let_go(held: &mut HeldKeys<Key>, is_down: impl Fn(Key) -> bool) -> Vec<Key> {
    held.take_released(|key| matches!(key, Key::LeftShift | Key::RightShift) && !is_down(key))
}

/// macOS: it says nothing of a letter that is released while Command is down, so none stays held then.
#[cfg(any(test, target_os = "macos"))]
pub fn letters_let_go(held: &mut HeldKeys<Key>) -> Vec<Key> {
    let has_command = held.contains(Key::System);
    held.take_released(|key| has_command && matches!(key, Key::Char(_)))
}

/// Both: the window's true size, if minifb has not heard of it. On Windows it drops a resize that comes before its
/// first update, and on macOS any but a drag. A minimised window has no size, which is no news.
pub fn missed_size(known: (usize, usize), actual: Size) -> Option<Size> {
    let is_known = known == (actual.w as usize, actual.h as usize);
    if is_known || actual.w <= 0 || actual.h <= 0 { None } else { Some(actual) }
}

/// Windows: a size as `WM_SIZE` carries it.
#[cfg(any(test, windows))]
pub fn packed_size(size: Size) -> isize {
    (size.h << 16 | size.w) as isize
}

/// macOS: it counts from the bottom. minifb turns that over as if there were always a title bar.
#[cfg(any(test, target_os = "macos"))]
pub fn pointer_from_top(x: f64, from_bottom: f64, (width, height): (usize, usize)) -> Option<(i32, i32)> {
    let y = height as f64 - from_bottom;
    let is_inside = (0.0..width as f64).contains(&x) && (0.0..height as f64).contains(&y);
    if is_inside { Some((x as i32, y as i32)) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holding(keys: &[Key]) -> HeldKeys<Key> {
        let mut held = HeldKeys::new();
        for &key in keys {
            held.set(key, true);
        }
        held
    }

    #[test]
    fn both_alt_keys_are_known_when_pressed_repeated_and_released() {
        assert_eq!(alt_key(0x2038_0001), Some(Key::LeftAlt));
        assert_eq!(alt_key(0x6138_0001), Some(Key::RightAlt));
        assert_eq!(alt_key(0xc038_0001_u32 as i32 as isize), Some(Key::LeftAlt));
        assert_eq!(alt_key(0x203e_0001), None);
    }

    #[test]
    fn the_first_of_two_shifts_is_released_once_and_no_other_key_is() {
        let mut held = holding(&[Key::LeftShift, Key::RightShift, Key::Left]);
        assert_eq!(shifts_let_go(&mut held, |_| true), []);
        assert_eq!(shifts_let_go(&mut held, |key| key == Key::RightShift), [Key::LeftShift]);
        assert_eq!(shifts_let_go(&mut held, |key| key == Key::RightShift), []);
    }

    #[test]
    fn a_letter_is_not_held_under_command() {
        let letter = Key::Char('V');
        assert_eq!(letters_let_go(&mut holding(&[Key::System, letter, Key::Left])), [letter]);
        assert_eq!(letters_let_go(&mut holding(&[Key::LeftShift, letter])), []);
    }

    #[test]
    fn a_size_that_minifb_missed_is_found_and_packed() {
        assert_eq!(missed_size((2400, 1400), Size::new(1366, 705)), Some(Size::new(1366, 705)));
        assert_eq!(missed_size((800, 600), Size::new(800, 600)), None);
        assert_eq!(missed_size((800, 600), Size::new(0, 0)), None);
        assert_eq!(packed_size(Size::new(0x556, 0x2c1)), 0x02c1_0556);
    }

    #[test]
    fn in_fullscreen_the_pointer_reaches_the_top_and_the_bottom_row() {
        assert_eq!(pointer_from_top(3.0, 900.0, (1440, 900)), Some((3, 0)));
        assert_eq!(pointer_from_top(3.0, 0.5, (1440, 900)), Some((3, 899)));
        assert_eq!(pointer_from_top(3.0, 910.0, (1440, 900)), None);
    }
}
