//! Short games of blocks with a known result, for journeys that need a score or a replay.

use crate::session::{File, Session};

/// The arguments for a Classic game that deals only squares.
pub const SQUARES: &str = "blocks --rules classic --seed 1 --queue OOOOOOOOOOOOOOOOOOOOOOOO";

pub const EXPERT: File = ("settings.toml", b"expert_figures = true");

/// The countdown after a pause.
pub const COUNTDOWN_MS: u64 = 1200;

/// A set whose only brick is five cells wide.
pub const BAR_SET: File = ("bricks/bar.bricks", b"00000 00000 11111 00000 00000");

/// A sprint of three lines with a brick half as wide as the field, so that two drops are a line.
pub const BAR_SPRINT: [File; 2] = [
    ("settings.toml", b"bricks = 'bar.bricks'\nmode = 'sprint'\nsprint_lines = 3\ndas_ms = 0\narr_ms = 0\n"),
    BAR_SET,
];

/// Plays `SQUARES` for 15 points: six squares side by side fill two rows.
pub fn clear_two_lines(game: &mut Session) {
    for square in 0..6 {
        game.tap_times("Left", 4);
        game.tap_times("Right", 2 * square);
        game.tap("Space");
        game.wait_ms(400);
    }
}

/// Plays `BAR_SPRINT` from its ready second to its results, with a pause before each of the six bricks.
pub fn finish_sprint(game: &mut Session, pause_ms: u64) {
    game.wait_ms(1000);
    for side in ["Left", "Right"].repeat(3) {
        game.wait_ms(pause_ms);
        game.tap(side);
        game.tap("Space");
    }
    game.wait_ms(2000);
}
