//! What a stone would make along one line, tabulated for every arrangement of the points around it.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::line::{HalfLine, Line, POINT_BITS, code_count};
use crate::gomoku::{Rule, Stone};

/// Weakest first. An open pattern can become an open one of the next size; a wide one can in more ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    /// No five can come of it.
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    WidestTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
    /// An overline or two fours, for Black in renju.
    Foul,
}

impl Pattern {
    pub const ALL: [Pattern; 14] = [
        Pattern::Dead,
        Pattern::One,
        Pattern::OpenOne,
        Pattern::Two,
        Pattern::OpenTwo,
        Pattern::WideTwo,
        Pattern::WidestTwo,
        Pattern::Three,
        Pattern::OpenThree,
        Pattern::WideThree,
        Pattern::Four,
        Pattern::OpenFour,
        Pattern::Five,
        Pattern::Foul,
    ];

    /// The size of a packed pattern.
    pub const BITS: usize = 4;
}

/// How many of the patterns lie in a range.
pub fn count_in(patterns: &[Pattern], range: RangeInclusive<Pattern>) -> usize {
    patterns.iter().filter(|pattern| range.contains(pattern)).count()
}

/// The points on each side of a stone that decide its pattern.
pub const SHORT_REACH: usize = 4;
/// The same, under rules for which an overline differs from a five.
pub const LONG_REACH: usize = 5;

/// Black's pattern in the low four bits, and White's in the high.
pub type PatternPair = u8;

pub struct PatternTable {
    reach: usize,
    /// Indexed by the code of the points after the stone, then by that of the points before it.
    pairs: Vec<PatternPair>,
}

impl PatternTable {
    pub fn new(rule: Rule) -> PatternTable {
        let reach = if rule == Rule::Freestyle { SHORT_REACH } else { LONG_REACH };
        let mut table = PatternTable { reach, pairs: vec![0; code_count(2 * reach)] };
        for stone in Stone::BOTH {
            table.fill(rule, stone);
        }
        table
    }

    /// Fills in one colour's half of every pair.
    fn fill(&mut self, rule: Rule, stone: Stone) {
        let codes = code_count(self.reach);
        let befores: Vec<_> = (0..codes).map(|code| HalfLine::before(code, self.reach, stone)).collect();
        let mut classifier = Classifier { rule, stone, cache: HashMap::new() };

        // Many codes give the same half line, so each distinct row of the table is classified only once.
        let mut rows: HashMap<HalfLine, Vec<Pattern>> = HashMap::new();
        for (code, pairs) in self.pairs.chunks_mut(codes).enumerate() {
            let after = HalfLine::after(code, self.reach, stone);
            let row = rows.entry(after).or_insert_with(|| {
                befores.iter().map(|&before| classifier.classify([before, after])).collect()
            });
            for (pair, &pattern) in pairs.iter_mut().zip(row.iter()) {
                *pair |= (pattern as u8) << (Pattern::BITS * stone as usize);
            }
        }
    }

    /// `SHORT_REACH` or `LONG_REACH`.
    pub fn reach(&self) -> usize {
        self.reach
    }

    /// Both colours' patterns at one point of a line. `REACH` is the table's, as a constant for speed.
    #[inline]
    pub fn lookup<const REACH: usize>(&self, line: Line, index: usize) -> PatternPair {
        let before = line.code(index - REACH, REACH);
        let after = line.code(index + 1, REACH);
        self.pairs[(after << (POINT_BITS * REACH)) | before]
    }
}

/// Works out one colour's patterns from the rules.
struct Classifier {
    rule: Rule,
    stone: Stone,
    cache: HashMap<[HalfLine; 2], Pattern>,
}

impl Classifier {
    /// The pattern of a stone between two half lines.
    fn classify(&mut self, halves: [HalfLine; 2]) -> Pattern {
        let row_length = halves[0].adjacent_stones() + 1 + halves[1].adjacent_stones();
        if row_length >= 5 {
            return self.classify_full_row(row_length);
        }
        if let Some(&pattern) = self.cache.get(&halves) {
            return pattern;
        }

        let successors = self.successors(halves);
        let pattern = self.classify_by_successors(&successors, row_length);
        self.cache.insert(halves, pattern);
        pattern
    }

    /// A row of five or more.
    fn classify_full_row(&self, row_length: i32) -> Pattern {
        if self.rule.wins(self.stone, row_length) {
            Pattern::Five
        } else if self.rule.restricts(self.stone) {
            Pattern::Foul
        } else {
            Pattern::Dead
        }
    }

    /// The pattern after one more stone, for each empty point.
    fn successors(&mut self, halves: [HalfLine; 2]) -> Vec<Pattern> {
        let mut successors = Vec::new();
        for (side, half) in halves.into_iter().enumerate() {
            for index in 0..half.length {
                let mut grown = halves;
                grown[side].stones |= 1 << index;
                if grown != halves {
                    successors.push(self.classify(grown));
                }
            }
        }
        successors
    }

    /// A pattern is named after the best that one more stone makes of it, and in how many ways.
    fn classify_by_successors(&self, successors: &[Pattern], row_length: i32) -> Pattern {
        match count_in(successors, Pattern::Five..=Pattern::Five) {
            0 => {}
            1 => return Pattern::Four,
            // Unless four stones are in a row, two ways to five are two fours on one line.
            _ if self.rule.restricts(self.stone) && row_length < 4 => return Pattern::Foul,
            _ => return Pattern::OpenFour,
        }
        match count_in(successors, Pattern::OpenFour..=Pattern::OpenFour) {
            0 if successors.contains(&Pattern::Four) => return Pattern::Three,
            0 => {}
            1 => return Pattern::OpenThree,
            _ => return Pattern::WideThree,
        }
        match count_in(successors, Pattern::OpenThree..=Pattern::WideThree) {
            0 if successors.contains(&Pattern::Three) => return Pattern::Two,
            0 => {}
            1 | 2 => return Pattern::OpenTwo,
            3 => return Pattern::WideTwo,
            _ => return Pattern::WidestTwo,
        }
        match count_in(successors, Pattern::OpenTwo..=Pattern::WidestTwo) {
            0 if successors.contains(&Pattern::Two) => Pattern::One,
            0 => Pattern::Dead,
            _ => Pattern::OpenOne,
        }
    }
}
