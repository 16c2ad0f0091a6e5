//! All the frames of a GIF, an APNG or an animated WebP, within limits on time and memory.

use std::io::Cursor;
use std::sync::Arc;
use std::time::Duration;

use image::codecs::gif::GifDecoder;
use image::codecs::png::PngDecoder;
use image::codecs::webp::WebPDecoder;
use image::{AnimationDecoder, Frames, ImageFormat};

use super::image_file::{self, Decoded};
use crate::gfx::{Animation, Picture, Size};
use crate::text::{Phrase, files as text};
use crate::tick::TICKS_PER_SECOND;

const MAX_FRAMES: usize = 1000;
/// Of all the frames together, before any shrinking. It bounds the time that decoding takes.
const MAX_MEGAPIXELS: usize = 400;
const MAX_FRAME_SIDE: i32 = 2048;
/// Of all the frames, or all the pictures of a skin, together. Above it they are shrunk.
const MAX_KEPT_PIXELS: usize = 16_000_000;
/// A frame that would show for less is left out, so an animation asks for at most 30 repaints a second.
const MIN_FRAME_TICKS: u32 = 2;
/// Browsers take so short a delay to mean `USUAL_DELAY`, and files are made to suit them.
const MAX_UNSET_DELAY: Duration = Duration::from_millis(10);
const USUAL_DELAY: Duration = Duration::from_millis(100);
const MAX_DELAY: Duration = Duration::from_secs(600);

/// Whether the frames after the first are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Still,
    Moving,
}

/// A picture file, decoded.
pub struct Image {
    pub name: String,
    /// Perhaps shrunk.
    pub frames: Animation,
    pub full_size: Size,
    /// Why an animation has only its first frame.
    pub note: Option<Phrase>,
}

impl Motion {
    /// Frames that would never show are not even decoded.
    pub fn unless_reduced(reduced_motion: bool) -> Motion {
        if reduced_motion { Motion::Still } else { Motion::Moving }
    }
}

impl Image {
    pub fn still(name: &str, picture: impl Into<Arc<Picture>>) -> Image {
        let picture = picture.into();
        Image { name: name.into(), full_size: picture.size(), frames: Animation::still(picture), note: None }
    }

    /// `sharers` is the number of pictures that will be in memory together.
    pub fn decode(name: &str, bytes: &[u8], motion: Motion, sharers: usize) -> Result<Image, Phrase> {
        let budget = MAX_KEPT_PIXELS / sharers.max(1);
        let Decoded { mut picture, full_size } = image_file::decode(bytes)?;
        while picture.size().area() > budget {
            picture = halved(&picture).into();
        }
        let mut image = Image { full_size, ..Image::still(name, picture) };
        if motion == Motion::Moving {
            // A third-party decoder may panic on a damaged frame.
            match std::panic::catch_unwind(|| read_animation(bytes, full_size, sharers.max(1))) {
                Ok(Ok(Some(animation))) => image.frames = animation,
                Ok(Err(note)) => image.note = Some(note),
                Ok(Ok(None)) | Err(_) => {}
            }
        }
        Ok(image)
    }

    /// Of what is kept.
    pub fn size(&self) -> Size {
        self.frames.first().size()
    }
}

fn halved(picture: &Picture) -> Picture {
    let Size { w, h } = picture.size();
    picture.scaled(Size::new((w / 2).max(1), (h / 2).max(1)))
}

/// None for a file that says that it is still.
fn open_frames(bytes: &[u8]) -> Option<Frames<'_>> {
    let reader = Cursor::new(bytes);
    match image::guess_format(bytes).ok()? {
        ImageFormat::Gif => Some(GifDecoder::new(reader).ok()?.into_frames()),
        ImageFormat::Png => {
            let decoder = PngDecoder::new(reader).ok()?;
            if decoder.is_apng().ok()? { Some(decoder.apng().ok()?.into_frames()) } else { None }
        }
        ImageFormat::WebP => {
            let decoder = WebPDecoder::new(reader).ok()?;
            if decoder.has_animation() { Some(decoder.into_frames()) } else { None }
        }
        _ => None,
    }
}

/// A file that is damaged further on plays as far as it can be read. The error is a limit that was passed.
fn read_animation(bytes: &[u8], size: Size, sharers: usize) -> Result<Option<Animation>, Phrase> {
    let over_limit = || {
        let limits = [MAX_FRAMES, MAX_FRAME_SIDE as usize, MAX_MEGAPIXELS].map(Phrase::of);
        text::ANIMATION_TOO_LARGE.with(limits)
    };
    let Some(frames) = open_frames(bytes) else { return Ok(None) };
    if size.w.max(size.h) > MAX_FRAME_SIDE {
        // A GIF does not say whether it moves, and its frames are too large to count.
        return if bytes.starts_with(b"GIF") && !loops(bytes) { Ok(None) } else { Err(over_limit()) };
    }

    let mut kept: Vec<(Picture, u32)> = Vec::new();
    let mut elapsed = Duration::ZERO;
    for (index, frame) in frames.map_while(Result::ok).enumerate() {
        if index == MAX_FRAMES || (index + 1) * size.area() > MAX_MEGAPIXELS * 1_000_000 / sharers {
            return Err(over_limit());
        }
        let start = in_ticks(elapsed);
        elapsed += delay_of(&frame);
        let ticks = in_ticks(elapsed) - start;
        match kept.last_mut() {
            Some((_, last_ticks)) if *last_ticks < MIN_FRAME_TICKS => *last_ticks += ticks,
            _ => keep(&mut kept, image_file::from_rgba(frame.buffer())?, ticks, MAX_KEPT_PIXELS / sharers),
        }
    }
    Ok(if kept.len() > 1 { Some(Animation::new(kept)) } else { None })
}

