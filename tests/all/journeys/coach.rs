//! The review of a Gomoku game, and puzzles.

use super::gomoku::click_at;
use super::*;

/// Black has an open three from the start, and at first does not use it.
pub const SLIPPED: &[u8] = b"(;AB[ho][io][jo]AW[aa][ao][oa];B[oh];W[ah];B[ko];W[go];B[lo])";

#[test]
fn one_key_after_a_game_begins_a_review_that_can_be_stopped() {
    let mut game = start("gomoku --moves h8a1i8a2j8a3k8a4l8");
    game.tap("R");
    assert_shows(&mut game, "Reviewing 0 / 10");
    wait(&mut game, 40);
    assert_shows(&mut game, "Reviewing 2 / 10");
    game.tap("Esc");
    assert!(game.is_still() && shows(&mut game, "Move 9/9") && !shows(&mut game, "Reviewing"));
}

#[test]
fn a_missed_win_is_explained_and_can_be_retried() {
    let mut game = start_with(&[("game.sgf", SLIPPED)], "~/game.sgf");
    game.tap("R");
    wait(&mut game, 1000);
    assert_shows(&mut game, "Accuracy");
    assert_shows(&mut game, "Missed win It misses an open four at");
    let (x, y) = game.find("Accuracy").unwrap();
    game.click(x - 30, y - 40);
    assert_shows(&mut game, "Move 0/5");
    game.go("Retry");
    assert_shows(&mut game, "Black wins in 2 Mistake 1 of");
    for spot in ["k1", "g1", "l1"] {
        click_at(&mut game, spot);
        wait(&mut game, 500);
    }
    assert_shows(&mut game, "Solved!");
}

#[test]
fn a_puzzle_refutes_a_wrong_move_gives_hints_and_is_remembered() {
    let mut game = start("");
    game.go("Puzzles > 9");
    assert_shows(&mut game, "wins in 3 Puzzle 9 of 120");
    click_at(&mut game, "a1");
    wait(&mut game, 500);
    assert_shows(&mut game, "no forced win can be found");
    game.tap("U Left");
    for _ in 0..3 {
        game.tap("H");
        wait(&mut game, 500);
        assert_shows(&mut game, "Hint: make");
        game.tap("H Enter");
        wait(&mut game, 500);
    }
    assert_shows(&mut game, "Solved!");
    game.tap("Enter");
    assert_shows(&mut game, "Puzzle 10 of");
    game.kill_and_start("");
    game.go("Puzzles");
    assert_shows(&mut game, "You have solved 1 of 120");
}

#[test]
fn the_stones_of_a_preset_opening_are_not_graded() {
    let psq =
        b"Piskvorky 15x15, 11:11, 0\n8,8,0\n1,1,0\n9,8,0\n1,15,0\n10,8,0\n15,1,0\n11,8,9\n12,8,9\n7,8,9\n";
    let mut game = start_with(&[("game.psq", psq)], "~/game.psq");
    game.tap("R");
    assert_shows(&mut game, "Reviewing 0 / 4");
}

#[test]
fn a_game_begun_from_a_review_can_be_continued() {
    let mut game = start("gomoku --moves h8a1i8a2j8a3k8a4l8");
    game.tap("R");
    wait(&mut game, 2000);
    game.tap("Home Right Right");
    game.go("Menu > Play on from here");
    game.restart("");
    assert_shows(&mut game, "Continue");
}
