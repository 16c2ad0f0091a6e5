//! The brushes that scenes share for sky, land, plants and water.

use std::ops::Range;

use super::sheet::{ACROSS, HEIGHT, Ink, Sheet, Spot};
use super::texture::{Skyline, UNDITHERED, grain, mix, noise, ramp, ratio, tint, wobble};

impl Sheet {
    /// Bands down to `horizon` that arch over the column where the light is.
    pub fn sky(&mut self, horizon: i32, light_x: i32, inks: &[Ink]) {
        let nearness = |x: i32| 1.0 / (1.0 + ratio(x - light_x, 90).powi(2));
        let slopes: Vec<_> = ACROSS.map(|x| (0.88 + 0.24 * nearness(x)) / horizon as f32).collect();
        self.paint(ACROSS, 0..horizon, |at, _| ramp(inks, at.1 as f32 * slopes[at.0 as usize], at));
        self.paint(ACROSS, horizon..HEIGHT, |_, _| inks[inks.len() - 1]);
    }

    pub fn stars(&mut self, count: usize, lowest: i32) {
        for (index, (x, y)) in self.scatter(count, ACROSS, 0..lowest).into_iter().enumerate() {
            let (ink, sky) = (self.pick(&[0xffffff, 0xb8d0ff, 0xffe4c0]), self.ink_at((x, y)));
            if index % 19 == 7 {
                self.block((x - 1, y), (3, 1), mix(sky, ink, 110));
                self.block((x, y - 1), (1, 3), mix(sky, ink, 110));
                self.dot((x, y), ink);
            } else {
                self.dot((x, y), mix(sky, ink, [60, 110, 200][index % 3]));
            }
        }
    }

    pub fn glow(&mut self, (x, y): Spot, (w, h): Spot, ink: Ink) {
        self.paint(x - w..x + w, y - h..y + h, |at, below| {
            let distance = (ratio(at.0 - x, w).powi(2) + ratio(at.1 - y, h).powi(2)).sqrt();
            tint(below, ink, 0.55 * (1.0 - distance), at)
        });
    }

    pub fn sun(&mut self, centre: Spot, radius: i32, [halo, disc]: [Ink; 2]) {
        self.glow(centre, (radius * 3, radius * 3), halo);
        self.oval(centre, (radius, radius), disc);
    }

    /// A heap of puffs on a flat base, each with a crescent of light.
    pub fn cloud(&mut self, (x, y): Spot, (w, h): Spot, [shade, body, lit]: [Ink; 3]) {
        let light = self.light as f32;
        for (tier, inks) in [(3, [body, lit]), (2, [body, lit]), (1, [shade, body])] {
            for offset in (-w..w).step_by(h as usize / 5 + 4) {
                let rise = h * (w - offset.abs()) / w * tier / 3;
                let radius = 2 + rise / 5 + self.roll(0..h / 8 + 2);
                let centre =
                    (x + offset + self.roll(-3..4), y - radius.max(rise - radius + self.roll(-2..3)));
                self.block((centre.0 - radius, centre.1), (2 * radius, y - centre.1), inks[0]);
                self.shaded_oval(centre, (radius * 4 / 3, radius), |_, u, v| {
                    inks[usize::from((u + 0.3 * light).powi(2) + (v - 0.45).powi(2) > 1.0 && v < 0.4)]
                });
            }
        }
        self.oval((x, y), (w + 14, 1), shade);
        self.oval((x - w / 4, y + 2), (w * 2 / 3, 1), shade);
    }

    /// Long thin clouds, lit from below.
    pub fn wisps(&mut self, spots: &[Spot], [body, lit]: [Ink; 2]) {
        for &(x, y) in spots {
            let w = self.roll(20..38);
            self.oval((x + self.light * 4, y + 1), (w, 1), lit);
            self.oval((x, y), (w, 1), body);
            self.oval((x - w / 3, y - 2), (w / 2, 1), body);
            self.oval((x + w * 2 / 3, y + 5), (w / 2, 0), lit);
        }
    }

