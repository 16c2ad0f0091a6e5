//! Playing, pausing, losing and getting a game back.

use super::*;

pub const SQUARES: &str = "blocks --rules classic --seed 1 --queue OOOOOOOOOOOOOOOOOOOOOOOO";

/// Six squares side by side fill two rows of the Classic field.
pub fn clear_two_lines(game: &mut Driver) {
    for column in 0..6 {
        game.tap(&"Left ".repeat(4));
        game.tap(&"Right ".repeat(2 * column));
        game.tap("Space");
        wait(game, 400);
    }
}

#[test]
fn a_newcomer_is_playing_after_two_presses_of_enter() {
    let mut game = start("");
    assert!(game.is_still());
    game.tap("Enter Enter");
    assert_eq!(figure(&mut game, "Score"), "0");
    assert!(!game.is_still());
}

#[test]
fn a_game_is_played_to_its_end_by_mouse_alone() {
    let mut game = start("");
    game.click_label("Blocks");
    while figure(&mut game, "Rules") != "Workshop" {
        game.click_label("Rules");
    }
    game.click_label("Start");
    while !shows(&mut game, "GAME OVER") {
        game.click_label("Drop");
        wait(&mut game, 800);
    }
    let (x, y) = game.find("Drop").unwrap();
    wait(&mut game, 2000);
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
    assert_eq!([figure(&mut game, "Score"), figure(&mut game, "Lines")], ["15", "2"]);
    wait(&mut game, 120_000);
    game.tap("Space");
    assert_shows(&mut game, "GAME OVER");
    assert_eq!(figure(&mut game, "Score"), "15");
    game.tap("Esc");
    assert!(shows(&mut game, "Quit") && !shows(&mut game, "Continue"));
}

#[test]
fn a_press_shows_at_once_and_the_systems_repeats_do_nothing() {
    let (mut game, mut tapped_once) = (start(SQUARES), start(SQUARES));
    let before = game.screenshot().to_vec();
    (0..5).for_each(|_| game.key("Left", true));
    assert!(game.screenshot() != before);
    tapped_once.tap("Left");
    assert_same_picture(&mut game, &mut tapped_once);
}

#[test]
fn a_held_key_repeats_to_the_wall() {
    let (mut held, mut tapped) = (start(SQUARES), start(SQUARES));
    held.key("Right", true);
    tapped.tap(&"Right ".repeat(6));
    wait(&mut held, 390);
    assert_same_picture(&mut held, &mut tapped);
}

#[test]
fn the_same_input_ends_the_same_at_any_frame_rate() {
    let [mut slow, mut usual, mut fast] = [30, 60, 144].map(|rate| {
        let mut game = start("blocks --rules workshop --seed 4 --level 9");
        for (step, key) in
            ["Left", "Up", "Right", "Down", "Space", "Z"].into_iter().cycle().take(60).enumerate()
        {
            game.key(key, step % 12 < 6);
            let (sixth, frames) = (Duration::from_millis(167), rate / 6);
            (1..frames).for_each(|_| game.advance(sixth / frames));
            game.advance(sixth - sixth / frames * (frames - 1));
        }
        game
    });
    assert_same_picture(&mut slow, &mut usual);
    assert_same_picture(&mut fast, &mut usual);
}

#[test]
fn losing_focus_pauses_releases_keys_and_resumes_after_a_countdown() {
    let (mut game, mut undisturbed) = (start(SQUARES), start(SQUARES));
    game.key("Right", true);
    game.focus(false);
    assert_shows(&mut game, "Paused");
    assert!(game.is_still());
    wait(&mut game, 60_000);
    game.focus(true);
    game.tap("Left Z F3");
    assert!(game.find("3").is_some());
    wait(&mut game, 1200 + 1000);
    undisturbed.tap("Right");
    wait(&mut undisturbed, 1000);
    assert_same_picture(&mut game, &mut undisturbed);
}

#[test]
fn a_game_ended_by_slips_onto_f2_comes_back() {
    let mut game = start(SQUARES);
    clear_two_lines(&mut game);
    game.tap("F2");
    assert_shows(&mut game, "F4 brings back");
    game.tap("F2");
    assert_eq!(figure(&mut game, "Score"), "0");
    wait(&mut game, 600_000);
    game.click_label("Bring back last game");
    game.click_label("Resume");
    assert_eq!(figure(&mut game, "Score"), "15");
}

#[test]
fn a_game_left_for_home_is_continued_with_one_key() {
    let mut game = start(SQUARES);
    clear_two_lines(&mut game);
    game.tap("Esc");
    game.click_label("Home");
    game.tap("Enter");
    assert_eq!(figure(&mut game, "Lines"), "2");
}
