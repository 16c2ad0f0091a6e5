//! The recipe being edited, with its history, and the changes that involve more than one of its fields.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::gfx::Rect;
use crate::skin::{Grid, Image, Joins, Recipe, Role, assign};

const MAX_UNDO_STEPS: usize = 200;

pub struct Draft {
    pub images: Arc<Vec<Image>>,
    recipe: Recipe,
    earlier: Vec<Recipe>,
    undone: Vec<Recipe>,
    /// The next change is a new step of the history, and not more of the last one.
    starts_step: bool,
    /// It rises with each change, so that those who follow the recipe know when they are behind.
    version: u32,
}

impl Draft {
    pub fn new(images: Arc<Vec<Image>>, recipe: Recipe) -> Draft {
        Draft { images, recipe, earlier: Vec::new(), undone: Vec::new(), starts_step: true, version: 0 }
    }

    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn tile_count(&self) -> usize {
        self.recipe.tile_count(&self.images)
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Recipe)) {
        self.begin_step();
        self.continue_edit(change);
    }

    /// All the changes of a drag are undone together.
    pub fn begin_step(&mut self) {
        self.starts_step = true;
    }

    pub fn continue_edit(&mut self, change: impl FnOnce(&mut Recipe)) {
        let before = self.recipe.clone();
        change(&mut self.recipe);
        if self.recipe == before {
            return;
        }
        self.version += 1;
        self.undone.clear();
        if std::mem::take(&mut self.starts_step) {
            self.earlier.push(before);
            self.earlier.drain(..self.earlier.len().saturating_sub(MAX_UNDO_STEPS));
        }
    }

    /// Returns whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        let Some(recipe) = self.earlier.pop() else { return false };
        self.undone.push(std::mem::replace(&mut self.recipe, recipe));
        self.version += 1;
        true
    }

    pub fn redo(&mut self) {
        if let Some(recipe) = self.undone.pop() {
            self.earlier.push(std::mem::replace(&mut self.recipe, recipe));
            self.version += 1;
        }
    }

    /// Tiles that the player has given keep their columns and rows. Those that we matched by colour are matched again.
    pub fn set_grid(&mut self, grid: Grid) {
        let images = Arc::clone(&self.images);
        self.edit(|recipe| {
            let was_matched =
                recipe.joins == Joins::None && recipe.tiles == matched_by_color(recipe, &images);
            let old = std::mem::replace(&mut recipe.grid, grid);
            let moved = |tile: usize| {
                let column = tile as i32 % old.columns;
                let row = tile as i32 / old.columns;
                if column < grid.columns && row < grid.rows {
                    Some((row * grid.columns + column) as usize)
                } else {
                    None
                }
            };
            recipe.tiles =
                recipe.tiles.iter().filter_map(|(&role, &tile)| Some((role, moved(tile)?))).collect();
            let touch_ups = std::mem::take(&mut recipe.touch_ups).into_iter();
            recipe.touch_ups =
                touch_ups.filter_map(|(tile, touch_up)| Some((moved(tile)?, touch_up))).collect();
            if was_matched || piece_count(recipe) == 0 {
                recipe.tiles = matched_by_color(recipe, &images);
            }
        });
    }

    pub fn match_by_color(&mut self) {
        let tiles = matched_by_color(&self.recipe, &self.images);
        self.edit(|recipe| {
            recipe.tiles.retain(|role, _| matches!(role, Role::Brick(_)));
            recipe.tiles.extend(tiles);
        });
    }

    /// The last piece keeps its tile, because the others borrow it.
    pub fn clear(&mut self, role: Role) {
        if !matches!(role, Role::Piece(_)) || piece_count(&self.recipe) > 1 {
            self.edit(|recipe| recipe.tiles.retain(|&own, _| own != role));
        }
    }
}

fn piece_count(recipe: &Recipe) -> usize {
    recipe.tiles.keys().filter(|role| matches!(role, Role::Piece(_))).count()
}

fn matched_by_color(recipe: &Recipe, images: &[Image]) -> BTreeMap<Role, usize> {
    assign::completed(Recipe { tiles: BTreeMap::new(), ..recipe.clone() }, images).tiles
}

/// The same cut, in the pixels of the pictures as they are kept. The studio then has only one scale to deal with.
pub fn in_kept_pixels(mut recipe: Recipe, images: &[Image]) -> Recipe {
    for (index, image) in images.iter().enumerate() {
        let width = image.size().w;
        let framing = recipe.framing_mut(index);
        let scale = f64::from(width) / f64::from(framing.width.replace(width).unwrap_or(image.full_size.w));
        let scaled = |length: i32| (f64::from(length) * scale).round().min(f64::from(1 << 15)) as i32;
        let crop = framing
            .crop
            .map(|crop| Rect::new(scaled(crop.x), scaled(crop.y), scaled(crop.w), scaled(crop.h)));
        framing.crop =
            crop.map(|crop| crop.intersect(Rect::from_size(image.size()))).filter(|crop| !crop.is_empty());
        if index == 0 {
            recipe.grid.margin = scaled(recipe.grid.margin);
            recipe.grid.gap = scaled(recipe.grid.gap);
        }
    }
    recipe
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::Letter;
    use crate::gfx::{Picture, Size};

    const Z: Role = Role::Piece(Letter::Z);

    /// Grey, with a red square at the right end.
    fn draft(columns: i32) -> Draft {
        let picture =
            Picture::from_fn(Size::new(80, 20), |x, _| if x < 70 { 0xff80_8080 } else { 0xffff_0000 });
        let recipe = Recipe { grid: Grid { columns, rows: 2, ..Grid::ONE_TILE }, ..Recipe::default() };
        let mut draft = Draft::new(Arc::new(vec![Image::still("", picture)]), recipe);
        draft.match_by_color();
        draft
    }

    #[test]
    fn a_new_grid_is_matched_again_unless_the_player_has_given_a_tile() {
        let grid = Grid { columns: 8, rows: 1, ..Grid::ONE_TILE };
        let mut matched = draft(4);
        matched.set_grid(grid);
        assert_eq!(matched.recipe().tiles[&Z], 7);

        let mut given = draft(4);
        given.edit(|recipe| recipe.tiles.extend([(Z, 5)]));
        given.set_grid(Grid { rows: 2, ..grid });
        assert_eq!(given.recipe().tiles[&Z], 9);
    }

    #[test]
    fn a_drag_is_one_step_and_no_change_is_none() {
        let mut draft = draft(4);
        draft.edit(|_| {});
        for margin in 1..4 {
            draft.continue_edit(|recipe| recipe.grid.margin = margin);
        }
        assert!(draft.undo());
        assert_eq!((draft.recipe().grid.margin, draft.recipe().tiles.is_empty()), (0, false));
        draft.redo();
        assert_eq!(draft.recipe().grid.margin, 3);
    }
}
