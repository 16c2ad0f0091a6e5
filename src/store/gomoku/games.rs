//! Reading and writing a Gomoku game in each of its file formats.

use std::path::Path;

use encoding_rs::UTF_8;

use crate::decode;
use crate::gomoku::formats;
use crate::gomoku::formats::{pos, psq, sgf};
use crate::gomoku::record::{MAX_NESTING, MAX_NODES, MAX_VALUES, MAX_WORDS, Record, RecordError};
use crate::gomoku::{Board, IllegalMove, MoveError, MoveErrorKind};
use crate::skin::{diagram, image_file};
use crate::store::files::{BYTES_PER_MEGABYTE, MAX_TEXT_MEGABYTES};
use crate::store::paths::has_extension;
use crate::store::problem::excerpt;
use crate::store::{Problem, Store};
use crate::text::{Phrase, files as text};

/// How far into a file its `CA[...]` is looked for.
const MAX_ENCODING_OFFSET: usize = 4096;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// The formats that a game can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Sgf,
    Psq,
    Text,
    Diagram,
}

impl Format {
    pub const ALL: [Format; 4] = [Format::Sgf, Format::Psq, Format::Text, Format::Diagram];

    pub fn extension(self) -> &'static str {
        match self {
            Format::Sgf => "sgf",
            Format::Psq => "psq",
            Format::Text => "txt",
            Format::Diagram => "png",
        }
    }

    pub fn from_path(path: &Path) -> Option<Format> {
        Format::ALL.into_iter().find(|format| has_extension(path, format.extension()))
    }
}

pub fn is_pos(path: &Path, bytes: &[u8]) -> bool {
    has_extension(path, "pos") || (pos::is_likely(bytes) && Format::from_path(path).is_none())
}

/// Needs only the start of a text.
pub fn looks_like_game(source: &str) -> bool {
    sgf::has_tree(source) || psq::has_header(source) || formats::text::is_likely(source)
}

pub fn load(store: &Store, path: &Path) -> Result<Record, Problem> {
    let bytes = store.read(path, MAX_TEXT_MEGABYTES)?;
    if is_pos(path, &bytes) {
        return pos::read(&bytes).map_err(|error| Problem::new(path, explain(error)));
    }

    let encoding = decode::encoding(&bytes, declared_encoding(&bytes));
    let is_legacy = encoding != UTF_8;
    let source = if is_legacy {
        decode::with_plain_line_ends(&sgf::decode(&bytes, encoding))
    } else {
        decode::text_in(encoding, &bytes)
    };
    // A record may have a stray NUL, but not before it has shown what it is.
    if source.split_once('\0').is_some_and(|(start, _)| !looks_like_game(start)) {
        return Err(Problem::new(path, text::NOT_TEXT));
    }

    read_any_format(&source).map_err(|error| {
        let line = syntax_error_line(&error);
        let mut cause = explain(error);
        // In the wrong encoding, half of a character can pass for a bracket.
        if line.is_some() && is_legacy {
            cause = text::READ_AS.with([cause, Phrase::of(encoding.name())]);
        }
        Problem::new(path, cause).at_line(line)
    })
}

fn syntax_error_line(error: &RecordError) -> Option<usize> {
    match error {
        RecordError::Unexpected(line, _) | RecordError::OutsideGame(line, _) => Some(*line),
        RecordError::InGame(_, error) => syntax_error_line(error),
        _ => None,
    }
}

/// The value of SGF's `CA[...]`. Empty if there is none.
fn declared_encoding(bytes: &[u8]) -> &[u8] {
    let opening = b"CA[";
    let mut windows = bytes.windows(opening.len()).take(MAX_ENCODING_OFFSET);
    let Some(offset) = windows.position(|window| window == opening) else { return &[] };
    let rest = &bytes[offset + opening.len()..];
    rest.split(|&byte| byte == b']').next().unwrap_or_default()
}

/// A game that was pasted or typed.
pub fn parse(source: &str) -> Result<Record, Phrase> {
    check_length(source)?;
    read_any_format(&decode::with_plain_line_ends(source)).map_err(explain)
}

/// Fails as `parse` would, without a second copy of all the games in memory.
fn check(source: &str) -> Result<(), Phrase> {
    check_length(source)?;
    if is_sgf(source) { sgf::check(source).map_err(explain) } else { parse(source).map(drop) }
}

