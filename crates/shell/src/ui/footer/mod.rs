//! The strip at the foot of the window: the keys, or a notice in their place.

pub mod cap;
pub mod hints;
pub mod notices;
