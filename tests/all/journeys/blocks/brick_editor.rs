//! Drawing bricks and playing them.

use super::scripts::{SQUARES, clear_two_lines};
use crate::fixtures::PINK;
use crate::session::{Session, start, start_with};

const SET_FILE: &str = "bricks/My bricks.bricks";

fn start_in_new_set() -> Session {
    let mut game = start("");
    game.go("Options > Bricks > Draw a new set > OK");
    game
}

fn start_in_saved_set() -> Session {
    let mut game = start_in_new_set();
    game.tap("Space Space");
    game
}

fn saved_brick_count(game: &Session) -> usize {
    // The first line gives the version.
    game.read(SET_FILE).lines().count() - 1
}

#[test]
fn a_brick_is_drawn_by_keyboard_and_saved_as_it_changes() {
    let mut game = start_in_new_set();
    game.go("Add");
    game.tap("Left Space Right Right Space Up Up Enter");
    game.assert_shows("00010/00000/01010/00000/00000");
    game.go("Pivot");
    game.tap("Left Enter");
    game.go("More > Type a colour");
    game.enter("#f80");
    game.go("Name");
    game.enter("眼睛, \"eyes\"");
    assert!(
        game.read(SET_FILE).ends_with("00010/00000/01010/00000/00000 #ff8800 眼睛, \"eyes\" pivot=1.5/2\n")
    );
}

#[test]
fn copying_deleting_and_undoing_reach_the_file() {
    let mut game = start_in_new_set();
    game.go("Copy > Copy");
    assert_eq!(saved_brick_count(&game), 3);
    game.go("Delete");
    game.tap("Del Del");
    game.go("Try");
    game.assert_shows("Draw a brick first");

    game.tap("U U Backspace");
    assert_eq!(saved_brick_count(&game), 3);
    game.tap("Y");
    assert_eq!(saved_brick_count(&game), 2);
}

#[test]
fn a_set_is_tried_at_once_without_losing_the_unfinished_game() {
    let mut game = start(SQUARES);
    clear_two_lines(&mut game);
    game.tap("Esc");
    game.go("Options > Bricks > Draw a new set > OK > 00000/00100/01110/00000/00000");
    game.enter("11111 00000 00000 00000 00000");
    game.go("Try");
    for side in ["Left", "Right"] {
        game.tap_times(side, 5);
        game.tap("Space");
        game.wait_ms(800);
    }
    game.wait_ms(500);
    assert_eq!(game.value("Lines"), "1");

    game.tap("Esc");
    game.go("Back to the bricks");
    game.assert_shows("11111/00000");

    game.restart("");
    game.go("Continue");
    assert_eq!(game.value("Score"), "15");
}

#[test]
fn a_typed_file_is_opened_edited_renamed_and_deleted() {
    let mut game =
        start_with(&[("in.bricks", b"# by me\r\n0000000110001000010000000 red\r\n")], "~/in.bricks");
    game.go("Edit");
    game.tap("Space Esc");
    assert_eq!(game.read("bricks/in.bricks"), "# by me\nversion 1\n00000/00110/00000/00100/00000 #ff0000\n");

    game.go("Rename");
    game.enter("../out");
    game.assert_shows("none of");

    game.tap("Home Del Del Del Enter");
    assert!(game.has_file("bricks/out.bricks"));
    assert!(game.read("settings.toml").contains("out.bricks"));

    game.go("Delete the set > Delete the set");
    assert!(game.has_file("bricks/out.bricks"));
    game.go("Yes, delete it");
    assert_eq!(game.list("bricks").len(), 0);
    assert!(game.find("out").is_none());
}

#[test]
fn an_edit_in_another_program_is_taken_in_rather_than_overwritten() {
    let mut game = start_in_saved_set();
    game.edit_elsewhere(SET_FILE, "1000000000000000000000001 blue");
    game.tap("Space");
    assert!(game.read(SET_FILE).contains("10000/00000/00100/00000/00001 #0000ff"));
}

#[test]
fn a_damaged_set_says_where_and_is_not_chosen() {
    let mut game = start_with(&[("bricks/bad.bricks", b"\n\n012")], "");
    game.go("Options > Bricks > bad");
    game.assert_shows("bad.bricks:3: a brick begins with 25 digits");
    assert!(game.read("settings.toml").contains("bricks = \"tetrominoes\""));
}

#[test]
fn a_file_that_is_damaged_or_newer_by_now_is_never_lost_to_the_editor() {
    for (theirs, kept_as) in
        [("0110 precious", format!("{SET_FILE}.damaged")), ("version 2", SET_FILE.to_owned())]
    {
        let mut game = start_in_saved_set();
        game.edit_elsewhere(SET_FILE, theirs);
        assert_eq!(game.read(SET_FILE), theirs);
        game.tap("Space");
        assert_eq!(game.read(&kept_as), theirs);
    }
}

#[test]
fn a_file_that_takes_the_name_of_a_new_set_is_not_overwritten() {
    let mut game = start_with(&[("bricks/other.bricks", b"")], "");
    game.go("Options > Bricks > Draw a new set > OK");
    game.edit_elsewhere(SET_FILE, "1000000000000000000000001 blue");
    game.tap("Space");
    assert!(game.read(SET_FILE).contains("10000/00000/00100/00000/00001 #0000ff"));
}

#[test]
fn a_mistyped_colour_is_reported_with_its_line_and_the_set_still_opens() {
    let typed = b"0000000110001000010000000 snow\n0000000110001000010000000 gren\n";
    for arguments in ["~/in.bricks", "blocks --bricks ~/in.bricks"] {
        let mut game = start_with(&[("in.bricks", typed)], arguments);
        game.assert_shows(":2: \"gren\" is not a colour");
    }

    let mut game = start_with(&[("bricks/in.bricks", typed), ("settings.toml", b"bricks = 'in.bricks'")], "");
    game.assert_shows("\"gren\" is not a colour");
    game.wait_ms(20_000);
    game.focus(true);
    game.assert_lacks("gren");
    game.go("Options > Bricks > Edit");
    game.assert_shows("snow  1 / 2");
}

#[test]
fn a_colour_from_the_palette_is_one_step_that_can_be_undone() {
    let mut game = start_in_saved_set();
    game.go("More");
    game.tap("Left Left Esc");
    assert!(game.read(SET_FILE).contains("#b060e0"));
    game.tap("Enter Left Enter");
    assert!(game.read(SET_FILE).contains("#4878f0"));
    game.tap("U");
    assert!(game.read(SET_FILE).contains("#b060e0"));
}

#[test]
fn a_set_shows_its_bricks_on_its_card_before_it_is_highlighted() {
    let files = [
        ("bricks/good.bricks", &b"0000000110001100000000000 #fe01c0"[..]),
        ("bricks/bad.bricks", b"012"),
        ("settings.toml", b"skin = 'flat'"),
    ];
    let mut game = start_with(&files, "");
    game.go("Options > Bricks");
    assert!(game.count_pixels(PINK) > 500);
    game.assert_shows("Unreadable");
}