/// Whether a GIF has the block that makes it repeat, which follows its colours.
fn loops(gif: &[u8]) -> bool {
    gif[..gif.len().min(4096)].windows(8).any(|name| name == b"NETSCAPE")
}

/// The number of frames is not known beforehand, so all are halved whenever they outgrow the budget.
fn keep(kept: &mut Vec<(Picture, u32)>, mut frame: Picture, ticks: u32, budget: usize) {
    if let Some((first, _)) = kept.first()
        && first.size() != frame.size()
    {
        frame = frame.scaled(first.size());
    }
    let area = frame.size().area();
    kept.push((frame, ticks));
    if kept.len() * area > budget {
        for (frame, _) in kept {
            *frame = halved(frame);
        }
    }
}

fn delay_of(frame: &image::Frame) -> Duration {
    let delay = Duration::from(frame.delay());
    if delay <= MAX_UNSET_DELAY { USUAL_DELAY } else { delay.min(MAX_DELAY) }
}

fn in_ticks(time: Duration) -> u32 {
    (time.as_secs_f64() * f64::from(TICKS_PER_SECOND)).round() as u32
}

#[cfg(test)]
mod tests {
    use image::codecs::gif::GifEncoder;
    use image::{Delay, Frame, Rgba, RgbaImage};

    use super::*;

    /// Each frame is one red brighter than the last.
    fn gif(side: u32, count: usize, delay_ms: u32) -> Vec<u8> {
        let frame = |index: usize| {
            let picture = RgbaImage::from_pixel(side, side, Rgba([index as u8, 0, 0, 255]));
            Frame::from_parts(picture, 0, 0, Delay::from_numer_denom_ms(delay_ms, 1))
        };
        let mut bytes = Vec::new();
        GifEncoder::new(&mut bytes).encode_frames((0..count).map(frame)).unwrap();
        bytes
    }

    fn moving(bytes: &[u8]) -> Image {
        Image::decode("", bytes, Motion::Moving, 1).unwrap()
    }

    fn reds(image: &Image, ticks: [u32; 4]) -> [u32; 4] {
        ticks.map(|tick| image.frames.frame_at(tick).pixel(0, 0) >> 16 & 255)
    }

    #[test]
    fn a_gif_keeps_its_timing_and_an_unset_delay_is_a_tenth_of_a_second() {
        assert_eq!(reds(&moving(&gif(2, 3, 500)), [29, 30, 60, 90]), [0, 1, 2, 0]);
        assert_eq!(reds(&moving(&gif(2, 3, 0)), [5, 6, 12, 18]), [0, 1, 2, 0]);
        assert!(Image::decode("", &gif(2, 3, 500), Motion::Still, 1).unwrap().frames.is_still());
    }

    #[test]
    fn an_apng_and_an_animated_webp_play() {
        for bytes in [
            &include_bytes!("../../../../../tests/data/animations/red-green-blue.png")[..],
            include_bytes!("../../../../../tests/data/animations/red-green-blue.webp"),
        ] {
            let frames = moving(bytes).frames;
            let pixels = [11, 12, 24, 36].map(|tick| frames.frame_at(tick).pixel(3, 3));
            assert_eq!(pixels, [0xffff_0000, 0xff00_ff00, 0xff00_00ff, 0xffff_0000]);
        }
    }

    #[test]
    fn a_fast_animation_loses_frames_but_not_its_speed() {
        let image = moving(&gif(2, 100, 20));
        assert!(image.frames.frame_count() <= 60);
        assert_eq!(reds(&image, [0, 60, 120, 180]), [0, 50, 0, 50]);
    }

    #[test]
    fn frames_are_shrunk_to_share_the_memory() {
        let image = Image::decode("", &gif(100, 50, 100), Motion::Moving, 100).unwrap();
        assert_eq!((image.frames.frame_count(), image.size()), (50, Size::square(50)));
        assert_eq!(image.full_size, Size::square(100));
    }

    #[test]
    fn one_over_the_limit_stands_still_and_says_why() {
        assert_eq!(moving(&gif(1, MAX_FRAMES, 100)).frames.frame_count(), MAX_FRAMES);
        let image = moving(&gif(1, MAX_FRAMES + 1, 100));
        assert!(image.frames.is_still() && image.note.is_some());
    }

    #[test]
    fn one_that_is_cut_off_plays_as_far_as_it_goes() {
        let bytes = gif(20, 10, 100);
        assert!((3..=5).contains(&moving(&bytes[..bytes.len() / 2]).frames.frame_count()));
    }
}
