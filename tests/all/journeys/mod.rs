//! What players do, through the real app with no window.

mod blocks;
mod bot;
mod brick_editor;
mod coach;
mod every_screen;
mod gamepad;
mod gomoku;
mod keys;
mod modes;
mod opponent;
mod practice;
pub mod replays;
mod saved_data;
mod skins;
mod sound;
mod study;
mod versus;

use std::fs;
use std::ops::{Deref, DerefMut};
use std::path::PathBuf;
use std::time::Duration;

use brickstone::Driver;
use tempfile::TempDir;

/// The app with a data folder of its own.
pub struct Player {
    driver: Driver,
    home: TempDir,
}

impl Deref for Player {
    type Target = Driver;

    fn deref(&self) -> &Driver {
        &self.driver
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Driver {
        &mut self.driver
    }
}

pub fn start(arguments: &str) -> Player {
    start_with(&[], arguments)
}

/// `~` in the arguments stands for the data folder, which begins with these files.
pub fn start_with(files: &[(&str, &[u8])], arguments: &str) -> Player {
    let home = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        fs::create_dir_all(home.path().join(name).parent().unwrap()).unwrap();
        fs::write(home.path().join(name), bytes).unwrap();
    }
    Player { driver: launch(&home, arguments), home }
}

fn launch(home: &TempDir, arguments: &str) -> Driver {
    let words: Vec<_> =
        arguments.split_whitespace().map(|word| word.replace('~', home.path().to_str().unwrap())).collect();
    Driver::start(home.path(), &words.iter().map(String::as_str).collect::<Vec<_>>())
}

impl Player {
    pub fn restart(&mut self, arguments: &str) {
        self.close();
        self.kill_and_start(arguments);
    }

    pub fn kill_and_start(&mut self, arguments: &str) {
        self.driver = launch(&self.home, arguments);
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Clicks each of the labels, which are split by `>`, scrolling down to it if need be.
    pub fn go(&mut self, labels: &str) {
        for label in labels.split('>').map(str::trim) {
            for _ in 0..40 {
                if self.find(label).is_none() {
                    self.tap("Down");
                }
            }
            self.click_label(label);
        }
    }

    /// Answers a prompt with the path of a file in the data folder.
    pub fn enter_path(&mut self, name: &str) {
        let path = self.path(name);
        self.enter(path.to_str().unwrap());
    }

    pub fn enter(&mut self, text: &str) {
        self.type_text(text);
        self.tap("Enter");
    }

    pub fn count_pixels(&mut self, color: u32) -> usize {
        self.screenshot().iter().filter(|&&pixel| pixel & 0xff_ffff == color).count()
    }
}

/// A PNG of one colour.
pub fn png(width: u32, height: u32, color: u32) -> Vec<u8> {
    let ([_, red, green, blue], mut bytes) = (color.to_be_bytes(), std::io::Cursor::new(Vec::new()));
    let image = image::RgbImage::from_pixel(width, height, image::Rgb([red, green, blue]));
    image.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

pub fn wait(game: &mut Driver, milliseconds: u64) {
    game.advance(Duration::from_millis(milliseconds));
}

#[track_caller]
pub fn assert_shows(game: &mut Driver, text: &str) {
    assert!(shows(game, text), "{text:?} is not among {:?}", game.texts());
}

/// Whether the text stands anywhere on screen, even across lines.
pub fn shows(game: &mut Driver, text: &str) -> bool {
    game.texts().join(" ").contains(text)
}

/// The value that is painted after a label.
#[track_caller]
pub fn figure(game: &mut Driver, label: &str) -> String {
    let texts = game.texts();
    let place =
        texts.iter().position(|text| text == label).unwrap_or_else(|| panic!("no {label} in {texts:?}"));
    texts[place + 1].clone()
}

#[track_caller]
pub fn assert_same_picture(one: &mut Driver, other: &mut Driver) {
    assert!(
        one.screenshot() == other.screenshot(),
        "{:?} and {:?} look different",
        one.texts(),
        other.texts()
    );
}
