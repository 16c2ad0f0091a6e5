//! The tiles that a recipe has cut from its pictures.

use std::collections::BTreeMap;

use super::cut::blank;
use super::joins::Place;
use super::recipe::{Recipe, Role, Spread};
use crate::blocks::{Letter, Links};
use crate::gfx::{Animation, Color, Picture};
use crate::skin::files::frames::Image;

/// Of all the tiles, in all their frames. A thin tile that is made square takes far more than it did in its picture.
const MAX_PIXELS: usize = 16_000_000;

pub struct Sheet {
    pub recipe: Recipe,
    /// The side of a tile in the file.
    pub tile_size: i32,
    /// Only those that are used, by their numbers.
    tiles: BTreeMap<usize, Animation>,
    /// The mean colour of each role's tile, in the first frame.
    colors: BTreeMap<Role, Color>,
}

impl Sheet {
    /// There must be at least one picture.
    pub fn new(recipe: Recipe, images: &[Image]) -> Sheet {
        let mut tiles = BTreeMap::new();
        let used = used_tiles(&recipe);
        for &number in &used {
            let Some(mut tile) = recipe.cut(number, images, MAX_PIXELS / used.len()) else { continue };
            if let Some(touch_up) = recipe.touch_ups.get(&number)
                && recipe.spread == Spread::Cell
            {
                tile = tile.map(|frame| touch_up.applied_to(frame));
            }
            tiles.insert(number, tile);
        }
        let first = recipe.tile_area(0, &images[0], images[0].full_size);
        let mut sheet = Sheet { recipe, tile_size: first.w.min(first.h), tiles, colors: BTreeMap::new() };

        for &role in sheet.recipe.tiles.keys() {
            let color = sheet.picture(role, Links::NONE, 0).mean_color();
            // Sheets leave the garbage's tile blank if they have none.
            if role != Role::Garbage || color != Color::BLACK {
                sheet.colors.insert(role, color);
            }
        }
        sheet
    }

    pub fn has(&self, role: Role) -> bool {
        self.colors.contains_key(&role)
    }

    pub fn mean_color(&self, role: Role) -> Color {
        self.colors.get(&role).copied().unwrap_or(Color::BLACK)
    }

    /// The brick whose tile is nearest to `color`.
    pub fn nearest_role(&self, color: Color) -> Role {
        let lenders = self.colors.iter().filter(|(role, _)| matches!(role, Role::Piece(_)));
        let nearest = lenders.min_by_key(|(_, own)| own.squared_distance(color));
        nearest.or(self.colors.first_key_value()).map_or(Role::Piece(Letter::Z), |(&role, _)| role)
    }

    /// The role's tile at a moment, joined to its neighbours where the sheet can.
    pub fn picture(&self, role: Role, links: Links, tick: u32) -> Picture {
        let variant = |place: Place| self.frame(role, place, tick).cloned().unwrap_or_else(blank);
        self.recipe.joins.joined(links, &variant)
    }

    /// As `picture` for a cell with no neighbours, without a copy.
    pub fn lone_picture(&self, role: Role, tick: u32) -> Option<&Picture> {
        self.frame(role, self.recipe.joins.lone_place(), tick)
    }

    fn frame(&self, role: Role, place: Place, tick: u32) -> Option<&Picture> {
        let number = self.recipe.variant(*self.recipe.tiles.get(&role)?, place);
        Some(self.tiles.get(&number)?.frame_at(tick))
    }

    /// Of the longest animation.
    pub fn frame_count(&self) -> usize {
        self.tiles.values().map(Animation::frame_count).max().unwrap_or(1)
    }

    pub fn ticks_to_change(&self, tick: u32) -> Option<u32> {
        self.tiles.values().filter_map(|tile| tile.ticks_to_change(tick)).min()
    }
}

/// Those that are given to a role and their joined variants, in order.
pub fn used_tiles(recipe: &Recipe) -> Vec<usize> {
    let mut numbers = Vec::new();
    for &first in recipe.tiles.values() {
        numbers.extend(recipe.joins.places().map(|place| recipe.variant(first, place)));
    }
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}
