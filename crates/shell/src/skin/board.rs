//! The Gomoku board's surface and its stones: our own wood and slate, or the player's pictures.

use std::f32::consts::TAU;
use std::sync::Arc;

use crate::gfx::{Canvas, Color, Picture, PictureCache, Point, Rect, Size};
use crate::gomoku::Stone;
use crate::random::{Random, Stream};
use crate::ui::colors;

const RING_COUNT: usize = 2048;
/// A board of a lower mean brightness gets light lines.
const DARK_BOARD_BRIGHTNESS: u8 = 110;

/// The player's pictures. Each that is missing is drawn by the game.
#[derive(Clone, Default)]
pub struct BoardPictures {
    pub board: Option<Arc<Picture>>,
    /// Black's, then White's.
    pub stones: [Option<Arc<Picture>>; 2],
}

pub struct BoardSkin {
    pictures: BoardPictures,
    ink: Color,
    mean_color: Color,
    surfaces: PictureCache<Size>,
    /// By colour and cell size.
    stones: PictureCache<(Stone, i32)>,
}

impl BoardSkin {
    pub fn new(pictures: BoardPictures) -> BoardSkin {
        let mean_color = pictures.board.as_ref().map_or(colors::WOOD_GRAIN, |board| board.mean_color());
        let ink = if mean_color.brightness() < DARK_BOARD_BRIGHTNESS { colors::CHALK } else { colors::INK };
        BoardSkin {
            pictures,
            ink,
            mean_color,
            surfaces: PictureCache::with_capacity(3),
            stones: PictureCache::with_capacity(12),
        }
    }

    pub fn pictures(&self) -> &BoardPictures {
        &self.pictures
    }

    /// A colour for lines and coordinates that shows on the surface.
    pub fn ink(&self) -> Color {
        self.ink
    }

    /// A colour on which `ink` can be read.
    pub fn paper(&self) -> Color {
        if self.ink == colors::INK { colors::CHALK } else { colors::NIGHT }
    }

    /// The colour of the board's front, which is in shade.
    pub fn front_color(&self) -> Color {
        self.mean_color.mix(Color::BLACK, 70)
    }

    /// A picture may be too busy to write on.
    pub fn has_picture(&self) -> bool {
        self.pictures.board.is_some()
    }

    pub fn paint_surface(&self, canvas: &mut Canvas, area: Rect) {
        let surface = self.surfaces.get_or_make(area.size(), || match &self.pictures.board {
            Some(picture) => Picture::drawn(area.size(), |canvas| {
                canvas.fill(Rect::from_size(area.size()), colors::WOOD);
                canvas.picture(&picture.covering(area.size()), Point::default());
            }),
            None => wood(area.size()),
        });
        canvas.picture(&surface, area.origin());
    }

    /// The stone fills `cell`; its shadow falls a little outside.
    pub fn paint_stone(&self, canvas: &mut Canvas, cell: Rect, stone: Stone, alpha: u8) {
        let picture = self.stones.get_or_make((stone, cell.w), || {
            let Some(picture) = &self.pictures.stones[stone as usize] else {
                return shaded_stone(stone, cell.w, None);
            };
            let face = picture.covering(cell.size());
            // A picture with transparency already has the shape that its maker wanted.
            if face.is_opaque() { shaded_stone(stone, cell.w, Some(&face)) } else { face }
        });
        canvas.faded_picture(&picture, cell.origin(), alpha);
    }
}

/// A strip of growth rings, bent by slow waves as it runs across the board.
fn wood(size: Size) -> Picture {
    let rings = growth_rings();
    let long_side = size.w.max(size.h) as f32;
    let wave = |length: i32, turns: f32, phase: f32| -> Vec<f32> {
        (0..length).map(|at| (at as f32 / long_side * turns * TAU + phase).sin()).collect()
    };
    let slow_across = wave(size.w, 0.6, 1.0);
    let quick_across = wave(size.w, 1.7, 0.3);
    let down = wave(size.h, 1.3, 0.8);
    Picture::from_fn(size, |x, y| {
        let bend = 22.0 * slow_across[x as usize] * down[y as usize] + 4.0 * quick_across[x as usize];
        rings[(y as f32 / long_side * 1100.0 + bend + 64.0) as usize % RING_COUNT]
    })
}

/// The pixels along a cut across the grain, from three octaves of value noise.
fn growth_rings() -> Vec<u32> {
    let mut random = Random::new(11, Stream::Decoration);
    let values: Vec<f32> = (0..RING_COUNT).map(|_| random.below(256) as f32).collect();
    let noise = |at: usize, period: usize| {
        // Adding the period gives each octave its own values.
        let index = at / period + period;
        let fraction = (at % period) as f32 / period as f32;
        values[index % RING_COUNT] * (1.0 - fraction) + values[(index + 1) % RING_COUNT] * fraction
    };
    let darkness = |at| 0.22 * noise(at, 90) + 0.16 * noise(at, 17) + 0.22 * noise(at, 3).powi(3) / 65_536.0;
    (0..RING_COUNT).map(|at| colors::WOOD.mix(colors::WOOD_GRAIN, darkness(at) as u8).opaque()).collect()
}

/// A round stone over a soft shadow, with the player's picture as its `face` if there is one.
fn shaded_stone(stone: Stone, cell_side: i32, face: Option<&Picture>) -> Picture {
    let centre = cell_side as f32 / 2.0;
    let radius = cell_side as f32 * 0.47;
    Picture::from_fn(Size::square(cell_side + cell_side / 5 + 1), |x, y| {
        let dx = (x as f32 + 0.5 - centre) / radius;
        let dy = (y as f32 + 0.5 - centre) / radius;
        let from_centre = dx.hypot(dy);
        let color = match face {
            // The rim tells whose stone it is, however alike the two pictures are.
            Some(face) if from_centre < 0.84 => Color::from_pixel(face.pixel(x, y)),
            _ => stone_color(stone, dx, dy),
        };
        let coverage = ((1.0 - from_centre) * radius + 0.5).clamp(0.0, 1.0);
        let shadow = ((1.12 - (dx - 0.14).hypot(dy - 0.18)) / 0.3).clamp(0.0, 1.0) * 0.4;
        let shadow_alpha = (shadow * (1.0 - coverage) * 255.0) as u8;
        color.with_alpha((coverage * 255.0) as u8) + Color::BLACK.with_alpha(shadow_alpha)
    })
}

/// The colour of a stone lit from the top left, at an offset from its centre that is given in radii.
fn stone_color(stone: Stone, dx: f32, dy: f32) -> Color {
    let distance_to = |x: f32, y: f32| (dx - x).hypot(dy - y);
    let glint = (1.0 - distance_to(-0.38, -0.42) / 0.3).max(0.0);
    match stone {
        Stone::Black => {
            let light = (1.0 - distance_to(-0.35, -0.4) / 1.2).max(0.0).powi(2);
            let body = Color(0x08080e).mix(Color(0x4c5060), (light * 255.0) as u8);
            body.mix(Color::WHITE, (glint * 110.0) as u8)
        }
        Stone::White => {
            let light = 1.0 - (distance_to(-0.3, -0.35) / 1.45).powi(2);
            let body = Color(0xa8a49c).mix(Color(0xfcf8f0), (light * 255.0) as u8);
            body.mix(Color::WHITE, (glint * 255.0) as u8)
        }
    }
}
