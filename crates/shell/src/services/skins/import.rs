//! Copying pictures into the player's folders. Each is decoded first, so that one which cannot be read is never copied.

use std::path::PathBuf;

use super::Slot;
use crate::skin::Motion;
use crate::store::incoming::brought::Brought;
use crate::store::incoming::import::NewFiles;
use crate::store::skins::found;
use crate::store::skins::import::Prepared;
use crate::store::skins::opened::Skin;
use crate::store::{Folder, Problem, Store};

pub enum Import {
    /// At least one, the main one first.
    Done(Vec<Imported>),
    /// The skin can be read, but there is nowhere to put it.
    NotCopied(PathBuf, Problem),
    /// It must be shown before it is worn.
    Pack(Brought),
}

pub struct Imported {
    /// The one that the picture suits.
    pub slot: Slot,
    /// In that slot's folder.
    pub name: String,
    pub needs_studio: bool,
}

pub fn import(store: &Store, slot: Slot, brought: Brought) -> Result<Import, Problem> {
    let path = match &brought {
        Brought::Files(paths) if paths.len() == 1 => Some(paths[0].clone()),
        _ => None,
    };
    if slot == Slot::Skin
        && let Some(path) = &path
        && let Some(name) = store.name_in(Folder::Skins, path)
        && !brought.is_pack(store)
        && !name.ends_with(".skin")
    {
        let is_ghost = Skin::load(store, path, None, Motion::Still)?.is_ghost();
        return Ok(Import::Done(vec![Imported { slot: slot_for(is_ghost), name, needs_studio: false }]));
    }
    if brought.is_pack(store) && (slot == Slot::Skin || !brought.has_only_pictures(store)) {
        return Ok(Import::Pack(brought));
    }
    if slot != Slot::Skin {
        return import_pictures(store, slot, &brought).map(Import::Done);
    }

    let skins: Vec<Prepared> =
        brought.skins(store)?.into_iter().map(Prepared::new).collect::<Result<_, _>>()?;
    match (add_skins(store, &skins), path) {
        (Ok(imported), _) => Ok(Import::Done(imported)),
        (Err(problem), Some(path)) => Ok(Import::NotCopied(path, problem)),
        (Err(problem), None) => Err(problem),
    }
}

fn slot_for(is_ghost: bool) -> Slot {
    if is_ghost { Slot::Ghost } else { Slot::Skin }
}

fn add_skins(store: &Store, skins: &[Prepared]) -> Result<Vec<Imported>, Problem> {
    NewFiles::all_or_none(store, |new_files| {
        let mut imported = Vec::new();
        for skin in skins {
            let name = skin.add(new_files)?;
            imported.push(Imported { slot: slot_for(skin.is_ghost), name, needs_studio: skin.needs_studio });
        }
        imported.sort_by_key(|skin| skin.slot == Slot::Ghost);
        Ok(imported)
    })
}

fn import_pictures(store: &Store, slot: Slot, brought: &Brought) -> Result<Vec<Imported>, Problem> {
    let pictures = brought.pictures(store)?;
    for picture in &pictures {
        found::decode(picture, Motion::Still, 1)?;
    }
    NewFiles::all_or_none(store, |new_files| {
        let mut imported = Vec::new();
        for picture in &pictures {
            let name = match store.name_in(slot.folder(), &picture.path) {
                Some(name) => name,
                None => new_files.add(slot.folder(), picture)?,
            };
            imported.push(Imported { slot, name, needs_studio: false });
        }
        Ok(imported)
    })
}
