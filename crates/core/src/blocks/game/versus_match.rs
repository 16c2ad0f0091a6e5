//! A match of versus: rounds are played until one side has won enough of them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::round::{Round, Side};
use crate::blocks::{Handling, Setup};
use crate::player::Player;

#[derive(Clone)]
pub struct Match {
    pub terms: MatchTerms,
    pub round: Round,
    /// By side.
    pub totals: [Totals; 2],
    /// The program that plays for the computer, and its arguments. Empty if our own bot does.
    pub outside_bot: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct MatchTerms {
    /// Side 0 is always a person.
    pub opponent: Player,
    /// The rounds that win the match.
    pub rounds: u32,
    /// For each side, the rows of garbage that it starts with.
    pub handicaps: [u32; 2],
    /// If one was asked for, the seed of the first round. The later ones follow from it.
    pub fixed_seed: Option<u64>,
}

/// What one side has done over the finished rounds. It is stored with an unfinished match.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    pub wins: u32,
    pub attack: u32,
    pub pieces: u32,
    pub ticks: u32,
}

impl MatchTerms {
    pub const ROUNDS: RangeInclusive<u32> = 1..=9;
    pub const HANDICAPS: RangeInclusive<u32> = 0..=10;

    fn new_round(self, setup: &Setup, handlings: [Handling; 2]) -> Round {
        let sides = [0, 1].map(|side| Side { handling: handlings[side], handicap: self.handicaps[side] });
        Round::new(setup, sides)
    }
}

impl Match {
    pub fn new(setup: &Setup, terms: MatchTerms, handlings: [Handling; 2]) -> Match {
        Match {
            terms,
            round: terms.new_round(setup, handlings),
            totals: Default::default(),
            outside_bot: Vec::new(),
        }
    }

    pub fn winner(&self) -> Option<usize> {
        self.totals.iter().position(|totals| totals.wins >= self.terms.rounds)
    }

    /// Adds the round to the totals. Call it once, when the round is over.
    pub fn count_round(&mut self) {
        for (side, totals) in self.totals.iter_mut().enumerate() {
            if self.round.winner() == Some(side) {
                totals.wins += 1;
            }
            let game = self.round.game(side);
            totals.attack = totals.attack.saturating_add(game.tally().attack);
            totals.pieces = totals.pieces.saturating_add(game.tally().pieces);
            totals.ticks = totals.ticks.saturating_add(game.clock());
        }
    }

    pub fn start_next_round(&mut self, fresh_seed: u64, handlings: [Handling; 2]) {
        let rounds_won = self.totals[0].wins + self.totals[1].wins;
        let seed = match self.terms.fixed_seed {
            Some(first) => first.wrapping_add(rounds_won.into()),
            None => fresh_seed,
        };
        let setup = Setup { seed, taken_over: false, ..self.round.game(0).setup().clone() };
        self.round = self.terms.new_round(&setup, handlings);
    }

    /// A new match on the same terms.
    pub fn restart(&mut self, fresh_seed: u64, handlings: [Handling; 2]) {
        self.totals = Default::default();
        self.start_next_round(fresh_seed, handlings);
    }
}
