//! Reading a position or a queue that was given as text, with what is wrong with it put into words.

use crate::blocks::Setup;
use crate::blocks::formats::fumen::{self, Page};
use crate::blocks::formats::text_field::{self, TextField};
use crate::blocks::solver::PatternError;
use crate::text::blocks::practice;
use crate::text::{Phrase, files as text};

/// A fumen, or a text field as one page.
pub fn read(source: &str) -> Result<Vec<Page>, Phrase> {
    if !fumen::is_fumen(source) && text_field::is_text_field(source) {
        return Ok(vec![Page::of_board(&read_text_field(source)?.diagram)]);
    }
    fumen::read(source).map_err(explain)
}

pub fn read_text_field(source: &str) -> Result<TextField, Phrase> {
    text_field::read(source).map_err(|error| match error {
        text_field::Error::BadRow(number, row) => {
            practice::BAD_ROW.with([Phrase::of(number), Phrase::of(row)])
        }
        text_field::Error::TooTall => practice::FIELD_TOO_TALL.of(text_field::MAX_ROWS),
        text_field::Error::StackIsHigher(rows) => practice::STACK_IS_HIGHER.of(rows),
        text_field::Error::Empty => practice::NO_ROWS.into(),
    })
}

pub fn explain_pattern(error: PatternError) -> Phrase {
    match error {
        PatternError::NoSuchBrick(letter) => practice::NO_SUCH_BRICK.of(letter),
        PatternError::Unclosed => practice::UNCLOSED.into(),
        PatternError::Repeated(letter) => practice::REPEATED.of(letter),
        PatternError::BadCount(choices) => practice::BAD_COUNT.of(choices),
        PatternError::TooLong => practice::PATTERN_TOO_LONG.of(Setup::MAX_QUEUE_LENGTH),
    }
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
