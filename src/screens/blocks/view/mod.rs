//! What several blocks screens paint or play. Nothing here knows a screen.

pub mod advice;
pub mod cues;
pub mod effects;
pub mod figures;
pub mod layout;
pub mod names;
pub mod panels;
pub mod preview;
pub mod reading;
pub mod sample;
pub mod scene;
pub mod sides;
pub mod well;
