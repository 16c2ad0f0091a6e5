//! The Gomoku board's surface and its stones: our own wood and slate, or the player's pictures.

use std::f32::consts::TAU;
use std::sync::Arc;

use crate::gfx::{Canvas, Color, Picture, PictureCache, Point, Rect, Size};
use crate::gomoku::Stone;
use crate::random::{Random, Stream};
use crate::ui::theme;

#[derive(Clone, Default)]
pub struct BoardPictures {
    pub board: Option<Arc<Picture>>,
    /// Black's, then White's.
    pub stones: [Option<Arc<Picture>>; 2],
}

pub struct BoardSkin {
    pictures: BoardPictures,
    ink: Color,
    surfaces: PictureCache<Size>,
    stones: PictureCache<(Stone, i32)>,
}

impl BoardSkin {
    pub fn new(pictures: BoardPictures) -> BoardSkin {
        let is_dark = pictures.board.as_ref().is_some_and(|board| board.mean_color().brightness() < 110);
        let ink = if is_dark { theme::TEXT } else { theme::INK };
        BoardSkin { pictures, ink, surfaces: PictureCache::holding(3), stones: PictureCache::holding(12) }
    }

    /// A colour for lines and coordinates that shows on the surface.
    pub fn ink(&self) -> Color {
        self.ink
    }

    pub fn paint_surface(&self, canvas: &mut Canvas, area: Rect) {
        let surface = self.surfaces.get(area.size(), || match &self.pictures.board {
            Some(picture) => Picture::drawn(area.size(), |canvas| {
                canvas.fill(Rect::of(area.size()), theme::WOOD);
                canvas.picture(&picture.covering(area.size()), Point::default());
            }),
            None => wood(area.size()),
        });
        canvas.picture(&surface, area.origin());
    }

    /// The stone fills `cell`; its shadow falls a little outside.
    pub fn paint_stone(&self, canvas: &mut Canvas, cell: Rect, stone: Stone, alpha: u8) {
        let picture = self.stones.get((stone, cell.w), || {
            match self.pictures.stones[stone as usize].as_ref().map(|picture| picture.covering(cell.size())) {
                // A picture with transparency already has the shape that its maker wanted.
                Some(cut_out) if !cut_out.is_opaque() => cut_out,
                face => shaded_stone(stone, cell.w, face.as_ref()),
            }
        });
        canvas.faded_picture(&picture, cell.origin(), alpha);
    }
}

/// One strip of growth rings, bent by slow waves as it runs across the board.
fn wood(size: Size) -> Picture {
    const RINGS: usize = 2048;
    let mut random = Random::new(11, Stream::Decoration);
    let knots: Vec<f32> = (0..RINGS).map(|_| random.below(256) as f32).collect();
    let noise = |at: usize, period: usize| {
        let (index, part) = (at / period, (at % period) as f32 / period as f32);
        knots[(index + period) % RINGS] * (1.0 - part) + knots[(index + period + 1) % RINGS] * part
    };
    let darkness = |at| 0.22 * noise(at, 90) + 0.16 * noise(at, 17) + 0.22 * noise(at, 3).powi(3) / 65_536.0;
    let rings: Vec<u32> =
        (0..RINGS).map(|at| theme::WOOD.mix(theme::WOOD_GRAIN, darkness(at) as u8).opaque()).collect();

    let long = size.w.max(size.h) as f32;
    let wave = |length: i32, turns: f32, phase: f32| -> Vec<f32> {
        (0..length).map(|at| (at as f32 / long * turns * TAU + phase).sin()).collect()
    };
    let (slow, quick, swell) = (wave(size.w, 0.6, 1.0), wave(size.w, 1.7, 0.3), wave(size.h, 1.3, 0.8));
    Picture::from_fn(size, |x, y| {
        let bend = 22.0 * slow[x as usize] * swell[y as usize] + 4.0 * quick[x as usize];
        rings[(y as f32 / long * 1100.0 + bend + 64.0) as usize % RINGS]
    })
}

/// Lit from the top left, over a soft shadow.
fn shaded_stone(stone: Stone, cell: i32, face: Option<&Picture>) -> Picture {
    let (dark, bright, sheen) = match stone {
        Stone::Black => (Color(0x08080e), Color(0x4c5060), 110.0),
        Stone::White => (Color(0xa8a49c), Color(0xfcf8f0), 255.0),
    };
    let (middle, radius) = (cell as f32 / 2.0, cell as f32 * 0.47);
    Picture::from_fn(Size::square(cell + cell / 5 + 1), |x, y| {
        let (dx, dy) = ((x as f32 + 0.5 - middle) / radius, (y as f32 + 0.5 - middle) / radius);
        let from = |cx: f32, cy: f32| (dx - cx).hypot(dy - cy);
        let cover = ((1.0 - from(0.0, 0.0)) * radius + 0.5).clamp(0.0, 1.0);
        let shadow = ((1.12 - from(0.14, 0.18)) / 0.3).clamp(0.0, 1.0) * 0.4;
        let light = match stone {
            Stone::Black => (1.0 - from(-0.35, -0.4) / 1.2).max(0.0).powi(2),
            Stone::White => 1.0 - (from(-0.3, -0.35) / 1.45).powi(2),
        };
        let glint = (1.0 - from(-0.38, -0.42) / 0.3).max(0.0);
        let color = match face.map(|face| Color::of_pixel(face.pixel(x, y))) {
            // The rim tells whose stone it is, however alike the two pictures are.
            Some(own) if from(0.0, 0.0) < 0.84 => own,
            _ => dark.mix(bright, (light * 255.0) as u8).mix(Color::WHITE, (glint * sheen) as u8),
        };
        let shadow_alpha = (shadow * (1.0 - cover) * 255.0) as u32;
        color.with_alpha((cover * 255.0) as u8) + (shadow_alpha << 24)
    })
}
