//! Finding the skins in what a player brings. One picture is one skin; a folder or a zip may hold several.

use std::path::{Path, PathBuf};

use super::recipe_file::{self, MAX_PICTURES};
use crate::skin::image_file::{self, MAX_FILE_MEGABYTES};
use crate::skin::{Image, Layout, Motion, Role, assign, detect, guess, is_banner};
use crate::store::bundle::{self, Bundle, File, Kind};
use crate::store::typed::lines;
use crate::store::{Problem, Store, paths};
use crate::text::files as text;

/// With so many pictures named for pieces, the others are not looked at for sheets.
const MIN_NAMED: usize = 4;
/// Of the pictures of a skin together.
const MAX_MEGAPIXELS: u64 = 600;

/// The files of one skin.
pub struct Found {
    /// What it would be called in `skins/`.
    pub name: String,
    /// At least one.
    pub pictures: Vec<File>,
    pub recipe: Option<File>,
    /// Its recipe must say which of the bundle's pictures it means.
    pub is_in_bundle: bool,
}

impl Found {
    pub fn picture(picture: File, recipe: Option<File>) -> Found {
        Found { name: picture.short_name().to_owned(), pictures: vec![picture], recipe, is_in_bundle: false }
    }
}

/// At least one. `origin` is one picture, recipe, folder or zip, or any number of files.
pub fn find(store: &Store, origin: &[PathBuf]) -> Result<Vec<Found>, Problem> {
    let [path] = origin else { return in_bundle(&Bundle::open(store, origin)?, None) };
    if paths::has_extension(path, recipe_file::EXTENSION) && !store.disk.is_folder(path) {
        let skin = path.with_extension("");
        if !store.exists(&skin) {
            return Err(Problem::new(path, text::RECIPE_ALONE.of(paths::file_name(&skin))));
        }
        return find(store, &[skin]);
    }
    let recipe = recipe_beside(store, path)?;
    if bundle::is_bundle(store, path) {
        return in_bundle(&Bundle::open(store, origin)?, recipe);
    }
    Ok(vec![Found::picture(File::read(store, path, MAX_FILE_MEGABYTES)?, recipe)])
}

pub fn recipe_beside(store: &Store, skin: &Path) -> Result<Option<File>, Problem> {
    let path = recipe_file::path_beside(skin);
    if store.exists(&path) { File::read(store, &path, lines::MAX_MEGABYTES).map(Some) } else { Ok(None) }
}

/// At least one. `outer_recipe` lies beside the bundle, and so is for all its pictures together.
pub fn in_bundle(bundle: &Bundle, outer_recipe: Option<File>) -> Result<Vec<Found>, Problem> {
    let kind = if bundle.of_kind(Kind::Skin).next().is_some() { Kind::Skin } else { Kind::Picture };
    if bundle.of_kind(kind).chain(bundle.of_kind(Kind::Ghost)).count() > MAX_PICTURES {
        return Err(Problem::new(&bundle.path, text::TOO_MANY_PICTURES.of(MAX_PICTURES)));
    }
    let mut pictures = bundle.read_all(kind)?;
    let ghost_pictures = bundle.read_all(Kind::Ghost)?;
    check_limits(pictures.iter().chain(&ghost_pictures), &bundle.path)?;
    let mut recipes = if outer_recipe.is_some() { Vec::new() } else { bundle.read_all(Kind::Recipe)? };
    let mut take_recipe = |picture: &File| {
        let name = format!("{}.{}", picture.name, recipe_file::EXTENSION);
        recipes.extract_if(.., |recipe| recipe.name.eq_ignore_ascii_case(&name)).next()
    };

    let mut skins = Vec::new();
    for picture in std::mem::take(&mut pictures) {
        match take_recipe(&picture) {
            Some(recipe) => skins.push(Found::picture(picture, Some(recipe))),
            None => pictures.push(picture),
        }
    }
    let mut ghosts = Vec::new();
    for picture in ghost_pictures {
        let recipe = take_recipe(&picture);
        ghosts.push(Found::picture(picture, recipe));
    }
    match outer_recipe.or(recipes.pop()) {
        Some(recipe) => skins.extend(cut_by(recipe, bundle, pictures)?),
        None => skins.extend(sheets_and_tiles(bundle, pictures)?),
    }
    skins.extend(ghosts);

    if skins.is_empty() {
        return Err(Problem::new(&bundle.path, text::NO_PICTURES));
    }
    Ok(skins.into_iter().map(|skin| Found { is_in_bundle: true, ..skin }).collect())
}

