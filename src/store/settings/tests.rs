//! Loading and saving settings files, both valid and damaged.

use std::collections::BTreeSet;

use super::*;
use crate::input::Preset;
use crate::store::Store;
use crate::store::memory::test_store;
use crate::text::Phrase;

fn load_source(source: &str) -> LoadedSettings {
    load(&Store::in_memory(&[("settings.toml", source.as_bytes())]))
}

fn assert_loads(store: &Store, expected: &Settings) {
    let loaded = load(store);
    assert_eq!(loaded.settings, *expected);
    assert_eq!(loaded.problems, []);
}

#[test]
fn every_key_is_unique_and_can_be_typed() {
    let mut keys = BTreeSet::new();
    for section in entries::SECTIONS {
        for entry in (section.entries)(&mut Settings::default()) {
            assert!(file::is_named(&entry.key, &entry.key), "{}", entry.key);
            assert!(keys.insert(entry.key.clone()), "{}", entry.key);
        }
    }
}

#[test]
fn settings_survive_a_round_trip_whatever_the_names_hold() {
    let store = Store::in_memory(&[]);
    let name = "\"我的\" = [a] # b.png".to_owned();
    let changed = Settings {
        language: Some(Language::Chinese),
        skin_layouts: [(name.clone(), Layout::Ltris)].into(),
        skin: name,
        keys: Keymap::preset(Preset::NumberPad),
        ..Settings::default()
    };
    save(&store, &Settings::default(), &changed).unwrap();
    assert_loads(&store, &changed);
    save(&store, &changed, &Settings::default()).unwrap();
    assert_loads(&store, &Settings::default());
}

#[test]
fn comments_and_edits_made_meanwhile_survive_a_save() {
    let source = "# mine\n[Look]\n# why\nGRID = true # keep this\nrows = 30\nfuture = 1\n";
    let (disk, store) = test_store(&[("settings.toml", source)]);
    save(&store, &Settings::default(), &Settings { grid: false, ..Settings::default() }).unwrap();
    assert_eq!(disk.text("settings.toml"), source.replace("true", "false"));
}

#[test]
fn a_file_is_read_as_people_type_it() {
    let source = "［BLOCKS］\n Rules ＝ “Workshop”\ncolumns = '12'\ngrid = FALSE # no\ngrid-colour = #F80\nleft = [a，Num4]\ndrop = [\n'W',\n]";
    let LoadedSettings { settings, problems, .. } = load_source(source);
    assert_eq!(problems, []);
    assert_eq!(settings.rules, Rules::Workshop);
    assert_eq!(settings.columns, 12);
    assert!(!settings.grid);
    assert_eq!(settings.grid_color, Rgb(0xff8800));
    let keys = |index: usize| settings.keys.bindings()[index].keys.map(|key| key.map(|key| key.to_string()));
    assert_eq!(keys(0), [Some("A".into()), Some("Num4".into())]);
    assert_eq!(keys(3), [Some("W".into()), None]);
}

#[test]
fn each_mistake_costs_only_its_own_line() {
    let LoadedSettings { settings, problems, .. } = load_source(
        "columns = 99\nrows = 12\nwhat is this\ngrdi = true\nrows = 13\nskin = '../x'\nghost = false",
    );
    assert_eq!(settings, Settings { rows: 12, ghost: false, ..Settings::default() });
    let first_message = Phrase::from(problems[0].clone()).text(Language::English);
    assert_eq!(first_message, "settings.toml:1: columns must be a whole number from 5 to 40, not 99");
    let lines: Vec<_> = problems.iter().map(|problem| problem.line.unwrap()).collect();
    assert_eq!(lines, [1, 3, 4, 5, 6]);
}

#[test]
fn a_damaged_file_is_kept_whichever_change_fails() {
    for source in ["rows = 12\n[broken", "\0\u{1}\0\0"] {
        for changes in 0..3 {
            let (disk, store) = test_store(&[("settings.toml", source)]);
            disk.fill_up_after(changes);
            let old = load(&store).settings;
            let new = Settings { grid: false, ..old.clone() };
            let outcome = save(&store, &old, &new);
            assert!(disk.has_file_with(source));
            let stored = load(&store).settings;
            if changes == 2 {
                assert_eq!(stored, new);
                assert!(matches!(outcome, Ok(Some(_))));
            } else {
                assert_eq!(stored, old);
                assert!(outcome.is_err());
            }
        }
    }
}

#[test]
fn a_newer_file_is_read_as_far_as_can_be_but_never_written() {
    let (disk, store) = test_store(&[("settings.toml", "version = 2\nrows = 12")]);
    let LoadedSettings { settings, problems, .. } = load(&store);
    assert_eq!(settings.rows, 12);
    assert!(problems[0].forbids_writing);
    assert!(save(&store, &settings, &Settings::default()).is_err());
    assert_eq!(disk.text("settings.toml"), "version = 2\nrows = 12");
}
