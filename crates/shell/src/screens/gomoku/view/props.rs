//! Laying bowls, tea and the like in whatever room is free on the table.

use crate::gfx::{Canvas, Rect, Size};
use crate::gomoku::Stone;
use crate::skin::table::{PIXEL, Prop};
use crate::ui::{Scenery, Ui};

pub fn bowl(stone: Stone) -> Prop {
    match stone {
        Stone::Black => Prop::BlackBowl,
        Stone::White => Prop::WhiteBowl,
    }
}

/// A plain theme has no table to put them on.
pub fn are_shown(ui: &Ui) -> bool {
    ui.theme.scenery != Scenery::Plain
}

/// The side of the largest prop.
pub fn side(ui: &Ui) -> i32 {
    Prop::BlackBowl.size().h * ui.px(PIXEL)
}

/// Paints as many of the props as fit, from the first on.
pub fn paint(canvas: &mut Canvas, area: Rect, props: &[Prop], ui: &Ui) {
    if are_shown(ui) {
        paint_zoomed(canvas, area, props, ui.px(PIXEL));
    }
}

/// They stand in a row or in a column, whichever holds more, a little out of line.
pub fn paint_zoomed(canvas: &mut Canvas, area: Rect, props: &[Prop], zoom: i32) {
    let size = |prop: &Prop| Size::new(prop.size().w * zoom, prop.size().h * zoom);
    let turned = |size: Size| Size::new(size.h, size.w);
    let in_row = Line::fill(area.size(), props.iter().map(size));
    let in_column = Line::fill(turned(area.size()), props.iter().map(size).map(turned));
    let is_row = in_row.count > in_column.count;
    let line = if is_row { in_row } else { in_column };

    let mut rest = area;
    let share = line.spare / line.count.max(1) as i32;
    for (index, prop) in props.iter().take(line.count).enumerate() {
        let size = size(prop);
        let side = if index % 2 == 0 { -1 } else { 1 };
        let place = if is_row {
            rest.cut_left(size.w + share).centred(size).moved(0, side * (area.h - size.h) / 4)
        } else {
            rest.cut_top(size.h + share).centred(size).moved(side * (area.w - size.w) / 4, 0)
        };
        prop.paint(canvas, place);
    }
}

/// How many things fit side by side, and the width that is left over.
struct Line {
    count: usize,
    spare: i32,
}

impl Line {
    fn fill(room: Size, things: impl Iterator<Item = Size>) -> Line {
        let mut line = Line { count: 0, spare: room.w };
        for thing in things {
            if thing.w > line.spare || thing.h > room.h {
                break;
            }
            line.count += 1;
            line.spare -= thing.w;
        }
        line
    }
}
