//! The eight opponents. They are limited by nodes, so each is as strong on any computer.

use super::points::spot_of;
use super::threats::Threat;
use super::weights::APPEAL_UNIT;
use super::{Engine, Limits, Watcher};
use crate::gomoku::{Game, Spot};
use crate::random::{Random, Stream};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(u32);

enum Manner {
    /// Plays what looks good, with no look ahead. So many times in a hundred it sees only its own plans.
    Glancing {
        absorbed: usize,
        whim: i32,
    },
    Searching {
        nodes: u64,
        noise: i32,
    },
}

const MANNERS: [Manner; 8] = [
    Manner::Glancing { absorbed: 65, whim: 3 * APPEAL_UNIT },
    Manner::Glancing { absorbed: 20, whim: 2 * APPEAL_UNIT },
    Manner::Glancing { absorbed: 0, whim: APPEAL_UNIT / 2 },
    Manner::Searching { nodes: 150, noise: 40 },
    Manner::Searching { nodes: 1500, noise: 25 },
    Manner::Searching { nodes: 15_000, noise: 15 },
    Manner::Searching { nodes: 120_000, noise: 10 },
    Manner::Searching { nodes: 2_800_000, noise: 6 },
];

impl Level {
    pub const COUNT: u32 = MANNERS.len() as u32;

    pub fn new(number: u32) -> Option<Level> {
        (1..=Self::COUNT).contains(&number).then_some(Level(number))
    }

    pub fn choose(
        self,
        engine: &mut Engine,
        game: &Game,
        seed: u64,
        watcher: &mut dyn Watcher,
    ) -> Option<Spot> {
        // What a hint or a review has found must not help it.
        engine.forget();
        let (nodes, noise) = match MANNERS[self.0 as usize - 1] {
            Manner::Glancing { absorbed, whim } => {
                match glance(engine, game, absorbed, whim, &mut Random::new(seed, Stream::Decoration)) {
                    Some(spot) => return Some(spot),
                    None => (1, 0),
                }
            }
            // In the opening many moves are nearly as good, and variety there matters most.
            Manner::Searching { nodes, noise } => {
                (nodes, if game.moves().len() < 4 { noise + 40 } else { noise })
            }
        };
        Some(
            engine
                .search(
                    game.board(),
                    game.to_move(),
                    Limits { noise, seed, ..Limits::nodes(nodes) },
                    watcher,
                )?
                .spot,
        )
    }
}

/// None if no point stands out.
fn glance(engine: &Engine, game: &Game, absorbed: usize, whim: i32, random: &mut Random) -> Option<Spot> {
    let (mut position, own) = (engine.position(game.board(), game.to_move()), game.to_move());
    // A four is harder to overlook than a three.
    let (sees_threes, sees_fours) = (random.below(100) >= absorbed, random.below(300) >= absorbed);
    let candidates: Vec<_> =
        position.empty().iter().filter(|&point| position.matters(point) && position.allows(point)).collect();
    let liking = |&point: &usize| {
        let urgency = match (position.threat(own, point), position.threat(own.other(), point)) {
            (Threat::Five, _) => 4,
            (_, Threat::Five) if sees_fours => 3,
            (Threat::OpenFour, _) => 2,
            (_, Threat::OpenFour) if sees_threes => 1,
            _ => 0,
        };
        let appeal = if sees_threes { position.glances()[point] } else { position.worth(own, point).making };
        (urgency, i32::from(appeal) + random.below(whim as usize) as i32)
    };
    candidates.into_iter().max_by_key(liking).map(spot_of)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gomoku::Rule;

    #[test]
    fn no_level_answers_the_same_moves_in_the_same_way_every_time() {
        let (mut engine, game) =
            (Engine::new(Rule::Freestyle, 1 << 20), Game::new(Rule::Freestyle, 15).after("h8").unwrap());
        for level in (1..=6).filter_map(Level::new) {
            let mut answers: Vec<_> =
                (0..8).map(|seed| level.choose(&mut engine, &game, seed, &mut ())).collect();
            answers.dedup();
            assert!(answers.len() > 2, "{level:?}");
        }
    }

    #[test]
    fn only_the_first_two_levels_ever_overlook_an_open_three() {
        let game = Game::new(Rule::Freestyle, 15).after("h8h9i8i10j8").unwrap();
        let mut engine = Engine::new(Rule::Freestyle, 1 << 20);
        let oversights = [1, 2, 3, 4].map(|level| {
            let answers = (0..100).filter_map(|seed| Level(level).choose(&mut engine, &game, seed, &mut ()));
            answers.filter(|spot| spot.y != 7).count()
        });
        assert!(matches!(oversights, [25..=75, 3..=30, 0, 0]), "{oversights:?}");
    }
}
