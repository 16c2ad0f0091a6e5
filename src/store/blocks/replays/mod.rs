//! Replays of blocks, and `replays/`, which holds them.

mod file;
mod folder;
mod name;

pub use file::{FORMAT, load, parse, write};
pub use folder::{current_name, find, list, save, toggle_star};
pub use name::{Label, is_starred, stem};
