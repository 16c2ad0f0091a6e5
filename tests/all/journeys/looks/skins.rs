//! Skins, boards and backgrounds from the player's own pictures.

use std::fs;

use crate::fixtures::{PINK, TEAL, painted_png, png};
use crate::session::{Session, start, start_with};

/// Of the field beside the swatches, which show every skin whether it is in use or not.
pub fn count_in_preview(game: &mut Session, color: u32) -> usize {
    const WINDOW_WIDTH: usize = 800;
    const PREVIEW_LEFT: usize = 515;
    let pixels = game.screenshot().chunks(WINDOW_WIDTH).flat_map(|row| &row[PREVIEW_LEFT..]);
    pixels.filter(|&&pixel| pixel & 0xff_ffff == color).count()
}

#[test]
fn a_sheet_is_imported_by_its_path_and_used_after_a_restart() {
    let mut game = start_with(&[("downloads/我的 skin.txt.png", &png(288, 32, PINK))], "");
    game.go("Options > Skin > Import a picture");
    game.enter_path("downloads/missing.png");
    game.assert_shows("there is no such file");
    game.tap("Esc");
    game.go("Import a picture");
    game.enter_path("downloads/我的 skin.txt.png");
    game.assert_shows("Layout: jstris. Tiles of 32 pixels");
    fs::remove_dir_all(game.path("downloads")).unwrap();
    game.restart("blocks");
    assert!(game.count_pixels(PINK) > 1000);
}

#[test]
fn a_bad_picture_is_refused_and_the_skin_stays() {
    let files = [
        ("skins/good.png", &png(70, 10, PINK)[..]),
        ("skins/cut.png", &png(300, 300, 0)[..99]),
        ("a.png", b"text"),
    ];
    let mut game = start_with(&files, "");
    game.go("Options > Skin > good.png > cut.png");
    game.assert_shows("cut off");

    game.wait_ms(20_000);
    game.go("Import a picture");
    game.enter_path("a.png");
    game.assert_shows("not a PNG");
    assert!(count_in_preview(&mut game, PINK) > 1000);
    assert!(!game.has_file("skins/a.png"));
    assert!(game.read("settings.toml").contains("skin = \"good.png\""));
}

#[test]
fn highlighting_previews_a_skin_without_choosing_it() {
    let mut game = start_with(&[("skins/a.png", &png(70, 10, PINK))], "");
    game.go("Options > Skin");
    assert_eq!(count_in_preview(&mut game, PINK), 0);
    game.highlight("a.png");
    assert!(count_in_preview(&mut game, PINK) > 1000);
    game.tap("Esc Esc");
    assert_eq!(game.count_pixels(PINK), 0);
}

#[test]
fn the_layout_can_be_overridden_and_one_picture_is_tinted_or_not() {
    let mut game = start_with(&[("skins/a.png", &png(70, 10, PINK))], "");
    game.go("Options > Skin > a.png");
    game.choose("Layout", "one picture");
    game.assert_shows("Detected: strip of 7");
    assert_eq!(game.count_pixels(PINK), 0);
    game.go("Tint");
    game.restart("");
    assert!(game.count_pixels(PINK) > 1000);
    assert!(game.read("settings.toml").contains("\"a.png\" = \"tile\""));
}

#[test]
fn a_template_that_is_painted_over_reloads_with_the_focus() {
    const TEMPLATE: &str = "skins/template.png";
    let mut game = start("");
    game.go("Options > Skin > Make a template");

    game.edit_elsewhere(TEMPLATE, png(288, 32, PINK));
    assert!(count_in_preview(&mut game, PINK) > 1000);

    // A file that is only half written leaves the skin as it is.
    game.edit_elsewhere(TEMPLATE, &png(288, 32, TEAL)[..60]);
    assert!(count_in_preview(&mut game, PINK) > 1000);

    game.edit_elsewhere(TEMPLATE, png(576, 64, TEAL));
    assert!(count_in_preview(&mut game, TEAL) > 1000);
}

