//! The surface that a scene is painted on, and its hard-edged shapes.

use std::ops::Range;

use crate::gfx::{Color, Picture, Point, Size};
use crate::random::Random;

pub const WIDTH: i32 = 320;
pub const HEIGHT: i32 = 240;
pub const FULL_WIDTH: Range<i32> = 0..WIDTH;

/// `0xRRGGBB`. A bare number, unlike `Color`, keeps a palette on one line.
pub type Rgb = u32;

pub const fn at(x: i32, y: i32) -> Point {
    Point::new(x, y)
}

pub const fn size(w: i32, h: i32) -> Size {
    Size::new(w, h)
}

/// Half the width and half the height of an oval.
#[derive(Clone, Copy)]
pub struct Radii {
    pub x: i32,
    pub y: i32,
}

pub const fn radii(x: i32, y: i32) -> Radii {
    Radii { x, y }
}

/// The side that the light comes from.
#[derive(Clone, Copy)]
pub enum Light {
    Left,
    Right,
}

impl Light {
    /// The step along x that leads towards the light.
    pub fn dx(self) -> i32 {
        match self {
            Light::Left => -1,
            Light::Right => 1,
        }
    }
}

/// Rows of text in which a digit picks one of the colours and a dot is transparent.
pub struct Sprite {
    pub colors: &'static [Rgb],
    pub rows: &'static [&'static str],
}

pub struct Painter {
    pixels: Vec<u32>,
    random: Random,
    pub light: Light,
}

impl Painter {
    pub fn new(random: Random) -> Self {
        Self { pixels: vec![0; (WIDTH * HEIGHT) as usize], random, light: Light::Right }
    }

    pub fn into_picture(self) -> Picture {
        Picture::from_pixels(size(WIDTH, HEIGHT), self.pixels)
    }

    pub fn random_in(&mut self, range: Range<i32>) -> i32 {
        range.start + self.random.below(range.len()) as i32
    }

    pub fn random_color(&mut self, colors: &[Rgb]) -> Rgb {
        colors[self.random.below(colors.len())]
    }

    /// Sorted from the top down, so that near things are painted over far ones.
    pub fn random_points(&mut self, count: usize, xs: Range<i32>, ys: Range<i32>) -> Vec<Point> {
        let mut points = Vec::with_capacity(count);
        for _ in 0..count {
            let x = self.random_in(xs.clone());
            let y = self.random_in(ys.clone());
            points.push(at(x, y));
        }
        points.sort_by_cached_key(|point| point.y);
        points
    }

    /// Outside the scene, the colour at the nearest edge.
    pub fn color_at(&self, point: Point) -> Rgb {
        let x = point.x.clamp(0, WIDTH - 1);
        let y = point.y.clamp(0, HEIGHT - 1);
        without_alpha(self.pixels[(y * WIDTH + x) as usize])
    }

    /// Sets each pixel of an area to what `shader` makes of its position and its present colour.
    #[inline]
    pub fn shade(&mut self, xs: Range<i32>, ys: Range<i32>, shader: impl Fn(Point, Rgb) -> Rgb) {
        for y in ys.start.max(0)..ys.end.min(HEIGHT) {
            let row = &mut self.pixels[(y * WIDTH) as usize..][..WIDTH as usize];
            for x in xs.start.max(0)..xs.end.min(WIDTH) {
                let pixel = &mut row[x as usize];
                *pixel = Color(shader(at(x, y), without_alpha(*pixel))).opaque();
            }
        }
    }

    #[inline]
    pub fn shade_row(&mut self, xs: Range<i32>, y: i32, shader: impl Fn(Point, Rgb) -> Rgb) {
        self.shade(xs, y..y + 1, shader);
    }

    #[inline]
    pub fn shade_column(&mut self, x: i32, ys: Range<i32>, shader: impl Fn(Point, Rgb) -> Rgb) {
        self.shade(x..x + 1, ys, shader);
    }

