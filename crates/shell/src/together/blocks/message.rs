//! What the two sides of a match tell each other.

use serde::{Deserialize, Serialize};

use crate::blocks::Handling;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BlocksMessage {
    /// A round begins when both have said so.
    Ready(Readiness),
    Report(Report),
    /// Whether the sender holds the game up.
    Pause(bool),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Readiness {
    pub handling: Handling,
    /// The host's is used.
    pub seed: u64,
}

/// A side's play since its last report.
#[derive(Clone, Serialize, Deserialize)]
pub struct Report {
    /// That it has reached. More inputs may follow at this tick, but none before it.
    pub tick: u32,
    /// As a replay writes them.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub inputs: String,
    /// Those that the inputs change to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub handlings: Vec<Handling>,
    /// A hash of its game after them.
    pub check: u32,
}
