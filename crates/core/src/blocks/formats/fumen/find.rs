//! Finding a fumen in pasted text: bare, inside a URL, or among other words.

use crate::decode::{narrowed, percent_decoded};

/// A letter and three digits, as in `v115`.
const PREFIX_LENGTH: usize = 4;

pub struct Found {
    pub version: u32,
    /// All the text after the `@`.
    rest: String,
}

pub fn is_fumen(text: &str) -> bool {
    find(text).is_some()
}

pub fn find(text: &str) -> Option<Found> {
    // Twice, because a URL inside another has been escaped twice.
    let text = narrowed(&percent_decoded(&percent_decoded(text)));
    for (at, _) in text.match_indices('@') {
        if let Some(version) = trailing_version(&text[..at]) {
            return Some(Found { version, rest: text[at + 1..].to_owned() });
        }
    }
    None
}

/// The version that a text ends with, such as the 115 of `?v115`.
fn trailing_version(text: &str) -> Option<u32> {
    let start = text.len().checked_sub(PREFIX_LENGTH)?;
    let digits = text.get(start..)?.strip_prefix(['v', 'm', 'd', 'V', 'M', 'D'])?;
    digits.parse().ok()
}

impl Found {
    /// Up to the end of the URL parameter, quotation or sentence. It may hold white space.
    pub fn data(&self) -> &str {
        let end = self.rest.find(['&', '#', '"', '\'', '>', ')', ']', '`']).unwrap_or(self.rest.len());
        self.rest[..end].trim_end().trim_end_matches(['.', ','])
    }

    /// The data without any words that follow it. None if it ends in `?`, which says that the fumen goes on.
    pub fn first_word(&self) -> Option<&str> {
        let data = self.data();
        let ends_word =
            |character: char| !character.is_ascii() || character.is_whitespace() || character == ',';
        let word = &data[..data.find(ends_word).unwrap_or(data.len())];
        if word.ends_with('?') { None } else { Some(word) }
    }
}
