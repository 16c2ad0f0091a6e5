//! A picture file, how it is to be read, and what comes of reading it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Slot;
use crate::gfx::{Picture, Size};
use crate::skin::{Art, Backdrop, BuiltIn, Layout, Sheet};
use crate::store::{Problem, Store, pictures};

/// A board or a stone is kept no larger than this, in pixels.
const MAX_SQUARE_SIDE: i32 = 1280;

pub const DEFAULT_ART: Art = Art::BuiltIn(BuiltIn::Bevel);

/// What a slot should hold.
pub enum Wanted {
    Nothing,
    BuiltIn(Loaded),
    File(Source),
}

impl Wanted {
    /// What a name in the settings stands for.
    pub fn named(store: &Store, slot: Slot, name: &str, layout: Option<Layout>) -> Wanted {
        if name.is_empty() {
            return Wanted::BuiltIn(Loaded::Picture(None));
        }
        if slot == Slot::Skin
            && let Some(skin) = BuiltIn::named(name)
        {
            return Wanted::BuiltIn(Loaded::Art(Art::BuiltIn(skin)));
        }
        let path = store.folder(slot.folder()).join(name);
        match slot {
            Slot::Skin | Slot::Ghost => Wanted::File(Source::Sheet(path, layout)),
            _ => Wanted::File(Source::Square(path)),
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum Source {
    /// Tiles, in the layout that the player chose or else the one that is detected.
    Sheet(PathBuf, Option<Layout>),
    /// A board or a stone.
    Square(PathBuf),
    /// Fitted to a window of this size.
    Background(PathBuf, Size),
}

#[derive(Clone)]
pub enum Loaded {
    Art(Art),
    /// None stands for our own drawing.
    Picture(Option<Arc<Picture>>),
}

impl Source {
    pub fn path(&self) -> &Path {
        match self {
            Source::Sheet(path, _) | Source::Square(path) | Source::Background(path, _) => path,
        }
    }

    pub fn load(&self, store: &Store) -> Result<Loaded, Problem> {
        match self {
            Source::Sheet(path, layout) => {
                let sheet = pictures::load_sheet(store, path, *layout)?;
                Ok(Loaded::Art(Art::Sheet(sheet.into())))
            }
            Source::Square(path) => {
                let picture = pictures::load(store, path)?.picture;
                let side = picture.size().w.min(picture.size().h).min(MAX_SQUARE_SIDE);
                Ok(Loaded::Picture(Some(picture.covering(Size::square(side)).into())))
            }
            Source::Background(path, size) => {
                let picture = pictures::load(store, path)?.picture;
                Ok(Loaded::Picture(Some(Backdrop::prepare(&picture, *size).into())))
            }
        }
    }
}

impl Loaded {
    pub fn sheet(&self) -> Option<&Sheet> {
        match self {
            Loaded::Art(Art::Sheet(sheet)) => Some(sheet),
            _ => None,
        }
    }
}