fn check_length(source: &str) -> Result<(), Phrase> {
    if source.len() as u64 > MAX_TEXT_MEGABYTES * BYTES_PER_MEGABYTE {
        return Err(text::TOO_LARGE.of(MAX_TEXT_MEGABYTES));
    }
    Ok(())
}

pub fn is_sgf(source: &str) -> bool {
    sgf::has_tree(source) && !psq::has_header(source)
}

fn read_any_format(source: &str) -> Result<Record, RecordError> {
    let source = source.trim_start_matches(BYTE_ORDER_MARK);
    if is_sgf(source) {
        sgf::read(source)
    } else if psq::has_header(source) {
        psq::read(source)
    } else {
        formats::text::read(source)
    }
}

pub fn explain(error: RecordError) -> Phrase {
    match error {
        RecordError::Move(error) => explain_move(error),
        RecordError::Size(size) => {
            text::BAD_BOARD.with([excerpt(&size), Phrase::of(Board::MIN_SIZE), Phrase::of(Board::MAX_SIZE)])
        }
        RecordError::SetUp(written) => text::BAD_SET_UP.with([excerpt(&written)]),
        RecordError::Unexpected(_, found) => text::NOT_SGF.with([excerpt(&found)]),
        RecordError::OutsideGame(_, found) => text::OUTSIDE_GAME.with([excerpt(&found)]),
        RecordError::Go => text::GO_RECORD.into(),
        RecordError::OtherGame(game) => text::OTHER_GAME.with([excerpt(&game)]),
        RecordError::UnclearLine(line) => text::UNCLEAR_LINE.with([excerpt(&line)]),
        RecordError::ByColour => text::BY_COLOUR.into(),
        RecordError::Misnumbered(number) => text::MISNUMBERED.of(number),
        RecordError::MissingMove(number) => text::MISSING_MOVE.of(number),
        RecordError::Variation(written) => text::VARIATION.with([excerpt(&written)]),
        RecordError::Rule(name) => text::UNKNOWN_RULE.with([excerpt(&name)]),
        RecordError::MayBeChess => text::MAY_BE_CHESS.into(),
        RecordError::TooManyWords => text::TOO_MANY_WORDS.of(MAX_WORDS),
        RecordError::CutOff => text::RECORD_CUT_OFF.into(),
        RecordError::NoGame => text::NO_GAME.into(),
        RecordError::TooLarge => text::RECORD_TOO_LARGE.with([MAX_NODES, MAX_VALUES].map(Phrase::of)),
        RecordError::InGame(number, error) => text::IN_GAME.with([Phrase::of(number), explain(*error)]),
        RecordError::TooDeep => text::TOO_DEEP.of(MAX_NESTING),
    }
}

pub fn explain_move(error: MoveError) -> Phrase {
    let message = match error.kind {
        MoveErrorKind::NotAMove => text::NOT_A_MOVE,
        MoveErrorKind::Illegal(IllegalMove::OffBoard) => text::OFF_BOARD,
        MoveErrorKind::Illegal(IllegalMove::Occupied) => text::OCCUPIED,
        MoveErrorKind::Illegal(IllegalMove::Forbidden(_)) => text::FORBIDDEN,
        MoveErrorKind::Illegal(IllegalMove::GameOver) => text::AFTER_THE_END,
    };
    message.with([Phrase::of(error.number), excerpt(&error.written)])
}

pub fn save(store: &Store, path: &Path, record: &Record, format: Format) -> Result<(), Problem> {
    let source = match format {
        Format::Sgf => Ok(sgf::write(record)),
        Format::Psq => psq::write(record),
        Format::Text => formats::text::write(record),
        Format::Diagram => return store.write(path, image_file::encode_png(&diagram::draw(&record.game()))),
    };
    let source = source.map_err(|_| Problem::new(path, text::NEEDS_SGF))?;
    save_source(store, path, &source)
}

/// Saves a record that is written out already. What `load` would refuse is not saved, so the old file stays.
pub fn save_source(store: &Store, path: &Path, source: &str) -> Result<(), Problem> {
    if let Err(cause) = check(source) {
        return Err(Problem::new(path, cause).while_saving());
    }
    store.write(path, source)
}
