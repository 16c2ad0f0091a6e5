//! When keys are read, and how long the pauses between pieces last.

use serde::Deserialize;

use super::table::entry_or_last;
use crate::tick::TICKS_PER_SECOND;

#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Timing {
    /// A press acts the moment it arrives, and held keys repeat as the player's handling says.
    #[default]
    Immediate,
    /// Keys are read once a frame, with the console's own delays. The player's handling does not apply.
    Console(ConsoleDelays),
    /// Likewise, with delays that shrink as the game goes on.
    Arcade(ArcadeTables),
}

impl Timing {
    pub fn uses_handling(&self) -> bool {
        matches!(self, Timing::Immediate)
    }

    pub fn is_console(&self) -> bool {
        matches!(self, Timing::Console(_))
    }

    pub fn is_arcade(&self) -> bool {
        matches!(self, Timing::Arcade(_))
    }

    pub fn frames_per_second(&self) -> u32 {
        match self {
            Timing::Console(delays) => delays.frames_per_second,
            _ => TICKS_PER_SECOND,
        }
    }
}

/// In ticks, with an entry for each stage. Later stages keep the last.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArcadeTables {
    entry: Vec<u32>,
    entry_after_clear: Vec<u32>,
    clear: Vec<u32>,
    das: Vec<u32>,
    lock: Vec<u32>,
}

/// Those of one stage.
pub struct ArcadeDelays {
    pub entry: u32,
    pub entry_after_clear: u32,
    pub clear: u32,
    pub das: u32,
    pub lock: u32,
}

impl ArcadeTables {
    pub fn at(&self, stage: u32) -> ArcadeDelays {
        ArcadeDelays {
            entry: entry_or_last(&self.entry, stage),
            entry_after_clear: entry_or_last(&self.entry_after_clear, stage),
            clear: entry_or_last(&self.clear, stage),
            das: entry_or_last(&self.das, stage),
            lock: entry_or_last(&self.lock, stage),
        }
    }
}

/// All in the console's frames. `assets/rules/retro.toml` explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ConsoleDelays {
    #[serde(default = "every_tick")]
    frames_per_second: u32,
    pub das: u32,
    pub repeat: u32,
    pub soft_drop: u32,
    pub first_brick: u32,
    clear: ClearDelay,
    entry: EntryDelay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct ClearDelay {
    steps: u32,
    step: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct EntryDelay {
    shortest: u32,
    longest: u32,
    step: u32,
    first_step_row: u32,
    rows_per_step: u32,
}

fn every_tick() -> u32 {
    TICKS_PER_SECOND
}

impl ConsoleDelays {
    /// How long rows that were filled on this frame take to clear.
    pub fn clear_ticks(&self, frame: u32) -> u32 {
        let ClearDelay { steps, step } = self.clear;
        steps * step - frame % step
    }

    /// The wait for the next piece, after one has locked with its lowest cell in this row.
    pub fn entry_ticks(&self, row: u32) -> u32 {
        let EntryDelay { shortest, longest, step, first_step_row, rows_per_step } = self.entry;
        let steps = if row < first_step_row { 0 } else { 1 + (row - first_step_row) / rows_per_step };
        (shortest + step * steps).min(longest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::Rules;

    fn retro_delays() -> ConsoleDelays {
        match Rules::Retro.ruleset().timing {
            Timing::Console(delays) => delays,
            _ => panic!("Retro has the console's timing"),
        }
    }

    #[test]
    fn only_retro_and_master_ignore_the_players_handling() {
        for rules in Rules::ALL {
            let ignores = [Rules::Retro, Rules::Master].contains(&rules.family());
            assert_eq!(rules.ruleset().timing.uses_handling(), !ignores, "{rules:?}");
        }
    }

    #[test]
    fn retro_has_the_consoles_key_delays() {
        let delays = retro_delays();
        assert_eq!(delays.das, 16);
        assert_eq!(delays.repeat, 6);
        assert_eq!(delays.soft_drop, 2);
        assert_eq!(delays.first_brick, 96);
    }

    #[test]
    fn a_line_clear_takes_17_to_20_ticks_and_ends_on_a_multiple_of_four() {
        let ticks = [100, 101, 102, 103, 104].map(|tick| retro_delays().clear_ticks(tick));
        assert_eq!(ticks, [20, 19, 18, 17, 20]);
    }

    #[test]
    fn the_entry_delay_grows_from_10_to_18_ticks_with_the_row_of_the_lock() {
        for (rows, ticks) in [(0..2, 10), (2..6, 12), (6..10, 14), (10..14, 16), (14..40, 18)] {
            for row in rows {
                assert_eq!(retro_delays().entry_ticks(row), ticks, "row {row}");
            }
        }
    }
}
