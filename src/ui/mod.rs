//! The look of the window and its few widgets. Nothing here knows either game.

mod chart;
mod dialog;
mod focus;
mod footer;
mod menu;
mod notices;
mod page;
mod row;
mod text_field;
pub mod theme;
mod viewport;
mod widgets;

pub use chart::Series;
pub use dialog::Dialog;
pub use focus::Focus;
pub use footer::{Hint, Hints};
pub use menu::Menu;
pub use notices::Notices;
pub use page::Page;
pub use row::{KeyCap, Row, Step};
pub use text_field::TextField;
pub use viewport::{MenuCue, Ui};
pub use widgets::{Arrow, ButtonState};

#[cfg(test)]
mod tests {
    use crate::gfx::Font;
    use crate::text::{Language, all_messages};

    #[test]
    fn every_character_of_every_message_has_a_glyph() {
        for message in all_messages() {
            for language in [Language::English, Language::Chinese] {
                let text = message.text(language);
                assert!(
                    text.chars().all(|character| character == '\n' || Font::can_draw(character)),
                    "{text}"
                );
            }
        }
    }
}
