//! No edit of a record is lost, whatever happens to its file, and none costs more because the file is large.

use std::fs;

use allocation_counter::measure;

use crate::fixtures::FIRST_RECORD;
use crate::session::{Session, start, start_with};

const MINE: &str = "records/mine.sgf";
const ONE_MOVE: &str = "(;GM[4]SZ[15];B[hh])";

fn open_mine(source: &str) -> Session {
    start_with(&[(MINE, source.as_bytes())], "~/records/mine.sgf")
}

fn make_read_only(game: &Session, name: &str) {
    let mut permissions = fs::metadata(game.path(name)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(game.path(name), permissions).unwrap();
}

#[test]
fn the_edits_of_a_read_only_record_go_to_one_copy() {
    let mut game = open_mine(ONE_MOVE);
    make_read_only(&game, MINE);
    game.click_board("c13 d14");
    game.assert_shows("mine.sgf cannot be written. A copy is now kept in My games");
    assert_eq!(game.read(MINE), ONE_MOVE);
    assert!(game.read(FIRST_RECORD).contains("W[cc];B[db]"));
    assert_eq!(game.list("records").len(), 2);
}

#[test]
#[cfg(unix)]
fn a_link_to_a_drive_that_has_gone_leads_to_a_copy() {
    let mut game = start_with(&[("drive/game.sgf", ONE_MOVE.as_bytes()), ("records/.keep", b"")], "");
    std::os::unix::fs::symlink(game.path("drive/game.sgf"), game.path(MINE)).unwrap();
    game.go("My games > Black - White");
    game.click_board("c13");
    assert!(game.read("drive/game.sgf").contains("W[cc]"));

    fs::remove_dir_all(game.path("drive")).unwrap();
    game.click_board("d14");
    game.assert_shows("mine.sgf is no longer there");
    assert!(game.read(FIRST_RECORD).contains("W[cc];B[db]"));
    assert!(!game.has_file("drive"));
}

#[test]
fn a_file_that_is_only_named_as_sgf_is_not_written_over() {
    let psq = "Piskvorky 15x15, 11:11, 0\n8,8,1234\n";
    let mut game = open_mine(psq);
    game.click_board("c13");
    assert_eq!(game.read(MINE), psq);
    assert!(game.read(FIRST_RECORD).contains("W[cc]"));
}

#[test]
fn two_copies_that_edit_one_record_keep_both_edits_even_if_the_disk_lags() {
    let mut first = open_mine(ONE_MOVE);
    let mut second = first.start_second_copy("~/records/mine.sgf");
    second.hold_jobs();
    second.click_board("d14");
    first.click_board("c13");
    second.run_held_jobs(0);

    second.assert_shows("mine.sgf was changed elsewhere");
    assert!(first.read(MINE).contains("W[cc]"));
    assert!(first.read(FIRST_RECORD).contains("W[db]"));
}

#[test]
fn two_copies_that_make_a_record_in_the_same_second_get_a_file_each() {
    let mut first = start("h8");
    let mut second = first.start_second_copy("h8");
    second.hold_jobs();
    second.click_board("d14");
    first.click_board("c13");
    second.close();
    assert_eq!(first.list("records").len(), 2);
}

#[test]
fn a_record_that_is_opened_again_at_once_has_its_last_edits() {
    for seed in 0..10 {
        let mut game = start_with(&[(MINE, ONE_MOVE.as_bytes())], "");
        game.go("My games > Black - White");
        game.hold_jobs();
        game.click_board("c13 d14");
        game.tap("Esc");
        game.go("Black - White");
        game.run_held_jobs(seed);
        game.assert_shows("Move 3/3: d14");
    }
}

#[test]
fn a_record_that_is_read_late_does_not_open_after_its_prompt_was_cancelled() {
    let mut game = start_with(&[("game.sgf", ONE_MOVE.as_bytes())], "");
    game.go("My games > Open");
    game.hold_jobs();
    game.enter_path("game.sgf");
    game.tap("Esc");
    game.run_held_jobs(0);
    game.assert_shows("New board");
}

#[test]
fn a_note_in_the_review_of_a_game_goes_into_the_games_own_file() {
    let mut game = start("gomoku --moves h8a1i8a2j8a3k8a4l8");
    game.tap("R Esc");
    game.go("Menu > Comment");
    game.enter("well played");
    assert!(game.read(FIRST_RECORD).contains("C[well played]"));
    assert_eq!(game.list("records").len(), 1);
}

#[test]
fn a_game_whose_record_has_become_read_only_is_saved_beside_it() {
    let mut game = start("gomoku --moves h8a1i8a2j8a3k8a4l8");
    make_read_only(&game, FIRST_RECORD);
    game.tap("Esc U");
    game.click_board("g8");
    assert!(game.read(&FIRST_RECORD.replace(".sgf", " 2.sgf")).contains("B[gh]"));
}

#[test]
fn closing_the_window_keeps_waiting_edits_and_a_comment_that_is_being_typed() {
    let mut game = open_mine(ONE_MOVE);
    game.hold_jobs();
    game.click_board("c13 d14");
    game.go("Menu > Comment");
    game.type_text("cancelled");
    game.tap("Esc Left");
    game.go("Menu > Comment");
    game.type_text("half a thou");
    game.close();
    assert!(game.read(MINE).contains("W[cc]C[half a thou];B[db])"), "{}", game.read(MINE));
}

#[test]
fn closing_the_window_keeps_a_position_that_is_being_set_up() {
    let mut game = start("");
    game.go("My games > New board > Menu > Set up a position");
    game.click_board("c13");
    game.go("Cancel > Menu > Set up a position");
    assert!(!game.has_file("records"));
    game.click_board("d14");
    game.close();
    assert!(game.read(FIRST_RECORD).contains("AB[db]"));
}

#[test]
fn an_edited_comment_keeps_its_line_breaks() {
    let mut game = open_mine("(;GM[4];B[hh]C[one\ntwo])");
    game.go("Menu > Comment");
    game.tap("End");
    game.enter("!");
    assert!(game.read(MINE).contains("C[one\ntwo!]"));
}

#[test]
fn a_comment_stays_with_its_move_when_a_review_ends_meanwhile() {
    let mut game = open_mine("(;GM[4];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae];B[oo])");
    game.tap("R");
    // The assessment of the last of the eight positions is still under way.
    game.hold_jobs();
    for _ in 0..7 {
        game.wait_ms(17);
        game.run_held_jobs(0);
    }
    game.wait_ms(17);
    game.go("Menu > Comment");
    game.run_held_jobs(0);
    game.enter("oops");
    game.run_held_jobs(0);
    game.assert_lacks("Move 7/7");
    assert!(game.read(MINE).contains("B[oo]C[oops\nBrickstone: "));
}

#[test]
fn an_edit_that_would_pass_a_limit_is_refused_and_a_comment_is_offered_again() {
    let source = format!("(;GM[4];B[hh])(;GM[4]XY[{}])", "x".repeat((16 << 20) - 200));
    let mut game = open_mine(&source);
    game.tap("Enter");
    game.go("Menu > Comment");
    game.enter(&"y".repeat(300));
    game.assert_shows("Not changed: the file would be over the limit of 16 MB.");
    assert!(game.read(MINE) == source);

    game.tap("End");
    game.tap_times("Backspace", 290);
    game.tap("Enter");
    game.restart("~/records/mine.sgf");
    game.tap("Enter");
    game.assert_shows("yyyyyyyyyy");
}

#[test]
fn the_window_does_little_for_an_edit_of_a_large_file() {
    let mut game = open_mine(&"(;GM[4];B[aa];W[bb];B[cc];W[dd])".repeat(12_000));
    game.tap("Enter");
    game.click_board("c3");
    game.hold_jobs();
    let used = measure(|| {
        game.tap("U");
        game.tap_times(&format!("Tab {}Enter", "Down ".repeat(9)), 60);
        game.tap_times("U", 30);
    });
    game.assert_shows("Move 34/34: pass");
    // Writing the file out even once takes more.
    assert!(used.bytes_max < 300_000, "{used:?}");
}

#[test]
fn the_gallery_reads_only_what_has_changed_and_not_on_the_windows_thread() {
    let large = ONE_MOVE.repeat(5000);
    let mut game = start_with(&[("records/large.sgf", large.as_bytes()), (MINE, ONE_MOVE.as_bytes())], "");
    for number in 0..5000 {
        game.write(&format!("records/z{number}.sgf"), "");
    }
    game.go("My games");
    game.hold_jobs();
    let on_window = measure(|| game.edit_elsewhere(MINE, "(;GM[4]PB[Ann];B[hh])"));
    assert!(on_window.count_total < 1000, "{on_window:?}");

    let in_jobs = measure(|| while game.run_held_job(0) {});
    game.assert_shows("Ann - White");
    assert!(in_jobs.bytes_max < 1_000_000, "{in_jobs:?}");
}
