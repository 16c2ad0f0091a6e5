//! Changing `settings.toml` without disturbing what the player wrote there.

use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use super::Settings;
use super::entries::{Entry, SECTIONS};
use super::file::{LAYOUTS_SECTION, SettingsFile, VERSION, is_named};
use super::loading::interpret;
use crate::store::{Problem, Store};
use crate::text::files as text;

const HEADING: &str =
    "# Brickstone's settings. You may edit this file, even while the game runs; your comments are kept.\n";

/// The file on disk, ready to be changed.
struct Existing {
    /// None if there is no usable file.
    document: Option<DocumentMut>,
    /// Tells the player where a damaged file was kept.
    notice: Option<Problem>,
}

/// Writes only what differs between `old` and `new`, into the file as it is on disk, so that edits made by
/// hand or by another copy of the program stay. Returns a notice if a damaged file had to be set aside.
pub fn save(store: &Store, old: &Settings, new: &Settings) -> Result<Option<Problem>, Problem> {
    store.with_lock(|| {
        let existing = open_existing(store)?;
        let document = match existing.document {
            Some(document) => with_changes(document, old, new),
            None => with_changes(default_document(), &Settings::default(), new),
        };
        SettingsFile::write(store, &store.settings_file, &document.to_string())?;
        Ok(existing.notice)
    })
}

/// A file with bad lines is backed up, and one that cannot be repaired is set aside. A newer one is an error.
fn open_existing(store: &Store) -> Result<Existing, Problem> {
    let path = &store.settings_file;
    if !store.exists(path) {
        return Ok(Existing { document: None, notice: None });
    }
    let file = match SettingsFile::open(store, path) {
        Ok(file) => file,
        Err(problem) if problem.forbids_writing => return Err(problem.while_saving()),
        Err(problem) => return Ok(Existing { document: None, notice: Some(store.set_aside(problem)?) }),
    };
    let problems = interpret(store, path, &file).map_err(Problem::while_saving)?.problems;
    if let Some(problem) = problems.into_iter().find(|problem| problem.forbids_writing) {
        return Err(problem.while_saving());
    }

    let repaired = file.repaired;
    let notice = match repaired.bad_lines.first() {
        Some(&line) => Some(store.back_up(Problem::new(path, text::LINES_DROPPED).at_line(line))?),
        None => None,
    };
    Ok(Existing { document: repaired.toml.parse().ok(), notice })
}

/// Every setting at its default, with its comment.
fn default_document() -> DocumentMut {
    let mut document = format!("{HEADING}version = {VERSION}\n").parse().expect("this is valid TOML");
    let mut defaults = Settings::default();
    for section in SECTIONS {
        for entry in (section.entries)(&mut defaults) {
            write_entry(&mut document, section.name, &entry);
        }
    }
    document
}

fn with_changes(mut document: DocumentMut, old: &Settings, new: &Settings) -> DocumentMut {
    write_changed_layouts(&mut document, old, new);
    // Entries borrow their fields mutably, even to read them.
    let mut old = old.clone();
    let mut new = new.clone();
    for section in SECTIONS {
        let old_entries = (section.entries)(&mut old);
        let new_entries = (section.entries)(&mut new);
        for (old_entry, new_entry) in old_entries.iter().zip(&new_entries) {
            if old_entry.setting.get().to_string() != new_entry.setting.get().to_string() {
                write_entry(&mut document, section.name, new_entry);
            }
        }
    }
    document
}

fn write_changed_layouts(document: &mut DocumentMut, old: &Settings, new: &Settings) {
    for skin in old.skin_layouts.keys().chain(new.skin_layouts.keys()) {
        let layout = new.skin_layouts.get(skin);
        if layout == old.skin_layouts.get(skin) {
            continue;
        }
        let table = section_table(document, LAYOUTS_SECTION);
        match layout {
            Some(layout) => table.insert(skin, toml_edit::value(layout.id())),
            None => table.remove(skin),
        };
    }
}

/// Replaces the value wherever the player has put it, or else adds it to its section.
fn write_entry(document: &mut DocumentMut, section: &str, entry: &Entry) {
    let value = entry.setting.get();
    if replace_everywhere(document.as_table_mut(), &entry.key, &value) {
        return;
    }
    let comment = if entry.comment.is_empty() { String::new() } else { format!("  # {}", entry.comment) };
    section_table(document, section).insert(&entry.key, Item::Value(value.decorated(" ", comment)));
}

/// Returns whether the key was found, at any depth.
fn replace_everywhere(table: &mut dyn TableLike, name: &str, value: &Value) -> bool {
    let mut found = false;
    for (key, item) in table.iter_mut() {
        if is_named(&key, LAYOUTS_SECTION) {
            // A skin's file may be called as a setting is.
            continue;
        }
        if let Some(inner) = item.as_table_like_mut() {
            found |= replace_everywhere(inner, name, value);
        } else if let Some(tables) = item.as_array_of_tables_mut() {
            for inner in tables.iter_mut() {
                found |= replace_everywhere(inner, name, value);
            }
        } else if is_named(&key, name)
            && let Some(old) = item.as_value_mut()
        {
            // The decor holds the comment at the end of the line.
            let decor = old.decor().clone();
            *old = value.clone();
            *old.decor_mut() = decor;
            found = true;
        }
    }
    found
}

/// Finds a section however the player has spelt it, or adds it.
fn section_table<'a>(document: &'a mut DocumentMut, name: &str) -> &'a mut Table {
    let spelling = document.iter().map(|(key, _)| key).find(|key| is_named(key, name));
    let key = spelling.unwrap_or(name).to_owned();
    let item = &mut document[&key];
    if !item.is_array_of_tables() {
        *item = Item::Table(std::mem::take(item).into_table().unwrap_or_default());
    }
    match item {
        Item::ArrayOfTables(tables) => tables.iter_mut().last().expect("each `[[heading]]` begins a table"),
        item => item.as_table_mut().expect("it has just been made a table"),
    }
}
