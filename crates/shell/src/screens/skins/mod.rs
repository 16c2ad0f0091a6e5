//! Choosing skins, boards and stones, and making skins.

mod choices;
mod manage;
pub mod names;
pub mod picker;
mod studio;
