//! The player's recorded games.

mod card;
pub mod gallery;
