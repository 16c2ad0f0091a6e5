//! Playing with gamepads.

use crate::session::{Session, start, start_with};

/// Presses and releases each of the buttons named, which are split by spaces.
fn tap_buttons(game: &mut Session, pad: usize, buttons: &str) {
    for button in buttons.split_whitespace() {
        game.pad(pad, Some(button), true);
        game.pad(pad, Some(button), false);
    }
}

#[test]
fn a_pad_starts_and_plays_both_games_as_the_keys_do() {
    for (buttons, keys) in [
        ("south south left east l1 up start", "Enter Enter Left Up C Space Esc"),
        ("right south south south up south west", "Right Enter Enter Enter Up Enter U"),
    ] {
        let mut by_pad = start("");
        let mut by_keys = start("");
        tap_buttons(&mut by_pad, 0, buttons);
        by_keys.tap(keys);
        // A key that does nothing brings the keys back into the footer.
        by_pad.tap("F7");
        by_pad.assert_lacks("Start");
        by_pad.assert_looks_like(&mut by_keys);
    }
}

#[test]
fn a_rebound_button_trades_places_and_is_remembered() {
    let mut game = start("");
    game.go("Options > Gamepad > Drop");
    tap_buttons(&mut game, 0, "south");
    game.restart("blocks");
    assert!(game.read("settings.toml").contains("pad_anticlockwise = \"up\""));
    tap_buttons(&mut game, 0, "south");
    assert_ne!(game.value("Score"), "0");
}

#[test]
fn in_versus_each_player_has_a_pad_and_pulling_one_out_pauses() {
    let mut game = start("blocks --vs human");
    game.wait_ms(1100);
    game.pad(1, None, false);
    game.assert_shows("Paused");
    game.assert_shows("Gamepad 2 is disconnected");

    game.pad(1, None, true);
    tap_buttons(&mut game, 1, "start");
    for _ in 0..2 {
        game.wait_ms(3300);
        tap_buttons(&mut game, 1, &"up ".repeat(14));
    }
    game.wait_ms(2100);
    game.assert_shows("Player 1 wins");
}

#[test]
fn a_window_in_the_background_ignores_pads() {
    let mut game = start("");
    game.focus(false);
    tap_buttons(&mut game, 0, "south");
    game.assert_shows("Quit");
}

#[test]
fn the_footer_names_buttons_until_a_key_is_pressed() {
    let mut game = start("blocks");
    tap_buttons(&mut game, 0, "left");
    game.assert_shows("↑ Drop");
    game.assert_shows("L1 Hold");
    game.assert_shows("Start Pause");
    assert_eq!([game.find("Space"), game.find("F2")], [None, None]);

    tap_buttons(&mut game, 0, "start");
    game.assert_shows("Select");
    assert_eq!([game.find("Enter"), game.find("Esc")], [None, None]);
    game.tap("Down");
    game.assert_shows("Enter Select");
}

#[test]
fn the_footer_follows_a_rebound_button() {
    let mut game = start_with(&[("settings.toml", b"pad_hold = 'r1'")], "blocks");
    tap_buttons(&mut game, 0, "left");
    game.assert_shows("R1 Hold");
}
