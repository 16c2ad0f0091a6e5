//! Small art that is kept as text in `assets`.

pub mod icon;
pub mod portrait;
pub mod sprite;
pub mod table;
