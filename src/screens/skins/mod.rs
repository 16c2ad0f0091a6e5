//! Choosing skins, boards and stones.

mod choices;
pub mod names;
pub mod picker;
