//! The present look, written as a pack.

use std::path::{Path, PathBuf};

use super::manifest::{self, Manifest, Part};
use crate::skin::image_file::{self, MAX_FILE_MEGABYTES};
use crate::skin::{Background, BuiltIn, Motion, Recipe};
use crate::store::blocks::{brick_sets, own_rules};
use crate::store::bundle::{Bundle, File, Kind, Tally, zip_of};
use crate::store::collection::Collection;
use crate::store::skins::found::{self, Found};
use crate::store::skins::opened::main_and_ghost;
use crate::store::skins::recipe_file;
use crate::store::{Folder, Problem, Settings, Store, file_name, paths, settings, themes};

/// Those in which the look differs from having nothing at all. A friend's own bricks, board and sounds stay otherwise.
pub fn parts_in_use(settings: &Settings) -> Vec<Part> {
    let is_used = |part: &Part| match part {
        Part::Skin | Part::Backgrounds | Part::Theme => true,
        Part::Bricks => settings.bricks != brick_sets::STANDARD,
        Part::Rules => settings.use_own_rules,
        Part::Gomoku => [&settings.board, &settings.black_stone, &settings.white_stone]
            .iter()
            .any(|name| !name.is_empty()),
        Part::Music => settings.sound.own_music,
        Part::Effects => settings.sound.own_effects,
    };
    Part::ALL.into_iter().filter(is_used).collect()
}

/// Writes it into `packs/` under a free name, and returns its path. `name` must be fit for a file.
pub fn export(store: &Store, settings: &Settings, name: &str, parts: &[Part]) -> Result<PathBuf, Problem> {
    let path = store.free_path(&store.folder(Folder::Packs).join(format!("{name}.zip")));
    let manifest = Manifest { name: name.to_owned(), author: settings.author.clone(), settings: Vec::new() };
    let mut exporter =
        Exporter { store, settings, path: &path, manifest, files: Vec::new(), tally: Tally::default() };
    for &part in parts {
        exporter.add_part(part)?;
    }
    let manifest = File::new(manifest::FILE, exporter.manifest.write());
    exporter.add(String::new(), manifest)?;
    store.write(&path, zip_of(&exporter.files))?;
    Ok(path)
}

struct Exporter<'a> {
    store: &'a Store,
    settings: &'a Settings,
    path: &'a Path,
    manifest: Manifest,
    files: Vec<File>,
    tally: Tally,
}

