//! Reading `settings.toml`, and changing it without disturbing what the player wrote there.

use std::path::Path;

use toml_edit::{Document, DocumentMut, Item, Key, Table, TableLike, Value};

use super::Settings;
use super::entries::{Entry, entries};
use super::mend::{Mended, mend};
use super::values::{Among, Setting, word};
use crate::skin::Layout;
use crate::store::problem::{line_of, quoted};
use crate::store::{Problem, Store};
use crate::text::{Phrase, files as text};

const VERSION: i64 = 1;
const MAX_MEGABYTES: u64 = 1;
const LAYOUTS: &str = "skin_layouts";
const HEADING: &str =
    "# Brickstone's settings. You may edit this file, even while the game runs; your comments are kept.\n";

pub struct Reading {
    settings: Settings,
    pub problems: Vec<Problem>,
    /// At least half of its values are settings. Some other program's file must not be taken for ours and written to.
    pub is_ours: bool,
}

/// Sound settings, with a problem for each line that had to be passed over.
pub fn read(store: &Store, path: &Path) -> Result<(Settings, Vec<Problem>), Problem> {
    examine(store, path).map(|reading| (reading.settings, reading.problems))
}

pub fn examine(store: &Store, path: &Path) -> Result<Reading, Problem> {
    let (source, Mended { text: mended, bad_lines }) = open(store, path)?;
    let document = Document::parse(mended.as_str()).map_err(|_| Problem::new(path, text::NOT_SETTINGS))?;
    let unreadable =
        |number: usize| text::BAD_LINE.with([quoted(source.lines().nth(number - 1).unwrap_or_default())]);
    let mut problems: Vec<_> =
        bad_lines.iter().map(|&number| Problem::new(path, unreadable(number)).at_line(number)).collect();

    let (mut settings, values, mut refused) = (Settings::default(), values(document.as_table(), ""), 0);
    for &(section, key, value) in &values {
        if let Err(cause) = apply(&mut settings, section, key, value) {
            refused += 1;
            let line = key.span().map(|span| line_of(&mended, span.start));
            match (is_named(key, "version"), word(value).parse()) {
                (true, Ok(VERSION)) => {}
                (true, Ok(newer)) if newer > VERSION => problems.push(Problem::newer(path, newer)),
                (true, _) => problems
                    .push(Problem::new(path, text::BAD_VERSION.with([quoted(&word(value))])).at_line(line)),
                (false, _) => problems.push(Problem::new(path, cause).at_line(line)),
            }
        }
    }
    problems.sort_by_key(|problem| problem.line);
    Ok(Reading { settings, problems, is_ours: !values.is_empty() && refused * 2 <= values.len() })
}

/// The player's settings, or the defaults where there are none or they cannot be read.
pub fn load(store: &Store) -> (Settings, Vec<Problem>) {
    match store.disk.stamp(&store.settings_file) {
        Some(_) => {
            read(store, &store.settings_file).unwrap_or_else(|problem| (Settings::default(), vec![problem]))
        }
        None => (Settings::default(), Vec::new()),
    }
}

/// Writes only what differs between `old` and `new`, into the file as it is now, so that edits made by
/// hand or by another copy of the program stay. Returns a notice if a damaged file had to be set aside.
pub fn save(store: &Store, old: &Settings, new: &Settings) -> Result<Option<Problem>, Problem> {
    store.locked(|| {
        let path = &store.settings_file;
        if let Some(problem) = load(store).1.into_iter().find(|problem| problem.hands_off) {
            return Err(problem.while_saving());
        }
        let (mended, notice) = match store.disk.stamp(path).map(|_| open(store, path)) {
            None => (None, None),
            Some(Ok((_, mended))) => {
                let damage = mended
                    .bad_lines
                    .first()
                    .map(|&line| Problem::new(path, text::LINES_DROPPED).at_line(line));
                (Some(mended.text), damage.map(|problem| store.keep_copy(problem)).transpose()?)
            }
            Some(Err(problem)) => (None, Some(store.set_aside(problem)?)),
        };
        let (mut document, old) = match mended.and_then(|text| text.parse().ok()) {
            Some(document) => (document, old.clone()),
            None => (template(), Settings::default()),
        };
        update(&mut document, old, new.clone());
        store.write(path, document.to_string()).map(|()| notice)
    })
}

