//! Still water, and light that falls on it.

use std::ops::Range;

use crate::gfx::Point;
use crate::skin::scenes::painter::{FULL_WIDTH, HEIGHT, Painter, Rgb, at, radii};
use crate::skin::scenes::texture::{mix, ratio, white_noise};

impl Painter {
    /// Mirrors what stands above row `shore`. Nearer water ripples more and shows more of its own colour.
    pub fn water(&mut self, shore: i32, color: Rgb, sparkle: Rgb) {
        for nearness in 0..HEIGHT - shore {
            let ripple = ((white_noise(nearness, shore) - 0.5) * (2.5 + ratio(nearness, 12))) as i32;
            let mirrored_y = shore - 1 - nearness * 5 / 4;
            let reflection: Vec<Rgb> =
                FULL_WIDTH.map(|x| self.color_at(at(x + ripple, mirrored_y))).collect();
            let opacity = (70 + nearness / 8 * 12).min(210) as u8;
            self.shade_row(FULL_WIDTH, shore + nearness, |pixel, _| {
                mix(reflection[pixel.x as usize], color, opacity)
            });
        }
        for Point { x, y } in self.random_points(110, FULL_WIDTH, shore..HEIGHT) {
            let length = self.random_in(3..8 + (y - shore) / 5);
            self.shade_row(x..x + length, y, |_, below| mix(below, sparkle, 64));
        }
    }

    /// The path that a low sun or a lamp lays on water. It widens as it comes nearer.
    pub fn glitter(&mut self, x: i32, ys: Range<i32>, spread: i32, colors: &[Rgb]) {
        let top = ys.start;
        for y in ys.step_by(2) {
            let max_offset = spread + (y - top) / 5;
            let offset = self.random_in(-max_offset..max_offset);
            let half_width = self.random_in(1..spread);
            let color = self.random_color(colors);
            self.oval(at(x + offset * 2 / 3, y), radii(half_width, 0), color);
        }
    }
}
