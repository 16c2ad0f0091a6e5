//! The computer as a coach in blocks.

use crate::command_line::checked;
use crate::session::start;

#[test]
fn in_practice_the_advised_keys_lead_to_the_advised_clear() {
    let mut game = start("blocks --fumen v115@9gI8AeI8AeI8AeI8KeAgH --queue IOOOOOO");
    game.tap("H");
    game.assert_shows("Its keys Tap ↑ Hold down → Drop");
    game.tap("Up Right Right");
    game.assert_shows("Its keys Hold down → Drop");
    game.tap("Right Right");
    game.tap("Space");
    game.assert_shows("Perfect clear!");
    game.tap("H");
    game.assert_lacks("Its keys");
}

#[test]
fn a_replay_marks_slips_and_can_be_taken_over_at_one() {
    let mut game = start("blocks --seed 3");
    for _ in 0..14 {
        game.wait_ms(200);
        game.tap("Space");
    }
    game.wait_ms(2000);
    game.click_label("Watch the replay");
    game.tap("Tab");
    game.assert_shows("Slip 1 of");

    game.tap("Tab");
    game.assert_shows("Slip 2 of");
    game.tap("Enter");
    game.wait_ms(2000);
    game.assert_shows("New game");
    game.assert_lacks("Slip");
    game.assert_lacks("Game over");
}

#[test]
fn the_computer_plays_the_editors_set_rates_it_and_its_game_is_a_valid_replay() {
    let mut game = start("");
    game.go("Options > Bricks > Easy > Edit a copy > OK");
    game.go("Watch");
    game.wait_ms(8000);
    game.assert_shows("Brick set Easy");
    assert_ne!(game.value("Lines"), "0");
    game.tap("S");

    assert!(checked("a.replay", game.read_first_replay()).contains("kind: replay"));
}

#[test]
fn of_a_long_game_the_first_ten_minutes_are_kept() {
    let mut game = start("");
    game.go("Blocks");
    game.go("Retro");
    game.go("Watch the computer");
    // Down slows the game.
    game.tap("Down Down");
    game.wait_ms(620_000);
    game.tap("S");
    game.assert_shows("The first 10 minutes");

    assert!(checked("a.replay", game.read_first_replay()).contains("ticks: 360"));
}
