//! What a brick is: its shape, its colour and how it turns.

pub mod brick;
pub mod kicks;
pub mod rgb;
pub mod rotation;
pub mod shape;
