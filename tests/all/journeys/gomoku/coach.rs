//! The review of a Gomoku game, and puzzles.

use crate::fixtures::MISSED_WIN_GAME;
use crate::session::{start, start_with};

#[test]
fn one_key_after_a_game_begins_a_review_that_can_be_stopped() {
    let mut game = start("gomoku --moves h8a1i8a2j8a3k8a4l8");
    game.tap("R");
    game.assert_shows("Reviewing 0 / 10");
    game.wait_ms(40);
    game.assert_shows("Reviewing 2 / 10");
    game.tap("Esc");
    assert!(game.is_still());
    game.assert_shows("Move 9/9");
    game.assert_lacks("Reviewing");
}

#[test]
fn a_missed_win_is_explained_and_can_be_retried() {
    let mut game = start_with(&[("game.sgf", MISSED_WIN_GAME)], "~/game.sgf");
    game.tap("R");
    game.wait_ms(1000);
    game.assert_shows("Accuracy");
    game.assert_shows("Missed win It misses an open four at");

    // The start of the graph is above this label.
    let (x, y) = game.find("Accuracy").unwrap();
    game.click(x - 30, y - 40);
    game.assert_shows("Move 0/5");

    game.go("Retry");
    game.assert_shows("Black wins in 2 Mistake 1 of");
    for point in ["k1", "g1", "l1"] {
        game.click_board(point);
        game.wait_ms(500);
    }
    game.assert_shows("Solved!");
}

#[test]
fn a_puzzle_refutes_a_wrong_move_gives_hints_and_is_remembered() {
    let mut game = start("");
    game.go("Puzzles > Win in 3 > 1");
    game.assert_shows("wins in 3 Puzzle 1 of 20");

    game.click_board("a1");
    game.wait_ms(500);
    game.assert_shows("no forced win can be found");

    game.tap("U Left");
    for _ in 0..3 {
        game.tap("H");
        game.wait_ms(500);
        game.assert_shows("Hint: make");

        game.tap("H Enter");
        game.wait_ms(500);
    }
    game.assert_shows("Solved!");

    game.tap("Enter");
    game.assert_shows("Puzzle 2 of");
    game.kill_and_start("");
    game.go("Puzzles");
    game.assert_shows("Solved 1 of 120");
}

#[test]
fn the_stones_of_a_preset_opening_are_not_graded() {
    let psq =
        b"Piskvorky 15x15, 11:11, 0\n8,8,0\n1,1,0\n9,8,0\n1,15,0\n10,8,0\n15,1,0\n11,8,9\n12,8,9\n7,8,9\n";
    let mut game = start_with(&[("game.psq", psq)], "~/game.psq");
    game.tap("R");
    game.assert_shows("Reviewing 0 / 4");
}

#[test]
fn a_game_begun_from_a_review_can_be_continued() {
    let mut game = start("gomoku --moves h8a1i8a2j8a3k8a4l8");
    game.tap("R");
    game.wait_ms(2000);
    game.tap("Home Right Right");
    game.go("Menu > Play on from here");
    game.restart("");
    game.assert_shows("Continue");
}
