//! Loading and importing the player's pictures.

mod import;
mod loader;
mod slot;
mod source;

pub use loader::{PreviewStatus, SkinLoader};
pub use slot::Slot;
