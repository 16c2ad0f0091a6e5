//! Keeps the bracket that closes a value out of the character before it.
//!
//! In GBK, Big5 and Shift JIS a character's second byte may be that of `]` or `\`. So a wrong encoding, or a
//! character that was cut in half, can hide the bracket, and the value would swallow the next move.

use encoding_rs::Encoding;

/// Decodes a file whose encoding is neither UTF-8 nor UTF-16.
pub fn decode(bytes: &[u8], encoding: &'static Encoding) -> String {
    let mut source = String::new();
    let mut start = 0;
    for offset in endangered_ends(bytes) {
        let (piece, _) = encoding.decode_without_bom_handling(&bytes[start..offset]);
        source += &piece;
        let backslashes = piece.len() - piece.trim_end_matches('\\').len();
        if backslashes % 2 == 1 {
            source.push('\\');
        }
        start = offset;
    }
    source + &encoding.decode_without_bom_handling(&bytes[start..]).0
}

/// The offsets of the brackets that close a value, but that the character before them may hide.
fn endangered_ends(bytes: &[u8]) -> Vec<usize> {
    let mut ends = Vec::new();
    // A comment escapes the brackets of what only looks like a property: `[黑\]10[白\]`. So this goes backwards.
    let mut is_next_escaped = false;
    for offset in (0..bytes.len()).rev().filter(|&offset| bytes[offset] == b']') {
        let before = &bytes[..offset];
        let is_end = !is_next_escaped && may_hide_bracket(before) && tree_goes_on(&bytes[offset + 1..]);
        if is_end {
            ends.push(offset);
        }
        is_next_escaped = !is_end && before.ends_with(b"\\");
    }
    ends.reverse();
    ends
}

/// Whether the last byte, apart from backslashes, is outside ASCII.
fn may_hide_bracket(before: &[u8]) -> bool {
    before.iter().rfind(|&&byte| byte != b'\\').is_some_and(|byte| !byte.is_ascii())
}

/// Whether what follows a `]` is more of the tree, and not more of a comment.
fn tree_goes_on(rest: &[u8]) -> bool {
    let is_structure = |byte: &u8| byte.is_ascii_whitespace() || b"();".contains(byte);
    let Some(bracket) = rest.iter().position(|byte| b"[]".contains(byte)) else {
        return rest.trim_ascii_start().first().is_some_and(is_structure);
    };
    let (gap, value) = rest.split_at(bracket);
    let gap = gap.trim_ascii();
    let name_length = gap.iter().rev().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    let structure = gap[..gap.len() - name_length].trim_ascii_end();
    let is_note_between_games = structure.starts_with(b")") && structure.ends_with(b";");

    value[0] == b'[' && name_length > 0 && (structure.iter().all(is_structure) || is_note_between_games)
}
