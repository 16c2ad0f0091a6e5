//! The player's pictures: decoding them, and finding the tiles in a sheet.

pub mod detect;
pub mod image_file;
pub mod image_framing;
pub mod layout;
pub mod sheet;
