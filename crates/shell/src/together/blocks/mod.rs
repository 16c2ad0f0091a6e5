//! Versus between two computers. Each plays its own field at once, and replays the other from its presses.

pub mod duel;
pub mod message;
pub mod offer;
pub mod round;
#[cfg(test)]
mod tests;
