//! Decoding the player's pictures.

pub mod frames;
pub mod image_file;
mod image_framing;
