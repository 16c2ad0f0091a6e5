//! The surface that a scene is painted on, and its hard-edged shapes.

use std::ops::Range;

use crate::gfx::{Color, Picture, Size};
use crate::random::Random;

pub const WIDTH: i32 = 320;
pub const HEIGHT: i32 = 240;
pub const ACROSS: Range<i32> = 0..WIDTH;

/// `0xRRGGBB`. Bare numbers and pairs keep palettes and compositions short enough to read.
pub type Ink = u32;
pub type Spot = (i32, i32);

/// Rows of text in which a digit picks one of the inks and a dot is transparent.
pub struct Sprite {
    pub inks: &'static [Ink],
    pub rows: &'static [&'static str],
}

pub struct Sheet {
    pixels: Vec<u32>,
    random: Random,
    /// 1 when the light comes from the right, -1 from the left.
    pub light: i32,
}

impl Sheet {
    pub fn new(random: Random) -> Self {
        Self { pixels: vec![0; (WIDTH * HEIGHT) as usize], random, light: 1 }
    }

    pub fn into_picture(self) -> Picture {
        Picture::from_pixels(Size::new(WIDTH, HEIGHT), self.pixels)
    }

    pub fn roll(&mut self, range: Range<i32>) -> i32 {
        range.start + self.random.below(range.len()) as i32
    }

    pub fn pick(&mut self, inks: &[Ink]) -> Ink {
        inks[self.random.below(inks.len())]
    }

    /// Random spots from the top down, so that near things are painted over far ones.
    pub fn scatter(&mut self, count: usize, xs: Range<i32>, ys: Range<i32>) -> Vec<Spot> {
        let mut spots: Vec<_> = (0..count).map(|_| (self.roll(xs.clone()), self.roll(ys.clone()))).collect();
        spots.sort_by_cached_key(|&(_, y)| y);
        spots
    }

    /// Off the sheet, the ink at the nearest edge.
    pub fn ink_at(&self, (x, y): Spot) -> Ink {
        self.pixels[(y.clamp(0, HEIGHT - 1) * WIDTH + x.clamp(0, WIDTH - 1)) as usize] & Color::WHITE.0
    }

    /// Replaces each pixel of an area by what `shade` makes of its place and its present ink.
    #[inline]
    pub fn paint(&mut self, xs: Range<i32>, ys: Range<i32>, shade: impl Fn(Spot, Ink) -> Ink) {
        for y in ys.start.max(0)..ys.end.min(HEIGHT) {
            let row = &mut self.pixels[(y * WIDTH) as usize..][..WIDTH as usize];
            for x in xs.start.max(0)..xs.end.min(WIDTH) {
                let pixel = &mut row[x as usize];
                *pixel = Color(shade((x, y), *pixel & Color::WHITE.0)).opaque();
            }
        }
    }

    pub fn block(&mut self, (x, y): Spot, (w, h): Spot, ink: Ink) {
        self.paint(x..x + w, y..y + h, |_, _| ink);
    }

    pub fn dot(&mut self, at: Spot, ink: Ink) {
        self.block(at, (1, 1), ink);
    }

    pub fn line(&mut self, (x, y): Spot, to: Spot, ink: Ink) {
        let (dx, dy) = (to.0 - x, to.1 - y);
        let steps = dx.abs().max(dy.abs()).max(1);
        for step in 0..=steps {
            let share = |whole: i32| (2 * whole * step + steps).div_euclid(2 * steps);
            self.dot((x + share(dx), y + share(dy)), ink);
        }
    }

    /// `shade` gets each pixel, and its offset from the centre as shares of the radii.
    pub fn shaded_oval(&mut self, (x, y): Spot, (w, h): Spot, shade: impl Fn(Spot, f32, f32) -> Ink) {
        // The extra half pixel avoids a lone dot at each of the four ends.
        let (across, down) = (w as f32 + 0.5, h as f32 + 0.5);
        for row in y - h..=y + h {
            let v = (row - y) as f32 / down;
            let half = (across * (1.0 - v * v).sqrt()) as i32;
            self.paint(x - half..x + half + 1, row..row + 1, |at, _| {
                shade(at, (at.0 - x) as f32 / across, v)
            });
        }
    }

    pub fn oval(&mut self, centre: Spot, radii: Spot, ink: Ink) {
        self.shaded_oval(centre, radii, |_, _, _| ink);
    }

    /// An upright shape whose half width goes from `top` to `bottom`. `shade` gets each pixel, and how
    /// far across it lies, from 0 on the dark side to 1 on the lit side.
    pub fn taper(&mut self, x: i32, ys: Range<i32>, (top, bottom): Spot, shade: impl Fn(Spot, f32) -> Ink) {
        let light = self.light;
        for y in ys.clone() {
            let half = top + (bottom - top) * (y - ys.start) / (ys.end - ys.start - 1).max(1);
            let lit = |column: i32| ((column - x) * light + half) as f32 / (2 * half).max(1) as f32;
            self.paint(x - half..x + half + 1, y..y + 1, |at, _| shade(at, lit(at.0)));
        }
    }

    /// Stands the sprite with the middle of its bottom edge on the spot.
    pub fn sprite(&mut self, (x, y): Spot, sprite: &Sprite) {
        for (y, row) in (y - sprite.rows.len() as i32..).zip(sprite.rows) {
            for (x, mark) in (x - row.len() as i32 / 2..).zip(row.chars()) {
                if let Some(digit) = mark.to_digit(10) {
                    self.dot((x, y), sprite.inks[digit as usize]);
                }
            }
        }
    }
}
