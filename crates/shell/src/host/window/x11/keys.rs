//! Translates X key codes into our keys, under any layout.

use x11_dl::keysym::*;

use crate::input::Key;

/// The US layout in order of key code, with a space for each key that types no character.
const US_LAYOUT: &[u8] = b"1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";
const US_LAYOUT_FIRST_CODE: u8 = 10;
/// The number pad in order of key code, whether or not Num Lock is on.
const NUMPAD: &[u8] = b"789-456+1230.";
const NUMPAD_FIRST_CODE: u8 = 79;

/// `symbol` is what the key types unshifted in the first layout.
///
/// A key is known by its label where a US keyboard has that label, so the footer's "Z" is the key marked Z
/// on AZERTY too. Others, Cyrillic letters for example, are known by their position.
pub fn identify(code: u8, symbol: u32) -> Option<Key> {
    if let Some(key) = special_key(symbol) {
        return Some(key);
    }
    match key_by_position(code) {
        // AZERTY types punctuation on the digit row, but prints the digits there.
        Some(digit @ Key::Char('0'..='9')) => Some(digit),
        by_position => key_by_label(symbol).or(by_position),
    }
}

fn key_by_label(symbol: u32) -> Option<Key> {
    let latin_1 = u8::try_from(symbol).ok()?;
    Key::from_char(char::from(latin_1))
}

fn key_by_position(code: u8) -> Option<Key> {
    if code < NUMPAD_FIRST_CODE {
        let index = code.checked_sub(US_LAYOUT_FIRST_CODE)?;
        Key::from_char(char_at(US_LAYOUT, index)?)
    } else {
        char_at(NUMPAD, code - NUMPAD_FIRST_CODE).map(Key::Numpad)
    }
}

fn char_at(table: &[u8], index: u8) -> Option<char> {
    table.get(usize::from(index)).copied().map(char::from)
}

#[expect(non_upper_case_globals, reason = "the names are Xlib's")]
fn special_key(symbol: u32) -> Option<Key> {
    Some(match symbol {
        XK_F1..=XK_F12 => Key::F((symbol - XK_F1 + 1) as u8),
        XK_Left => Key::Left,
        XK_Right => Key::Right,
        XK_Up => Key::Up,
        XK_Down => Key::Down,
        XK_space => Key::Space,
        XK_Return | XK_KP_Enter => Key::Enter,
        XK_Escape => Key::Escape,
        XK_Tab => Key::Tab,
        XK_BackSpace => Key::Backspace,
        XK_Insert => Key::Insert,
        XK_Delete => Key::Delete,
        XK_Home => Key::Home,
        XK_End => Key::End,
        XK_Page_Up => Key::PageUp,
        XK_Page_Down => Key::PageDown,
        XK_Pause => Key::Pause,
        XK_Caps_Lock => Key::CapsLock,
        XK_Shift_L => Key::LeftShift,
        XK_Shift_R => Key::RightShift,
        XK_Control_L => Key::LeftCtrl,
        XK_Control_R => Key::RightCtrl,
        XK_Alt_L => Key::LeftAlt,
        XK_Alt_R | XK_ISO_Level3_Shift => Key::RightAlt,
        XK_Super_L | XK_Super_R => Key::System,
        XK_KP_Divide => Key::Numpad('/'),
        XK_KP_Multiply => Key::Numpad('*'),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn latin_letters_follow_their_labels_and_the_rest_their_positions() {
        assert_eq!(identify(25, XK_z), Some(Key::Char('Z')));
        assert_eq!(identify(15, XK_minus), Some(Key::Char('6')));
        assert_eq!(identify(52, XK_Cyrillic_ya), Some(Key::Char('Z')));
        assert_eq!(identify(38, XK_Cyrillic_ef), Some(Key::Char('A')));
        assert_eq!(identify(83, XK_KP_Left), Some(Key::Numpad('4')));
        assert_eq!(identify(0, 0), None);
    }
}
