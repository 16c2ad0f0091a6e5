//! Chasing the best result, beating it, and finding it in Records.

use std::fs;

use super::scripts::{BAR_SPRINT, COUNTDOWN_MS, finish_sprint};
use crate::session::{Session, start, start_with};

const LONG_WAIT_MS: u64 = 600_000;

fn clear_line_after(game: &mut Session, milliseconds: u64) {
    game.wait_ms(milliseconds);
    game.tap("Left Space Right Space");
}

/// Its lines are at 2 s, 22 s and 23 s. The stored curve cannot tell the last two apart.
fn with_uneven_best() -> Session {
    let mut game = start_with(&BAR_SPRINT, "blocks");
    clear_line_after(&mut game, 3000);
    game.wait_ms(10_000);
    game.tap("Left Space");
    game.wait_ms(10_000);
    game.tap("Right Space");
    clear_line_after(&mut game, 1000);
    game.wait_ms(2000);
    assert_eq!(game.value("New best!"), "0:23.000");
    game
}

#[test]
fn a_race_shows_its_lead_at_equal_progress_in_this_run_of_the_program_and_the_next() {
    for restarts in [false, true] {
        let mut game = with_uneven_best();
        if restarts {
            game.restart("blocks");
        } else {
            game.tap("F2");
        }
        game.wait_ms(1000 + 1900);
        game.assert_lacks("behind");
        game.wait_ms(1300);
        game.assert_shows("1.2 s behind");
        clear_line_after(&mut game, 300);
        game.wait_ms(2000);
        game.assert_shows("1.5 s behind");
        clear_line_after(&mut game, 0);
        game.assert_shows("16.5 s ahead");

        game.restart("");
        game.go("Continue");
        game.wait_ms(COUNTDOWN_MS);
        game.assert_shows("16.5 s ahead");
        assert_eq!(game.faults(), [""; 0]);
    }
}

#[test]
fn without_the_replay_of_the_best_the_lead_is_marked_as_an_estimate() {
    let mut game = with_uneven_best();
    fs::remove_file(&game.list("replays")[0]).unwrap();
    game.restart("blocks");
    clear_line_after(&mut game, 2000);
    clear_line_after(&mut game, 1000);
    game.assert_shows("~20 s ahead");
}

/// One drop sets a best, and then a second game is begun.
fn second_game(settings: &[u8]) -> Session {
    let mut game = start_with(&[("settings.toml", settings)], "blocks --seed 1");
    game.tap("Space");
    game.wait_ms(LONG_WAIT_MS);
    game.tap("F2");
    game.sounds();
    game
}

fn count_sounds(game: &mut Session, name: &str) -> usize {
    game.sounds().1.iter().filter(|sound| *sound == name).count()
}

#[test]
fn passing_the_best_is_announced_once_and_equalling_it_is_not() {
    let mut game = second_game(b"");
    game.tap("Space");
    assert_eq!(game.value("Score"), game.value("Best"));
    game.assert_lacks("New best!");

    game.tap("Space");
    assert!(game.find("New best!").is_some());
    assert_eq!(count_sounds(&mut game, "PassedBest"), 1);
    game.wait_ms(2000);
    game.tap("Space");
    assert!(game.find("New best!").is_none() && game.find("★ New best!").is_some());
    assert_eq!(count_sounds(&mut game, "PassedBest"), 0);
}

#[test]
fn the_celebration_ends_by_itself_stands_still_with_reduced_motion_and_delays_nothing() {
    for (settings, moves) in [(&b""[..], true), (b"reduced_motion = true", false)] {
        let mut game = second_game(settings);
        game.tap_times("Space", 14);
        game.wait_ms(1400);
        game.assert_shows("more than your old best");
        assert_eq!(count_sounds(&mut game, "NewBest"), 1);
        assert_eq!(game.is_still(), !moves);
        game.wait_ms(2200);
        assert!(game.is_still());
        assert_eq!(game.faults(), [""; 0]);
    }

    let mut game = second_game(b"");
    game.tap_times("Space", 14);
    game.wait_ms(1400);
    game.tap("Enter");
    assert_eq!(game.value("Score"), "0");
}

#[test]
fn an_empty_list_leads_to_a_game() {
    for list in ["Records", "Replays"] {
        let mut game = start("");
        game.go(list);
        game.tap("Enter Enter");
        assert_eq!(game.value("Score"), "0");
    }
}

#[test]
fn the_tables_turn_by_key_from_any_row_and_the_list_shows_how_a_replay_ends() {
    let mut game = start("blocks --mode ultra");
    game.wait_ms(1000);
    game.tap_times("Space", 14);
    let [(settings_name, settings), (set_name, set)] = BAR_SPRINT;
    fs::create_dir_all(game.path("bricks")).unwrap();
    game.write(set_name, set);
    game.close();
    game.write(settings_name, settings);
    game.kill_and_start("blocks");
    finish_sprint(&mut game, 500);
    game.go("Home > Records");
    game.assert_shows("Modern Sprint 3 1/2");
    game.tap("Down Right");
    game.assert_shows("Modern Ultra 2/2");

    game.tap("Esc");
    game.go("Replays");
    game.highlight("Modern Sprint 3 (new best)");
    game.assert_shows("Lines 3 Time 0:03");
}

#[test]
fn a_game_that_does_not_count_says_so() {
    let mut game = start("blocks");
    game.tap("Space");
    game.wait_ms(600_000);
    game.assert_lacks("does not count");

    game.restart("blocks --queue OT");
    game.tap_times("Space", 4);
    game.wait_ms(600_000);
    game.assert_shows("does not count");
}
