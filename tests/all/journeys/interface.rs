//! What all screens share: the theme, the size of the interface, notices, and the way in from Home.

use crate::fixtures::png;
use crate::session::{Session, start, start_with};

const NIGHT_PANEL: u32 = 0x181d38;
const DESKTOP_PANEL: u32 = 0xc0c0c0;

/// How far apart the rows of a list are. It is asked from the options, and goes back there.
fn row_pitch(game: &mut Session) -> i32 {
    game.tap("Esc");
    game.go("Replays");
    let pitch = game.find("Open the folder").unwrap().1 - game.find("Open a file").unwrap().1;
    game.tap("Esc");
    game.go("Options");
    pitch
}

/// The window above the tallest footer, at 640x480.
fn above_footer(game: &mut Session) -> Vec<u32> {
    game.screenshot()[..640 * 432].to_vec()
}

#[test]
fn a_theme_is_chosen_by_keys_or_mouse_shows_at_once_and_lasts() {
    let mut game = start("");
    game.go("Options");
    assert!(game.count_pixels(NIGHT_PANEL) > 100_000);
    game.tap("Up Right");
    assert!(game.read("settings.toml").contains("theme = \"jade\""));
    game.go("Desktop");
    assert!(game.count_pixels(DESKTOP_PANEL) > 100_000);

    game.restart("gomoku");
    assert!(game.count_pixels(DESKTOP_PANEL) > 20_000);
    assert_eq!(game.count_pixels(NIGHT_PANEL), 0);
}

#[test]
fn menus_grow_with_the_window_unless_the_player_has_set_a_size() {
    let mut game = start("--size 640x480");
    game.go("Options");
    let pitch = row_pitch(&mut game);
    game.resize(1366, 768);
    assert_eq!(row_pitch(&mut game), pitch * 3 / 2);

    game.choose("Interface size", "100%");
    assert_eq!(row_pitch(&mut game), pitch);
    game.choose("Interface size", "175%");
    assert_eq!(row_pitch(&mut game), pitch * 7 / 4);
    game.resize(640, 480);
    assert_eq!(row_pitch(&mut game), pitch);
    assert!(game.read("settings.toml").contains("interface_size = 175"));
}

#[test]
fn a_size_that_no_window_could_show_is_reported() {
    start_with(&[("settings.toml", b"interface_size = 50")], "").assert_shows("100 to 400");
    start_with(&[("settings.toml", b"interface_size = 0")], "").assert_lacks("interface_size");
}

#[test]
fn a_double_click_on_a_notice_presses_no_hint_under_it() {
    let (x, y) = start("gomoku").find("Back").unwrap();
    let mut game = start_with(&[("settings.toml", b"theme = 'mauve'")], "gomoku");
    game.click(x, y);
    game.wait_ms(150);
    game.click(x + 1, y);
    game.assert_shows("Black's turn");
    game.wait_ms(400);
    game.click(x + 1, y);
    game.assert_shows("Quit");
}

#[test]
fn information_makes_way_for_a_pointer_that_comes_to_the_footer() {
    let mut game = start("gomoku --moves h8");
    let (x, y) = game.find("Back").unwrap();
    game.go("Restart");
    game.assert_shows("brings back");
    game.point(x, y);
    game.assert_lacks("brings back");
    assert!(game.find("Back").is_some());
}

#[test]
fn down_from_a_card_goes_to_the_first_button_under_it_in_any_window() {
    for width in 790..810 {
        let mut game = start(&format!("--size {width}x600"));
        game.tap("Down Enter");
        game.assert_shows("No scores yet");
    }
}

#[test]
fn the_second_half_of_a_double_click_presses_nothing_on_the_screen_that_the_first_opened() {
    let mut game = start("");
    game.go("Blocks > Versus");
    let (x, y) = game.find("Opponent").unwrap();
    let chosen = game.read("settings.toml");
    game.click(x, y);
    game.wait_ms(150);
    game.click(x + 1, y);
    assert_eq!(game.read("settings.toml"), chosen);
    game.wait_ms(400);
    game.click(x + 1, y);
    assert_ne!(game.read("settings.toml"), chosen);
}

