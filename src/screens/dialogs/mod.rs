//! General screens that others fill in: a form of options, and a prompt for text.

pub mod card_strip;
pub mod color;
pub mod file_cards;
pub mod form;
pub mod prompt;
pub mod prompts;
pub mod typed_path;
