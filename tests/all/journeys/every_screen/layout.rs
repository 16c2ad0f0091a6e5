//! Text fits on every screen, at every size and in both languages.

use std::collections::BTreeSet;

use super::routes;
use crate::session::{Session, start, start_with};

type Window = (i32, i32);

const THEMES: [&str; 6] = ["night", "jade", "ember", "paper", "desktop", "contrast"];

/// The commonest of an old laptop, and the smallest that is promised.
const USUAL_WINDOWS: [Window; 2] = [(1366, 768), (640, 480)];
const OTHER_WINDOWS: [Window; 6] =
    [(800, 600), (1024, 600), (1440, 900), (1920, 1080), (480, 900), (480, 400)];
/// Text is tightest up to this width, so there every row of a menu is visited.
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

/// Cards and buttons have their own help too, and Down does not reach them all.
fn faults_under_the_pointer(game: &mut Session) -> Vec<String> {
    let mut faults = Vec::new();
    for text in game.texts() {
        if let Some((x, y)) = game.find(&text) {
            game.point(x, y);
            faults.extend(visible_faults(game));
        }
    }
    faults
}

fn assert_every_screen_fits(windows: &[Window], language: &str) {
    let mut report = BTreeSet::new();
    for route in routes::all() {
        // Visiting the rows changes the screen, so it is reached afresh after that.
        let mut untouched = None;
        for &(width, height) in windows {
            let mut game = untouched.take().unwrap_or_else(|| route.follow(language));
            game.resize(width, height);
            let is_narrow = width <= MAX_NARROW_WIDTH;
            let faults = if is_narrow { faults_on_every_row(&mut game) } else { visible_faults(&mut game) };
            report.extend(faults.iter().map(|fault| format!("{route:?} {width}x{height}: {fault}")));
            if !is_narrow {
                untouched = Some(game);
            }
        }
    }
    assert!(report.is_empty(), "{report:#?}");
}

#[test]
fn every_screen_fits_the_usual_windows_in_english() {
    assert_every_screen_fits(&USUAL_WINDOWS, "en");
}

#[test]
#[ignore = "takes half a minute"]
fn every_screen_fits_the_usual_windows_in_chinese() {
    assert_every_screen_fits(&USUAL_WINDOWS, "zh");
}

#[test]
#[ignore = "takes a minute"]
fn every_screen_fits_the_other_windows_in_english() {
    assert_every_screen_fits(&OTHER_WINDOWS, "en");
}

#[test]
#[ignore = "takes a minute"]
fn every_screen_fits_the_other_windows_in_chinese() {
    assert_every_screen_fits(&OTHER_WINDOWS, "zh");
}

#[test]
#[ignore = "takes a minute"]
fn the_help_of_whatever_is_pointed_at_fits() {
    let mut report = BTreeSet::new();
    for route in routes::all() {
        for language in ["en", "zh"] {
            let mut game = route.follow(language);
            game.resize(480, 900);
            report.extend(
                faults_under_the_pointer(&mut game).iter().map(|fault| format!("{route:?}: {fault}")),
            );
        }
    }
    assert!(report.is_empty(), "{report:#?}");
}

#[test]
#[ignore = "takes half a minute"]
fn all_text_on_every_screen_can_be_read_in_every_theme() {
    let mut faults = Vec::new();
    for route in routes::all() {
        let mut game = route.follow("en");
        let settings = game.read("settings.toml");
        let mut footer_colors = BTreeSet::new();
        for theme in THEMES {
            game.write("settings.toml", format!("{}# {theme}\n", settings.replace("\"night\"", theme)));
            game.focus(true);
            footer_colors.insert(*game.screenshot().last().unwrap());
            for fault in game.faint_texts(4.5) {
                faults.push(format!("{route:?} {theme}: {fault}"));
            }
        }
        assert_eq!(footer_colors.len(), THEMES.len(), "{route:?}: a theme did not show");
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_themes_that_are_tested_are_all_that_the_game_offers() {
    let mut game = start_with(&[("settings.toml", b"theme = 'none'")], "");
    let texts = game.texts().join(" ");
    let offered = &texts[texts.find("night").unwrap()..];
    assert_eq!(offered.split(", not").next().unwrap(), THEMES.join(", "));
}

#[test]
fn the_language_changes_at_once() {
    let mut game = start("");
    game.go("Options > English");
    game.tap("Esc");
    game.assert_shows("五子棋");
}
