//! The Gomocup protocol, with Yixin's usual extensions: lines in, lines out.
//!
//! The protocol calls the engine a brain, and the program that runs it the manager.

mod brain;
mod command;
mod coordinates;
mod listing;
mod settings;
#[cfg(test)]
mod tests;
mod timer;

pub use brain::Brain;
pub use timer::Clock;
