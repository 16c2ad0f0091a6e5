//! Putting a pack on and taking it off.
//!
//! Its skin, theme, bricks, rules, board and stones are copied in among the player's own, under free names, so that they can
//! be mixed and edited like any others. Its backgrounds, music and effects are read from the zip where it is kept.

use std::path::{Path, PathBuf};

use toml_edit::Value;

use super::manifest::{Manifest, Part};
use super::pack::{has_files, kept_name, manifest_of};
use super::receipt::{self, Receipt};
use crate::blocks::Rules;
use crate::skin::Background;
use crate::store::blocks::{brick_sets, own_rules};
use crate::store::bundle::{Bundle, File, Kind, MAX_MEGABYTES};
use crate::store::incoming::import::NewFiles;
use crate::store::skins::import::Prepared;
use crate::store::skins::{found, recipe_file};
use crate::store::{Folder, Problem, Settings, Store, paths, settings};

/// Each setting that turns a player's own files on, with the one that names the pack they are read from.
const SWITCHES: [(&str, &str); 3] =
    [("background", "background_pack"), ("own_music", "music_pack"), ("own_effects", "effects_pack")];

/// The zips in `packs/`.
pub fn list(store: &Store) -> Vec<String> {
    let mut names = store.list(Folder::Packs);
    names.retain(|name| paths::has_extension(Path::new(name), "zip"));
    names
}

pub fn is_worn(store: &Store, pack: &str) -> bool {
    store.exists(&receipt::path(store, pack))
}

/// Changes `settings`, and returns the pack's name in `packs/`. After a failure no new file is left.
pub fn wear(
    store: &Store,
    origin: &[PathBuf],
    parts: &[Part],
    settings: &mut Settings,
) -> Result<String, Problem> {
    let bundle = Bundle::open(store, origin)?;
    let manifest = manifest_of(&bundle)?;
    NewFiles::all_or_none(store, |new_files| {
        let name = match kept_name(store, origin) {
            Some(name) => name,
            None => new_files.add(Folder::Packs, &as_zip(store, &bundle)?)?,
        };
        take_off(store, &name, settings)?;

        let mut wearer =
            Wearer { store, bundle: &bundle, manifest: &manifest, pack: &name, settings: settings.clone() };
        for &part in parts {
            wearer.put_on(part, new_files)?;
        }
        let mut receipt =
            Receipt { changed: settings::differences(settings, &wearer.settings), ..Receipt::default() };
        for path in new_files.paths() {
            receipt.note_file(store, path);
        }
        store.write_text(&receipt::path(store, &name), &receipt::FORMAT.write(&receipt))?;
        *settings = wearer.settings;
        Ok(name)
    })
}

/// Each setting that is still as the pack made it goes back. A file that the player has changed stays.
pub fn take_off(store: &Store, pack: &str, settings: &mut Settings) -> Result<(), Problem> {
    let path = receipt::path(store, pack);
    if !store.exists(&path) {
        return Ok(());
    }
    let mut receipt = match Receipt::read(store, &path) {
        Ok(receipt) => receipt,
        Err(problem) if problem.forbids_writing => return Err(problem),
        // Without it nothing can be put back, but the pack must still come off.
        Err(problem) => store.set_aside(problem).map(|_| Receipt::default())?,
    };
    hand_over(store, pack, &mut receipt, settings)?;
    for changed in &receipt.changed {
        if settings::value(settings, &changed.key) == changed.after {
            // A value that is no longer valid stays as it is.
            let _ = settings::set_value(settings, &changed.key, &Value::from(&changed.before));
        }
    }
    settings.forget_pack(pack);

    let untouched = receipt.untouched_files(store);
    let is_players = |partner: &Path| store.exists(partner) && !untouched.iter().any(|path| path == partner);
    // A picture and its recipe stay together if either has been changed.
    let is_needed = |file: &PathBuf| {
        let is_recipe = paths::has_extension(file, recipe_file::EXTENSION);
        is_players(&if is_recipe { file.with_extension("") } else { recipe_file::path_beside(file) })
    };
    let removed = untouched.iter().filter(|file| !is_needed(file)).try_for_each(|file| store.remove(file));
    settings.forget_missing_files(store);
    removed.and_then(|()| store.remove(&path))
}