/// They bound the time that decoding takes.
pub fn check_limits<'a>(pictures: impl IntoIterator<Item = &'a File>, skin: &Path) -> Result<(), Problem> {
    let mut pixels = 0;
    for (index, picture) in pictures.into_iter().enumerate() {
        pixels += image_file::pixel_count(&picture.bytes);
        if index == MAX_PICTURES {
            return Err(Problem::new(skin, text::TOO_MANY_PICTURES.of(MAX_PICTURES)));
        }
        if pixels > MAX_MEGAPIXELS * 1_000_000 {
            return Err(Problem::new(skin, text::TOO_MANY_PIXELS_TOGETHER.of(MAX_MEGAPIXELS)));
        }
    }
    Ok(())
}

/// If the recipe names its pictures, a sheet that is not among them stays a skin of its own, as a ghost sheet must.
fn cut_by(recipe: File, bundle: &Bundle, pictures: Vec<File>) -> Result<Vec<Found>, Problem> {
    let mut framings = recipe_file::parse(&recipe.path, &recipe.bytes)?.pictures;
    framings.retain(|framing| !framing.name.is_empty());
    let mut own = Vec::new();
    let mut sheets = Vec::new();
    for picture in pictures {
        let is_named = framings.iter().any(|framing| position_of(&framing.name, &[&picture.name]).is_some());
        if framings.is_empty() || is_named || !is_sheet(&picture)? {
            own.push(picture);
        } else {
            sheets.push(Found::picture(picture, None));
        }
    }
    Ok(together(bundle, own, Some(recipe)).into_iter().chain(sheets).collect())
}

fn is_sheet(picture: &File) -> Result<bool, Problem> {
    let image = decode(picture, Motion::Still, 1)?;
    let layout = detect(&image);
    Ok((layout != Layout::Tile && !is_banner(&image, layout)) || guess::sheet(&image).is_some())
}

/// Each sheet is a skin of its own, and the other pictures are the tiles of one more.
fn sheets_and_tiles(bundle: &Bundle, pictures: Vec<File>) -> Result<Vec<Found>, Problem> {
    let names: Vec<&str> = pictures.iter().map(|picture| picture.name.as_str()).collect();
    let named = assign::by_names(&names).keys().filter(|role| matches!(role, Role::Piece(_))).count();
    let are_tiles = pictures.len() == 1 || named >= MIN_NAMED || has_pictures_of(Layout::Cambridge, &names);

    let mut skins = Vec::new();
    let mut tiles = Vec::new();
    for picture in pictures {
        if are_tiles || !is_sheet(&picture)? {
            tiles.push(picture);
        } else {
            skins.push(Found::picture(picture, None));
        }
    }
    // A few pictures beside a sheet are more likely to show it than to be the skin.
    let place = if tiles.len() >= Role::pieces().len() { 0 } else { skins.len() };
    skins.splice(place..place, together(bundle, tiles, None));
    Ok(skins)
}

/// The pictures lose the folders that they share, so that their recipe holds wherever they are put.
fn together(bundle: &Bundle, mut pictures: Vec<File>, recipe: Option<File>) -> Option<Found> {
    if pictures.len() <= 1 {
        return Some(Found::picture(pictures.pop()?, recipe));
    }
    while let Some((folder, _)) = pictures[0].name.split_once('/')
        && let folder = format!("{folder}/")
        && pictures.iter().all(|picture| picture.name.starts_with(&folder))
    {
        for picture in &mut pictures {
            picture.name.drain(..folder.len());
        }
    }
    Some(Found { name: bundle.zip_name(), pictures, recipe, is_in_bundle: true })
}

pub fn has_pictures_of(layout: Layout, names: &[&str]) -> bool {
    recipe_file::of_layout(layout).pictures.iter().all(|framing| position_of(&framing.name, names).is_some())
}

/// A recipe may name a picture with other folders or none, without its extension, and in any case.
pub fn position_of(wanted: &str, names: &[&str]) -> Option<usize> {
    let shortened = |name: &str| name.trim().rsplit('/').next().unwrap_or_default().to_lowercase();
    let short_wanted = shortened(wanted);
    let is_like = |name: &&str| {
        let short = shortened(name);
        [short.as_str(), paths::title(&short)].contains(&short_wanted.as_str())
    };
    names.iter().position(|&name| name == wanted).or_else(|| names.iter().position(is_like))
}

pub fn decode(picture: &File, motion: Motion, sharers: usize) -> Result<Image, Problem> {
    Image::decode(&picture.name, &picture.bytes, motion, sharers)
        .map_err(|cause| Problem::new(&picture.path, cause))
}
