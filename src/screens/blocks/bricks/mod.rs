//! Brick sets: the list, the editor, and watching the computer try one.

pub mod editor;
pub mod sets;
mod trial;
pub mod watch;
