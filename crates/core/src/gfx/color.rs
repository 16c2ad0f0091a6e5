//! Opaque colours, and the pixel arithmetic behind blending.

/// `0xRRGGBB`, as the framebuffer holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Color(pub u32);

impl Color {
    pub const BLACK: Color = Color(0);
    pub const WHITE: Color = Color(0xff_ffff);

    /// `amount` 0 gives this colour and 255 the other.
    pub const fn mix(self, other: Color, amount: u8) -> Color {
        Color(over(other.with_alpha(amount), self.0) & 0xff_ffff)
    }

    /// A highlight leans to warm white and a shade to cold black, as pixel artists paint them.
    pub const fn light(self) -> Color {
        self.mix(Color(0xff_fff0), 120)
    }

    pub const fn shade(self) -> Color {
        self.mix(Color(0x14_0c30), 110)
    }

    /// From 0 to 255, with the channels weighted as the eye sees them.
    pub const fn brightness(self) -> u8 {
        let [_, red, green, blue] = self.0.to_be_bytes();
        ((red as u32 * 77 + green as u32 * 150 + blue as u32 * 29) >> 8) as u8
    }

    pub fn squared_distance(self, other: Color) -> u32 {
        let channels = self.0.to_be_bytes().into_iter().zip(other.0.to_be_bytes());
        channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    }

    /// As WCAG 2 defines it: from 1 for equal colours to 21 for black and white.
    pub fn contrast(self, other: Color) -> f32 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(1.0 / ratio)
    }

    fn luminance(self) -> f32 {
        let linear = |channel: u8| {
            let value = f32::from(channel) / 255.0;
            if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
        };
        let [_, red, green, blue] = self.0.to_be_bytes();
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
    }

    /// The colour of a premultiplied pixel, without its transparency.
    pub fn from_pixel(pixel: u32) -> Color {
        let alpha = u32::from(pixel_alpha(pixel)).max(1);
        let channel = |shift: u32| ((pixel >> shift & 255) * 255 / alpha).min(255) << shift;
        Color(channel(16) | channel(8) | channel(0))
    }

    /// The premultiplied `0xAARRGGBB` pixel that pictures hold.
    pub const fn with_alpha(self, alpha: u8) -> u32 {
        fade(0xff00_0000 | self.0, alpha)
    }

    /// The pixel of this colour at full opacity.
    pub const fn opaque(self) -> u32 {
        0xff00_0000 | self.0
    }
}

#[inline]
pub const fn pixel_alpha(pixel: u32) -> u8 {
    (pixel >> 24) as u8
}

/// Multiplies all four channels by `amount / 255`, rounded, two channels at a time.
#[inline]
pub const fn fade(pixel: u32, amount: u8) -> u32 {
    const fn fade_pair(channels: u32, amount: u8) -> u32 {
        let product = (channels & 0x00ff_00ff) * amount as u32 + 0x0080_0080;
        // Divides each half by 255.
        ((product + ((product >> 8) & 0x00ff_00ff)) >> 8) & 0x00ff_00ff
    }
    fade_pair(pixel, amount) | fade_pair(pixel >> 8, amount) << 8
}

/// Lays a premultiplied pixel over another.
#[inline]
pub const fn over(top: u32, below: u32) -> u32 {
    top.wrapping_add(fade(below, 255 - pixel_alpha(top)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mixing_reaches_both_ends_and_never_carries_between_channels() {
        let from = Color(0x12_34ff);
        let to = Color(0xff_00ff);
        assert_eq!(from.mix(to, 0), from);
        assert_eq!(from.mix(to, 255), to);
        assert!((0..=255).all(|amount| Color::WHITE.mix(Color::WHITE, amount) == Color::WHITE));
        assert_eq!(Color::BLACK.mix(Color::WHITE, 128), Color(0x80_8080));
    }
}
