//! The words that stand outside a file's trees, where mail and forums put them.

/// The offset of the first game's opening bracket.
pub fn find_start(source: &str) -> Option<usize> {
    for (offset, _) in source.match_indices('(') {
        if let Some(after) = source[offset + 1..].trim_start_matches(is_blank).strip_prefix(';')
            && !is_wink(&source[..offset], after)
        {
            return Some(offset);
        }
    }
    None
}

/// Whether the `(;` between these texts stands among words, with no property after it.
fn is_wink(before: &str, after: &str) -> bool {
    let up_to_bracket = after.split('(').next().unwrap_or_default();
    if up_to_bracket.contains('[') || after.trim_start().starts_with(')') {
        return false;
    }
    let stands_alone = after.is_empty() || after.starts_with(char::is_whitespace);
    let follows_words = before.trim_end_matches(' ').ends_with(|last| !is_blank(last) && last != ')');
    // Capitals may be the name of a property that is cut off.
    let precedes_words =
        up_to_bracket.contains(|letter: char| letter.is_alphabetic() && !letter.is_uppercase());
    stands_alone && (follows_words || precedes_words)
}

/// Whether a text holds a tree. Source code has `(;` too, but in the middle of a line and before other things.
pub fn has_tree(source: &str) -> bool {
    let Some(start) = find_start(source) else { return false };
    let (note, tree) = source.split_at(start);
    if note.chars().all(is_blank) {
        return true;
    }
    let property = tree.trim_start_matches(|character| is_blank(character) || "();".contains(character));
    let after_name = property.trim_start_matches(|character: char| character.is_ascii_alphanumeric());
    let is_loop = note.trim_end_matches(' ').ends_with("for") && !property.starts_with(char::is_uppercase);
    after_name.len() < property.len() && after_name.trim_start().starts_with('[') && !is_loop
}

pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || character.is_control() || character == '\u{feff}'
}

/// The note as it is kept: without the blank lines round it, or a NUL, which would make its file binary.
pub fn trimmed(note: &str) -> String {
    let note = note.trim_end_matches(is_blank);
    let (blanks, words) = note.split_at(note.len() - note.trim_start_matches(is_blank).len());
    let indent = &blanks[blanks.trim_end_matches(' ').len()..];
    [indent, words].concat().replace('\0', " ")
}

/// Whether this is no note, but part of a game that a stray or missing bracket has cut off.
pub fn is_torn_from_game(note: &str, follows_game: bool) -> bool {
    let has_move =
        note.split(';').skip(1).any(|node| matches!(node.trim_start().as_bytes(), [b'B' | b'W', b'[', ..]));
    if has_move && note.matches('(').count() != note.matches(')').count() {
        return true;
    }
    let Some((rest_of_value, _)) = note.split_once(']') else { return false };
    let is_smiley = rest_of_value.ends_with([':', '-']);
    let closes_a_value = !rest_of_value.contains('[') && !is_smiley && note.trim_end().ends_with([']', ')']);
    let has_own_line = note.trim_start_matches([' ', '\t']).starts_with('\n');
    follows_game && closes_a_value && !has_own_line
}
