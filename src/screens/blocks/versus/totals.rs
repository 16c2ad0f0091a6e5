//! The table at the end of a match: what each side has done in it, and the matches that each has ever won.

use crate::blocks::{Match, Totals};
use crate::gfx::{Canvas, Rect};
use crate::screens::Context;
use crate::screens::blocks::view::figures::Figure;
use crate::screens::blocks::view::sides;
use crate::text::{Msg, Phrase, blocks, bot as text};

/// The room that `paint` needs, in unscaled pixels.
pub const HEIGHT: i32 = 138;

const LABELS: [Msg; 5] =
    [text::ROUNDS_WON, text::PER_MINUTE, text::ATTACK, blocks::PER_SECOND, text::MATCHES_WON];

/// Each side has a column.
pub fn paint(canvas: &mut Canvas, mut area: Rect, contest: &Match, names: &[Phrase; 2], cx: &Context) {
    let ui = &cx.ui;
    area.cut_bottom(ui.px(8));
    ui.plate(canvas, area, ui.theme.ground);
    let inside = area.inset(ui.px(6));
    let cell = |column: usize, row: usize| inside.column(column, 3, 0).row(row, 1 + LABELS.len(), 0);
    for (row, label) in (1..).zip(LABELS) {
        canvas.text(cell(0, row), ui.small(), ui.say(label));
    }

    let matches_won = cx.progress.versus.against(contest.terms.opponent);
    for (side, &Totals { wins, attack, pieces, ticks }) in contest.totals.iter().enumerate() {
        let color = if contest.winner() == Some(side) { ui.theme.accent } else { ui.theme.text };
        canvas.text(cell(1 + side, 0), ui.small().colored(color).centred(), ui.phrase(&names[side]));
        let figures = [
            wins.into(),
            sides::attack_per_minute(attack, ticks),
            attack.into(),
            Figure::per_second(pieces, ticks),
            matches_won[side].into(),
        ];
        for (row, figure) in (1..).zip(figures) {
            canvas.text(cell(1 + side, row), ui.body().colored(color).centred(), figure);
        }
    }
}
