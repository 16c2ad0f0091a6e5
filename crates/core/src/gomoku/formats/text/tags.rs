//! The tags of a move text, such as `[Black "Ann"]`.

use crate::decode::{is_blank, narrow};

/// Of a longer list, the rest are passed over.
const MAX_TAGS: usize = 100;

pub struct Tags<'a> {
    /// Each name and its value, in the order of the text.
    tags: Vec<(&'a str, &'a str)>,
}

impl<'a> Tags<'a> {
    /// Returns the tags that begin any line, and the text without them.
    pub fn split_off(source: &'a str) -> (Tags<'a>, String) {
        let mut tags = Vec::new();
        let mut body = String::new();
        for mut line in source.lines() {
            while let Some((name, value, rest)) = split_tag(line) {
                if tags.len() < MAX_TAGS {
                    tags.push((name, value));
                }
                line = rest;
            }
            body.extend([line, "\n"]);
        }
        (Tags { tags }, body)
    }

    pub fn get(&self, name: &str) -> Option<&'a str> {
        Some(self.tags[self.position(name)?].1)
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.tags.iter().position(|(written, _)| written.eq_ignore_ascii_case(name))
    }

    /// PlayOK gives it after the number of the game: `[GameType "61,15"]`.
    pub fn board_size(&self) -> Option<&'a str> {
        self.get("size").or_else(|| self.get("gametype")?.split(',').nth(1))
    }

    pub fn are_from_playok(&self) -> bool {
        let site = self.get("site").unwrap_or_default().to_ascii_lowercase();
        site.contains("playok") || site.contains("kurnik") || self.get("gametype").is_some()
    }

    pub fn name_white_first(&self) -> bool {
        matches!((self.position("white"), self.position("black")), (Some(white), Some(black)) if white < black)
    }
}

/// The name and the value of a tag at the start of a line, and the rest of the line.
fn split_tag(line: &str) -> Option<(&str, &str, &str)> {
    let inside = after(line, '[')?.trim_start_matches(is_blank);
    let name_length = inside.find(|character| matches!(narrow(character), '"' | '[' | ']'))?;
    let name = inside[..name_length].trim_end_matches(is_blank);
    let quoted = after(&inside[name_length..], '"')?;
    if name.is_empty() {
        return None;
    }

    // A value may hold quotation marks, so it ends at the first that a bracket follows.
    for (offset, character) in quoted.char_indices() {
        if narrow(character) == '"'
            && let Some(rest) = after(&quoted[offset + character.len_utf8()..], ']')
        {
            return Some((name, &quoted[..offset], rest));
        }
    }
    None
}

/// What follows `mark`, if the text begins with it, in any width.
fn after(text: &str, mark: char) -> Option<&str> {
    text.trim_start_matches(is_blank).strip_prefix(|character| narrow(character) == mark)
}
