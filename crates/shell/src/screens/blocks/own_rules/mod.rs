//! The player's own rules: their list and their editor.

pub mod editor;
pub mod list;
