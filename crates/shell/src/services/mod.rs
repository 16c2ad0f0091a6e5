//! What outlives a screen. Each service has its own methods, is given what it needs, and knows no screen.

pub mod autosave;
pub mod bricks;
pub mod desktop;
#[cfg(feature = "sound")]
pub mod effects;
pub mod engine;
pub mod files;
pub mod guest_engine;
pub mod jobs;
pub mod locale;
pub mod opener;
pub mod packs;
pub mod progress;
pub mod rules;
pub mod shelves;
pub mod skins;
pub mod sound;
pub mod themes;
pub mod thumbnails;
pub mod typed_path;
#[cfg(feature = "sound")]
pub mod unplayable;
pub mod writes;
