//! The palette. Brick colours belong to their sets, and get their light and shade from `Color`.

use crate::gfx::Color;

pub const GROUND: Color = Color(0x090c18);
pub const SKY: Color = Color(0x1a2042);
pub const WELL: Color = Color(0x0b0e1c);
pub const GRID: Color = Color(0x1a2038);
pub const PANEL: Color = Color(0x161b32);
pub const RAISED: Color = Color(0x272f54);
pub const EDGE: Color = Color(0x434e86);
pub const FRAME: Color = Color(0x7482c0);
pub const TEXT: Color = Color(0xf4ecd8);
pub const DIM: Color = Color(0xa0a9cc);
pub const ACCENT: Color = Color(0xffb838);
pub const DANGER: Color = Color(0xff7068);
pub const RUBBLE: Color = Color(0x6c7288);
pub const WOOD: Color = Color(0xe2b268);
pub const WOOD_GRAIN: Color = Color(0xb87c38);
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

    /// As WCAG 2 defines it.
    fn contrast(light: Color, dark: Color) -> f64 {
        let luminance = |color: Color| {
            let linear = |shift: u32| match f64::from(color.0 >> shift & 255) / 255.0 {
                low @ ..=0.04045 => low / 12.92,
                high => ((high + 0.055) / 1.055).powf(2.4),
            };
            0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0)
        };
        (luminance(light) + 0.05) / (luminance(dark) + 0.05)
    }

    #[test]
    fn all_text_is_readable_on_all_grounds() {
        for ground in [GROUND, SKY, PANEL, RAISED] {
            for text in [TEXT, DIM, ACCENT, DANGER] {
                assert!(contrast(text, ground) >= 4.5, "{text:x?} on {ground:x?}");
            }
        }
        assert!(contrast(WOOD, INK) >= 4.5);
    }
}