    /// A drifting bank that is thickest along row `y`.
    pub fn mist(&mut self, y: i32, reach: i32, ink: Ink) {
        self.paint(ACROSS, y - reach..y + reach, |at, below| {
            let thickness = 1.0 - ratio((at.1 - y).abs(), reach);
            tint(below, ink, thickness * (0.7 + 0.7 * noise(at.0, at.1, (64, 4))), at)
        });
    }

    /// Fills `depth` rows under a skyline; `shade` gets each pixel and how far down it lies.
    pub fn land(&mut self, skyline: &Skyline, depth: i32, shade: impl Fn(Spot, i32) -> Ink) {
        for (x, &top) in (0..).zip(skyline) {
            self.paint(x..x + 1, top..top + depth, |at, _| shade(at, at.1 - top));
        }
    }

    /// Land with a lit edge, whose other inks run from the crest down through `depth` rows.
    pub fn ridge(&mut self, skyline: &Skyline, depth: i32, edge: Ink, inks: &[Ink]) {
        self.land(skyline, depth, |at, down| match down {
            0 => edge,
            _ if down * 8 > depth * 7 => inks[inks.len() - 1],
            _ => ramp(inks, ratio(down * 3, depth * 2) + 0.3 * noise(at.0, at.1, (16, 2)), at),
        });
    }

    /// A mountain with gullies that fan out from its summit. The inks are two of rock and two of snow.
    pub fn peak(&mut self, (x, top): Spot, foot: i32, snow_depth: i32, inks: [Ink; 4]) {
        let light = self.light;
        for down in 0..foot - top {
            let half = |side| down + down * down / 130 + wobble(down, x + side, (down / 2).min(7));
            let spine = x + wobble(2 * down, top, down.min(7));
            self.paint(x - half(0)..x + half(5) + 1, top + down..top + down + 1, |at, _| {
                let bearing = (at.0 - spine) * 64 / (down + 10);
                let gully = noise(bearing + x, at.1, (8, 16));
                let is_lit = ratio(bearing * light, 150) + gully > 0.0;
                let is_snow = ratio(down, snow_depth.max(1)) + 1.1 * gully < 1.0;
                inks[usize::from(is_lit) + 2 * usize::from(is_snow)]
            });
        }
    }

    /// A mass of small clumps, brighter towards the light.
    pub fn foliage(&mut self, (x, y): Spot, (w, h): Spot, inks: &[Ink]) {
        self.oval((x, y), (w, h), inks[0]);
        let size = 1 + i32::from(w > 9);
        for (dx, dy) in self.scatter((w * h / size) as usize + 4, -w..w + 1, -h..h + 1) {
            let (u, v) = (ratio(dx * self.light, w), ratio(dy, h));
            if u * u + v * v <= 1.1 {
                let level = 0.25 + 0.25 * u - 0.45 * v + 0.3 * grain(dx, dy);
                self.oval((x + dx, y + dy), (size, size - 1), ramp(inks, level, UNDITHERED));
            }
        }
    }

    pub fn tree(&mut self, (x, y): Spot, height: i32, bark: Ink, leaves: &[Ink]) {
        let part = |hundredths: i32| height * hundredths / 100;
        let fork = y - part(30);
        self.taper(x, fork..y, (part(3), part(5)), |_, lit| mix(bark, leaves[2], 70 * u8::from(lit > 0.7)));
        for (dx, rise) in [(2, 82), (-20, 68), (23, 66), (-30, 47), (31, 46), (0, 56)] {
            let bough = (x + part(dx), y - part(rise));
            self.line((x, fork), bough, bark);
            self.line((x + 1, fork + 1), bough, bark);
            self.foliage(bough, (part(22), part(14)), leaves);
        }
    }

    pub fn pine(&mut self, (x, y): Spot, height: i32, inks: &[Ink]) {
        let (light, tier) = (self.light, 3 + height / 14);
        self.block((x - height / 50, y - height / 4), (1 + height / 25, height / 4), inks[0]);
        for down in 0..height * 9 / 10 {
            let (row, step) = (y - height + down, down % tier);
            let ragged = i32::from(down > 8 && grain(x, row) > 0.6);
            let half = (down + 3) * (3 * tier + 4 * step) / (20 * tier) + ragged;
            self.paint(x - half..x + half + 1, row..row + 1, |at, _| {
                // Boughs droop, so the shadow under each tier curves down towards the tips.
                let under = (down + tier - (at.0 - x).abs() / 3 + (2.0 * grain(at.0, x)) as i32) % tier;
                let side = ratio((at.0 - x) * light, half + 1);
                ramp(inks, 0.7 + 0.45 * side - 0.8 * ratio(under, tier), UNDITHERED)
            });
        }
    }