/// Another pack that is worn over this one must go back to what the player had before both.
fn hand_over(store: &Store, pack: &str, receipt: &mut Receipt, settings: &Settings) -> Result<(), Problem> {
    for other_pack in list(store).into_iter().filter(|other| other != pack) {
        let path = receipt::path(store, &other_pack);
        let Ok(mut other) = Receipt::read(store, &path) else { continue };
        let old = other.changed.clone();
        for later in &mut other.changed {
            if let Some(own) =
                receipt.changed.iter().find(|own| own.key == later.key && own.after == later.before)
            {
                later.before.clone_from(&own.before);
            }
        }
        // It found these switched on, and still needs them so.
        for (switch, source) in SWITCHES {
            if settings::value(settings, source) == other_pack && !old.iter().any(|later| later.key == switch)
            {
                other.changed.extend(receipt.changed.extract_if(.., |own| own.key == switch));
            }
        }
        if other.changed != old {
            store.write_text(&path, &receipt::FORMAT.write(&other))?;
        }
    }
    Ok(())
}

pub fn remove(store: &Store, pack: &str, settings: &mut Settings) -> Result<(), Problem> {
    take_off(store, pack, settings)?;
    settings.forget_pack(pack);
    store.remove(&store.folder(Folder::Packs).join(pack))
}

fn as_zip(store: &Store, bundle: &Bundle) -> Result<File, Problem> {
    if bundle.is_zip() {
        // The zip's own lists come on top of what it holds.
        return Ok(File::new(bundle.zip_name(), store.read(&bundle.path, 2 * MAX_MEGABYTES)?));
    }
    bundle.zipped()
}

struct Wearer<'a> {
    store: &'a Store,
    bundle: &'a Bundle,
    manifest: &'a Manifest,
    pack: &'a str,
    settings: Settings,
}

impl Wearer<'_> {
    fn put_on(&mut self, part: Part, new_files: &mut NewFiles) -> Result<(), Problem> {
        self.manifest.apply(part, &mut self.settings);
        let has_files = has_files(self.bundle, part);
        match part {
            Part::Skin => self.put_on_skin(new_files)?,
            Part::Backgrounds if has_files => {
                self.settings.background = Background::Pictures;
                self.settings.background_pack = self.pack.to_owned();
            }
            Part::Backgrounds => {}
            Part::Theme if has_files || self.manifest.gives("theme") => {
                self.settings.own_theme = self.copy(Kind::Theme, Folder::Themes, new_files)?;
            }
            Part::Theme => {}
            Part::Bricks => self.put_on_bricks(new_files)?,
            Part::Rules => {
                let name = self.copy(Kind::Rules, Folder::Rules, new_files)?;
                self.settings.choose_own_rules(name);
            }
            Part::Gomoku => {
                self.settings.board = self.copy(Kind::Board, Folder::Gomoku, new_files)?;
                self.settings.black_stone = self.copy(Kind::BlackStone, Folder::Gomoku, new_files)?;
                self.settings.white_stone = self.copy(Kind::WhiteStone, Folder::Gomoku, new_files)?;
            }
            Part::Music => {
                self.settings.sound.own_music = true;
                self.settings.music_pack = self.pack.to_owned();
            }
            Part::Effects => {
                self.settings.sound.own_effects = true;
                self.settings.effects_pack = self.pack.to_owned();
            }
        }
        Ok(())
    }

    fn put_on_skin(&mut self, new_files: &mut NewFiles) -> Result<(), Problem> {
        let mut skin = None;
        let mut ghost = None;
        if has_files(self.bundle, Part::Skin) {
            for found in found::in_bundle(self.bundle, None)? {
                let prepared = Prepared::new(found)?;
                let name = prepared.add(new_files)?;
                if prepared.is_ghost {
                    ghost.get_or_insert(name);
                } else {
                    skin.get_or_insert(name);
                }
            }
        }
        if skin.is_some() || ghost.is_some() || self.manifest.gives("skin") {
            self.settings.ghost_skin = ghost.unwrap_or_default();
        }
        if let Some(skin) = skin {
            self.settings.skin = skin;
        }
        Ok(())
    }

    fn put_on_bricks(&mut self, new_files: &mut NewFiles) -> Result<(), Problem> {
        if has_files(self.bundle, Part::Bricks) {
            self.settings.bricks = self.copy(Kind::Bricks, Folder::Bricks, new_files)?;
        }
        let deals_any = if self.settings.use_own_rules {
            own_rules::load(self.store, &self.settings.own_rules).is_ok_and(|own| own.ruleset.any_bricks)
        } else {
            self.settings.rules.ruleset().any_bricks
        };
        if self.settings.bricks != brick_sets::STANDARD && !deals_any {
            self.settings.choose_rules(Rules::Workshop);
        }
        Ok(())
    }

    /// Returns the copy's name, which is empty if the pack has no such file.
    fn copy(&self, kind: Kind, folder: Folder, new_files: &mut NewFiles) -> Result<String, Problem> {
        match self.bundle.read_first(kind)? {
            Some(file) => new_files.add(folder, &file),
            None => Ok(String::new()),
        }
    }
}
