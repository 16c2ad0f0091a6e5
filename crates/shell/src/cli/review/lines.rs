//! The lines of a review.

use crate::text::{Language, Phrase};

pub const LANGUAGE: Language = Language::English;

pub fn line(name: &str, value: Phrase) -> String {
    format!("{name}: {}\n", value.shown(LANGUAGE))
}
