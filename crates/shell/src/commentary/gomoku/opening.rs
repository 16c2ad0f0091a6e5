//! Openings in words: their rules, their names, and the calls that a record keeps.

use crate::gomoku::record::KeptCall;
use crate::gomoku::{NamedOpening, OpeningRule};
use crate::text::{Msg, Phrase, opening as text};

pub fn rule(rule: OpeningRule) -> Msg {
    match rule {
        OpeningRule::Free => text::FREE,
        OpeningRule::Swap1 => text::SWAP1,
        OpeningRule::Swap2 => text::SWAP2,
        OpeningRule::Pro => text::PRO,
        OpeningRule::LongPro => text::LONG_PRO,
        OpeningRule::Soosyrv8 => text::SOOSYRV,
        OpeningRule::Taraguchi10 => text::TARAGUCHI,
    }
}

pub fn name(opening: NamedOpening) -> Msg {
    text::NAMES[opening.index()]
}

/// Such as `D4 Kagetsu`.
pub fn code_and_name(opening: NamedOpening) -> Phrase {
    text::NAMED.with([Phrase::of(opening), name(opening).into()])
}

pub fn kept_call(call: KeptCall) -> Phrase {
    match call {
        KeptCall::Swap => text::SWAPPED.into(),
        KeptCall::Stay => text::NOT_SWAPPED.into(),
        KeptCall::AddTwo => text::TWO_ADDED.into(),
        KeptCall::Fifths(count) => text::FIFTHS_CALLED.of(count),
    }
}
