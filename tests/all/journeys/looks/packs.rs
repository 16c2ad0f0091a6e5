//! A whole look travels as one file.

use std::fs;

use crate::fixtures::{FROZEN_PACK, PINK, TEAL, png, zip};
use crate::session::{start, start_with};

#[test]
fn a_shared_look_is_the_same_to_the_pixel_for_a_friend() {
    let files = [
        ("skins/a.png", &png(40, 30, PINK)[..]),
        ("skins/a.png.skin", b"spread = 'brick'\ntint = false"),
        ("backgrounds/b.png", &png(40, 30, TEAL)),
        ("themes/c.theme", b"panel = maroon"),
        (
            "settings.toml",
            b"skin = 'a.png'\nbackground = 'pictures'\nown_theme = 'c.theme'\nfield_color = 'navy'",
        ),
    ];
    let mut ann = start_with(&files, "");
    ann.go("Packs > Share my look");
    ann.tap("Enter");
    ann.assert_shows("Send this file to a friend");

    let mut bo = start_with(&[("sent.zip", &fs::read(ann.path("packs/My look.zip")).unwrap())], "~/sent.zip");
    bo.go("Wear");
    fs::remove_file(bo.path("sent.zip")).unwrap();
    for game in [&mut ann, &mut bo] {
        game.restart("blocks --seed 1");
    }
    assert!(bo.count_pixels(PINK) > 1000 && bo.count_pixels(TEAL) > 1000);
    bo.assert_looks_like(&mut ann);
}

#[test]
fn a_pack_changes_nothing_until_it_is_worn_and_can_be_removed() {
    let mut game = start_with(&[("a.zip", FROZEN_PACK)], "");
    let settings = game.read("settings.toml");
    game.drop_on_window(&["a.zip"]);
    for part in [
        "Seaside",
        "Brickstone",
        "Skin",
        "Background: 1",
        "Theme",
        "Bricks",
        "Gomoku",
        "Music: 1",
        "Effects: 1",
    ] {
        game.assert_shows(part);
    }
    assert!(game.read("settings.toml") == settings && !game.has_file("packs"));

    game.go("Wear");
    game.restart("");
    game.assert_shows("Bricks: logs");
    game.drop_on_window(&["a.zip"]);
    game.assert_shows("Take off");
    game.tap("Esc Esc");
    game.go("Packs > a > Remove > Yes, delete it");
    assert_eq!(game.read("settings.toml"), settings);
    for folder in ["packs", "skins", "themes", "bricks", "gomoku"] {
        assert!(game.list(folder).is_empty(), "{folder}");
    }
    game.restart("");
    game.assert_looks_like(&mut start(""));
}

#[test]
fn a_friends_zip_needs_no_manifest_and_only_what_is_ticked_is_worn() {
    let sent = zip(&[("Cool/sheet.png", &png(288, 32, PINK)), ("Cool/Background.png", &png(9, 9, TEAL))]);
    let mut game = start_with(&[("Cool.zip", &sent)], "~/Cool.zip");
    game.go("Background: 1 > Wear");
    game.restart("blocks");
    assert!(game.count_pixels(PINK) > 1000);
    assert_eq!(game.count_pixels(TEAL), 0);
}

#[test]
fn a_kept_pack_that_is_damaged_says_so_and_can_be_removed() {
    let mut game = start_with(&[("packs/a.zip", &FROZEN_PACK[..3000])], "");
    game.go("Packs");
    game.highlight("a");
    game.assert_shows("cut off");
    game.go("a > Yes, delete it");
    assert!(game.list("packs").is_empty());
}
