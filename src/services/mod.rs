//! What outlives a screen. Each service has its own methods, is given what it needs, and knows no screen.

pub mod autosave;
pub mod bricks;
pub mod desktop;
pub mod engine;
pub mod files;
pub mod jobs;
pub mod locale;
pub mod progress;
pub mod shelves;
pub mod skins;
pub mod sound;
pub mod thumbnails;
pub mod writes;
