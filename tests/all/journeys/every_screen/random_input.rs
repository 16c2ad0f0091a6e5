//! Seeded random input on every screen causes no panic and no missed repaint.

use std::thread;

use super::route::Route;
use super::routes;
use crate::session::Session;

const STEPS_PER_SCREEN: usize = 200;
const STEPS_WITH_LATE_RESULTS: usize = 100;
const THREADS: usize = 2;

/// Down and Enter are here twice, so that a run gets deeper into the menus.
const KEYS: [&str; 26] = [
    "Left", "Right", "Up", "Down", "Down", "Enter", "Enter", "Space", "Esc", "Tab", "Z", "X", "C", "U", "Y",
    "F2", "F3", "F4", "End", "PgDn", "PgUp", "Del", "LCtrl", "A", "V", "S",
];

/// A linear congruential generator with Knuth's MMIX constants.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: u32) -> u32 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as u32 % bound
    }

    /// Both ends are included.
    fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below(high.abs_diff(low) + 1) as i32
    }

    fn flip(&mut self) -> bool {
        self.below(2) == 0
    }

    fn key(&mut self) -> &'static str {
        KEYS[self.below(KEYS.len() as u32) as usize]
    }
}

fn give_random_input(game: &mut Session, random: &mut Random) {
    // In or a little outside a window of 640x480.
    let x = random.between(-10, 649);
    let y = random.between(-10, 489);
    match random.below(40) {
        0 => game.resize(random.between(1, 900), random.between(1, 700)),
        1..=3 => game.resize(640, 480),
        4 => game.focus(random.flip()),
        5..=9 => game.point(x, y),
        10..=15 => game.click(x, y),
        16..=23 => game.wait_ms(random.below(500).into()),
        24..=27 => game.key(random.key(), random.flip()),
        28 => game.type_text("红 a/"),
        _ => game.tap(random.key()),
    }
}

#[track_caller]
fn assert_no_repaint_missed(game: &mut Session, route: &Route, step: usize) {
    assert!(!game.has_missed_a_repaint(), "{route:?}, step {step}: {:?}", game.texts());
}

/// Runs the check once for each route, with the route's index as the seed.
///
/// A seed that happens to switch on Gomoku analysis can take a minute, so time this after reordering routes.
fn on_every_screen(check: fn(&Route, Random)) {
    let routes = &routes::all();
    thread::scope(|scope| {
        for first in 0..THREADS {
            scope.spawn(move || {
                for index in (first..routes.len()).step_by(THREADS) {
                    check(&routes[index], Random(index as u64));
                }
            });
        }
    });
}

#[test]
#[ignore = "takes a minute"]
fn random_input_breaks_nothing_and_misses_no_repaint() {
    on_every_screen(|route, mut random| {
        let mut game = route.follow("en");
        for step in 0..STEPS_PER_SCREEN {
            give_random_input(&mut game, &mut random);
            if !game.is_running() {
                game.restart("");
            }
            assert_no_repaint_missed(&mut game, route, step);
        }
    });
}

#[test]
#[ignore = "takes a minute"]
fn late_and_shuffled_results_break_nothing_and_miss_no_repaint() {
    on_every_screen(|route, mut random| {
        let mut game = route.follow("en");
        game.hold_jobs();
        for step in 0..STEPS_WITH_LATE_RESULTS {
            // On average a job ends after every fourth input, so several are often held together.
            if random.below(4) == 0 && game.run_held_job(random.below(u32::MAX).into()) {
                assert_no_repaint_missed(&mut game, route, step);
            }
            give_random_input(&mut game, &mut random);
            if !game.is_running() {
                game.restart("");
                game.hold_jobs();
            }
            // Odd sizes are slow to paint, and the test above has them.
            game.resize(640, 480);
            assert_no_repaint_missed(&mut game, route, step);
        }
        game.close();
    });
}
