//! Why another program has stopped playing.

use crate::guest::Forfeit;
use crate::text::{Phrase, bot as text};

/// Its own words are cut to this length.
const MAX_REASON_CHARS: usize = 60;

pub fn explain(forfeit: Forfeit) -> Phrase {
    match forfeit {
        Forfeit::CannotStart(reason) => text::CANNOT_START.of(reason),
        Forfeit::Refused(reason) => {
            text::REFUSED.of(reason.replace(char::is_control, " ")).abridged(MAX_REASON_CHARS)
        }
        Forfeit::Hung => text::HUNG.into(),
        Forfeit::Ended => text::ENDED.into(),
        Forfeit::NoMove => text::NO_MOVE.into(),
        Forfeit::IllegalMove => text::ILLEGAL_MOVE.into(),
    }
}
