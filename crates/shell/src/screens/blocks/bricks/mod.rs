//! Brick sets: the list, the editor, and watching the computer try one.

pub mod display;
mod editor;
mod naming;
pub mod sets;
mod trial;
pub mod watch;
