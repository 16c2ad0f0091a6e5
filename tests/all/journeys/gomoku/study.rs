//! Gomoku records, and the study board.

use crate::fixtures::{BRANCHED_GAME, FIRST_RECORD};
use crate::session::{start, start_with};

#[test]
fn a_finished_game_is_listed_and_a_line_that_was_taken_back_stays_in_its_record() {
    let mut game = start("gomoku --moves h8a1i8a2j8a3k8a4");
    game.click_board("l8");
    game.tap("Esc U");
    game.click_board("g8");
    game.kill_and_start("");
    let saved = game.read(FIRST_RECORD);
    assert!(saved.contains("RE[B+]"), "{saved}");
    assert!(saved.contains("(;B[gh])(;B[lh])"), "{saved}");

    game.go("My games");
    game.assert_shows("Player 1 - Player 2 Black wins, 9 moves 2027-01-15 08:00:00");
    game.go("Player 1 - Player 2");
    game.tap("Down");
    game.assert_shows("Move 9/9: l8");
}

#[test]
fn games_begun_in_the_same_second_get_a_file_each() {
    let mut game = start("gomoku --moves h8i9");
    game.tap("F2 Enter Up Enter");
    game.restart("gomoku --moves a1a2");
    game.close();
    assert_eq!(game.list("records").len(), 3);
}

#[test]
fn a_file_from_elsewhere_is_left_alone_and_its_changed_copy_loses_nothing() {
    let mut game = start_with(&[("theirs.sgf", BRANCHED_GAME)], "~/theirs.sgf");
    game.assert_shows("Ann - Bo Move 3/3: j10");
    game.tap("Left Left");
    game.assert_shows("A fine start Next: i9 g9");

    game.click_board("g9");
    assert!(!game.has_file("records"));
    game.click_board("c3");
    game.go("Menu > Comment");
    game.enter("好]\\");
    game.go("Menu > Make this the main line");
    assert_eq!(game.read("theirs.sgf").as_bytes(), BRANCHED_GAME);

    let kept = game.read(FIRST_RECORD);
    assert!(kept.contains("XY[kept]"), "{kept}");
    assert!(kept.contains("(;W[gg];B[cm]C[好\\]\\\\])(;W[ig];B[jf])"), "{kept}");

    game.go("Menu > Delete from this move on");
    assert!(!game.read(FIRST_RECORD).contains("B[cm]"));
    game.click_board("d4");
    game.tap("U U");
    assert_eq!(game.read(FIRST_RECORD), kept);
}

#[test]
fn a_record_is_written_in_place_until_someone_else_changes_it() {
    let mine = "records/mine.sgf";
    let mut game = start_with(&[(mine, b"(;GM[4] SZ[15] ;B[hh])")], "~/records/mine.sgf");
    game.click_board("c3");
    game.click_board("d4");
    assert!(game.read(mine).contains("W[cm];B[dl]"));
    let edited = "(;GM[4]SZ[15];B[hh]C[from an editor])";
    game.write(mine, edited);
    game.click_board("e5");
    assert_eq!(game.read(mine), edited);
    assert!(game.read(FIRST_RECORD).contains("W[cm];B[dl];W[ek]"));
}

#[test]
fn a_position_is_set_up_with_white_to_move_and_played_on_across_a_restart() {
    let mut game = start("");
    game.go("My games > New board > Menu > Set up a position");
    game.click_board("h8 i8 j8 a1 a1");
    game.assert_shows("3 black, 0 white");

    game.go("To move: Black > Done > Menu > Play on from here");
    game.wait_ms(5000);
    game.assert_shows("Your turn");

    game.click_board("o15");
    game.restart("");
    game.click_label("Continue");
    game.wait_ms(1000);
    game.click_board("o1");
    game.wait_ms(1000);
    game.assert_shows("You lose 4 moves");
}

#[test]
fn moves_are_copied_and_pasted_and_saved_without_writing_over_a_file() {
    let mut game = start_with(&[("gomoku.psq", b"mine")], "");
    game.go("My games > Paste");
    game.assert_shows("no text on the clipboard");

    game.go("New board");
    game.tap("Enter Enter Up Enter Esc");
    game.go("Menu > Copy the moves");
    game.tap("Esc");
    game.go("Paste");
    game.assert_shows("Move 2/2: h9");

    game.go("Menu > Save as psq > OK");
    assert_eq!(game.read("gomoku.psq"), "mine");
    assert!(game.read("gomoku 2.psq").contains("8,8,1\r\n8,7,1"));
}

#[test]
fn a_bare_name_is_saved_in_the_folder_that_was_suggested() {
    let mut game = start("h8i9");
    game.go("Menu > Save as psq");
    game.tap_times("Backspace", 300);
    game.type_text("红 a");
    game.go("OK");
    assert!(game.read("红 a.psq").starts_with("Piskvorky"));
}

#[test]
fn a_bad_record_says_why_and_the_list_still_opens() {
    let mut game = start_with(&[("records/bad.sgf", b"(;B[hh];W[hh])")], "");
    game.go("My games > Cannot be read");
    game.assert_shows("bad.sgf: move 2 (h8) is on a point that is taken");
}

#[test]
fn analysis_tells_a_proof_from_an_estimate_and_then_rests() {
    let mut game = start("h8a1i8a15j8o1k8");
    game.tap("H");
    game.wait_ms(100);
    game.assert_shows("loses in 1, proved");
    assert!(game.is_still());
    game.tap("Home Right");
    game.wait_ms(20);
    game.assert_shows("about");
    game.assert_shows("Main line:");
    game.assert_lacks("proved");
}

#[test]
fn threats_are_marked_only_when_asked_for() {
    const BLUE: u32 = 0x4878f0;
    let mut game = start("h8a1i8a15j8");
    assert_eq!(game.count_pixels(BLUE), 0);
    game.go("Menu > Mark threats");
    game.tap("Esc");
    assert!(game.count_pixels(BLUE) > 100);
}

#[test]
fn an_empty_list_invites_the_player_to_a_game() {
    let mut game = start("");
    game.go("My games");
    game.assert_shows("No games yet");
    game.tap("Enter Enter");
    game.assert_shows("Your turn");
}

#[test]
fn the_menu_says_what_the_selected_row_does() {
    let mut game = start("h8i9");
    game.tap("Tab Down Right");
    game.assert_shows("3 Ginger");
    game.assert_shows("Pounces on open threes");
    game.highlight("Pass the turn");
    game.assert_shows("no stone is placed");
}
