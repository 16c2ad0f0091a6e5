//! Replays of blocks, and `replays/`, which holds them.

mod file;
mod folder;
mod name;
mod recent;

pub use file::{FORMAT, check_limits, load, parse, write};
pub use folder::{Listing, current_name, find, list, save, toggle_star};
pub use name::{Label, is_starred, stem};
pub use recent::RecentReplays;
