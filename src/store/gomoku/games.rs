//! Gomoku records as files: reading any of the formats, and the `records` folder.

use std::path::{Path, PathBuf};

use time::OffsetDateTime;

use crate::decode;
use crate::gomoku::formats;
use crate::gomoku::formats::{pos, psq, sgf};
use crate::gomoku::record::{MOST_NESTING, MOST_NODES, MOST_VALUES, Record, RecordError};
use crate::gomoku::{Board, MoveError, MoveFault, Refusal};
use crate::skin::{diagram, image_file};
use crate::store::problem::quoted;
use crate::store::{Folder, MAX_TEXT_MEGABYTES, Problem, Store};
use crate::text::{Phrase, files as text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Sgf,
    Psq,
    Text,
    Diagram,
}

impl Format {
    pub const ALL: [Format; 4] = [Format::Sgf, Format::Psq, Format::Text, Format::Diagram];

    pub fn ending(self) -> &'static str {
        ["sgf", "psq", "txt", "png"][self as usize]
    }

    pub fn of(path: &Path) -> Option<Format> {
        Format::ALL.into_iter().find(|format| has_ending(path, format.ending()))
    }
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

pub fn is_pos(path: &Path, bytes: &[u8]) -> bool {
    has_ending(path, "pos") || pos::is_likely(bytes) && Format::of(path).is_none()
}

/// By the start of a text.
pub fn is_likely(source: &str) -> bool {
    is_sgf(source) || psq::has_header(source) || formats::text::is_likely(source)
}

fn is_sgf(source: &str) -> bool {
    sgf::start(source).is_some_and(|start| source[start..].contains('[') || source[..start].trim().is_empty())
}

pub fn load(store: &Store, path: &Path) -> Result<Record, Problem> {
    let bytes = store.read(path, MAX_TEXT_MEGABYTES)?;
    let read = match is_pos(path, &bytes) {
        true => pos::read(&bytes),
        false => read_in_best_encoding(&bytes).ok_or(Problem::new(path, text::NOT_TEXT))?,
    };
    read.map_err(|error| {
        let line = if let RecordError::Unexpected(line, _) = error { Some(line) } else { None };
        Problem::new(path, explain(error)).at_line(line)
    })
}

/// In Japanese and traditional Chinese, half of a character may be a backslash or a bracket. None if not text.
fn read_in_best_encoding(bytes: &[u8]) -> Option<Result<Record, RecordError>> {
    let read = |name: &[u8]| decode::text_declared(bytes, name).map(|source| read_any(&source));
    let others: &[&[u8]] = if str::from_utf8(bytes).is_ok() { &[] } else { &[b"big5", b"shift_jis"] };
    let readings = others.iter().copied().chain([declared_encoding(bytes)]).filter_map(read);
    // Of equals the last wins.
    readings.max_by_key(|reading| reading.as_ref().map_or(0, sgf::richness))
}

/// It is one of the player's own, in the encoding that we write, so saving over it can garble nothing.
pub fn may_rewrite(store: &Store, path: &Path) -> bool {
    path.parent() == Some(&store.folder(Folder::Records))
        && Format::of(path) == Some(Format::Sgf)
        && store.read(path, MAX_TEXT_MEGABYTES).is_ok_and(|bytes| str::from_utf8(&bytes).is_ok())
}

/// There is a file, and its record would not be written as `expected`.
pub fn holds_other_than(store: &Store, path: &Path, expected: &str) -> bool {
    store.read(path, MAX_TEXT_MEGABYTES).is_ok_and(|bytes| bytes != expected.as_bytes())
        && !load(store, path).is_ok_and(|record| sgf::write(&record) == expected)
}

/// A record that was pasted or typed.
pub fn parse(source: &str) -> Result<Record, Phrase> {
    if source.len() as u64 > MAX_TEXT_MEGABYTES << 20 {
        return Err(text::TOO_LARGE.of(MAX_TEXT_MEGABYTES));
    }
    read_any(&source.replace("\r\n", "\n").replace('\r', "\n")).map_err(explain)
}

fn read_any(source: &str) -> Result<Record, RecordError> {
    match source.trim_start_matches('\u{feff}') {
        source if psq::has_header(source) => psq::read(source),
        source if is_sgf(source) => sgf::read(source),
        source => formats::text::read(source),
    }
}

