//! Text as people really save and type it.

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Reads UTF-8, UTF-16, GBK or Windows-1252, with every line ending in `\n`. None if it is not text.
pub fn text(bytes: &[u8]) -> Option<String> {
    text_declared(bytes, b"")
}

/// As `text`, for a file that names its encoding. Files lie, so the name counts only if the bytes bear it out.
pub fn text_declared(bytes: &[u8], name: &[u8]) -> Option<String> {
    let is_borne_out = |encoding: &&'static Encoding| {
        encoding.is_ascii_compatible()
            && str::from_utf8(bytes).is_err()
            && encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some()
    };
    let encoding = Encoding::for_label(name).filter(is_borne_out).unwrap_or_else(|| guess_encoding(bytes));
    // `decode` lets a byte order mark overrule both.
    let (text, _, _) = encoding.decode(bytes);
    let text = text.trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n");
    (!text.contains(|character: char| character < '\t')).then_some(text)
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let zeros_from = |start| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    // Chinese text has high bytes side by side; accented Latin seldom does.
    let is_chinese = || {
        bytes.windows(2).any(|pair| pair[0] > 127 && pair[1] > 127)
            && GB18030.decode_without_bom_handling_and_without_replacement(bytes).is_some()
    };
    match (zeros_from(0), zeros_from(1)) {
        (even, odd) if odd > bytes.len() / 8 && odd > 4 * even => UTF_16LE,
        (even, odd) if even > bytes.len() / 8 && even > 4 * odd => UTF_16BE,
        _ if is_mostly_utf8(bytes) => UTF_8,
        _ if is_chinese() => GB18030,
        _ => WINDOWS_1252,
    }
}

/// A program that cuts a text short may leave a broken character in it.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let sound =
        bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|character| !character.is_ascii());
    sound.count() >= 4 * bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count()
}

/// Undoes the `%20` escapes of a URL, and leaves any other `%` as it is.
pub fn percent_decoded(text: &str) -> String {
    let mut parts = text.split('%');
    let mut bytes = parts.next().unwrap_or_default().as_bytes().to_vec();
    for part in parts {
        let digits = part.get(..2).filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()));
        match digits.and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) => bytes.extend([byte].into_iter().chain(part.bytes().skip(2))),
            None => bytes.extend("%".bytes().chain(part.bytes())),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The ASCII character behind a full-width one, as Chinese and Japanese keyboards type them.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(character as u32 - 0xfee0).unwrap_or(character),
        '\u{3000}' | '\u{a0}' | '\u{200b}' | '\u{feff}' => ' ',
        '【' => '[',
        '】' => ']',
        '、' => ',',
        '。' => '.',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        _ => character,
    }
}

pub fn narrowed(text: &str) -> String {
    text.chars().map(narrow).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_and_line_end_reads_alike() {
        let saved = "red 钩子\r\nblue\r";
        let utf16 =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        for bytes in [
            saved.as_bytes().to_vec(),
            format!("\u{feff}{saved}").into_bytes(),
            utf16(&format!("\u{feff}{saved}"), u16::to_le_bytes),
            utf16(saved, u16::to_le_bytes),
            utf16(saved, u16::to_be_bytes),
            GB18030.encode(saved).0.to_vec(),
        ] {
            assert_eq!(text(&bytes).as_deref(), Some("red 钩子\nblue\n"));
        }
        assert_eq!(text(b"d\xe9cor").as_deref(), Some("décor"));
        assert_eq!(text(b"\x7fELF\x02\x01\0\0\0\0"), None);
    }

    #[test]
    fn escapes_are_undone_and_a_lone_percent_stays() {
        assert_eq!(percent_decoded("a%20%E7%A0%96+100%.png%"), "a 砖+100%.png%");
    }
}
