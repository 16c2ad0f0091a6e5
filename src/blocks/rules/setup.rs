//! Everything that decides a game apart from the player's keys.

use std::ops::RangeInclusive;

use crate::blocks::Ranking;
use crate::blocks::formats::brick_file;
use crate::blocks::{Brick, BrickId, Field, Handling, Letter, Mode, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub mode: Mode,
    pub columns: i32,
    pub rows: i32,
    pub level: u32,
    pub bricks: Vec<Brick>,
    /// What the player calls the set; empty for the rule set's own.
    pub set_name: String,
    /// Dealt before the random ones.
    pub queue: Vec<BrickId>,
    pub held_brick: Option<BrickId>,
    /// The cells that are filled at the start, as `Field::from_diagram` reads them.
    pub board: String,
    pub handling: Handling,
    /// A brick that is placed with too many presses must be played again.
    pub trainer: bool,
    /// It began as a replay.
    pub taken_over: bool,
    pub seed: u64,
}

impl Setup {
    pub const COLUMNS: RangeInclusive<u32> = 5..=40;
    pub const LONGEST_QUEUE: usize = 10_000;
    pub const ROWS: RangeInclusive<u32> = 10..=50;

    pub fn standard(rules: Rules, seed: u64) -> Setup {
        let ruleset = rules.ruleset();
        Setup {
            rules,
            mode: Mode::ENDLESS,
            columns: ruleset.columns,
            rows: ruleset.rows,
            level: ruleset.first_level,
            bricks: brick_file::built_in(&ruleset.bricks).expect("a rule set names a built-in set"),
            set_name: String::new(),
            queue: Vec::new(),
            held_brick: None,
            board: String::new(),
            handling: Handling::default(),
            trainer: false,
            taken_over: false,
            seed,
        }
    }

    /// Names the first part that is out of range. A set-up from a file is checked before it is played.
    pub fn invalid_part(&self) -> Option<&'static str> {
        let checks = [
            ("columns", Self::COLUMNS.contains(&(self.columns as u32))),
            ("rows", Self::ROWS.contains(&(self.rows as u32))),
            ("level", self.rules.ruleset().start_levels().contains(&self.level)),
            (
                "queue",
                self.queue
                    .iter()
                    .chain(&self.held_brick)
                    .all(|&brick| usize::from(brick) < self.bricks.len()),
            ),
            ("queue", self.queue.len() <= Self::LONGEST_QUEUE),
            ("handling", self.handling.is_valid()),
        ];
        let board = || Field::from_diagram(self.columns, self.rows, &self.board).is_none().then_some("board");
        checks.into_iter().find(|&(_, sound)| !sound).map(|(part, _)| part).or_else(board)
    }

    pub fn field(&self) -> Field {
        Field::from_diagram(self.columns, self.rows, &self.board)
            .expect("a board is checked before it is played")
    }

    /// Whether its result can be compared with those of others: nothing was chosen in advance or taken back.
    pub fn is_ranked(&self) -> bool {
        let usual_speed = self.rules.ruleset().level_is_chosen(self.mode.spec())
            || self.level == self.rules.ruleset().first_level;
        let unaided = self.queue.is_empty() && self.board.is_empty() && !self.trainer && !self.taken_over;
        usual_speed && unaided && self.mode.spec().ranking != Ranking::Unranked
    }

    /// Tells sets apart by what matters in play, so not by colours, names or order. It never changes.
    pub fn set_fingerprint(&self) -> u32 {
        let mut lines: Vec<_> =
            self.bricks.iter().map(|brick| format!("{} {};", brick.shape, brick.pivot)).collect();
        lines.sort_unstable();
        // FNV-1a.
        lines
            .concat()
            .bytes()
            .fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    }

    pub fn brick_for(&self, letter: Letter) -> Option<BrickId> {
        self.bricks.iter().position(|brick| brick.shape.letter() == Some(letter)).map(|id| id as BrickId)
    }

    /// Reads letters such as `TIO`, or gives back the first that names no brick of this set.
    pub fn queue_from(&self, letters: &str) -> Result<Vec<BrickId>, char> {
        let letters = letters.chars().map(crate::decode::narrow).filter(|&c| !c.is_whitespace() && c != ',');
        letters.map(|c| Letter::from_char(c).and_then(|letter| self.brick_for(letter)).ok_or(c)).collect()
    }
}