/// SGF's `CA[...]`.
fn declared_encoding(bytes: &[u8]) -> &[u8] {
    let start =
        bytes.windows(3).take(1 << 12).position(|three| three == b"CA[").map_or(bytes.len(), |at| at + 3);
    bytes[start..].split(|&byte| byte == b']').next().unwrap_or_default()
}

fn explain(error: RecordError) -> Phrase {
    match error {
        RecordError::Move(error) => explain_move(error),
        RecordError::Size(size) => {
            text::BAD_BOARD.with([quoted(&size), Phrase::of(Board::SMALLEST), Phrase::of(Board::LARGEST)])
        }
        RecordError::SetUp(written) => text::BAD_SET_UP.with([quoted(&written)]),
        RecordError::Unexpected(_, found) => text::NOT_SGF.with([quoted(&found)]),
        RecordError::CutOff => text::RECORD_CUT_OFF.into(),
        RecordError::NoGame => text::NO_GAME.into(),
        RecordError::TooLarge => text::RECORD_TOO_LARGE.with([MOST_NODES, MOST_VALUES].map(Phrase::of)),
        RecordError::InGame(number, error) => text::IN_GAME.with([Phrase::of(number), explain(*error)]),
        RecordError::TooDeep => text::TOO_DEEP.of(MOST_NESTING),
    }
}

pub fn explain_move(error: MoveError) -> Phrase {
    let message = match error.fault {
        MoveFault::NotAMove => text::NOT_A_MOVE,
        MoveFault::Refused(Refusal::OffBoard) => text::OFF_BOARD,
        MoveFault::Refused(Refusal::Occupied) => text::OCCUPIED,
        MoveFault::Refused(Refusal::Forbidden(_)) => text::FORBIDDEN,
        MoveFault::Refused(Refusal::GameOver) => text::AFTER_THE_END,
    };
    message.with([Phrase::of(error.number), quoted(&error.written)])
}

pub fn written(record: &Record, format: Format) -> Result<Vec<u8>, Phrase> {
    let source = match format {
        Format::Sgf => Ok(sgf::write(record)),
        Format::Psq => psq::write(record),
        Format::Text => formats::text::write(record),
        Format::Diagram => return Ok(image_file::encode_png(&diagram::draw(&record.game()))),
    };
    source.map(String::into_bytes).map_err(|_| text::NEEDS_SGF.into())
}

pub fn save(store: &Store, path: &Path, record: &Record, format: Format) -> Result<(), Problem> {
    store.write(path, written(record, format).map_err(|cause| Problem::new(path, cause))?)
}

/// The file in `records` that is named after a moment of local time.
pub fn path(store: &Store, moment: i64) -> PathBuf {
    let time = OffsetDateTime::from_unix_timestamp(moment).unwrap_or(OffsetDateTime::UNIX_EPOCH);
    let (hour, minute, second) = time.to_hms();
    store.folder(Folder::Records).join(format!("{} {hour:02}.{minute:02}.{second:02}.sgf", time.date()))
}

/// Those that the player named first, and then ours from the newest.
pub fn list(store: &Store) -> Vec<String> {
    let mut names = store.list(Folder::Records);
    names
        .retain(|name| ["sgf", "psq", "pos", "txt"].iter().any(|ending| has_ending(Path::new(name), ending)));
    let is_dated = |name: &String| matches!(name.as_bytes(), [b'2', b'0', _, _, b'-', _, _, b'-', ..]);
    let (ours, own): (Vec<_>, Vec<_>) = names.into_iter().partition(is_dated);
    own.into_iter().chain(ours.into_iter().rev()).collect()
}

/// A game's record, on top of what its file holds: lines that were taken back, and notes made in study.
/// If the file holds something else, a free name beside it is given.
pub fn merged(store: &Store, path: &Path, latest: &Record) -> (PathBuf, Record) {
    match store.disk.stamp(path).map(|_| load(store, path)) {
        None => (path.to_owned(), latest.clone()),
        Some(kept) => match kept.ok().and_then(|kept| kept.updated(latest)) {
            Some(record) => (path.to_owned(), record),
            None => (store.free_path(path), latest.clone()),
        },
    }
}
