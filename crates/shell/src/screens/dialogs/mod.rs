//! General screens that others fill in: a form of options, prompts, and dialogs for a colour or a file.

pub mod browser;
pub mod card_strip;
pub mod color;
pub mod confirm;
pub mod file_cards;
pub mod form;
pub mod prompt;
pub mod prompts;
