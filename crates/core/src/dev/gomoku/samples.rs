//! Turns self-play games into training samples: how each position stood, and which move was best in it.

use super::games::{SelfPlayGame, Turn};
use crate::gomoku::engine::Engine;
use crate::gomoku::engine::defence::defences;
use crate::gomoku::engine::patterns::{Cross, Threat, ThreatCounts};
use crate::gomoku::engine::points::{Point, to_point};
use crate::gomoku::engine::position::Position;
use crate::gomoku::engine::search::context::MoveContext;
use crate::gomoku::engine::weights::{PRIORITY_UNIT, Part, SCORE_UNIT, Weights};
use crate::gomoku::{Board, Rule, Stone};

/// The share of a position's label that comes from how the game went on, rather than from its own search.
const HINDSIGHT: f32 = 0.7;
/// At this score the game is lost, and no move is better than another.
pub const LOST_SCORE: i32 = -10 * SCORE_UNIT;
/// Base priorities have many candidates and few weights, so one position in so many is enough.
const BASE_SAMPLE_ONE_IN: usize = 3;
/// The context is fitted on the moves whose base priority is within this of the highest.
const MAX_BASE_GAP: i16 = 6 * PRIORITY_UNIT as i16;
/// The mover's features and the opponent's.
const BASE_WEIGHTS: usize = 2 * Cross::ACTIVE_FEATURES;

/// A position, for fitting the evaluation.
pub struct EvalSample {
    /// For the side to move, and then for its opponent.
    pub features: [Vec<FeatureCount>; 2],
    pub own_threats: ThreatCounts,
    pub opponent_threats: ThreatCounts,
    /// The label: the winning chance of the side to move.
    pub chance: f32,
}

pub struct FeatureCount {
    pub feature: u16,
    /// How much more often it occurs than on the empty board.
    pub count: i16,
}

/// A position's candidate moves, for fitting priorities. The best is first.
pub type MoveSample<const WEIGHTS: usize> = Vec<Candidate<WEIGHTS>>;

pub struct Candidate<const WEIGHTS: usize> {
    /// The part of its priority that is not being fitted.
    pub fixed_priority: i16,
    /// The indices of the weights that make up the rest.
    pub weights: [u16; WEIGHTS],
}

