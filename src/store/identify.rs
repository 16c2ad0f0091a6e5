//! Telling what a file is from its content, and reading it whole.

use std::path::Path;

use super::blocks::brick_sets::{self, BrickSet};
use super::blocks::replays::RecentReplays;
use super::blocks::versus::VersusTally;
use super::blocks::{fumens, replays, scores};
use super::gomoku::games;
use super::gomoku::tally::Tally;
use super::likeness::{self, content_lines};
use super::progress::{ProgressFile, SolvedPuzzles};
use super::saves::{self, Unfinished};
use super::{Problem, Store, file_name, paths, settings};
use crate::blocks::formats::fumen::{self, Page};
use crate::blocks::{Match, Replay, Run};
use crate::decode;
use crate::gomoku::Contest;
use crate::gomoku::record::Record;
use crate::skin::Sheet;
use crate::skin::image_file::{self, MAX_FILE_MEGABYTES};
use crate::text::files as text;

const IMAGE_EXTENSIONS: [&str; 6] = ["png", "jpg", "jpeg", "gif", "bmp", "webp"];
const GAME_EXTENSIONS: [&str; 2] = ["sgf", "psq"];
const SETTINGS_FILE: &str = "settings.toml";
/// How much of a text is looked at to tell its kind. Even, so that UTF-16 is not cut in the middle of a unit.
const SAMPLE_BYTES: usize = 1 << 16;

