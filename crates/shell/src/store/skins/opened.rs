//! A skin's pictures decoded, with the recipe that they are cut by: their own, a layout's, or one made for them.

use std::path::Path;
use std::sync::Arc;

use super::found::{self, Found, has_pictures_of, position_of};
use super::recipe_file;
use crate::skin::{Framing, Image, Layout, Motion, Recipe, Role, Sheet, assign, detect, guess};
use crate::store::bundle::Bundle;
use crate::store::{Problem, Store};
use crate::text::{Phrase, files as text};

/// Where the recipe came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cut {
    /// The two differ if the player has chosen a layout.
    Layout { used: Layout, detected: Layout },
    /// A file beside the picture.
    Recipe,
    /// The names and the content of the pictures in a bundle.
    Pictures,
}

pub struct Opened {
    /// Among the skins that were found together.
    pub index: usize,
    /// In the order of the recipe's framings.
    pub images: Vec<Image>,
    pub recipe: Recipe,
    pub cut: Cut,
    /// Why an animation stands still.
    pub note: Option<Problem>,
}

/// A skin that is ready to paint with.
#[derive(Clone)]
pub struct Skin {
    pub sheet: Arc<Sheet>,
    /// A ghost sheet that came in the same folder or zip.
    pub ghost: Option<Arc<Sheet>>,
    pub cut: Cut,
    pub note: Option<Problem>,
}

impl Cut {
    /// As `brickstone check` names it.
    pub fn id(self) -> &'static str {
        match self {
            Cut::Layout { used, .. } => used.id(),
            Cut::Recipe => "recipe",
            Cut::Pictures => "pictures",
        }
    }
}

impl Opened {
    /// `layout` is one that the player chose. A recipe's file comes before it.
    pub fn new(found: &Found, layout: Option<Layout>, motion: Motion) -> Result<Opened, Problem> {
        // First, because a fault in it is found far sooner.
        let own_recipe =
            found.recipe.as_ref().map(|file| recipe_file::parse(&file.path, &file.bytes)).transpose()?;
        let mut images = Vec::new();
        let mut note = None;
        for picture in &found.pictures {
            let image = found::decode(picture, motion, found.pictures.len())?;
            note = note.or(image.note.clone().map(|cause| Problem::new(&picture.path, cause)));
            images.push(image);
        }

        let (mut recipe, mut cut) = match own_recipe {
            Some(recipe) => (recipe, Cut::Recipe),
            None => recipe_for(&images, layout),
        };
        // A picture in a bundle looks as it will once it has been imported.
        if let (Cut::Layout { used, .. }, [only]) = (cut, &images[..])
            && found.is_in_bundle
            && layout.is_none()
            && let Some(better) = guess::instead_of(used, &recipe, only)
        {
            (recipe, cut) = (better, Cut::Pictures);
        }
        let path = &found.recipe.as_ref().unwrap_or(&found.pictures[0]).path;
        arrange(&mut images, &mut recipe, found.is_in_bundle).map_err(|cause| Problem::new(path, cause))?;
        if cut != Cut::Recipe || !Role::pieces().iter().any(|role| recipe.tiles.contains_key(role)) {
            recipe = completed_if_several(recipe, &images, cut);
        }
        Ok(Opened { index: 0, images, recipe, cut, note })
    }

    /// The first skin at a path that is not only a ghost, if there is such.
    pub fn main(
        store: &Store,
        path: &Path,
        layout: Option<Layout>,
        motion: Motion,
    ) -> Result<Opened, Problem> {
        Ok(main_and_ghost(&found::find(store, &[path.to_owned()])?, layout, motion)?.0)
    }

    fn sheet(self) -> Arc<Sheet> {
        Arc::new(Sheet::new(self.recipe, &self.images))
    }
}

impl Skin {
    pub fn load(store: &Store, path: &Path, layout: Option<Layout>, motion: Motion) -> Result<Skin, Problem> {
        Skin::from_found(&found::find(store, &[path.to_owned()])?, layout, motion)
    }

