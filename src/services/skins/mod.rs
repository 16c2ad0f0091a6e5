//! Loading and importing the player's pictures.

pub mod import;
pub mod loader;
pub mod slot;