#[test]
fn a_ghost_sheet_changes_only_the_ghost() {
    let mut game =
        start_with(&[("skins/ghost.png", &png(70, 10, TEAL)), ("skins/a.png", &png(70, 10, PINK))], "");
    game.go("Options > Skin > a.png");
    let bricks = count_in_preview(&mut game, PINK);
    let before = game.read("settings.toml");

    game.go("ghost.png");
    assert!(count_in_preview(&mut game, PINK) < bricks);
    assert!(count_in_preview(&mut game, PINK) > bricks * 9 / 10);
    assert_eq!(game.read("settings.toml"), before.replace("ghost_skin = \"\"", "ghost_skin = \"ghost.png\""));
}

#[test]
fn a_skin_on_the_command_line_holds_for_one_run_but_an_opened_one_is_kept() {
    let mut game =
        start_with(&[("a.png", &png(70, 10, PINK))], "blocks --skin ~/a.png --size 640x480 --lang zh");
    assert!(game.count_pixels(PINK) > 1000);
    game.restart("");
    game.assert_looks_like(&mut start(""));
    game.restart("~/a.png");
    game.restart("~/a.png");
    game.restart("");
    assert!(game.count_pixels(PINK) > 1000);
    assert_eq!(game.list("skins").len(), 1);
}

#[test]
fn the_board_and_stones_take_pictures() {
    let mut game = start_with(&[("gomoku/a.png", &png(30, 20, TEAL)), ("b.png", &png(30, 20, PINK))], "");
    game.go("Gomoku > Gomoku board > Board > a.png");
    game.tap("Esc");
    game.go("White stone > Import a picture");
    game.enter_path("b.png");
    game.restart("gomoku --moves h8");
    assert!(game.count_pixels(TEAL) > 100_000);

    let icon = game.count_pixels(PINK);
    game.tap("Up Enter Up Enter");
    assert!(game.count_pixels(PINK) > icon + 300);
}

/// Starts a game at this level, and returns a pixel at the left edge of the window as red, green and blue.
fn background_color(game: &mut Session, level: u32) -> [u8; 3] {
    game.restart(&format!("blocks --rules workshop --level {level}"));
    let [_, red, green, blue] = game.screenshot()[400 * 800 + 5].to_be_bytes();
    [red, green, blue]
}

#[test]
fn backgrounds_change_with_the_level_and_keep_their_light() {
    let mut game =
        start_with(&[("1.png", &png(40, 30, 0xff0000)), ("backgrounds/2.png", &png(9, 90, 0x00ff00))], "");
    assert_ne!(background_color(&mut game, 1), background_color(&mut game, 2));

    game.restart("");
    game.go("Options > Field and colours > Add a picture");
    game.enter_path("1.png");
    let [first, second, third] = [1, 2, 3].map(|level| background_color(&mut game, level));
    assert_eq!([first, second, third], [[255, 0, 0], [0, 255, 0], [255, 0, 0]]);
}

#[test]
fn the_workshop_field_takes_its_size_and_colours_from_the_menus() {
    let mut game = start("");
    game.go("Blocks");
    game.go("Workshop");
    game.choose("Columns", "16");
    game.choose("Rows", "26");
    game.go("Skin > Field and colours > Grid > Field colour > Type a colour");
    game.enter("FE01C0");
    game.choose("Cell size", "10 px");
    game.go("Ghost");

    game.restart("blocks --queue I");
    // Sixteen by twenty-six cells of ten pixels, less four faces of nine.
    assert_eq!(game.count_pixels(PINK), 16 * 26 * 100 - 4 * 81);
}

#[test]
fn each_file_has_a_swatch_of_its_own_that_follows_the_file() {
    let mut game = start_with(&[("skins/a.png", &png(70, 10, PINK)), ("skins/b.png", b"text")], "");
    game.go("Options > Skin");
    assert!(game.count_pixels(PINK) > 1000);
    game.assert_shows("Unreadable");

    game.edit_elsewhere("skins/b.png", png(70, 10, TEAL));
    assert!(game.count_pixels(TEAL) > 1000);
    game.assert_lacks("Unreadable");
}

