//! The sky and what is in it: stars, sun, clouds, mist and smoke.

use crate::gfx::Point;
use crate::skin::scenes::painter::{FULL_WIDTH, HEIGHT, Painter, Radii, Rgb, at, radii, size};
use crate::skin::scenes::texture::{mix, noise, ramp, ratio, tint, wobble};

impl Painter {
    /// Bands of colour from the top down to `horizon`, which arch over column `light_x`.
    pub fn sky(&mut self, horizon: i32, light_x: i32, colors: &[Rgb]) {
        let mut levels_per_row = Vec::with_capacity(FULL_WIDTH.len());
        for x in FULL_WIDTH {
            let nearness = 1.0 / (1.0 + ratio(x - light_x, 90).powi(2));
            levels_per_row.push((0.88 + 0.24 * nearness) / horizon as f32);
        }
        self.shade(FULL_WIDTH, 0..horizon, |pixel, _| {
            ramp(colors, pixel.y as f32 * levels_per_row[pixel.x as usize], pixel)
        });
        self.shade(FULL_WIDTH, horizon..HEIGHT, |_, _| colors[colors.len() - 1]);
    }

    /// Stars above row `bottom`, of which a few twinkle.
    pub fn stars(&mut self, count: usize, bottom: i32) {
        const COLORS: [Rgb; 3] = [0xffffff, 0xb8d0ff, 0xffe4c0];
        const BRIGHTNESSES: [u8; 3] = [60, 110, 200];
        for (index, star) in self.random_points(count, FULL_WIDTH, 0..bottom).into_iter().enumerate() {
            let color = self.random_color(&COLORS);
            let sky = self.color_at(star);
            let twinkles = index % 19 == 7;
            if twinkles {
                self.cross(star, mix(sky, color, 110), color);
            } else {
                self.dot(star, mix(sky, color, BRIGHTNESSES[index % BRIGHTNESSES.len()]));
            }
        }
    }

    /// A light that fades from the centre of an oval to its edge.
    pub fn glow(&mut self, Point { x, y }: Point, radii: Radii, color: Rgb) {
        self.shade(x - radii.x..x + radii.x, y - radii.y..y + radii.y, |pixel, below| {
            let u = ratio(pixel.x - x, radii.x);
            let v = ratio(pixel.y - y, radii.y);
            let distance = (u.powi(2) + v.powi(2)).sqrt();
            tint(below, color, 0.55 * (1.0 - distance), pixel)
        });
    }

    /// The sun or the moon.
    pub fn sun(&mut self, centre: Point, radius: i32, [halo, disc]: [Rgb; 2]) {
        self.glow(centre, radii(radius * 3, radius * 3), halo);
        self.oval(centre, radii(radius, radius), disc);
    }

    /// A heap of puffs on a flat base, whose middle is `base`.
    pub fn cloud(&mut self, base: Point, half_width: i32, height: i32, [shadow, body, lit]: [Rgb; 3]) {
        for (height_in_thirds, colors) in [(3, [body, lit]), (2, [body, lit]), (1, [shadow, body])] {
            for offset in (-half_width..half_width).step_by(height as usize / 5 + 4) {
                let rise = height * (half_width - offset.abs()) / half_width * height_in_thirds / 3;
                let radius = 2 + rise / 5 + self.random_in(0..height / 8 + 2);
                let x = base.x + offset + self.random_in(-3..4);
                let y = base.y - radius.max(rise - radius + self.random_in(-2..3));
                self.puff(at(x, y), radius, base.y, colors);
            }
        }
        self.oval(base, radii(half_width + 14, 1), shadow);
        self.oval(at(base.x - half_width / 4, base.y + 2), radii(half_width * 2 / 3, 1), shadow);
    }

    /// An oval with a crescent of light, filled in below as far as row `bottom`.
    fn puff(&mut self, centre: Point, radius: i32, bottom: i32, [body, lit]: [Rgb; 2]) {
        let light_dx = self.light.dx() as f32;
        let filling = size(2 * radius, bottom - centre.y);
        self.rect(at(centre.x - radius, centre.y), filling, body);
        self.shaded_oval(centre, radii(radius * 4 / 3, radius), |_, u, v| {
            let is_in_crescent = (u + 0.3 * light_dx).powi(2) + (v - 0.45).powi(2) > 1.0 && v < 0.4;
            if is_in_crescent { lit } else { body }
        });
    }

    /// Long thin clouds, lit from below.
    pub fn wisps(&mut self, centres: &[Point], [body, lit]: [Rgb; 2]) {
        for &Point { x, y } in centres {
            let half_width = self.random_in(20..38);
            self.oval(at(x + self.light.dx() * 4, y + 1), radii(half_width, 1), lit);
            self.oval(at(x, y), radii(half_width, 1), body);
            self.oval(at(x - half_width / 3, y - 2), radii(half_width / 2, 1), body);
            self.oval(at(x + half_width * 2 / 3, y + 5), radii(half_width / 2, 0), lit);
        }
    }

    /// A patchy bank that is thickest along row `y`.
    pub fn mist(&mut self, y: i32, half_height: i32, color: Rgb) {
        self.shade(FULL_WIDTH, y - half_height..y + half_height, |pixel, below| {
            let thickness = 1.0 - ratio((pixel.y - y).abs(), half_height);
            let patchiness = 0.7 + 0.7 * noise(pixel.x, pixel.y, size(64, 4));
            tint(below, color, thickness * patchiness, pixel)
        });
    }

    /// A plume that drifts to the left, and widens and fades as it rises.
    pub fn smoke(&mut self, source: Point, color: Rgb) {
        for rise in 0..26 {
            let left = source.x - rise * rise / 50 + wobble(3 * rise, source.x, 3);
            let width = 2 + rise / 7;
            let density = (170 - rise / 5 * 28) as u8;
            self.shade_row(left..left + width, source.y - rise, |_, below| mix(below, color, density));
        }
    }
}
