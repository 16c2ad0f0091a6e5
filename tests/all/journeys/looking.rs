//! Looking at something, previewing it or trying it changes no file.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::fixtures::{PINK, png};
use crate::session::{Session, start_with};

const LONG_WAIT_MS: u64 = 600_000;

fn read_files(folder: &Path, files: &mut BTreeMap<PathBuf, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            read_files(&path, files);
        } else {
            files.insert(path.clone(), String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned());
        }
    }
}

/// Goes along the labels, looks, and leaves by Esc.
#[track_caller]
fn assert_changes_nothing(settings: &str, labels: &str, look: impl FnOnce(&mut Session)) {
    let picture = png(70, 10, PINK);
    let mut game = start_with(
        &[
            ("settings.toml", settings.as_bytes()),
            ("bricks/typed.bricks", b"0000000110001000010000000 red # mine\r\n"),
            ("skins/pink.png", &picture),
            ("gomoku/pink.png", &picture),
        ],
        "",
    );
    let mut before = BTreeMap::new();
    read_files(&game.path(""), &mut before);

    game.go(labels);
    look(&mut game);
    game.tap_times("Esc", 6);
    game.close();

    let mut after = BTreeMap::new();
    read_files(&game.path(""), &mut after);
    assert_eq!(after, before, "{labels}");
}

#[test]
fn an_editor_in_which_nothing_is_drawn_changes_nothing() {
    for (settings, labels) in [
        ("", "Options > Bricks > Draw a new set > OK"),
        ("rules = 'classic'", "Options > Bricks > Edit a copy > OK"),
        ("bricks = 'typed.bricks'", "Options > Bricks > Edit"),
    ] {
        assert_changes_nothing(settings, labels, |_| {});
        assert_changes_nothing(settings, labels, |game| {
            game.go("Name > OK > More > Type a colour > OK > Add > Delete > Pivot");
            game.tap("Esc PgDn");
            game.focus(true);
        });
    }
}

#[test]
fn trying_a_set_to_the_end_of_a_game_changes_nothing() {
    for labels in ["Options > Bricks > Try", "Options > Bricks > Draw a new set > OK > Try"] {
        assert_changes_nothing("", labels, |game| {
            game.tap("Space");
            game.wait_ms(LONG_WAIT_MS);
            game.go("Watch the replay");
        });
    }
    assert_changes_nothing("", "Blocks > Watch the computer", |game| game.wait_ms(2000));
    assert_changes_nothing("", "Options > Handling", |game| game.tap("Enter Left Space"));
}

#[test]
fn going_through_a_list_or_opening_a_prompt_changes_nothing() {
    for labels in [
        "Blocks",
        "Gomoku",
        "Records",
        "Replays",
        "Puzzles > Attack > 1",
        "Puzzles > Next puzzle",
        "Puzzles > My sets",
        "Learn > Gomoku > Twos",
        "My games > New board",
        "Options > Bricks",
        "Options > Skin",
        "Options > Gomoku board > Board",
        "Options > Field and colours > Field colour",
        "Options > Keys",
        "Options > Gamepad",
    ] {
        assert_changes_nothing("", labels, |game| game.tap_times("Down", 14));
    }
}
