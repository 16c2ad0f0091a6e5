//! What the player keeps, and its files. Every format has a version and is checked whole before use.

pub mod blocks;
pub mod brought;
pub mod bundle;
pub mod collection;
mod damaged;
mod disk;
mod document;
mod files;
mod folder;
#[cfg(test)]
pub mod frozen;
pub mod gomoku;
pub mod identify;
pub mod import;
mod likeness;
mod loaded;
mod memory;
pub mod packs;
pub mod paths;
pub mod pictures;
mod player;
mod problem;
pub mod progress;
pub mod saves;
pub mod settings;
pub mod skins;
pub mod themes;
pub mod together;
mod typed;

pub use disk::{Disk, Reader, Stamp};
pub use files::Store;
pub use folder::Folder;
pub use loaded::Loaded;
pub use paths::file_name;
pub use problem::Problem;
pub use saves::{Shelf, Unfinished};
pub use settings::Settings;
