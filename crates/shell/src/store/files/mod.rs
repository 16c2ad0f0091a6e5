//! What every format stands on: the disk, the player's folders, names, and what can go wrong with a file.

pub(super) mod damaged;
pub(super) mod disk;
pub(super) mod document;
mod folder;
mod loaded;
pub(super) mod memory;
pub mod paths;
pub(super) mod problem;
mod store;

pub use disk::{Disk, Reader, Stamp};
pub use folder::Folder;
pub use loaded::Loaded;
pub use paths::file_name;
pub use problem::Problem;
pub use store::Store;
pub(super) use store::{BYTES_PER_MEGABYTE, MAX_TEXT_MEGABYTES};
