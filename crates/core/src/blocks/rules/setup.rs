//! Everything that decides a game apart from the player's keys.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::blocks::formats::brick_file;
use crate::blocks::piece::brick::widest;
use crate::blocks::{Brick, BrickId, Field, GarbageSource, Handling, Letter, Mode, Ranking, Rules, Ruleset};
use crate::decode::narrow;
use crate::tick::TICKS_PER_SECOND;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Arc<Ruleset>,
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
    /// The finesse trainer: a piece that is placed with too many presses must be played again.
    pub trainer: bool,
    /// The player took it over from a replay.
    pub taken_over: bool,
    pub seed: u64,
    pub console: ConsoleOptions,
}

/// What the console's players practise with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ConsoleOptions {
    /// The score may pass the rule set's highest.
    pub is_uncapped: bool,
    /// The count of lines starts shortly before the first change of level.
    pub has_head_start: bool,
    /// In the mode that has rubble.
    pub rubble_height: u32,
}

impl ConsoleOptions {
    pub const RUBBLE_HEIGHTS: RangeInclusive<u32> = 0..=5;
}

impl Setup {
    /// Where the player chooses them. Every brick fits.
    pub const COLUMNS: RangeInclusive<u32> = 5..=40;
    pub const ROWS: RangeInclusive<u32> = 10..=50;
    pub const MAX_QUEUE_LENGTH: usize = 10_000;

    pub fn standard(rules: Rules, seed: u64) -> Setup {
        Setup::under(rules.ruleset(), seed)
    }

    /// An endless marathon with the rule set's defaults.
    pub fn under(ruleset: &Arc<Ruleset>, seed: u64) -> Setup {
        Setup {
            rules: Arc::clone(ruleset),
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
            console: ConsoleOptions::default(),
        }
    }

    /// The field is widened if one of them would not fit.
    pub fn deal_from(&mut self, bricks: Vec<Brick>, set_name: String) {
        self.columns = self.columns.max(widest(&bricks));
        self.bricks = bricks;
        self.set_name = set_name;
    }

