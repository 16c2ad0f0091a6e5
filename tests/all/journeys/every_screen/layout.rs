//! Text fits on every screen, at every size and in both languages.

use std::collections::BTreeSet;

use super::route::Route;
use super::routes;
use crate::session::{Session, start};

const WIDE_WINDOWS: [(i32, i32); 5] = [(800, 600), (1024, 600), (1366, 768), (1440, 900), (1920, 1080)];
/// Text is tightest in these, so every row of a menu is visited.
const NARROW_WINDOWS: [(i32, i32); 3] = [(640, 480), (480, 900), (480, 400)];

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

fn faults_at_every_size(route: &Route, language: &str) -> BTreeSet<String> {
    let mut report = BTreeSet::new();
    let mut game = route.follow(language);
    for (width, height) in WIDE_WINDOWS {
        game.resize(width, height);
        for fault in visible_faults(&mut game) {
            report.insert(format!("{route:?} {width}x{height}: {fault}"));
        }
    }

    for (index, (width, height)) in NARROW_WINDOWS.into_iter().enumerate() {
        // Visiting the rows at the size before has changed the screen.
        if index > 0 {
            game = route.follow(language);
        }
        game.resize(width, height);
        for fault in faults_on_every_row(&mut game) {
            report.insert(format!("{route:?} {width}x{height}: {fault}"));
        }
    }
    report
}

fn assert_every_screen_fits(language: &str) {
    let mut faults = Vec::new();
    for route in routes::all() {
        faults.extend(faults_at_every_size(&route, language));
    }
    assert!(faults.is_empty(), "{faults:#?}");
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
fn all_text_on_every_screen_can_be_read_in_every_theme() {
    let mut faults = Vec::new();
    for route in routes::all() {
        let mut game = route.follow("en");
        let settings = game.read("settings.toml");
        for theme in ["night", "jade", "ember", "paper", "desktop", "contrast"] {
            game.write("settings.toml", format!("{}# {theme}\n", settings.replace("\"night\"", theme)));
            game.focus(true);
            for fault in game.faint_texts(4.5) {
                faults.push(format!("{route:?} {theme}: {fault}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_language_changes_at_once() {
    let mut game = start("");
    game.go("Options > English");
    game.tap("Esc");
    game.assert_shows("五子棋");
}
