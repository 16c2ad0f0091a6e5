//! Playing, pausing, losing and getting a game back.

use std::time::Duration;

use super::scripts::{COUNTDOWN_MS, SQUARES, clear_two_lines};
use crate::session::{Session, start};

#[test]
fn a_newcomer_is_playing_after_two_presses_of_enter() {
    let mut game = start("");
    assert!(game.is_still());
    game.tap("Enter Enter");
    assert_eq!(game.value("Score"), "0");
    assert!(!game.is_still());
}

#[test]
fn a_game_is_played_to_its_end_by_mouse_alone() {
    let mut game = start("");
    game.click_label("Blocks");
    game.click_label("Workshop");

    game.click_label("Start");
    while !game.shows("Game over") {
        game.click_label("Drop");
        game.wait_ms(800);
    }

    // One click too many must not choose anything among the results.
    let (x, y) = game.find("Drop").unwrap();
    game.wait_ms(2000);
    game.click(x, y);
    assert!(game.is_still());

    game.click_label("Play again");
    game.click_label("Pause");
    game.click_label("Home");
    game.click_label("Quit");
    assert!(!game.is_running());
}

#[test]
fn lines_score_and_the_results_show_them() {
    let mut game = start(SQUARES);
    clear_two_lines(&mut game);
    assert_eq!(game.value("Score"), "15");
    assert_eq!(game.value("Lines"), "2");
    game.wait_ms(120_000);
    game.tap("Space");
    game.assert_shows("Game over");
    assert_eq!(game.value("Score"), "15");
    game.tap("Esc");
    game.assert_shows("Quit");
    game.assert_lacks("Continue");
}

#[test]
fn a_press_shows_at_once_and_the_systems_repeats_do_nothing() {
    let mut game = start(SQUARES);
    let mut tapped_once = start(SQUARES);
    let before = game.screenshot().to_vec();
    for _ in 0..5 {
        game.key("Left", true);
    }
    assert!(game.screenshot() != before);
    tapped_once.tap("Left");
    game.assert_looks_like(&mut tapped_once);
}

#[test]
fn a_held_key_repeats_to_the_wall() {
    let mut held = start(SQUARES);
    let mut tapped = start(SQUARES);
    held.key("Right", true);
    tapped.tap_times("Right", 6);
    held.wait_ms(390);
    held.assert_looks_like(&mut tapped);
}

fn play_ten_seconds(frames_per_second: u32) -> Session {
    const KEYS: [&str; 6] = ["Left", "Up", "Right", "Down", "Space", "Z"];
    const SIXTH_OF_A_SECOND: Duration = Duration::from_millis(167);
    let frames = frames_per_second / 6;
    let frame = SIXTH_OF_A_SECOND / frames;

    let mut game = start("blocks --rules workshop --seed 4 --level 9");
    for down in [true, false].repeat(5) {
        for key in KEYS {
            game.key(key, down);
            for _ in 1..frames {
                game.advance(frame);
            }
            // The last frame takes up the remainder of the division.
            game.advance(SIXTH_OF_A_SECOND - frame * (frames - 1));
        }
    }
    game
}

#[test]
fn the_same_input_ends_the_same_at_any_frame_rate() {
    let [mut slow, mut usual, mut fast] = [30, 60, 144].map(play_ten_seconds);
    slow.assert_looks_like(&mut usual);
    fast.assert_looks_like(&mut usual);
}

#[test]
fn losing_focus_pauses_releases_keys_and_resumes_after_a_countdown() {
    let mut game = start(SQUARES);
    let mut undisturbed = start(SQUARES);
    game.key("Right", true);
    game.focus(false);
    game.assert_shows("Paused");
    assert!(game.is_still());

    game.wait_ms(60_000);
    game.focus(true);
    game.tap("Left Z F3");
    assert!(game.find("3").is_some());

    game.wait_ms(COUNTDOWN_MS + 1000);
    undisturbed.tap("Right");
    undisturbed.wait_ms(1000);
    game.assert_looks_like(&mut undisturbed);
}

#[test]
fn a_game_ended_by_accidental_presses_of_f2_comes_back() {
    let mut game = start(SQUARES);
    clear_two_lines(&mut game);
    game.tap("F2");
    game.assert_shows("F4 brings back");
    game.tap("F2");
    assert_eq!(game.value("Score"), "0");
    game.wait_ms(600_000);
    game.click_label("Bring back last game");
    game.click_label("Resume");
    assert_eq!(game.value("Score"), "15");
}

#[test]
fn a_game_left_for_home_is_continued_with_one_key() {
    let mut game = start(SQUARES);
    clear_two_lines(&mut game);
    game.tap("Esc");
    game.click_label("Home");
    game.tap("Enter");
    assert_eq!(game.value("Lines"), "2");
}
