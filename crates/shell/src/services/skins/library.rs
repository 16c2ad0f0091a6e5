//! Changes to the folders of pictures. They are writes, so each is finished even if the window is closed.

use std::path::PathBuf;

use super::import::{Import, Imported, import};
use super::loader::{ChoiceCounts, SkinLoader};
use super::slot::Slot;
use crate::services::writes::{Reply, Writer, Writes};
use crate::skin::{Recipe, image_file, template};
use crate::store::bundle::File;
use crate::store::incoming::brought::Brought;
use crate::store::incoming::import::NewFiles;
use crate::store::skins::folder;
use crate::store::{Folder, Problem, Settings, Store};
use crate::text::{Phrase, look as text};
use crate::ui::Notices;

enum Change {
    Import(Import),
    /// A skin or a picture that we have made from another, to be chosen in its place.
    Made {
        skin: Imported,
        notice: Option<Phrase>,
    },
    /// With no new name, it has been deleted.
    Moved {
        folder: Folder,
        old: String,
        new: Option<String>,
    },
}

pub struct SkinLibrary {
    store: Store,
    /// Each with the counts when it began, so that it cannot undo a later choice.
    changes: Writes<(Change, ChoiceCounts)>,
    recipes: Writes<()>,
    /// The studio has closed, and the skin is to be read again once its recipe is written.
    has_edited: bool,
    to_edit: Option<String>,
    packs: Vec<Brought>,
}

impl SkinLibrary {
    pub fn new(store: &Store, writer: &Writer) -> SkinLibrary {
        SkinLibrary {
            store: store.clone(),
            changes: writer.writes(),
            recipes: writer.writes(),
            has_edited: false,
            to_edit: None,
            packs: Vec::new(),
        }
    }

    fn start(
        &self,
        loader: &SkinLoader,
        work: impl FnOnce(&Store) -> Result<Change, Problem> + Send + 'static,
    ) -> Reply {
        let store = self.store.clone();
        let counts = loader.choice_counts();
        self.changes.start(move || Ok((work(&store)?, counts)))
    }

    pub fn is_busy(&self) -> bool {
        self.changes.is_pending() || self.recipes.is_pending()
    }

    /// Copies pictures into the slot's folder and chooses the first, if all can be read.
    pub fn import(&self, slot: Slot, brought: Brought, loader: &SkinLoader, notices: &mut Notices) {
        notices.inform(text::LOADING);
        self.start(loader, move |store| import(store, slot, brought).map(Change::Import));
    }

    /// The template is then chosen, so that painting on it shows as soon as the window is back in focus.
    pub fn save_template(&self, loader: &SkinLoader) {
        self.save_sheet("template.png".into(), false, loader);
    }

    /// A built-in skin has no file for the studio to open, so it gets one.
    pub fn save_copy_to_edit(&self, name: String, loader: &SkinLoader) {
        self.save_sheet(name, true, loader);
    }

    fn save_sheet(&self, name: String, needs_studio: bool, loader: &SkinLoader) {
        let sheet = template::draw(&loader.tiles);
        self.start(loader, move |store| {
            let file = File::new(name, image_file::encode_png(&sheet));
            let name = NewFiles::all_or_none(store, |new| {
                new.add_with_recipe(Folder::Skins, &file, None, |_| false)
            })?;
            let path = store.folder(Folder::Skins).join(&name);
            let notice = if needs_studio { None } else { Some(text::TEMPLATE_SAVED.of(path.display())) };
            Ok(Change::Made { skin: Imported { slot: Slot::Skin, name, needs_studio }, notice })
        });
    }

    pub fn add_pictures(&self, name: String, recipe: Recipe, brought: Brought, loader: &SkinLoader) {
        self.start(loader, move |store| {
            let new = folder::add_pictures(store, &name, recipe, brought.pictures(store)?)?;
            let notice =
                if new == name { None } else { Some(text::ADDED_TO_NEW.with([&new, &name].map(Phrase::of))) };
            Ok(Change::Made { skin: Imported { slot: Slot::Skin, name: new, needs_studio: true }, notice })
        });
    }

