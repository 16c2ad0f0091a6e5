//! What the player keeps, and its files. Every format has a version and is checked whole before use.

pub mod blocks;
pub mod bundle;
pub mod collection;
mod files;
#[cfg(test)]
pub mod frozen;
pub mod gomoku;
pub mod incoming;
pub mod packs;
pub mod pictures;
mod player;
pub mod progress;
pub mod saves;
pub mod settings;
pub mod skins;
pub mod themes;
pub mod together;
mod typed;

pub use files::{Disk, Folder, Loaded, Problem, Reader, Stamp, Store, file_name, paths};
pub use saves::{Shelf, Unfinished};
pub use settings::Settings;
