//! The findings of the coach of blocks in words.

pub mod clears;
pub mod pace;
pub mod slips;
