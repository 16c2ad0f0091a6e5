//! Changes to the player's skins, boards and stones. A recipe goes wherever its picture goes.

use std::path::Path;

use super::found::{self, Found};
use super::import::zipped;
use super::opened::{Cut, Opened, main_and_ghost};
use super::recipe_file::{self, path_beside};
use crate::skin::image_file::MAX_FILE_MEGABYTES;
use crate::skin::{Layout, Motion, Recipe, assign};
use crate::store::bundle::{Bundle, File, Tally};
use crate::store::incoming::import::NewFiles;
use crate::store::typed::lines;
use crate::store::{Folder, Problem, Stamp, Store, file_name, paths, pictures};
use crate::text::files as text;

/// It changes when the picture, any picture in the folder, or the recipe does.
pub fn stamp(store: &Store, skin: &Path) -> Option<Stamp> {
    let mut stamp = store.disk.stamp(skin)?;
    let inside = store.disk.list(skin).unwrap_or_default();
    for path in inside.iter().map(|name| skin.join(name)).chain([path_beside(skin)]) {
        if let Some(part) = store.disk.stamp(&path) {
            stamp.bytes = stamp.bytes.wrapping_add(part.bytes);
            stamp.modified = stamp.modified.wrapping_add(part.modified);
        }
    }
    Some(stamp)
}

/// The comments in the old file stay.
pub fn save_recipe(store: &Store, skin: &Path, recipe: &Recipe) -> Result<(), Problem> {
    let comments =
        found::recipe_beside(store, skin)?.map(|old| lines::comments(&old.bytes)).unwrap_or_default();
    store.write_text_up_to(
        &path_beside(skin),
        &(comments + &recipe_file::write(recipe)),
        lines::MAX_MEGABYTES,
    )
}

/// Never onto another file.
pub fn rename(store: &Store, old: &Path, new: &Path) -> Result<(), Problem> {
    // Some file systems ignore case, and would find the file itself under its new name.
    let only_case_differs = file_name(old).to_lowercase() == file_name(new).to_lowercase();
    let is_listed = store.disk.list(&new.with_file_name("")).unwrap_or_default().contains(&file_name(new));
    if is_listed || (!only_case_differs && (store.exists(new) || store.exists(&path_beside(new)))) {
        return Err(Problem::new(new, text::NAME_IN_USE));
    }
    store.rename(old, new)?;
    if store.exists(&path_beside(old))
        && let Err(problem) = store.rename(&path_beside(old), &path_beside(new))
    {
        store.rename(new, old)?;
        return Err(problem);
    }
    Ok(())
}

/// Detection reads a sheet's name too. If the new one would change its layout, the old layout becomes its recipe.
pub fn rename_skin(store: &Store, old: &Path, new: &Path, chosen: Option<Layout>) -> Result<(), Problem> {
    let layout_of = |path| match Opened::main(store, path, chosen, Motion::Still) {
        Ok(Opened { cut: Cut::Layout { used, .. }, .. }) => Some(used),
        _ => None,
    };
    let before = layout_of(old);
    rename(store, old, new)?;
    match before {
        Some(layout) if layout_of(new) != before => store.write_text(&path_beside(new), layout.recipe_text()),
        _ => Ok(()),
    }
}

/// Returns the copy's name. The copy of a folder is a zip. A layout that the player chose becomes the copy's recipe.
pub fn duplicate(
    store: &Store,
    folder: Folder,
    name: &str,
    layout: Option<Layout>,
) -> Result<String, Problem> {
    let path = store.folder(folder).join(name);
    let file = if store.disk.is_folder(&path) {
        Bundle::open(store, std::slice::from_ref(&path))?.zipped()?
    } else {
        File::read(store, &path, MAX_FILE_MEGABYTES)?
    };
    let recipe = found::recipe_beside(store, &path)?.map(|recipe| recipe.bytes);
    let recipe = recipe.or(layout.map(|layout| layout.recipe_text().into()));
    NewFiles::all_or_none(store, |new| new.add_with_recipe(folder, &file, recipe.as_deref(), |_| false))
}

/// Only what the folder lists is ever deleted.
pub fn delete(store: &Store, folder: Folder, name: &str) -> Result<(), Problem> {
    let path = &store.folder(folder).join(name);
    if !pictures::list(store, folder).iter().any(|listed| listed == name) {
        return Err(Problem::new(path, text::NOT_FOUND));
    }
    if store.disk.is_folder(path) {
        store.disk.remove_folder(path).map_err(|error| Problem::from_io(path, &error))?;
    } else {
        store.remove(path)?;
    }
    store.remove(&path_beside(path))
}

/// Returns the name of the skin that has them all. It is a new one, unless the old one is a zip that we made.
pub fn add_pictures(
    store: &Store,
    name: &str,
    mut recipe: Recipe,
    more: Vec<File>,
) -> Result<String, Problem> {
    let path = store.folder(Folder::Skins).join(name);
    let mut skins = found::find(store, std::slice::from_ref(&path))?;
    let main = main_and_ghost(&skins, None, Motion::Still)?.0.index;
    let mut pictures = skins.swap_remove(main).pictures;
    let is_our_zip = store.read(&path, MAX_FILE_MEGABYTES).is_ok_and(|bytes| bytes == zipped(&pictures));
    if let [only] = &mut pictures[..] {
        *only = File::new(only.short_name(), only.bytes.clone()).with_picture_extension();
        recipe.framing_mut(0).name.clone_from(&only.name);
        recipe.tiles.clear();
    }
    for picture in more.into_iter().map(File::with_picture_extension) {
        let is_taken =
            |name: &Path| pictures.iter().any(|other| other.name.eq_ignore_ascii_case(&file_name(name)));
        let name = file_name(&paths::first_free(Path::new(picture.short_name()), is_taken));
        pictures.push(File { name, ..picture });
    }
    check_limits(&pictures, &path)?;
    pictures.sort_by_cached_key(|picture| picture.name.to_lowercase());

    let zip = File::new(file_name(&path.with_extension("zip")), zipped(&pictures));
    let recipe = with_new_tiles(pictures, recipe)?;
    if is_our_zip {
        store.write(&path, zip.bytes)?;
        return save_recipe(store, &path, &recipe).map(|()| zip.name);
    }
    let recipe = recipe_file::write(&recipe);
    NewFiles::all_or_none(store, |new| {
        new.add_with_recipe(Folder::Skins, &zip, Some(recipe.as_bytes()), |_| false)
    })
}

fn check_limits(pictures: &[File], path: &Path) -> Result<(), Problem> {
    found::check_limits(pictures, path)?;
    let mut tally = Tally::default();
    pictures.iter().try_for_each(|picture| tally.add(picture.bytes.len() as u64, path))
}

/// The pictures that the recipe does not name yet go to the bricks that they are named for, or that have no tile.
fn with_new_tiles(pictures: Vec<File>, old: Recipe) -> Result<Recipe, Problem> {
    let recipe = Some(File::new("", recipe_file::write(&old)));
    let found = Found { name: String::new(), pictures, recipe, is_in_bundle: true };
    let Opened { images, mut recipe, .. } = Opened::new(&found, None, Motion::Still)?;
    recipe.tiles = old.tiles;
    let names: Vec<&str> = images.iter().map(|image| image.name.as_str()).collect();
    for (role, tile) in assign::by_names(&names) {
        if tile >= old.pictures.len() || !recipe.tiles.contains_key(&role) {
            recipe.tiles.insert(role, tile);
        }
    }
    Ok(assign::completed(recipe, &images))
}
