//! What is stored for blocks.

pub mod brick_sets;
pub mod career;
pub mod edited_set;
pub mod own_rules;
pub mod positions;
pub mod puzzles;
pub mod replays;
#[cfg(test)]
mod round_trips;
mod save;
pub mod scores;
pub mod stored_inputs;
pub mod stored_run;
pub mod versus;
