//! The `MESSAGE` lines that tell what a search has found.

use crate::gomoku::Spot;
use crate::gomoku::engine::{SearchResult, Variation};
use crate::gomoku::protocol::words::{flip_row, format_spot};

#[derive(Clone, Copy)]
pub struct Reporter {
    pub size: i32,
    /// Yixin-Board writes a point as its row and then its column, so what it shows is our board mirrored.
    pub is_yixin_board: bool,
}

impl Reporter {
    /// Yixin-Board also gets what it marks on its board, and keeps for its `bestline` command.
    pub fn depth(self, result: &SearchResult, moves: &[Spot], milliseconds: u64) -> String {
        let mut lines = format!(
            "MESSAGE depth {} | score {} | {} | nodes {} | time {milliseconds} ms",
            result.depth,
            score(result),
            self.names(moves),
            result.nodes
        );
        if self.is_yixin_board {
            lines += &format!("\nMESSAGE REALTIME BEST {}", format_spot(result.spot, self.size));
            lines += &format!(
                "\nMESSAGE REALTIME VAL {}\nMESSAGE REALTIME PV {}",
                result.score,
                self.names(moves)
            );
        }
        lines
    }

    /// `rank` is counted from 1.
    pub fn ranked(self, rank: usize, Variation { result, moves }: &Variation) -> String {
        format!("MESSAGE ({rank}) depth {} | score {} | {}", result.depth, score(result), self.names(moves))
    }

    pub fn threat(self, threat: Option<&Variation>, defences: usize) -> String {
        match threat {
            Some(Variation { moves, .. }) => {
                format!("MESSAGE threat {} | defences {defences}", self.names(moves))
            }
            None => "MESSAGE no threat was found".to_owned(),
        }
    }

    /// As the manager's board shows them, such as `h8`.
    fn names(self, moves: &[Spot]) -> String {
        let mirrored = |spot: Spot| Spot { x: flip_row(spot.y, self.size), y: flip_row(spot.x, self.size) };
        let names =
            moves.iter().map(|&spot| if self.is_yixin_board { mirrored(spot) } else { spot }.to_string());
        Vec::from_iter(names).join(" ")
    }
}

/// `+M3` is a win in three moves of the winner's.
fn score(result: &SearchResult) -> String {
    match result.moves_to_win() {
        Some(moves) if result.is_win() => format!("+M{moves}"),
        Some(moves) => format!("-M{moves}"),
        None => format!("{} ({:.0}%)", result.score, 100.0 * result.chance()),
    }
}
