//! The graph of a review: Black's chances in black from the foot, White's above them.

use crate::gfx::{Align, Canvas, Color, Point, Rect, Size};
use crate::gomoku::Stone;
use crate::gomoku::coach::{Grade, Review};
use crate::screens::gomoku::view::words;
use crate::text::{Phrase, coach};
use crate::ui::{Ui, theme};

const STONE_COLORS: [Color; 2] = [Color(0x04050a), Color(0xdcd8cc)];

/// The plot, and the line of text below it.
fn parts(area: Rect, ui: &Ui) -> (Rect, Rect) {
    let mut plot = area.inset_xy(ui.px(8), ui.px(6));
    let foot = plot.cut_bottom(ui.px(20)).cut_bottom(ui.px(17));
    (plot, foot)
}

pub fn step_at(area: Rect, review: &Review, point: Point, ui: &Ui) -> usize {
    let (plot, last) = (parts(area, ui).0, review.step_count() as i32 - 1);
    (((point.x - plot.x) * last + plot.w / 2) / plot.w.max(1)).clamp(0, last) as usize
}

pub fn paint(canvas: &mut Canvas, area: Rect, review: &Review, current: Option<usize>, ui: &Ui) {
    ui.panel(canvas, area);
    let (plot, foot) = parts(area, ui);
    let done = review.steps_done();
    let steps = review.step_count();
    let (last, width) = (steps as i32 - 1, (plot.w - 1).max(1));
    let height = |chance: f32| (chance * plot.h as f32).round() as i32;
    canvas.fill(plot.inset(-ui.px(2)), theme::WOOD_GRAIN);
    canvas.fill(plot, theme::RAISED);
    for x in 0..plot.w {
        let (step, share) = ((x * last / width) as usize, (x * last % width) as f32 / width as f32);
        if let Some(from) = review.blacks_chance(step) {
            let chance = from + (review.blacks_chance(step + 1).unwrap_or(from) - from) * share;
            let mut column = Rect::new(plot.x + x, plot.y, 1, plot.h);
            canvas.fill(column.cut_bottom(height(chance)), STONE_COLORS[0]);
            canvas.fill(column, STONE_COLORS[1]);
        }
    }
    canvas.blend(Rect { y: plot.centre().y, h: ui.px(1), ..plot }, theme::FRAME, 170);
    let x_of = |step: usize| plot.x + step as i32 * width / last;
    if let Some(step) = current {
        canvas.fill(Rect::new(x_of(step) - ui.px(1), plot.y, ui.px(2), plot.h), theme::ACCENT);
    }
    for (step, remark) in (0..steps).filter_map(|step| Some((step, review.remark(step)?))) {
        if let Some(chance) = review.blacks_chance(step).filter(|_| remark.grade != Grade::Good) {
            let dot =
                Rect::around(Point::new(x_of(step), plot.bottom() - height(chance)), Size::square(ui.px(8)));
            canvas.circle(dot, theme::GROUND);
            canvas.circle(dot.inset(ui.px(1)), words::grade(remark.grade).0);
        }
    }
    if done < steps {
        canvas.fill(foot, theme::GROUND);
        canvas.fill(Rect { w: foot.w * done as i32 / steps as i32, ..foot }, theme::EDGE);
        canvas.text(
            foot,
            ui.small().colored(theme::TEXT).centred(),
            ui.phrase(&coach::REVIEWING.with([done, steps].map(Phrase::of))),
        );
    } else {
        paint_accuracy(canvas, foot, review, ui);
    }
}

fn paint_accuracy(canvas: &mut Canvas, mut line: Rect, review: &Review, ui: &Ui) {
    for stone in [Stone::White, Stone::Black] {
        let mut part = line.cut_right(ui.px(60));
        let figure = review.accuracy(stone).map_or("-".to_owned(), |accuracy| format!("{accuracy}%"));
        let font = ui.small().colored(theme::TEXT).aligned(Align::Right);
        canvas.text(part.cut_right(font.width(&figure)), font, figure);
        let icon = part.cut_right(ui.px(18)).centred(Size::square(ui.px(13)));
        canvas.circle(icon, theme::FRAME);
        canvas.circle(icon.inset(ui.px(1)), STONE_COLORS[stone as usize]);
    }
    canvas.text(line, ui.small(), ui.say(coach::ACCURACY));
}
