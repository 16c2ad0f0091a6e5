//! Two copies of the program share one data folder, and neither loses what the other has made.

use super::blocks::scripts::{BAR_SET, COUNTDOWN_MS, SQUARES, clear_two_lines};
use crate::session::{start, start_with};

#[test]
fn an_unfinished_game_outlasts_those_that_the_other_copy_finishes() {
    let mut leaver = start(SQUARES);
    let mut finisher = leaver.start_second_copy("blocks");
    clear_two_lines(&mut leaver);
    leaver.close();
    for _ in 0..3 {
        finisher.wait_ms(2500);
        finisher.tap_times("Space", 20);
        finisher.wait_ms(2000);
        finisher.go("Play again");
    }

    finisher.tap("F3");
    finisher.go("Home > Continue");
    assert_eq!(finisher.value("Lines"), "2");
    finisher.restart("");
    finisher.go("Continue");
    assert_eq!(finisher.value("Lines"), "2");
}

#[test]
fn both_copies_unfinished_games_can_be_brought_back() {
    let mut first = start("gomoku");
    let mut second = first.start_second_copy("gomoku");
    first.click_board("a1 b2 c3 d4 e5 f7");
    first.tap("F2");
    first.wait_ms(10_000);
    first.click_board("h8 i9 j10");
    first.close();
    second.click_board("k11");

    second.restart("");
    second.go("Continue");
    for next_move in ["Move 2", "Move 4", "Move 7", "Move 2"] {
        second.assert_shows(next_move);
        second.tap("F4");
    }
    second.assert_shows("You have 3 unfinished");
}

#[test]
fn a_game_that_both_copies_continue_is_kept_in_both_forms() {
    let mut first = start(SQUARES);
    first.tap("Space");
    first.restart("");
    let mut second = first.start_second_copy("");
    for (copy, key) in [(&mut first, "Left"), (&mut second, "Right")] {
        copy.go("Continue");
        copy.wait_ms(COUNTDOWN_MS + 500);
        copy.tap(key);
        copy.close();
    }
    let saved = first.read("saves/blocks.toml");
    assert!(saved.contains("games = 2") && saved.contains("Ll") && saved.contains("Rr"), "{saved}");
}

#[test]
fn the_home_screen_offers_what_the_other_copy_has_left_once_it_has_the_focus() {
    let mut waiting = start("");
    waiting.focus(false);
    waiting.start_second_copy("gomoku --moves h8i9").close();
    waiting.focus(true);
    waiting.go("Continue");
    waiting.assert_shows("Move 3");
}

#[test]
fn an_idle_copy_does_not_save_over_the_game_in_progress() {
    let mut playing = start("gomoku --moves h8");
    let mut idle = playing.start_second_copy("");
    idle.go("Continue");
    playing.tap("Up Enter");
    idle.close();
    let saved = playing.read("saves/gomoku.toml");
    assert!(saved.contains("h8h9") && saved.contains("games = 1"), "{saved}");
}

#[test]
fn a_paused_game_that_the_other_copy_has_replaced_survives_both_home_and_a_new_game() {
    for leave in ["Esc", "F2 Enter"] {
        let mut paused = start("gomoku --moves h8i9j10k11a1b2c3");
        let mut busy = paused.start_second_copy("gomoku --moves a1b2c3d4e5f7");
        busy.tap("F2 Enter");
        assert!(!busy.read("saves/gomoku.toml").contains("h8i9"));

        paused.tap(leave);
        paused.restart("");
        paused.tap("Enter");
        if leave != "Esc" {
            paused.tap("F4");
        }
        paused.assert_shows("Move 8");
    }
}

#[test]
fn a_set_that_both_copies_draw_in_is_kept_in_both_forms() {
    let files = [BAR_SET, ("settings.toml", b"rules = 'workshop'\nbricks = 'bar.bricks'".as_slice())];
    let mut first = start_with(&files, "");
    let mut second = first.start_second_copy("");
    for copy in [&mut first, &mut second] {
        copy.go("Options > Bricks > Edit");
    }
    first.tap("Space");
    let first_drawing = first.read("bricks/bar.bricks");
    second.tap("Up Space Left Space");

    second.assert_shows("changed elsewhere");
    assert_eq!(first.read("bricks/bar.bricks"), first_drawing);
    assert_eq!(second.list("bricks").len(), 2);
    assert!(second.read("settings.toml").contains("bar 2.bricks"));
}
