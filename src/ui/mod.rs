//! The look of the window and its few widgets. Nothing here knows either game.

mod button_bar;
mod cap;
mod card;
mod card_page;
mod chart;
pub mod colors;
mod controls;
mod dialog;
mod focus;
mod footer;
mod frames;
mod grid;
mod menu;
mod notices;
mod page;
mod row;
pub mod scale;
mod strip;
mod symbol;
mod tabs;
mod text_field;
mod theme;
mod viewport;
mod widgets;

pub use button_bar::ButtonBar;
pub use card::Card;
pub use card_page::{CardPage, Choices};
pub use chart::Series;
pub use controls::KeyCap;
pub use dialog::Dialog;
pub use focus::Focus;
pub use footer::{Hint, Hints};
pub use grid::{Grid, GridLayout};
pub use menu::Menu;
pub use notices::Notices;
pub use page::{Page, PageParts};
pub use row::{Row, Step};
pub use strip::Strip;
pub use symbol::Symbol;
pub use tabs::Tabs;
pub use text_field::TextField;
pub use theme::{Frames, Scenery, Theme, Tone};
pub use viewport::{Device, MenuCue, Ui};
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
