//! Skins, boards and backgrounds from the player's own pictures.

use super::*;

const PINK: u32 = 0xfe01c0;
const TEAL: u32 = 0x01c0b0;

#[test]
fn a_sheet_is_imported_by_its_path_and_worn_after_a_restart() {
    let mut game = start_with(&[("downloads/我的 skin.txt.png", &png(288, 32, PINK))], "");
    game.go("Options > Skin > Import a picture");
    game.enter_path("downloads/missing.png");
    assert_shows(&mut game, "there is no such file");
    game.tap("Esc");
    game.go("Import a picture");
    game.enter_path("downloads/我的 skin.txt.png");
    assert_shows(&mut game, "Layout: jstris. Tiles of 32 pixels");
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
    assert_shows(&mut game, "cut off");
    wait(&mut game, 20_000);
    game.tap("Home Enter");
    game.enter_path("a.png");
    assert_shows(&mut game, "not a PNG");
    assert!(game.count_pixels(PINK) > 1000 && !game.path("skins/a.png").exists());
    assert!(game.read("settings.toml").contains("skin = \"good.png\""));
}

#[test]
fn highlighting_previews_a_skin_without_choosing_it() {
    let mut game = start_with(&[("skins/a.png", &png(70, 10, PINK))], "");
    game.go("Options > Skin");
    game.tap("End");
    assert!(game.count_pixels(PINK) > 1000);
    game.tap("Esc Esc");
    assert_eq!(game.count_pixels(PINK), 0);
}

#[test]
fn the_layout_can_be_overridden_and_one_picture_is_tinted_or_not() {
    let mut game = start_with(&[("skins/a.png", &png(70, 10, PINK))], "");
    game.go("Options > Skin > a.png");
    game.tap("Down Left");
    assert_shows(&mut game, "Detected: strip of 7");
    assert_eq!(game.count_pixels(PINK), 0);
    game.go("Tint");
    game.restart("");
    assert!(game.count_pixels(PINK) > 1000 && game.read("settings.toml").contains("\"a.png\" = \"tile\""));
}

#[test]
fn a_template_that_is_painted_over_reloads_with_the_focus() {
    let mut game = start("");
    game.go("Options > Skin > Make a template");
    for (bytes, shown) in
        [(png(288, 32, PINK), PINK), (png(288, 32, TEAL)[..60].to_vec(), PINK), (png(576, 64, TEAL), TEAL)]
    {
        game.focus(false);
        fs::write(game.path("skins/template.png"), bytes).unwrap();
        game.focus(true);
        assert!(game.count_pixels(shown) > 1000);
    }
}

#[test]
fn a_ghost_sheet_dresses_only_the_ghost() {
    let mut game =
        start_with(&[("skins/ghost.png", &png(70, 10, TEAL)), ("skins/a.png", &png(70, 10, PINK))], "");
    game.go("Options > Skin > a.png");
    let (bricks, before) = (game.count_pixels(PINK), game.read("settings.toml"));
    game.go("ghost.png");
    assert!(game.count_pixels(PINK) < bricks && game.count_pixels(PINK) > bricks * 9 / 10);
    assert_eq!(game.read("settings.toml"), before.replace("ghost_skin = \"\"", "ghost_skin = \"ghost.png\""));
}

#[test]
fn a_skin_on_the_command_line_holds_for_one_run_but_an_opened_one_is_kept() {
    let mut game =
        start_with(&[("a.png", &png(70, 10, PINK))], "blocks --skin ~/a.png --size 640x480 --lang zh");
    assert!(game.count_pixels(PINK) > 1000);
    game.restart("");
    assert_same_picture(&mut game, &mut start(""));
    game.restart("~/a.png");
    game.restart("~/a.png");
    game.restart("");
    assert!(game.count_pixels(PINK) > 1000 && fs::read_dir(game.path("skins")).unwrap().count() == 1);
}

#[test]
fn the_board_and_stones_take_pictures() {
    let mut game = start_with(&[("gomoku/a.png", &png(30, 20, TEAL)), ("b.png", &png(30, 20, PINK))], "");
    game.go("Gomoku > Board > a.png");
    game.tap("Esc");
    game.go("White stone > Import a picture");
    game.enter_path("b.png");
    game.restart("gomoku --moves h8");
    assert!(game.count_pixels(TEAL) > 100_000);
    let icon = game.count_pixels(PINK);
    game.tap("Up Enter Up Enter");
    assert!(game.count_pixels(PINK) > icon + 300);
}

#[test]
fn backgrounds_change_with_the_level_and_are_dimmed() {
    let corner = |game: &mut Player, level: u32| {
        game.restart(&format!("blocks --rules workshop --level {level}"));
        game.screenshot()[400 * 800 + 5].to_be_bytes()
    };
    let mut game =
        start_with(&[("1.png", &png(40, 30, 0xff0000)), ("backgrounds/2.png", &png(9, 90, 0x00ff00))], "");
    assert_ne!(corner(&mut game, 1), corner(&mut game, 2));
    game.restart("");
    game.go("Options > Field and colours > Add a picture");
    game.enter_path("1.png");
    let [first, second, third] = [1, 2, 3].map(|level| corner(&mut game, level));
    assert!((60..128).contains(&first[1]) && (60..128).contains(&second[2]) && third == first);
}

#[test]
fn the_workshop_field_takes_its_size_and_colours_from_the_menus() {
    let mut game = start("");
    game.go("Blocks");
    while figure(&mut game, "Rules") != "Workshop" {
        game.go("Rules");
    }
    game.go("Columns > Rows > Field and colours > Grid > Field colour");
    game.enter("FE01C0");
    game.go("Cell size > Cell size > Ghost");
    game.restart("blocks --queue I");
    // Sixteen by twenty-six cells of ten pixels, less four faces of nine.
    assert_eq!(game.count_pixels(PINK), 16 * 26 * 100 - 4 * 81);
}
