//! Reading and writing a Gomoku game in each of its file formats.

use std::path::Path;

use encoding_rs::UTF_8;

use super::explain::{explain, syntax_error_line};
use crate::decode;
use crate::gomoku::collection::Collection;
use crate::gomoku::formats::{self, bdt, c5, link, pos, psq, renlib, rif, sav, sgf};
use crate::gomoku::record::{Record, RecordError};
use crate::skin::{diagram, image_file};
use crate::store::files::{BYTES_PER_MEGABYTE, MAX_TEXT_MEGABYTES};
use crate::store::paths::has_extension;
use crate::store::{Problem, Store};
use crate::text::{Phrase, files as text};

/// Those that make a file a record, whatever is in it.
pub const EXTENSIONS: [&str; 7] = ["sgf", "psq", "pos", "lib", "sav", "rif", "bdt"];
const MAX_DATABASE_MEGABYTES: u64 = 256;
/// How much of a file is looked at to tell whether it is a database.
const SAMPLE_BYTES: usize = 1 << 16;
/// How far into a file its `CA[...]` is looked for.
const MAX_ENCODING_OFFSET: usize = 4096;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// The formats that a game can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Sgf,
    Psq,
    Text,
    RenLib,
    Diagram,
}

impl Format {
    pub const ALL: [Format; 5] = [Format::Sgf, Format::Psq, Format::Text, Format::RenLib, Format::Diagram];

    pub fn extension(self) -> &'static str {
        match self {
            Format::Sgf => "sgf",
            Format::Psq => "psq",
            Format::Text => "txt",
            Format::RenLib => "lib",
            Format::Diagram => "png",
        }
    }

    pub fn from_path(path: &Path) -> Option<Format> {
        Format::ALL.into_iter().find(|format| has_extension(path, format.extension()))
    }
}

/// What a file of games holds.
pub enum Games {
    Record(Record),
    /// A database of several games.
    Collection(Collection),
}

/// Needs only the start of a file.
pub fn is_binary_record(path: &Path, bytes: &[u8]) -> bool {
    renlib::has_header(bytes) || is_pos(path, bytes)
}

fn is_pos(path: &Path, bytes: &[u8]) -> bool {
    let has_telling_name =
        Format::from_path(path).is_some() || EXTENSIONS.iter().any(|known| has_extension(path, known));
    has_extension(path, "pos") || (pos::is_likely(bytes) && !has_telling_name)
}

/// Needs only the start of a text.
pub fn looks_like_game(source: &str) -> bool {
    let formats: [fn(&str) -> bool; 8] = [
        sgf::has_tree,
        psq::has_header,
        c5::has_header,
        rif::is_likely,
        bdt::is_likely,
        link::is_link,
        sav::is_likely,
        formats::text::is_likely,
    ];
    formats.iter().any(|is_likely| is_likely(source))
}

type DatabaseReader = fn(&str) -> Result<Collection, RecordError>;

/// By the start of a text or, failing that, by the name of its file.
fn database_reader(path: &Path, source: &str) -> Option<DatabaseReader> {
    let is_named = |extension| has_extension(path, extension) && !is_sgf(source);
    if rif::is_likely(source) || (is_named("rif") && source.trim_start().starts_with('<')) {
        Some(rif::read)
    } else if bdt::is_likely(source) || is_named("bdt") {
        Some(bdt::read)
    } else {
        None
    }
}

/// Little of it is read.
pub fn is_database(store: &Store, path: &Path) -> bool {
    reader_of_file(store, path).is_some()
}

fn reader_of_file(store: &Store, path: &Path) -> Option<DatabaseReader> {
    let start = store.disk.read_start(path, SAMPLE_BYTES + 1).ok()?;
    database_reader(path, &decode::text_prefix(&start, SAMPLE_BYTES))
}

pub fn load_any(store: &Store, path: &Path) -> Result<Games, Problem> {
    let Some(read) = reader_of_file(store, path) else { return load_record(store, path).map(Games::Record) };
    let bytes = store.read(path, MAX_DATABASE_MEGABYTES)?;
    // A large file is not worth a copy with other line ends.
    let (source, ..) = decode::encoding(&bytes, b"").decode(&bytes);
    read(&source).and_then(Games::of_collection).map_err(|error| to_problem(path, error))
}

impl Games {
    fn of_collection(collection: Collection) -> Result<Games, RecordError> {
        if collection.game_count() == 1 {
            collection.record(0).map(Games::Record)
        } else {
            Ok(Games::Collection(collection))
        }
    }

