//! The window's icon: two bricks and two stones.

use crate::gfx::{Canvas, Color, Picture, Rect, Size};
use crate::ui::colors;

pub const SIDE: i32 = 64;

const BEVEL: i32 = 4;
const ALPHA_MASK: u32 = 0xff00_0000;

/// Rows from the top, as `0xAARRGGBB` that is not premultiplied.
pub fn pixels() -> Vec<u32> {
    let whole = Rect::from_size(Size::square(SIDE));
    let quarter = |column, row| whole.column(column, 2, 2).row(row, 2, 2);
    let picture = Picture::drawn(whole.size(), |canvas| {
        paint_brick(canvas, quarter(0, 0), colors::RED);
        paint_brick(canvas, quarter(1, 1), colors::CYAN);
        paint_stone(canvas, quarter(1, 0), colors::CHALK);
        paint_stone(canvas, quarter(0, 1), colors::NIGHT);
    });
    (0..SIDE).flat_map(|y| picture.row(y)).map(|&pixel| unpremultiply(pixel)).collect()
}

fn paint_brick(canvas: &mut Canvas, area: Rect, color: Color) {
    canvas.fill(area, color.shade());
    canvas.fill(Rect { w: area.w - BEVEL, h: area.h - BEVEL, ..area }, color.light());
    canvas.fill(area.inset(BEVEL), color);
}

fn paint_stone(canvas: &mut Canvas, area: Rect, color: Color) {
    canvas.fill(area, colors::WOOD);
    canvas.circle(area.inset(2), color);
}

fn unpremultiply(pixel: u32) -> u32 {
    (pixel & ALPHA_MASK) | Color::from_pixel(pixel).0
}
