//! Scores each of many moves, where a search would score only the best.

use super::search::score::{is_decided, win_in};
use super::{Engine, Limits, SearchResult, Watcher};
use crate::gomoku::{Game, Spot};

/// Every move first gets this share of the nodes, to find those that deserve them all.
const FIRST_LOOK_DIVISOR: u64 = 6;

/// What puts a move first.
#[derive(Clone, Copy)]
pub enum Aim {
    Strongest,
    /// It leaves neither side better off.
    MostEven,
}

impl Aim {
    fn sort(self, moves: &mut [SearchResult]) {
        moves.sort_by_key(|ranked| match self {
            Aim::Strongest => -ranked.score,
            Aim::MostEven => ranked.score.abs(),
        });
    }
}

impl Engine {
    /// The `count` legal ones of the `spots` that best meet the aim, in order. The limits are for each move.
    pub fn rank_moves(
        &mut self,
        game: &Game,
        spots: &[Spot],
        aim: Aim,
        count: usize,
        limits: Limits,
        watcher: &mut dyn Watcher,
    ) -> Vec<SearchResult> {
        let first_look = Limits { nodes: limits.nodes / FIRST_LOOK_DIVISOR, ..limits };
        let mut moves = Vec::new();
        for &spot in spots {
            moves.extend(self.score_move(game, spot, first_look, watcher));
        }
        aim.sort(&mut moves);

        // A few more than are wanted, as the order will change.
        moves.truncate(count + count / 4 + 3);
        for ranked in &mut moves {
            if let Some(deeper) = self.score_move(game, ranked.spot, limits, watcher)
                && !watcher.must_stop()
            {
                *ranked = deeper;
            }
        }
        aim.sort(&mut moves);
        moves.truncate(count);
        moves
    }

    /// For the side that plays it. None if it is illegal.
    pub(super) fn score_move(
        &mut self,
        game: &Game,
        spot: Spot,
        limits: Limits,
        watcher: &mut dyn Watcher,
    ) -> Option<SearchResult> {
        let mut after = game.clone();
        after.play(spot).ok()?;
        let unsearched = SearchResult { spot, score: 0, depth: 0, nodes: 0 };
        if after.winner().is_some() {
            return Some(SearchResult { score: win_in(1), ..unsearched });
        }
        let Some(reply) = self.search(after.board(), after.to_move(), limits, watcher) else {
            return Some(unsearched);
        };
        // The end is one ply further off.
        let score = if is_decided(reply.score) { reply.score.signum() - reply.score } else { -reply.score };
        Some(SearchResult { spot, score, depth: reply.depth + 1, nodes: reply.nodes })
    }
}
