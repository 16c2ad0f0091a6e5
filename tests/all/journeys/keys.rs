//! Rebinding keys.

use super::blocks::SQUARES;
use super::*;

#[test]
fn a_rebound_key_plays_shows_in_the_footer_and_lasts() {
    let (mut game, mut usual) = (start(""), start(SQUARES));
    game.go("Options > Keys > Move left");
    game.tap("Num4 Right Enter LShift");
    game.restart(SQUARES);
    assert!(game.find("Num4").is_some());
    game.tap("Left Num4 LShift F3");
    usual.tap("Left Left F3");
    assert_same_picture(&mut game, &mut usual);
}

#[test]
fn a_conflict_is_shown_and_reset_can_be_taken_back() {
    let mut game = start("");
    game.go("Options > Keys > Move left");
    game.tap("Space");
    assert_shows(&mut game, "Space is also the key for \"Drop\"");
    game.go("Reset all keys");
    assert_eq!(figure(&mut game, "Preset"), "Arrows");
    game.tap("Up Right");
    assert!(game.read("settings.toml").contains("left = [\"A\"]"));
    game.tap("Left Left");
    assert_shows(&mut game, "! Space");
}

#[test]
fn no_binding_locks_the_player_out_of_the_menus() {
    let settings = b"pause = []\nnew_game = ['Enter', 'Esc']\nbring_back = ['Down', 'Up']\nsoft_drop = []";
    for arguments in [SQUARES, "gomoku --moves h8a1i8a2j8a3k8a4l8"] {
        let mut game = start_with(&[("settings.toml", settings)], arguments);
        game.tap(if arguments == SQUARES { "Esc Up Enter" } else { "Enter Esc" });
        assert_shows(&mut game, "Quit");
    }
}
