//! Loading and importing the player's pictures.

mod import;
mod library;
mod loader;
mod slot;
mod source;
mod thumbnail;

pub use library::SkinLibrary;
pub use loader::{PreviewStatus, SkinLoader};
pub use slot::Slot;
pub use source::DEFAULT_ART;
pub use thumbnail::SkinThumbnails;
