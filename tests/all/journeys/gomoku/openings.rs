//! The opening rules at the table, and in records.

use crate::command_line::run_ok;
use crate::fixtures::FIRST_RECORD;
use crate::session::{Session, start, start_with};

fn report(game: &Session) -> String {
    run_ok(&["check", &game.read(FIRST_RECORD)])
}

#[test]
fn soosyrv_says_each_step_refuses_what_it_must_and_is_kept_in_the_record() {
    let mut game = start("gomoku --rule renju --opening soosyrv-8");
    game.click_board("h9");
    game.assert_shows("Stone 1 goes in the centre.");
    game.click_board("h8 h9");
    game.assert_shows("Inside the 5x5");
    game.click_board("h7");
    game.assert_shows("D8 Shogetsu");
    game.tap("Right Enter");
    game.click_board("h6");
    game.assert_shows("How many?");
    game.tap("Right Right Enter Enter");

    game.click_board("g8 i7");
    game.assert_shows("i7 is the same move as g8");
    game.click_board("f5 j9");
    game.assert_shows("Keep one 3 on offer");
    game.restart("");
    game.go("Continue");
    game.click_board("c3");
    game.assert_shows("Keep one of the offered moves.");
    game.click_board("j9 c3");
    game.assert_shows("Black's turn");
    game.tap("Esc");
    let expected = "opening rule: soosyrv-8\nafter move 3: swap\nafter move 4: fifths-3 stay g8 f5 j9\n";
    assert!(report(&game).ends_with(expected), "{}", report(&game));

    game.go("My games > Player 2 - Player 1");
    game.tap("Left Left");
    game.assert_shows("Offered: g8 f5 j9");
}

#[test]
fn a_call_that_was_undone_leaves_the_record() {
    let mut game = start("gomoku --opening swap1");
    game.click_board("c3");
    game.tap("Right Enter");
    game.click_board("h8");
    game.tap("Esc");
    assert!(report(&game).ends_with("after move 1: swap\n"));
    game.go("Continue");
    game.tap("U U Enter");
    game.click_board("h9");
    game.tap("Esc");
    assert!(
        report(&game).contains("opening rule: swap1\nafter move 1: stay\nlines: 2\n"),
        "{}",
        report(&game)
    );
}

#[test]
fn the_computer_says_what_it_has_chosen() {
    let mut game = start("gomoku --vs 4 --opening swap1");
    game.click_board("h8");
    game.wait_ms(500);
    game.assert_shows("Bao swaps, and takes Black.");
    game.assert_shows("Your turn");
}

#[test]
fn the_computer_offers_ten_fifths_after_a_poor_fourth() {
    let mut game = start("gomoku --vs 4 --rule renju --opening taraguchi-10");
    // Whichever side it takes, the person goes for White and places each stone that falls to them.
    for _ in 0..60 {
        game.wait_ms(1000);
        if game.shows("Keep one") {
            return game.assert_shows("10 on offer");
        }
        if game.shows("Offer ten") || game.shows("Inside the 9x9") || game.shows("Move 6") {
            game.tap("F2");
        } else if game.shows("Pick a side") {
            let keys = if game.shows("You play White.") { "Enter" } else { "Right Enter" };
            game.tap(keys);
        } else if game.shows("Inside the 7x7") {
            game.click_board("e5");
        } else {
            let point = if game.shows("In the centre") {
                "h8"
            } else if game.shows("Inside the 3x3") {
                "i9"
            } else {
                "i7 g7"
            };
            game.click_board(point);
        }
    }
    panic!("{:?}", game.texts());
}

#[test]
fn the_switch_for_swap2_in_an_old_file_still_works_until_another_opening_is_chosen() {
    let mut game = start_with(&[("settings.toml", b"[gomoku]\nswap2 = true\n")], "");
    game.go("Gomoku");
    game.highlight("Opening");
    assert_eq!(game.value("Opening"), "Swap2");
    game.choose("Opening", "Free");
    game.restart("gomoku");
    game.assert_shows("Not started");
}

#[test]
fn the_lesson_names_a_wrong_opening_and_takes_a_mirrored_one() {
    let mut game = start("");
    game.go("Learn > Gomoku > 26 openings");
    game.click_board("j10");
    game.wait_ms(1000);
    game.assert_shows("That is D3 Sosei.");
    game.click_board("g9");
    game.wait_ms(1000);
    game.assert_shows("Solved!");
}

#[test]
fn a_hint_picks_a_side_and_redo_brings_the_choice_back() {
    let mut game = start("gomoku --vs human --opening swap2");
    game.click_board("h8 a1 i9");
    game.tap("H");
    game.wait_ms(1000);
    game.assert_shows("Hint: You play Black.");
    game.tap("Enter U");
    game.assert_shows("Pick a side");
    game.tap("Y");
    game.assert_lacks("Pick a side");
}

#[test]
fn the_panel_for_a_choice_shrinks_rather_than_hide_a_stone() {
    for (stones, is_whole) in [("h8 a1 i9", true), ("c13 h3 m12", false)] {
        let mut game = start("gomoku --vs human --opening swap2 --size 640x480");
        game.click_board(stones);
        game.assert_shows("Add two");
        assert_eq!(game.shows("You play White."), is_whole, "{stones}");
    }
}
