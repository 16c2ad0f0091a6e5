//! The match that a host offers.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::blocks::{Handling, Match, MatchTerms, Mode, Run, Setup};
use crate::player::Player;
use crate::store::blocks::replays;
use crate::store::blocks::stored_run::StoredRun;

#[derive(Clone, Serialize, Deserialize)]
pub struct Offer {
    /// The text of a replay with no inputs, which holds the rules and the bricks.
    start: String,
    rounds: u32,
    /// The host's, and then the guest's.
    handicaps: [u32; 2],
    is_seed_fixed: bool,
}

impl Offer {
    pub fn new(setup: Setup, rounds: u32, handicaps: [u32; 2], is_seed_fixed: bool) -> Offer {
        let start = replays::FORMAT.write(&StoredRun::new(&Run::new(Setup { mode: Mode::VERSUS, ..setup })));
        Offer { start, rounds, handicaps, is_seed_fixed }
    }

    /// As one side sees it, with itself on side 0. None if any part is out of range.
    pub fn to_match(&self, is_host: bool) -> Option<Match> {
        let start: StoredRun = replays::FORMAT.read(Path::new(""), &self.start).ok()?;
        let setup = start.to_setup().ok()?;
        let [hosts, guests] = self.handicaps;
        let is_valid = setup.mode == Mode::VERSUS
            && MatchTerms::ROUNDS.contains(&self.rounds)
            && MatchTerms::HANDICAPS.contains(&hosts.max(guests));
        if !is_valid {
            return None;
        }
        let terms = MatchTerms {
            opponent: Player::Person,
            rounds: self.rounds,
            handicaps: if is_host { [hosts, guests] } else { [guests, hosts] },
            fixed_seed: if self.is_seed_fixed { Some(setup.seed) } else { None },
        };
        Some(Match::new(&setup, terms, [Handling::default(); 2]))
    }
}
