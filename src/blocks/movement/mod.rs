//! How pieces move on a field: single moves, the shortest routes, and every place that can be reached.

pub mod finesse;
pub mod piece_set;
pub mod reach;
