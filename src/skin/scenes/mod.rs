//! The pixel-art landscapes behind the playfield, one for each level, from dawn to deep night.

mod brushes;
mod day;
mod dusk;
mod night;
mod sheet;
mod sprites;
mod texture;

use crate::gfx::Picture;
use crate::random::{Random, Stream};
use sheet::Sheet;

pub const COUNT: usize = 10;

/// The playfield hides the middle third and a wide window crops 30 rows from the top and the bottom,
/// so each scene keeps its subjects low and to the sides.
const SCENES: [fn(&mut Sheet); COUNT] = [
    day::windmill,
    day::pagoda,
    day::forest,
    day::karst,
    dusk::desert,
    dusk::lighthouse,
    dusk::village,
    night::city,
    night::aurora,
    night::moon,
];

/// An opaque 320x240 picture, the same every time. After the last scene the series starts again.
pub fn scene(index: usize) -> Picture {
    let index = index % COUNT;
    let mut sheet = Sheet::new(Random::new(index as u64, Stream::Decoration));
    SCENES[index](&mut sheet);
    sheet.into_picture()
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
}
