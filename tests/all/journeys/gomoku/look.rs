//! What the Gomoku screens show: the table, the faces, the preview and the marks.

use crate::fixtures::{FIRST_RECORD, MISSED_WIN_GAME, png};
use crate::session::{Session, start, start_with};

/// The first colour of a text sprite in `assets`.
fn first_color(sprite: &str) -> u32 {
    let text =
        std::fs::read_to_string(format!("{}/assets/{sprite}.txt", env!("CARGO_MANIFEST_DIR"))).unwrap();
    u32::from_str_radix(&text[2..8], 16).unwrap()
}

fn start_with_settings(settings: &str, arguments: &str) -> Session {
    start_with(&[("settings.toml", settings.as_bytes())], arguments)
}

#[test]
fn an_opponent_and_a_rule_are_chosen_by_card_and_the_record_keeps_the_level() {
    let mut game = start("");
    game.go("Gomoku");
    game.tap("Down Right Right Down Left Enter");
    game.assert_shows("Bao White Level 4");
    assert!(game.count_pixels(first_color("portraits/panda")) > 100);
    assert_eq!(game.count_pixels(first_color("portraits/rabbit")), 0);

    game.click_board("h8");
    game.wait_ms(1000);
    game.close();
    let record = game.read(FIRST_RECORD);
    assert!(record.contains("PW[Computer 4]") && record.contains("Renju"), "{record}");

    game.restart("--lang zh");
    game.go("棋谱");
    game.assert_shows("你 - 包叔");
}

#[test]
fn enter_starts_a_game_from_the_set_up() {
    let mut game = start("");
    game.go("Gomoku");
    game.tap("Enter");
    game.assert_shows("Your turn Not started");
}

#[test]
fn in_a_wide_window_the_status_goes_to_the_side_of_whoever_is_to_move() {
    let mut game = start("gomoku --size 1366x768");
    assert!(game.find("Black's turn").unwrap().0 < game.find("a").unwrap().0);
    game.click_board("h8");
    assert!(game.find("White's turn").unwrap().0 > game.find("o").unwrap().0);
}

#[test]
fn a_plain_theme_has_nothing_on_the_table() {
    for (theme, has_props) in [("night", true), ("desktop", false), ("contrast", false)] {
        let mut game = start_with_settings(&format!("theme = '{theme}'"), "gomoku --size 1366x768");
        assert_eq!(game.count_pixels(first_color("table/blossom")) > 0, has_props, "{theme}");
    }
}

#[test]
fn the_preview_is_a_whole_board_of_the_chosen_size() {
    let mut game = start("--size 1366x768");
    game.go("Gomoku");
    game.assert_shows("a 1 b 2");
    game.assert_shows("o 15");
    game.assert_lacks("p 16");
    game.choose("Size", "19x19");
    game.assert_shows("s 19");
}

#[test]
fn the_preview_shows_threats_and_numbers_as_they_are_turned_on() {
    const THREAT: u32 = 0x4878f0;
    let mut game = start("--size 640x480");
    game.go("Gomoku > Gomoku board");
    assert_eq!(game.count_pixels(THREAT), 0);
    game.assert_lacks("1 2 3");
    game.go("Mark threats > Move numbers");
    assert!(game.count_pixels(THREAT) > 20);
    game.assert_shows("1 2 3 4 5 6 7 8 9");
}

#[test]
fn the_smallest_window_has_coordinates_and_its_banner_covers_no_button() {
    let mut game = start_with_settings("opponent = 0\nopening = \"swap2\"", "");
    game.go("Gomoku > Start");
    game.resize(480, 400);
    for (x, y) in [("h", "8"), ("a", "1"), ("o", "15")] {
        let ((x, _), (_, y)) = (game.find(x).unwrap(), game.find(y).unwrap());
        game.click(x, y);
    }
    game.assert_shows("Undo Redo Hint Restart");
    game.go("Add two");
    game.assert_shows("Stone 4 of 5");
}

#[test]
fn coordinates_stand_out_from_a_picture_of_any_brightness() {
    let brightness = |pixel: u32| (pixel >> 8 & 255) as i32;
    for grey in [0x101010, 0x686868, 0x787878, 0xf0f0f0] {
        let files = [("gomoku/grey.png", &png(9, 9, grey)[..]), ("settings.toml", b"board = 'grey.png'")];
        let mut game = start_with(&files, "gomoku --size 800x600");
        assert!(game.count_pixels(grey) > 10_000);

        let (x, y) = game.find("12").unwrap();
        let row = &game.screenshot()[(y * 800 + x - 10) as usize..][..20];
        let values = || row.iter().map(|&pixel| brightness(pixel));
        assert!(values().max().unwrap() - values().min().unwrap() > 150, "{grey:06x}");
    }
}

#[test]
fn a_win_sparkles_for_a_moment_unless_motion_is_reduced() {
    for is_reduced in [false, true] {
        let settings = format!("reduced_motion = {is_reduced}");
        let mut game = start_with_settings(&settings, "gomoku --moves h8a1i8a2j8a3k8a4");
        game.click_board("l8");
        game.wait_ms(200);
        assert_eq!(game.is_still(), is_reduced);
        assert!(!game.has_missed_a_repaint());
        game.wait_ms(600);
        assert!(game.is_still());
    }
}

#[test]
fn the_graph_and_the_signs_of_a_review_are_the_same_in_a_light_theme() {
    const GRAPH_BLACK: u32 = 0x14141c;
    const GRAPH_WHITE: u32 = 0xf0ece0;
    const MISSED_WIN: u32 = 0x38c8e0;
    let [dark, light] = ["night", "paper"].map(|theme| {
        let settings = format!("theme = '{theme}'");
        let files = [("game.sgf", MISSED_WIN_GAME), ("settings.toml", settings.as_bytes())];
        let mut game = start_with(&files, "~/game.sgf");
        game.tap("R");
        game.wait_ms(1000);
        [GRAPH_BLACK, GRAPH_WHITE, MISSED_WIN].map(|color| game.count_pixels(color))
    });
    assert_eq!(dark, light);
    assert!(dark.iter().all(|&count| count > 100), "{dark:?}");
}

#[test]
fn the_board_and_both_stones_are_in_view_in_a_window_of_any_height() {
    let mut game = start("");
    game.go("Options > Gomoku board");
    for height in (480..900).step_by(20) {
        game.resize(480, height);
        assert!(game.find("Board").is_some() && game.find("White stone").is_some(), "{height}");
    }
}
