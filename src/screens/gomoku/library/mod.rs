//! The player's recorded games.

pub mod gallery;
