//! The Gomoku coach's findings in words. The window, a record's comments and the command line all say the same.

pub mod reasons;
mod record;
pub mod stones;
pub mod story;

pub use record::{annotated, doubt_about_rule, rule};
