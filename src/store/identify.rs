//! Telling what a file is from its content, and reading it whole.

use std::path::Path;

use super::blocks::brick_sets::{self, BrickSet};
use super::blocks::{fumens, replays, scores};
use super::gomoku::games;
use super::gomoku::tally::Tally;
use super::progress::{Kept, SolvedPuzzles};
use super::saves::{self, Saved};
use super::{Problem, Store, file_name, settings};
use crate::blocks::formats::fumen::{self, Page};
use crate::gomoku::record::Record;
use crate::skin::Sheet;
use crate::skin::image_file::{self, MAX_FILE_MEGABYTES};
use crate::text::files as text;
use crate::{blocks, decode, gomoku};

pub enum Content {
    Skin(Sheet),
    Bricks(BrickSet),
    Replay(Box<blocks::Replay>),
    Fumen(Vec<Page>),
    Record(Record),
    /// With the first line that would be passed over.
    Settings(Option<Problem>),
    Scores(usize),
    /// The format's own name for itself.
    Save(&'static str),
}

pub fn read(store: &Store, path: &Path) -> Result<Content, Problem> {
    let bytes = store.read(path, MAX_FILE_MEGABYTES)?;
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    if image_file::is_image(&bytes) || ["png", "jpg", "jpeg", "gif", "bmp", "webp"].contains(&ending.as_str())
    {
        let image = image_file::decode(&bytes).map_err(|cause| Problem::new(path, cause))?;
        return Ok(Content::Skin(Sheet::new(image, &file_name(path), None)));
    }
    if games::is_pos(path, &bytes) || ["sgf", "psq"].contains(&ending.as_str()) {
        return games::load(store, path).map(Content::Record);
    }
    // An even length, so that UTF-16 is not cut in the middle of a unit.
    let start = decode::text(&bytes[..bytes.len().min(1 << 16)])
        .ok_or_else(|| Problem::new(path, text::UNKNOWN_KIND))?;
    let start = decode::narrowed(&start).to_ascii_lowercase();
    let lines = || {
        start
            .lines()
            .map(|line| line.trim().trim_start_matches(['"', '\'']))
            .filter(|line| !line.starts_with('#'))
    };
    let declares = |kind: &str| lines().any(|line| line.starts_with("kind") && line.contains(kind));
    match () {
        _ if declares(blocks::Run::FORMAT.kind) => read_save::<blocks::Run>(store, path),
        _ if declares(gomoku::Contest::FORMAT.kind) => read_save::<gomoku::Contest>(store, path),
        _ if declares(Tally::FORMAT.kind) => read_progress::<Tally>(store, path),
        _ if declares(SolvedPuzzles::FORMAT.kind) => read_progress::<SolvedPuzzles>(store, path),
        _ if declares(replays::FORMAT.kind) || ending == replays::FORMAT.kind => {
            Ok(Content::Replay(replays::load(store, path)?.into()))
        }
        _ if start.trim_start_matches('"').starts_with(scores::TITLE) => {
            match scores::parse(path, &store.read_text(path)?)? {
                (_, Some(problem)) => Err(problem),
                (scores, None) => Ok(Content::Scores(scores.0.len())),
            }
        }
        _ if ![brick_sets::ENDING, "toml"].contains(&ending.as_str()) && games::is_likely(&start) => {
            games::load(store, path).map(Content::Record)
        }
        _ if ending == brick_sets::ENDING
            || lines().any(|line| line.starts_with(['0', '1'])) && ending != "toml" =>
        {
            brick_sets::load_file(store, path).map(Content::Bricks)
        }
        _ if ending != "toml" && fumen::is_fumen(&start) => fumens::read(&store.read_text(path)?)
            .map(Content::Fumen)
            .map_err(|cause| Problem::new(path, cause)),
        _ if ending == "toml" || lines().any(|line| line.starts_with('[') || line.contains('=')) => {
            let reading = settings::examine(store, path)?;
            let fault = reading.problems.into_iter().next();
            if reading.is_ours || ending == "toml" && fault.is_none() {
                Ok(Content::Settings(fault))
            } else {
                Err(fault.unwrap_or_else(|| Problem::new(path, text::UNKNOWN_KIND)))
            }
        }
        _ => Err(Problem::new(path, text::UNKNOWN_KIND)),
    }
}

fn read_save<G: Saved>(store: &Store, path: &Path) -> Result<Content, Problem> {
    saves::parse::<G>(path, &store.read_text(path)?).map(|_| Content::Save(G::FORMAT.kind))
}

fn read_progress<K: Kept>(store: &Store, path: &Path) -> Result<Content, Problem> {
    K::read(store, path).map(|_| Content::Save(K::FORMAT.kind))
}
