//! When keys are read, and how long the pauses between bricks last.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Timing {
    /// A press acts the moment it arrives, and held keys repeat as the player's handling says.
    #[default]
    Immediate,
    /// Keys are read once a tick, with the console's own delays. The player's handling does not apply.
    Console(ConsoleDelays),
}

impl Timing {
    pub fn uses_handling(self) -> bool {
        matches!(self, Timing::Immediate)
    }
}

/// All in ticks, which are the console's frames. `assets/rules/retro.toml` explains each.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ConsoleDelays {
    pub das: u32,
    pub repeat: u32,
    pub soft_drop: u32,
    pub first_brick: u32,
    clear: ClearDelay,
    entry: EntryDelay,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ClearDelay {
    steps: u32,
    step: u32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct EntryDelay {
    shortest: u32,
    longest: u32,
    step: u32,
    first_step_row: u32,
    rows_per_step: u32,
}

impl ConsoleDelays {
    /// How long rows that were filled on this tick take to go.
    pub fn clear_ticks(&self, tick: u32) -> u32 {
        let ClearDelay { steps, step } = self.clear;
        steps * step - tick % step
    }

    /// The wait for the next brick, after one has locked with its lowest cell in this row.
    pub fn entry_ticks(&self, row: u32) -> u32 {
        let EntryDelay { shortest, longest, step, first_step_row, rows_per_step } = self.entry;
        let steps = (row + rows_per_step - first_step_row) / rows_per_step;
        (shortest + step * steps).min(longest)
    }
}
