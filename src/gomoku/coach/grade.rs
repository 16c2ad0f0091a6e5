//! The grading of one move, by the winning chance that it gives away.

use super::Reason;
use crate::gomoku::engine::threats::Threat;
use crate::gomoku::engine::{Engine, Limits, Verdict, Watcher};
use crate::gomoku::{Game, Spot};

/// For each position. Sixty take about five seconds.
pub(super) const NODES: u64 = 120_000;
/// The least loss of winning chance that makes a move an error.
const LEAST_ERROR: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
    MissedWin,
}

impl Grade {
    /// By the winning chance that a move gives away.
    pub(super) fn of_loss(loss: f32) -> Grade {
        match loss {
            ..LEAST_ERROR => Grade::Good,
            ..0.2 => Grade::Inaccuracy,
            ..0.3 => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Remark {
    pub grade: Grade,
    /// The engine's own choice, which may be the move that was played.
    pub best: Spot,
    /// Only for a move that was not good.
    pub reason: Option<Reason>,
    /// None where there was no real choice: a four had to be blocked, or all was lost.
    pub(super) loss: Option<f32>,
}

#[derive(Clone, Copy)]
pub struct Finding {
    /// None where the game is over.
    pub(super) verdict: Option<Verdict>,
    /// Of the side to move.
    pub(super) chance: f32,
    /// On the move that followed.
    pub(super) remark: Option<Remark>,
}

/// `next` is the move that was played, with what was found after it.
pub(super) fn assess(
    engine: &mut Engine,
    game: &Game,
    next: Option<(Spot, Finding)>,
    watcher: &mut dyn Watcher,
) -> Finding {
    let search = || engine.search(game.board(), game.to_move(), Limits::thorough(NODES), watcher);
    let Some(mut best) = game.outcome().is_none().then(search).flatten() else {
        let chance = game.winner().map_or(0.5, |winner| f32::from(winner == game.to_move()));
        return Finding { verdict: None, chance, remark: None };
    };
    let Some((played, after)) = next else {
        return Finding { verdict: Some(best), chance: best.chance(), remark: None };
    };
    // The played move has had a search of its own, which is the deeper one.
    if let Some(seen) = after.verdict.map(|reply| reply.for_move_before(played))
        && (seen.score > best.score || played == best.spot && !best.is_decided())
    {
        best = seen;
    }
    let loss = (best.chance() - (1.0 - after.chance)).max(0.0);
    let (was_won, was_lost) = (best.chance() == 1.0, best.chance() == 0.0);
    let ends_in = after.verdict.and_then(|reply| reply.moves_to_win());
    let loses_in = ends_in.filter(|_| after.chance == 1.0);
    let grade = match () {
        _ if played == best.spot => Grade::Good,
        // A long win that the next search all but sees, and cannot prove again, has not been thrown away.
        _ if was_won && (loss > 0.05 || loss > 0.0 && best.moves_to_win() <= Some(4)) => Grade::MissedWin,
        // A slower win is as good as a quick one, unless it passes over a five, or an open four for a long way.
        _ if was_won
            && ends_in
                .is_some_and(|more| matches!((best.moves_to_win(), more), (Some(1), _) | (Some(2), 3..))) =>
        {
            Grade::Inaccuracy
        }
        // A person may not find a long win, so it is worth making them.
        _ if was_lost
            && loses_in.is_some_and(|moves| moves <= 2 && best.moves_to_win() >= Some(moves + 2)) =>
        {
            Grade::Inaccuracy
        }
        _ if loses_in.is_some() && loss >= LEAST_ERROR => Grade::Blunder,
        _ => Grade::of_loss(loss),
    };
    let reason = (grade != Grade::Good).then(|| match after.verdict {
        Some(reply) => Some(Reason::find(engine, game, played, &best, &reply)),
        None => game.foul(played).is_some().then_some(Reason::Foul),
    });
    let must_block = || engine.position(game.board(), game.to_move()).holdings()[1].has(Threat::Five);
    let had_choice = !was_lost && (played != best.spot || !must_block());
    let remark = Remark {
        grade,
        best: best.spot,
        reason: reason.flatten(),
        loss: had_choice.then_some(if grade == Grade::Good { loss } else { loss.max(LEAST_ERROR) }),
    };
    Finding { verdict: Some(best), chance: best.chance(), remark: Some(remark) }
}
