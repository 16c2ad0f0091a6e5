//! Gomoku against the computer, and under the other rules.

use crate::session::{start, start_with};

const BLACK_HAS_FOUR: &str = "h8a1i8a3j8a5k8a7";

#[test]
fn the_computer_answers_and_an_undo_takes_back_both_stones() {
    let mut game = start("gomoku --vs 4");
    game.click_board("h8");
    game.assert_shows("Thinking");
    game.click_board("a1");
    game.wait_ms(1000);
    game.assert_shows("Your turn Move 3");
    assert!(game.is_still());
    game.tap("U");
    game.wait_ms(1000);
    game.assert_shows("Your turn Not started");
}

#[test]
fn an_undo_while_it_thinks_drops_its_answer() {
    let mut game = start("gomoku --vs 4");
    game.click_board("h8");
    game.tap("U");
    game.wait_ms(1000);
    game.assert_shows("Your turn Not started");
}

#[test]
fn a_game_left_on_the_computers_turn_goes_on() {
    let mut game = start("gomoku --vs 4");
    game.click_board("h8");
    game.restart("");
    game.click_label("Continue");
    game.wait_ms(1000);
    game.assert_shows("Your turn Move 3");
}

#[test]
fn a_hint_puts_the_cursor_on_the_winning_point() {
    let mut game = start(&format!("gomoku --moves {BLACK_HAS_FOUR}"));
    game.tap("H");
    game.wait_ms(1000);
    game.tap("Enter");
    game.assert_shows("Black wins 9 moves");
}

#[test]
fn a_forbidden_point_is_refused_with_the_reason() {
    let mut game = start("gomoku --rule renju --moves f8a1g8a3h6a5h7a7");
    game.click_board("h8");
    game.assert_shows("two open threes");
    game.assert_shows("Black's turn Move 9");
}

#[test]
fn six_in_a_row_win_only_freestyle() {
    for (rule, status) in [("freestyle", "Black wins"), ("standard", "White's turn")] {
        let mut game = start(&format!("gomoku --rule {rule} --moves e8a1f8a3g8a5i8a7j8a9"));
        game.click_board("h8");
        game.assert_shows(status);
    }
}

#[test]
#[ignore = "takes a quarter of a minute"]
fn a_result_is_tallied_once() {
    let mut game = start("");
    game.click_label("Gomoku");
    game.go("Bao");
    game.click_label("Start");
    for point in ["a1", "a15", "o1", "o15", "a8", "o8", "h1", "h15", "c1", "m1", "c15", "m15"] {
        if !game.shows("You lose") {
            game.click_board(point);
            game.wait_ms(1000);
        }
    }
    game.assert_shows("You lose Against Bao, level 4. Won 0, lost 1, drawn 0.");
    game.click_label("See board");
    game.tap("U Y");
    game.assert_shows("You lose");

    game.restart("");
    game.click_label("Gomoku");
    game.highlight("Bao");
    game.assert_shows("Won 0, lost 1, drawn 0");
}

#[test]
fn whoever_runs_out_of_time_loses() {
    let mut game = start("");
    game.go("Gomoku");
    game.go("Friend");
    game.choose("Clock", "1 min");
    game.go("Start");
    game.click_board("h8");
    game.wait_ms(59_000);
    game.assert_shows("White's turn");
    game.wait_ms(2000);
    game.assert_shows("Black wins Time is up");
}

#[test]
fn under_swap2_two_added_stones_pass_the_choice_back() {
    let mut game = start_with(&[("settings.toml", b"opponent = 0")], "");
    game.go("Gomoku");
    game.choose("Opening", "Swap2");
    game.go("Start");
    game.click_board("h8 a1 o15");
    game.click_label("Add two");
    game.click_board("c3 m3");
    game.assert_shows("Pick a side");
    game.assert_lacks("Add two");
    game.tap("Enter");
    game.assert_shows("White's turn Move 6");
}
