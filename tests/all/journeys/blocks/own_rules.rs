//! Making rules, playing under them, and passing them on.

use std::fs;

use crate::session::{Session, start, start_with};

/// An I fills a row.
const NARROW: &[u8] = b"# Mine\nkind = 'rules'\nbase = 'modern'\ncolumns = 4\nrows = 10\n";
const CHOSEN: &[u8] = b"use_own_rules = true\nown_rules = 'Well.toml'";

fn with_narrow_rules(arguments: &str) -> Session {
    start_with(&[("rules/Well.toml", NARROW), ("settings.toml", CHOSEN)], arguments)
}

fn top_out(game: &mut Session) {
    game.tap_times("Space", 30);
    game.wait_ms(2000);
}

#[test]
fn the_first_change_makes_a_short_file_that_is_tried_at_once_and_then_played() {
    let mut game = start("");
    game.go("Blocks > Retro > Change the rules");
    game.tap("Enter Left Enter");
    assert!(!game.has_file("rules"));

    game.choose("Columns", "4");
    game.go("Hold > Moves");
    game.choose("Drop", "Hard");
    game.go("Points");
    game.choose("Single", "100");
    assert_eq!(
        game.read("rules/My rules.toml"),
        "kind = \"rules\"\nversion = 1\nbase = \"retro\"\ncolumns = 4\nhold = true\nhard_drop = true\n\
         scoring.lines = [100, 100, 300, 1200]\n"
    );

    game.restart("blocks --queue I");
    game.tap("Space");
    game.wait_ms(500);
    game.assert_shows("My rules Score 100");
}

#[test]
fn own_rules_have_their_own_scores_and_their_replays_need_no_file() {
    let mut game = with_narrow_rules("blocks");
    top_out(&mut game);
    game.assert_shows("Your first record");
    game.restart("blocks --rules modern");
    top_out(&mut game);
    game.assert_shows("Your first record");

    game.go("Home > Blocks > Rules > Rename");
    game.tap_with_ctrl("A");
    game.enter("Shaft");
    game.restart("blocks");
    game.assert_shows("Best");
    game.tap("Space Space");
    game.restart("");
    game.go("Blocks > Rules > Delete > Yes, delete it");
    assert!(game.list("rules").is_empty());

    game.restart("");
    game.go("Continue");
    game.assert_shows("Shaft");
    game.restart("");
    game.go("Replays > Well Marathon 150 (new best)");
    game.tap("End");
    game.assert_shows("Well");
}

#[test]
fn an_edit_in_another_program_is_taken_in_and_a_faulty_file_is_neither_played_nor_written_over() {
    let mut game = with_narrow_rules("");
    game.go("Blocks > Change the rules");
    game.edit_elsewhere("rules/Well.toml", [NARROW, b"previews = 2 # few\n"].concat());
    assert_eq!(game.value("Previews"), "2");
    game.choose("Previews", "3");
    assert!(game.read("rules/Well.toml").starts_with("# Mine\n"));
    assert!(game.read("rules/Well.toml").ends_with("previews = 3 # few\n"));

    game.edit_elsewhere("rules/Well.toml", [NARROW, b"gravity.steps = [[0, 9]]\n"].concat());
    game.go("Speed");
    game.tap("Right Right Left Left");
    assert!(game.read("rules/Well.toml").ends_with("gravity.steps = [[0, 9]]\n"));

    let faulty = "base = 'modern'\ncolumns = 3\n";
    game.edit_elsewhere("rules/Well.toml", faulty);
    game.assert_shows("2: columns must be");
    game.tap("Right Esc");
    game.go("Start");
    game.assert_shows("Watch the computer");
    assert_eq!(game.read("rules/Well.toml"), faulty);
}

#[test]
fn rules_travel_as_a_dropped_file_in_a_pack_and_to_a_guest() {
    let mut ann = start_with(&[("downloads/Well.txt", NARROW)], "");
    ann.drop_on_window(&["downloads/Well.txt"]);
    ann.assert_shows("4x10");
    ann.tap("Esc");
    ann.go("Packs > Share my look");
    ann.tap("Enter");

    let mut bo = start_with(&[("sent.zip", &fs::read(ann.path("packs/My look.zip")).unwrap())], "~/sent.zip");
    bo.go("Wear");
    assert_eq!(bo.read("rules/Well.toml").as_bytes(), NARROW);
    bo.restart("blocks");
    bo.assert_shows("Well");
    bo.restart("~/packs/sent.zip");
    bo.go("Take off");
    assert!(bo.list("rules").is_empty() && bo.read("settings.toml").contains("use_own_rules = false"));

    ann.restart_on_network("blocks --host a.example:1 --code 123456");
    let mut guest = ann.start_friend("blocks --join a.example:1 --code 123456");
    ann.wait_with(&mut guest, 2000);
    guest.assert_shows("Rules: Well");
    guest.tap_times("Space", 30);
    ann.wait_with(&mut guest, 1000);
    assert!(guest.read_first_replay().contains("\ncolumns = 4\n"));
    assert!(guest.read_first_replay().contains("rules_name = \"Well.toml\""));
}