#[test]
fn of_hundreds_of_files_only_those_in_view_are_read() {
    let picture = png(70, 10, PINK);
    let names: Vec<String> = (100..500).map(|number| format!("skins/{number}.png")).collect();
    let files: Vec<_> = names.iter().map(|name| (name.as_str(), &picture[..])).collect();
    let mut game = start_with(&files, "");
    game.go("Options");
    game.hold_jobs();
    game.go("Skin");
    game.tap("End");
    game.assert_shows("499.png");
    assert!(game.run_held_jobs(0) < 20);
    assert!(game.count_pixels(PINK) > count_in_preview(&mut game, PINK) + 10_000);

    game.tap("Left Up Enter");
    game.run_held_jobs(0);
    assert!(game.read("settings.toml").contains("\nskin = \"495.png\""));
}

#[test]
fn the_keys_reach_the_options_of_a_sheet_and_the_other_looks() {
    let mut game = start_with(&[("skins/a.png", &png(9, 9, PINK))], "");
    game.go("Options > Skin");
    game.tap("End Enter Down Down Enter");
    assert!(game.read("settings.toml").contains("tint = false"));
    game.tap("Down Down Down Down Down Enter");
    game.assert_shows("Grid colour");
    game.tap("Esc Right Enter");
    game.go("Board > White stone");
    game.assert_shows("In use: Built-in");
}

#[test]
fn a_colour_is_tried_in_the_palette_and_changes_only_when_it_is_picked() {
    const NAVY: u32 = 0x102850;
    let mut game = start("");
    game.go("Options > Field and colours > Field colour");
    game.assert_shows("#0b0e1c");
    let before = game.count_pixels(NAVY);
    game.tap("Right Right");
    assert!(game.count_pixels(NAVY) > before + 5000);
    game.tap("Esc");
    assert_eq!(game.count_pixels(NAVY), 0);

    game.tap("Enter Right Right Enter");
    assert!(game.read("settings.toml").contains("field_color = \"#102850\""));
    game.tap("Enter");
    game.assert_shows("#102850");
}

#[test]
fn the_grid_follows_the_field_until_it_has_been_given_a_colour() {
    let grid =
        |game: &Session| game.read("settings.toml").split("grid_color = \"").nth(1).unwrap()[..7].to_owned();
    let mut game = start("");
    game.go("Options > Field and colours");
    game.highlight("Field colour");
    game.tap("Left");
    assert_eq!(grid(&game), "#d2cbb5");
    game.tap("Right");
    assert_eq!(grid(&game), "#1a2038");

    game.tap("Down Down Right Up Up Left");
    assert_eq!(grid(&game), "#303860");
}

#[test]
fn a_typed_colour_that_the_palette_lacks_is_kept_by_enter() {
    let mut game = start("");
    game.go("Options > Field and colours > Grid colour > Type a colour");
    game.enter("fe01c0");
    game.tap("Enter");
    game.assert_shows("#fe01c0");
    game.tap("Enter");
    assert!(game.read("settings.toml").contains("grid_color = \"#fe01c0\""));
}

#[test]
fn backgrounds_and_palettes_are_chosen_by_card() {
    let mut game = start("");
    game.go("Options > Field and colours > Plain");
    game.tap("Down Left");
    let settings = game.read("settings.toml");
    assert!(settings.contains("background = \"plain\"") && settings.contains("palette = \"tritan\""));
}

#[test]
fn a_background_is_fitted_again_after_a_resize_without_its_file() {
    let picture = painted_png(1500, 1100, |x, y| (x * 7 % 256) << 16 | (y * 5 % 256));
    let files = [("backgrounds/a.png", &picture[..]), ("settings.toml", b"background = 'pictures'")];
    let start = |size: &str| start_with(&files, &format!("blocks --rules workshop --seed 1 --size {size}"));
    let mut resized = start("640x480");
    resized.tap("F3");
    std::fs::remove_file(resized.path("backgrounds/a.png")).unwrap();
    for width in [700, 800, 900] {
        resized.resize(width, 600);
        resized.wait_ms(50);
    }
    resized.wait_ms(300);
    let mut fresh = start("900x600");
    fresh.tap("F3");
    resized.assert_looks_like(&mut fresh);
    assert!(resized.is_still());
}
