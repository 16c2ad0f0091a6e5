//! How pieces move on a field: single moves, the shortest routes, and every placement that can be reached.

mod finesse;
pub mod piece_set;
pub mod reach;
pub mod route;
