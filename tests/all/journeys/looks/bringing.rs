//! Dropping, pasting and browsing.

use crate::fixtures::{BRANCHED_GAME, FROZEN_PACK, MODERN_REPLAY, PINK, png, zip};
use crate::session::{start, start_with};

#[test]
fn a_drop_opens_what_the_command_line_does() {
    for (name, content, proof) in [
        ("a.sgf", BRANCHED_GAME, "Ann"),
        ("a.replay", MODERN_REPLAY.as_bytes(), "Take over"),
        ("a.bricks", b"00000 00000 11111 00000 00000", "Draw a new set"),
        ("a.txt", b"v115@vhBVQJzkB", "Page 1/2"),
        ("a.zip", FROZEN_PACK, "Wear"),
        ("a.png", &png(288, 32, PINK), "Layout: jstris"),
    ] {
        let mut game = start_with(&[(name, content)], "");
        game.go("Options > Keys");
        game.drop_on_window(&[name]);
        game.assert_shows(proof);
        start_with(&[(name, content)], &format!("~/{name}")).assert_shows(proof);
    }
}

#[test]
fn a_game_goes_on_in_a_dropped_skin_and_is_saved_before_anything_else_opens() {
    let mut game =
        start_with(&[("a.png", &png(70, 10, PINK)), ("a.sgf", BRANCHED_GAME)], "blocks --rules workshop");
    game.tap("Space");
    game.drop_on_window(&["a.png"]);
    game.assert_shows("Score");
    assert!(game.count_pixels(PINK) > 1000);
    game.drop_on_window(&["a.sgf"]);
    game.restart("");
    game.assert_shows("Continue");
}

#[test]
fn a_folder_of_backgrounds_is_no_pack_where_backgrounds_are_chosen() {
    let files = [("set/background1.png", &png(9, 9, PINK)[..]), ("set/background2.png", &png(9, 9, 0))];
    let mut game = start_with(&files, "");
    game.go("Options > Field and colours");
    game.drop_on_window(&["set"]);
    game.assert_shows("Field colour");
    assert_eq!(game.list("backgrounds").len(), 2);
}

#[test]
fn what_cannot_be_used_gets_its_cause_and_leaves_nothing() {
    let picture = png(300, 300, 0);
    for (name, content, cause) in [
        ("a.png", &picture[..99], "cut off"),
        ("a.doc", b"Dear diary", "not a kind of file"),
        ("a.zip", &zip(&[("readme.txt", b"hello")]), "holds no pictures"),
        ("b.zip", &zip(&[("t.png", &picture), ("z.png", &picture[..99])]), "z.png"),
        ("c.zip", &FROZEN_PACK[..3000], "cut off"),
    ] {
        let mut game = start_with(&[(name, content)], "");
        game.drop_on_window(&[name]);
        game.assert_shows(cause);
        assert!(!game.has_file("skins") && !game.has_file("packs"), "{name}");
    }
}

#[test]
fn an_error_does_not_come_back_after_a_later_success() {
    let mut game = start_with(&[("a.png", b"text"), ("b.png", &png(9, 9, PINK))], "");
    game.drop_on_window(&["a.png"]);
    game.drop_on_window(&["b.png"]);
    game.wait_ms(5000);
    game.assert_lacks("a.png");
}

#[test]
fn typing_leads_to_a_name_in_our_own_dialog() {
    let mut game = start_with(&["cat.txt", "chelsea.txt", "holiday.txt"].map(|name| (name, &b""[..])), "");
    game.go("Skins > Import a picture > Browse");
    game.type_text("che");
    game.assert_shows("/chelsea.txt".replace('/', std::path::MAIN_SEPARATOR_STR).as_str());
}

#[test]
fn pasting_on_home_always_answers() {
    for (text, answer) in [
        ("", "no picture, file or text"),
        ("Dear diary", "That text is not"),
        ("https://example.org/cat.png", "web address"),
        ("v115@vhBVQJzkB", "Page 1/2"),
        ("h8i9j10", "Move 3/3"),
        ("00000 00000 11111 00000 00000", "Draw a new set"),
    ] {
        let mut game = start("");
        game.set_clipboard(text);
        game.tap_with_ctrl("V");
        game.assert_shows(answer);
    }
}

#[test]
fn a_copied_picture_or_path_becomes_the_skin() {
    let mut game = start_with(&[("my sheet.png", &png(70, 10, PINK))], "");
    let path = game.path("my sheet.png");
    game.set_clipboard(&format!("\"{}\"", path.display()));
    game.tap_with_ctrl("V");
    assert!(game.read("settings.toml").contains("\nskin = \"my sheet.png\""));

    game.set_clipboard_picture(&png(40, 30, PINK));
    game.tap_with_ctrl("V");
    game.assert_shows("Studio");
    assert!(game.read("settings.toml").contains("\nskin = \"pasted.png\""));
}

#[test]
fn without_a_system_dialog_our_own_picks_a_file_several_or_a_folder() {
    let picture = png(9, 9, PINK);
    let files = ["set/i.png", "set/t.png", "set/z.png"].map(|name| (name, &picture[..]));
    for (steps, skin, named) in [
        ("t.png", "t.png", 0),
        ("Several > i.png > z.png > Use the ticked", "set.zip", 2),
        ("Use this folder", "set.zip", 3),
    ] {
        let mut game = start_with(&files, "");
        game.go("Skins > Import a picture > Browse > set");
        game.go(steps);
        game.assert_shows("Studio");
        assert!(game.read("settings.toml").contains(&format!("\nskin = \"{skin}\"")), "{steps}");
        let recipe = std::fs::read_to_string(game.path("skins/set.zip.skin")).unwrap_or_default();
        assert_eq!(recipe.matches("name = ").count(), named);
    }
}

#[test]
fn a_folder_or_a_zip_is_a_skin_on_the_command_line() {
    let picture = png(9, 9, PINK);
    let files = [
        ("set/t.png", &picture[..]),
        ("set/z.png", &picture),
        ("a.zip", &zip(&[("t.png", &picture), ("z.png", &picture)])),
    ];
    for skin in ["set", "a.zip"] {
        let mut game = start_with(&files, &format!("blocks --queue TTT --skin ~/{skin}"));
        assert!(game.count_pixels(PINK) > 1000);
        assert!(!game.has_file("skins"));
    }
}