    /// Names the first part that is out of range. A set-up from a file is checked before it is played.
    pub fn invalid_part(&self) -> Option<&'static str> {
        if !Ruleset::COLUMNS.contains(&(self.columns as u32)) || self.columns < widest(&self.bricks) {
            Some("columns")
        } else if !Self::ROWS.contains(&(self.rows as u32)) {
            Some("rows")
        } else if !self.rules.start_levels().contains(&self.level) {
            Some("level")
        } else if !self.has_valid_queue() {
            Some("queue")
        } else if !self.handling.is_valid() {
            Some("handling")
        } else if Field::from_diagram(self.columns, self.rows, &self.board).is_none() {
            Some("board")
        } else if !ConsoleOptions::RUBBLE_HEIGHTS.contains(&self.console.rubble_height) {
            Some("rubble_height")
        } else {
            None
        }
    }

    fn has_valid_queue(&self) -> bool {
        let is_in_set = |&brick: &BrickId| usize::from(brick) < self.bricks.len();
        self.queue.len() <= Self::MAX_QUEUE_LENGTH && self.queue.iter().chain(&self.held_brick).all(is_in_set)
    }

    /// The field at the start, before any garbage.
    pub fn field(&self) -> Field {
        Field::from_diagram(self.columns, self.rows, &self.board)
            .expect("a board is checked before it is played")
    }

    /// Whether its result can be compared with those of others: nothing was chosen in advance or taken back.
    pub fn is_ranked(&self) -> bool {
        // A grade is earned over all the sections.
        let may_start_higher = self.rules.level_is_chosen(self.mode.spec()) && !self.is_graded();
        let usual_start =
            (may_start_higher || self.level == self.rules.first_level) && self.starting_lines() == 0;
        let unaided = self.queue.is_empty() && self.board.is_empty() && !self.trainer && !self.taken_over;
        usual_start && unaided && self.ranking() != Ranking::Unranked
    }

    /// It is played through the rule set's sections to their end, for a grade.
    pub fn is_graded(&self) -> bool {
        self.rules.has_sections() && self.mode == Mode::ENDLESS
    }

    pub fn ranking(&self) -> Ranking {
        if self.is_graded() { Ranking::HighestGrade } else { self.mode.spec().ranking }
    }

    /// Against the clock or a rival, the player first gets a moment to read the queue.
    pub fn ready_ticks(&self) -> u32 {
        if self.mode.is_timed() || self.mode.has_rival() || self.is_graded() { TICKS_PER_SECOND } else { 0 }
    }

    pub fn may_be_uncapped(&self) -> bool {
        self.rules.scoring.has_console_cap() && self.mode.spec().ranking == Ranking::HighestScore
    }

    pub fn may_have_head_start(&self) -> bool {
        self.mode == Mode::ENDLESS && self.rules.head_start(self.level).is_some()
    }

    /// What the count of lines begins at.
    pub fn starting_lines(&self) -> u32 {
        if self.console.has_head_start && self.may_have_head_start() {
            self.rules.head_start(self.level).unwrap_or(0)
        } else {
            0
        }
    }

    /// The rows at the bottom that start with scattered bricks.
    pub fn scattered_rows(&self) -> i32 {
        /// For each height of rubble, in a field of twenty rows.
        const RUBBLE_ROWS: [i32; 6] = [0, 3, 5, 8, 10, 12];
        match self.mode.spec().garbage {
            GarbageSource::Scattered if self.rules.scattered_start => {
                (self.rules.stage(self.level) as i32).min(self.rows / 2)
            }
            GarbageSource::Rubble => RUBBLE_ROWS[self.console.rubble_height as usize] * self.rows / 20,
            _ => 0,
        }
    }

    /// A hash of the set's shapes and pivots, which ignores colours, names and order.
    /// It is stored with scores, so the way that it is computed must never change.
    pub fn set_fingerprint(&self) -> u32 {
        let mut lines: Vec<_> =
            self.bricks.iter().map(|brick| format!("{} {};", brick.shape, brick.pivot)).collect();
        lines.sort_unstable();
        fnv1a(lines.concat().as_bytes())
    }

    /// The seven, once each.
    pub fn has_only_tetrominoes(&self) -> bool {
        self.bricks.len() == Letter::ALL.len()
            && Letter::ALL.into_iter().all(|letter| self.find_brick(letter).is_some())
    }

    pub fn find_brick(&self, letter: Letter) -> Option<BrickId> {
        self.bricks.iter().position(|brick| brick.shape.letter() == Some(letter)).map(|id| id as BrickId)
    }

    /// A tetromino by its letter, or any other brick by a name of one letter.
    pub fn find_named_brick(&self, letter: char) -> Option<BrickId> {
        let is_named = |brick: &Brick| brick.name.eq_ignore_ascii_case(letter.encode_utf8(&mut [0; 4]));
        let tetromino = Letter::from_char(letter).and_then(|letter| self.find_brick(letter));
        tetromino.or_else(|| Some(self.bricks.iter().position(is_named)? as BrickId))
    }

    /// The letter by which `find_named_brick` finds a brick, if there is one.
    pub fn brick_letter(&self, id: BrickId) -> Option<char> {
        let brick = &self.bricks[usize::from(id)];
        let letter = brick.shape.letter().map(Letter::to_char).or(brick.name.chars().next())?;
        (letter.is_alphabetic() && self.find_named_brick(letter) == Some(id)).then_some(letter)
    }

    /// The brick in hold, in brackets, and then the queue.
    pub fn supply_names(&self, gap: &str) -> String {
        let queue = self.brick_names(&self.queue);
        match self.held_brick {
            Some(held) => format!("[{}]{gap}{queue}", self.brick_names(&[held])),
            None => queue,
        }
    }

    /// Their letters; or, if one has none, their places in the set, counted from 1.
    pub fn brick_names(&self, bricks: &[BrickId]) -> String {
        let letters: Option<String> = bricks.iter().map(|&brick| self.brick_letter(brick)).collect();
        letters.unwrap_or_else(|| {
            bricks.iter().map(|brick| (brick + 1).to_string()).collect::<Vec<_>>().join(" ")
        })
    }

    /// Left and right are exchanged, in the board and in each brick that has its mirror image in the set.
    pub fn mirrored(&self) -> Setup {
        let mirror = |&brick: &BrickId| self.mirror_image(brick);
        Setup {
            board: Field::mirrored_diagram(&self.board),
            queue: self.queue.iter().map(mirror).collect(),
            held_brick: self.held_brick.as_ref().map(mirror),
            ..self.clone()
        }
    }

    /// The brick itself, if the set has no other that is its mirror image.
    pub fn mirror_image(&self, id: BrickId) -> BrickId {
        let shape = self.bricks[usize::from(id)].shape;
        let image = shape.mirrored().canonical();
        let found = self.bricks.iter().position(|brick| brick.shape.canonical() == image);
        if image == shape.canonical() { id } else { found.map_or(id, |index| index as BrickId) }
    }

    /// Reads letters such as `TIO`, or gives back the first that names no brick of this set.
    pub fn parse_queue(&self, letters: &str) -> Result<Vec<BrickId>, char> {
        let mut queue = Vec::new();
        for character in letters.chars().map(narrow) {
            if character.is_whitespace() || character == ',' {
                continue;
            }
            let letter = Letter::from_char(character).ok_or(character)?;
            queue.push(self.find_brick(letter).ok_or(character)?);
        }
        Ok(queue)
    }
}

/// The 32-bit FNV-1a hash.
pub fn fnv1a(bytes: &[u8]) -> u32 {
    const OFFSET_BASIS: u32 = 0x811c_9dc5;
    const PRIME: u32 = 0x0100_0193;
    let mut hash = OFFSET_BASIS;
    for &byte in bytes {
        hash = (hash ^ u32::from(byte)).wrapping_mul(PRIME);
    }
    hash
}
