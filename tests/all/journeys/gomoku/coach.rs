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

/// As the release stored it, with the first `count` puzzles solved.
fn progress_file(count: usize) -> String {
    let puzzles = include_str!("../../../../assets/gomoku/puzzles.txt").lines().skip(1);
    let solved: Vec<&str> = puzzles.take(count).map(|line| &line[2..]).collect();
    format!("kind = 'gomoku-puzzles'\nversion = 1\nsolved = {solved:?}\n")
}

#[test]
fn the_puzzles_open_on_the_first_that_is_unsolved_and_the_keys_reach_every_group() {
    let mut game = start_with(&[("saves/gomoku-puzzles.toml", progress_file(10).as_bytes())], "");
    game.go("Puzzles");
    game.assert_shows("Solved 10 of 120");
    game.assert_shows("Puzzle 3:");
    game.assert_shows("wins in 3. In this group you have solved 2 of 20.");

    game.tap("Up Left");
    game.assert_shows("Win in 2. In this group you have solved 8 of 8.");
    game.tap("Down PgUp Right Enter");
    game.assert_shows("wins in 8 Puzzle 2 of 8");
}

#[test]
fn solving_the_last_puzzle_of_a_group_leads_to_the_next_group() {
    let mut game = start_with(&[("saves/gomoku-puzzles.toml", progress_file(7).as_bytes())], "");
    game.go("Puzzles");
    game.tap("Enter Left");
    for _ in 0..2 {
        game.tap("H");
        game.wait_ms(500);
        game.tap("H Enter");
        game.wait_ms(500);
    }
    game.assert_shows("8 / 8 Solved! You have solved every puzzle of this group.");
    assert!(!game.is_still());

    game.tap("Enter");
    game.assert_shows("wins in 3. In this group you have solved 0 of 20.");
}
