//! Databases and files of many games, as lists.

use std::fs;

use brickstone::Driver;

use crate::fixtures::DATABASE;
use crate::session::{Session, start_with};

fn open_database() -> Session {
    let mut game = start_with(&[("records/club.bdt", DATABASE)], "");
    game.go("My games > club.bdt");
    game.assert_shows("Games: 4");
    game
}

#[test]
fn a_database_is_searched_by_player_and_by_opening() {
    let mut game = open_database();
    game.tap("Right Enter");
    game.enter("ann");
    game.assert_shows("2 of 4");
    game.go("Opening > D4 Kagetsu");
    game.assert_shows("1 of 4");
    game.assert_shows("2019 Spring Cup");
    game.go("All games");
    game.tap("End Enter");
    game.assert_shows("in game 4, move 2 (h8)");
}

#[test]
fn a_game_that_is_found_by_position_opens_there_with_what_was_played() {
    let mut game = open_database();
    game.go("Position");
    game.click_board("h8 h9 i9");
    game.go("Done");
    game.assert_shows("2 of 4");
    game.tap("Down Enter");
    game.wait_ms(100);
    game.assert_shows("Bob Birch - Cyril Move 3/4");
    game.assert_shows("Games that got here: 2");
    game.assert_shows("i9: 2, 25%");

    game.tap("Left Left");
    game.go("Menu > Analysis and games > Games from here");
    game.assert_shows("3 of 4");
    assert_eq!(game.list("records").len(), 1);
}

#[test]
fn any_game_can_be_compared_with_a_database() {
    let mut game = start_with(&[("club.bdt", DATABASE)], "h8g8g9");
    game.go("Menu > Analysis and games > Compare with games");
    game.enter_path("club.bdt");
    game.wait_ms(100);
    game.assert_shows("i7: 2, 25%");
    game.go("Menu > Analysis and games > Games from here");
    game.assert_shows("2 of 4");
}

#[test]
fn edits_to_two_games_of_one_file_are_both_kept_and_show_in_the_list() {
    let file = b"(;GM[4]PB[Ann];B[hh];W[hg])(;GM[4]PB[Bob];B[hh])";
    let mut game = start_with(&[("records/two.sgf", file)], "~/records/two.sgf");
    game.tap("Enter");
    game.click_board("i9");
    game.tap("Esc");
    game.assert_shows("D4 Kagetsu");
    game.tap("Down Enter");
    game.click_board("a1");
    game.tap("Esc Esc");
    let saved = game.read("records/two.sgf");
    assert!(saved.contains("B[ig]") && saved.contains("W[ao]"), "{saved}");
    assert_eq!(game.list("records").len(), 1);
}

#[test]
fn a_large_database_on_the_command_line_is_read_after_the_first_frame() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("large.bdt");
    let copies = 5_000_000 / DATABASE.len();
    fs::write(&path, DATABASE.repeat(copies)).unwrap();

    let mut game = Driver::start(home.path(), &[path.to_str().unwrap(), "--lang", "en"]);
    game.hold_jobs();
    assert!(game.texts().iter().any(|text| text.starts_with("Opening")));
    while game.run_held_job(0) {}
    let count = format!("Games: {}", 4 * copies);
    assert!(game.texts().iter().any(|text| text.replace(',', "") == count), "{:?}", game.texts());
}

#[test]
fn a_faulty_game_is_marked_in_the_list() {
    let games = b"2021,Club=[Ann,Bob,+,8888,,,]\n2021,Club=[Bob,Ann,=,8899,,,]\n";
    let mut game = start_with(&[("club.bdt", games)], "~/club.bdt");
    game.assert_shows("cannot be read");
    game.assert_lacks("1-0");
}
