//! Telling what a file is from its content, and reading it whole.

use std::path::Path;

use super::likeness::{self, content_lines};
use crate::blocks::career::Career;
use crate::blocks::formats::fumen::{self, Page};
use crate::blocks::formats::text_field;
use crate::blocks::school::{TaskSet, file as task_file};
use crate::blocks::{Match, Replay, Run};
use crate::decode;
use crate::gomoku::Contest;
use crate::gomoku::coach::puzzles::training::Training;
use crate::gomoku::collection::Collection;
use crate::gomoku::record::Record;
use crate::skin::{Motion, Recipe, image_file};
use crate::store::blocks::brick_sets::{self, BrickSet};
use crate::store::blocks::career::OutsideBot;
use crate::store::blocks::own_rules::{self, OwnRules};
use crate::store::blocks::replays::RecentReplays;
use crate::store::blocks::versus::VersusTally;
use crate::store::blocks::{positions, puzzles, replays, scores};
use crate::store::bundle::{self, Bundle};
use crate::store::gomoku::games::{self, Games};
use crate::store::gomoku::outside_engine::OutsideEngine;
use crate::store::gomoku::tally::Tally;
use crate::store::packs::manifest;
use crate::store::packs::pack::Pack;
use crate::store::packs::receipt::{self, Receipt};
use crate::store::progress::{ProgressFile, SolvedPuzzles};
use crate::store::saves::{self, Unfinished};
use crate::store::skins::opened::Skin;
use crate::store::skins::recipe_file;
use crate::store::together::{Preferences, SavedGames};
use crate::store::typed::lines;
use crate::store::{Problem, Store, file_name, paths, settings, themes};
use crate::text::files as text;
use crate::ui::Theme;

const SETTINGS_FILE: &str = "settings.toml";
/// How much of a text is looked at to tell its kind. Even, so that UTF-16 is not cut in the middle of a unit.
const SAMPLE_BYTES: usize = 1 << 16;

