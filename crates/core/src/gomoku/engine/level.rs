//! The eight opponents. They are limited by nodes, so each is equally strong on any computer.

use std::ops::RangeInclusive;

use super::patterns::Threat;
use super::points::{Point, to_spot};
use super::position::Position;
use super::weights::PRIORITY_UNIT;
use super::{Engine, Limits, Watcher};
use crate::gomoku::{Game, Spot};
use crate::random::{Random, Stream};

/// In the opening many moves are nearly as good, and variety there matters most.
const OPENING_MOVES: usize = 6;
/// There a level that searches picks one of so many moves, each found by at most so many nodes.
const OPENING_CHOICES: usize = 4;
const MAX_OPENING_NODES: u64 = 400_000;
/// How far from the best such a move may be: this, and so many times the level's noise.
const OPENING_MARGIN: i32 = 30;
const OPENING_MARGIN_PER_NOISE: i32 = 4;
/// There a level that does not search has at least this noise.
const GREEDY_OPENING_NOISE: i32 = 4 * PRIORITY_UNIT;
/// A move that is weighed under an opening rule gets this share of the level's nodes, within a range.
const WEIGHED_MOVE_DIVISOR: u64 = 16;
const WEIGHED_MOVE_NODES: RangeInclusive<u64> = 300..=20_000;
/// An open three is overlooked so many times as often as a four.
const THREES_PER_OVERLOOKED_FOUR: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(u32);

/// Plays the move with the highest base priority, with no look ahead.
#[derive(Clone, Copy)]
struct Greedy {
    /// How often it sees only its own plans.
    oversight_percent: usize,
    /// Each move's priority gets a random bonus of less than this.
    noise: i32,
}

#[derive(Clone, Copy)]
enum Strategy {
    Greedy(Greedy),
    Search { nodes: u64, noise: i32 },
}

const STRATEGIES: [Strategy; 8] = [
    Strategy::Greedy(Greedy { oversight_percent: 65, noise: 3 * PRIORITY_UNIT }),
    Strategy::Greedy(Greedy { oversight_percent: 20, noise: 2 * PRIORITY_UNIT }),
    Strategy::Greedy(Greedy { oversight_percent: 0, noise: PRIORITY_UNIT / 2 }),
    Strategy::Search { nodes: 150, noise: 40 },
    Strategy::Search { nodes: 1500, noise: 25 },
    Strategy::Search { nodes: 15_000, noise: 15 },
    Strategy::Search { nodes: 120_000, noise: 10 },
    Strategy::Search { nodes: 1_500_000, noise: 6 },
];

impl Level {
    pub const COUNT: u32 = STRATEGIES.len() as u32;

    /// Levels are numbered from 1.
    pub fn new(number: u32) -> Option<Level> {
        if (1..=Self::COUNT).contains(&number) { Some(Level(number)) } else { None }
    }

    /// Only the top level has the network. The others were spaced with the tables.
    fn limits(self, nodes: u64) -> Limits {
        Limits { uses_network: self.0 == Level::COUNT, ..Limits::nodes(nodes) }
    }

    /// For each move that it weighs under an opening rule.
    pub fn opening_limits(self) -> Limits {
        let nodes = match STRATEGIES[self.0 as usize - 1] {
            Strategy::Greedy(_) => 0,
            Strategy::Search { nodes, .. } => nodes / WEIGHED_MOVE_DIVISOR,
        };
        self.limits(nodes.clamp(*WEIGHED_MOVE_NODES.start(), *WEIGHED_MOVE_NODES.end()))
    }

    /// The level's move. None only if there is no legal one.
    pub fn choose(
        self,
        engine: &mut Engine,
        game: &Game,
        seed: u64,
        watcher: &mut dyn Watcher,
    ) -> Option<Spot> {
        // What a hint or a review has found must not help it.
        engine.clear_table();

        let is_opening = game.board().stones().count() < OPENING_MOVES;
        let limits = match STRATEGIES[self.0 as usize - 1] {
            Strategy::Greedy(mut greedy) => {
                if is_opening {
                    greedy.noise = greedy.noise.max(GREEDY_OPENING_NOISE);
                }
                if let Some(point) = greedy.choose(engine.position(game.board(), game.to_move()), seed) {
                    return Some(to_spot(point));
                }
                // Even the shortest search finds a legal move.
                Limits::nodes(1)
            }
            Strategy::Search { nodes, noise } => {
                let limits = Limits { noise, seed, ..self.limits(nodes) };
                if is_opening {
                    return choose_opening_move(engine, game, limits, watcher);
                }
                limits
            }
        };
        let result = engine.search(game.board(), game.to_move(), limits, watcher)?;
        Some(result.spot)
    }
}

