//! Why a file of music or an effect cannot be played, in words.

use std::path::Path;

use crate::sound::Unplayable;
use crate::store::Problem;
use crate::text::{Phrase, files, music as text};

pub fn explain(cause: Unplayable) -> Phrase {
    match cause {
        Unplayable::Unreadable(kind) => Problem::from_io(Path::new(""), &kind.into()).cause,
        Unplayable::UnknownFormat => text::UNKNOWN_FORMAT.into(),
        Unplayable::UnknownCodec => text::UNKNOWN_CODEC.into(),
        Unplayable::Damaged(words) => files::DAMAGED.of(words),
        Unplayable::SampleRate(rate) => text::SAMPLE_RATE.of(rate),
        Unplayable::TooShort => text::TOO_SHORT.into(),
    }
}
