//! Choosing skins, boards and stones.

pub mod names;
pub mod picker;
