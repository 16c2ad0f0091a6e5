//! The blocks bot answers after the brick that it was asked about has gone.

use crate::command_line::checked;
use crate::session::start;

const PRACTICE: &str = "blocks --fumen v115@9gI8AeI8AeI8AeI8KeAgH --queue OIOOOOO";

#[test]
fn advice_is_for_the_brick_in_play_and_not_for_the_one_first_asked_about() {
    let mut game = start(PRACTICE);
    game.hold_jobs();
    game.tap("H Space");
    game.assert_lacks("Its keys");
    game.run_held_jobs(0);
    game.assert_shows("Its keys");

    let mut asked_later = start(PRACTICE);
    asked_later.tap("Space H");
    game.assert_looks_like(&mut asked_later);
}

#[test]
fn advice_that_was_switched_off_does_not_come() {
    let mut game = start(PRACTICE);
    game.hold_jobs();
    game.tap("H H");
    game.run_held_jobs(0);
    game.assert_lacks("Its keys");
}

#[test]
fn a_computer_whose_plans_come_late_still_wins_a_round_that_replays() {
    let mut game = start("blocks --vs 7 --seed 1");
    game.hold_jobs();
    for half_second in 0..360 {
        game.wait_ms(500);
        while game.run_held_job(half_second) {}
        if game.has_file("replays") {
            break;
        }
    }
    assert!(checked("a.replay", game.read_first_replay()).contains("mode: versus\nwinner: 2"));
}