#[test]
fn a_double_click_on_a_banner_places_no_stone() {
    let mut game = start("gomoku --moves o15a1i8a2j8a3k8a4l8a5");
    let (x, y) = game.find("Play again").unwrap();
    game.click(x, y);
    game.wait_ms(150);
    game.click(x, y);
    game.assert_shows("Not started");
    game.wait_ms(400);
    game.click(x, y);
    game.assert_shows("Move 2");
}

#[test]
fn a_double_click_uses_a_card_or_a_button_that_would_undo_itself_only_once() {
    let double_click = |game: &mut Session, label| {
        let (x, y) = game.find(label).unwrap();
        game.click(x, y);
        game.wait_ms(150);
        game.click(x, y);
    };
    let mut game = start_with(&[("skins/a.png", &png(9, 9, 0xff0080))], "--size 640x480");
    game.go("Skins");
    double_click(&mut game, "a.png");
    let settings = game.read("settings.toml");
    assert!(settings.contains("skin = \"a.png\"") && settings.contains("tint = true"));

    game.go("Gomoku board > Board");
    double_click(&mut game, "Black stone");
    assert_eq!(game.texts()[0], "Black stone");

    game.restart("h8a1i8a15j8o1k8");
    double_click(&mut game, "Analyse");
    game.assert_shows("Hide");
}

#[test]
fn a_notice_covers_nothing_but_the_footer() {
    for arguments in ["", "blocks --seed 1", "gomoku"] {
        let arguments = format!("{arguments} --size 640x480");
        let mut warned = start_with(&[("settings.toml", b"theme = 'mauve'")], &arguments);
        warned.assert_shows("night, jade");
        assert!(above_footer(&mut warned) == above_footer(&mut start(&arguments)), "{arguments}");
    }
}

#[test]
fn a_long_notice_has_pages_that_turn_by_a_click_or_in_time() {
    let name = format!("{}.sgf", "long-name-".repeat(12));
    let open = || start_with(&[(&name, b"(;GM[4]SZ[15];B[hh];W[hh])")], &format!("~/{name} --size 640x480"));
    let mut game = open();
    game.assert_lacks("taken");
    game.go("1/2");
    game.assert_shows("taken");
    game.go("2/2");
    game.assert_shows("Enter Select");

    let mut game = open();
    game.wait_ms(13_000);
    game.assert_shows("taken");
    game.wait_ms(13_000);
    assert!(game.is_still() && game.shows("Enter Select"));
}

#[test]
fn continue_moves_no_card_and_skins_are_one_step_from_home() {
    let mut game = start("");
    let cards = [game.find("Blocks"), game.find("Gomoku"), game.find("Records")];
    game.tap("Enter Enter Left Space Esc");
    game.go("Home");
    game.assert_shows("Continue");
    game.assert_shows("Blocks Modern Marathon");
    assert_eq!([game.find("Blocks"), game.find("Gomoku"), game.find("Records")], cards);
    game.go("Skins");
    game.assert_shows("Jelly");
}

#[test]
fn the_licences_scroll_from_ours_to_the_last_and_no_further() {
    let mut session = crate::session::start("");
    session.go("Options > Licences");
    session.assert_shows("Permission is hereby granted");
    let first_page = session.texts();
    session.tap("Up Right");
    assert_ne!(session.texts(), first_page);
    session.tap("End Down");
    session.assert_shows("This notice may not be removed");
    session.tap("Home");
    assert_eq!(session.texts(), first_page);

    // From the scroll bar's thumb, and off the bar.
    session.resize(640, 480);
    session.drag((618, 64), (500, 470));
    session.assert_shows("This notice may not be removed");
}
