//! Bushes, trees and grass.

use std::ops::Range;

use crate::gfx::Point;
use crate::skin::scenes::painter::{FULL_WIDTH, Painter, Radii, Rgb, at, radii, size};
use crate::skin::scenes::texture::{Skyline, hard_ramp, mix, ratio, white_noise};

impl Painter {
    /// An oval mass of small clumps, brighter towards the light.
    pub fn foliage(&mut self, centre: Point, mass: Radii, colors: &[Rgb]) {
        self.oval(centre, mass, colors[0]);

        let clump = if mass.x > 9 { radii(2, 1) } else { radii(1, 0) };
        let count = (mass.x * mass.y / clump.x) as usize + 4;
        for offset in self.random_points(count, -mass.x..mass.x + 1, -mass.y..mass.y + 1) {
            let u = ratio(offset.x * self.light.dx(), mass.x);
            let v = ratio(offset.y, mass.y);
            if u * u + v * v <= 1.1 {
                let level = 0.25 + 0.25 * u - 0.45 * v + 0.3 * white_noise(offset.x, offset.y);
                self.oval(at(centre.x + offset.x, centre.y + offset.y), clump, hard_ramp(colors, level));
            }
        }
    }

    /// A trunk that forks into leafy boughs.
    pub fn tree(&mut self, foot: Point, height: i32, bark: Rgb, leaves: &[Rgb]) {
        /// How far to the right of the foot and above it each bough ends, in percent of the height.
        const BOUGHS: [(i32, i32); 6] = [(2, 82), (-20, 68), (23, 66), (-30, 47), (31, 46), (0, 56)];
        let percent = |share: i32| height * share / 100;

        let fork = at(foot.x, foot.y - percent(30));
        let lit_bark = mix(bark, leaves[2], 70);
        self.trapezoid(foot.x, fork.y..foot.y, [percent(3), percent(5)], |_, lit| {
            if lit > 0.7 { lit_bark } else { bark }
        });
        for (dx, rise) in BOUGHS {
            let tip = at(foot.x + percent(dx), foot.y - percent(rise));
            self.line(fork, tip, bark);
            self.line(at(fork.x + 1, fork.y + 1), tip, bark);
            self.foliage(tip, radii(percent(22), percent(14)), leaves);
        }
    }

    pub fn pine(&mut self, Point { x, y }: Point, height: i32, colors: &[Rgb]) {
        let trunk = size(1 + height / 25, height / 4);
        self.rect(at(x - height / 50, y - trunk.h), trunk, colors[0]);

        let light_dx = self.light.dx();
        let tier_height = 3 + height / 14;
        for depth in 0..height * 9 / 10 {
            let row = y - height + depth;
            let depth_in_tier = depth % tier_height;
            let mut half_width = (depth + 3) * (3 * tier_height + 4 * depth_in_tier) / (20 * tier_height);
            if depth > 8 && white_noise(x, row) > 0.6 {
                half_width += 1;
            }
            self.shade_row(x - half_width..x + half_width + 1, row, |pixel, _| {
                // Boughs droop, so the shadow under each tier curves down towards the tips.
                let droop = (pixel.x - x).abs() / 3;
                let jitter = (2.0 * white_noise(pixel.x, x)) as i32;
                let shadow = ratio((depth + tier_height - droop + jitter) % tier_height, tier_height);
                let towards_light = ratio((pixel.x - x) * light_dx, half_width + 1);
                hard_ramp(colors, 0.7 + 0.45 * towards_light - 0.8 * shadow)
            });
        }
    }

    /// Pines all along a skyline.
    pub fn woods(&mut self, skyline: &Skyline, mean_height: i32, colors: &[Rgb]) {
        let count = 1400 / mean_height as usize;
        for Point { x, y: depth } in self.random_points(count, FULL_WIDTH, 2..4 + mean_height / 3) {
            let height = self.random_in(mean_height * 2 / 3..mean_height * 4 / 3);
            self.pine(at(x, skyline[x as usize] + depth), height, colors);
        }
    }

    /// Tufts of grass. The taller ones flower, if there are colours for `petals`.
    pub fn grass(&mut self, count: usize, xs: Range<i32>, ys: Range<i32>, blade: Rgb, petals: &[Rgb]) {
        const POLLEN: Rgb = 0xffd860;
        for Point { x, y } in self.random_points(count, xs, ys) {
            let height = self.random_in(2..6);
            self.line(at(x, y), at(x, y - height), blade);
            self.line(at(x - 1, y), at(x - 2, y - 2), blade);
            self.line(at(x + 1, y), at(x + 2, y - height / 2), blade);
            if height > 3 && !petals.is_empty() {
                let petal = self.random_color(petals);
                self.cross(at(x, y - height), petal, POLLEN);
            }
        }
    }
}
