//! The review of a Gomoku game.

use crate::fixtures::MISSED_WIN_GAME;
use crate::session::{Session, start, start_with};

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
    game.assert_shows("Missed win It misses a forced win. Black could win in 2, with an open four at");

    // The start of the graph is above this label.
    let (x, y) = game.find("Freestyle").unwrap();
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

#[test]
fn a_game_begun_from_a_review_survives_an_undo_of_the_finished_one() {
    let mut game = start("gomoku --vs human --moves h8a1i8a2j8a3k8a4l8");
    game.tap("R");
    game.wait_ms(2000);
    game.tap("Home Right Right");
    game.go("Menu > Play on from here");
    game.click_board("o15");
    game.wait_ms(3000);
    game.tap("Escape Escape");
    game.click_label("Undo");
    game.assert_shows("brings back");
}

/// Only the moves from the ninth on are graded, which saves time.
fn reviewed(header: &str, moves: &str) -> Session {
    let mut nodes = String::new();
    for (index, point) in moves.split(' ').enumerate() {
        let (column, row) = point.split_at(1);
        let row = (b'a' + 15 - row.parse::<u8>().unwrap()) as char;
        nodes += &format!(";{}[{column}{row}]", ["B", "W"][index % 2]);
    }
    let sgf = format!("(;GM[4]OPN[8]{header}{nodes})");
    let mut game = start_with(&[("game.sgf", sgf.as_bytes())], "~/game.sgf");
    game.tap("R");
    game.wait_ms(1000);
    game
}

const FOUL_TRAP: &str = "f8 e5 g8 f6 d4 a15 h9 g7 h10 i9 j10 h8";
const IGNORED_THREE: &str = "a5 o15 a11 h1 d14 i1 o8 j1 m12 k1 l1 g1";

#[test]
fn a_line_is_stepped_to_the_five_and_another_defence_is_answered() {
    let mut game = reviewed("", IGNORED_THREE);
    game.assert_shows("Losing move It ignores the open three h1-j1.");
    game.go("Show");
    game.assert_shows("After m12 Stone 1 of 4 White wins in 2, proved.");
    game.tap("End");
    game.assert_shows("makes five in a row.");

    game.tap("Home");
    game.click_board("f1");
    game.wait_ms(500);
    game.assert_shows("Your try: f1 Stone 2 of 4 White wins in 2, proved. 2. k1 makes an open four.");
    game.tap("Up");
    game.assert_shows("Better: ");

    game.tap("Esc End");
    game.assert_shows("Turning points Black lost the game at move 9 (m12).");
}

#[test]
fn an_assumed_rule_is_shown_and_changing_it_reviews_the_game_again() {
    let mut game = reviewed("", FOUL_TRAP);
    game.tap("End");
    game.assert_shows("Freestyle");
    game.go("Menu");
    game.choose("Rule", "Renju");
    game.tap("Esc");
    game.wait_ms(1000);
    game.assert_shows("Losing move It makes h8 a forbidden point.");

    let saved = std::fs::read_to_string(&game.list("records")[0]).unwrap();
    assert!(saved.contains("RU[Renju]") && !saved.contains("RV[freestyle]"), "{saved}");
    assert!(start(&FOUL_TRAP.replace(' ', "")).shows("It looks like renju"));
}

#[test]
fn a_reopened_game_has_its_review_and_retry_leaves_out_the_computers_mistakes() {
    let moves = "a5 o15 a11 h1 d14 i1 o8 j1 m12 o4";
    for (names, count) in [("PB[Ann]PW[Bo]", 2), ("PB[You]PW[Computer 3]", 1), ("PB[电脑 3 级]PW[你]", 1)]
    {
        let mut game = reviewed(names, moves);
        game.restart("");
        game.go("My games");
        game.tap("Enter");
        game.assert_shows("Accuracy");
        game.go("Retry");
        game.assert_shows(&format!("Mistake 1 of {count}"));
    }
}

#[test]
fn a_game_ends_with_its_turning_point() {
    let mut game = start(&format!("gomoku --moves {}", IGNORED_THREE.replace(' ', "")));
    game.wait_ms(100);
    game.assert_shows("Losing move: 9 (m12). The winning attack began at 10 (k1).");
}
