//! Nothing that a player has is lost.

use std::fs;

use super::blocks::scripts::{BAR_SET, SQUARES, clear_two_lines};
use crate::session::{File, Session, start, start_with};

/// A five-wide field and a five-wide brick: every drop is a line.
const NARROW_FIELD: [File; 2] = [
    ("settings.toml", b"rules = 'workshop'\ncolumns = 5\ndrop_locks = true\nbricks = 'bar.bricks'\n"),
    BAR_SET,
];

fn score_and_lose(game: &mut Session, lines: usize) {
    for _ in 0..lines {
        game.tap("Space");
        game.wait_ms(500);
    }
    game.tap_times("Up Space", 9);
    game.wait_ms(3000);
}

#[test]
fn a_game_comes_back_exactly_after_closing() {
    let mut game = start("blocks --rules workshop --level 4");
    game.tap("Left Up Space");
    game.wait_ms(1234);
    game.key("Right", true);
    game.wait_ms(50);
    game.tap("F3");
    let paused = game.screenshot().to_vec();
    game.restart("");
    game.go("Continue");
    game.tap("F3");
    assert!(game.screenshot() == paused);
}

#[test]
fn a_kill_costs_a_few_seconds_at_most_and_the_game_before_survives_too() {
    let mut game = start(SQUARES);
    clear_two_lines(&mut game);
    game.wait_ms(2500);
    game.kill_and_start("");
    game.go("Continue");
    assert_eq!(game.value("Lines"), "2");
    game.tap("F2");
    game.kill_and_start("blocks");
    game.tap("F4 F3");
    assert_eq!(game.value("Lines"), "2");
}

#[test]
fn scores_are_kept_for_each_field_and_shown_in_the_records() {
    let mut game = start_with(&NARROW_FIELD, "blocks");
    score_and_lose(&mut game, 3);
    assert_eq!(game.value("New best!"), "300");

    game.kill_and_start("blocks");
    assert_eq!(game.value("Best"), "300");
    score_and_lose(&mut game, 1);
    game.assert_lacks("New best!");

    game.go("Home > Records");
    game.assert_shows("5x25 field, bar");
    game.assert_shows("1 300 0:01 2027-01-15 2 100");

    game.tap("Esc");
    game.go("Blocks");
    game.choose("Rows", "26");
    game.go("Start");
    game.assert_shows("Score 0");
    game.assert_lacks("Best");
}

#[test]
fn two_copies_keep_each_others_scores_and_settings() {
    let mut one = start_with(&NARROW_FIELD, "blocks");
    let mut other = one.start_second_copy("blocks");
    score_and_lose(&mut one, 1);
    score_and_lose(&mut other, 2);
    one.go("Options > Reduced motion");
    other.click_label("Options");
    other.click_label("English");
    other.close();
    one.restart("");
    one.go("成绩");
    one.assert_shows("1 200 0:01 2027-01-15 2 100");
    assert!(one.read("settings.toml").contains("reduced_motion = true"));
}

#[test]
fn the_window_size_is_remembered() {
    let mut game = start("");
    game.resize(700, 500);
    game.restart("");
    assert_eq!(game.screenshot().len(), 700 * 500);
}

#[test]
fn damaged_files_are_kept_and_the_player_is_told_of_each() {
    let names = ["settings.toml", "scores.tsv", "saves/blocks.toml", "saves/gomoku.toml"];
    let mut game = start_with(&names.map(|name| (name, &b"\0\x01 precious"[..])), SQUARES);
    let mut shown = String::new();
    for _ in 0..60 {
        shown += &game.texts().concat();
        game.wait_ms(1000);
    }
    game.resize(700, 500);
    game.close();
    for name in names {
        let file_name = name.trim_start_matches("saves/");
        assert!(shown.contains(file_name), "{name}");
        assert_eq!(game.read(&format!("{name}.damaged")), "\0\x01 precious");
    }
}

#[test]
fn an_unwritable_folder_gives_one_notice_and_play_goes_on() {
    let mut game = start_with(&[("saves", b"a file where the folder should be")], SQUARES);
    clear_two_lines(&mut game);
    game.assert_shows("not saved");
    game.wait_ms(12_000);
    game.assert_lacks("not saved");
    assert_eq!(game.value("Lines"), "2");
}

#[test]
fn an_opened_settings_file_is_used_in_place_of_the_usual_one() {
    let mut game = start_with(&[("other.toml", b"language = 'zh' # mine\n")], "~/other.toml");
    game.go("简体中文");
    assert_eq!(game.read("other.toml"), "language = \"system\" # mine\n");
    assert!(!game.has_file("settings.toml"));
}

#[test]
fn what_could_not_be_saved_is_saved_once_it_can_be() {
    let mut game = start_with(&[("saves", b""), ("bricks", b"")], "gomoku --moves h8i9");
    game.tap("Esc");
    game.go("Options > Bricks");
    game.wait_ms(20_000);
    game.go("Draw a new set > OK");
    game.tap("Space");
    for folder in ["saves", "bricks"] {
        fs::remove_file(game.path(folder)).unwrap();
    }
    game.restart("");
    game.assert_shows("Continue");
    assert!(game.read("bricks/My bricks.bricks").contains("00100/01010"));
}

#[test]
fn an_opened_settings_file_may_have_a_typo_but_another_programs_file_is_never_written() {
    let is_written = |name: &str, content: &str| {
        let mut game = start_with(&[(name, content.as_bytes())], &format!("~/{name}"));
        game.tap("F9");
        game.read(name) != content
    };
    assert!(is_written("typo.toml", "skin = 'neon'\ngrdi = true\n"));
    assert!(!is_written("notes.txt", "# my list\n[shopping]\n"));
    assert!(!is_written("other.toml", "name = 'a'\nedition = 2\ngrid = true\n"));
}

#[test]
fn edits_to_a_read_only_set_go_to_one_copy() {
    let mut game = start_with(&NARROW_FIELD, "");
    let original = game.path("bricks/bar.bricks");
    let mut permissions = fs::metadata(&original).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&original, permissions).unwrap();

    game.go("Options > Bricks > Edit");
    game.tap("Up Space");
    game.assert_shows("Your changes go to bar 2.bricks");
    game.focus(false);
    game.focus(true);
    game.tap("Up Space");
    game.close();

    assert_eq!(game.list("bricks").len(), 2);
    assert_eq!(fs::read(original).unwrap(), BAR_SET.1);
    let copy = game.read("bricks/bar 2.bricks");
    assert!(copy.contains("00100/00100/11111"), "{copy}");
}
