//! Small pictures of skins, boards and stones, for their cards.

use super::Slot;
use super::source::{DEFAULT_ART, Loaded, Wanted};
use crate::gfx::{Picture, Size};
use crate::gomoku::Stone;
use crate::services::jobs::Jobs;
use crate::services::thumbnails::Thumbnails;
use crate::skin::{Art, Layout, Motion, TileStyle, Tiles, swatches};
use crate::store::{Settings, Stamp, Store};

/// All that a thumbnail depends on besides its name.
#[derive(PartialEq)]
struct Order {
    slot: Slot,
    size: Size,
    stamp: Option<Stamp>,
    layout: Option<Layout>,
    style: TileStyle,
}

#[derive(Default)]
pub struct SkinThumbnails(Thumbnails<Order, Option<Picture>>);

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
            let order = |stamp| Order { slot, size, stamp, layout, style: settings.tile_style };
            let mut stamp = None;
            match Wanted::named(store, slot, name, layout, Motion::Still) {
                Wanted::File(source) => stamp = source.stamp(store),
                _ => self.0.make_now(name, order(None), |name, order| order.make(name, store)),
            }
            wanted.push((name.to_owned(), order(stamp)));
        }
        let store = store.clone();
        self.0.update(wanted, jobs, move |name, order| order.make(name, &store));
    }
}

impl Order {
    fn of_bricks(&self, art: Art) -> Picture {
        swatches::of_bricks(&Tiles::new(art, None, self.style), self.size)
    }

    fn make(&self, name: &str, store: &Store) -> Option<Picture> {
        let loaded = match Wanted::named(store, self.slot, name, self.layout, Motion::Still) {
            Wanted::Nothing => return None,
            Wanted::BuiltIn(loaded) => loaded,
            Wanted::File(source) => source.load(store).ok()?,
        };
        Some(match (loaded, self.slot) {
            (Loaded::Skin(skin), _) if skin.is_ghost() => {
                swatches::of_ghosts(&Tiles::new(DEFAULT_ART, Some(skin.sheet), self.style), self.size)
            }
            (Loaded::Skin(skin), _) => self.of_bricks(Art::Sheet(skin.sheet)),
            (Loaded::BuiltIn(skin), _) => self.of_bricks(Art::BuiltIn(skin)),
            (Loaded::Background(..), _) => return None,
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