    pub fn into_collection(self) -> Collection {
        match self {
            Games::Record(record) => Collection::of_record(&record),
            Games::Collection(collection) => collection,
        }
    }
}

fn to_problem(path: &Path, error: RecordError) -> Problem {
    let line = syntax_error_line(&error);
    Problem::new(path, explain(error)).at_line(line)
}

/// A database becomes one record of many games, if it is within the limits of one.
pub fn load(store: &Store, path: &Path) -> Result<Record, Problem> {
    match load_any(store, path)? {
        Games::Record(record) => Ok(record),
        Games::Collection(collection) => collection.to_record().map_err(|error| to_problem(path, error)),
    }
}

fn load_record(store: &Store, path: &Path) -> Result<Record, Problem> {
    let bytes = store.read(path, MAX_TEXT_MEGABYTES)?;
    if renlib::has_header(&bytes) || has_extension(path, "lib") {
        return renlib::read(&bytes).map_err(|error| to_problem(path, error));
    }
    if is_pos(path, &bytes) {
        return pos::read(&bytes).map_err(|error| to_problem(path, error));
    }
    let start = decode::text_prefix(&bytes, SAMPLE_BYTES);
    if c5::has_header(&start)
        && let Some(source) = decode::text_expecting_chinese(&bytes)
    {
        return c5::read(&source).map_err(|error| to_problem(path, error));
    }
    if has_extension(path, "sav") && !looks_like_game(&start) {
        return sav::read(&decode::text_prefix(&bytes, bytes.len())).map_err(|error| to_problem(path, error));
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
    check_length(source.len())?;
    read_any_format(&decode::with_plain_line_ends(source)).map_err(explain)
}

/// Fails as `parse` would, without a second copy of all the games in memory.
fn check(source: &str) -> Result<(), Phrase> {
    check_length(source.len())?;
    if is_sgf(source) { sgf::check(source).map_err(explain) } else { parse(source).map(drop) }
}

fn check_length(bytes: usize) -> Result<(), Phrase> {
    if bytes as u64 > MAX_TEXT_MEGABYTES * BYTES_PER_MEGABYTE {
        return Err(text::TOO_LARGE.of(MAX_TEXT_MEGABYTES));
    }
    Ok(())
}

pub fn is_sgf(source: &str) -> bool {
    sgf::has_tree(source) && !psq::has_header(source)
}

fn read_any_format(source: &str) -> Result<Record, RecordError> {
    let source = source.trim_start_matches(BYTE_ORDER_MARK);
    if let Some(read) = database_reader(Path::new(""), source) {
        read(source)?.to_record()
    } else if c5::has_header(source) {
        c5::read(source)
    } else if is_sgf(source) {
        sgf::read(source)
    } else if link::is_link(source) {
        link::read(source)
    } else if sav::is_likely(source) {
        sav::read(source)
    } else if psq::has_header(source) {
        psq::read(source)
    } else {
        formats::text::read(source)
    }
}

pub fn save(store: &Store, path: &Path, record: &Record, format: Format) -> Result<(), Problem> {
    let source = match format {
        Format::Sgf => Ok(sgf::write(record)),
        Format::Psq => psq::write(record),
        Format::Text => formats::text::write(record),
        Format::RenLib => return save_library(store, path, record),
        Format::Diagram => return store.write(path, image_file::encode_png(&diagram::draw(&record.game()))),
    };
    let source = source.map_err(|_| Problem::new(path, text::NEEDS_SGF))?;
    save_source(store, path, &source)
}

/// What `load` would refuse is not saved, so the old file stays.
fn save_library(store: &Store, path: &Path, record: &Record) -> Result<(), Problem> {
    let refusal = |cause: Phrase| Problem::new(path, cause).while_saving();
    let bytes = renlib::write(record).map_err(|unfit| match unfit {
        renlib::Unfit::Size => refusal(text::LIB_NEEDS_15.into()),
        renlib::Unfit::SetUp => refusal(text::LIB_NEEDS_MOVES.into()),
    })?;
    check_length(bytes.len()).map_err(refusal)?;
    renlib::read(&bytes).map_err(|error| refusal(explain(error)))?;
    store.write(path, bytes)
}

/// Saves a record that is written out already. What `load` would refuse is not saved, so the old file stays.
pub fn save_source(store: &Store, path: &Path, source: &str) -> Result<(), Problem> {
    if let Err(cause) = check(source) {
        return Err(Problem::new(path, cause).while_saving());
    }
    store.write(path, source)
}
