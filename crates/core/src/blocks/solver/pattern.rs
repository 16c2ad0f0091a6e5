//! Queue patterns, as solution-finder writes them: `I,*p4`, `[SZO]p2`, `[^T]!`, and alternatives split by `;`.

use std::iter::Peekable;
use std::str::Chars;

use crate::blocks::{BrickId, Setup};
use crate::decode::narrowed;
use crate::random::Random;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PatternError {
    NoSuchBrick(char),
    /// A `[` has no `]`.
    Unclosed,
    /// A brick is named twice between one pair of brackets.
    Repeated(char),
    /// It asks for none, or for more than this many, which is all that there are to choose from.
    BadCount(usize),
    TooLong,
}

/// Every order of `count` different bricks out of `choices`.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Draw {
    choices: Vec<BrickId>,
    count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// There is at least one. Each is some draws, one after another.
    alternatives: Vec<Vec<Draw>>,
}

impl Pattern {
    pub fn parse(text: &str, setup: &Setup) -> Result<Pattern, PatternError> {
        let text = narrowed(text);
        let mut alternatives = Vec::new();
        let mut length = 0;
        for part in text.trim().trim_end_matches(';').split(';') {
            let mut characters = part.chars().peekable();
            let mut draws = Vec::new();
            while let Some(character) = characters.next() {
                if !is_separator(character) {
                    let draw = parse_draw(character, &mut characters, setup)?;
                    length += draw.count;
                    draws.push(draw);
                }
                if length > Setup::MAX_QUEUE_LENGTH {
                    return Err(PatternError::TooLong);
                }
            }
            alternatives.push(draws);
        }
        Ok(Pattern { alternatives })
    }

    pub fn of_queue(queue: &[BrickId]) -> Pattern {
        Pattern {
            alternatives: vec![queue.iter().map(|&brick| Draw { choices: vec![brick], count: 1 }).collect()],
        }
    }

    pub fn mirrored(&self, setup: &Setup) -> Pattern {
        let images: Vec<_> =
            (0..setup.bricks.len() as BrickId).map(|brick| setup.mirror_image(brick)).collect();
        let mut mirrored = self.clone();
        for brick in mirrored.alternatives.iter_mut().flatten().flat_map(|draw| &mut draw.choices) {
            *brick = images[usize::from(*brick)];
        }
        mirrored
    }

    /// Of its shortest queue and of its longest.
    pub fn lengths(&self) -> (usize, usize) {
        let lengths = self.alternatives.iter().map(|draws| draws.iter().map(|draw| draw.count).sum());
        (lengths.clone().min().unwrap_or(0), lengths.max().unwrap_or(0))
    }

    /// The bricks of all its alternatives together.
    pub fn total_length(&self) -> usize {
        self.alternatives.iter().flatten().map(|draw| draw.count).sum()
    }

    /// How many queues it stands for, or `u64::MAX` if there are more.
    pub fn queue_count(&self) -> u64 {
        let mut total: u64 = 0;
        for draws in &self.alternatives {
            let options =
                draws.iter().flat_map(|draw| (0..draw.count).map(|taken| draw.choices.len() - taken));
            total = total
                .saturating_add(options.fold(1, |count: u64, options| count.saturating_mul(options as u64)));
        }
        total
    }

    /// The queue with this number, which is below `queue_count`.
    pub fn queue(&self, mut number: u64) -> Vec<BrickId> {
        for draws in &self.alternatives {
            let mut rest = number;
            let mut count: u64 = 1;
            let queue = deal(draws, |options| {
                let choice = rest % options as u64;
                rest /= options as u64;
                count = count.saturating_mul(options as u64);
                choice as usize
            });
            if number < count {
                return queue;
            }
            number -= count;
        }
        Vec::new()
    }

    pub fn random_queue(&self, random: &mut Random) -> Vec<BrickId> {
        let draws = &self.alternatives[random.below(self.alternatives.len())];
        deal(draws, |options| random.below(options))
    }
}

/// `choose` picks one of so many options.
fn deal(draws: &[Draw], mut choose: impl FnMut(usize) -> usize) -> Vec<BrickId> {
    let mut queue = Vec::new();
    for draw in draws {
        let mut choices = draw.choices.clone();
        for _ in 0..draw.count {
            queue.push(choices.remove(choose(choices.len())));
        }
    }
    queue
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || character == ','
}

fn parse_draw(first: char, rest: &mut Peekable<Chars>, setup: &Setup) -> Result<Draw, PatternError> {
    let all = 0..setup.bricks.len() as BrickId;
    let choices: Vec<_> = match first {
        '*' => all.collect(),
        '[' if rest.next_if_eq(&'^').is_some() => {
            let left_out = parse_list(rest, setup)?;
            all.filter(|brick| !left_out.contains(brick)).collect()
        }
        '[' => parse_list(rest, setup)?,
        letter => return Ok(Draw { choices: vec![parse_brick(letter, setup)?], count: 1 }),
    };

    let mut count = 1;
    let mut ahead = rest.clone();
    if rest.next_if_eq(&'!').is_some() {
        count = choices.len();
    } else if matches!(ahead.next(), Some('p' | 'P')) && ahead.peek().is_some_and(char::is_ascii_digit) {
        *rest = ahead;
        let digits: String = std::iter::from_fn(|| rest.next_if(char::is_ascii_digit)).collect();
        count = digits.parse().unwrap_or(0);
    }
    if !(1..=choices.len()).contains(&count) {
        return Err(PatternError::BadCount(choices.len()));
    }
    Ok(Draw { choices, count })
}

/// Up to the closing bracket.
fn parse_list(rest: &mut Peekable<Chars>, setup: &Setup) -> Result<Vec<BrickId>, PatternError> {
    let mut bricks = Vec::new();
    for letter in rest.filter(|&character| !is_separator(character)) {
        if letter == ']' {
            return Ok(bricks);
        }
        let brick = parse_brick(letter, setup)?;
        if bricks.contains(&brick) {
            return Err(PatternError::Repeated(letter));
        }
        bricks.push(brick);
    }
    Err(PatternError::Unclosed)
}

fn parse_brick(letter: char, setup: &Setup) -> Result<BrickId, PatternError> {
    setup.find_named_brick(letter).ok_or(PatternError::NoSuchBrick(letter))
}
