//! Loading and importing the player's pictures.

mod import;
mod loader;
mod slot;
mod source;
mod thumbnail;

pub use loader::{PreviewStatus, SkinLoader};
pub use slot::Slot;
pub use thumbnail::SkinThumbnails;
