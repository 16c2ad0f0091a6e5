//! The inner loops of painting: a run of pixels in one row, four at a time.

use bytemuck::cast;
use wide::{u16x8, u32x4};

use super::color::{fade, over};

const LOW_BYTES: u32x4 = u32x4::splat(0x00ff_00ff);
const OPAQUE: u32x4 = u32x4::splat(255);
const HALF: u16x8 = u16x8::splat(0x80);

/// `splat` leaves a loop behind in a build that is optimised for size.
#[inline]
fn four_of(value: u32) -> u32x4 {
    u32x4::from_array([value, value, value, value])
}

#[inline]
pub fn fill(span: &mut [u32], pixel: u32) {
    let (four, (eights, rest)) = (four_of(pixel), span.as_chunks_mut::<8>());
    eights.iter_mut().for_each(|eight| *eight = cast([four, four]));
    rest.fill(pixel);
}

/// Lays one premultiplied pixel over all of a span.
pub fn blend(span: &mut [u32], top: u32) {
    let (fours, rest) = span.as_chunks_mut();
    fours.iter_mut().for_each(|four| *four = over_four(four_of(top), u32x4::from_array(*four)).to_array());
    rest.iter_mut().for_each(|pixel| *pixel = over(top, *pixel));
}

/// Lays as many premultiplied pixels over a span, faded to `alpha`.
pub fn overlay(span: &mut [u32], tops: &[u32], alpha: u8) {
    let ((fours, rest), (top_fours, top_rest)) = (span.as_chunks_mut(), tops.as_chunks());
    for (four, tops) in fours.iter_mut().zip(top_fours) {
        // Most of a stone or a tile is solid or clear.
        match (tops[0] & tops[1] & tops[2] & tops[3], tops[0] | tops[1] | tops[2] | tops[3]) {
            (0xff00_0000.., _) if alpha == 255 => *four = *tops,
            (_, 0) => {}
            _ => {
                let tops = u32x4::from_array(*tops);
                let tops = if alpha == 255 { tops } else { fade_four(tops, four_of(alpha.into())) };
                *four = over_four(tops, u32x4::from_array(*four)).to_array();
            }
        }
    }
    rest.iter_mut().zip(top_rest).for_each(|(pixel, &top)| *pixel = over(fade(top, alpha), *pixel));
}

#[inline(always)]
fn over_four(tops: u32x4, below: u32x4) -> u32x4 {
    tops + fade_four(below, OPAQUE - (tops >> 24))
}

#[inline(always)]
fn fade_four(pixels: u32x4, amounts: u32x4) -> u32x4 {
    let amounts: u16x8 = cast(amounts | amounts << 16);
    let pairs = |channels: u32x4| -> u32x4 {
        let products = cast::<_, u16x8>(channels & LOW_BYTES) * amounts + HALF;
        cast::<u16x8, _>((products + (products >> 8)) >> 8)
    };
    pairs(pixels) | pairs(pixels >> 8) << 8
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Color;
    use crate::random::{Random, Stream};

    #[test]
    fn spans_of_any_length_get_what_single_pixels_would() {
        let mut random = Random::new(0, Stream::Decoration);
        let mut pixel = |alpha: Option<u8>| {
            Color(random.bits() as u32 >> 8).with_alpha(alpha.unwrap_or(random.bits() as u8))
        };
        for (alpha, solidity) in
            (0..=255).flat_map(|alpha| [None, Some(0), Some(255)].map(|solidity| (alpha, solidity)))
        {
            let pairs: Vec<_> = (0..alpha % 19 + 1).map(|_| (pixel(solidity), pixel(None))).collect();
            let (tops, below): (Vec<_>, Vec<_>) = pairs.iter().copied().unzip();
            let [mut filled, mut blended, mut overlaid] = [(); 3].map(|()| below.clone());
            fill(&mut filled, tops[0]);
            blend(&mut blended, tops[0]);
            overlay(&mut overlaid, &tops, alpha);
            for (at, (top, below)) in pairs.into_iter().enumerate() {
                let wanted = [tops[0], over(tops[0], below), over(fade(top, alpha), below)];
                assert_eq!([filled[at], blended[at], overlaid[at]], wanted);
            }
        }
    }
}