    pub fn in_bundle(bundle: &Bundle, motion: Motion) -> Result<Skin, Problem> {
        Skin::from_found(&found::in_bundle(bundle, None)?, None, motion)
    }

    fn from_found(found: &[Found], layout: Option<Layout>, motion: Motion) -> Result<Skin, Problem> {
        let (main, ghost) = main_and_ghost(found, layout, motion)?;
        Ok(Skin {
            cut: main.cut,
            note: main.note.clone(),
            sheet: main.sheet(),
            ghost: ghost.map(Opened::sheet),
        })
    }

    pub fn is_ghost(&self) -> bool {
        self.sheet.recipe.only_ghost
    }
}

/// The first skin that is not only a ghost, and the first that is. A ghost sheet is the main one if there is nothing else.
pub fn main_and_ghost(
    found: &[Found],
    layout: Option<Layout>,
    motion: Motion,
) -> Result<(Opened, Option<Opened>), Problem> {
    if let [only] = found {
        return Ok((Opened::new(only, layout, motion)?, None));
    }
    let mut main = None;
    let mut ghost = None;
    for (index, skin) in found.iter().enumerate() {
        if Opened::new(skin, None, Motion::Still)?.recipe.only_ghost {
            ghost.get_or_insert(index);
        } else {
            main.get_or_insert(index);
        }
        if main.is_some() && ghost.is_some() {
            break;
        }
    }
    let open = |index: usize, layout| Ok(Opened { index, ..Opened::new(&found[index], layout, motion)? });
    let main = main.or_else(|| ghost.take()).expect("at least one skin is found");
    Ok((open(main, layout)?, ghost.map(|index| open(index, None)).transpose()?))
}

fn recipe_for(images: &[Image], chosen: Option<Layout>) -> (Recipe, Cut) {
    let names: Vec<&str> = images.iter().map(|image| image.name.as_str()).collect();
    let detected = match images {
        [only] => detect(only),
        _ if has_pictures_of(Layout::Cambridge, &names) => Layout::Cambridge,
        _ => return (Recipe { tiles: assign::by_names(&names), ..Recipe::default() }, Cut::Pictures),
    };
    let used = chosen.filter(|_| images.len() == 1).unwrap_or(detected);
    (recipe_file::of_layout(used), Cut::Layout { used, detected })
}

/// A layout for one picture says all that there is to say.
fn completed_if_several(recipe: Recipe, images: &[Image], cut: Cut) -> Recipe {
    if images.len() == 1 && cut != Cut::Recipe { recipe } else { assign::completed(recipe, images) }
}

/// Puts the pictures that the recipe names first, in its order, and checks that its tiles exist.
fn arrange(images: &mut [Image], recipe: &mut Recipe, is_in_bundle: bool) -> Result<(), Phrase> {
    // The only picture is meant whatever it is called, so that it can be renamed.
    let must_match = images.len() > 1 || recipe.pictures.len() > 1;
    for (index, framing) in recipe.pictures.iter().enumerate() {
        let names: Vec<&str> = images.iter().skip(index).map(|image| image.name.as_str()).collect();
        if names.is_empty() || (must_match && !framing.name.is_empty()) {
            let offset =
                position_of(&framing.name, &names).ok_or_else(|| text::NO_SUCH_PICTURE.of(&framing.name))?;
            images[index..=index + offset].rotate_right(1);
        }
    }
    recipe.pictures.resize(images.len(), Framing::default());
    for (framing, image) in recipe.pictures.iter_mut().zip(&*images) {
        framing.name = if is_in_bundle { image.name.clone() } else { String::new() };
    }

    let count = recipe.tile_count(images);
    match recipe.tiles.values().find(|&&tile| tile >= count) {
        Some(tile) => Err(text::NO_SUCH_TILE.with([Phrase::of(tile + 1), Phrase::of(count)])),
        None => Ok(()),
    }
}
