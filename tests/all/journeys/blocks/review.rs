//! The coach's review of a game of blocks.

use super::scripts::follow_keys_until;
use crate::session::{Session, start_with};

fn review(replay: &[u8]) -> Session {
    let mut game = start_with(&[("a.replay", replay)], "~/a.replay");
    game.tap("R");
    game
}

#[test]
fn a_slip_says_why_plays_both_lines_and_can_be_tried_again() {
    let mut game = review(include_bytes!("../../../data/blocks-coach/blunder-1.replay"));
    game.assert_shows("Brick 14");
    game.assert_shows("Covers the well: 8 cells buried.");
    game.tap_times("Right", 5);
    game.assert_shows("Brick 6 of 6");
    game.assert_shows("T-spin double");

    game.tap("Enter");
    game.tap_times("Right", 5);
    game.tap("Space");
    game.assert_shows("Enter tries again");
    // The upside-down T buries too little to be marked in a game.
    game.tap("Enter A Left Left Space");
    game.assert_shows("buried. Enter tries again");
    game.tap("Enter H");
    follow_keys_until(&mut game, "That is a good place");
}

#[test]
fn a_clean_game_has_no_slips_but_still_a_pace() {
    let mut game = review(include_bytes!("../../../data/blocks-coach/dt-cannon.replay"));
    game.assert_shows("No slips");
    game.tap("Tab");
    game.assert_shows("before a brick's first key");
}
