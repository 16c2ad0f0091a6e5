//! Small pictures for cards, and awards. Each has a dark outline, so it shows on any ground.

use super::sprite::Sprite;
use crate::gfx::{Canvas, Rect, Size};

#[derive(Clone, Copy)]
pub struct Icon(Sprite);

macro_rules! icons {
    ($($name:ident $file:literal),*) => {
        impl Icon {
            $(pub const $name: Icon = Icon(Sprite(include_str!(concat!("../../../../../assets/icons/", $file, ".txt"))));)*
            #[cfg(test)]
            const ALL: &[Icon] = &[$(Icon::$name),*];
        }
    };
}

icons!(
    BOLT "bolt", CALENDAR "calendar", FLAG "flag", FOLDER "folder", GUIDE "guide", IMPORT "import", LARGE_TROPHY "large-trophy",
    LEARN "learn", LETTER "letter", OPTIONS "options", PACK "pack", PENCIL "pencil", PHOTO "photo", PICK "pick", QUIT "quit",
    SKINS "skins", STOPWATCH "stopwatch", TOGETHER "together", TROPHY "trophy", WARNING "warning"
);

/// One drawing, after the colours of a metal: `w` is its light, `m` its middle and `d` its dark.
macro_rules! medal {
    ($metal:literal) => {
        Icon(Sprite(concat!($metal, include_str!("../../../../../assets/icons/medal.txt"))))
    };
}

impl Icon {
    /// Gold, silver and bronze.
    pub const MEDALS: [Icon; 3] = [
        medal!("w fff8d0\nm ffc838\nd c87c18\n"),
        medal!("w ffffff\nm c4ccdc\nd 7c88a4\n"),
        medal!("w f8c898\nm d08048\nd 8c4c28\n"),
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
    fn every_icon_is_well_formed() {
        for icon in Icon::ALL.iter().chain(&Icon::MEDALS) {
            icon.0.assert_well_formed();
        }
    }
}
