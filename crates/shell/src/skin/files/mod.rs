//! Decoding the player's pictures.

mod decoded;
pub mod frames;
pub mod image_file;
mod image_framing;
mod jpeg;
mod limits;
mod png_rows;
mod shrinker;
