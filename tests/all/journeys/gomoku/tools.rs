//! The study board's tools.

use crate::fixtures::FIRST_RECORD;
use crate::session::{start, start_with};

#[test]
fn on_a_turned_board_the_arrows_go_the_way_that_they_point_and_points_keep_their_names() {
    let mut game = start("h8");
    game.go("Menu > Turn the board");
    game.tap("Enter Right Enter Esc");
    game.assert_shows("Move 2/2: h9");
    game.go("Menu > Mirror the board");
    game.tap("Enter Right Right Up Enter");
    game.assert_shows("Move 3/3: g7");
    assert!(game.read(FIRST_RECORD).contains(";B[hh];W[hg];B[gi]"));
}

#[test]
fn every_defence_names_the_threat_and_the_moves_that_are_not_lost() {
    let mut game = start("h8a1i8a15j8o1k8");
    game.go("Menu > Analysis and games > Every defence");
    game.wait_ms(100);
    game.assert_shows("Black threatens to win in 1");
    game.assert_shows("Every move loses, proved.");
    assert!(game.is_still());
}

#[test]
fn an_outside_engine_that_cannot_start_costs_neither_the_game_nor_the_analysis() {
    let mut game = start_with(&[("pbrain-rival", b"")], "");
    game.go("Gomoku > Bao > Outside engine > Program");
    game.enter_path("pbrain-rival");
    game.tap("Esc");
    game.go("Start");
    game.assert_shows("rival");
    game.click_board("h8");
    game.wait_ms(1000);
    game.assert_shows("rival is out: it cannot be started");
    game.assert_shows("Your turn Move 3");
    game.tap("Tab Right Right Enter");
    assert!(!game.has_file("saves/gomoku-tally.toml"));

    game.restart("h8a1i8a15j8o1k8");
    game.tap("H");
    game.wait_ms(100);
    game.assert_shows("Our own engine analyses.");
    game.assert_shows("proved");
}
