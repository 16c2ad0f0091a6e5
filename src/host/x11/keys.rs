//! Which key an X key code is, under any layout.

use x11_dl::keysym::*;

use crate::input::Key;

/// The US layout from key code 10 on, with a space for each key that types no character.
const BY_POSITION: &[u8] = b"1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";
/// The number pad from key code 79 on, whether or not Num Lock is lit.
const PAD_BY_POSITION: &[u8] = b"789-456+1230.";

/// `symbol` is what the key types unshifted in the first layout.
///
/// A key is known by its label where a US keyboard has that label, so the footer's "Z" is the key marked Z
/// on AZERTY too. Others, Cyrillic letters for example, are known by their position.
pub fn identify(code: u8, symbol: u32) -> Option<Key> {
    let positioned =
        |table: &[u8], first: u8| table.get(usize::from(code.checked_sub(first)?)).map(|&c| char::from(c));
    let by_position = positioned(BY_POSITION, 10).and_then(Key::bearing);
    // AZERTY types punctuation on the digit row, but prints the digits there.
    let digit = by_position.filter(|key| matches!(key, Key::Char('0'..='9')));
    named(symbol)
        .or(digit)
        .or_else(|| u8::try_from(symbol).ok().map(char::from).and_then(Key::bearing))
        .or(by_position)
        .or_else(|| positioned(PAD_BY_POSITION, 79).map(Key::Pad))
}

#[expect(non_upper_case_globals, reason = "the names are Xlib's")]
fn named(symbol: u32) -> Option<Key> {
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
        XK_KP_Divide => Key::Pad('/'),
        XK_KP_Multiply => Key::Pad('*'),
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
        assert_eq!(identify(83, XK_KP_Left), Some(Key::Pad('4')));
        assert_eq!(identify(0, 0), None);
    }
}
