//! The Gomoku engine answers after the position or the screen has changed.

use super::ORDERS;
use crate::fixtures::MISSED_WIN_GAME;
use crate::session::{Session, start, start_with};

/// Longer than the pause before the computer shows its answer.
const ANSWER_MS: u64 = 1000;

/// Each side needs one stone more: Black at g8 or l8, White at a5.
const BOTH_HAVE_FOUR: &str = "gomoku --moves h8a1i8a2j8a3k8a4";

/// The player has played h8, and the computer's search is held.
fn start_with_computer_thinking() -> Session {
    let mut game = start("gomoku --vs 4");
    game.hold_jobs();
    game.click_board("h8");
    game.wait_ms(ANSWER_MS);
    game.assert_shows("Thinking");
    game
}

#[track_caller]
fn let_the_engine_answer(game: &mut Session, order: u64) {
    game.run_held_jobs(order);
    game.wait_ms(ANSWER_MS);
}

#[test]
fn an_answer_is_played_however_late_it_comes() {
    let mut game = start_with_computer_thinking();
    game.wait_ms(60_000);
    game.assert_shows("Thinking");

    let_the_engine_answer(&mut game, 0);
    game.assert_shows("Your turn Move 3");
    assert!(game.is_still());
}

#[test]
fn an_answer_after_an_undo_or_a_new_game_is_dropped() {
    for key in ["U", "F2"] {
        let mut game = start_with_computer_thinking();
        game.tap(key);
        game.wait_ms(10_000);
        let before = game.screenshot().to_vec();

        let_the_engine_answer(&mut game, 0);
        game.assert_shows("Your turn Not started");
        assert!(game.screenshot() == before, "{key}");
    }
}

#[test]
fn of_two_searches_only_the_one_for_the_present_position_is_played() {
    for order in ORDERS {
        // The computer must block the four that is on the board, and not the one that was taken back.
        let mut game = start("gomoku --vs 4 --moves a1o15a2o13a3o11");
        game.hold_jobs();
        game.click_board("a4");
        game.tap("U");
        game.click_board("a5");

        let_the_engine_answer(&mut game, order);
        game.assert_shows("Your turn Move 9");
        game.assert_shows("a5 a4");
    }
}

#[test]
fn an_answer_after_leaving_is_dropped_and_the_computer_thinks_again_on_return() {
    let mut game = start_with_computer_thinking();
    game.tap("Esc");
    let_the_engine_answer(&mut game, 0);
    assert!(game.read("saves/gomoku.toml").contains("\"h8\""));

    game.go("Continue");
    game.assert_shows("Thinking");
    let_the_engine_answer(&mut game, 0);
    game.assert_shows("Your turn Move 3");
}

#[test]
fn a_hint_for_an_earlier_position_is_not_shown() {
    let mut game = start(BOTH_HAVE_FOUR);
    game.hold_jobs();
    game.tap("H");
    game.wait_ms(ANSWER_MS);
    game.tap("U");
    let_the_engine_answer(&mut game, 0);

    let mut never_asked = start(BOTH_HAVE_FOUR);
    never_asked.tap("U");
    game.assert_looks_like(&mut never_asked);
}

#[test]
fn of_two_hints_only_the_one_for_the_present_position_moves_the_cursor() {
    for order in ORDERS {
        let mut game = start(BOTH_HAVE_FOUR);
        game.hold_jobs();
        // Black asks, but then plays elsewhere. White asks too.
        game.tap("H Up Up Enter H");

        let_the_engine_answer(&mut game, order);
        game.tap("Enter");
        game.assert_shows("White wins");
    }
}

#[test]
fn analysis_of_an_earlier_position_is_not_shown() {
    for order in ORDERS {
        let mut game = start("h8a1i8a15j8o1k8");
        game.hold_jobs();
        game.tap("H");
        game.wait_ms(100);
        game.tap("Home Right");
        game.wait_ms(100);
        game.assert_lacks("Main line:");

        game.run_held_jobs(order);
        game.assert_shows("about");
        game.assert_lacks("proved");
    }
}

#[test]
fn a_review_that_was_stopped_stays_stopped() {
    let mut game = start_with(&[("game.sgf", MISSED_WIN_GAME)], "~/game.sgf");
    game.hold_jobs();
    game.tap("R");
    game.wait_ms(ANSWER_MS);
    game.assert_shows("Reviewing 0 /");
    game.tap("Esc");

    let_the_engine_answer(&mut game, 0);
    game.assert_lacks("Reviewing");
    assert!(game.is_still());
}

#[test]
fn a_hint_for_one_puzzle_is_not_shown_in_the_next() {
    let mut game = start("");
    game.go("Puzzles > Attack > 1");
    game.hold_jobs();
    game.tap("H PgDn");
    game.assert_shows("Puzzle 2 of");

    let_the_engine_answer(&mut game, 0);
    game.assert_lacks("Hint:");
}
