//! Makes the pictures in `docs/images` by playing the real app: `cargo run --example screenshots`.

use std::fs;
use std::path::Path;
use std::time::Duration;

use brickstone::Driver;
use image::{ColorType, ImageResult};

const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");
const WIDTH: u32 = 1024;
const HEIGHT: u32 = 600;
const GOMOKU_GAME: &str = "h8i9i7g9h9h7j8i8g10f11k9h6l10m11i10j9h10j10f10i6e10";
const PLACEMENTS: [&str; 6] = [
    "Left Left Left",
    "Right Right Right",
    "Left",
    "Right Right",
    "C Left Left Left",
    "Up Right Right Right Right",
];

fn main() -> ImageResult<()> {
    save("home", start(&[]))?;
    save("setup", setup())?;
    save("blocks", blocks())?;
    save("versus", versus())?;
    save("together", together())?;
    save("slips", slips())?;
    save("school", school())?;
    save("editor", editor())?;
    save("studio", studio())?;
    save("review", review())?;
    save("gomoku", gomoku())
}

fn setup() -> Driver {
    let mut game = start_in_theme("Paper");
    game.click_label("Blocks");
    game.point(0, 0);
    game
}

/// A game from the frozen replays, taken over in its middle.
fn blocks() -> Driver {
    let mut game = start(&[&format!("{REPOSITORY}/tests/data/replays/modern.replay")]);
    game.tap(&"Right ".repeat(11));
    game.tap("Enter");
    game.advance(Duration::from_millis(3400));
    game
}

fn versus() -> Driver {
    let mut game = start(&["blocks", "--vs", "6", "--seed", "4"]);
    for keys in PLACEMENTS {
        game.advance(Duration::from_millis(2300));
        game.tap(keys);
        game.tap("Space");
    }
    game.advance(Duration::from_millis(1500));
    game
}

/// The host's window, with 20 ms of delay each way.
fn together() -> Driver {
    let meeting = ["blocks", "--code", "123456", "--seed", "9"];
    let mut host = start(&[&meeting[..], &["--host", "a.example", "--name", "Ann"]].concat());
    let home = Path::new(REPOSITORY).join("target/screenshots/friend");
    let mut guest =
        host.start_neighbour(&home, &[&meeting[..], &["--join", "a.example", "--name", "小明"]].concat());
    host.set_network_delay(Duration::from_millis(20), Duration::ZERO);
    for (turn, keys) in PLACEMENTS.into_iter().enumerate() {
        for _ in 0..230 {
            host.advance(Duration::from_millis(10));
            guest.advance(Duration::from_millis(10));
        }
        host.tap(&format!("{keys} Space"));
        guest.tap(&format!("{} Space", PLACEMENTS[(turn + 1) % PLACEMENTS.len()]));
    }
    host.advance(Duration::from_millis(600));
    host
}

fn slips() -> Driver {
    let mut game = start(&[&format!("{REPOSITORY}/tests/data/blocks-coach/blunder-1.replay")]);
    game.tap("R");
    game
}

fn school() -> Driver {
    let mut game = start(&[]);
    game.click_label("Learn");
    game.click_label("Blocks");
    game.point(0, 0);
    game
}

fn editor() -> Driver {
    let mut game = start_in_theme("Desktop");
    for label in ["Options", "Bricks", "Pentominoes", "Edit a copy", "OK"] {
        game.click_label(label);
    }
    game.tap("PgDn PgDn");
    game
}

fn studio() -> Driver {
    let mut game = start(&[&format!("{REPOSITORY}/tests/data/stored/skins/pebbles.png")]);
    game.click_label("Edit");
    game.advance(Duration::from_secs(20));
    game
}

/// At the last error but one.
fn review() -> Driver {
    let mut game = start(&[GOMOKU_GAME]);
    game.tap("R");
    game.advance(Duration::from_secs(1));
    game.tap("PgUp PgUp");
    game
}

fn gomoku() -> Driver {
    let moves = GOMOKU_GAME.strip_suffix("h10j10f10i6e10").expect("its last five moves");
    start(&["gomoku", "--lang", "zh", "--vs", "5", "--moves", moves])
}

fn start_in_theme(theme: &str) -> Driver {
    let mut game = start(&[]);
    game.click_label("Options");
    game.click_label(theme);
    game.tap("Esc");
    game
}

/// Its data goes to a folder under `target`, which starts empty.
fn start(arguments: &[&str]) -> Driver {
    let home = Path::new(REPOSITORY).join("target/screenshots");
    let _ = fs::remove_dir_all(&home);
    let size = format!("{WIDTH}x{HEIGHT}");
    Driver::start(&home, &[arguments, &["--size", &size]].concat())
}

fn save(name: &str, mut game: Driver) -> ImageResult<()> {
    let mut bytes = Vec::new();
    for pixel in game.screenshot() {
        let [_, red, green, blue] = pixel.to_be_bytes();
        bytes.extend([red, green, blue]);
    }
    let path = Path::new(REPOSITORY).join(format!("docs/images/{name}.png"));
    image::save_buffer(path, &bytes, WIDTH, HEIGHT, ColorType::Rgb8)
}
