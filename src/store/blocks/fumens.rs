//! Reading a fumen, with what is wrong with it put into words.

use crate::blocks::formats::fumen::{self, Page};
use crate::text::{Phrase, files as text};

pub fn read(source: &str) -> Result<Vec<Page>, Phrase> {
    fumen::read(source).map_err(explain)
}

fn explain(error: fumen::Error) -> Phrase {
    match error {
        fumen::Error::NotFumen => text::NOT_FUMEN.into(),
        fumen::Error::Version(version) => text::FUMEN_VERSION.of(version),
        fumen::Error::BadCharacter(character) => text::FUMEN_CHARACTER.of(character),
        fumen::Error::CutOff(page) => text::FUMEN_CUT_OFF.of(page),
        fumen::Error::Damaged(page) => text::FUMEN_DAMAGED.of(page),
        fumen::Error::TooManyPages => text::FUMEN_TOO_LONG.of(fumen::MAX_PAGES),
    }
}