fn open(store: &Store, path: &Path) -> Result<(String, Mended), Problem> {
    let source = crate::decode::text(&store.read(path, MAX_MEGABYTES)?)
        .ok_or_else(|| Problem::new(path, text::NOT_TEXT))?;
    let mended = mend(&source).ok_or_else(|| Problem::new(path, text::NOT_SETTINGS))?;
    Ok((source, mended))
}

fn is_named(key: &str, name: &str) -> bool {
    key.trim().to_ascii_lowercase().replace('-', "_").replace("colour", "color") == name
}

/// Every value at any depth, with its key and the name of the table that it is in.
fn values<'a>(table: &'a dyn TableLike, section: &'a str) -> Vec<(&'a str, &'a Key, &'a Value)> {
    let items = table.iter().filter_map(|(name, _)| table.get_key_value(name));
    items
        .flat_map(|(key, item)| match item.as_table_like() {
            Some(inner) => values(inner, key.get()),
            None => Vec::from_iter(item.as_value().map(|value| (section, key, value))),
        })
        .collect()
}

fn apply(settings: &mut Settings, section: &str, key: &str, value: &Value) -> Result<(), Phrase> {
    let outcome = if is_named(section, LAYOUTS) {
        let mut layout = Layout::Tile;
        let outcome = Among::new(&mut layout, &Layout::all(), Layout::id).read(value);
        outcome.map(|()| _ = settings.skin_layouts.insert(key.to_owned(), layout))
    } else {
        let mut entries = entries(settings);
        let entry = entries.iter_mut().find(|entry| is_named(key, &entry.key));
        entry.ok_or_else(|| text::UNKNOWN_SETTING.with([quoted(key)]))?.setting.read(value)
    };
    outcome.map_err(|expected| {
        text::BAD_SETTING.with([quoted(key), expected, quoted(&value.clone().decorated("", "").to_string())])
    })
}

fn template() -> DocumentMut {
    let mut document: DocumentMut =
        format!("{HEADING}version = {VERSION}\n").parse().expect("this is sound TOML");
    entries(&mut Settings::default()).iter().for_each(|entry| put(&mut document, entry));
    document
}

fn update(document: &mut DocumentMut, mut old: Settings, mut new: Settings) {
    for name in old.skin_layouts.keys().chain(new.skin_layouts.keys()) {
        match new.skin_layouts.get(name) {
            layout if layout == old.skin_layouts.get(name) => {}
            Some(layout) => _ = section(document, LAYOUTS).insert(name, toml_edit::value(layout.id())),
            None => _ = section(document, LAYOUTS).remove(name),
        }
    }
    for (old, new) in entries(&mut old).iter().zip(&entries(&mut new)) {
        if old.setting.value().to_string() != new.setting.value().to_string() {
            put(document, new);
        }
    }
}

/// Replaces the value wherever the player has put it, or else adds it to its section.
fn put(document: &mut DocumentMut, entry: &Entry) {
    let value = entry.setting.value();
    if !replace(document.as_table_mut(), &entry.key, &value) {
        let table = section(document, entry.section);
        let comment = if entry.comment.is_empty() { String::new() } else { format!("  # {}", entry.comment) };
        table.insert(&entry.key, Item::Value(value.decorated(" ", comment)));
    }
}

fn replace(table: &mut dyn TableLike, name: &str, value: &Value) -> bool {
    let mut replaced = false;
    for (key, item) in table.iter_mut() {
        if let Some(inner) = item.as_table_like_mut() {
            replaced |= replace(inner, name, value);
        } else if let Some(old) = item.as_value_mut().filter(|_| is_named(&key, name)) {
            // The decor holds the comment at the end of the line.
            let decor = old.decor().clone();
            *old = value.clone();
            *old.decor_mut() = decor;
            replaced = true;
        }
    }
    replaced
}

