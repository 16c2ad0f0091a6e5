//! What outlives a screen. Each service has its own methods, is given what it needs, and knows no screen.

pub mod autosave;
pub mod engine;
pub mod jobs;
pub mod skins;
