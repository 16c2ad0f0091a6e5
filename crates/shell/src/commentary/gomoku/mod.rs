//! The Gomoku coach's findings in words.

pub mod opening;
pub mod reasons;
mod record;
pub mod stones;
pub mod story;

pub use record::{annotated, doubt_about_rule, rule};
