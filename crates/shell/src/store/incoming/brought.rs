//! What a player drops on the window or pastes into it, and telling what that is.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::identify::{self, Content};
use crate::gomoku::formats::link;
use crate::skin::image_file::{MAX_FILE_MEGABYTES, usual_extension};
use crate::store::bundle::{self, Bundle, File};
use crate::store::packs::pack::Pack;
use crate::store::skins::found::{self, Found};
use crate::store::{Problem, Stamp, Store};
use crate::text::{Phrase, files as text};

const PASTED_PICTURE: &str = "pasted";

#[derive(Clone, Debug, PartialEq)]
pub enum Brought {
    /// Files or folders: at least one.
    Files(Vec<PathBuf>),
    /// As the bytes of a file.
    Picture(Arc<[u8]>),
    Text(String),
}

pub enum Sorted {
    /// They have not been decoded yet.
    Pictures,
    /// A file comes with the stamp that it had before it was read.
    Other(Content, Option<Stamp>),
}

impl Brought {
    pub fn file(path: PathBuf) -> Brought {
        Brought::Files(vec![path])
    }

    /// Of several files that make neither a skin nor a pack, the first is what counts.
    pub fn sort(&self, store: &Store) -> Result<Sorted, Phrase> {
        match self {
            Brought::Picture(_) => Ok(Sorted::Pictures),
            Brought::Text(text) => Ok(Sorted::Other(read_text(text)?, None)),
            Brought::Files(paths) => Ok(sort_files(store, paths)?),
        }
    }

    /// Whether it is a pack, without reading all of it.
    pub fn is_pack(&self, store: &Store) -> bool {
        let Brought::Files(paths) = self else { return false };
        is_several(store, paths) && Bundle::open(store, paths).is_ok_and(|bundle| bundle.is_pack())
    }

    pub fn has_only_pictures(&self, store: &Store) -> bool {
        let Brought::Files(paths) = self else { return false };
        Bundle::open(store, paths).is_ok_and(|bundle| bundle.has_only_pictures())
    }

    /// At least one.
    pub fn skins(&self, store: &Store) -> Result<Vec<Found>, Problem> {
        match self {
            Brought::Files(paths) => found::find(store, paths),
            _ => Ok(self.pictures(store)?.into_iter().map(|picture| Found::picture(picture, None)).collect()),
        }
    }

    /// At least one. Each picture in it, whatever it was meant for.
    pub fn pictures(&self, store: &Store) -> Result<Vec<File>, Problem> {
        match self {
            Brought::Picture(bytes) => {
                let extension = usual_extension(bytes).unwrap_or("png");
                Ok(vec![File::new(format!("{PASTED_PICTURE}.{extension}"), &**bytes)])
            }
            Brought::Text(_) => Err(Problem::new(Path::new(""), text::NOT_AN_IMAGE)),
            Brought::Files(paths) if is_several(store, paths) => {
                let bundle = Bundle::open(store, paths)?;
                let entries = bundle.entries.iter().filter(|entry| entry.kind.is_picture());
                let pictures =
                    entries.map(|entry| bundle.read(entry)).collect::<Result<Vec<File>, Problem>>()?;
                if pictures.is_empty() {
                    Err(Problem::new(&bundle.path, text::NO_PICTURES))
                } else {
                    Ok(pictures)
                }
            }
            Brought::Files(paths) => Ok(vec![File::read(store, &paths[0], MAX_FILE_MEGABYTES)?]),
        }
    }
}

fn is_several(store: &Store, paths: &[PathBuf]) -> bool {
    paths.len() > 1 || bundle::is_bundle(store, &paths[0])
}

fn sort_files(store: &Store, paths: &[PathBuf]) -> Result<Sorted, Problem> {
    let first = &paths[0];
    if is_several(store, paths) {
        let bundle = Bundle::open(store, paths)?;
        if bundle.is_pack() {
            return Ok(Sorted::Other(Content::Pack(Box::new(Pack::read(store, &bundle, paths)?)), None));
        }
        if bundle.entries.iter().any(|entry| entry.kind.is_picture()) {
            return Ok(Sorted::Pictures);
        }
        if paths.len() == 1 {
            return Err(Problem::new(first, text::NOTHING_INSIDE));
        }
        return sort_files(store, &paths[..1]);
    }
    if identify::is_picture(store, first) {
        return Ok(Sorted::Pictures);
    }
    let stamp = store.disk.stamp(first);
    Ok(Sorted::Other(identify::read_to_open(store, first)?, stamp))
}

fn read_text(text: &str) -> Result<Content, Phrase> {
    let store = Store::in_memory(&[("text", text.as_bytes())]);
    match identify::read_to_open(&store, Path::new("text")) {
        Ok(Content::Settings(_) | Content::Pack(_)) => Err(text::ONLY_AS_FILE.into()),
        Ok(content) => Ok(content),
        Err(_) if text.trim().starts_with("http") && !link::is_link(text) => Err(text::WEB_ADDRESS.into()),
        Err(problem) if problem.cause == text::UNKNOWN_KIND.into() => Err(text::UNKNOWN_TEXT.into()),
        Err(Problem { line: Some(line), cause, .. }) => {
            Err(text::IN_TEXT_LINE.with([Phrase::of(line), cause]))
        }
        Err(problem) => Err(text::IN_TEXT.with([problem.cause])),
    }
}
