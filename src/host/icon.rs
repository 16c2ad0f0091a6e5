//! The window's icon: two bricks and two stones.

use crate::gfx::{Color, Picture, Rect, Size};
use crate::ui::theme;

pub const SIDE: i32 = 64;

/// Rows from the top, as `0xAARRGGBB` that is not premultiplied.
pub fn pixels() -> Vec<u32> {
    let whole = Rect::of(Size::square(SIDE));
    let picture = Picture::drawn(whole.size(), |canvas| {
        let quarter = |column, row| whole.column(column, 2, 2).row(row, 2, 2);
        for (area, color) in [(quarter(0, 0), theme::RED), (quarter(1, 1), theme::CYAN)] {
            canvas.fill(area, color.shade());
            canvas.fill(Rect { w: area.w - 4, h: area.h - 4, ..area }, color.light());
            canvas.fill(area.inset(4), color);
        }
        for (area, color) in [(quarter(1, 0), theme::TEXT), (quarter(0, 1), theme::GROUND)] {
            canvas.fill(area, theme::WOOD);
            canvas.circle(area.inset(2), color);
        }
    });
    (0..SIDE)
        .flat_map(|y| picture.row(y))
        .map(|&pixel| pixel & 0xff00_0000 | Color::of_pixel(pixel).0)
        .collect()
}
