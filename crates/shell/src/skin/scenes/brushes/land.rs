//! Hills, mountains and rocks.

use std::ops::Range;

use crate::gfx::Point;
use crate::skin::scenes::painter::{Painter, Radii, Rgb, size};
use crate::skin::scenes::texture::{Skyline, hard_ramp, noise, ramp, ratio, wobble};

impl Painter {
    /// Fills `height` rows under a skyline. `shader` gets each pixel and its depth below the skyline.
    pub fn land(&mut self, skyline: &Skyline, height: i32, shader: impl Fn(Point, i32) -> Rgb) {
        for (x, &top) in (0..).zip(skyline) {
            self.shade_column(x, top..top + height, |pixel, _| shader(pixel, pixel.y - top));
        }
    }

    /// Land with a lit edge. The colours run from the crest down.
    pub fn ridge(&mut self, skyline: &Skyline, height: i32, edge: Rgb, colors: &[Rgb]) {
        self.land(skyline, height, |pixel, depth| {
            if depth == 0 {
                edge
            } else if depth * 8 > height * 7 {
                colors[colors.len() - 1]
            } else {
                let level = ratio(depth * 3, height * 2) + 0.3 * noise(pixel.x, pixel.y, size(16, 2));
                ramp(colors, level, pixel)
            }
        });
    }

    /// A mountain down to row `bottom`, with gullies that fan out from its summit.
    pub fn peak(
        &mut self,
        summit: Point,
        bottom: i32,
        snow_depth: i32,
        [dark_rock, lit_rock, dark_snow, lit_snow]: [Rgb; 4],
    ) {
        let light_dx = self.light.dx();
        for depth in 0..bottom - summit.y {
            let half_width = depth + depth * depth / 130;
            let roughness = (depth / 2).min(7);
            let left = summit.x - half_width - wobble(depth, summit.x, roughness);
            let right = summit.x + half_width + wobble(depth, summit.x + 5, roughness);
            let crest = summit.x + wobble(2 * depth, summit.y, depth.min(7));

            self.shade_row(left..right + 1, summit.y + depth, |pixel, _| {
                let bearing = (pixel.x - crest) * 64 / (depth + 10);
                let gully = noise(bearing + summit.x, pixel.y, size(8, 16));
                let is_lit = ratio(bearing * light_dx, 150) + gully > 0.0;
                let is_snow = ratio(depth, snow_depth.max(1)) + 1.1 * gully < 1.0;
                match (is_snow, is_lit) {
                    (false, false) => dark_rock,
                    (false, true) => lit_rock,
                    (true, false) => dark_snow,
                    (true, true) => lit_snow,
                }
            });
        }
    }

    pub fn rock(&mut self, centre: Point, radii: Radii, colors: &[Rgb]) {
        let light_dx = self.light.dx() as f32;
        self.shaded_oval(centre, radii, |pixel, u, v| {
            let facets = noise(pixel.x + pixel.y, pixel.y, size(6, 4));
            hard_ramp(colors, 0.35 + 0.35 * u * light_dx - 0.5 * v + 0.6 * facets)
        });
    }

    /// Single pixels at random, for dust, snow, petals or spray.
    pub fn specks(&mut self, count: usize, xs: Range<i32>, ys: Range<i32>, colors: &[Rgb]) {
        for point in self.random_points(count, xs, ys) {
            let color = self.random_color(colors);
            self.dot(point, color);
        }
    }
}
