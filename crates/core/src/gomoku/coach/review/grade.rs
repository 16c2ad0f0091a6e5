//! Grades one move by its loss: the points of winning chance that it gives away.

use crate::gomoku::coach::{Line, Outlook};

// The least loss for each grade.
pub(super) const INACCURACY_LOSS: u32 = 10;
const MISTAKE_LOSS: u32 = 20;
const BLUNDER_LOSS: u32 = 30;

/// A win in at most so many moves is one that a player should see. Missing or allowing it is never good.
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
    /// The move at which the game was lost. Only the whole game can tell which that is.
    Losing,
}

impl Grade {
    fn from_loss(loss: u32) -> Grade {
        match loss {
            ..INACCURACY_LOSS => Grade::Good,
            INACCURACY_LOSS..MISTAKE_LOSS => Grade::Inaccuracy,
            MISTAKE_LOSS..BLUNDER_LOSS => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }
}

pub(super) fn loss(best: &Line, played: &Line) -> u32 {
    best.outlook.percent().saturating_sub(played.outlook.percent())
}

pub fn grade(best: &Line, played: &Line) -> Grade {
    let loss = loss(best, played);
    let inaccuracy_if = |is_inaccurate| if is_inaccurate { Grade::Inaccuracy } else { Grade::Good };
    match (best.outlook, played.outlook) {
        _ if best.first() == played.first() => Grade::Good,
        // A slower win is good too, unless it passes over a five, or over an open four for a much longer win.
        (Outlook::Wins(quickest), Outlook::Wins(length)) => {
            inaccuracy_if(matches!((quickest, length), (1, 2..) | (2, 4..)))
        }
        // A person might not see through the longer defence.
        (Outlook::Loses(longest), Outlook::Loses(length)) => {
            inaccuracy_if(length <= OBVIOUS_LOSS_MOVES && longest >= length + WORTHWHILE_DELAY)
        }
        (_, Outlook::Loses(_)) if loss >= INACCURACY_LOSS => Grade::Blunder,
        (_, Outlook::Loses(..=SHORT_WIN_MOVES)) => Grade::Mistake,
        // After a small loss, a long win is most likely still there.
        (Outlook::Wins(length), _) if length <= SHORT_WIN_MOVES || loss >= INACCURACY_LOSS => {
            Grade::MissedWin
        }
        _ => Grade::from_loss(loss),
    }
}
