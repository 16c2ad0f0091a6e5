//! The look of the window and its few widgets. Nothing here knows either game.

mod button_bar;
mod cards;
mod chart;
pub mod colors;
mod dialog;
mod focus;
mod footer;
mod frames;
mod lists;
mod page;
pub mod scale;
mod symbol;
mod tabs;
mod text_field;
mod theme;
mod viewport;
mod widgets;

pub use button_bar::ButtonBar;
pub use cards::card::Card;
pub use cards::card_page::{CardPage, CardPageLayout, Choices, Tool};
pub use cards::grid::{Grid, GridLayout};
pub use cards::strip::Strip;
pub use chart::Series;
pub use dialog::Dialog;
pub use focus::Focus;
pub use footer::hints::{Hint, Hints};
pub use footer::notices::Notices;
pub use lists::controls::KeyCap;
pub use lists::menu::Menu;
pub use lists::row::{Row, Step};
pub use page::{Page, PageParts};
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
