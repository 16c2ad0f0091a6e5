//! The colours of the interface. Brick colours belong to their sets, and get their light and shade from `Color`.

use crate::gfx::Color;

/// The darkest background.
pub const GROUND: Color = Color(0x090c18);
/// The top of the menus' backdrop.
pub const SKY: Color = Color(0x1a2042);
/// The default background of the field of blocks.
pub const WELL: Color = Color(0x0b0e1c);
pub const GRID: Color = Color(0x1a2038);

pub const PANEL: Color = Color(0x161b32);
/// The face of a button or a selected row.
pub const RAISED: Color = Color(0x272f54);
/// An ordinary border.
pub const EDGE: Color = Color(0x434e86);
/// A border or a mark that stands out.
pub const FRAME: Color = Color(0x7482c0);

pub const TEXT: Color = Color(0xf4ecd8);
/// Secondary text.
pub const DIM: Color = Color(0xa0a9cc);
pub const ACCENT: Color = Color(0xffb838);
pub const DANGER: Color = Color(0xff7068);
/// Garbage, and bricks after the end of a game.
pub const RUBBLE: Color = Color(0x6c7288);

pub const WOOD: Color = Color(0xe2b268);
pub const WOOD_GRAIN: Color = Color(0xb87c38);
/// Lines and coordinates on the wood.
pub const INK: Color = Color(0x402810);
pub const LAST_MOVE: Color = Color(0xf04830);

pub const RED: Color = Color(0xec4c54);
pub const ORANGE: Color = Color(0xf59030);
pub const YELLOW: Color = Color(0xf5d040);
pub const GREEN: Color = Color(0x58cc58);
pub const CYAN: Color = Color(0x38c8e0);
pub const BLUE: Color = Color(0x4878f0);
pub const PURPLE: Color = Color(0xb060e0);
pub const HUES: [Color; 7] = [RED, ORANGE, YELLOW, GREEN, CYAN, BLUE, PURPLE];

#[cfg(test)]
mod tests {
    use super::*;

    /// Relative luminance, as WCAG 2 defines it.
    fn luminance(color: Color) -> f64 {
        let linear = |channel: u8| {
            let value = f64::from(channel) / 255.0;
            if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
        };
        let [_, red, green, blue] = color.0.to_be_bytes();
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
    }

    fn contrast(light: Color, dark: Color) -> f64 {
        (luminance(light) + 0.05) / (luminance(dark) + 0.05)
    }

    #[test]
    fn all_text_is_readable_on_all_backgrounds() {
        for background in [GROUND, SKY, PANEL, RAISED] {
            for text in [TEXT, DIM, ACCENT, DANGER] {
                assert!(contrast(text, background) >= 4.5, "{text:x?} on {background:x?}");
            }
        }
        assert!(contrast(WOOD, INK) >= 4.5);
    }
}