impl Exporter<'_> {
    fn add_part(&mut self, part: Part) -> Result<(), Problem> {
        let settings = self.settings;
        match part {
            Part::Skin => {
                self.add_settings(&["tint"]);
                match BuiltIn::named(&settings.skin) {
                    Some(skin) => self.manifest.settings.push(("skin".into(), skin.id().into())),
                    None => self.add_skin(&settings.skin)?,
                }
                if settings.ghost_skin.is_empty() { Ok(()) } else { self.add_skin(&settings.ghost_skin) }
            }
            Part::Backgrounds => self.add_backgrounds(),
            Part::Theme => {
                self.add_settings(part.keys());
                self.add_own(Folder::Themes, &settings.own_theme, themes::EXTENSION)
            }
            Part::Bricks if brick_sets::is_built_in(&settings.bricks) => {
                self.add_settings(part.keys());
                Ok(())
            }
            Part::Bricks => self.add_own(Folder::Bricks, &settings.bricks, brick_sets::EXTENSION),
            Part::Rules => self.add_rules(&settings.own_rules),
            Part::Gomoku => {
                self.add_gomoku("board", &settings.board)?;
                self.add_gomoku("black", &settings.black_stone)?;
                self.add_gomoku("white", &settings.white_stone)
            }
            Part::Music => self.add_music(),
            Part::Effects => self.add_collection("sounds/", &Collection::effects(&settings.effects_pack)),
        }
    }

    fn add_settings(&mut self, keys: &[&str]) {
        self.manifest
            .settings
            .extend(keys.iter().map(|&key| (key.to_owned(), settings::value(self.settings, key))));
    }

    /// `prefix` goes before its name. Returns the name that it got.
    fn add(&mut self, prefix: String, file: File) -> Result<String, Problem> {
        self.tally.add(file.bytes.len() as u64, self.path)?;
        let is_taken = |name: &Path| self.files.iter().any(|other| Path::new(&other.name) == name);
        let name = paths::first_free(Path::new(&(prefix + &file.name)), is_taken)
            .to_string_lossy()
            .replace('\\', "/");
        self.files.push(File { name: name.clone(), ..file });
        Ok(name)
    }

    /// A folder or a zip may have a ghost sheet with it.
    fn add_skin(&mut self, name: &str) -> Result<(), Problem> {
        let found = found::find(self.store, &[self.store.folder(Folder::Skins).join(name)])?;
        let layout = self.settings.skin_layouts.get(name).copied();
        let (main, ghost) = main_and_ghost(&found, layout, Motion::Still)?;
        let ghost = ghost.filter(|_| self.settings.ghost_skin.is_empty());
        for opened in [main].into_iter().chain(ghost) {
            self.add_sheet(&found[opened.index], &opened.recipe)?;
        }
        Ok(())
    }

    /// The recipe is always written out, so that the skin looks the same whatever is detected.
    fn add_sheet(&mut self, found: &Found, recipe: &Recipe) -> Result<(), Problem> {
        let folder = if recipe.only_ghost { "ghost/" } else { "skin/" };
        let recipe =
            found.recipe.as_ref().map_or(recipe_file::write(recipe).into(), |file| file.bytes.clone());
        let mut recipe_name = format!("{folder}{}", found.name);
        if let [only] = &found.pictures[..] {
            let file = File::new(only.short_name(), only.bytes.clone());
            recipe_name = self.add(folder.into(), file.with_picture_extension())?;
        } else {
            for picture in &found.pictures {
                self.add(folder.into(), picture.clone())?;
            }
        }
        self.add(recipe_name, File::new(format!(".{}", recipe_file::EXTENSION), recipe)).map(drop)
    }

    fn add_backgrounds(&mut self) -> Result<(), Problem> {
        let before = self.files.len();
        let mut background = self.settings.background;
        if background == Background::Pictures {
            self.add_collection("backgrounds/", &Collection::backgrounds(&self.settings.background_pack))?;
            // With no pictures, it is the scenes that show.
            if self.files.len() == before {
                background = Background::Scenes;
            }
        }
        self.manifest.settings.push(("background".into(), background.id().into()));
        Ok(())
    }

    fn add_collection(&mut self, folder: &str, collection: &Collection) -> Result<(), Problem> {
        for name in collection.list(self.store)? {
            let file = collection.read(self.store, &name)?.with_picture_extension();
            let file = File { name: file.short_name().to_owned(), ..file };
            let kind = Kind::of(&format!("{folder}{}", file.name));
            // A folder of pictures may hold other files, which the game passes over too.
            if kind.is_some_and(|kind| !kind.is_picture() || image_file::is_image(&file.bytes)) {
                self.add(folder.into(), file)?;
            }
        }
        Ok(())
    }

    fn add_music(&mut self) -> Result<(), Problem> {
        if !self.settings.music_pack.is_empty() {
            return self.add_collection("music/", &Collection::music(&self.settings.music_pack));
        }
        let folder = self.store.folder(Folder::Music);
        if !self.store.disk.is_folder(&folder) {
            return Ok(());
        }
        let bundle = Bundle::open(self.store, &[folder])?;
        for entry in bundle.entries.iter().filter(|entry| matches!(entry.kind, Kind::Music | Kind::Effect)) {
            let file = bundle.read(entry)?;
            self.add("music/".into(), File { name: file.short_name().to_owned(), ..file })?;
        }
        Ok(())
    }

    fn add_own(&mut self, folder: Folder, name: &str, extension: &str) -> Result<(), Problem> {
        if name.is_empty() {
            return Ok(());
        }
        let file = File::read(self.store, &self.store.folder(folder).join(name), MAX_FILE_MEGABYTES)?;
        self.add(String::new(), File { name: file_name(&file.path.with_extension(extension)), ..file })
            .map(drop)
    }

    fn add_rules(&mut self, name: &str) -> Result<(), Problem> {
        let bytes = match own_rules::example(name) {
            Some(text) => text.into(),
            None => self.store.read(&own_rules::path(self.store, name), MAX_FILE_MEGABYTES)?,
        };
        // A friend could open no part of a pack with rules that cannot be read.
        own_rules::parse(&own_rules::path(self.store, name), &bytes)?;
        let name = format!("{}.{}", paths::title(name), own_rules::EXTENSION);
        self.add("rules/".into(), File::new(name, bytes)).map(drop)
    }

    /// The name begins with what the picture is for.
    fn add_gomoku(&mut self, purpose: &str, name: &str) -> Result<(), Problem> {
        if name.is_empty() {
            return Ok(());
        }
        let file = File::read(self.store, &self.store.folder(Folder::Gomoku).join(name), MAX_FILE_MEGABYTES)?;
        let prefix =
            if name.to_lowercase().starts_with(purpose) { String::new() } else { format!("{purpose} ") };
        self.add(format!("gomoku/{prefix}"), file.with_picture_extension()).map(drop)
    }
}
