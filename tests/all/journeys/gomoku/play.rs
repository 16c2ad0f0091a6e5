//! Two people at the board.

use crate::session::start;

#[test]
fn a_game_is_won_by_mouse_and_no_stone_follows() {
    let mut game = start("");
    game.click_label("Gomoku");
    game.go("Friend");
    game.click_label("Start");
    game.assert_shows("Not started");

    game.click_board("h8 a1 i8 a2 j8 a3 k8 a4 l8");
    game.click_label("See board");
    game.click_board("a5");
    game.assert_shows("Black wins 9 moves");

    game.click_label("Undo");
    game.assert_shows("Black's turn Move 9");
    game.click_label("Redo");
    game.click_label("Play again");
    game.assert_shows("Black's turn Not started");
    assert!(game.is_still());
}

#[test]
fn a_game_is_won_by_keyboard_and_one_enter_too_many_keeps_the_board() {
    let mut game = start("gomoku");
    game.tap_times("Enter Up Space Down Right", 4);
    game.tap("Enter Enter");
    game.assert_shows("Black wins 9 moves");
    game.assert_shows("D6 Ugetsu 7. k8 k9 9. l8");
    game.resize(1366, 768);
    game.assert_shows("Black White 1. h8 h9 3. i8 i9");
}

#[test]
fn a_refused_click_changes_nothing() {
    let mut game = start("gomoku");
    game.click_board("h8");
    game.click_board("h8");
    game.click(2, 2);
    game.assert_shows("White's turn Move 2");
}

#[test]
fn restart_clears_the_game_and_not_only_its_picture() {
    let mut game = start("gomoku --moves h8a1i8a2j8a3k8a4");
    game.click_label("Restart");
    game.wait_ms(5000);
    game.click_board("l8");
    game.click_board("h8");
    game.assert_shows("Black's turn Move 3");
    game.tap("F4");
    game.assert_shows("Black's turn Move 9");
}

#[test]
fn stones_survive_any_resize() {
    let mut game = start("gomoku --moves h8i9j10");
    for (width, height) in [(1, 1), (3000, 2), (2, 900), (333, 222), (1920, 1080), (800, 600)] {
        game.resize(width, height);
        let is_opaque = game.screenshot().iter().all(|pixel| pixel >> 24 == 255);
        assert!(is_opaque, "{width}x{height} has a gap");
    }
    game.assert_looks_like(&mut start("gomoku --moves h8i9j10"));
}

#[test]
fn a_tiny_window_shows_the_whole_board_and_takes_clicks() {
    let mut full = start("gomoku --size 480x900");
    let (x, _) = full.find("c").unwrap();
    let (_, y) = full.find("12").unwrap();

    let mut half = start("gomoku --size 240x450");
    half.click(x / 2, y / 2);
    half.resize(800, 600);
    half.assert_shows("1. c12");
}

#[test]
fn resigning_asks_first_and_is_recorded_and_counted() {
    let mut game = start("gomoku --vs 2");
    game.tap("Enter");
    game.wait_ms(500);
    game.go("Resign");
    game.tap("Enter");
    game.assert_shows("Your turn");

    game.tap("Tab Right Right Enter");
    game.assert_shows("You lose By resignation");
    game.assert_shows("Won 0, lost 1");
    assert!(std::fs::read_to_string(&game.list("records")[0]).unwrap().contains("RE[W+R]"));
    game.restart("");
    game.assert_lacks("Continue");
}

#[test]
fn a_friend_may_refuse_a_draw_or_accept_it() {
    let mut game = start("gomoku --moves h8i9");
    game.go("Draw");
    game.assert_shows("Black offers a draw.");
    game.go("Play on");
    game.assert_shows("Black's turn");

    game.go("Draw > Accept");
    game.assert_shows("A draw By agreement");
    assert!(std::fs::read_to_string(&game.list("records")[0]).unwrap().contains("RE[0]"));
}

#[test]
fn the_computer_takes_a_draw_only_late_and_when_it_is_not_winning() {
    let edges = "a1a15o1o15d1d15l1l15a4a12o4o12a7a9o7o9";
    for (moves, answer) in [
        ("h8i9".to_owned(), "too early"),
        (format!("{edges}h1h8h15i8c3h10m3i10"), "hopes to win"),
        (format!("{edges}h8h1i8h15"), "By agreement"),
    ] {
        let mut game = start(&format!("gomoku --vs 4 --moves {moves}"));
        game.go("Draw");
        game.wait_ms(500);
        game.assert_shows(answer);
    }
}

#[test]
fn each_move_adds_the_increment_to_its_clock() {
    let mut game = start("");
    game.go("Gomoku > Friend");
    game.choose("Clock", "1 min");
    game.choose("Increment", "+5 s");
    game.go("Start");
    game.click_board("h8");
    game.wait_ms(2000);
    game.click_board("i9");
    game.assert_shows("1:05");
    game.assert_shows("1:03");
}
