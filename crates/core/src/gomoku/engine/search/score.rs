//! Scores, which are always for the side to move, and the result of a search.

use crate::gomoku::Spot;
use crate::gomoku::engine::patterns::Threat;
use crate::gomoku::engine::position::Position;

/// The score of a five on the board. A win that is n plies away scores n less.
pub const WIN: i32 = 30_000;
/// The least score that means a forced win.
pub const MIN_WIN: i32 = WIN - 1000;

// The plies from making each threat to making five, both moves included.
const FIVE_PLIES: i32 = 1;
pub const OPEN_FOUR_PLIES: i32 = 3;
/// A fork is a four-three or a double three.
pub const FORK_PLIES: i32 = 5;

/// The score that wins e to 1 in play, as measured by `brickstone dev odds`. Fitting uses `SCORE_UNIT`.
const ODDS_UNIT: f32 = 320.0;

/// The score of a win so many plies from the root.
pub const fn win_in(plies: i32) -> i32 {
    WIN - plies
}

pub const fn loss_in(plies: i32) -> i32 {
    plies - WIN
}

/// Whether a score means a forced win or loss.
pub const fn is_decided(score: i32) -> bool {
    score.abs() >= MIN_WIN
}

pub const fn is_loss(score: i32) -> bool {
    score <= -MIN_WIN
}

/// The score of a position whose outcome can be read from the counts of threats.
pub fn forced_score(position: &Position, ply: i32) -> Option<i32> {
    let own = position.own_threats();
    let opponent = position.opponent_threats();
    if own.has(Threat::Five) {
        return Some(win_in(ply + FIVE_PLIES));
    }
    match opponent.count(Threat::Five) {
        0 => {}
        1 => return None,
        _ => return Some(unblockable_four_score(ply)),
    }
    if own.has(Threat::OpenFour) {
        return Some(win_in(ply + OPEN_FOUR_PLIES));
    }

    let fork_wins = !opponent.has_four_or_better()
        && (own.has(Threat::FourThree) || own.has(Threat::DoubleThree))
        && !position.is_restricted(position.to_move());
    if fork_wins { Some(win_in(ply + FORK_PLIES)) } else { None }
}

/// The score of a side that moves at `ply` and cannot stop a five.
pub const fn unblockable_four_score(ply: i32) -> i32 {
    loss_in(ply + 1 + FIVE_PLIES)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchResult {
    /// The best move.
    pub spot: Spot,
    pub score: i32,
    /// In plies. It is 0 if no search was needed, or none was finished.
    pub depth: i32,
    pub nodes: u64,
}

impl SearchResult {
    /// Whether the search has found a forced win or loss. Only a thorough one has proved it.
    pub fn is_decided(&self) -> bool {
        is_decided(self.score)
    }

    pub fn is_win(&self) -> bool {
        self.score >= MIN_WIN
    }

    pub fn is_loss(&self) -> bool {
        is_loss(self.score)
    }

    /// Both sides' moves in a decided game, the five included.
    pub fn plies_to_five(&self) -> Option<i32> {
        if self.is_decided() { Some(WIN - self.score.abs()) } else { None }
    }

    /// The winner's moves in a decided game, the five included. The winner may be either side.
    pub fn moves_to_win(&self) -> Option<u32> {
        self.plies_to_five().map(|plies| (plies as u32).div_ceil(2))
    }

    /// The winning chance of the side to move, with a draw as half a win. Only a decided game gives 0 or 1.
    pub fn chance(&self) -> f32 {
        if self.is_win() {
            return 1.0;
        }
        if self.is_loss() {
            return 0.0;
        }
        let estimate = 1.0 / (1.0 + (-self.score as f32 / ODDS_UNIT).exp());
        estimate.clamp(0.01, 0.99)
    }
}