    pub fn duplicate(&self, slot: Slot, name: String, settings: &Settings, loader: &SkinLoader) {
        let layout = settings.skin_layouts.get(&name).copied().filter(|_| slot.folder() == Folder::Skins);
        self.start(loader, move |store| {
            let name = folder::duplicate(store, slot.folder(), &name, layout)?;
            let notice = Some(text::IMPORTED.of(&name));
            Ok(Change::Made { skin: Imported { slot, name, needs_studio: false }, notice })
        });
    }

    pub fn rename(
        &self,
        folder: Folder,
        old: String,
        new: String,
        settings: &Settings,
        loader: &SkinLoader,
    ) -> Reply {
        let layout = settings.skin_layouts.get(&old).copied();
        self.start(loader, move |store| {
            let [from, to] = [&old, &new].map(|name| store.folder(folder).join(name));
            if folder == Folder::Skins {
                folder::rename_skin(store, &from, &to, layout)?;
            } else {
                folder::rename(store, &from, &to)?;
            }
            Ok(Change::Moved { folder, old, new: Some(new) })
        })
    }

    pub fn delete(&self, folder: Folder, old: String, loader: &SkinLoader) {
        self.start(loader, move |store| {
            folder::delete(store, folder, &old)?;
            Ok(Change::Moved { folder, old, new: None })
        });
    }

    pub fn save_recipe(&self, skin: PathBuf, recipe: Recipe) {
        let store = self.store.clone();
        self.recipes.start(move || folder::save_recipe(&store, &skin, &recipe));
    }

    /// The loader is not told of each edit, because it would decode the picture again each time.
    pub fn finish_editing(&mut self) {
        self.has_edited = true;
    }

    /// A skin that has just come, and that the player will want to see in the studio.
    pub fn take_skin_to_edit(&mut self) -> Option<String> {
        self.to_edit.take()
    }

    /// What was imported as pictures, and has turned out to be a pack.
    pub fn take_pack(&mut self) -> Option<Brought> {
        self.packs.pop()
    }

    pub fn update(&mut self, loader: &mut SkinLoader, settings: &mut Settings, notices: &mut Notices) {
        self.recipes.collect();
        if self.has_edited && !self.recipes.is_pending() {
            self.has_edited = false;
            loader.look_for_changes();
        }
        for (change, counts) in self.changes.collect() {
            loader.look_for_changes();
            match change {
                Change::Import(Import::Done(imported)) => {
                    if self.choose(&imported, counts, loader, settings) {
                        notices.inform(imported_notice(&imported));
                    }
                }
                Change::Import(Import::NotCopied(path, problem)) => {
                    loader.use_for_this_run(path);
                    notices.warn(problem);
                }
                Change::Import(Import::Pack(brought)) => self.packs.push(brought),
                Change::Made { skin, notice } => {
                    self.choose(&[skin], counts, loader, settings);
                    if let Some(notice) = notice {
                        notices.inform(notice);
                    }
                }
                Change::Moved { folder, old, new } => settings.follow_file(folder, &old, new.as_deref()),
            }
        }
    }

    /// The first for each slot is chosen. Returns whether any was.
    fn choose(
        &mut self,
        imported: &[Imported],
        counts: ChoiceCounts,
        loader: &mut SkinLoader,
        settings: &mut Settings,
    ) -> bool {
        let mut filled = Vec::new();
        for Imported { slot, name, needs_studio } in imported {
            if filled.contains(slot) || loader.has_chosen_since(*slot, counts) {
                continue;
            }
            filled.push(*slot);
            loader.apply_choice(*slot, name.clone(), settings);
            if *needs_studio {
                self.to_edit = Some(name.clone());
            }
        }
        !filled.is_empty()
    }
}

fn imported_notice(imported: &[Imported]) -> Phrase {
    let first = Phrase::of(&imported[0].name);
    match imported.len() {
        1 => text::IMPORTED.with([first]),
        count => text::IMPORTED_SEVERAL.with([first, Phrase::of(count)]),
    }
}
