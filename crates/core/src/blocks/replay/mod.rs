//! A game as its stream of presses: recorded, saved and played back.

pub mod playback;
pub mod run;
pub mod splits;
