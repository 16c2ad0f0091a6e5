//! Races, their results, the trainer and handling.

use std::time::Duration;

use super::scripts::{BAR_SPRINT, COUNTDOWN_MS, finish_sprint};
use crate::session::{Session, start, start_with};

const FRAME: Duration = Duration::from_nanos(16_666_667);

/// The top rows of the field in a window of 800x600, where a new brick is.
fn top_of_field(game: &mut Session) -> Vec<u32> {
    let rows = game.screenshot().chunks(800).take(150);
    rows.flat_map(|row| &row[280..520]).copied().collect()
}

#[test]
fn a_sprint_is_timed_exactly_and_set_against_the_best() {
    let mut game = start_with(&BAR_SPRINT, "blocks");
    game.assert_shows("Ready");
    finish_sprint(&mut game, 500);
    game.assert_shows("Finished!");
    assert_eq!(game.value("New best!"), "0:03.000");
    game.assert_shows("Your first record");

    game.tap("F2");
    finish_sprint(&mut game, 750);
    game.assert_shows("Time 0:04.500 1.500 s behind your best Lines 3 Pieces 6");
    game.assert_shows("Best 0:03.000 Quads");

    game.tap("F2");
    finish_sprint(&mut game, 250);
    game.assert_shows("New best! 0:01.500 1.500 s ahead of your best");
    game.go("Home > Records");
    game.assert_shows("1 0:01.500 6 2027-01-15 2 0:03.000 6 2027-01-15 3 0:04.500");
    game.assert_shows("Game 3");
    game.go("0:03.000");
    game.assert_shows("0:00 / 0:03");
}

#[test]
fn an_unfinished_race_and_a_game_with_a_set_queue_have_a_replay_but_no_score() {
    for arguments in ["blocks --mode dig", "blocks --queue TTT"] {
        let mut game = start(arguments);
        game.wait_ms(1000);
        game.tap_times("Space", 30);
        game.wait_ms(2000);
        game.assert_shows("Game over");
        assert!(!game.has_file("scores.tsv"));
        assert_eq!(game.list("replays").len(), 1);
    }
}

#[test]
fn the_clock_repaints_once_a_second_in_a_marathon_and_ten_times_in_a_race() {
    for (mode, repaints) in [("marathon", 3), ("ultra", 30)] {
        let mut game = start(&format!("blocks --mode {mode} --size 640x480"));
        game.wait_ms(1000);
        let mut pictures = vec![game.screenshot().to_vec()];
        for _ in 0..3 * 60 {
            game.advance(FRAME);
            assert_eq!(game.faults(), [""; 0]);
            pictures.push(game.screenshot().to_vec());
            pictures.dedup();
        }
        assert_eq!(pictures.len() - 1, repaints);
    }
}

#[test]
fn a_spin_is_called_out() {
    let mut game = start("blocks --mode practice --queue T --fumen v115@KhA8FeA8CeH8AeG8JeAgH");
    game.tap("Z Left Left");
    game.tap_times("Down", 20);
    game.tap("Z Space");
    game.assert_shows("T-spin Double +1200");
}

#[test]
fn the_trainer_names_the_players_own_keys() {
    let mut game = start_with(&[("settings.toml", b"trainer = true\nleft = 'J'")], "blocks --queue OT");
    game.tap("J J J Space");
    game.assert_shows("Shortest way Hold down J Tap → Drop");
    game.key("J", true);
    game.wait_ms(400);
    game.key("J", false);
    game.tap("Right Space");
    game.assert_lacks("Shortest way");
    assert_eq!(game.value("Faults"), "1");
}

#[test]
fn handling_is_felt_at_once_in_the_test_area_and_in_the_paused_game() {
    let mut game = start("blocks --queue O");
    game.tap("Esc");
    game.go("Options > Handling");
    game.choose("Delay (DAS)", "Instant");
    game.choose("Repeat (ARR)", "Instant");

    game.tap("Enter");
    let before = game.screenshot().to_vec();
    game.tap("Left");
    let at_the_wall = game.screenshot().to_vec();
    game.tap("Left");
    assert!(before != at_the_wall);
    assert!(game.screenshot() == at_the_wall);

    game.tap("Esc Esc Esc Esc");
    game.wait_ms(COUNTDOWN_MS);
    game.tap("Left F3");
    let mut tapped = start("blocks --queue O");
    tapped.tap("Left Left Left Left F3");
    game.assert_looks_like(&mut tapped);
}

#[test]
fn a_key_whose_release_was_missed_is_freed_by_pausing_or_by_its_next_tap() {
    for keys in ["Right", "F3 F3"] {
        let mut game = start("blocks --mode practice --queue O");
        let mut untouched = start("blocks --mode practice --queue O");
        game.key("Right", true);
        game.tap(keys);
        game.wait_ms(2000);
        untouched.tap("Right");
        game.assert_looks_like(&mut untouched);
    }
}

#[test]
fn keys_count_in_the_countdown_but_a_direction_pressed_at_its_end_is_not_charged() {
    for (pressed_at_ms, shifts) in [(100, 4), (1150, 1)] {
        let mut game = start_with(&[("settings.toml", b"arr_ms = 0")], "blocks --queue T");
        game.tap("F3 F3 X");
        game.wait_ms(pressed_at_ms);
        game.key("Left", true);
        game.wait_ms(COUNTDOWN_MS - pressed_at_ms);
        game.tap("F3");
        let mut tapped = start("blocks --queue T");
        tapped.tap("X");
        tapped.tap_times("Left", shifts);
        tapped.tap("F3");
        assert!(top_of_field(&mut game) == top_of_field(&mut tapped), "{pressed_at_ms}");
    }
}
