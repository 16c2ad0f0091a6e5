//! What the games teach: how each position stood, and which move was best in it.

use super::games::{self, Turn};
use crate::gomoku::engine::Engine;
use crate::gomoku::engine::moves::{Situation, answers};
use crate::gomoku::engine::points::{Point, point_of};
use crate::gomoku::engine::position::Position;
use crate::gomoku::engine::threats::{Holdings, Threat};
use crate::gomoku::engine::weights::{APPEAL_UNIT, Part, SCORE_UNIT, TRAITS, Weights, cross_features};
use crate::gomoku::{Board, Rule, Stone};

/// The share of a position's label that comes from how the game went on, rather than from its own search.
const HINDSIGHT: f32 = 0.7;
const FEATURES: usize = Part::Mixes.at(0) / TRAITS;

pub struct Standing {
    /// For each side, how much more often each feature occurs than on the empty board.
    pub counts: [Vec<(u16, i16)>; 2],
    pub holdings: [Holdings; 2],
    /// Of the side to move.
    pub chance: f32,
}

/// For each candidate, the part of its appeal that is fixed and the weights to be fitted. The best is first.
pub type Choice<const WEIGHTS: usize> = Vec<(i16, [u16; WEIGHTS])>;

pub fn chance(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// What `learn` makes of each turn that was not forced, given its position and its chance of winning.
fn gather<T>(
    games: &str,
    weights: &Weights,
    mut learn: impl FnMut(&Position, &Turn, f32) -> Option<T>,
) -> Vec<T> {
    let (engines, mut lessons) = (Rule::ALL.map(|rule| Engine::with_weights(rule, weights, 0)), Vec::new());
    for (opening, turns) in games.lines().filter_map(games::parse) {
        let mut position =
            engines[opening.rule() as usize].position(&Board::new(Board::DEFAULT_SIZE), Stone::Black);
        let moves = opening.moves().iter().copied().chain(turns.iter().map(|turn| turn.played));
        moves.for_each(|spot| position.play(point_of(spot)));
        let mut later: Option<f32> = None;
        for turn in turns.iter().rev() {
            position.undo();
            let is_forced = position.holdings()[1].has(Threat::Five);
            let searched = chance(turn.score as f32 / SCORE_UNIT as f32);
            let share = if is_forced { 1.0 } else { HINDSIGHT };
            let seen = later.filter(|_| turn.best == turn.played).map_or(searched, |later| 1.0 - later);
            let label = *later.insert(searched + (seen - searched) * share);
            let is_plain = is_forced || position.holdings()[0].has(Threat::OpenFour);
            lessons.extend((!is_plain).then(|| learn(&position, turn, label)).flatten());
        }
    }
    lessons
}

fn features(position: &Position, stone: Stone, point: Point) -> [usize; 7] {
    cross_features(position.cross(stone, point), position.threat(stone, point))
}

pub fn standings(games: &str, weights: &Weights) -> Vec<Standing> {
    let count = |position: &Position, stone| {
        let mut counts = [0; FEATURES];
        position
            .empty()
            .iter()
            .flat_map(|point| features(position, stone, point))
            .for_each(|index| counts[index] += 1);
        counts
    };
    let empty = Engine::with_weights(Rule::Freestyle, weights, 0)
        .position(&Board::new(Board::DEFAULT_SIZE), Stone::Black);
    let on_empty = count(&empty, Stone::Black);
    gather(games, weights, |position, _, chance| {
        let counts = position.sides().map(|stone| {
            let more = count(position, stone).into_iter().zip(on_empty).map(|(now, empty)| now - empty);
            (0..).zip(more).filter(|&(_, count)| count != 0).collect()
        });
        Some(Standing { counts, holdings: position.holdings(), chance })
    })
}

/// None where the game is lost, as then no move is better than another.
fn choice<const WEIGHTS: usize>(
    turn: &Turn,
    candidates: impl Iterator<Item = Point>,
    describe: impl Fn(Point) -> (i16, [usize; WEIGHTS]),
) -> Option<Choice<WEIGHTS>> {
    let best = point_of(turn.best);
    let points = [best].into_iter().chain(candidates.filter(|&point| point != best));
    let narrowed = |(fixed, weights): (i16, [usize; WEIGHTS])| (fixed, weights.map(|index| index as u16));
    (turn.score > -10 * SCORE_UNIT).then(|| points.map(describe).map(narrowed).collect())
}

pub fn glances(games: &str, weights: &Weights) -> Vec<Choice<14>> {
    let mut seen = 0;
    gather(games, weights, |position, turn, _| {
        // These have many candidates and few weights, so a share of them is enough.
        seen += 1;
        (seen % 3 == 0).then_some(())?;
        choice(turn, answers(position).unwrap_or(position.empty()).iter(), |point| {
            let sides = position.sides().map(|stone| features(position, stone, point));
            (
                0,
                std::array::from_fn(|index| {
                    [Part::Making, Part::Blocking][index / 7].at(sides[index / 7][index % 7])
                }),
            )
        })
    })
}

pub fn closer_looks(games: &str, weights: &Weights) -> Vec<Choice<12>> {
    gather(games, weights, |position, turn, _| {
        let (situation, glances) = (Situation::of(position), position.glances());
        let floor = answers(position).map_or(glances.iter().max()? - 6 * APPEAL_UNIT as i16, |_| i16::MIN);
        let likely =
            answers(position).unwrap_or(position.empty()).iter().filter(|&point| glances[point] >= floor);
        (glances[point_of(turn.best)] >= floor).then_some(())?;
        choice(turn, likely, |point| (glances[point], situation.features(position, point)))
    })
}
