//! Undo, painting, the queue and fumen.

use std::fs;

use super::scripts::{SQUARES, clear_two_lines};
use crate::session::{Session, start, start_with};

const PRACTICE: &str = "blocks --mode practice --seed 1";

/// The board as it is saved for Continue: its rows from the top, split by `/`.
pub fn saved_board(game: &Session) -> String {
    let save = fs::read_to_string(game.path("saves/blocks.toml")).unwrap_or_default();
    let board = save.lines().find_map(|line| line.strip_prefix("board = "));
    board.unwrap_or_default().replace('"', "")
}

fn tap_with_ctrl(game: &mut Session, letter: &str) {
    game.key("RCtrl", true);
    game.tap(letter);
    game.key("RCtrl", false);
}

#[test]
fn undo_and_redo_go_all_the_way_under_every_rule_set() {
    for rules in ["modern", "retro", "classic", "workshop"] {
        let mut game = start(&format!("{PRACTICE} --rules {rules}"));
        assert!(game.is_still());

        let drop_key = if rules == "retro" { "Down" } else { "Space" };
        let mut pictures = vec![game.screenshot().to_vec()];
        for _ in 0..4 {
            game.key(drop_key, true);
            game.wait_ms(2000);
            game.focus(false);
            pictures.push(game.screenshot().to_vec());
        }

        // The fifth press of each key has nothing left to do.
        for bricks in [3, 2, 1, 0, 0] {
            game.tap("U");
            assert!(game.screenshot() == pictures[bricks], "{rules}: undo to {bricks}");
        }
        for bricks in [1, 2, 3, 4, 4] {
            game.tap("Y");
            assert!(game.screenshot() == pictures[bricks], "{rules}: redo to {bricks}");
        }
    }
}

#[test]
fn a_shortcut_does_not_also_fire_its_plain_key() {
    let mut game = start(&format!("{PRACTICE} --queue T"));
    game.tap("Space");
    tap_with_ctrl(&mut game, "Z");
    game.tap("Space");
    assert_eq!(saved_board(&game), "....T...../...TTT....");
}

#[test]
fn the_field_is_painted_by_mouse_and_by_keys_and_a_stroke_is_one_undo() {
    let mut game = start(PRACTICE);
    game.drag((290, 515), (460, 515));
    assert_eq!(saved_board(&game), "XXXXXXXX..");
    game.tap("Esc");
    game.go("Paint with the keys");
    game.tap("Tab Up Space Right Space Space Esc");
    assert_eq!(saved_board(&game), "Z........./XXXXXXXX..");
    game.tap("U U U");
    assert_eq!(saved_board(&game), "XXXXXXXX..");
    game.tap("U");
    assert_eq!(saved_board(&game), "");
}

#[test]
fn a_queue_is_set_and_the_position_goes_out_and_in_as_a_fumen() {
    let mut game = start(PRACTICE);
    game.go("Tools > Set the queue");
    game.enter("[i] o t?");
    game.assert_shows("\"?\" is no brick");
    game.tap("Backspace Enter Space");
    tap_with_ctrl(&mut game, "C");
    game.go("Tools > Clear the field");
    assert_eq!(saved_board(&game), "");
    tap_with_ctrl(&mut game, "V");
    game.tap("Space C Space");
    assert_eq!(saved_board(&game), "...IIII.../....T...../...TTT..../....OO..../....OO....");
}

#[test]
fn a_fumens_pages_are_stepped_through_and_the_position_is_continued_later() {
    let mut game = start(PRACTICE);
    game.go("Tools > Open a fumen");
    game.enter("v115@vhB!");
    game.assert_shows("has no place in a fumen");

    game.tap("Backspace");
    game.enter("VQJzkB");
    game.tap("PgDn PgDn");
    game.assert_shows("Page 2/2");
    assert_eq!(saved_board(&game), "....T...../...TTT....");

    game.restart("");
    game.go("Continue");
    game.tap("Left Left Left Left Space");
    assert_eq!(saved_board(&game), "OO..T...../OO.TTT....");
}

#[test]
fn starting_practice_sets_a_game_aside_and_both_can_be_brought_back() {
    let mut game = start(SQUARES);
    clear_two_lines(&mut game);
    game.restart(PRACTICE);
    game.tap("Space F4 F3");
    assert_eq!(game.value("Score"), "15");
    game.tap("F4");
    game.assert_shows("Paint");
    assert!(!saved_board(&game).is_empty());
}

#[test]
fn starting_again_returns_to_the_last_change_by_hand_and_undo_turns_the_pages_back() {
    let mut game = start("blocks --fumen v115@vhBVQJzkB");
    game.tap("PgDn");
    game.click(290, 515);
    game.tap("Space Space F2");
    assert_eq!(saved_board(&game), "....T...../X..TTT....");
    game.tap("U U U U U");
    game.assert_shows("Page 1/2");
}

#[test]
fn the_ctrl_of_a_shortcut_does_not_turn_the_brick_and_the_drop_guard_runs_out() {
    let mut game =
        start_with(&[("settings.toml", b"drop_guard_ms = 200")], &format!("{PRACTICE} --queue TI"));
    game.key("LCtrl", true);
    game.tap("C LCtrl Space");
    game.wait_ms(1000);
    game.tap("Space");
    assert_eq!(saved_board(&game), "...IIII.../....T...../...TTT....");
}

#[test]
fn the_cursor_stays_in_a_field_that_an_undo_makes_smaller() {
    let mut game = start("blocks --mode practice --rules classic");
    game.tap("Esc");
    game.go("Open a fumen");
    game.enter("v115@vhAAgH");
    game.tap("U Esc");
    game.go("Paint with the keys");
    game.tap_times("Right", 12);
    game.tap("Y");
    let unpainted = game.screenshot().to_vec();
    game.tap("Space");
    assert!(game.screenshot() != unpainted);
}

/// Its 10,000 pages each show an O, and the set-up of each deals all that follow.
fn start_long_fumen() -> Session {
    let run = format!("vh/{}", "TJJ".repeat(64));
    let fumen = format!("v115@{}", run.repeat(156));
    start_with(&[("long.txt", fumen.as_bytes())], "~/long.txt")
}

#[test]
fn pages_turned_in_a_row_keep_no_memory_and_are_undone_together() {
    let mut game = start_long_fumen();
    game.tap("PgDn");
    let used = allocation_counter::measure(|| game.tap_times("PgDn", 50));
    assert!(used.bytes_current < 100_000, "{used:?}");
    game.assert_shows("52/9984");
    game.tap("U");
    game.assert_shows(" 1/9984");
}

#[test]
fn a_step_of_undo_holds_no_copy_of_a_long_queue() {
    let mut game = start(&format!("{PRACTICE} --queue {}", "TI".repeat(5000)));
    game.click(290, 515);
    let used = allocation_counter::measure(|| {
        for _ in 0..50 {
            game.click(290, 515);
        }
    });
    assert!(used.bytes_current < 50 * 6000, "{used:?}");
}
