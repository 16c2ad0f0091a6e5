//! Choosing skins, boards and stones.

pub mod picker;
