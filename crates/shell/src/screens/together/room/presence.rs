//! What the room tells a game about the friend, and what a game may ask of the room.

use crate::text::{Caption, gomoku};
use crate::tick::TICKS_PER_SECOND;
use crate::together::{Activity, Meeting};

#[derive(Clone, Copy, PartialEq)]
pub struct Presence {
    /// The friend is there, and the game can go on.
    pub is_on: bool,
    /// But nothing has come for a while.
    pub is_late: bool,
    /// There and back, in milliseconds.
    pub delay: Option<u32>,
    /// Ours, and then the friend's.
    pub names: [Caption; 2],
}

impl Presence {
    pub fn of(meeting: &Meeting) -> Presence {
        let session = &meeting.session;
        let [ours, friends] = session.names();
        Presence {
            is_on: meeting.is_on(),
            is_late: session.is_late(),
            delay: session.round_trip(),
            names: [Caption::name_or(ours, gomoku::YOU), Caption::name_or(friends, gomoku::A_FRIEND)],
        }
    }

    /// The delay is read once a second, and only where it shows, so that it causes few repaints.
    pub fn updated(self, meeting: &Meeting) -> Presence {
        let is_due = meeting.is_in_a_round() && meeting.session.now().is_multiple_of(TICKS_PER_SECOND);
        let now = Presence::of(meeting);
        if is_due || !now.is_on || (self.delay.is_none() && matches!(meeting.activity, Activity::Blocks(_))) {
            now
        } else {
            Presence { delay: self.delay, ..now }
        }
    }
}

pub enum Wish {
    Say,
    /// The player has asked for something that needs the friend, who is not there.
    Friend,
    Leave,
}
