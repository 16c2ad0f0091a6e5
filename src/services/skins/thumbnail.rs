//! Small pictures of skins, boards and stones, for their cards.

use super::Slot;
use super::source::{DEFAULT_ART, Loaded, Wanted};
use crate::gfx::{Picture, Size};
use crate::gomoku::Stone;
use crate::services::jobs::Jobs;
use crate::services::thumbnails::Thumbnails;
use crate::skin::{Art, Layout, TileStyle, Tiles, swatches};
use crate::store::{Settings, Stamp, Store};

#[derive(PartialEq)]
struct Recipe {
    slot: Slot,
    size: Size,
    stamp: Option<Stamp>,
    layout: Option<Layout>,
    style: TileStyle,
}

#[derive(Default)]
pub struct SkinThumbnails(Thumbnails<Recipe, Option<Picture>>);

impl SkinThumbnails {
    /// None until it is made, and then none inside if the file cannot be read.
    pub fn get(&self, name: &str) -> Option<Option<&Picture>> {
        self.0.get(name).map(Option::as_ref)
    }

    /// `names` are those in view.
    pub fn update(
        &mut self,
        slot: Slot,
        names: &[&str],
        size: Size,
        settings: &Settings,
        store: &Store,
        jobs: &Jobs,
    ) {
        let mut wanted = Vec::new();
        for &name in names {
            let layout = settings.skin_layouts.get(name).copied();
            let recipe = |stamp| Recipe { slot, size, stamp, layout, style: settings.tile_style };
            let mut stamp = None;
            match Wanted::named(store, slot, name, layout) {
                Wanted::File(source) => stamp = store.disk.stamp(source.path()),
                _ => self.0.make_now(name, recipe(None), |name, recipe| recipe.make(name, store)),
            }
            wanted.push((name.to_owned(), recipe(stamp)));
        }
        let store = store.clone();
        self.0.update(wanted, jobs, move |name, recipe| recipe.make(name, &store));
    }
}

impl Recipe {
    fn make(&self, name: &str, store: &Store) -> Option<Picture> {
        let loaded = match Wanted::named(store, self.slot, name, self.layout) {
            Wanted::Nothing => return None,
            Wanted::BuiltIn(loaded) => loaded,
            Wanted::File(source) => source.load(store).ok()?,
        };
        Some(match (loaded, self.slot) {
            (Loaded::Art(Art::Sheet(sheet)), _) if sheet.layout.is_ghost() => {
                swatches::of_ghosts(&Tiles::new(DEFAULT_ART, Some(sheet), self.style), self.size)
            }
            (Loaded::Art(art), _) => swatches::of_bricks(&Tiles::new(art, None, self.style), self.size),
            (Loaded::Picture(picture), Slot::BlackStone) => {
                swatches::of_stone(Stone::Black, picture, self.size)
            }
            (Loaded::Picture(picture), Slot::WhiteStone) => {
                swatches::of_stone(Stone::White, picture, self.size)
            }
            (Loaded::Picture(picture), _) => swatches::of_board(picture, self.size),
        })
    }
}
