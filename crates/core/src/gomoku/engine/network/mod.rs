//! A small neural network that scores a position and ranks its moves. It is updated move by move, as in an NNUE.
//!
//! 1. An empty point has a *sight* in each of the four directions, and each sight has a learned row.
//! 2. The point's *features* are the sum of its four rows, cut off at 0.
//! 3. It sends half of them along each of its lines, through a *gate* from that line's row. A *line's sum* thus
//!    shows where one move would lead to another.
//! 4. The features of all points, and the lines' sums above a threshold, are *pooled* over the board.
//! 5. The head turns the pools into the score, and into a query that each move's features are matched with.
//!
//! Steps 1 to 4 are done for each colour's view. All is in integers, so every processor gives the same results, with
//! whatever vector instructions it has.

mod accumulator;
mod cache;
pub mod file;
mod head;
pub mod sight;
mod sums;

pub use accumulator::Accumulator;
use file::{NetworkFile, Side};
use head::Head;
use sight::{SIGHTS, SightTable};
use sums::Row;

use super::weights::Parameters;
use crate::gomoku::{Rule, Stone};

/// The network for one rule, laid out for the search.
pub struct Network {
    sights: SightTable,
    /// By the sight as Black sees it.
    rows: Vec<Row>,
    /// By the colour to move.
    heads: [Box<Head>; 2],
    pub(super) parameters: Parameters,
}

impl Network {
    pub fn built_in(rule: Rule) -> Network {
        Network::new(rule, NetworkFile::built_in(), Parameters::for_network())
    }

    pub fn new(rule: Rule, file: NetworkFile, parameters: Parameters) -> Network {
        let sides = Stone::BOTH.map(|stone| Side::of(rule, stone));
        let row = |sight| {
            let black = file.row(sides[0], sight);
            let white = file.row(sides[1], sight::swap_colours(sight));
            let [sent, kept, gate] =
                [0, 1, 2].map(|part| [black[part], white[part]].map(|lanes| lanes.map(i16::from)));
            Row { sent, kept, gate }
        };
        let heads = Stone::BOTH.map(|stone| Box::new(Head::new(&file.head(sides[stone as usize]), stone)));
        Network { sights: SightTable::new(), rows: (0..SIGHTS).map(row).collect(), heads, parameters }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use fearless_simd::Level;

    use super::*;
    use crate::gomoku::engine::Engine;
    use crate::gomoku::engine::position::Position;
    use crate::gomoku::{Board, Game, Symmetry};
    use crate::random::{Random, Stream};

    /// The score, and each empty point's priority.
    fn opinion(accumulator: &mut Accumulator, position: &Position) -> (i32, Vec<i32>) {
        let mut moves = Vec::from_iter(position.empty_points().iter().map(|point| (point, 0)));
        accumulator.add_priorities(position, &mut moves);
        (accumulator.evaluate(position), moves.into_iter().map(|(_, priority)| priority).collect())
    }

    #[test]
    fn catching_up_gives_what_starting_afresh_does_with_any_vector_instructions() {
        let mut random = Random::new(5, Stream::Decoration);
        for (rule, size) in [(Rule::Freestyle, 20), (Rule::Renju, 15), (Rule::Standard, 5)] {
            let (engine, network) = (Engine::new(rule, 0), Arc::new(Network::built_in(rule)));
            let mut position = engine.position(&Board::new(size), Stone::Black);
            let root = engine.position(&Board::new(size), Stone::Black);
            let mut updated = Accumulator::new(Arc::clone(&network), &root, 1, Level::new());
            for _ in 0..300 {
                for _ in 0..random.below(4) {
                    position.undo();
                }
                for _ in 0..random.below(6) {
                    let empty = Vec::from_iter(position.empty_points().iter());
                    if empty.len() > 1 {
                        position.play(empty[random.below(empty.len())]);
                    }
                }
                let mut board = Board::new(size);
                for (point, &stone) in position.moves().zip(Stone::BOTH.iter().cycle()) {
                    board.set(crate::gomoku::engine::points::to_spot(point), Some(stone));
                }
                let rebuilt = engine.position(&board, position.to_move());
                let score =
                    Accumulator::new(Arc::clone(&network), &rebuilt, 1, Level::baseline()).evaluate(&rebuilt);
                let replayed = opinion(
                    &mut Accumulator::new(Arc::clone(&network), &root, 1, Level::baseline()),
                    &position,
                );
                assert_eq!((opinion(&mut updated, &position), score), (replayed.clone(), replayed.0));
            }
        }
    }

    #[test]
    fn a_mirror_changes_nothing_and_the_side_with_the_centre_is_ahead() {
        for rule in Rule::ALL {
            let (engine, network) = (Engine::new(rule, 0), Arc::new(Network::built_in(rule)));
            let game = Game::new(rule, 15).after("h8 a2 i9 c15").unwrap();
            let score = |symmetry: Symmetry, to_move| {
                let position = engine.position(&symmetry.board(game.board()), to_move);
                Accumulator::new(Arc::clone(&network), &position, 1, Level::new()).evaluate(&position)
            };
            let [black, white] = Stone::BOTH.map(|stone| score(Symmetry::default(), stone));
            assert!(black > 200 && white < 0, "{rule:?}: {black}, {white}");
            assert!(Symmetry::all().all(|symmetry| score(symmetry, Stone::Black) == black));
        }
    }
}
