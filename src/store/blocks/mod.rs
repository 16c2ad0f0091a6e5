//! What is stored for blocks.

pub mod brick_sets;
pub mod fumens;
pub mod replays;
pub mod scores;
pub mod stored_run;
