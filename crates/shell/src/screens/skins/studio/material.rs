//! What the studio starts from. A job makes it, because that takes decoding and searching the picture.

use std::path::Path;
use std::sync::Arc;

use super::draft::in_kept_pixels;
use crate::skin::{Image, Layout, Motion, Recipe, Sheet, guess};
use crate::store::skins::opened::Opened;
use crate::store::skins::recipe_file;
use crate::store::{Problem, Store};

/// A way to cut one picture that the player can start from.
pub struct Preset {
    /// None is the grid that we guess.
    pub layout: Option<Layout>,
    pub recipe: Recipe,
}

pub struct Material {
    pub images: Arc<Vec<Image>>,
    pub recipe: Recipe,
    pub sheet: Sheet,
    /// One tile, the guessed grid, and then the layouts. Empty for a skin of several pictures.
    pub presets: Vec<Preset>,
}

impl Material {
    pub fn load(
        store: &Store,
        path: &Path,
        layout: Option<Layout>,
        motion: Motion,
    ) -> Result<Material, Problem> {
        let Opened { images, recipe, .. } = Opened::main(store, path, layout, motion)?;
        let recipe = in_kept_pixels(recipe, &images);
        let presets = if images.len() == 1 { presets(&recipe, &images) } else { Vec::new() };
        Ok(Material { sheet: Sheet::new(recipe.clone(), &images), images: Arc::new(images), recipe, presets })
    }
}

fn presets(current: &Recipe, images: &[Image]) -> Vec<Preset> {
    let preset = |layout, mut recipe: Recipe| {
        recipe.only_ghost = current.only_ghost;
        recipe.framing_mut(0).name = current.framing(0).name;
        Preset { layout, recipe: in_kept_pixels(recipe, images) }
    };
    let mut presets =
        vec![preset(Some(Layout::Tile), Recipe::one_tile()), preset(None, guess::grid(&images[0]))];
    for layout in Layout::of_sheets() {
        if layout != Layout::Tile && layout.is_ghost() == current.only_ghost {
            presets.push(preset(Some(layout), recipe_file::of_layout(layout)));
        }
    }
    presets
}

impl Preset {
    /// Whether a recipe cuts the picture as this does, whatever it then does with the tiles.
    pub fn cuts_like(&self, other: &Recipe) -> bool {
        let own = &self.recipe;
        own.grid == other.grid && own.joins == other.joins && own.pictures == other.pictures
    }
}
