//! Everything that the window says, in each language. A message without its translation does not compile.

/// Declares messages as `NAME "English" "Chinese";`. `{0}`, `{1}` and so on stand for arguments.
macro_rules! messages {
    ($($name:ident $english:literal $chinese:literal;)*) => {
        $(pub const $name: super::Msg = super::Msg([$english, $chinese]);)*
        #[cfg(test)]
        pub(super) const ALL: &[super::Msg] = &[$($name),*];
    };
}

pub mod blocks;
pub mod bot;
pub mod bricks;
pub mod coach;
pub mod common;
pub mod files;
pub mod gomoku;
pub mod guide;
pub mod handling;
pub mod keys;
pub mod look;
#[cfg(any(test, feature = "sound"))]
pub mod music;
mod phrase;
pub mod sound;
pub mod study;

pub use phrase::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

impl Language {
    pub fn id(self) -> &'static str {
        ["en", "zh"][self as usize]
    }

    /// Reads `en`, `zh`, or a whole locale such as `zh_CN.UTF-8` or `en-GB`.
    pub fn from_tag(tag: &str) -> Option<Language> {
        match tag.split(['-', '_', '.']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Language::English),
            "zh" => Some(Language::Chinese),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Msg([&'static str; 2]);

impl Msg {
    pub fn text(self, language: Language) -> &'static str {
        self.0[language as usize]
    }
}

#[cfg(test)]
pub fn all_messages() -> impl Iterator<Item = Msg> {
    [
        common::ALL,
        blocks::ALL,
        bricks::ALL,
        files::ALL,
        gomoku::ALL,
        handling::ALL,
        keys::ALL,
        look::ALL,
        bot::ALL,
        coach::ALL,
        guide::ALL,
        music::ALL,
        sound::ALL,
        study::ALL,
    ]
    .into_iter()
    .flatten()
    .copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn translations_are_filled_in_and_take_the_same_arguments() {
        for Msg([english, chinese]) in all_messages() {
            assert!(!english.is_empty() && !chinese.is_empty());
            for slot in (0..10).map(|index| format!("{{{index}}}")) {
                assert_eq!(english.contains(&slot), chinese.contains(&slot), "{english}");
            }
            let has_words =
                english.split(' ').any(|word| word.len() > 3 && word.chars().all(char::is_alphabetic));
            assert!(!has_words || !chinese.is_ascii(), "{english} is not translated");
        }
    }

    #[test]
    fn locales_choose_the_language() {
        assert_eq!(Language::from_tag("zh_CN.UTF-8"), Some(Language::Chinese));
        assert_eq!(Language::from_tag("EN-gb"), Some(Language::English));
        assert_eq!(Language::from_tag("fr-FR"), None);
    }
}
