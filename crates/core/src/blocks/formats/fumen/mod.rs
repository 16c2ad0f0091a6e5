//! Fumen, the text in which players pass positions around.
//!
//! After `v115@` come numbers in base 64, lowest digit first. Each page holds a field, as runs of changes
//! from the page before; an action, which is a piece and some flags; and perhaps a comment.

mod encoding;
mod find;
mod page;
mod quiz;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use find::is_fumen;
pub use page::{Page, PagePiece, setup};
pub use read::{Error, MAX_PAGES, read};
pub use write::write;
