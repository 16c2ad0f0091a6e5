//! `brickstone review`, through the real binary.

use crate::command_line::{assert_fails, run_ok, with_file};

/// Only the moves from the ninth on are graded, which saves time.
const IGNORED_FOUR: &str = "(;GM[4]OPN[8];B[hh];W[ao];B[hg];W[an];B[ih];W[am];B[ig];W[al];B[jh];W[ak])";

#[test]
fn a_flagged_move_has_its_lines_in_order_and_an_assumed_rule_is_named() {
    let report = run_ok(&["review", IGNORED_FOUR]);
    let flagged = "\nmove: 9\nplayed: j8\ngrade: losing move\nbetter: a5\nwhy: It ignores the four a1-a4.";
    for part in [
        "rule: freestyle\nnote: The record names no rule",
        flagged,
        "\nproved: 1\nline: j8a5\n",
        "\nlost: 9\n",
    ] {
        assert!(report.contains(part), "{part:?} is not in {report}");
    }
    assert!(
        run_ok(&["review", IGNORED_FOUR, "--rule", "standard"]).contains("rule: standard\nungraded: 8\n")
    );
}

#[test]
fn the_opening_is_named() {
    assert!(run_ok(&["review", "h8 g8 g7 a1"]).contains("\nopening: D4 Kagetsu\n"));
}

#[test]
fn the_written_record_has_the_same_game_and_a_second_review_adds_nothing() {
    with_file("game.sgf", IGNORED_FOUR, |path| {
        let checked = run_ok(&["check", path]);
        run_ok(&["review", path, "--out", path]);
        let once = std::fs::read_to_string(path).unwrap();
        assert!(once.contains("BM[2]") && once.contains("Losing move. It ignores the four a1-a4."), "{once}");
        // The better move is added as a variation.
        assert_eq!(run_ok(&["check", path]), checked + "lines: 2\n");

        run_ok(&["review", path, "--out", path]);
        assert_eq!(std::fs::read_to_string(path).unwrap(), once);
    });
}

#[test]
fn what_cannot_be_reviewed_is_refused_with_its_cause() {
    assert_fails(&["review", "h8h8"], 1, "h8");
    assert_fails(&["review", "h8", "--out", "game.psq"], 2, ".sgf");
    assert_fails(&["review", "h8", "--rule", "caro"], 2, "expected freestyle");
    assert_fails(&["review", "f8a1g8a3h9a5h10a7h8a9", "--rule", "renju"], 1, "move 9");
    assert!(run_ok(&["review", "(;GM[4])"]).contains("no moves to review"));
}