fn section<'a>(document: &'a mut DocumentMut, name: &str) -> &'a mut Table {
    let known = document.iter().find(|(key, _)| is_named(key, name)).map(|(key, _)| key.to_owned());
    let item = &mut document[known.as_deref().unwrap_or(name)];
    *item = Item::Table(std::mem::take(item).into_table().unwrap_or_default());
    item.as_table_mut().expect("it has just been made a table")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::{Rgb, Rules};
    use crate::input::{Keymap, Preset};
    use crate::store::memory::MemoryDisk;
    use crate::text::Language;

    fn loaded(source: &str) -> (Settings, Vec<String>) {
        let (settings, problems) = load(&MemoryDisk::holding(&[("settings.toml", source)]).1);
        (
            settings,
            problems.into_iter().map(|problem| Phrase::from(problem).text(Language::English)).collect(),
        )
    }

    #[test]
    fn settings_survive_a_round_trip_whatever_the_names_hold() {
        let (_, store) = MemoryDisk::holding(&[]);
        let name = "\"我的\" = [a] # b.png".to_owned();
        let changed = Settings {
            language: Some(Language::Chinese),
            skin_layouts: [(name.clone(), Layout::Ltris)].into(),
            skin: name,
            keys: Keymap::preset(Preset::NumberPad),
            ..Settings::default()
        };
        save(&store, &Settings::default(), &changed).unwrap();
        assert_eq!(load(&store), (changed.clone(), vec![]));
        save(&store, &changed, &Settings::default()).unwrap();
        assert_eq!(load(&store), (Settings::default(), vec![]));
    }

    #[test]
    fn comments_and_edits_made_meanwhile_survive_a_save() {
        let source = "# mine\n[Look]\n# why\nGRID = true # keep this\nrows = 30\nfuture = 1\n";
        let (disk, store) = MemoryDisk::holding(&[("settings.toml", source)]);
        save(&store, &Settings::default(), &Settings { grid: false, ..Settings::default() }).unwrap();
        assert_eq!(disk.text("settings.toml"), source.replace("true", "false"));
    }

    #[test]
    fn a_file_is_read_as_people_type_it() {
        let source = "［BLOCKS］\n Rules ＝ “Workshop”\ncolumns = '12'\ngrid = FALSE # no\ngrid-colour = #F80\nleft = [a，Num4]\ndrop = [\n'W',\n]";
        let (settings, problems) = loaded(source);
        assert_eq!(problems, [""; 0]);
        assert_eq!(
            (settings.rules, settings.columns, settings.grid, settings.grid_color),
            (Rules::Workshop, 12, false, Rgb(0xff8800))
        );
        let keys =
            |index: usize| settings.keys.bindings()[index].keys.map(|key| key.map(|key| key.to_string()));
        assert_eq!([keys(0), keys(3)], [[Some("A".into()), Some("Num4".into())], [Some("W".into()), None]]);
    }

    #[test]
    fn each_mistake_costs_only_its_own_line() {
        let (settings, problems) = loaded(
            "columns = 99\nrows = 12\nwhat is this\ngrdi = true\nrows = 13\nskin = '../x'\nghost = false",
        );
        assert_eq!(settings, Settings { rows: 12, ghost: false, ..Settings::default() });
        assert_eq!(problems[0], "settings.toml:1: columns must be a whole number from 5 to 40, not 99");
        let lines: Vec<_> = problems.iter().map(|problem| problem.split(':').nth(1).unwrap()).collect();
        assert_eq!(lines, ["1", "3", "4", "5", "6"]);
    }

    #[test]
    fn a_damaged_file_is_kept_whichever_change_fails() {
        for (source, changes) in ["rows = 12\n[broken", "\0\u{1}\0\0"]
            .into_iter()
            .flat_map(|source| [0, 1, 2].map(|n| (source, n)))
        {
            let (disk, store) = MemoryDisk::holding(&[("settings.toml", source)]);
            *disk.changes_left.lock().unwrap() = Some(changes);
            let (old, _) = load(&store);
            let new = Settings { grid: false, ..old.clone() };
            let outcome = save(&store, &old, &new);
            assert!(disk.files.lock().unwrap().values().any(|bytes| bytes == source.as_bytes()));
            assert_eq!(load(&store).0, if changes == 2 { new } else { old });
            assert!(matches!((changes, outcome), (2, Ok(Some(_))) | (0 | 1, Err(_))));
        }
    }

    #[test]
    fn a_newer_file_is_read_as_far_as_can_be_but_never_written() {
        let (disk, store) = MemoryDisk::holding(&[("settings.toml", "version = 2\nrows = 12")]);
        let (settings, problems) = load(&store);
        assert!(settings.rows == 12 && problems[0].hands_off);
        assert!(save(&store, &settings, &Settings::default()).is_err());
        assert_eq!(disk.text("settings.toml"), "version = 2\nrows = 12");
    }
}
