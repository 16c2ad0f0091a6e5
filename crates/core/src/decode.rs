//! Decoding text: the encodings of files, percent escapes, and full-width characters.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use percent_encoding::percent_decode_str;

/// A file's text, with every line ending in `\n`. None if it holds a NUL, which is what marks a binary file. Other
/// control characters stray into real text.
pub fn text(bytes: &[u8]) -> Option<String> {
    unless_binary(text_prefix(bytes, bytes.len()))
}

/// As `text`, for a format that has Chinese words of its own. A word or two are too few for the detector, unless
/// it is told to expect them.
pub fn text_expecting_chinese(bytes: &[u8]) -> Option<String> {
    unless_binary(text_in(detect(bytes, true, Some(b"cn")), bytes))
}

/// As `text`, for no more than the first `max_length` bytes, and whatever they hold.
pub fn text_prefix(bytes: &[u8], max_length: usize) -> String {
    let prefix = &bytes[..bytes.len().min(max_length)];
    text_in(detect(prefix, prefix.len() == bytes.len(), None), prefix)
}

/// Whether the encoding is certain.
pub fn is_unicode(bytes: &[u8]) -> bool {
    Encoding::for_bom(bytes).is_some() || str::from_utf8(bytes).is_ok()
}

/// The encoding of a file that may name it. The name is often wrong, so it counts only if the bytes are valid in
/// it and are not UTF-8.
pub fn encoding(bytes: &[u8], label: &[u8]) -> &'static Encoding {
    if let Some(encoding) = Encoding::for_label(label)
        && encoding.is_ascii_compatible()
        && !is_unicode(bytes)
        && encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some()
    {
        return encoding;
    }
    detect(bytes, true, None)
}

/// `country` is a top-level domain, which is how the detector takes a hint.
fn detect(bytes: &[u8], is_whole_file: bool, country: Option<&[u8]>) -> &'static Encoding {
    // The detector takes seconds over a large file, and could not change the result here.
    if is_unicode(bytes) {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, is_whole_file);
    detector.guess(country, Utf8Detection::Allow)
}

/// A byte order mark overrules `encoding`.
pub fn text_in(encoding: &'static Encoding, bytes: &[u8]) -> String {
    let (text, _, _) = encoding.decode(bytes);
    with_plain_line_ends(&text)
}

fn unless_binary(text: String) -> Option<String> {
    if text.contains('\0') { None } else { Some(text) }
}

/// Every line ends in `\n`, and DOS's mark for the end of the file is dropped.
pub fn with_plain_line_ends(text: &str) -> String {
    const DOS_END_OF_FILE: char = '\u{1a}';
    let text = text.trim_end_matches(DOS_END_OF_FILE).replace("\r\n", "\n");
    // A lone `\r` is rare, and a large file is not worth another copy.
    if text.contains('\r') { text.replace('\r', "\n") } else { text }
}

/// Undoes the `%20` escapes of a URL, and leaves any other `%` as it is.
pub fn percent_decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// The ASCII character behind a full-width one, as Chinese and Japanese keyboards type them.
pub fn narrow(character: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET).unwrap_or(character),
        // The ideographic, no-break and zero-width spaces, and the byte order mark.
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

/// A space of any width, or a control character.
pub fn is_blank(character: char) -> bool {
    narrow(character).is_whitespace() || character.is_control()
}

/// The text with `narrow` applied to each character.
pub fn narrowed(text: &str) -> String {
    text.chars().map(narrow).collect()
}

#[cfg(test)]
mod tests {
    use encoding_rs::GBK;

    use super::*;

    #[test]
    fn every_usual_encoding_and_line_end_reads_alike() {
        let saved = "red 红色的钩子\r\nblue\r";
        let marked = format!("\u{feff}{saved}");
        for bytes in [
            saved.as_bytes().to_vec(),
            marked.as_bytes().to_vec(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            GBK.encode(saved).0.to_vec(),
        ] {
            assert_eq!(text(&bytes).as_deref(), Some("red 红色的钩子\nblue\n"));
        }
        assert_eq!(text(b"d\xe9cor").as_deref(), Some("décor"));
        assert_eq!(text(b"a\x01b\x08c").as_deref(), Some("a\u{1}b\u{8}c"));
        assert_eq!(text(b"\x7fELF\x02\x01\0\0\0\0"), None);
    }

    #[test]
    fn a_prefix_that_ends_inside_a_character_is_still_utf8() {
        assert_eq!(text_prefix("黑h8白i9".as_bytes(), 7), "黑h8\u{fffd}");
    }

    #[test]
    fn escapes_are_undone_and_a_lone_percent_stays() {
        assert_eq!(percent_decoded("a%20%E7%A0%96+100%.png%"), "a 砖+100%.png%");
    }
}
