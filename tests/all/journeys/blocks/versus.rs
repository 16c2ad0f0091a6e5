//! Blocks against the computer, and between two people.

use super::scripts::EXPERT;
use crate::command_line::{assert_fails, checked, with_file};
use crate::session::{Session, start, start_with};

/// A little more than the pause before a round, and than the one after it.
const READY_MS: u64 = 1100;
const BETWEEN_ROUNDS_MS: u64 = 2100;

fn top_out(game: &mut Session, drop_key: &str) {
    game.wait_ms(READY_MS);
    game.tap_times(drop_key, 14);
}

#[test]
fn a_match_is_lost_in_two_rounds_and_each_is_a_replay_of_both_fields() {
    let mut game = start("blocks --mode versus --vs 3");
    game.wait_ms(5000);
    top_out(&mut game, "Space");
    game.assert_shows("Out");
    game.assert_shows("Wins!");

    game.wait_ms(BETWEEN_ROUNDS_MS);
    top_out(&mut game, "Space");
    game.wait_ms(BETWEEN_ROUNDS_MS);
    game.assert_shows("You lose");
    game.assert_shows("Telly Level 3 0 : 2");
    assert!(game.is_still());

    game.restart("");
    game.go("Replays > Modern Versus");
    game.tap("End");
    game.assert_shows("Telly");
    game.assert_shows("Wins!");

    game.tap("Home Enter");
    game.wait_ms(8000);
    game.assert_shows("Telly");
    game.assert_shows("Soft drop");
}

#[test]
fn the_computer_buries_a_player_who_does_nothing_and_a_changed_replay_is_refused() {
    let mut game = start("blocks --vs 7 --seed 1");
    game.wait_ms(60_000);
    let replay = game.read_first_replay();
    assert!(checked("a.replay", &replay).contains("mode: versus\nwinner: 2"));

    let (own_side, rest) = replay.split_once("[rival]").unwrap();
    assert!(own_side.contains("UU"));
    let result = &rest[rest.find("\n[result]").unwrap()..];
    let without_rival = format!("{own_side}{result}");
    with_file("a.replay", without_rival, |path| assert_fails(&["check", path], 1, "rival"));
}

#[test]
fn two_people_have_their_own_keys_and_handling() {
    let mut game = start("");
    game.go("Blocks > Versus > Opponent > Friend");
    game.choose("First to", "1");
    game.go("P2 handling");
    game.choose("Delay (DAS)", "150 ms");
    game.tap("Esc");
    game.go("Start");
    assert!(game.read("settings.toml").contains("second_das_ms = 150"));
    assert!(game.read("settings.toml").contains("\ndas_ms = 167"));

    top_out(&mut game, "Up");
    game.wait_ms(BETWEEN_ROUNDS_MS);
    game.assert_shows("Player 1 wins");

    game.go("Play again");
    top_out(&mut game, "W");
    game.wait_ms(BETWEEN_ROUNDS_MS);
    game.assert_shows("Player 2 wins");
}

#[test]
fn a_pause_stops_the_computer_and_it_plays_on_afterwards() {
    let mut game = start_with(&[EXPERT], "blocks --vs 4 --rules retro");
    game.wait_ms(3000);
    game.focus(false);
    game.assert_shows("Paused");
    assert!(game.is_still());
    game.tap("Esc");
    game.wait_ms(15_000);
    let texts = game.texts();
    let rivals_label = texts.iter().rposition(|text| text == "Pieces/s").unwrap();
    assert!(texts[rivals_label + 1].as_str() > "0.50", "{texts:?}");
}

#[test]
fn a_direction_held_through_the_countdown_is_charged() {
    let mut game = start("blocks --vs human --seed 1");
    game.wait_ms(READY_MS);
    game.tap("Esc Esc");
    game.key("Left", true);
    game.wait_ms(1300);
    game.key("Left", false);
    top_out(&mut game, "W");
    let replay = game.read_first_replay();
    let (_, second_side) = replay.split_once("[rival]").unwrap();
    assert!(second_side.contains("LG"));
}

#[test]
fn an_unfinished_match_comes_back_exactly_and_leaves_the_solo_game_alone() {
    let mut game = start("blocks --rules retro");
    game.tap("Left");
    game.restart("blocks --vs 3");
    top_out(&mut game, "Space");
    game.wait_ms(BETWEEN_ROUNDS_MS + 5000);
    game.tap("Left Space Esc Esc");
    let counting_down = game.screenshot().to_vec();

    game.restart("");
    game.go("Continue match");
    assert!(game.screenshot() == counting_down);
    game.wait_ms(READY_MS);
    top_out(&mut game, "Space");
    game.wait_ms(BETWEEN_ROUNDS_MS);
    game.assert_shows("Telly Level 3 0 : 2");

    game.restart("");
    game.assert_lacks("Continue match");
    game.go("Continue");
    game.assert_shows("Retro");
}

#[test]
fn a_match_survives_a_kill_between_rounds_and_a_new_match_begun_by_mistake() {
    let mut game = start("blocks --vs 1");
    top_out(&mut game, "Space");
    game.kill_and_start("");
    game.go("Continue match");
    game.tap("F2");
    game.assert_shows("F4 brings back");
    game.tap("F4 Esc");
    game.wait_ms(READY_MS);
    top_out(&mut game, "Space");
    game.wait_ms(BETWEEN_ROUNDS_MS);
    game.assert_shows("You lose");
}

#[test]
fn each_finished_match_is_tallied_once_unless_it_was_taken_over() {
    let mut game = start_with(&[("settings.toml", b"mode = 'versus'\nrounds = 1")], "blocks --vs 1");
    top_out(&mut game, "Space");
    game.restart("blocks --vs 1");
    top_out(&mut game, "Space");
    game.wait_ms(BETWEEN_ROUNDS_MS);
    game.go("Watch the last round");
    game.tap("Home Enter");
    game.wait_ms(2 * READY_MS);
    top_out(&mut game, "Space");
    game.wait_ms(BETWEEN_ROUNDS_MS);
    game.assert_shows("You lose");

    game.restart("");
    game.assert_lacks("Continue");
    game.go("Records");
    game.assert_shows("Tinny Level 1 0 : 2 Crumb Level 2 Not met");
    game.tap("Esc");
    game.go("Blocks > Opponent");
    game.highlight("Tinny");
    game.assert_shows("0 won, 2 lost");
}
