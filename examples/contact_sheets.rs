//! Makes contact sheets of every screen in `target/sheets`, for judging the look by eye.
//!
//! `cargo run --example contact_sheets -- [GROUP...] [SIZE...] [LANGUAGE...] [THEME] [=TEXT]`
//!
//! The groups and the ways to their screens are those of the layout test. With no size or no language it makes
//! them all. `=TEXT` keeps only the screens whose way has that text in it.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/all/fixtures.rs"]
mod fixtures;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/all/journeys/every_screen/route.rs"]
mod route;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/all/journeys/every_screen/routes.rs"]
mod routes;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/all/session.rs"]
mod session;

use std::fs;
use std::path::Path;

use image::{ImageResult, Rgb, RgbImage};
use session::Session;

const SIZES: [&str; 6] = ["640x480", "800x600", "1024x600", "1366x768", "1920x1080", "480x900"];
const LANGUAGES: [&str; 2] = ["en", "zh"];
/// A sheet holds as many screens as fit in a square of this side.
const SHEET_SIDE: u32 = 2100;
const GAP: u32 = 6;

fn main() -> ImageResult<()> {
    let groups = routes::groups();
    let mut names = Vec::new();
    let mut sizes = Vec::new();
    let mut languages = Vec::new();
    let mut theme = "night";
    let mut wanted = "";
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    for word in arguments.iter().map(String::as_str) {
        if let Some(text) = word.strip_prefix('=') {
            wanted = text;
        } else if groups.iter().any(|(name, _)| *name == word) {
            names.push(word);
        } else if LANGUAGES.contains(&word) {
            languages.push(word);
        } else if parse_size(word).is_some() {
            sizes.push(word);
        } else {
            theme = word;
        }
    }
    if sizes.is_empty() {
        sizes.extend(SIZES);
    }
    if languages.is_empty() {
        languages.extend(LANGUAGES);
    }

    for (name, mut routes) in groups {
        if !names.is_empty() && !names.contains(&name) {
            continue;
        }
        routes.retain(|route| format!("{route:?}").contains(wanted));
        for language in &languages {
            let mut games: Vec<Session> =
                routes.iter().map(|route| route.follow_in_theme(language, theme)).collect();
            for size in &sizes {
                save_sheets(&format!("{name}-{size}-{language}-{theme}"), &mut games, size)?;
            }
        }
    }
    Ok(())
}

fn parse_size(text: &str) -> Option<(u32, u32)> {
    let (width, height) = text.split_once('x')?;
    Some((width.parse().ok()?, height.parse().ok()?))
}

fn save_sheets(name: &str, games: &mut [Session], size: &str) -> ImageResult<()> {
    let (width, height) = parse_size(size).expect("only sizes are kept");
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/sheets");
    fs::create_dir_all(&folder)?;
    let max_columns = (SHEET_SIDE / width).max(1);
    let max_rows = (SHEET_SIDE / height).max(1);
    for (number, games) in (1..).zip(games.chunks_mut((max_columns * max_rows) as usize)) {
        let columns = max_columns.min(games.len() as u32);
        let rows = (games.len() as u32).div_ceil(columns);
        let mut sheet = RgbImage::new(columns * (width + GAP) - GAP, rows * (height + GAP) - GAP);
        for (place, game) in (0..).zip(games) {
            // The pointer would light up whatever the new size has put under it.
            game.point(0, 0);
            game.resize(width as i32, height as i32);
            for fault in [game.faults(), game.faint_texts(4.5)].concat() {
                println!("{name}-{number}, screen {}: {fault}", place + 1);
            }
            let left = place % columns * (width + GAP);
            let top = place / columns * (height + GAP);
            for (index, pixel) in (0..).zip(game.screenshot()) {
                let [_, red, green, blue] = pixel.to_be_bytes();
                sheet.put_pixel(left + index % width, top + index / width, Rgb([red, green, blue]));
            }
        }
        let path = folder.join(format!("{name}-{number}.png"));
        sheet.save(&path)?;
        println!("{}", path.display());
    }
    Ok(())
}
