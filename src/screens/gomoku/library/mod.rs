//! The player's recorded games.

mod card;
pub mod gallery;
mod listing;
mod opener;
