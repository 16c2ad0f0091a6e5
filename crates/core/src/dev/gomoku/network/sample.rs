//! A position to learn from, kept small because there are millions.

use crate::dev::gomoku::games::Turn;
use crate::dev::gomoku::samples::{LOST_SCORE, best_first, visit_turns};
use crate::gomoku::engine::defence::defences;
use crate::gomoku::engine::patterns::ThreatCounts;
use crate::gomoku::engine::points::to_point;
use crate::gomoku::engine::position::Position;
use crate::gomoku::engine::search::context::MoveContext;
use crate::gomoku::engine::search::score::forced_score;
use crate::gomoku::engine::weights::{PRIORITY_UNIT, Weights};
use crate::gomoku::{Rule, Stone};

/// The moves are those whose base priority is within this of the highest.
const MAX_BASE_GAP: i16 = 5 * PRIORITY_UNIT as i16;

pub struct Sample {
    /// From an empty board, Black's first.
    pub moves: Box<[u16]>,
    pub threats: [ThreatCounts; 2],
    /// The label: the winning chance of the side to move.
    pub chance: f32,
    /// The best is first. There are none if the best was not among them.
    pub candidates: Box<[Candidate]>,
}

pub struct Candidate {
    pub point: u16,
    pub base_priority: i16,
    /// From the mover's last move, and from the opponent's.
    pub offsets: [u8; 2],
}

impl Sample {
    pub fn mover(&self) -> Stone {
        Stone::BOTH[self.moves.len() % 2]
    }
}

/// Those that the search would evaluate, of the games that share the rule's sides of the network.
pub fn read_all(games: &str, rule: Rule) -> Vec<Sample> {
    let lines = games
        .split_inclusive('\n')
        .filter(|line| line.starts_with(Rule::Renju.id()) == (rule == Rule::Renju));
    let mut samples = Vec::new();
    visit_turns(&String::from_iter(lines), &Weights::built_in(), |position, turn, chance| {
        if forced_score(position, 0).is_none() {
            samples.push(Sample {
                moves: position.moves().map(|point| point as u16).collect(),
                threats: [position.own_threats(), position.opponent_threats()],
                chance,
                candidates: candidates(position, turn),
            });
        }
    });
    samples
}

fn candidates(position: &Position, turn: &Turn) -> Box<[Candidate]> {
    let priorities = position.base_priorities();
    let defences = defences(position);
    let min_priority = match (defences, priorities.iter().max()) {
        (None, Some(highest)) => highest - MAX_BASE_GAP,
        _ => i16::MIN,
    };
    if priorities[to_point(turn.best)] < min_priority || turn.score <= LOST_SCORE {
        return Box::default();
    }

    let context = MoveContext::new(position);
    let points = defences.unwrap_or(position.empty_points());
    let likely = points.iter().filter(|&point| priorities[point] >= min_priority);
    let candidate = |point| Candidate {
        point: point as u16,
        base_priority: priorities[point],
        offsets: context.urgencies_and_offsets(point).map(|(_, offset)| offset as u8),
    };
    best_first(turn, likely).map(candidate).collect()
}
