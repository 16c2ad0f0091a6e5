//! The engine's part in a review: the best line from a position, beside the line of the move that was played.

use std::ops::Range;

use super::grade::{Grade, grade, loss};
use crate::gomoku::Game;
use crate::gomoku::coach::{Analyst, Attack, Effect, Line, Method, Shape};

/// For each position.
pub const REVIEW_NODES: u64 = 120_000;
/// A move is blamed only after both it and the better move have had a search of this size.
const CHECK_NODES: u64 = 300_000;
/// Estimates are rough, so a loss this near to the least that is blamed gets larger searches still.
const CLOSE_LOSSES: Range<u32> = 7..13;
const CLOSE_CALL_NODES: u64 = 800_000;
/// Nearly any good reply threatens some long win, so only a short one or a VCF is worth a word.
const MAX_THREAT_MOVES: u32 = 6;
const THREAT_NODES: u64 = 40_000;
/// How many better moves are looked for, while each turns out to lose as well.
const MAX_REFUTED_MOVES: usize = 8;

/// What the review has found out about one position. All that it says follows from this and the rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    pub(super) best: Line,
    /// None at the end of the game, and before a pass.
    pub(super) played: Option<Line>,
    pub(super) threats: Threats,
}

/// For a poor move, the wins that two quiet stones would have next, if they were not answered.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Threats {
    /// That of the better move, unless the played one has one too.
    pub better: Option<Line>,
    /// That of the reply to the played move.
    pub reply: Option<Line>,
}

/// `played` comes from the assessment of the next position.
pub(super) fn assess(analyst: &mut Analyst, game: &Game, played: Option<Line>) -> Assessment {
    let best = analyst.best_line(game, REVIEW_NODES);
    let Some(mut played) = played else {
        return Assessment { best, played: None, threats: Threats::default() };
    };
    let mut best = with_hindsight(analyst, game, best, &played);

    if best.outlook.length().is_none() {
        best = with_other_ends(analyst, game, best, &played);
    }

    let turns_to_loss = played.outlook.is_loss() && !best.outlook.is_loss();
    if grade(&best, &played) != Grade::Good || loss(&best, &played) >= CLOSE_LOSSES.start || turns_to_loss {
        played = looked_into(analyst, game, played, CHECK_NODES);
        best = checked(analyst, game, best, &played, CHECK_NODES);
    }
    if CLOSE_LOSSES.contains(&loss(&best, &played)) && best.outlook.length().is_none() {
        played = looked_into(analyst, game, played, CLOSE_CALL_NODES);
        best = checked(analyst, game, best, &played, CLOSE_CALL_NODES);
    }
    let mut threats = Threats::default();
    if grade(&best, &played) != Grade::Good || turns_to_loss {
        let is_urgent = |attack: &Attack| attack.length <= MAX_THREAT_MOVES || attack.method == Method::Fours;
        threats.reply =
            threat(analyst, game, &played, 2).filter(|(_, attack)| is_urgent(attack)).map(|(win, _)| win);
        threats.better = threat(analyst, game, &best, 1)
            .filter(|_| threat(analyst, game, &played, 1).is_none())
            .map(|(win, _)| win);
    }
    Assessment { best, played: Some(played), threats }
}

/// The win that a line's stone of this number threatens. None if it is a three or a four, or the line is proved.
fn threat(analyst: &mut Analyst, game: &Game, line: &Line, number: usize) -> Option<(Line, Attack)> {
    let stones = Effect::along(game, &line.moves);
    if line.outlook.length().is_some() || stones.get(number - 1)?.threat().is_some() {
        return None;
    }
    let passed = line.passed_after(game, number)?;
    let win = analyst.best_line(&passed, THREAT_NODES);
    let attack = Attack::along(&passed, &win).filter(|_| win.outlook.is_win())?;
    Some((win, attack))
}

/// The played move has had a search of its own, which is the deeper one.
fn with_hindsight(analyst: &mut Analyst, game: &Game, best: Line, played: &Line) -> Line {
    let is_same_move = best.first() == played.first();
    if is_same_move && played.outlook.is_loss() && !best.outlook.is_loss() {
        // That this move loses does not prove that all do.
        return analyst.best_line(game, CHECK_NODES);
    }
    let refines_estimate = is_same_move && best.outlook.length().is_none();
    // Against a proof, a hopeful estimate is only short sight.
    let is_short_sighted = best.outlook.is_loss() && played.outlook.length().is_none();
    let is_better = played.outlook.is_better_than(best.outlook) && !is_short_sighted;
    if is_better || refines_estimate { played.clone() } else { best }
}

/// If the move blocks an open three, each other block gets as deep a search as it has had.
fn with_other_ends(analyst: &mut Analyst, game: &Game, mut best: Line, played: &Line) -> Line {
    let three_blocked_at =
        |spot| Effect::of(game, spot).blocks.into_iter().find(|group| group.shape == Shape::OpenThree);
    let Some(three) = played.first().and_then(three_blocked_at) else { return best };
    let mut ends: Vec<_> = game.board().spots().filter(|&spot| game.check(spot).is_ok()).collect();
    ends.retain(|&spot| Some(spot) != played.first() && three_blocked_at(spot) == Some(three));
    analyst.sort(&mut ends, game);
    for end in ends {
        let line = analyst.line_after(game, end, REVIEW_NODES);
        if line.outlook.is_better_than(best.outlook) {
            best = line;
        }
    }
    best
}

/// A line after a deeper search of the position that its first move leads to.
fn looked_into(analyst: &mut Analyst, game: &Game, line: Line, nodes: u64) -> Line {
    match line.first() {
        Some(spot) if line.outlook.length().is_none() => analyst.line_after(game, spot, nodes),
        _ => line,
    }
}

/// The better move, once it has been looked into. It is the played one if that proves as good.
fn checked(analyst: &mut Analyst, game: &Game, mut best: Line, played: &Line, nodes: u64) -> Line {
    for _ in 0..MAX_REFUTED_MOVES {
        if best.outlook.length().is_some() {
            break;
        }
        let deeper = looked_into(analyst, game, best, nodes);
        if !deeper.outlook.is_loss() {
            return if played.outlook.is_better_than(deeper.outlook) { played.clone() } else { deeper };
        }
        // The table now holds its refutation, so the search finds another move, or proves that all lose.
        best = analyst.best_line(game, nodes);
    }
    best
}
