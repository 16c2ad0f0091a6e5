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

/// The lines of the card of keys that is on screen, such as `Tap → x2`, up to its drop.
#[track_caller]
pub fn shown_keys(game: &mut Session) -> Vec<String> {
    let texts = game.texts();
    let is_press = |text: &String| text.starts_with("Tap ") || text.starts_with("Hold down ");
    let lines: Vec<String> =
        texts.iter().skip_while(|text| !is_press(text)).take_while(|text| is_press(text)).cloned().collect();
    // The footer names the drop too.
    assert!(texts.iter().filter(|text| *text == "Drop").count() > 1, "no keys are among {texts:?}");
    lines
}

/// Does what `shown_keys` says, and drops.
pub fn press_keys(game: &mut Session, lines: &[String]) {
    for line in lines {
        let line = line.replace('←', "Left").replace('→', "Right").replace('↑', "Up").replace('↓', "Down");
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["Tap", key] => game.tap(key),
            ["Tap", key, times] => game.tap_times(key, times[1..].parse().unwrap()),
            ["Hold", "down", key] => {
                game.key(key, true);
                game.wait_ms(1500);
                game.key(key, false);
            }
            _ => panic!("{line:?} is no press"),
        }
    }
    game.tap("Space");
    game.wait_ms(600);
}

/// Follows the card of keys, brick by brick, until a text shows. Returns the keys of each brick.
#[track_caller]
pub fn follow_keys_until(game: &mut Session, text: &str) -> Vec<Vec<String>> {
    let mut bricks = Vec::new();
    while !game.shows(text) {
        assert!(bricks.len() < 40, "{text:?} is not among {:?}", game.texts());
        let lines = shown_keys(game);
        press_keys(game, &lines);
        bricks.push(lines);
    }
    bricks
}
