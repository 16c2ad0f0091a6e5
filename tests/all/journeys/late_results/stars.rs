//! A star renames a replay's file, which a job does some time after the key.

use crate::session::{Session, start_with};

const REPLAY: &[u8] = include_bytes!("../../../data/replays/classic.replay");

fn start_watching() -> Session {
    let mut game = start_with(&[("replays/mine.replay", REPLAY)], "");
    game.go("Replays > mine.replay");
    game.hold_jobs();
    game
}

#[test]
fn a_second_press_takes_off_a_star_that_is_still_being_written() {
    let mut game = start_watching();
    game.tap("S S");
    game.run_held_jobs(0);
    assert_eq!(game.list("replays"), [game.path("replays/mine.replay")]);
    game.assert_lacks("Unstar");
    game.assert_lacks("not saved");
}

#[test]
fn a_viewer_that_opens_before_the_star_is_written_learns_of_it() {
    let mut game = start_watching();
    game.tap("S Esc Enter");
    game.run_held_jobs(0);
    game.assert_shows("Unstar");

    game.tap("S");
    game.run_held_jobs(0);
    assert_eq!(game.list("replays"), [game.path("replays/mine.replay")]);
}
