//! The screens of Gomoku.

pub mod library;
mod play;
mod puzzles;
mod setup;
mod study;
pub mod thinking;
pub mod view;

pub use crate::services::engine::SharedEngine;
pub use library::gallery::Gallery;
pub use play::{resume, start};
pub use puzzles::Puzzles;
pub use setup::{look_screen, preview, setup_screen};
pub use study::study;
pub use view::thumbnail::Thumbnail;

/// The boards on offer. The last holds any position.
const SIZES: [i32; 3] = [15, 19, crate::gomoku::Board::LARGEST];