    pub fn rect(&mut self, Point { x, y }: Point, Size { w, h }: Size, color: Rgb) {
        self.shade(x..x + w, y..y + h, |_, _| color);
    }

    pub fn dot(&mut self, point: Point, color: Rgb) {
        self.rect(point, size(1, 1), color);
    }

    /// A plus sign of five pixels.
    pub fn cross(&mut self, Point { x, y }: Point, arm_color: Rgb, centre_color: Rgb) {
        self.rect(at(x - 1, y), size(3, 1), arm_color);
        self.rect(at(x, y - 1), size(1, 3), arm_color);
        self.dot(at(x, y), centre_color);
    }

    pub fn line(&mut self, from: Point, to: Point, color: Rgb) {
        let dx = to.x - from.x;
        let dy = to.y - from.y;
        let steps = dx.abs().max(dy.abs()).max(1);
        for step in 0..=steps {
            // Rounded to the nearest pixel.
            let covered = |distance: i32| (2 * distance * step + steps).div_euclid(2 * steps);
            self.dot(at(from.x + covered(dx), from.y + covered(dy)), color);
        }
    }

    /// `shader` gets each pixel, and its offset from the centre along x and y, from -1 to 1.
    pub fn shaded_oval(&mut self, centre: Point, radii: Radii, shader: impl Fn(Point, f32, f32) -> Rgb) {
        // The extra half pixel avoids a lone dot at each of the four ends.
        let radius_x = radii.x as f32 + 0.5;
        let radius_y = radii.y as f32 + 0.5;
        for y in centre.y - radii.y..=centre.y + radii.y {
            let v = (y - centre.y) as f32 / radius_y;
            let half_width = (radius_x * (1.0 - v * v).sqrt()) as i32;
            self.shade_row(centre.x - half_width..centre.x + half_width + 1, y, |pixel, _| {
                let u = (pixel.x - centre.x) as f32 / radius_x;
                shader(pixel, u, v)
            });
        }
    }

    pub fn oval(&mut self, centre: Point, radii: Radii, color: Rgb) {
        self.shaded_oval(centre, radii, |_, _, _| color);
    }

    /// One row of an upright shape. `shader` gets each pixel and how lit it is, from 0 at the dark end
    /// to 1 at the end towards the light.
    pub fn lit_row(&mut self, centre: Point, half_width: i32, shader: impl Fn(Point, f32) -> Rgb) {
        let light_dx = self.light.dx();
        self.shade_row(centre.x - half_width..centre.x + half_width + 1, centre.y, |pixel, _| {
            let from_dark_end = (pixel.x - centre.x) * light_dx + half_width;
            shader(pixel, from_dark_end as f32 / (2 * half_width).max(1) as f32)
        });
    }

    /// An upright shape centred on column `x`, whose half width runs evenly from `top` to `bottom`.
    /// `shader` is as in `lit_row`.
    pub fn trapezoid(
        &mut self,
        x: i32,
        ys: Range<i32>,
        [top, bottom]: [i32; 2],
        shader: impl Fn(Point, f32) -> Rgb,
    ) {
        let last_row = (ys.end - ys.start - 1).max(1);
        for (row, y) in (0..).zip(ys) {
            let half_width = top + (bottom - top) * row / last_row;
            self.lit_row(at(x, y), half_width, &shader);
        }
    }

    /// Stands the sprite with the middle of its bottom edge on `foot`.
    pub fn sprite(&mut self, foot: Point, sprite: &Sprite) {
        let top = foot.y - sprite.rows.len() as i32;
        for (y, row) in (top..).zip(sprite.rows) {
            let left = foot.x - row.len() as i32 / 2;
            for (x, mark) in (left..).zip(row.chars()) {
                if let Some(digit) = mark.to_digit(10) {
                    self.dot(at(x, y), sprite.colors[digit as usize]);
                }
            }
        }
    }
}

fn without_alpha(pixel: u32) -> Rgb {
    pixel & 0xff_ffff
}