pub enum Content {
    Skin(Skin),
    /// One whose picture is not beside it.
    Recipe(Recipe),
    Pack(Box<Pack>),
    Theme(Theme),
    Bricks(BrickSet),
    Rules(OwnRules),
    Replay(Box<Replay>),
    Fumen(Vec<Page>),
    /// Rows of text, as the one page of a fumen.
    TextField(Vec<Page>),
    Puzzles(TaskSet),
    /// A Gomoku game.
    Record(Record),
    /// A database of several.
    Collection(Box<Collection>),
    /// With the first line that would be ignored.
    Settings(Option<Problem>),
    /// With their number.
    Scores(usize),
    /// A file that only the game reads, with the `kind` that it declares.
    Save(&'static str),
}

#[derive(Clone, Copy)]
enum Kind {
    Image,
    Recipe,
    Manifest,
    Receipt,
    Theme,
    GomokuGame,
    BlocksSave,
    VersusSave,
    VersusTally,
    RecentReplays,
    GomokuSave,
    GomokuTally,
    SolvedPuzzles,
    Training,
    Replay,
    Scores,
    Bricks,
    Rules,
    Fumen,
    TextField,
    Puzzles,
    Career,
    OutsideBot,
    OutsideEngine,
    Together,
    GamesTogether,
    Settings,
    /// It has assignments, but may well be some other program's.
    PerhapsSettings,
}

/// As `read`, but a file that there is no way to show is an error.
pub fn read_to_open(store: &Store, path: &Path) -> Result<Content, Problem> {
    match read(store, path)? {
        Content::Scores(_) | Content::Save(_) => Err(Problem::new(path, text::NOT_TO_OPEN)),
        Content::Recipe(_) => {
            Err(Problem::new(path, text::RECIPE_ALONE.of(file_name(&path.with_extension("")))))
        }
        content => Ok(content),
    }
}

/// Whether a file is meant as a picture, or is the recipe beside one. Little of it is read.
pub fn is_picture(store: &Store, path: &Path) -> bool {
    let start = store.disk.read_start(path, SAMPLE_BYTES).unwrap_or_default();
    is_image(path, &start) || is_recipe_with_picture(store, path)
}

/// Whether a file is meant as a replay of blocks. Little of it is read.
pub fn is_replay(store: &Store, path: &Path) -> bool {
    let Ok(start) = store.disk.read_start(path, SAMPLE_BYTES + 1) else { return false };
    matches!(guess_kind(path, &start), Some(Kind::Replay))
}

fn is_image(path: &Path, start: &[u8]) -> bool {
    image_file::is_image(start) || bundle::has_picture_extension(&paths::file_name(path))
}

fn is_recipe_with_picture(store: &Store, path: &Path) -> bool {
    paths::has_extension(path, recipe_file::EXTENSION) && store.exists(&path.with_extension(""))
}

pub fn read(store: &Store, path: &Path) -> Result<Content, Problem> {
    if bundle::is_bundle(store, path) {
        return read_bundle(store, path);
    }
    // One byte more than the sample shows whether the file goes on. Each kind's reader applies its own limit.
    let start =
        store.disk.read_start(path, SAMPLE_BYTES + 1).map_err(|error| Problem::from_io(path, &error))?;
    let Some(kind) = guess_kind(path, &start) else {
        return Err(Problem::new(path, text::UNKNOWN_KIND));
    };
    match kind {
        Kind::Image => read_skin(store, path),
        Kind::Recipe if is_recipe_with_picture(store, path) => read_skin(store, path),
        Kind::Recipe => {
            recipe_file::parse(path, &store.read(path, lines::MAX_MEGABYTES)?).map(Content::Recipe)
        }
        Kind::Manifest => read_manifest(store, path),
        Kind::Receipt => Receipt::read(store, path).map(|_| Content::Save(receipt::FORMAT.kind)),
        Kind::Theme => themes::load(store, path).map(Content::Theme),
        Kind::GomokuGame => match games::load_any(store, path)? {
            Games::Record(record) => Ok(Content::Record(record)),
            Games::Collection(collection) => Ok(Content::Collection(Box::new(collection))),
        },
        Kind::BlocksSave => read_save::<Run>(store, path),
        Kind::VersusSave => read_save::<Match>(store, path),
        Kind::VersusTally => read_progress::<VersusTally>(store, path),
        Kind::RecentReplays => read_progress::<RecentReplays>(store, path),
        Kind::GomokuSave => read_save::<Contest>(store, path),
        Kind::GomokuTally => read_progress::<Tally>(store, path),
        Kind::SolvedPuzzles => read_progress::<SolvedPuzzles>(store, path),
        Kind::Training => read_progress::<Training>(store, path),
        Kind::Replay => replays::load(store, path).map(|replay| Content::Replay(Box::new(replay))),
        Kind::Scores => read_scores(store, path),
        Kind::Bricks => brick_sets::load_file(store, path).map(Content::Bricks),
        Kind::Rules => own_rules::load_file(store, path).map(Content::Rules),
        Kind::Fumen => read_pages(store, path).map(Content::Fumen),
        Kind::TextField => read_pages(store, path).map(Content::TextField),
        Kind::Puzzles => puzzles::load(store, path).map(Content::Puzzles),
        Kind::Career => read_progress::<Career>(store, path),
        Kind::OutsideBot => read_progress::<OutsideBot>(store, path),
        Kind::OutsideEngine => read_progress::<OutsideEngine>(store, path),
        Kind::Together => read_progress::<Preferences>(store, path),
        Kind::GamesTogether => read_progress::<SavedGames>(store, path),
        Kind::Settings => read_settings(store, path),
        Kind::PerhapsSettings => match read_settings(store, path) {
            Ok(Content::Settings(None)) => Ok(Content::Settings(None)),
            _ => Err(Problem::new(path, text::UNKNOWN_KIND)),
        },
    }
}

fn guess_kind(path: &Path, bytes: &[u8]) -> Option<Kind> {
    let extension = paths::extension(path);
    if is_image(path, bytes) {
        return Some(Kind::Image);
    }
    if games::is_binary_record(path, bytes) || games::EXTENSIONS.contains(&extension.as_str()) {
        return Some(Kind::GomokuGame);
    }
    let sample = decode::text_prefix(bytes, SAMPLE_BYTES);
    // Of our texts, only a record may hold a NUL.
    if let Some((start, _)) = sample.split_once('\0') {
        // A file with one of our extensions is told what is wrong with it.
        return match extension.as_str() {
            brick_sets::EXTENSION => Some(Kind::Bricks),
            "replay" => Some(Kind::Replay),
            puzzles::EXTENSION => Some(Kind::Puzzles),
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
        (Training::FORMAT.kind, Kind::Training),
        (Career::FORMAT.kind, Kind::Career),
        (OutsideBot::FORMAT.kind, Kind::OutsideBot),
        (OutsideEngine::FORMAT.kind, Kind::OutsideEngine),
        // The first of these two names holds the second.
        (SavedGames::FORMAT.kind, Kind::GamesTogether),
        (Preferences::FORMAT.kind, Kind::Together),
        (task_file::KIND, Kind::Puzzles),
        (replays::FORMAT.kind, Kind::Replay),
        (recipe_file::FORMAT.kind, Kind::Recipe),
        (manifest::FORMAT.kind, Kind::Manifest),
        (receipt::FORMAT.kind, Kind::Receipt),
        (themes::FORMAT.kind, Kind::Theme),
        (own_rules::FORMAT.kind, Kind::Rules),
    ] {
        if content_lines(sample).any(|line| line.starts_with("kind") && line.contains(name)) {
            return Some(kind);
        }
    }
    None
}

/// As a rule file does that has left out its kind.
fn names_a_base(sample: &str) -> bool {
    let is_base = |(key, _): (&str, &str)| key.trim() == "base";
    !sample.trim_start().starts_with("(;")
        && content_lines(sample).any(|line| line.split_once('=').is_some_and(is_base))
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
    } else if extension == puzzles::EXTENSION {
        Some(Kind::Puzzles)
    } else if extension == recipe_file::EXTENSION {
        Some(Kind::Recipe)
    } else if extension == themes::EXTENSION {
        Some(Kind::Theme)
    } else if extension == own_rules::OTHER_EXTENSION || names_a_base(sample) {
        Some(Kind::Rules)
    } else if file_name(path).eq_ignore_ascii_case(manifest::FILE) {
        Some(Kind::Manifest)
    } else if scores::looks_like_scores(sample) {
        Some(Kind::Scores)
    } else if extension == brick_sets::EXTENSION {
        Some(Kind::Bricks)
    } else if extension == "toml" {
        let is_ours = file_name(path) == SETTINGS_FILE
            || likeness::is_bare_toml(sample)
            || likeness::is_like_settings(sample, &settings::names());
        Some(if is_ours { Kind::Settings } else { Kind::PerhapsSettings })
    } else if !sample.trim_start().starts_with("(;") && task_file::is_task_set(written) {
        Some(Kind::Puzzles)
    } else if text_field::is_text_field(written) && text_field::read(written).is_ok() {
        Some(Kind::TextField)
    } else if games::looks_like_game(written) {
        Some(Kind::GomokuGame)
    } else if text_field::is_text_field(written) {
        // A faulty one comes after the games, since a word such as "Lost." looks like a row.
        Some(Kind::TextField)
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

fn read_skin(store: &Store, path: &Path) -> Result<Content, Problem> {
    Skin::load(store, path, None, Motion::Moving).map(Content::Skin)
}

fn read_bundle(store: &Store, path: &Path) -> Result<Content, Problem> {
    let origin = [path.to_owned()];
    let bundle = Bundle::open(store, &origin)?;
    if bundle.is_pack() {
        Ok(Content::Pack(Box::new(Pack::read(store, &bundle, &origin)?)))
    } else if bundle.entries.is_empty() {
        Err(Problem::new(path, text::NOTHING_INSIDE))
    } else {
        read_skin(store, path)
    }
}

/// It stands for the folder that it is in.
fn read_manifest(store: &Store, path: &Path) -> Result<Content, Problem> {
    manifest::Manifest::parse(path, &store.read(path, lines::MAX_MEGABYTES)?)?;
    if !file_name(path).eq_ignore_ascii_case(manifest::FILE) {
        return Err(Problem::new(path, text::MISNAMED_MANIFEST));
    }
    read_bundle(store, path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new(".")))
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

fn read_pages(store: &Store, path: &Path) -> Result<Vec<Page>, Problem> {
    positions::read(&store.read_text(path)?).map_err(|cause| Problem::new(path, cause))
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
