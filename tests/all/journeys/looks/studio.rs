//! Any picture becomes a skin.

use crate::fixtures::{PINK, RAINBOW, TEAL, odd_sheet, painted_png, png, zip};
use crate::session::{Session, start_with};

fn studio_for(picture: &[u8]) -> Session {
    let mut game = start_with(&[("a.png", picture)], "");
    game.drop_on_window(&["a.png"]);
    game.assert_shows("Studio");
    game
}

/// The middle of the pixels of a colour in the studio's left panel.
fn middle_of(game: &mut Session, color: u32) -> (i32, i32) {
    let places = (0..).zip(game.screenshot()).filter(|&(_, pixel)| pixel & 0xff_ffff == color);
    let places: Vec<(i32, i32)> =
        places.map(|(at, _)| (at % 800, at / 800)).filter(|&(x, y)| x < 310 && y < 395).collect();
    let (xs, ys): (Vec<i32>, Vec<i32>) = places.into_iter().unzip();
    let mean = |values: Vec<i32>| values.iter().sum::<i32>() / values.len() as i32;
    (mean(xs), mean(ys))
}

/// How many pixels of each colour a game of nothing but that brick shows.
fn in_play<const N: usize>(game: &mut Session, brick: char, colors: [u32; N]) -> [usize; N] {
    game.restart(&format!("blocks --queue {}", brick.to_string().repeat(9)));
    colors.map(|color| game.count_pixels(color))
}

/// Pink and teal at its ends, and grey between.
fn photo() -> Vec<u8> {
    painted_png(300, 150, |x, _| [PINK, 0x808080, 0x808080, TEAL][x as usize / 75])
}

#[test]
fn a_photo_is_cropped_where_the_player_drags_and_stays_untouched() {
    let mut game = studio_for(&photo());
    let (x, y) = middle_of(&mut game, 0x808080);
    game.drag((x, y), (x + 140, y));
    game.go("Tint > Done");
    assert!(game.read("skins/a.png.skin").contains("crop = [150, 0, 150, 150]"));
    assert_eq!(std::fs::read(game.path("skins/a.png")).unwrap(), photo());
    let [pink, teal] = in_play(&mut game, 'T', [PINK, TEAL]);
    assert!(pink == 0 && teal > 1000, "{pink} {teal}");
}

#[test]
fn a_crop_is_still_there_after_another_cut_has_been_tried() {
    let mut game = studio_for(&photo());
    game.tap("PgUp");
    let cropped = game.read("skins/a.png.skin");
    game.tap("Tab Right Right Left Left");
    assert!(cropped.contains("crop") && game.read("skins/a.png.skin") == cropped);
}

#[test]
fn an_unknown_sheet_is_cut_even_if_it_comes_with_other_pictures() {
    let (sheet, photo) = (odd_sheet(), photo());
    for (other, steps) in [("holiday.png", "Done"), ("bg.png", "Wear")] {
        let mut game = start_with(&[("a.zip", &zip(&[("sheet.png", &sheet), (other, &photo)]))], "~/a.zip");
        game.go(steps);
        assert!(in_play(&mut game, 'J', [RAINBOW[5]])[0] > 3000, "{other}");
    }
}

#[test]
fn a_wide_logo_is_shown_whole_at_once() {
    let mut game =
        studio_for(&painted_png(400, 100, |x, _| [PINK, 0x808080, 0x808080, TEAL][x as usize / 100]));
    assert_eq!(game.value("Fit"), "whole");
    assert!(in_play(&mut game, 'T', [PINK, TEAL]).iter().all(|&count| count > 50));
}

#[test]
fn seven_pictures_go_to_the_bricks_that_they_are_named_for() {
    let names = ["t.png", "j.png", "i.png", "s.png", "o.png", "l.png", "z.png"];
    let pictures = RAINBOW.map(|color| png(30, 20, color));
    let files: Vec<_> = names.into_iter().zip(pictures.iter().map(Vec::as_slice)).collect();
    let mut game = start_with(&files, "");
    game.drop_on_window(&names);
    for (index, brick) in "TJISOLZ".chars().enumerate() {
        let shown = in_play(&mut game, brick, RAINBOW).map(|count| count > 1000);
        assert_eq!(shown.iter().position(|&is_shown| is_shown), Some(index), "{brick}");
    }
}

