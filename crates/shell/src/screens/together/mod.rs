//! Playing with a friend at another computer: the ways to meet, and the room in which either game is played.

pub mod hosting;
pub mod joining;
pub mod menu;
mod nearby;
pub mod room;
pub mod start;
