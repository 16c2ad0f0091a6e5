//! The trophy for a new best, and the medals for the first three places.

use super::sprite::Sprite;
use crate::gfx::{Canvas, Rect, Size};

/// One drawing, with the light, the middle and the dark colour of a metal.
macro_rules! medal {
    ($light:literal, $middle:literal, $dark:literal) => {
        Award(Sprite(concat!(
            "# 2a1820\nr e04840\nb 4878f0\nw ",
            $light,
            "\nm ",
            $middle,
            "\nd ",
            $dark,
            "\n\n",
            include_str!("../../assets/awards/medal.txt")
        )))
    };
}

#[derive(Clone, Copy)]
pub struct Award(Sprite);

impl Award {
    pub const TROPHY: Award = Award(Sprite(include_str!("../../assets/awards/trophy.txt")));
    /// Gold, silver and bronze.
    pub const MEDALS: [Award; 3] = [
        medal!("fff8d0", "ffc838", "c87c18"),
        medal!("ffffff", "c4ccdc", "7c88a4"),
        medal!("f8c898", "d08048", "8c4c28"),
    ];

    /// At a zoom of 1.
    pub fn size(self) -> Size {
        self.0.size()
    }

    /// In the middle of `area`, at the largest whole zoom that fits.
    pub fn paint(self, canvas: &mut Canvas, area: Rect) {
        let Size { w, h } = self.size();
        let zoom = (area.w / w).min(area.h / h).max(1);
        self.0.paint(canvas, area.centred(Size::new(w * zoom, h * zoom)).origin(), zoom);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sprites_are_sound() {
        for award in Award::MEDALS.into_iter().chain([Award::TROPHY]) {
            award.0.assert_well_formed();
        }
    }
}
