//! Grades one move by its loss: the winning chance that it gives away.

use super::reason::Reason;
use crate::gomoku::engine::{Engine, Limits, SearchResult, Watcher};
use crate::gomoku::{Game, Spot};

/// For each position. Sixty take about five seconds.
pub(super) const REVIEW_NODES: u64 = 120_000;

// The least loss for each grade.
const INACCURACY_LOSS: f32 = 0.1;
const MISTAKE_LOSS: f32 = 0.2;
const BLUNDER_LOSS: f32 = 0.3;

/// A long win is not missed if the next search, though it cannot prove it again, is within this of certain.
const LONG_WIN_TOLERANCE: f32 = 0.05;
/// A win in at most so many moves has no such tolerance.
const SHORT_WIN_MOVES: u32 = 4;
/// A loss in at most so many moves is one that any opponent sees.
const OBVIOUS_LOSS_MOVES: u32 = 2;
/// A defence is worth playing if it lasts so many moves longer.
const WORTHWHILE_DELAY: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
    MissedWin,
}

impl Grade {
    pub(super) fn from_loss(loss: f32) -> Grade {
        match loss {
            ..INACCURACY_LOSS => Grade::Good,
            ..MISTAKE_LOSS => Grade::Inaccuracy,
            ..BLUNDER_LOSS => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }
}

/// What the review says about one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Remark {
    pub grade: Grade,
    /// The engine's own choice, which may be the move that was played.
    pub best: Spot,
    /// Only for a move that was not good.
    pub reason: Option<Reason>,
    /// None where there was no real choice: a four had to be blocked, or the game was lost.
    pub(super) loss: Option<f32>,
}

/// What the review has found out about one position.
#[derive(Clone, Copy)]
pub struct Assessment {
    /// None where the game is over.
    pub(super) best: Option<SearchResult>,
    /// The winning chance of the side to move.
    pub(super) chance: f32,
    /// On the move that was played from here.
    pub(super) remark: Option<Remark>,
}

/// A move of the game, and the assessment of the position that it led to.
#[derive(Clone, Copy)]
pub(super) struct PlayedMove {
    pub spot: Spot,
    pub after: Assessment,
}

impl PlayedMove {
    fn loss(&self, best: &SearchResult) -> f32 {
        (best.chance() - (1.0 - self.after.chance)).max(0.0)
    }

    /// The winner's moves after it, if the game is then decided.
    fn moves_to_end(&self) -> Option<u32> {
        self.after.best?.moves_to_win()
    }

    /// The opponent's moves after it, if the opponent then has a forced win.
    fn moves_to_lose(&self) -> Option<u32> {
        let reply = self.after.best?;
        if reply.is_win() { reply.moves_to_win() } else { None }
    }
}

/// Searches a position, and grades the move that was played from it.
pub(super) fn assess(
    engine: &mut Engine,
    game: &Game,
    played: Option<PlayedMove>,
    watcher: &mut dyn Watcher,
) -> Assessment {
    if game.outcome().is_some() {
        return assess_ending(game);
    }
    let limits = Limits::thorough(REVIEW_NODES);
    let Some(mut best) = engine.search(game.board(), game.to_move(), limits, watcher) else {
        return assess_ending(game);
    };

    let mut remark = None;
    if let Some(played) = played {
        best = correct_with_hindsight(best, &played);
        remark = Some(remark_on(&played, engine, game, &best));
    }
    Assessment { best: Some(best), chance: best.chance(), remark }
}

fn assess_ending(game: &Game) -> Assessment {
    let chance = match game.winner() {
        Some(winner) if winner == game.to_move() => 1.0,
        Some(_) => 0.0,
        None => 0.5,
    };
    Assessment { best: None, chance, remark: None }
}

/// The played move has had a search of its own, which is the deeper one.
fn correct_with_hindsight(best: SearchResult, played: &PlayedMove) -> SearchResult {
    let Some(reply) = played.after.best else { return best };
    let deeper = reply.before_move(played.spot);
    let refines_estimate = played.spot == best.spot && !best.is_decided();
    if deeper.score > best.score || refines_estimate { deeper } else { best }
}

fn remark_on(played: &PlayedMove, engine: &Engine, game: &Game, best: &SearchResult) -> Remark {
    let grade = grade(played, best);
    let reason = match played.after.best {
        _ if grade == Grade::Good => None,
        Some(reply) => Some(Reason::find(engine, game, played.spot, best, &reply)),
        None => game.foul(played.spot).map(|_| Reason::Foul),
    };

    let must_block = || engine.position(game.board(), game.to_move()).forced_block().is_some();
    let loss = if best.is_loss() || (played.spot == best.spot && must_block()) {
        None
    } else if grade == Grade::Good {
        Some(played.loss(best))
    } else {
        Some(played.loss(best).max(INACCURACY_LOSS))
    };
    Remark { grade, best: best.spot, reason, loss }
}

fn grade(played: &PlayedMove, best: &SearchResult) -> Grade {
    let loss = played.loss(best);
    if played.spot == best.spot {
        Grade::Good
    } else if best.is_win() && misses_win(loss, best) {
        Grade::MissedWin
    } else if (best.is_win() && delays_obvious_win(played, best))
        || (best.is_loss() && gives_up(played, best))
    {
        Grade::Inaccuracy
    } else if played.moves_to_lose().is_some() && loss >= INACCURACY_LOSS {
        Grade::Blunder
    } else {
        Grade::from_loss(loss)
    }
}

fn misses_win(loss: f32, best: &SearchResult) -> bool {
    let is_short = best.moves_to_win().is_some_and(|moves| moves <= SHORT_WIN_MOVES);
    let tolerance = if is_short { 0.0 } else { LONG_WIN_TOLERANCE };
    loss > tolerance
}

/// A slower win is good too, unless it passes over a five, or over an open four for a much longer win.
fn delays_obvious_win(played: &PlayedMove, best: &SearchResult) -> bool {
    matches!((best.moves_to_win(), played.moves_to_end()), (Some(1), Some(_)) | (Some(2), Some(3..)))
}

/// Whether a move loses at once where a longer defence exists, which a human opponent might not see through.
fn gives_up(played: &PlayedMove, best: &SearchResult) -> bool {
    let (Some(moves), Some(longest)) = (played.moves_to_lose(), best.moves_to_win()) else { return false };
    moves <= OBVIOUS_LOSS_MOVES && longest >= moves + WORTHWHILE_DELAY
}
