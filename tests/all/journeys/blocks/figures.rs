//! Which figures a player is shown, and how large.

use super::scripts::{BAR_SPRINT, EXPERT, SQUARES, clear_two_lines, finish_sprint};
use crate::fixtures::MODERN_REPLAY;
use crate::session::{File, Session, start, start_with};

const JARGON: [&str; 7] =
    ["Pieces/s", "Keys/pc", "Faults", "faults", "keys a piece", "Attack/min", "a second"];
const LONG_WAIT_MS: u64 = 600_000;
/// Of the default theme.
const ACCENT: u32 = 0xffb838;

fn shows_jargon(game: &mut Session) -> bool {
    JARGON.iter().any(|word| game.shows(word))
}

/// Whether each of several screens shows any.
fn jargon_on_each_screen(files: &[File]) -> Vec<bool> {
    let mut found = Vec::new();
    let mut game = start_with(files, "blocks");
    game.tap("Space");
    found.push(shows_jargon(&mut game));
    game.wait_ms(LONG_WAIT_MS);
    found.push(shows_jargon(&mut game));
    game.go("Watch the replay");
    // There no card about a slip covers the figures.
    game.tap("End");
    found.push(shows_jargon(&mut game));
    game.restart("");
    game.go("Records");
    found.push(shows_jargon(&mut game));
    game.restart("blocks --mode practice");
    found.push(shows_jargon(&mut game));
    game.restart("blocks --vs 1 --rules classic");
    found.push(shows_jargon(&mut game));
    game.wait_ms(LONG_WAIT_MS);
    found.push(shows_jargon(&mut game));
    found
}

#[test]
fn jargon_waits_behind_its_setting_on_every_screen() {
    assert_eq!(jargon_on_each_screen(&[]), [false; 7]);
    assert_eq!(jargon_on_each_screen(&[EXPERT]), [true; 7]);
}

#[test]
fn the_results_count_what_the_rules_reward() {
    let [(name, settings), set] = BAR_SPRINT;
    let settings = [settings, EXPERT.1].concat();
    let mut game = start_with(&[(name, &settings), set], "blocks");
    finish_sprint(&mut game, 500);
    game.assert_shows("Quads 0 T-spins 0 Best combo 0 Best back-to-back 0 Perfect clears 3");
    game.assert_shows("Pieces/s 2.00 Keys/pc 2.00 Faults 0");

    let mut game = start(SQUARES);
    clear_two_lines(&mut game);
    game.wait_ms(LONG_WAIT_MS);
    game.assert_shows("Quads 0 Triples 0 Doubles 1 Singles 0");
    game.assert_lacks("T-spins");
}

/// The rows about a text's middle that have the accent's colour near it.
fn height_of_digits(game: &mut Session, digits: &str, window_width: usize) -> usize {
    let (x, y) = game.find(digits).unwrap();
    let has_ink =
        |row: &&[u32]| row[x as usize - 40..x as usize + 40].iter().any(|pixel| pixel & 0xff_ffff == ACCENT);
    let rows: Vec<&[u32]> = game.screenshot().chunks(window_width).collect();
    let (above, below) = rows.split_at(y as usize);
    above.iter().rev().copied().take_while(has_ink).count()
        + below.iter().copied().take_while(has_ink).count()
}

#[test]
fn the_score_and_the_time_of_a_race_are_taller_than_a_brick_in_every_window() {
    let mut marathon = start_with(&[("a", MODERN_REPLAY.as_bytes())], "~/a");
    marathon.tap("End");
    let mut sprint = start("blocks --mode sprint --queue O");
    sprint.wait_ms(1000 + 12_300);
    for (game, digits) in [(&mut marathon, "13537"), (&mut sprint, "0:12.3")] {
        for (width, height) in
            [(480, 400), (640, 480), (480, 900), (700, 900), (1024, 600), (1366, 768), (1920, 1080)]
        {
            game.resize(width, height);
            // The field shows 22 rows, and the footer takes at least this much.
            let tallest_brick = (height as usize - 48) / 22;
            let digits_height = height_of_digits(game, digits, width as usize);
            assert!(digits_height > tallest_brick, "{digits} at {width}x{height}: {digits_height}");
        }
    }
}

#[test]
fn the_field_looks_the_same_in_every_theme() {
    let [night, paper] = ["theme = 'night'", "theme = 'paper'"].map(|theme| {
        let mut game =
            start_with(&[("settings.toml", theme.as_bytes())], "blocks --mode sprint --size 640x480");
        game.assert_shows("Ready");
        let rows = game.screenshot().chunks(640).take(410).skip(20);
        rows.flat_map(|row| &row[232..408]).copied().collect::<Vec<_>>()
    });
    assert!(night == paper);
}
