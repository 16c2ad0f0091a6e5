//! What each side has done over the finished rounds of a match.

use crate::blocks::Round;
use crate::gfx::{Canvas, Rect};
use crate::screens::blocks::view::figures::Figure;
use crate::screens::blocks::view::sides;
use crate::text::{Phrase, blocks, bot as text};
use crate::ui::{Ui, theme};

/// The room that `paint` needs, in unscaled pixels.
pub const HEIGHT: i32 = 118;

#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub wins: u32,
    attack: u32,
    pieces: u32,
    ticks: u32,
}

impl Totals {
    pub fn add(&mut self, round: &Round, side: usize) {
        if round.winner() == Some(side) {
            self.wins += 1;
        }
        let game = round.game(side);
        self.attack += game.tally().attack;
        self.pieces += game.tally().pieces;
        self.ticks += game.clock();
    }
}

/// A table with a column for each side.
pub fn paint(
    canvas: &mut Canvas,
    mut area: Rect,
    totals: &[Totals; 2],
    names: &[Phrase; 2],
    winner: usize,
    ui: &Ui,
) {
    area.cut_bottom(ui.px(8));
    ui.plate(canvas, area, theme::GROUND);
    let cell = |column: usize, row: usize| area.inset(ui.px(6)).column(column, 3, 0).row(row, 5, 0);
    let labels = [text::ROUNDS_WON, text::PER_MINUTE, text::ATTACK, blocks::PER_SECOND];
    for (row, label) in (1..).zip(labels) {
        canvas.text(cell(0, row), ui.small(), ui.say(label));
    }
    for (side, &Totals { wins, attack, pieces, ticks }) in totals.iter().enumerate() {
        let color = if side == winner { theme::ACCENT } else { theme::TEXT };
        canvas.text(cell(1 + side, 0), ui.small().colored(color).centred(), ui.phrase(&names[side]));
        let figures = [
            wins.into(),
            sides::attack_per_minute(attack, ticks),
            attack.into(),
            Figure::per_second(pieces, ticks),
        ];
        for (row, figure) in (1..).zip(figures) {
            canvas.text(cell(1 + side, row), ui.body().colored(color).centred(), figure);
        }
    }
}
