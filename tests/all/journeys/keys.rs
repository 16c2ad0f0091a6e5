//! Rebinding keys.

use super::blocks::scripts::SQUARES;
use crate::session::{start, start_with};

#[test]
fn a_rebound_key_plays_shows_in_the_footer_and_lasts() {
    let mut game = start("");
    let mut usual = start(SQUARES);
    game.go("Options > Keys > Move left");
    game.tap("Num4 Right Enter LShift");
    game.restart(SQUARES);
    assert!(game.find("Num4").is_some());
    game.tap("Left Num4 LShift F3");
    usual.tap("Left Left F3");
    game.assert_looks_like(&mut usual);
}

#[test]
fn a_conflict_is_shown_and_reset_can_be_taken_back() {
    let mut game = start("");
    game.go("Options > Keys > Move left");
    game.tap("Space");
    game.assert_shows("Space is also the key for \"Drop\". Only \"Move left\" gets it.");
    game.go("General > Reset all keys");
    game.go("Blocks");
    assert_eq!(game.value("Preset"), "Arrows");
    game.choose("Preset", "WASD");
    assert!(game.read("settings.toml").contains("left = [\"A\"]"));
    game.choose("Preset", "Your own");
    game.assert_shows("! Space");
}

#[test]
fn no_binding_locks_the_player_out_of_the_menus() {
    let settings = b"pause = []\nnew_game = ['Enter', 'Esc']\nbring_back = ['Down', 'Up']\nsoft_drop = []";
    for (arguments, keys_to_home) in
        [(SQUARES, "Esc Up Enter"), ("gomoku --moves h8a1i8a2j8a3k8a4l8", "Enter Esc")]
    {
        let mut game = start_with(&[("settings.toml", settings)], arguments);
        game.tap(keys_to_home);
        game.assert_shows("Quit");
    }
}

#[test]
fn every_action_is_in_sight_on_some_page_with_no_scrolling() {
    for size in ["640x480", "1024x600", "1366x768"] {
        let mut game = start(&format!("--size {size}"));
        game.go("Options > Keys");
        for last_row in ["Pause", "Gomoku: review", "Reset all keys", "P1: Hold", "P2: Hold"] {
            game.assert_shows("Preset");
            game.assert_shows(last_row);
            game.tap("PgDn");
        }
    }
}