#[test]
fn pictures_can_be_added_one_at_a_time() {
    let mut game = studio_for(&png(20, 20, RAINBOW[0]));
    game.write("t.png", png(20, 20, TEAL));
    game.drop_on_window(&["t.png"]);
    game.assert_shows("Click a tile");
    assert!(in_play(&mut game, 'T', [TEAL])[0] > 1000);
    assert!(in_play(&mut game, 'Z', [RAINBOW[0]])[0] > 1000);
}

#[test]
fn an_unknown_sheet_is_cut_by_its_gutters_and_a_click_gives_a_tile_to_a_brick() {
    let mut game = studio_for(&odd_sheet());
    assert_eq!(["Columns", "Rows", "Margin", "Gap"].map(|label| game.value(label)), ["3", "3", "5", "3"]);
    game.assert_shows("Click a tile for Z");
    let (x, y) = middle_of(&mut game, RAINBOW[3]);
    game.click(x, y);
    game.assert_shows("Click a tile for L");
    assert!(in_play(&mut game, 'Z', [RAINBOW[3]])[0] > 1000);
    assert!(in_play(&mut game, 'J', [RAINBOW[5]])[0] > 1000);
}

#[test]
fn a_brick_of_the_players_own_can_have_a_tile() {
    let files = [
        ("a.png", &odd_sheet()[..]),
        ("bricks/bar.bricks", b"00000 00000 11111 00000 00000 red"),
        ("settings.toml", b"bricks = 'bar.bricks'\nrules = 'workshop'"),
    ];
    let mut game = start_with(&files, "~/a.png");
    game.tap("Tab");
    game.tap_times("Right", 9);
    game.assert_shows("Click a tile for brick 1");
    let (x, y) = middle_of(&mut game, RAINBOW[5]);
    game.click(x, y);
    game.restart("blocks");
    assert!(game.count_pixels(RAINBOW[5]) > 1000);
}

#[test]
fn a_picture_over_the_field_is_revealed_where_the_bricks_lie() {
    let mut game = studio_for(&painted_png(100, 200, |_, y| if y < 150 { TEAL } else { PINK }));
    game.choose("Covers", "the field");
    game.restart("blocks --rules workshop --queue OOOOOOO");
    let before = game.count_pixels(PINK);
    game.tap("Space");
    game.wait_ms(1000);
    assert!(game.count_pixels(PINK) > before + 1000);
}

#[test]
fn a_tile_is_touched_up_and_each_step_can_be_undone() {
    let mut game = studio_for(&png(8, 8, PINK));
    game.go("Tint");
    game.go("Touch up");
    game.choose("Tool", "eraser");
    let (x, y) = middle_of(&mut game, PINK);
    game.click(x + 5, y + 5);
    let recipe = game.read("skins/a.png.skin");
    assert!(recipe.ends_with("side = 8\nclear = \"4,4\"\n"), "{recipe}");
    game.go("Undo");
    assert!(!game.read("skins/a.png.skin").contains("touch_up"));
    game.tap_with_ctrl("Y");
    assert!(game.read("skins/a.png.skin").contains("touch_up"));
}

#[test]
fn a_skin_that_cannot_be_seen_is_warned_of_until_it_has_a_plate() {
    let mut game = studio_for(&png(8, 8, 0x0b0e1c));
    game.go("Tint");
    game.assert_shows("Hard to see on the field");
    game.go("Plate");
    game.assert_lacks("Hard to see on the field");
}

#[test]
fn the_list_renames_duplicates_and_deletes() {
    let mut game = studio_for(&photo());
    game.go("Tint > Done > Rename");
    game.enter("猫");
    assert!(game.read("settings.toml").contains("\nskin = \"猫.png\""));
    game.go("Duplicate");
    assert_eq!(game.read("skins/猫 2.png.skin"), game.read("skins/猫.png.skin"));
    game.go("猫.png > Delete > Yes, delete it");
    assert_eq!(game.list("skins"), ["skins/猫 2.png", "skins/猫 2.png.skin"].map(|name| game.path(name)));
    game.restart("");
    game.assert_lacks("猫.png");
}
