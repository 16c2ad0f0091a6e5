//! A line of play from some position, and what it leads to.

use crate::gomoku::{Game, Outcome, Spot};

/// How many moves of a line that proves nothing are worth showing. After those it is a guess.
pub(super) const MAX_UNPROVED_MOVES: usize = 6;

/// For the side that moves first in a line. A length counts the winner's moves, with the five.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlook {
    Wins(u32),
    Loses(u32),
    /// An estimate, in percent, with a draw as half a win.
    Chance(u32),
}

impl Outlook {
    pub const EVEN: Outlook = Outlook::Chance(50);

    pub fn percent(self) -> u32 {
        match self {
            Outlook::Wins(_) => 100,
            Outlook::Loses(_) => 0,
            Outlook::Chance(percent) => percent,
        }
    }

    /// The length of the win, whichever side has it.
    pub fn length(self) -> Option<u32> {
        match self {
            Outlook::Wins(moves) | Outlook::Loses(moves) => Some(moves),
            Outlook::Chance(_) => None,
        }
    }

    pub fn is_win(self) -> bool {
        matches!(self, Outlook::Wins(_))
    }

    pub fn is_loss(self) -> bool {
        matches!(self, Outlook::Loses(_))
    }

    pub fn is_better_than(self, other: Outlook) -> bool {
        match (self, other) {
            (Outlook::Wins(own), Outlook::Wins(others)) => own < others,
            (Outlook::Loses(own), Outlook::Loses(others)) => own > others,
            _ => self.percent() > other.percent(),
        }
    }
}

/// A line with a proved outlook ends with the five, or with the forbidden move to which Black is forced.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub moves: Vec<Spot>,
    pub outlook: Outlook,
}

impl Line {
    /// For a position in which nothing more can be played.
    pub fn at_end(game: &Game) -> Line {
        let outlook = match game.outcome() {
            // The foul stands for the five that would have followed any other move.
            Some(Outcome::Fouled) => Outlook::Wins(1),
            Some(Outcome::Won { by, .. }) if by == game.to_move() => Outlook::Wins(0),
            Some(Outcome::Won { .. }) => Outlook::Loses(0),
            _ => Outlook::EVEN,
        };
        Line { moves: Vec::new(), outlook }
    }

    /// The same line from one move earlier.
    pub fn preceded_by(&self, spot: Spot) -> Line {
        let mut moves = [&[spot], &self.moves[..]].concat();
        let outlook = match self.outlook {
            Outlook::Wins(length) => Outlook::Loses(length),
            Outlook::Loses(length) => Outlook::Wins(length + 1),
            Outlook::Chance(percent) => {
                moves.truncate(MAX_UNPROVED_MOVES);
                Outlook::Chance(100 - percent)
            }
        };
        Line { moves, outlook }
    }

    /// The position after its first `count` moves and a pass, which shows what the last of them threatens.
    pub fn passed_after(&self, game: &Game, count: usize) -> Option<Game> {
        let mut game = game.clone();
        for &spot in self.moves.get(..count)? {
            game.play(spot).ok()?;
        }
        game.set_to_move(game.to_move().other());
        Some(game)
    }

    pub fn first(&self) -> Option<Spot> {
        self.moves.first().copied()
    }

    /// Whether it can be played from a position, and ends as its outlook says.
    pub fn fits(&self, game: &Game) -> bool {
        let mut end = game.clone();
        if !self.moves.iter().all(|&spot| end.play_allowing_foul(spot).is_ok()) {
            return false;
        }
        match self.outlook {
            Outlook::Wins(_) => end.winner() == Some(game.to_move()),
            Outlook::Loses(_) => end.winner() == Some(game.to_move().other()),
            Outlook::Chance(percent) => percent <= 100,
        }
    }
}
