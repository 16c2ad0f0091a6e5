//! The table under the Gomoku board, and the things that stand on it.

use super::sprite::Sprite;
use crate::gfx::{Canvas, Picture, PictureCache, Point, Rect, Size};
use crate::skin::scenes::texture::{hard_ramp, noise, white_noise};

/// The side of a pixel of the table and of all that stands on it, in unscaled pixels.
pub const PIXEL: i32 = 2;

const PLANK: Size = Size::new(320, 40);
const PLANK_COUNT: i32 = 4;
const WOOD: [u32; 5] = [0x36_1f1c, 0x3e_241f, 0x45_2921, 0x4c_2e24, 0x54_3427];
const GAP: u32 = 0x21_1216;
const LIT_EDGE: u32 = 0x5e_3c2b;

/// How far a prop's shadow falls to the right and down, in pixels of the art.
const SHADOW_LENGTH: i32 = 3;
const SHADOW_ALPHA: u8 = 38;

/// Paints the table top, and keeps the small picture that it repeats.
pub struct Table {
    planks: PictureCache<()>,
}

impl Default for Table {
    fn default() -> Self {
        Self { planks: PictureCache::with_capacity(1) }
    }
}

impl Table {
    /// Fills `area` with wood whose pixels are `zoom` large.
    pub fn paint_surface(&self, canvas: &mut Canvas, area: Rect, zoom: i32) {
        let zoom = zoom.max(1);
        let planks = self.planks.get_or_make((), planks);
        let Size { w, h } = planks.size();
        canvas.clipped(area, |canvas| {
            for y in (area.y..area.bottom()).step_by((h * zoom) as usize) {
                for x in (area.x..area.right()).step_by((w * zoom) as usize) {
                    canvas.zoomed_picture(&planks, Point::new(x, y), zoom);
                }
            }
        });
    }
}

fn planks() -> Picture {
    let size = Size::new(PLANK.w, PLANK.h * PLANK_COUNT);
    Picture::from_fn(size, |x, y| 0xff00_0000 | plank_color(y / PLANK.h, x, y % PLANK.h))
}

fn plank_color(plank: i32, x: i32, y: i32) -> u32 {
    // Each plank ends somewhere else. Its grain starts afresh there, so the picture repeats without a seam.
    let along = (x + 70 + plank * 123) % PLANK.w;
    if y == PLANK.h - 1 || along == PLANK.w - 1 {
        return GAP;
    }
    if y == 0 || along == 0 {
        return LIT_EDGE;
    }
    let row = y + plank * 100;
    let rings = y as f32 / 9.0 + 2.6 * noise(along, row, Size::new(110, 17));
    let fibres = noise(along, row, Size::new(26, 1));
    let tone = 0.16 * white_noise(plank, 5);
    hard_ramp(&WOOD, 0.62 + tone - 0.55 * rings.rem_euclid(1.0).powi(2) + 0.3 * fibres)
}

/// Something on the table, seen from above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prop {
    BlackBowl,
    WhiteBowl,
    Tea,
    Fan,
    Blossom,
}

impl Prop {
    /// The room that it takes at a zoom of 1, with its shadow.
    pub fn size(self) -> Size {
        let Size { w, h } = self.sprite().size();
        Size::new(w + SHADOW_LENGTH, h + SHADOW_LENGTH)
    }

    /// Paints it in the middle of `area` at the largest whole zoom that fits, or not at all if none does.
    pub fn paint(self, canvas: &mut Canvas, area: Rect) {
        let Size { w, h } = self.size();
        let zoom = (area.w / w).min(area.h / h);
        if zoom < 1 {
            return;
        }
        let place = area.centred(Size::new(w * zoom, h * zoom));
        // The shadows overlap, which leaves a soft edge.
        for step in 1..=SHADOW_LENGTH {
            let at = place.moved(step * zoom, step * zoom).origin();
            self.sprite().paint_shadow(canvas, at, zoom, SHADOW_ALPHA);
        }
        self.sprite().paint(canvas, place.origin(), zoom);
    }

    fn sprite(self) -> Sprite {
        Sprite(match self {
            Prop::BlackBowl => include_str!("../../../../../assets/table/black-bowl.txt"),
            Prop::WhiteBowl => include_str!("../../../../../assets/table/white-bowl.txt"),
            Prop::Tea => include_str!("../../../../../assets/table/tea.txt"),
            Prop::Fan => include_str!("../../../../../assets/table/fan.txt"),
            Prop::Blossom => include_str!("../../../../../assets/table/blossom.txt"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Color;

    #[test]
    fn the_surface_is_dark_and_fills_just_its_area() {
        let area = Rect::new(3, 5, 700, 400);
        for zoom in [1, 2, 5] {
            let picture = Picture::drawn(Size::new(710, 410), |canvas| {
                Table::default().paint_surface(canvas, area, zoom)
            });
            assert!(picture.cropped(area).is_opaque());
            assert_eq!([picture.pixel(703, 200), picture.pixel(200, 405)], [0, 0]);
            assert!(picture.mean_color().brightness() < 64);
        }
    }

    #[test]
    fn a_prop_and_its_shadow_stay_in_their_area() {
        for prop in [Prop::BlackBowl, Prop::WhiteBowl, Prop::Tea, Prop::Fan, Prop::Blossom] {
            prop.sprite().assert_well_formed();
            let Size { w, h } = prop.size();
            for (room, is_painted) in [(Size::new(2 * w, 2 * h), true), (Size::new(w - 1, h), false)] {
                let area = Rect::at(Point::new(10, 10), room);
                let blank = Picture::drawn(Size::square(200), |_| {});
                let mut picture = Picture::drawn(blank.size(), |canvas| prop.paint(canvas, area));
                assert_eq!(picture != blank, is_painted, "{prop:?}");

                let mask = Picture::drawn(blank.size(), |canvas| canvas.fill(area, Color::WHITE));
                picture = Picture::from_fn(blank.size(), |x, y| picture.pixel(x, y) & !mask.pixel(x, y));
                assert!(picture == blank, "{prop:?} spills");
            }
        }
    }
}
