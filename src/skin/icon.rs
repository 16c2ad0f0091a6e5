//! Small pictures for cards. Each has a dark outline, so it shows on any ground.

use super::sprite::Sprite;
use crate::gfx::{Canvas, Rect, Size};

const SIDE: i32 = 16;

#[derive(Clone, Copy)]
pub struct Icon(Sprite);

macro_rules! icons {
    ($($name:ident $file:literal),*) => {
        impl Icon {
            $(pub const $name: Icon = Icon(Sprite(include_str!(concat!("../../assets/icons/", $file, ".txt"))));)*
            #[cfg(test)]
            const ALL: &[Icon] = &[$(Icon::$name),*];
        }
    };
}

icons!(
    BOLT "bolt", FLAG "flag", FOLDER "folder", IMPORT "import", PENCIL "pencil", PHOTO "photo", PICK "pick",
    STOPWATCH "stopwatch", TROPHY "trophy", WARNING "warning"
);

impl Icon {
    /// In the middle of `area`, at the largest whole zoom that fits.
    pub fn paint(self, canvas: &mut Canvas, area: Rect) {
        let zoom = (area.w.min(area.h) / SIDE).max(1);
        self.0.paint(canvas, area.centred(Size::square(SIDE * zoom)).origin(), zoom);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_icon_is_a_well_formed_square() {
        for icon in Icon::ALL {
            icon.0.assert_well_formed();
            assert_eq!(icon.0.size(), Size::square(SIDE));
        }
    }
}
