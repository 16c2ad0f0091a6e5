//! The disk lags behind play.

use crate::fixtures::FIRST_RECORD;
use crate::journeys::blocks::scripts::{BAR_SPRINT, SQUARES, clear_two_lines, finish_sprint};
use crate::session::{start, start_with};

#[test]
fn closing_saves_the_game_as_it_is_by_then() {
    let mut game = start(SQUARES);

    game.hold_jobs();
    clear_two_lines(&mut game);
    game.wait_ms(5000);
    assert!(!game.has_file("saves/blocks.toml"));

    game.tap("Left Space F3");
    let paused = game.screenshot().to_vec();
    game.restart("");
    game.go("Continue");
    game.tap("F3");
    assert!(game.screenshot() == paused);
}

#[test]
fn closing_saves_each_score_and_replay_once() {
    let mut game = start_with(&BAR_SPRINT, "blocks");
    game.hold_jobs();
    finish_sprint(&mut game, 500);
    game.tap("F2");
    finish_sprint(&mut game, 750);
    game.assert_shows("Best 0:03.000");
    assert!(!game.has_file("scores.tsv"));

    game.restart("");
    game.go("Records");
    game.assert_shows("1 0:03.000 6 2027-01-15 2 0:04.500");
    game.assert_shows("Game 2");
    assert_eq!(game.list("replays").len(), 2);
}

#[test]
fn a_score_is_not_lost_when_the_save_of_an_earlier_one_ends() {
    let mut game = start_with(&BAR_SPRINT, "blocks");
    game.hold_jobs();
    finish_sprint(&mut game, 750);
    // The save from the middle of the game ends, and that of its score begins.
    assert!(game.run_held_job(0));
    assert!(!game.has_file("scores.tsv"));

    game.tap("F2");
    finish_sprint(&mut game, 500);
    game.go("Home > Records");

    while game.run_held_job(0) {
        game.assert_shows("1 0:03.000 6 2027-01-15 2 0:04.500");
    }
    assert!(game.has_file("scores.tsv"));
}

#[test]
fn a_slow_disk_gets_the_latest_position_and_no_backlog() {
    let mut game = start("gomoku");
    game.hold_jobs();
    game.click_board("h8 a1 i8 a2 j8 a3");

    // The first stone's save, and one for all that followed.
    assert_eq!(game.run_held_jobs(0), 2);
    assert!(game.read("saves/gomoku.toml").contains("h8a1i8a2j8a3"));
}

#[test]
fn games_that_end_before_any_is_saved_get_a_file_each() {
    let mut game = start("gomoku");
    game.hold_jobs();
    game.click_board("h8 a1 i8 a2 j8 a3 k8 a4 l8");
    game.go("Play again");
    game.click_board("h9 a1 i9 a2 j9 a3 k9 a4 l9");
    assert!(!game.has_file("records"));

    game.close();
    assert_eq!(game.list("records").len(), 2);
    assert!(game.read(FIRST_RECORD).contains("B[lh]"));
}

#[test]
fn a_setting_that_is_changed_back_while_it_is_being_saved_ends_as_it_was() {
    let mut game = start("");
    game.hold_jobs();
    game.go("Options > Reduced motion > Reduced motion");

    assert!(game.run_held_job(0));
    assert!(game.read("settings.toml").contains("reduced_motion = true"));
    game.close();
    assert!(game.read("settings.toml").contains("reduced_motion = false"));
}

#[test]
fn the_older_file_does_not_replace_a_drawing_that_waits_to_be_saved() {
    let mut game = start("");
    game.go("Options > Bricks > Draw a new set > OK");
    game.hold_jobs();
    game.tap("Space");
    game.focus(false);
    game.focus(true);
    game.assert_shows("00100/01010");

    game.tap("Left Space");
    game.close();
    assert!(game.read("bricks/My bricks.bricks").contains("00100/00010"));
}
