//! What several Gomoku screens paint or put into words. Nothing here knows a screen.

pub mod board;
pub mod button;
pub mod cursor;
pub mod describe;
pub mod marks;
pub mod note;
pub mod props;
pub mod sample;
pub mod sparkles;
pub mod status;
pub mod study_layout;
pub mod thumbnail;
