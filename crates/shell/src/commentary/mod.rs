//! The coaches' findings in words. The window, a record's comments and the command line all say the same.

pub mod blocks;
pub mod gomoku;
pub mod guest;
