//! All the text that the window shows, in each language. A message without its translation does not compile.

/// Declares messages as `NAME "English" "Chinese";`. `{0}`, `{1}` and so on stand for arguments.
macro_rules! messages {
    ($($name:ident $english:literal $chinese:literal;)*) => {
        $(pub const $name: $crate::text::Msg = $crate::text::Msg { texts: concat!($english, "\0", $chinese) };)*
        #[cfg(test)]
        pub(in crate::text) const ALL: &[$crate::text::Msg] = &[$($name),*];
    };
}

mod caption;
mod language;
mod message;
mod phrase;

pub mod blocks;
pub mod browser;
pub mod cast;
pub mod common;
pub mod files;
pub mod gomoku;
pub mod guide;
pub mod keys;
pub mod look;
#[cfg(any(test, feature = "sound"))]
pub mod music;
pub mod packs;
pub mod sound;
pub mod studio;
pub mod themes;
pub mod together;

pub use blocks::{bot, bricks, handling, setup};
pub use caption::Caption;
pub use gomoku::{coach, collection, course, opening, outside, puzzles, study};
pub use language::Language;
pub use message::Msg;
pub use phrase::Phrase;

#[cfg(test)]
pub fn all_messages() -> Vec<Msg> {
    [
        blocks::ALL,
        blocks::career::ALL,
        blocks::coach::ALL,
        blocks::practice::ALL,
        blocks::rules::ALL,
        blocks::school::ALL,
        bot::ALL,
        bricks::ALL,
        browser::ALL,
        cast::ALL,
        coach::ALL,
        collection::ALL,
        common::ALL,
        course::ALL,
        files::ALL,
        gomoku::ALL,
        guide::ALL,
        handling::ALL,
        keys::ALL,
        look::ALL,
        music::ALL,
        opening::ALL,
        outside::ALL,
        packs::ALL,
        puzzles::ALL,
        setup::ALL,
        sound::ALL,
        studio::ALL,
        study::ALL,
        themes::ALL,
        together::ALL,
    ]
    .concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn translations_are_filled_in_and_take_the_same_arguments() {
        for message in all_messages() {
            let [english, chinese] =
                [Language::English, Language::Chinese].map(|language| message.text(language));
            assert!(!english.is_empty() && !chinese.is_empty());

            for index in 0..10 {
                let placeholder = format!("{{{index}}}");
                assert_eq!(english.contains(&placeholder), chinese.contains(&placeholder), "{english}");
            }

            let is_word = |word: &str| word.len() > 3 && word.chars().all(char::is_alphabetic);
            if english.split(' ').any(is_word) {
                assert!(!chinese.is_ascii(), "{english} is not translated");
            }
        }
    }
}
