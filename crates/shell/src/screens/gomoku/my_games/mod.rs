//! The player's recorded games.

mod card;
pub mod gallery;
mod invitation;
mod listing;
mod opener;
