//! The screens of Gomoku.

mod archive;
mod arrange;
mod banner;
mod board;
mod cursor;
mod desk;
mod errand;
mod gallery;
mod marks;
mod play;
mod puzzles;
mod setup;
mod sidebar;
mod solving;
mod status;
mod study;
mod thought;
mod thumbnail;
mod words;

pub use errand::SharedEngine;
pub use gallery::Gallery;
pub use play::{resume, start};
pub use puzzles::Puzzles;
pub use setup::{look_screen, preview, setup_screen};
pub use study::study;
pub use thumbnail::Thumbnail;

/// The boards on offer. The last holds any position.
const SIZES: [i32; 3] = [15, 19, crate::gomoku::Board::LARGEST];
