//! A picture file, how it is to be read, and what comes of reading it.

use std::path::PathBuf;
use std::sync::Arc;

use super::Slot;
use crate::gfx::{Animation, Picture, Size};
use crate::skin::{Art, Backdrop, BuiltIn, Layout, Motion};
use crate::store::collection::Collection;
use crate::store::skins::opened::Skin;
use crate::store::skins::{folder, found};
use crate::store::{Problem, Stamp, Store, pictures};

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
    pub fn named(store: &Store, slot: Slot, name: &str, layout: Option<Layout>, motion: Motion) -> Wanted {
        if name.is_empty() {
            return Wanted::BuiltIn(Loaded::Picture(None));
        }
        if slot == Slot::Skin
            && let Some(skin) = BuiltIn::named(name)
        {
            return Wanted::BuiltIn(Loaded::BuiltIn(skin));
        }
        let path = store.folder(slot.folder()).join(name);
        match slot {
            Slot::Skin | Slot::Ghost => Wanted::File(Source::Skin { path, layout, motion }),
            _ => Wanted::File(Source::Square(path)),
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum Source {
    /// `layout` is one that the player chose over the detected one.
    Skin { path: PathBuf, layout: Option<Layout>, motion: Motion },
    /// A board or a stone.
    Square(PathBuf),
    /// Fitted to the window.
    Background { collection: Collection, name: String, window: Size, motion: Motion },
}

#[derive(Clone)]
pub enum Loaded {
    BuiltIn(BuiltIn),
    Skin(Skin),
    /// None stands for our own drawing.
    Picture(Option<Arc<Picture>>),
    Background(Wallpaper),
}

/// One of the player's backgrounds.
#[derive(Clone)]
pub struct Wallpaper {
    /// Kept so that a resize does not read the file again.
    decoded: Animation,
    pub fitted: Arc<Animation>,
    /// What it was fitted to.
    pub window: Size,
    /// Why it stands still, if it should not.
    note: Option<Problem>,
}

impl Wallpaper {
    fn new(decoded: Animation, window: Size, note: Option<Problem>) -> Wallpaper {
        Wallpaper { fitted: Backdrop::prepare(&decoded, window).into(), decoded, window, note }
    }

    /// The player has had the note already.
    pub fn refitted(self, window: Size) -> Wallpaper {
        Wallpaper::new(self.decoded, window, None)
    }
}

impl Source {
    /// It changes when anything that is read for it does.
    pub fn stamp(&self, store: &Store) -> Option<Stamp> {
        match self {
            Source::Skin { path, .. } => folder::stamp(store, path),
            Source::Square(path) => store.disk.stamp(path),
            Source::Background { collection, name, .. } => store.disk.stamp(&collection.path(store, name)),
        }
    }

    /// The new size, if this is the same background as `old` and differs in nothing else.
    pub fn resized_from(&self, old: &Source) -> Option<Size> {
        let Source::Background { window: new_size, .. } = self else { return None };
        let mut resized = old.clone();
        if let Source::Background { window, .. } = &mut resized {
            *window = *new_size;
        }
        if resized == *self { Some(*new_size) } else { None }
    }

    pub fn load(&self, store: &Store) -> Result<Loaded, Problem> {
        match self {
            Source::Skin { path, layout, motion } => {
                Skin::load(store, path, *layout, *motion).map(Loaded::Skin)
            }
            Source::Square(path) => {
                let picture = pictures::load(store, path)?.picture;
                let side = picture.size().w.min(picture.size().h).min(MAX_SQUARE_SIDE);
                Ok(Loaded::Picture(Some(picture.covering(Size::square(side)).into())))
            }
            Source::Background { collection, name, window, motion } => {
                let file = collection.read(store, name)?;
                let image = found::decode(&file, *motion, 1)?;
                let note = image.note.map(|cause| Problem::new(&file.path, cause));
                Ok(Loaded::Background(Wallpaper::new(image.frames, *window, note)))
            }
        }
    }
}

impl Loaded {
    pub fn skin(&self) -> Option<&Skin> {
        match self {
            Loaded::Skin(skin) => Some(skin),
            _ => None,
        }
    }

    /// What the player should know, although it has loaded.
    pub fn note(&self) -> Option<&Problem> {
        match self {
            Loaded::Skin(Skin { note, .. }) | Loaded::Background(Wallpaper { note, .. }) => note.as_ref(),
            Loaded::BuiltIn(_) | Loaded::Picture(_) => None,
        }
    }
}
