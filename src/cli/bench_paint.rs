//! `brickstone bench paint`: the heaviest scenes, beside copying and showing a frame of the same size.

use std::hint::black_box;

use super::Failure;
use super::bench::timed;
use crate::app::{App, BlocksOptions, Destination, GomokuOptions, Launch};
use crate::blocks::formats::fumen;
use crate::blocks::{Game, ModeKind, Rules, Setup};
use crate::gfx::{Color, Picture, Size};
use crate::gomoku::Spot;
use crate::host;
use crate::skin::image_file::encode_png;
use crate::store::Store;

const SIZES: [Size; 3] = [Size::new(640, 480), Size::new(1920, 1080), Size::new(3840, 2160)];
const RUNS: usize = 101;

#[derive(Clone, Copy)]
enum Scene {
    /// A full field, in a skin with transparency, over a photo.
    Field,
    /// Two such fields, over a built-in scene.
    Versus,
    /// A board with one free point and numbered stones.
    Gomoku,
}

const SCENES: [(&str, Scene); 3] =
    [("field", Scene::Field), ("versus", Scene::Versus), ("gomoku", Scene::Gomoku)];

pub fn report() -> Result<String, Failure> {
    host::prepare();
    let mut lines = Vec::new();
    for size in SIZES {
        let mut note = |name: &str, [median, _]: [f64; 2]| {
            lines.push(format!("{name}_{}x{}_ms: {median:.3}\n", size.w, size.h));
        };
        let (mut pixels, mut copy) = (vec![0; size.area()], vec![0; size.area()]);
        for (name, scene) in SCENES {
            let mut app = scene.open(size)?;
            note(name, timed(RUNS, || app.paint(&mut pixels, None)));
        }
        note("copy", timed(RUNS, || black_box(&mut copy).copy_from_slice(&pixels)));
        time_showing(&pixels, size).into_iter().for_each(|times| note("show", times));
    }
    Ok(lines.concat())
}

/// None if there is no display, or the window does not get its size.
fn time_showing(frame: &[u32], size: Size) -> Option<[f64; 2]> {
    let mut window = host::Window::open(size).ok()?;
    window.show(size, |pixels| pixels.copy_from_slice(frame)).ok()?;
    let times = timed(RUNS, || window.show(size, |_| {}));
    (window.size() == size).then_some(times)
}

impl Scene {
    fn open(self, size: Size) -> Result<App, Failure> {
        let (destination, settings) = match self {
            Scene::Field => (full_field(ModeKind::Marathon), "skin = 'glass.png'\nbackground = 'pictures'"),
            Scene::Versus => (full_field(ModeKind::Versus), "skin = 'glass.png'"),
            Scene::Gomoku => (full_board(), "move_numbers = true"),
        };
        let glass =
            Picture::from_fn(Size::square(32), |x, y| Color::WHITE.with_alpha((250 - 2 * (x + y)) as u8));
        let photo = Picture::from_fn(Size::square(256), |x, y| Color((x << 16 | y) as u32).opaque());
        let store = Store::in_memory(&[
            ("settings.toml", settings.as_bytes()),
            ("skins/glass.png", &encode_png(&glass)),
            ("backgrounds/photo.png", &encode_png(&photo)),
        ]);
        Ok(App::bare(Launch { size: Some(size), destination, ..Launch::default() }, store)?)
    }
}

/// Each row has one gap, and the top two are left for the brick.
fn full_field(mode: ModeKind) -> Destination {
    let row = |y: usize| {
        (0..10).map(|x| if x == y % 10 { '.' } else { b"IOTSZJL"[(x / 2 + y) % 7].into() }).collect()
    };
    let board = (0..18).map(row).collect::<Vec<String>>().join("/");
    let game = Game::new(Setup { board, ..Setup::standard(Rules::Modern, 0) });
    let fumen =
        fumen::write(&game).and_then(|text| fumen::read(&text).ok()).expect("this field fits a fumen");
    Destination::Blocks(BlocksOptions { mode: Some(mode), fumen, ..BlocksOptions::default() })
}

/// Pairs of stones, shifted by two in each row, make no five.
fn full_board() -> Destination {
    let spots = (0..15).flat_map(|y| (0..15).map(move |x| Spot { x, y }));
    let (black, white): (Vec<_>, Vec<_>) = spots.partition(|spot| (spot.x / 2 + spot.y) % 2 == 0);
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
        for (scene, proof) in [(Scene::Field, "Score"), (Scene::Versus, "You"), (Scene::Gomoku, "Move 225")] {
            let (mut app, mut texts) = (scene.open(SIZES[0]).unwrap(), Vec::new());
            app.paint(&mut vec![0; SIZES[0].area()], Some(&mut texts));
            let texts: Vec<_> = texts.into_iter().map(|drawn| drawn.text).collect();
            assert!(texts.contains(&proof.into()) && texts.iter().all(|text| text.len() < 20), "{texts:?}");
        }
    }

    /// What the host does for a frame, with a key going down or up in each.
    fn turn(app: &mut App, frame: u64) {
        let key = if frame % 4 < 2 { Key::Left } else { Key::Right };
        app.advance_to(Duration::from_millis(17 * frame));
        app.signal(Signal::Key { key, down: frame.is_multiple_of(2) });
        drop(app.take_sound());
    }

    #[test]
    fn painting_allocates_nothing_once_a_frame_has_filled_the_caches() {
        for (name, scene) in SCENES {
            let (mut app, mut pixels) = (scene.open(SIZES[0]).unwrap(), vec![0; SIZES[0].area()]);
            for frame in 0..90 {
                turn(&mut app, frame);
                app.do_jobs();
                app.paint(&mut pixels, None);
                assert_eq!(measure(|| app.paint(&mut pixels, None)).count_total, 0, "{name} {frame}");
            }
        }
    }

    #[test]
    fn steering_a_brick_allocates_nothing() {
        let launch =
            Launch { destination: Destination::Blocks(BlocksOptions::default()), ..Launch::default() };
        let mut app = App::bare(launch, Store::in_memory(&[])).unwrap();
        let mut pixels = vec![0; app.size().area()];
        let mut frame = |frame| {
            turn(&mut app, frame);
            app.paint(&mut pixels, None);
        };
        // The replay's list doubles at 64 inputs, and the game is saved after two seconds.
        (0..66).for_each(&mut frame);
        assert_eq!(measure(|| (66..110).for_each(frame)).count_total, 0);
    }
}