/// Any of the few best moves that is nearly as good as the first.
fn choose_opening_move(
    engine: &mut Engine,
    game: &Game,
    limits: Limits,
    watcher: &mut dyn Watcher,
) -> Option<Spot> {
    let limits = Limits { nodes: limits.nodes.min(MAX_OPENING_NODES), ..limits };
    let best = engine.search(game.board(), game.to_move(), limits, watcher)?;
    let least_score = best.score - OPENING_MARGIN - OPENING_MARGIN_PER_NOISE * limits.noise;

    let mut choices = vec![best.spot];
    while choices.len() < OPENING_CHOICES
        && !best.is_decided()
        && let Some(next) = engine.search_excluding(&choices, game.board(), game.to_move(), limits, watcher)
        && next.depth > 0
        && next.score >= least_score
    {
        choices.push(next.spot);
    }
    Some(choices[Random::new(limits.seed, Stream::Seeds).below(choices.len())])
}

/// What a greedy player puts before any priority. The least urgent comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Tactic {
    None,
    BlockOpenThree,
    MakeOpenFour,
    BlockFour,
    MakeFive,
}

impl Greedy {
    /// None if no move makes or blocks anything.
    fn choose(self, mut position: Position, seed: u64) -> Option<Point> {
        let mut random = Random::new(seed, Stream::Decoration);
        let sees_threes = random.below(100) >= self.oversight_percent;
        let sees_fours = random.below(100 * THREES_PER_OVERLOOKED_FOUR) >= self.oversight_percent;

        let mut candidates: Vec<_> = position.empty_points().iter().collect();
        candidates.retain(|&point| position.is_relevant(point) && position.is_legal(point));

        candidates.into_iter().max_by_key(|&point| {
            let own = position.value(position.to_move(), point);
            let tactic = match (own.threat, position.threat(position.opponent(), point)) {
                (Threat::Five, _) => Tactic::MakeFive,
                (_, Threat::Five) if sees_fours => Tactic::BlockFour,
                (Threat::OpenFour, _) => Tactic::MakeOpenFour,
                (_, Threat::OpenFour) if sees_threes => Tactic::BlockOpenThree,
                _ => Tactic::None,
            };
            let priority = if sees_threes { position.base_priorities()[point] } else { own.attack };
            (tactic, i32::from(priority) + random.below(self.noise as usize) as i32)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gomoku::Rule;

    /// The level's move for each of so many seeds.
    fn replies(level: u32, engine: &mut Engine, game: &Game, seeds: u64) -> Vec<Spot> {
        (0..seeds).map(|seed| Level(level).choose(engine, game, seed, &mut ()).unwrap()).collect()
    }

    #[test]
    fn no_level_answers_the_same_moves_in_the_same_way_every_time() {
        let mut engine = Engine::new(Rule::Freestyle, 1 << 20);
        let game = Game::new(Rule::Freestyle, 15).after("h8").unwrap();
        for level in 1..=6 {
            let mut replies = replies(level, &mut engine, &game, 8);
            replies.dedup();
            assert!(replies.len() > 2, "level {level}");
        }
    }

    #[test]
    fn no_reply_in_an_opening_comes_in_more_than_three_games_of_five() {
        let mut engine = Engine::new(Rule::Freestyle, 1 << 20);
        let game = Game::new(Rule::Freestyle, 15).after("h8i9j8").unwrap();
        for level in 4..=5 {
            let replies = replies(level, &mut engine, &game, 40);
            let count = |reply| replies.iter().filter(|&other| other == reply).count();
            assert!(replies.iter().all(|reply| count(reply) <= 24), "level {level}: {replies:?}");
        }
    }

    #[test]
    fn only_the_first_two_levels_ever_overlook_an_open_three() {
        let mut engine = Engine::new(Rule::Freestyle, 1 << 20);
        let game = Game::new(Rule::Freestyle, 15).after("h8h9i8i10j8").unwrap();
        let row_of_three = 7;
        let oversights = [1, 2, 3, 4].map(|level| {
            replies(level, &mut engine, &game, 100).iter().filter(|spot| spot.y != row_of_three).count()
        });
        assert!(matches!(oversights, [25..=75, 3..=30, 0, 0]), "{oversights:?}");
    }
}
