//! Text fits on every screen, at every size and in both languages.

use std::collections::BTreeSet;

use super::routes;
use crate::session::{Session, start};

const WINDOW_SIZES: [(i32, i32); 5] = [(640, 480), (800, 600), (1920, 1080), (480, 900), (480, 400)];

/// Text is tightest in a narrow window, so only up to this width is every row of a menu visited.
const MAX_NARROW_WIDTH: i32 = 640;

fn visible_faults(game: &mut Session) -> Vec<String> {
    let mut faults = game.faults();
    let shortened = game.texts().into_iter().filter(|text| text.ends_with('…'));
    faults.extend(shortened);
    faults
}

/// Each row of a menu has its own help, and may be scrolled out of sight.
fn faults_on_every_row(game: &mut Session) -> Vec<String> {
    let mut faults = Vec::new();
    let mut seen = Vec::new();
    while !seen.contains(&game.texts()) {
        seen.push(game.texts());
        faults.extend(visible_faults(game));
        game.tap("Down");
    }
    faults
}

fn assert_every_screen_fits(language: &str) {
    let mut report = BTreeSet::new();
    for route in routes::all() {
        for (width, height) in WINDOW_SIZES {
            let mut game = route.follow(language);
            game.resize(width, height);
            let faults = if width <= MAX_NARROW_WIDTH {
                faults_on_every_row(&mut game)
            } else {
                visible_faults(&mut game)
            };
            for fault in faults {
                report.insert(format!("{route:?} {width}x{height}: {fault}"));
            }
        }
    }
    assert!(report.is_empty(), "{report:#?}");
}

#[test]
fn every_screen_fits_at_every_size_in_english() {
    assert_every_screen_fits("en");
}

#[test]
fn every_screen_fits_at_every_size_in_chinese() {
    assert_every_screen_fits("zh");
}

#[test]
fn the_language_changes_at_once() {
    let mut game = start("");
    game.go("Options > English");
    game.tap("Esc");
    game.assert_shows("五子棋");
}
