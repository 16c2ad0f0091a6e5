//! The faces of the computer's levels and of the two people at the keyboard.

use super::sprite::Sprite;
use crate::gfx::{Canvas, Point, Rect};
use crate::player::Player;

/// So many rows or columns of the art may be cut off for the sake of a larger zoom.
const SPARE_PIXELS: i32 = 3;
/// The row of the art that stays in the middle of an area too low for all of it.
const EYE_ROW: i32 = 14;

/// The first colour of each file is its backdrop.
macro_rules! portraits {
    ($($name:literal),*) => {
        [$(Portrait(Sprite(include_str!(concat!("../../../../../assets/portraits/", $name, ".txt"))))),*]
    };
}

static PEOPLE: [Portrait; 2] = portraits!["you", "friend"];
static GOMOKU: [Portrait; 8] = portraits!["chick", "rabbit", "cat", "panda", "fox", "owl", "tiger", "dragon"];
static BLOCKS: [Portrait; 8] =
    portraits!["tin", "toaster", "television", "builder", "racer", "ninja", "furnace", "monarch"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portrait(Sprite);

impl Portrait {
    /// The width and the height of the art.
    pub const SIDE: i32 = 32;

    /// `side`, 0 or 1, picks between the two people.
    pub fn gomoku(player: Player, side: usize) -> Portrait {
        Self::choose(&GOMOKU, player, side)
    }

    pub fn blocks(player: Player, side: usize) -> Portrait {
        Self::choose(&BLOCKS, player, side)
    }

    fn choose(levels: &[Portrait], player: Player, side: usize) -> Portrait {
        match player {
            Player::Person => PEOPLE[side % PEOPLE.len()],
            Player::Computer { level } => levels[(level as usize).clamp(1, levels.len()) - 1],
        }
    }

    /// Fills `area` with the backdrop, and stands the face on its bottom edge at the largest whole zoom.
    pub fn paint(self, canvas: &mut Canvas, area: Rect) {
        let zoom = (area.w.min(area.h) / (Self::SIDE - SPARE_PIXELS)).max(1);
        let side = Self::SIDE * zoom;
        let top = if area.h >= side {
            area.bottom() - side
        } else {
            // The shoulders are cut off before the ears.
            area.y + (area.h / 2 - EYE_ROW * zoom).min(0)
        };
        canvas.fill(area, self.0.first_color());
        let at = Point::new(area.x + (area.w - side) / 2, top);
        canvas.clipped(area, |canvas| self.0.paint(canvas, at, zoom));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::bot::Skill;
    use crate::gfx::{Picture, Size};
    use crate::gomoku::engine::Level;
    use crate::text::cast;

    fn painted(portrait: Portrait, size: Size) -> Picture {
        Picture::drawn(size, |canvas| portrait.paint(canvas, Rect::from_size(size)))
    }

    #[test]
    fn every_level_and_person_has_a_sound_sprite_and_a_backdrop_of_its_own() {
        let mut all = vec![Portrait::gomoku(Player::Person, 0), Portrait::blocks(Player::Person, 1)];
        for level in 1..=Level::COUNT {
            all.push(Portrait::gomoku(Player::Computer { level }, 0));
        }
        for level in 1..=Skill::LEVELS {
            all.push(Portrait::blocks(Player::Computer { level }, 0));
        }
        for (index, Portrait(sprite)) in all.iter().enumerate() {
            sprite.assert_well_formed();
            assert_eq!(sprite.size(), Size::square(Portrait::SIDE), "{index}");
            assert!(
                all[..index].iter().all(|other| other.0.first_color() != sprite.first_color()),
                "{index}"
            );
        }
    }

    #[test]
    fn the_names_do_not_run_out_before_the_levels() {
        assert_ne!(cast::gomoku_name(Level::COUNT), cast::gomoku_name(Level::COUNT - 1));
        assert_ne!(cast::blocks_name(Skill::LEVELS), cast::blocks_name(Skill::LEVELS - 1));
    }

    #[test]
    fn a_face_stands_on_the_bottom_edge_and_gives_up_its_shoulders_for_a_larger_zoom() {
        let whole = painted(GOMOKU[0], Size::square(64));
        assert_eq!(painted(GOMOKU[0], Size::new(84, 70)).cropped(Rect::new(10, 6, 64, 64)), whole);
        assert_eq!(painted(GOMOKU[0], Size::square(60)), whole.cropped(Rect::new(2, 0, 60, 60)));
    }

    #[test]
    fn painting_fills_just_the_area_and_allocates_nothing() {
        let size = Size::square(120);
        for (w, h) in [(0, 0), (5, 9), (20, 20), (30, 100), (100, 59), (90, 90)] {
            let mut pixels = vec![0; size.area()];
            let mut canvas = Canvas::new(&mut pixels, size);
            let counted = allocation_counter::measure(|| BLOCKS[7].paint(&mut canvas, Rect::new(9, 9, w, h)));
            assert_eq!(counted.count_total, 0);
            assert_eq!(pixels.iter().filter(|&&pixel| pixel != 0).count() as i32, w * h);
        }
    }
}
