//! Teaching: what stones make, the lines that show it, the review of a game, and puzzles.

mod analyst;
mod attack;
mod effect;
mod group;
mod line;
#[cfg(test)]
mod plain_rules;
pub mod puzzles;
pub mod review;
mod shape;

pub use analyst::Analyst;
pub use attack::{Attack, Finish, Method};
pub use effect::Effect;
pub use group::Group;
pub use line::{Line, Outlook};
pub use shape::Shape;
