//! A pack read whole and checked, for showing what it holds.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::manifest::{Manifest, Part};
use crate::gfx::{Picture, Size};
use crate::skin::{Art, BoardPictures, BuiltIn, Motion, Sheet, image_file};
use crate::store::blocks::brick_sets::{self, BrickSet};
use crate::store::blocks::own_rules::{self, OwnRules};
use crate::store::bundle::{Bundle, Kind};
use crate::store::skins::found;
use crate::store::skins::opened::Skin;
use crate::store::{Folder, Problem, Settings, Store, file_name, paths, themes};
use crate::text::files as text;
use crate::ui::Theme;

/// Of the pictures that are kept to be shown.
const MAX_SIDE: i32 = 640;

#[derive(Clone)]
pub struct Pack {
    /// Where it was read from: one zip, or files and folders.
    pub origin: Vec<PathBuf>,
    /// Its name is never empty.
    pub manifest: Manifest,
    pub parts: Vec<Part>,
    /// Its names in the bundle, with what each is for.
    pub files: Vec<(String, Kind)>,

    /// The default settings, changed as the manifest says.
    pub settings: Settings,
    pub skin: Option<Skin>,
    pub theme: Theme,
    pub bricks: Option<BrickSet>,
    pub rules: Option<OwnRules>,
    pub board: BoardPictures,
    pub first_background: Option<Arc<Picture>>,
}

impl Pack {
    /// Every file in it is checked for damage.
    pub fn read(store: &Store, bundle: &Bundle, origin: &[PathBuf]) -> Result<Pack, Problem> {
        let mut pack = Pack::glance(store, bundle, origin)?;
        if let Some(copy) = kept_copy(store, bundle) {
            pack.origin = vec![copy];
        }
        bundle.verify()?;
        for entry in bundle.of_kind(Kind::Background).skip(1) {
            let file = bundle.read(entry)?;
            if !image_file::is_image(&file.bytes) {
                return Err(Problem::new(&file.path, text::NOT_AN_IMAGE));
            }
        }
        Ok(pack)
    }

    /// Reads only what is shown of it.
    pub fn glance(store: &Store, bundle: &Bundle, origin: &[PathBuf]) -> Result<Pack, Problem> {
        let manifest = manifest_of(bundle)?;
        let parts = parts_of(bundle, &manifest);
        if parts.is_empty() {
            return Err(Problem::new(&bundle.path, text::EMPTY_PACK));
        }
        let mut settings = Settings::default();
        for &part in &parts {
            manifest.apply(part, &mut settings);
        }

        let skin =
            if has_files(bundle, Part::Skin) { Some(Skin::in_bundle(bundle, Motion::Still)?) } else { None };
        let theme = match bundle.read_first(Kind::Theme)? {
            Some(file) => themes::parse(&file.path, &file.bytes)?,
            None => settings.theme,
        };
        let bricks = match bundle.read_first(Kind::Bricks)? {
            Some(file) => Some(brick_sets::parse(&file.path, &file.bytes)?),
            None if manifest.gives("bricks") => Some(brick_sets::load(store, &settings.bricks)?),
            None => None,
        };
        let rules = bundle
            .read_first(Kind::Rules)?
            .map(|file| own_rules::parse(&file.path, &file.bytes))
            .transpose()?;
        let picture = |kind| first_picture(bundle, kind);
        Ok(Pack {
            origin: origin.to_vec(),
            files: bundle.entries.iter().map(|entry| (entry.name.clone(), entry.kind)).collect(),
            board: BoardPictures {
                board: picture(Kind::Board)?,
                stones: [picture(Kind::BlackStone)?, picture(Kind::WhiteStone)?],
            },
            first_background: picture(Kind::Background)?,
            manifest,
            parts,
            settings,
            skin,
            theme,
            bricks,
            rules,
        })
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.files.iter().filter(|(_, own)| *own == kind).count()
    }

    /// The skin, and the ghost sheet if there is one.
    pub fn art(&self) -> (Art, Option<Arc<Sheet>>) {
        let built_in = Art::BuiltIn(BuiltIn::named(&self.settings.skin).unwrap_or(BuiltIn::Bevel));
        match &self.skin {
            Some(skin) if skin.is_ghost() => (built_in, Some(skin.sheet.clone())),
            Some(skin) => (Art::Sheet(skin.sheet.clone()), skin.ghost.clone()),
            None => (built_in, None),
        }
    }

    /// Its name in `packs/`, if that is where it was read from.
    pub fn kept_name(&self, store: &Store) -> Option<String> {
        kept_name(store, &self.origin)
    }
}

pub fn kept_name(store: &Store, origin: &[PathBuf]) -> Option<String> {
    match origin {
        [path] if path.parent() == Some(&store.folder(Folder::Packs)) && !store.disk.is_folder(path) => {
            Some(file_name(path))
        }
        _ => None,
    }
}

/// The same zip in `packs/`, which may be worn.
fn kept_copy(store: &Store, bundle: &Bundle) -> Option<PathBuf> {
    let size = |path: &Path| Some(store.disk.stamp(path)?.bytes);
    let bytes = |path: &Path| store.disk.read(path).ok();
    let mut kept = store.list(Folder::Packs).into_iter().map(|name| store.folder(Folder::Packs).join(name));
    let is_same = |path: &PathBuf| size(path) == size(&bundle.path) && bytes(path) == bytes(&bundle.path);
    if bundle.is_zip() && kept_name(store, std::slice::from_ref(&bundle.path)).is_none() {
        kept.find(is_same)
    } else {
        None
    }
}

/// A pack needs none. It is then named after its file.
pub fn manifest_of(bundle: &Bundle) -> Result<Manifest, Problem> {
    let mut manifest = match bundle.read_first(Kind::Manifest)? {
        Some(file) => Manifest::parse(&file.path, &file.bytes)?,
        None => Manifest::default(),
    };
    if manifest.name.is_empty() {
        manifest.name = paths::title(&bundle.zip_name()).replace(char::is_control, " ");
    }
    Ok(manifest)
}

pub fn has_files(bundle: &Bundle, part: Part) -> bool {
    bundle.entries.iter().any(|entry| part.kinds().contains(&entry.kind))
}

fn parts_of(bundle: &Bundle, manifest: &Manifest) -> Vec<Part> {
    let has = |part: &Part| has_files(bundle, *part) || part.keys().iter().any(|key| manifest.gives(key));
    Part::ALL.into_iter().filter(has).collect()
}

fn first_picture(bundle: &Bundle, kind: Kind) -> Result<Option<Arc<Picture>>, Problem> {
    let Some(file) = bundle.read_first(kind)? else { return Ok(None) };
    let image = found::decode(&file, Motion::Still, 1)?;
    let bounds = Size::new(image.size().w.min(MAX_SIDE), image.size().h.min(MAX_SIDE));
    Ok(Some(Arc::new(image.frames.first().scaled(image.size().fit_in(bounds)))))
}
