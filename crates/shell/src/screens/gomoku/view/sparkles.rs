//! The stars that fly from a winning row, for a moment.

use super::board::BoardView;
use crate::gfx::{Canvas, Color, Point, Rect, Size};
use crate::gomoku::{Game, Outcome, Spot};
use crate::screens::Context;
use crate::ui::{Ui, colors};

/// Of one stone's stars.
const FLIGHT_TICKS: i32 = 24;
/// From one stone's stars to the next's.
const DELAY_TICKS: i32 = 3;
const TICKS: i32 = FLIGHT_TICKS + 5 * DELAY_TICKS;
/// Where the stars end, in tenths of a cell. Every other stone has them the other way up.
const FLIGHTS: [(i32, i32); 5] = [(0, -26), (23, -9), (15, 20), (-15, 20), (-23, -9)];

#[derive(Default)]
pub struct Sparkles {
    ticks_left: i32,
}

impl Sparkles {
    pub fn start(cx: &Context) -> Sparkles {
        Sparkles { ticks_left: if cx.shows_effects() { TICKS } else { 0 } }
    }

    pub fn ticks_to_change(&self) -> Option<u32> {
        if self.ticks_left > 0 { Some(1) } else { None }
    }

    pub fn tick(&mut self, ui: &mut Ui) {
        if self.ticks_left > 0 {
            self.ticks_left -= 1;
            ui.repaint();
        }
    }

    /// They fly from the last move if there is no winning row.
    pub fn paint(&self, canvas: &mut Canvas, board: &BoardView, game: &Game) {
        let [from, to] = match (game.outcome(), game.moves().last()) {
            _ if self.ticks_left == 0 => return,
            (Some(Outcome::Won { line, .. }), _) => line,
            (_, Some(&last)) => [last, last],
            (_, None) => return,
        };
        let steps = (to.x - from.x).abs().max((to.y - from.y).abs());
        for step in 0..=steps {
            let spot = from.moved(step * (to.x - from.x).signum(), step * (to.y - from.y).signum());
            let age = TICKS - self.ticks_left - step * DELAY_TICKS;
            if (1..FLIGHT_TICKS).contains(&age) {
                paint_burst(canvas, board, spot, age, if step % 2 == 0 { 1 } else { -1 });
            }
        }
    }
}

fn paint_burst(canvas: &mut Canvas, board: &BoardView, spot: Spot, age: i32, way_up: i32) {
    let centre = board.cell(spot).centre();
    let left = FLIGHT_TICKS - age;
    // Fast at first, and slowing down.
    let reach = board.cell_size - board.cell_size * left * left / (FLIGHT_TICKS * FLIGHT_TICKS);
    let dot = (board.cell_size / 10).max(1);
    let arm = dot * (1 + 2 * (3 * left / FLIGHT_TICKS + 1));
    for (dx, dy) in FLIGHTS {
        let at = Point::new(centre.x + dx * reach / 10, centre.y + way_up * dy * reach / 10);
        let bars = [Rect::around(at, Size::new(arm, dot)), Rect::around(at, Size::new(dot, arm))];
        for bar in bars {
            canvas.fill(bar.inset(-1), colors::LAST_MOVE);
        }
        for bar in bars {
            canvas.fill(bar, Color::WHITE);
        }
    }
}
