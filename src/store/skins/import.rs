//! Making a skin ready for `skins/`: one picture or one zip, and the recipe that goes beside it.

use super::found::Found;
use super::opened::{Cut, Opened};
use super::recipe_file;
use crate::skin::{Image, Layout, Motion, Recipe, guess};
use crate::store::bundle::{File, zip_file};
use crate::store::import::NewFiles;
use crate::store::{Folder, Problem};

/// It has been decoded, so nothing that cannot be read is ever copied.
pub struct Prepared {
    file: File,
    recipe: Option<Vec<u8>>,
    /// The recipe is ours, so a copy that the player already has is as good.
    is_guess: bool,
    pub is_ghost: bool,
    /// It came with no recipe and is in no layout that we know, so the player may well want to change how it is cut.
    pub needs_studio: bool,
}

impl Prepared {
    /// A lone picture gets the recipe that it seems to need.
    pub fn guessing(found: Found) -> Result<Prepared, Problem> {
        Prepared::new(found, guess::recipe)
    }

    /// It will look as it does where it is.
    pub fn exact(found: Found) -> Result<Prepared, Problem> {
        Prepared::new(found, |_| None)
    }

    fn new(mut found: Found, guess: fn(&Image) -> Option<Recipe>) -> Result<Prepared, Problem> {
        found.is_in_bundle = found.pictures.len() > 1;
        let Opened { images, recipe, cut, .. } = Opened::new(&found, None, Motion::Moving)?;
        let is_ghost = recipe.only_ghost;
        let is_lone_picture = matches!(cut, Cut::Layout { used: Layout::Tile, .. });
        let guess = if is_lone_picture {
            guess(&images[0])
        } else if found.is_in_bundle {
            Some(recipe)
        } else {
            None
        };

        let is_guess = found.recipe.is_none();
        let recipe =
            found.recipe.map(|file| file.bytes).or(guess.map(|guess| recipe_file::write(&guess).into()));
        let bytes =
            if found.is_in_bundle { zipped(&found.pictures) } else { found.pictures.swap_remove(0).bytes };
        let needs_studio = is_lone_picture || cut == Cut::Pictures;
        Ok(Prepared { file: File::new(found.name, bytes), recipe, is_guess, is_ghost, needs_studio })
    }

    /// Returns its name in the folder, where it may have been already.
    pub fn add(&self, new_files: &mut NewFiles) -> Result<String, Problem> {
        let recipe_suits = |existing: Option<&[u8]>| self.is_guess || existing == self.recipe.as_deref();
        new_files.add_with_recipe(Folder::Skins, &self.file, self.recipe.as_deref(), recipe_suits)
    }
}

pub fn zipped(pictures: &[File]) -> Vec<u8> {
    zip_file::write(pictures.iter().map(|picture| (picture.name.as_str(), picture.bytes.as_slice())))
}
