//! How pieces move on a field: single moves, every placement that can be reached, and the routes there.

pub mod bitboard;
mod finesse;
pub mod generator;
pub mod perft;
pub mod physics;
pub mod piece_set;
pub mod route;
pub mod route_finder;