pub enum Content {
    Skin(Sheet),
    Bricks(BrickSet),
    Replay(Box<Replay>),
    Fumen(Vec<Page>),
    /// A Gomoku game.
    Record(Record),
    /// With the first line that would be ignored.
    Settings(Option<Problem>),
    /// With their number.
    Scores(usize),
    /// A file from `saves/`, with the `kind` that it declares.
    Save(&'static str),
}

#[derive(Clone, Copy)]
enum Kind {
    Image,
    GomokuGame,
    BlocksSave,
    VersusSave,
    VersusTally,
    RecentReplays,
    GomokuSave,
    GomokuTally,
    SolvedPuzzles,
    Replay,
    Scores,
    Bricks,
    Fumen,
    Settings,
    /// It has assignments, but may well be some other program's.
    PerhapsSettings,
}

pub fn read(store: &Store, path: &Path) -> Result<Content, Problem> {
    // One byte more than the sample shows whether the file goes on. Each kind's reader applies its own limit.
    let start =
        store.disk.read_start(path, SAMPLE_BYTES + 1).map_err(|error| Problem::from_io(path, &error))?;
    let Some(kind) = guess_kind(path, &start) else {
        return Err(Problem::new(path, text::UNKNOWN_KIND));
    };
    match kind {
        Kind::Image => read_skin(path, &store.read(path, MAX_FILE_MEGABYTES)?),
        Kind::GomokuGame => games::load(store, path).map(Content::Record),
        Kind::BlocksSave => read_save::<Run>(store, path),
        Kind::VersusSave => read_save::<Match>(store, path),
        Kind::VersusTally => read_progress::<VersusTally>(store, path),
        Kind::RecentReplays => read_progress::<RecentReplays>(store, path),
        Kind::GomokuSave => read_save::<Contest>(store, path),
        Kind::GomokuTally => read_progress::<Tally>(store, path),
        Kind::SolvedPuzzles => read_progress::<SolvedPuzzles>(store, path),
        Kind::Replay => replays::load(store, path).map(|replay| Content::Replay(Box::new(replay))),
        Kind::Scores => read_scores(store, path),
        Kind::Bricks => brick_sets::load_file(store, path).map(Content::Bricks),
        Kind::Fumen => read_fumen(store, path),
        Kind::Settings => read_settings(store, path),
        Kind::PerhapsSettings => match read_settings(store, path) {
            Ok(Content::Settings(None)) => Ok(Content::Settings(None)),
            _ => Err(Problem::new(path, text::UNKNOWN_KIND)),
        },
    }
}

fn guess_kind(path: &Path, bytes: &[u8]) -> Option<Kind> {
    let extension = paths::extension(path);
    if image_file::is_image(bytes) || IMAGE_EXTENSIONS.contains(&extension.as_str()) {
        return Some(Kind::Image);
    }
    if games::is_pos(path, bytes) || GAME_EXTENSIONS.contains(&extension.as_str()) {
        return Some(Kind::GomokuGame);
    }
    let sample = decode::text_prefix(bytes, SAMPLE_BYTES);
    // Of our texts, only a record may hold a NUL.
    if let Some((start, _)) = sample.split_once('\0') {
        // A file with one of our extensions is told what is wrong with it.
        return match extension.as_str() {
            brick_sets::EXTENSION => Some(Kind::Bricks),
            "replay" => Some(Kind::Replay),
            _ if games::looks_like_game(start) => Some(Kind::GomokuGame),
            _ => None,
        };
    }
    guess_text_kind(path, &sample)
}

/// The kind that a `kind = ...` line names.
fn declared_kind(sample: &str) -> Option<Kind> {
    for (name, kind) in [
        (Run::FORMAT.kind, Kind::BlocksSave),
        (Match::FORMAT.kind, Kind::VersusSave),
        (VersusTally::FORMAT.kind, Kind::VersusTally),
        (RecentReplays::FORMAT.kind, Kind::RecentReplays),
        (Contest::FORMAT.kind, Kind::GomokuSave),
        (Tally::FORMAT.kind, Kind::GomokuTally),
        (SolvedPuzzles::FORMAT.kind, Kind::SolvedPuzzles),
        (replays::FORMAT.kind, Kind::Replay),
    ] {
        if content_lines(sample).any(|line| line.starts_with("kind") && line.contains(name)) {
            return Some(kind);
        }
    }
    None
}

/// The order matters: a text may look like more than one kind.
fn guess_text_kind(path: &Path, written: &str) -> Option<Kind> {
    let extension = paths::extension(path);
    let sample = &likeness::normalized(written);
    // An SGF comment may have any line in it.
    let declared = if sample.trim_start().starts_with("(;") { None } else { declared_kind(sample) };

    if declared.is_some() {
        declared
    } else if extension == "replay" {
        Some(Kind::Replay)
    } else if scores::looks_like_scores(sample) {
        Some(Kind::Scores)
    } else if extension == brick_sets::EXTENSION {
        Some(Kind::Bricks)
    } else if extension == "toml" {
        let is_ours = file_name(path) == SETTINGS_FILE
            || likeness::is_bare_toml(sample)
            || likeness::is_like_settings(sample, &settings::names());
        Some(if is_ours { Kind::Settings } else { Kind::PerhapsSettings })
    } else if games::looks_like_game(written) {
        Some(Kind::GomokuGame)
    } else if likeness::is_like_bricks(sample) {
        Some(Kind::Bricks)
    } else if fumen::is_fumen(sample) {
        Some(Kind::Fumen)
    } else if likeness::is_like_settings(sample, &settings::names()) {
        Some(Kind::Settings)
    } else if sample.contains('=') {
        Some(Kind::PerhapsSettings)
    } else {
        None
    }
}

fn read_skin(path: &Path, bytes: &[u8]) -> Result<Content, Problem> {
    let image = image_file::decode(bytes).map_err(|cause| Problem::new(path, cause))?;
    Ok(Content::Skin(Sheet::new(image, &file_name(path), None)))
}

fn read_save<G: Unfinished>(store: &Store, path: &Path) -> Result<Content, Problem> {
    saves::check::<G>(store, path)?;
    Ok(Content::Save(G::FORMAT.kind))
}

fn read_progress<P: ProgressFile>(store: &Store, path: &Path) -> Result<Content, Problem> {
    P::read(store, path)?;
    Ok(Content::Save(P::FORMAT.kind))
}

fn read_scores(store: &Store, path: &Path) -> Result<Content, Problem> {
    let file = scores::read(store, path)?;
    match file.problem {
        Some(problem) => Err(problem),
        None => Ok(Content::Scores(file.scores.count())),
    }
}

fn read_fumen(store: &Store, path: &Path) -> Result<Content, Problem> {
    let pages = fumens::read(&store.read_text(path)?).map_err(|cause| Problem::new(path, cause))?;
    Ok(Content::Fumen(pages))
}

fn read_settings(store: &Store, path: &Path) -> Result<Content, Problem> {
    let loaded = settings::read(store, path)?;
    let first_problem = loaded.problems.into_iter().next();
    if loaded.is_ours {
        return Ok(Content::Settings(first_problem));
    }
    match first_problem {
        Some(problem) => Err(problem),
        None if paths::has_extension(path, "toml") => Ok(Content::Settings(None)),
        None => Err(Problem::new(path, text::UNKNOWN_KIND)),
    }
}
