//! A line of a game's log, and what it does to the game.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::gomoku::{Act, Call, Concession, Contest, Seat, parse_moves};

/// What one player asks of the other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// Back to the asker's last decision.
    Undo,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Act(Act),
    /// Of the other's request.
    Grant(Request),
    /// One's own clock has run out.
    Flag,
}

/// Stones are written as their points, and calls as in a save.
const WORDS: [(Deed, &str); 3] =
    [(Deed::Grant(Request::Undo), "undo"), (Deed::Grant(Request::Draw), "draw"), (Deed::Flag, "flag")];

/// Written `1 h8 350`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub seat: Seat,
    pub deed: Deed,
    /// The ticks that the seat's clock had run, as its own computer counted them.
    pub time_used: u32,
}

impl Entry {
    pub fn parse(text: &str) -> Option<Entry> {
        let mut words = text.split(' ');
        let seat = match words.next()? {
            "1" => Seat::First,
            "2" => Seat::Second,
            _ => return None,
        };
        let word = words.next()?;
        let deed = match WORDS.iter().find(|&&(_, known)| known == word) {
            Some(&(deed, _)) => deed,
            None if let Some(call) = Call::parse(word) => Deed::Act(Act::Call(call)),
            None => Deed::Act(Act::Stone(parse_moves(word).next()?.spot?)),
        };
        Some(Entry { seat, deed, time_used: words.next()?.parse().ok()? })
    }

    /// The game after it. None if the rules do not allow it. An undo stops short of the `given_moves` of the start.
    pub fn applied_to(self, contest: &Contest, given_moves: usize) -> Option<Contest> {
        let Entry { seat, deed, time_used } = self;
        if contest.is_over() {
            return None;
        }
        let mut next = contest.clone();
        next.time_used[seat as usize] = time_used;
        let is_to_act = contest.to_act() == seat;
        let is_allowed = match deed {
            Deed::Flag => is_to_act && next.is_over(),
            _ if next.is_over() => false,
            Deed::Act(act) => is_to_act && next.perform(act).is_ok(),
            Deed::Grant(Request::Undo) => {
                next.undo_for(seat.other()) && next.game.moves().len() >= given_moves
            }
            Deed::Grant(Request::Draw) => {
                next.concession = Some(Concession::DrawAgreed);
                contest.may_concede()
            }
        };
        if is_allowed { Some(next) } else { None }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ", self.seat as usize + 1)?;
        match self.deed {
            Deed::Act(Act::Stone(spot)) => write!(f, "{spot}")?,
            Deed::Act(Act::Call(call)) => write!(f, "{call}")?,
            Deed::Grant(_) | Deed::Flag => {}
        }
        if let Some((_, word)) = WORDS.iter().find(|&&(deed, _)| deed == self.deed) {
            f.write_str(word)?;
        }
        write!(f, " {}", self.time_used)
    }
}
