//! The pixel-art landscapes behind the field, one for each level, from dawn to deep night.
//!
//! A scene is painted from back to front. It draws its random numbers from one seeded stream, so adding
//! or reordering a step changes the random details of every step after it.

mod brushes;
mod painter;
mod sprites;
pub mod texture;

mod aurora;
mod city;
mod desert;
mod forest;
mod home;
mod karst;
mod lighthouse;
mod moon;
mod pagoda;
mod village;
mod windmill;

use crate::gfx::Picture;
use crate::random::{Random, Stream};
pub use home::TimeOfDay;
use painter::Painter;

pub const COUNT: usize = 10;

/// The field hides the middle third and a wide window crops 30 rows from the top and the bottom,
/// so each scene keeps its subjects low and to the sides.
const SCENES: [fn(&mut Painter); COUNT] = [
    windmill::paint,
    pagoda::paint,
    forest::paint,
    karst::paint,
    desert::paint,
    lighthouse::paint,
    village::paint,
    city::paint,
    aurora::paint,
    moon::paint,
];

/// An opaque 320x240 picture, the same every time. After the last scene the series starts again.
pub fn scene(index: usize) -> Picture {
    let index = index % COUNT;
    let mut painter = Painter::new(Random::new(index as u64, Stream::Decoration));
    SCENES[index](&mut painter);
    painter.into_picture()
}

/// The opaque 320x240 picture behind Home and the menus.
pub fn home(time: TimeOfDay) -> Picture {
    let mut painter = Painter::new(Random::new(COUNT as u64, Stream::Decoration));
    home::paint(&mut painter, time);
    painter.into_picture()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Size;

    #[test]
    fn scenes_are_fully_painted_distinct_and_repeatable() {
        let pictures: Vec<_> = (0..COUNT).map(scene).collect();
        for (index, picture) in pictures.iter().enumerate() {
            assert_eq!(picture.size(), Size::new(320, 240));
            assert!(picture.is_opaque(), "scene {index} has a gap");
            assert!(!pictures[..index].contains(picture), "scene {index} is a copy");
            assert!(*picture == scene(index + COUNT), "scene {index} changes");
        }
    }

    #[test]
    fn home_is_fully_painted_and_much_lighter_by_day() {
        let [dusk, day] = [TimeOfDay::Dusk, TimeOfDay::Day].map(home);
        assert!(dusk.is_opaque() && day.is_opaque());
        assert!(day.mean_color().brightness() > dusk.mean_color().brightness() + 50);
    }
}
