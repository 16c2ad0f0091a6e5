//! What a game rewards, and so what the bot plays for and the coach judges by.

use super::weights::Weights;
use crate::blocks::{GarbageSource, Setup};

/// The smallest field on which it pays to stack for large clears.
const MIN_STANDARD_COLUMNS: i32 = 8;
const MIN_STANDARD_ROWS: i32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Survival,
    /// A race for lines, in which any clear is as good as another.
    Speed,
    /// Downstacking: the garbage, in the fewest bricks.
    Dig,
    /// Garbage sent, while digging out of what comes in.
    Attack,
    /// Quads, spins and their chains, on a field that nobody disturbs.
    Score,
    /// Quads and safety, where there are no spins and a quad is worth far more than its lines.
    Quads,
}

impl Aim {
    /// Large clears pay only with the seven tetrominoes, and room to stack them.
    pub fn of(setup: &Setup) -> Aim {
        let rules = &setup.rules;
        if setup.mode.spec().is_dig() {
            Aim::Dig
        } else if setup.mode.is_race() {
            Aim::Speed
        } else if !is_standard(setup) || setup.mode.spec().garbage == GarbageSource::Rubble {
            Aim::Survival
        } else if rules.rewards_spins() && setup.mode.has_rival() {
            Aim::Attack
        } else if rules.rewards_spins() {
            Aim::Score
        } else if rules.scoring.favours_quads() {
            Aim::Quads
        } else {
            Aim::Survival
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Aim::Survival => "survival",
            Aim::Speed => "speed",
            Aim::Dig => "dig",
            Aim::Attack => "attack",
            Aim::Score => "score",
            Aim::Quads => "quads",
        }
    }

    pub fn weights(self) -> Weights {
        let text = match self {
            Aim::Survival => include_str!("../../../../../assets/bot/survival.txt"),
            Aim::Speed => concat!(
                include_str!("../../../../../assets/bot/survival.txt"),
                include_str!("../../../../../assets/bot/speed.txt")
            ),
            Aim::Dig => include_str!("../../../../../assets/bot/dig.txt"),
            Aim::Attack => include_str!("../../../../../assets/bot/attack.txt"),
            Aim::Score => include_str!("../../../../../assets/bot/score.txt"),
            Aim::Quads => include_str!("../../../../../assets/bot/quads.txt"),
        };
        Weights::parse(text).expect("the embedded weights are valid")
    }
}

fn is_standard(setup: &Setup) -> bool {
    setup.has_only_tetrominoes() && setup.columns >= MIN_STANDARD_COLUMNS && setup.rows >= MIN_STANDARD_ROWS
}
