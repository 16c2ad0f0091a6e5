//! Makes the pictures in `docs/images` by playing the real app: `cargo run --example screenshots`.

use std::path::Path;
use std::time::Duration;

use brickstone::Driver;

fn main() -> image::ImageResult<()> {
    // A game from the frozen replays, taken over in its middle.
    let replay = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/replays/modern.replay");
    let mut blocks = start(&[replay]);
    blocks.tap("Right Right Right Right Right Right Right Right Right Right Right Enter");
    blocks.advance(Duration::from_millis(3400));
    save("blocks", &mut blocks)?;

    let mut versus = start(&["blocks", "--vs", "6", "--seed", "4"]);
    for keys in [
        "Left Left Left",
        "Right Right Right",
        "Left",
        "Right Right",
        "C Left Left Left",
        "Up Right Right Right Right",
    ] {
        versus.advance(Duration::from_millis(2300));
        versus.tap(&format!("{keys} Space"));
    }
    versus.advance(Duration::from_millis(1500));
    save("versus", &mut versus)?;

    let mut editor = start(&[]);
    for label in ["Options", "Bricks", "Pentominoes", "Edit a copy", "OK"] {
        editor.click_label(label);
    }
    editor.tap("PgDn PgDn");
    save("editor", &mut editor)?;

    let moves = "h8i9i7g9h9h7j8i8g10f11k9h6l10m11i10j9h10j10f10i6e10";
    let mut review = start(&[moves]);
    review.tap("R");
    review.advance(Duration::from_secs(1));
    review.tap("PgUp PgUp");
    save("review", &mut review)?;

    let mut gomoku = start(&["gomoku", "--lang", "zh", "--moves", moves]);
    gomoku.tap("Esc");
    save("gomoku", &mut gomoku)
}

/// Its data goes to a folder under `target`, which starts empty.
fn start(arguments: &[&str]) -> Driver {
    let home = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/screenshots");
    let _ = std::fs::remove_dir_all(&home);
    Driver::start(&home, &[arguments, &["--size", "640x480"]].concat())
}

fn save(name: &str, game: &mut Driver) -> image::ImageResult<()> {
    let bytes: Vec<u8> =
        game.screenshot().iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1)).collect();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/images/{name}.png"));
    image::save_buffer(path, &bytes, 640, 480, image::ColorType::Rgb8)
}