    /// Pines of about `height` all along a skyline.
    pub fn woods(&mut self, skyline: &Skyline, height: i32, inks: &[Ink]) {
        for (x, sink) in self.scatter(1400 / height as usize, ACROSS, 2..4 + height / 3) {
            let height = self.roll(height * 2 / 3..height * 4 / 3);
            self.pine((x, skyline[x as usize] + sink), height, inks);
        }
    }

    pub fn rock(&mut self, centre: Spot, radii: Spot, inks: &[Ink]) {
        let light = self.light as f32;
        self.shaded_oval(centre, radii, |at, u, v| {
            ramp(inks, 0.35 + 0.35 * u * light - 0.5 * v + 0.6 * noise(at.0 + at.1, at.1, (6, 4)), UNDITHERED)
        });
    }

    /// Tufts of grass, some of which flower if there are `petals`.
    pub fn grass(&mut self, count: usize, xs: Range<i32>, ys: Range<i32>, blade: Ink, petals: &[Ink]) {
        for (x, y) in self.scatter(count, xs, ys) {
            let height = self.roll(2..6);
            self.line((x, y), (x, y - height), blade);
            self.line((x - 1, y), (x - 2, y - 2), blade);
            self.line((x + 1, y), (x + 2, y - height / 2), blade);
            if height > 3 && !petals.is_empty() {
                let petal = self.pick(petals);
                self.block((x - 1, y - height), (3, 1), petal);
                self.block((x, y - height - 1), (1, 3), petal);
                self.dot((x, y - height), 0xffd860);
            }
        }
    }

    pub fn specks(&mut self, count: usize, xs: Range<i32>, ys: Range<i32>, inks: &[Ink]) {
        for at in self.scatter(count, xs, ys) {
            let ink = self.pick(inks);
            self.dot(at, ink);
        }
    }

    /// Mirrors what stands above `shore`, more rippled and more its own colour as it comes nearer.
    pub fn water(&mut self, shore: i32, deep: Ink, sparkle: Ink) {
        for down in 0..HEIGHT - shore {
            let sway = ((grain(down, shore) - 0.5) * (2.5 + ratio(down, 12))) as i32;
            let depth = (70 + down / 8 * 12).min(210) as u8;
            let mirrored: Vec<_> =
                ACROSS.map(|x| self.ink_at((x + sway, shore - 1 - down * 5 / 4))).collect();
            self.paint(ACROSS, shore + down..shore + down + 1, |(x, _), _| {
                mix(mirrored[x as usize], deep, depth)
            });
        }
        for (x, y) in self.scatter(110, ACROSS, shore..HEIGHT) {
            let length = self.roll(3..8 + (y - shore) / 5);
            self.paint(x..x + length, y..y + 1, |_, below| mix(below, sparkle, 64));
        }
    }

    /// The path that a low sun or a lamp lays on water.
    pub fn glitter(&mut self, x: i32, ys: Range<i32>, spread: i32, inks: &[Ink]) {
        for y in ys.clone().step_by(2) {
            let reach = spread + (y - ys.start) / 5;
            let (offset, half, ink) = (self.roll(-reach..reach), self.roll(1..spread), self.pick(inks));
            self.oval((x + offset * 2 / 3, y), (half, 0), ink);
        }
    }

    pub fn smoke(&mut self, (x, y): Spot, ink: Ink) {
        for rise in 0..26 {
            let left = x - rise * rise / 50 + wobble(3 * rise, x, 3);
            let density = (170 - rise / 5 * 28) as u8;
            self.paint(left..left + 2 + rise / 7, y - rise..y - rise + 1, |_, below| {
                mix(below, ink, density)
            });
        }
    }
}
