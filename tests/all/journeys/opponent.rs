//! Gomoku against the computer, and under the other rules.

use super::gomoku::click_at;
use super::*;

const BLACK_HAS_FOUR: &str = "h8a1i8a3j8a5k8a7";

#[test]
fn the_computer_answers_and_an_undo_takes_back_both_stones() {
    let mut game = start("gomoku --vs 4");
    click_at(&mut game, "h8");
    assert_shows(&mut game, "Thinking");
    click_at(&mut game, "a1");
    wait(&mut game, 1000);
    assert_shows(&mut game, "Your turn Move 3");
    assert!(game.is_still());
    game.tap("U");
    wait(&mut game, 1000);
    assert_shows(&mut game, "Your turn Not started");
}

#[test]
fn an_undo_while_it_thinks_drops_its_answer() {
    let mut game = start("gomoku --vs 4");
    click_at(&mut game, "h8");
    game.tap("U");
    wait(&mut game, 1000);
    assert_shows(&mut game, "Your turn Not started");
}

#[test]
fn a_game_left_on_the_computers_turn_goes_on() {
    let mut game = start("gomoku --vs 4");
    click_at(&mut game, "h8");
    game.restart("");
    game.click_label("Continue");
    wait(&mut game, 1000);
    assert_shows(&mut game, "Your turn Move 3");
}

#[test]
fn a_hint_puts_the_cursor_on_the_winning_point() {
    let mut game = start(&format!("gomoku --moves {BLACK_HAS_FOUR}"));
    game.tap("H");
    wait(&mut game, 1000);
    game.tap("Enter");
    assert_shows(&mut game, "Black wins 9 moves");
}

#[test]
fn a_forbidden_point_is_refused_with_the_reason() {
    let mut game = start("gomoku --rule renju --moves f8a1g8a3h6a5h7a7");
    click_at(&mut game, "h8");
    assert_shows(&mut game, "two open threes");
    assert_shows(&mut game, "Black's turn Move 9");
}

#[test]
fn six_in_a_row_win_only_freestyle() {
    for (rule, status) in [("freestyle", "Black wins"), ("standard", "White's turn")] {
        let mut game = start(&format!("gomoku --rule {rule} --moves e8a1f8a3g8a5i8a7j8a9"));
        click_at(&mut game, "h8");
        assert_shows(&mut game, status);
    }
}

#[test]
fn a_result_is_tallied_once() {
    let mut game = start("");
    game.click_label("Gomoku");
    game.tap("Down Right Right");
    game.click_label("Start");
    for spot in ["a1", "a15", "o1", "o15", "a8", "o8", "h1", "h15", "c1", "m1", "c15", "m15"] {
        if !shows(&mut game, "You lose") {
            click_at(&mut game, spot);
            wait(&mut game, 1000);
        }
    }
    game.click_label("See board");
    game.tap("U Y");
    assert_shows(&mut game, "You lose");
    game.restart("");
    game.click_label("Gomoku");
    game.tap("Down");
    assert_shows(&mut game, "won 0, lost 1 and drawn 0");
}

#[test]
fn whoever_runs_out_of_time_loses() {
    let mut game = start_with(&[("settings.toml", b"opponent = 0")], "");
    game.go("Gomoku > Clock > Start");
    click_at(&mut game, "h8");
    wait(&mut game, 59_000);
    assert_shows(&mut game, "White's turn");
    wait(&mut game, 2000);
    assert_shows(&mut game, "Black wins Time is up");
}

#[test]
fn under_swap2_two_added_stones_pass_the_choice_back() {
    let mut game = start_with(&[("settings.toml", b"opponent = 0")], "");
    game.go("Gomoku > Swap2 > Start");
    ["h8", "a1", "o15"].into_iter().for_each(|spot| click_at(&mut game, spot));
    game.click_label("Add two");
    ["c3", "m3"].into_iter().for_each(|spot| click_at(&mut game, spot));
    assert!(shows(&mut game, "Pick a side") && !shows(&mut game, "Add two"));
    game.tap("Enter");
    assert_shows(&mut game, "White's turn Move 6");
}
