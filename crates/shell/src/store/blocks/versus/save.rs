//! An unfinished match in `saves/`.

use serde::{Deserialize, Serialize};

use crate::blocks::bot::Skill;
use crate::blocks::{Match, MatchTerms, Round, Totals};
use crate::store::blocks::stored_run::{self, StoredRun};
use crate::store::files::document::Format;
use crate::store::{Unfinished, player};
use crate::text::{Phrase, files as text};

/// The names and the order of the fields are the file format.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredMatch {
    /// 0 if two people play.
    computer_level: u32,
    rounds: u32,
    handicaps: [u32; 2],
    /// As text, because TOML's integers stop short of 2^64.
    fixed_seed: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    outside_bot: Vec<String>,
    totals: [Totals; 2],
    /// Of the latest round, which may be over.
    sides: [StoredRun; 2],
}

impl StoredMatch {
    /// The error names the part that is wrong.
    fn to_terms(&self) -> Result<MatchTerms, &'static str> {
        if !MatchTerms::ROUNDS.contains(&self.rounds) {
            return Err("rounds");
        }
        if !self.handicaps.iter().all(|rows| MatchTerms::HANDICAPS.contains(rows)) {
            return Err("handicaps");
        }
        Ok(MatchTerms {
            opponent: player::from_number(self.computer_level, Skill::LEVELS).ok_or("computer_level")?,
            rounds: self.rounds,
            handicaps: self.handicaps,
            fixed_seed: self.fixed_seed.as_deref().map(str::parse).transpose().map_err(|_| "fixed_seed")?,
        })
    }
}

impl Unfinished for Match {
    const FILE: &str = "versus.toml";
    const FORMAT: Format = Format { kind: "versus-save", version: 1 };
    type Stored = StoredMatch;

    fn progress(&self) -> Option<usize> {
        if self.winner().is_some() {
            return None;
        }
        // The computer's bricks and the handicap are nothing of the player's.
        let sides = if self.terms.opponent.is_computer() { 0..1 } else { 0..2 };
        let mut has_begun = false;
        let mut bricks = 0;
        for side in sides {
            let run = &self.round.runs()[side];
            has_begun |=
                self.totals[side].ticks > 0 || !run.inputs().is_empty() || run.game().tally().pieces > 0;
            bricks += self.totals[side].pieces as usize + run.game().tally().pieces as usize;
        }
        if has_begun { Some(bricks) } else { None }
    }

    fn is_same_as(&self, other: &Match) -> bool {
        let has_same_side = |side: usize| self.round.runs()[side].is_same_as(&other.round.runs()[side]);
        self.terms == other.terms && self.totals == other.totals && has_same_side(0) && has_same_side(1)
    }

    fn check_limits(&self) -> Result<(), Phrase> {
        let [left, right] = self.round.runs();
        stored_run::check_limits(left)?;
        stored_run::check_limits(right)
    }

    fn to_stored(&self) -> StoredMatch {
        StoredMatch {
            computer_level: player::to_number(self.terms.opponent),
            rounds: self.terms.rounds,
            handicaps: self.terms.handicaps,
            fixed_seed: self.terms.fixed_seed.map(|seed| seed.to_string()),
            outside_bot: self.outside_bot.clone(),
            totals: self.totals,
            sides: self.round.runs().each_ref().map(StoredRun::new),
        }
    }

    fn from_stored(stored: &StoredMatch) -> Result<Match, Phrase> {
        let terms = stored.to_terms().map_err(|part| text::BAD_PART.of(part))?;
        let left = stored.sides[0].play()?;
        let right = stored.sides[1].play().map_err(|cause| text::OF_RIVAL.with([cause]))?;
        if !Round::is_valid([&left, &right]) {
            return Err(text::BAD_PART.of("sides"));
        }
        Ok(Match {
            terms,
            round: Round::resumed([left, right]),
            totals: stored.totals,
            outside_bot: stored.outside_bot.clone(),
        })
    }
}
