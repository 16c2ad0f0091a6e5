//! The look of the interface, as a value. `colors` has what is the same in every theme.

use crate::gfx::Color;

/// Each of the text colours can be read on `ground`, `panel` and `raised`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    /// Its name in the settings file.
    pub id: &'static str,
    pub frames: Frames,
    pub scenery: Scenery,

    /// The plain backdrop. Text is never put on it.
    pub sky: Color,
    /// What is sunk into a panel, such as a text field or a chart.
    pub ground: Color,
    pub panel: Color,
    /// The face of a button or a selected row.
    pub raised: Color,
    /// An ordinary border.
    pub edge: Color,
    /// A border or a mark that stands out.
    pub frame: Color,

    pub text: Color,
    /// Secondary text.
    pub dim: Color,
    pub accent: Color,
    /// Text on a face of `accent`, `danger` or `good`.
    pub on_accent: Color,
    pub danger: Color,
    pub caution: Color,
    pub good: Color,
    pub info: Color,
}

/// How the borders of panels and buttons are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frames {
    /// A lit moulding with cut corners.
    Carved,
    /// Light above and shadow below, as on a desktop of the nineties.
    Bevelled,
    Flat,
}

/// What stands behind the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scenery {
    Dusk,
    Day,
    Plain,
}

/// One of a theme's text colours, for code that words a thing and does not paint it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Text,
    Dim,
    Accent,
    Danger,
    Caution,
    Good,
    Info,
}

impl Frames {
    pub const ALL: [Frames; 3] = [Frames::Carved, Frames::Bevelled, Frames::Flat];

    pub fn id(self) -> &'static str {
        match self {
            Frames::Carved => "carved",
            Frames::Bevelled => "bevelled",
            Frames::Flat => "flat",
        }
    }
}

impl Scenery {
    pub const ALL: [Scenery; 3] = [Scenery::Dusk, Scenery::Day, Scenery::Plain];

    pub fn id(self) -> &'static str {
        match self {
            Scenery::Dusk => "dusk",
            Scenery::Day => "day",
            Scenery::Plain => "plain",
        }
    }
}

impl Theme {
    /// The colours' names in a theme's file, in the order of `colors_mut`.
    pub const COLOR_IDS: [&str; 14] = [
        "panel",
        "raised",
        "ground",
        "sky",
        "edge",
        "frame",
        "text",
        "dim",
        "accent",
        "on_accent",
        "danger",
        "caution",
        "good",
        "info",
    ];

    pub fn colors_mut(&mut self) -> [&mut Color; 14] {
        let Theme { panel, raised, ground, sky, edge, frame, .. } = self;
        let Theme { text, dim, accent, on_accent, danger, caution, good, info, .. } = self;
        [panel, raised, ground, sky, edge, frame, text, dim, accent, on_accent, danger, caution, good, info]
    }

    pub fn colors(mut self) -> [Color; 14] {
        self.colors_mut().map(|color| *color)
    }

    /// The lowest contrast of any text with what it is written on, and the indices of those two in `colors`.
    pub fn weakest_contrast(self) -> (f32, usize, usize) {
        let index = |id: &str| Theme::COLOR_IDS.iter().position(|&own| own == id).expect("it is among them");
        let mut pairs = Vec::from(["accent", "danger", "good"].map(|face| ("on_accent", face)));
        for text in ["text", "dim", "accent", "danger", "caution", "good", "info"] {
            pairs.extend(["panel", "raised", "ground"].map(|ground| (text, ground)));
        }
        let colors = self.colors();
        let pairs = pairs.into_iter().map(|(text, ground)| (index(text), index(ground)));
        let contrasts = pairs.map(|(text, ground)| (colors[text].contrast(colors[ground]), text, ground));
        contrasts.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there are pairs")
    }

    pub fn color(&self, tone: Tone) -> Color {
        match tone {
            Tone::Text => self.text,
            Tone::Dim => self.dim,
            Tone::Accent => self.accent,
            Tone::Danger => self.danger,
            Tone::Caution => self.caution,
            Tone::Good => self.good,
            Tone::Info => self.info,
        }
    }
}

impl Theme {
    pub const ALL: [Theme; 6] =
        [Theme::NIGHT, Theme::JADE, Theme::EMBER, Theme::PAPER, Theme::DESKTOP, Theme::CONTRAST];

