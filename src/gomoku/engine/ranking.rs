//! Scores each of many moves, where a search would score only the best.

use super::search::score::win_in;
use super::{Engine, Limits, Watcher};
use crate::gomoku::{Game, Spot};

/// Every move first gets this share of the nodes, to find those that deserve them all.
const FIRST_LOOK_DIVISOR: u64 = 6;

#[derive(Clone, Copy, Debug)]
pub struct RankedMove {
    pub spot: Spot,
    /// For the side that plays it.
    pub score: i32,
}

/// What puts a move first.
#[derive(Clone, Copy)]
pub enum Aim {
    Strongest,
    /// It leaves neither side better off.
    MostEven,
}

impl Aim {
    fn sort(self, moves: &mut [RankedMove]) {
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
    ) -> Vec<RankedMove> {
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

    /// None if it is illegal.
    fn score_move(
        &mut self,
        game: &Game,
        spot: Spot,
        limits: Limits,
        watcher: &mut dyn Watcher,
    ) -> Option<RankedMove> {
        let mut after = game.clone();
        after.play(spot).ok()?;
        if after.winner().is_some() {
            return Some(RankedMove { spot, score: win_in(1) });
        }
        let reply = self.search(after.board(), after.to_move(), limits, watcher);
        Some(RankedMove { spot, score: reply.map_or(0, |reply| -reply.score) })
    }
}
