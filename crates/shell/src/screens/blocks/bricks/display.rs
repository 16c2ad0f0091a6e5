//! Laying out the bricks of a set, on its card and in the preview.

use crate::blocks::{Brick, Form};
use crate::gfx::{Canvas, Color, Rect, Size};
use crate::screens::Context;
use crate::screens::blocks::view::names;
use crate::screens::blocks::view::preview::paint_brick;
use crate::screens::dialogs::file_cards::paint_unreadable;
use crate::store::blocks::brick_sets::BrickSet;

// Lengths in unscaled pixels.
const MIN_CELL: i32 = 4;
const MIN_CELL_ON_CARD: i32 = 6;
const MAX_CELL: i32 = 24;
const NAME_HEIGHT: i32 = 26;

pub fn paint_on_card(canvas: &mut Canvas, area: Rect, bricks: &[Brick], cx: &Context) {
    paint_bricks(canvas, area, bricks, cx.ui.px(MIN_CELL_ON_CARD), cx);
}

/// `set` is none if it cannot be read.
pub fn paint_preview(canvas: &mut Canvas, area: Rect, set: Option<&BrickSet>, cx: &Context) {
    let ui = &cx.ui;
    ui.panel(canvas, area);
    let mut inside = area.inset(ui.px(7));
    let Some(set) = set else { return paint_unreadable(canvas, inside, ui) };
    let line = inside.cut_top(ui.px(NAME_HEIGHT));
    let name = ui.phrase(&names::of_set(&set.name));
    let font = ui.body().or_smaller(ui.small(), &name, line.w);
    canvas.text(line, font.colored(ui.theme.accent).centred(), font.shorten(&name, line.w));
    paint_bricks(canvas, inside, &set.bricks, ui.px(MIN_CELL), cx);
    ui.sunken_frame(canvas, inside);
}

/// In lines like words, with the largest cells that let all fit. If `min_cell` does not, the last are left out.
fn paint_bricks(canvas: &mut Canvas, area: Rect, bricks: &[Brick], min_cell: i32, cx: &Context) {
    canvas.fill(area, Color(cx.settings.field_color.0));
    // In cells, with one to spare between neighbours.
    let size_of = |brick| {
        let form = Form::rotated(brick, 0);
        Size::new(form.width + 1, form.height + 1)
    };
    let sizes: Vec<Size> = bricks.iter().map(size_of).collect();
    let lines_at = |cell: i32| break_into_lines(&sizes, Size::new(area.w / cell, area.h / cell));
    let holds_all = |&cell: &i32| lines_at(cell).iter().map(|line| line.count).sum::<usize>() == bricks.len();
    let cell = (min_cell..=cx.ui.px(MAX_CELL)).rev().find(holds_all).unwrap_or(min_cell);

    let lines = lines_at(cell);
    let height: i32 = lines.iter().map(|line| line.size.h * cell).sum();
    let mut rest = area.centred(Size::new(area.w, height));
    let mut first = 0;
    for line in lines {
        let size = Size::new(line.size.w * cell, line.size.h * cell);
        let mut room = rest.cut_top(size.h).centred(size);
        for index in first..first + line.count {
            let place = room.cut_left(sizes[index].w * cell);
            // A place that is too small would shrink the brick.
            paint_brick(canvas, place.inset(-2 * cell), cell, &bricks[index], index, cx);
        }
        first += line.count;
    }
}

#[derive(Default)]
struct Line {
    count: usize,
    size: Size,
}

/// Stops at the first item that does not fit in `room`.
fn break_into_lines(sizes: &[Size], room: Size) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut line = Line::default();
    let mut top = 0;
    for size in sizes {
        if line.size.w + size.w > room.w {
            top += line.size.h;
            lines.push(std::mem::take(&mut line));
        }
        if size.w > room.w || top + size.h > room.h {
            break;
        }
        line.count += 1;
        line.size = Size::new(line.size.w + size.w, line.size.h.max(size.h));
    }
    lines.push(line);
    lines
}
