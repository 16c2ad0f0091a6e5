//! Two people at the board.

use super::*;

/// Clicks a little off an intersection, found from the coordinates painted along the edges.
pub fn click_at(game: &mut Driver, spot: &str) {
    let [(x, _), (_, y)] = [&spot[..1], &spot[1..]]
        .map(|label| game.find(label).unwrap_or_else(|| panic!("no {label} in {:?}", game.texts())));
    game.click(x + 7, y - 7);
}

#[test]
fn a_game_is_won_by_mouse_and_no_stone_follows() {
    let mut game = start("");
    game.click_label("Gomoku");
    game.tap("Down Left Left");
    game.click_label("Start");
    assert_shows(&mut game, "Not started");
    for spot in "h8 a1 i8 a2 j8 a3 k8 a4 l8".split(' ') {
        click_at(&mut game, spot);
    }
    game.click_label("See board");
    click_at(&mut game, "a5");
    assert_shows(&mut game, "Black wins 9 moves");
    game.click_label("Undo");
    assert_shows(&mut game, "Black's turn Move 9");
    game.click_label("Redo");
    game.click_label("Play again");
    assert_shows(&mut game, "Black's turn Not started");
    assert!(game.is_still());
}

#[test]
fn a_game_is_won_by_keyboard_and_one_enter_too_many_keeps_the_board() {
    let mut game = start("gomoku");
    game.tap(&"Enter Up Space Down Right ".repeat(4));
    game.tap("Enter Enter");
    assert_shows(&mut game, "Black wins 9 moves");
    assert_shows(&mut game, "1. h8 h9 3. i8 i9");
}

#[test]
fn a_refused_click_changes_nothing() {
    let mut game = start("gomoku");
    click_at(&mut game, "h8");
    click_at(&mut game, "h8");
    game.click(2, 2);
    assert_shows(&mut game, "White's turn Move 2");
}

#[test]
fn restart_clears_the_game_and_not_only_its_picture() {
    let mut game = start("gomoku --moves h8a1i8a2j8a3k8a4");
    game.click_label("Restart");
    wait(&mut game, 5000);
    click_at(&mut game, "l8");
    click_at(&mut game, "h8");
    assert_shows(&mut game, "Black's turn Move 3");
    game.tap("F4");
    assert_shows(&mut game, "Black's turn Move 9");
}

#[test]
fn stones_survive_any_resize() {
    let mut game = start("gomoku --moves h8i9j10");
    for (width, height) in [(1, 1), (3000, 2), (2, 900), (333, 222), (1920, 1080), (800, 600)] {
        game.resize(width, height);
        assert!(game.screenshot().iter().all(|pixel| pixel >> 24 == 255), "{width}x{height} has a gap");
    }
    assert_same_picture(&mut game, &mut start("gomoku --moves h8i9j10"));
}

#[test]
fn a_tiny_window_shows_the_whole_board_and_takes_clicks() {
    let mut full = start("gomoku --size 480x900");
    let ((x, _), (_, y)) = (full.find("c").unwrap(), full.find("12").unwrap());
    let mut half = start("gomoku --size 240x450");
    half.click(x / 2, y / 2);
    half.resize(800, 600);
    assert_shows(&mut half, "1. c12");
}
