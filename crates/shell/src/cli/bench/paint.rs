//! `brickstone bench paint`: painting the heaviest scenes, compared with copying and showing a frame.

use std::hint::black_box;

use super::statistics::{Timing, time_runs};
use crate::app::{App, BlocksOptions, Destination, GomokuOptions, Launch};
use crate::blocks::formats::fumen;
use crate::blocks::{Game, ModeKind, Rules, Setup};
use crate::cli::failure::Failure;
use crate::gfx::{Color, Picture, Size};
use crate::gomoku::Spot;
use crate::host;
use crate::skin::image_file::encode_png;
use crate::store::Store;

const SIZES: [Size; 3] = [Size::new(640, 480), Size::new(1920, 1080), Size::new(3840, 2160)];
const RUNS: usize = 101;

pub fn report() -> Result<String, Failure> {
    host::prepare();
    let mut report = String::new();
    for size in SIZES {
        let mut pixels = vec![0; size.area()];
        let mut copy = vec![0; size.area()];
        for scene in Scene::ALL {
            let mut app = scene.open(size)?;
            let painting = time_runs(RUNS, || app.paint(&mut pixels, None));
            report += &report_line(scene.name(), size, &painting);
        }

        let copying = time_runs(RUNS, || black_box(&mut copy).copy_from_slice(&pixels));
        report += &report_line("copy", size, &copying);
        if let Some(showing) = time_showing(&pixels, size) {
            report += &report_line("show", size, &showing);
        }
    }
    Ok(report)
}

fn report_line(name: &str, size: Size, timing: &Timing) -> String {
    format!("{name}_{}x{}_ms: {:.3}\n", size.w, size.h, timing.median_ms)
}

/// None if there is no display, or the window does not get its size.
fn time_showing(frame: &[u32], size: Size) -> Option<Timing> {
    let mut window = host::Window::open(size, host::Monitor::query()).ok()?;
    window.show(size, |pixels| pixels.copy_from_slice(frame)).ok()?;
    let timing = time_runs(RUNS, || window.show(size, |_| {}));
    if window.size() == size { Some(timing) } else { None }
}

#[derive(Clone, Copy)]
enum Scene {
    /// A full field, in a skin with transparency, over a photo.
    Field,
    /// Two such fields, over a built-in background.
    Versus,
    /// A board with one free point and numbered stones.
    Gomoku,
}

impl Scene {
    const ALL: [Scene; 3] = [Scene::Field, Scene::Versus, Scene::Gomoku];

    fn name(self) -> &'static str {
        match self {
            Scene::Field => "field",
            Scene::Versus => "versus",
            Scene::Gomoku => "gomoku",
        }
    }

    fn destination(self) -> Destination {
        match self {
            Scene::Field => full_field(ModeKind::Marathon),
            Scene::Versus => full_field(ModeKind::Versus),
            Scene::Gomoku => full_board(),
        }
    }

    fn settings(self) -> &'static str {
        match self {
            Scene::Field => "skin = 'glass.png'\nbackground = 'pictures'",
            Scene::Versus => "skin = 'glass.png'",
            Scene::Gomoku => "move_numbers = true",
        }
    }

    fn open(self, size: Size) -> Result<App, Failure> {
        let glass =
            Picture::from_fn(Size::square(32), |x, y| Color::WHITE.with_alpha((250 - 2 * (x + y)) as u8));
        let photo = Picture::from_fn(Size::square(256), |x, y| Color((x << 16 | y) as u32).opaque());
        let store = Store::in_memory(&[
            ("settings.toml", self.settings().as_bytes()),
            ("skins/glass.png", &encode_png(&glass)),
            ("backgrounds/photo.png", &encode_png(&photo)),
        ]);
        let launch = Launch { size: Some(size), destination: self.destination(), ..Launch::default() };
        Ok(App::bare(launch, store)?)
    }
}