impl<const WEIGHTS: usize> Candidate<WEIGHTS> {
    fn new(fixed_priority: i16, weights: [usize; WEIGHTS]) -> Self {
        Candidate { fixed_priority, weights: weights.map(|index| index as u16) }
    }
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

pub fn eval_samples(games: &str, weights: &Weights) -> Vec<EvalSample> {
    let engine = Engine::with_weights(Rule::Freestyle, weights, 0);
    let on_empty_board = count_features(&empty_position(&engine), Stone::Black);

    let mut samples = Vec::new();
    visit_turns(games, weights, |position, _, chance| {
        let sides = [position.to_move(), position.opponent()];
        samples.push(EvalSample {
            features: sides.map(|stone| differences(&count_features(position, stone), &on_empty_board)),
            own_threats: position.own_threats(),
            opponent_threats: position.opponent_threats(),
            chance,
        });
    });
    samples
}

pub fn base_priority_samples(games: &str, weights: &Weights) -> Vec<MoveSample<BASE_WEIGHTS>> {
    let mut samples = Vec::new();
    let mut turns_seen: usize = 0;
    visit_turns(games, weights, |position, turn, _| {
        turns_seen += 1;
        if !turns_seen.is_multiple_of(BASE_SAMPLE_ONE_IN) || turn.score <= LOST_SCORE {
            return;
        }
        let points = defences(position).unwrap_or(position.empty_points());
        let candidate = |point| Candidate::new(0, base_weight_indices(position, point));
        samples.push(best_first(turn, points.iter()).map(candidate).collect());
    });
    samples
}

pub fn context_samples(games: &str, weights: &Weights) -> Vec<MoveSample<{ MoveContext::WEIGHTS }>> {
    let mut samples = Vec::new();
    visit_turns(games, weights, |position, turn, _| {
        let priorities = position.base_priorities();
        let defences = defences(position);
        let min_priority = match (defences, priorities.iter().max()) {
            (None, Some(highest)) => highest - MAX_BASE_GAP,
            _ => i16::MIN,
        };
        if priorities[to_point(turn.best)] < min_priority || turn.score <= LOST_SCORE {
            return;
        }

        let context = MoveContext::new(position);
        let points = defences.unwrap_or(position.empty_points());
        let likely = points.iter().filter(|&point| priorities[point] >= min_priority);
        let candidate = |point| Candidate::new(priorities[point], context.weight_indices(position, point));
        samples.push(best_first(turn, likely).map(candidate).collect());
    });
    samples
}

/// Calls `visit` for each turn whose move was not obvious, with its position and the mover's winning chance.
pub fn visit_turns(games: &str, weights: &Weights, mut visit: impl FnMut(&Position, &Turn, f32)) {
    let engines = Rule::ALL.map(|rule| Engine::with_weights(rule, weights, 0));
    for game in games.lines().filter_map(SelfPlayGame::parse) {
        let mut position = final_position(&engines[game.opening.rule() as usize], &game);

        // Going backwards lets each label draw on the one after it.
        let mut next_chance: Option<f32> = None;
        for turn in game.turns.iter().rev() {
            position.undo();
            let is_forced = position.opponent_threats().has(Threat::Five);

            let searched = sigmoid(turn.score as f32 / SCORE_UNIT as f32);
            let in_hindsight = match next_chance {
                Some(opponents) if turn.played == turn.best => 1.0 - opponents,
                _ => searched,
            };
            let share = if is_forced { 1.0 } else { HINDSIGHT };
            let chance = searched + (in_hindsight - searched) * share;
            next_chance = Some(chance);

            if !is_forced && !position.own_threats().has(Threat::OpenFour) {
                visit(&position, turn, chance);
            }
        }
    }
}

fn empty_position(engine: &Engine) -> Position {
    engine.position(&Board::new(Board::DEFAULT_SIZE), Stone::Black)
}

fn final_position(engine: &Engine, game: &SelfPlayGame) -> Position {
    let mut position = empty_position(engine);
    for &spot in game.opening.moves() {
        position.play(to_point(spot));
    }
    for turn in &game.turns {
        position.play(to_point(turn.played));
    }
    position
}

pub fn best_first(turn: &Turn, points: impl Iterator<Item = Point>) -> impl Iterator<Item = Point> {
    let best = to_point(turn.best);
    std::iter::once(best).chain(points.filter(move |&point| point != best))
}

fn features(position: &Position, stone: Stone, point: Point) -> [usize; Cross::ACTIVE_FEATURES] {
    position.cross(stone, point).features(position.threat(stone, point))
}

fn base_weight_indices(position: &Position, point: Point) -> [usize; BASE_WEIGHTS] {
    let attack = features(position, position.to_move(), point).map(|feature| Part::Attack.start() + feature);
    let defence =
        features(position, position.opponent(), point).map(|feature| Part::Defence.start() + feature);

    let mut indices = [0; BASE_WEIGHTS];
    indices.copy_from_slice([attack, defence].as_flattened());
    indices
}

/// How often each of a colour's features occurs over the empty points.
fn count_features(position: &Position, stone: Stone) -> [i16; Cross::FEATURES] {
    let mut counts = [0; Cross::FEATURES];
    for point in position.empty_points().iter() {
        for feature in features(position, stone, point) {
            counts[feature] += 1;
        }
    }
    counts
}

fn differences(counts: &[i16], baseline: &[i16]) -> Vec<FeatureCount> {
    let mut differences = Vec::new();
    for (feature, (count, baseline)) in counts.iter().zip(baseline).enumerate() {
        if count != baseline {
            differences.push(FeatureCount { feature: feature as u16, count: count - baseline });
        }
    }
    differences
}
