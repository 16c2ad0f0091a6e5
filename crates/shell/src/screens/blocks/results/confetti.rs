//! Small bricks that rain over the window for a moment.

use crate::gfx::{Canvas, Rect};
use crate::random::{Random, Stream};
use crate::screens::Context;
use crate::ui::{Ui, colors};

/// By then the slowest brick has left the window.
const TICKS: i32 = 130;
const MAX_DELAY_TICKS: i32 = 40;
const MIN_FALL_TICKS: i32 = 55;
const TICKS_PER_TURN: i32 = 10;
const BRICK_COUNT: usize = 56;

/// The cells of each tetromino, in the order of `colors::HUES`.
const SHAPES: [[(i32, i32); 4]; 7] = [
    [(-1, 0), (0, 0), (0, 1), (1, 1)],
    [(-1, 0), (0, 0), (1, 0), (1, -1)],
    [(0, 0), (1, 0), (0, 1), (1, 1)],
    [(1, 0), (0, 0), (0, 1), (-1, 1)],
    [(-1, 0), (0, 0), (1, 0), (2, 0)],
    [(-1, -1), (-1, 0), (0, 0), (1, 0)],
    [(-1, 0), (0, 0), (1, 0), (0, -1)],
];

#[derive(Default)]
pub struct Confetti {
    ticks_left: i32,
}

impl Confetti {
    pub fn thrown() -> Confetti {
        Confetti { ticks_left: TICKS }
    }

    pub fn is_falling(&self) -> bool {
        self.ticks_left > 0
    }

    pub fn tick(&mut self, ui: &mut Ui) {
        if self.is_falling() {
            self.ticks_left -= 1;
            ui.repaint();
        }
    }

    pub fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        if !self.is_falling() {
            return;
        }
        let window = cx.ui.content();
        let cell = cx.ui.px(6);
        // The same seed in each frame gives each brick the same path.
        let mut random = Random::new(0, Stream::Seeds);
        let mut below = |limit: i32| (random.bits() % limit as u64) as i32;
        for index in 0..BRICK_COUNT {
            let age = TICKS - self.ticks_left - below(MAX_DELAY_TICKS);
            let fall_ticks = MIN_FALL_TICKS + below(TICKS - MAX_DELAY_TICKS - MIN_FALL_TICKS);
            let drift = below(17) - 8;
            let x = window.w * below(1000) / 1000 + cell * drift * age / fall_ticks;
            let y = (window.h + 6 * cell) * age / fall_ticks - 3 * cell;
            let turns = (age / TICKS_PER_TURN + below(4)).rem_euclid(4);
            let color = colors::HUES[index % SHAPES.len()];
            for (mut dx, mut dy) in SHAPES[index % SHAPES.len()] {
                for _ in 0..turns {
                    (dx, dy) = (-dy, dx);
                }
                let square = Rect::new(x + dx * cell, y + dy * cell, cell, cell);
                canvas.fill(square.intersect(window), color.shade());
                canvas.fill(Rect { w: cell * 5 / 6, h: cell * 5 / 6, ..square }.intersect(window), color);
            }
        }
    }
}