/// Each row has one gap, and the top two are left for the falling piece.
fn full_field(mode: ModeKind) -> Destination {
    const COLUMNS: usize = 10;
    const FILLED_ROWS: usize = 18;
    const LETTERS: [char; 7] = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'];

    let mut rows = vec![String::new(); FILLED_ROWS];
    for (y, row) in rows.iter_mut().enumerate() {
        for x in 0..COLUMNS {
            let is_gap = x == y % COLUMNS;
            row.push(if is_gap { '.' } else { LETTERS[(x / 2 + y) % LETTERS.len()] });
        }
    }

    let game = Game::new(Setup { board: rows.join("/"), ..Setup::standard(Rules::Modern, 0) });
    let text = fumen::write(&game).expect("this field fits a fumen");
    let fumen = fumen::read(&text).expect("our own fumen is valid");
    Destination::Blocks(BlocksOptions { mode: Some(mode), fumen, ..BlocksOptions::default() })
}

/// The colours alternate in pairs along a row and swap in the next row, so there is no five in a line.
fn full_board() -> Destination {
    const BOARD_SIZE: i32 = 15;

    let mut black = Vec::new();
    let mut white = Vec::new();
    for y in 0..BOARD_SIZE {
        for x in 0..BOARD_SIZE {
            let stones = if (x / 2 + y) % 2 == 0 { &mut black } else { &mut white };
            stones.push(Spot { x, y });
        }
    }

    let moves = black.iter().zip(&white).map(|(black, white)| format!("{black}{white}")).collect();
    Destination::Gomoku(GomokuOptions { moves, ..GomokuOptions::default() })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use allocation_counter::measure;

    use super::*;
    use crate::input::{Key, Signal};

    #[test]
    fn the_scenes_are_games_in_play_with_no_warning_over_them() {
        for (scene, label) in [(Scene::Field, "Score"), (Scene::Versus, "You"), (Scene::Gomoku, "Move 225")] {
            let mut app = scene.open(SIZES[0]).unwrap();
            let mut drawn = Vec::new();
            app.paint(&mut vec![0; SIZES[0].area()], Some(&mut drawn));

            let texts: Vec<_> = drawn.into_iter().map(|drawn| drawn.text).collect();
            assert!(texts.contains(&label.into()), "{texts:?}");
            assert!(texts.iter().all(|text| text.len() < 20), "{texts:?}");
        }
    }

    /// What the host does for a frame, with a key going down or up in each.
    fn advance_frame(app: &mut App, frame: u64) {
        let key = if frame % 4 < 2 { Key::Left } else { Key::Right };
        app.advance_to(Duration::from_millis(17 * frame));
        app.signal(Signal::Key { key, down: frame.is_multiple_of(2) });
        drop(app.take_sound());
    }

    #[test]
    fn painting_allocates_nothing_once_a_frame_has_filled_the_caches() {
        for scene in Scene::ALL {
            let mut app = scene.open(SIZES[0]).unwrap();
            let mut pixels = vec![0; SIZES[0].area()];
            for frame in 0..90 {
                advance_frame(&mut app, frame);
                app.run_jobs();
                app.paint(&mut pixels, None);

                let allocations = measure(|| app.paint(&mut pixels, None));
                assert_eq!(allocations.count_total, 0, "{} {frame}", scene.name());
            }
        }
    }

    #[test]
    fn steering_a_piece_allocates_nothing() {
        let launch =
            Launch { destination: Destination::Blocks(BlocksOptions::default()), ..Launch::default() };
        let mut app = App::bare(launch, Store::in_memory(&[])).unwrap();
        let mut pixels = vec![0; app.size().area()];
        let mut play = |frames| {
            for frame in frames {
                advance_frame(&mut app, frame);
                app.paint(&mut pixels, None);
            }
        };
        // Measured after the replay's list has doubled at 64 inputs, and before the save at two seconds.
        play(0..66);
        assert_eq!(measure(|| play(66..110)).count_total, 0);
    }
}
