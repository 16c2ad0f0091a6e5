//! Making a skin ready for `skins/`: one picture or one zip, and the recipe that goes beside it.

use super::found::Found;
use super::opened::{Cut, Opened};
use super::recipe_file;
use crate::skin::{Layout, Motion, guess};
use crate::store::bundle::{File, zip_file};
use crate::store::incoming::import::NewFiles;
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
    pub fn new(mut found: Found) -> Result<Prepared, Problem> {
        // Only the guess looks at later frames, and a bundle may hold a hundred animations.
        let motion = if found.is_in_bundle { Motion::Still } else { Motion::Moving };
        found.is_in_bundle = found.pictures.len() > 1;
        let Opened { images, recipe, cut, .. } = Opened::new(&found, None, motion)?;
        let is_ghost = recipe.only_ghost;
        let guess = match cut {
            Cut::Layout { used, .. } if images.len() == 1 => guess::instead_of(used, &recipe, &images[0]),
            _ if found.is_in_bundle => Some(recipe),
            _ => None,
        };
        let needs_studio = match cut {
            Cut::Layout { used, .. } => used == Layout::Tile || (guess.is_some() && images.len() == 1),
            _ => cut == Cut::Pictures,
        };

        let is_guess = found.recipe.is_none();
        let recipe =
            found.recipe.map(|file| file.bytes).or(guess.map(|guess| recipe_file::write(&guess).into()));
        let bytes =
            if found.is_in_bundle { zipped(&found.pictures) } else { found.pictures.swap_remove(0).bytes };
        Ok(Prepared { file: File::new(found.name, bytes), recipe, is_guess, is_ghost, needs_studio })
    }

    /// Returns its name in the folder, where it may have been already.
    pub fn add(&self, new_files: &mut NewFiles) -> Result<String, Problem> {
        let recipe_suits = |existing: Option<&[u8]>| self.is_guess || existing == self.recipe.as_deref();
        new_files.add_with_recipe(Folder::Skins, &self.file, self.recipe.as_deref(), recipe_suits)
    }
}

/// They go in `skin/`, so that none is taken for a cover, a background or a board by its name.
pub fn zipped(pictures: &[File]) -> Vec<u8> {
    let names: Vec<String> = pictures.iter().map(|picture| format!("skin/{}", picture.name)).collect();
    zip_file::write(
        names.iter().zip(pictures).map(|(name, picture)| (name.as_str(), picture.bytes.as_slice())),
    )
}
