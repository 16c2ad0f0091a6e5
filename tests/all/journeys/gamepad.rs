//! Playing with gamepads.

use super::*;

fn press(game: &mut Player, pad: usize, buttons: &str) {
    buttons
        .split(' ')
        .for_each(|button| [true, false].into_iter().for_each(|down| game.pad(pad, Some(button), down)));
}

#[test]
fn a_pad_starts_and_plays_both_games_as_the_keys_do() {
    for (buttons, keys) in [
        ("south south left east l1 up start", "Enter Enter Left Up C Space Esc"),
        ("right south south south up south west", "Right Enter Enter Enter Up Enter U"),
    ] {
        let (mut by_pad, mut by_keys) = (start(""), start(""));
        press(&mut by_pad, 0, buttons);
        by_keys.tap(keys);
        assert!(!shows(&mut by_pad, "Start"));
        assert_same_picture(&mut by_pad, &mut by_keys);
    }
}

#[test]
fn a_rebound_button_trades_places_and_is_remembered() {
    let mut game = start("");
    game.go("Options > Gamepad > Drop");
    press(&mut game, 0, "south");
    game.restart("blocks");
    assert!(game.read("settings.toml").contains("pad_anticlockwise = \"up\""));
    press(&mut game, 0, "south");
    assert_ne!(figure(&mut game, "Score"), "0");
}

#[test]
fn in_versus_each_player_has_a_pad_and_pulling_one_out_pauses() {
    let mut game = start("blocks --vs human");
    wait(&mut game, 1100);
    game.pad(1, None, false);
    assert!(shows(&mut game, "Paused") && shows(&mut game, "Gamepad 2 is disconnected"));
    game.pad(1, None, true);
    press(&mut game, 1, "start");
    for _ in 0..2 {
        wait(&mut game, 3300);
        press(&mut game, 1, &["up"; 14].join(" "));
    }
    wait(&mut game, 2100);
    assert_shows(&mut game, "Player 1 wins");
}

#[test]
fn a_window_in_the_background_ignores_pads() {
    let mut game = start("");
    game.focus(false);
    press(&mut game, 0, "south");
    assert_shows(&mut game, "Quit");
}