    /// The default.
    pub const NIGHT: Theme = Theme {
        id: "night",
        frames: Frames::Carved,
        scenery: Scenery::Dusk,
        sky: Color(0x1a2042),
        ground: Color(0x090c18),
        panel: Color(0x181d38),
        raised: Color(0x2a335c),
        edge: Color(0x4a5694),
        frame: Color(0x8896d4),
        text: Color(0xf4ecd8),
        dim: Color(0xaab3d6),
        accent: Color(0xffb838),
        on_accent: Color(0x1c1404),
        danger: Color(0xff8078),
        caution: Color(0xf5d860),
        good: Color(0x68d868),
        info: Color(0x58d0e8),
    };

    /// Dark green, with gold.
    pub const JADE: Theme = Theme {
        id: "jade",
        frames: Frames::Carved,
        scenery: Scenery::Dusk,
        sky: Color(0x123430),
        ground: Color(0x061412),
        panel: Color(0x0f2824),
        raised: Color(0x1c443c),
        edge: Color(0x38786a),
        frame: Color(0x78bca4),
        text: Color(0xeef4e0),
        dim: Color(0xa4c8b8),
        accent: Color(0xf0d070),
        on_accent: Color(0x1c1804),
        danger: Color(0xff9488),
        caution: Color(0xffb060),
        good: Color(0x88e080),
        info: Color(0x78d8f0),
    };

    /// The browns of a kiln.
    pub const EMBER: Theme = Theme {
        id: "ember",
        frames: Frames::Carved,
        scenery: Scenery::Dusk,
        sky: Color(0x3a1c18),
        ground: Color(0x160a0a),
        panel: Color(0x2c1614),
        raised: Color(0x4c2820),
        edge: Color(0x8c4c34),
        frame: Color(0xd09060),
        text: Color(0xfcecd8),
        dim: Color(0xd4b09c),
        accent: Color(0xffc050),
        on_accent: Color(0x241004),
        danger: Color(0xff9090),
        caution: Color(0xf0e070),
        good: Color(0x90dc78),
        info: Color(0x80d4e8),
    };

    /// Light: ink on parchment.
    pub const PAPER: Theme = Theme {
        id: "paper",
        frames: Frames::Carved,
        scenery: Scenery::Day,
        sky: Color(0xc8b088),
        ground: Color(0xe8dab8),
        panel: Color(0xf6edd4),
        raised: Color(0xfffaea),
        edge: Color(0xa87c48),
        frame: Color(0x7c5428),
        text: Color(0x2c2018),
        dim: Color(0x64503c),
        accent: Color(0xa03010),
        on_accent: Color(0xfffaea),
        danger: Color(0xb01838),
        caution: Color(0x785400),
        good: Color(0x1c6828),
        info: Color(0x145c94),
    };

    /// The grey windows in which the three games that Brickstone descends from were played.
    pub const DESKTOP: Theme = Theme {
        id: "desktop",
        frames: Frames::Bevelled,
        scenery: Scenery::Plain,
        sky: Color(0x008080),
        ground: Color(0xffffff),
        panel: Color(0xc0c0c0),
        raised: Color(0xdcdcdc),
        edge: Color(0x808080),
        frame: Color(0x505050),
        text: Color(0x000000),
        dim: Color(0x404040),
        accent: Color(0x000090),
        on_accent: Color(0xffffff),
        danger: Color(0x980000),
        caution: Color(0x5c4400),
        good: Color(0x005410),
        info: Color(0x004c68),
    };

    /// For weak sight: nothing but strong colours on black.
    pub const CONTRAST: Theme = Theme {
        id: "contrast",
        frames: Frames::Flat,
        scenery: Scenery::Plain,
        sky: Color(0x000000),
        ground: Color(0x000000),
        panel: Color(0x000000),
        raised: Color(0x202020),
        edge: Color(0xffffff),
        frame: Color(0xffffff),
        text: Color(0xffffff),
        dim: Color(0xe8e8e8),
        accent: Color(0xffff00),
        on_accent: Color(0x000000),
        danger: Color(0xff9c9c),
        caution: Color(0xffc040),
        good: Color(0x50ff50),
        info: Color(0x50ffff),
    };
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::colors;

    #[test]
    fn in_every_theme_all_text_is_readable_on_all_backgrounds() {
        for theme in Theme::ALL {
            let needed = if theme == Theme::CONTRAST { 7.0 } else { 4.5 };
            assert!(theme.weakest_contrast().0 >= needed, "{}: {:?}", theme.id, theme.weakest_contrast());
        }
        let faint = Theme { dim: Theme::NIGHT.raised, ..Theme::NIGHT }.weakest_contrast();
        assert_eq!((faint.0, Theme::COLOR_IDS[faint.1], Theme::COLOR_IDS[faint.2]), (1.0, "dim", "raised"));
        assert!(colors::WOOD.contrast(colors::INK) >= 4.5);
    }
}
