//! The Gomocup protocol, from both ends: lines in, lines out.
//!
//! The protocol calls the engine a brain, and the program that runs it the manager.

mod brain;
mod manager;
mod words;

pub use brain::{Brain, Clock};
pub use manager::{Advice, Manager, Wish};
