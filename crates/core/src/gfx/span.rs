//! The inner loops of blending, over a run of pixels in one row.
//!
//! The loops have no branches inside, so that the compiler vectorises them.

use super::color::{fade, over};

/// Lays one premultiplied pixel over all of a span.
pub fn blend(span: &mut [u32], top: u32) {
    for pixel in span {
        *pixel = over(top, *pixel);
    }
}

/// Lays a row of premultiplied pixels, faded to `alpha`, over a span of the same length.
pub fn overlay(span: &mut [u32], tops: &[u32], alpha: u8) {
    // Tiles and stones are seldom faded, and skipping the fade halves the work.
    if alpha == 255 {
        for (pixel, &top) in span.iter_mut().zip(tops) {
            *pixel = over(top, *pixel);
        }
    } else {
        for (pixel, &top) in span.iter_mut().zip(tops) {
            *pixel = over(fade(top, alpha), *pixel);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Color;
    use crate::random::{Random, Stream};

    /// Pixels of random colours. With no `alpha` given, that is random too.
    fn random_pixels(random: &mut Random, count: usize, alpha: Option<u8>) -> Vec<u32> {
        let mut pixels = Vec::new();
        for _ in 0..count {
            let color = Color(random.bits() as u32 >> 8);
            pixels.push(color.with_alpha(alpha.unwrap_or(random.bits() as u8)));
        }
        pixels
    }

    #[test]
    fn spans_of_any_length_get_what_single_pixels_would() {
        let mut random = Random::new(0, Stream::Decoration);
        for alpha in 0..=255 {
            for top_alpha in [None, Some(0), Some(255)] {
                let length = usize::from(alpha % 19 + 1);
                let tops = random_pixels(&mut random, length, top_alpha);
                let below = random_pixels(&mut random, length, None);
                let mut blended = below.clone();
                blend(&mut blended, tops[0]);
                let mut overlaid = below.clone();
                overlay(&mut overlaid, &tops, alpha);
                for at in 0..length {
                    assert_eq!(blended[at], over(tops[0], below[at]));
                    assert_eq!(overlaid[at], over(fade(tops[at], alpha), below[at]));
                }
            }
        }
    }
}
