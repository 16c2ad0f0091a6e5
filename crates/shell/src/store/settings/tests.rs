//! Loading and saving settings files, both valid and damaged.

use std::collections::BTreeSet;

use toml_edit::Value;

use super::*;
use crate::input::{Key, Preset};
use crate::random::{Random, Stream};
use crate::store::Store;
use crate::store::files::memory::test_store;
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

/// What a file's name on Linux may be made of.
const NAME_PARTS: [&str; 22] = [
    "a.png",
    "grid",
    "version",
    "skin",
    " ",
    "\n",
    "\n\n\n\n\n\n\n\n\n",
    "\r",
    "\t",
    "\u{1}",
    "\u{1a}",
    "\u{7f}",
    "\"",
    "'''",
    "\\",
    "#",
    "=",
    "[",
    "我",
    "＃“",
    "\u{3000}",
    "\u{feff}",
];

fn hostile_name(random: &mut Random) -> String {
    (0..=random.below(3)).map(|_| NAME_PARTS[random.below(NAME_PARTS.len())]).collect()
}

/// Changes about half of the settings. `names` are those of the files that there are.
fn change_at_random(settings: &mut Settings, names: &[String], random: &mut Random) {
    let mut values: Vec<Value> = (0..=501).map(Value::from).collect();
    let words = "en zh retro classic workshop dig versus taps held protan pictures plain renju #010203 1x8192 l2 north";
    values.extend(words.split(' ').map(Value::from));
    for section in entries::SECTIONS {
        for mut entry in (section.entries)(settings) {
            random.shuffle(&mut values);
            let tries = random.below(values.len());
            values.iter().take(tries).any(|value| entry.setting.set(value).is_ok());
        }
    }

    let keys: Vec<_> = ["", "\\", "'", ",", "[", "=", "7", "Num+", "F12", "Space"].map(Key::from_name).into();
    for binding in settings.keys.bindings_mut() {
        binding.keys = [0; 2].map(|_| keys[random.below(keys.len())]);
    }
    let mut name = || names[random.below(names.len())].clone();
    let Settings { bricks, skin, ghost_skin, board, black_stone, white_stone, .. } = settings;
    for field in [bricks, skin, ghost_skin, board, black_stone, white_stone] {
        *field = name();
    }
    settings.skin_layouts.remove(&name());
    settings.skin_layouts.insert(name(), Layout::Ltris);
}

#[test]
fn whatever_the_menus_can_set_opens_again_the_same() {
    for seed in 0..60 {
        let mut random = Random::new(seed, Stream::Decoration);
        let names: Vec<_> = (0..4).map(|_| hostile_name(&mut random)).collect();
        let store = Store::in_memory(&[]);
        for folder in ["bricks", "skins", "gomoku"] {
            for name in &names {
                store.write(format!("{folder}/{name}").as_ref(), "").unwrap();
            }
        }

        let mut settings = Settings::default();
        for _ in 0..4 {
            let old = settings.clone();
            change_at_random(&mut settings, &names, &mut random);
            assert_eq!(save(&store, &old, &settings), Ok(None), "seed {seed}");
            assert_loads(&store, &settings);
        }
    }
}

#[test]
fn spaces_around_a_name_that_no_file_has_are_dropped() {
    assert_eq!(load_source("skin = ' neon '").settings.skin, "neon");
}

#[test]
fn nothing_is_saved_that_is_over_a_limit() {
    let layouts = (0..30_000).map(|number| (format!("{number:040}.png"), Layout::Ltris)).collect();
    let nearly_full = format!("#{}\n", "x".repeat((1 << 20) - 4));
    for (source, new) in [
        ("rows = 12\n", Settings { skin_layouts: layouts, ..Settings::default() }),
        (&nearly_full, Settings { grid: false, ..Settings::default() }),
    ] {
        let (disk, store) = test_store(&[("settings.toml", source)]);
        let problem = save(&store, &Settings::default(), &new).unwrap_err();
        assert!(problem.cause.text(Language::English).contains("over the limit"));
        assert!(disk.text("settings.toml") == source);
    }
}

#[test]
fn a_flood_of_settings_that_needs_repair_is_refused_but_comments_do_not_count() {
    let flood: String = (0..40_000).map(|number| format!("bad{number} = a b\n")).collect();
    let problems = load_source(&flood).problems;
    assert_eq!(problems.len(), 1);
    assert!(problems[0].cause.text(Language::English).contains("limit of 64 kB"));

    let loaded = load_source(&format!("{}rows ＝ 12", flood.replace("bad", "# ")));
    assert_eq!(loaded.settings.rows, 12);
}

#[test]
fn the_layouts_of_ten_thousand_skins_are_kept() {
    let skin_layouts = (0..10_000).map(|number| (format!("skin {number}.png"), Layout::Tile)).collect();
    let settings = Settings { skin_layouts, ..Settings::default() };
    let (_, store) = test_store(&[]);
    save(&store, &Settings::default(), &settings).unwrap();
    assert!(load(&store).settings == settings);
}

#[test]
fn an_unknown_setting_costs_a_few_allocations_however_many_settings_there_are() {
    let source: String = (0..4000).map(|number| format!("bad{number} = 1\n")).collect();
    let mut problems = Vec::new();
    let allocations = allocation_counter::measure(|| problems = load_source(&source).problems).count_total;
    assert!(allocations < 4000 * 60, "{allocations}");
    assert_eq!(problems[3999].line, Some(4000));
}

#[test]
fn a_setting_that_is_given_twice_is_reported_however_it_is_spelt_or_spread() {
    let LoadedSettings { settings, problems, .. } =
        load_source("Rows = 12\nleft = 'A'\n# why\nleft = [\n'B',\n]\n[blocks]\nrows = 13");
    assert_eq!(settings.rows, 13);
    let lines: Vec<_> = problems.iter().map(|problem| problem.line.unwrap()).collect();
    assert_eq!(lines, [1, 4]);
}

#[test]
fn settings_under_a_doubled_heading_are_read_and_kept() {
    let store = Store::in_memory(&[("settings.toml", b"[[blocks]]\nrows = 12\ncolumns = 9\n")]);
    let old = Settings { rows: 12, columns: 9, ..Settings::default() };
    assert_loads(&store, &old);
    let new = Settings { rows: 13, trainer: true, ..old.clone() };
    save(&store, &old, &new).unwrap();
    assert_loads(&store, &new);
}
