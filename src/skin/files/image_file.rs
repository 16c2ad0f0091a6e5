//! Image files: recognised by content, checked against limits before any large allocation, and decoded.

use std::borrow::Cow;
use std::io::Cursor;

use image::metadata::Orientation;
use image::{ColorType, ImageDecoder, ImageEncoder, ImageError, ImageFormat, ImageReader};

use super::image_framing;
use crate::gfx::{Color, Picture, Size};
use crate::text::{Phrase, files as text};

pub const MAX_FILE_MEGABYTES: u64 = 256;
const MAX_MEGAPIXELS: u64 = 120;
const MAX_SIDE: u32 = 32_768;
const MAX_DECODED_MEGABYTES: u64 = 512;
/// A picture of more pixels is shrunk as it is read. The largest skin sheets are this size.
const MAX_KEPT_PIXELS: usize = 2048 * 2048;

pub struct Decoded {
    /// The right way up, and perhaps shrunk.
    pub picture: Picture,
    /// Its size before any shrinking.
    pub full_size: Size,
}

pub fn is_image(bytes: &[u8]) -> bool {
    detect_format(bytes).is_some()
}

pub fn usual_extension(bytes: &[u8]) -> Option<&'static str> {
    detect_format(bytes)?.extensions_str().first().copied()
}

fn detect_format(bytes: &[u8]) -> Option<ImageFormat> {
    let format = image::guess_format(bytes).ok()?;
    // A text that happens to begin with "BM" is no bitmap: those have zeros in their header.
    let is_text = format == ImageFormat::Bmp && bytes.iter().take(18).all(|&byte| byte != 0);
    if format.reading_enabled() && !is_text { Some(format) } else { None }
}

/// From the header alone. It is 0 for what cannot be read.
pub fn pixel_count(bytes: &[u8]) -> u64 {
    let dimensions = || Some(open_decoder(bytes, detect_format(bytes)?).ok()?.dimensions());
    let (width, height) = std::panic::catch_unwind(dimensions).ok().flatten().unwrap_or_default();
    u64::from(width.min(MAX_SIDE)) * u64::from(height.min(MAX_SIDE))
}

pub fn decode(bytes: &[u8]) -> Result<Decoded, Phrase> {
    let format = detect_format(bytes).ok_or(text::NOT_AN_IMAGE)?;
    let outcome = decode_guarded(bytes, format);
    if outcome.is_err()
        && let Some(reframed) = image_framing::reframed(bytes, format)
        && let Ok(decoded) = decode_guarded(&reframed, format)
    {
        return Ok(decoded);
    }
    outcome
}

/// A third-party decoder may panic on a damaged file.
fn decode_guarded(bytes: &[u8], format: ImageFormat) -> Result<Decoded, Phrase> {
    std::panic::catch_unwind(|| decode_unguarded(bytes, format)).unwrap_or(Err(text::IMAGE_DAMAGED.into()))
}

fn decode_unguarded(bytes: &[u8], format: ImageFormat) -> Result<Decoded, Phrase> {
    let ended;
    let mut decoder = open_decoder(bytes, format)?;
    let (width, height) = decoder.dimensions();
    check_dimensions(width, height)?;
    if format == ImageFormat::Jpeg
        && let Cow::Owned(copy) = image_framing::jpeg_with_end(bytes).ok_or(text::IMAGE_CUT_OFF)?
    {
        ended = copy;
        decoder = open_decoder(&ended, format)?;
    }
    let mut samples = allocate_samples(decoder.total_bytes())?;
    let color_type = decoder.color_type();
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    decoder.read_image(&mut samples).map_err(error_message)?;

    let size = Size::new(width as i32, height as i32);
    let raster = Raster { samples: &samples, size, format: PixelFormat::new(color_type) };
    let picture = upright(raster.shrunk(), orientation);
    let is_turned = (picture.size().w > picture.size().h) != (size.w > size.h);
    let full_size = if is_turned { Size::new(size.h, size.w) } else { size };
    Ok(Decoded { picture, full_size })
}

fn open_decoder(bytes: &[u8], format: ImageFormat) -> Result<impl ImageDecoder, Phrase> {
    ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(error_message)
}

fn check_dimensions(width: u32, height: u32) -> Result<(), Phrase> {
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 || width.max(height) > MAX_SIDE {
        let size = format_args!("{width}x{height}");
        return Err(text::TOO_MANY_PIXELS.with([
            Phrase::of(size),
            Phrase::of(MAX_MEGAPIXELS),
            Phrase::of(MAX_SIDE),
        ]));
    }
    if width == 0 || height == 0 {
        return Err(text::IMAGE_CUT_OFF.into());
    }
    Ok(())
}

/// Zeroed memory costs nothing until it is written, so a header that overstates the size does no harm.
fn allocate_samples(length: u64) -> Result<Vec<u8>, Phrase> {
    if length <= MAX_DECODED_MEGABYTES << 20
        && let Ok(samples) = bytemuck::try_zeroed_vec(length as usize)
    {
        return Ok(samples);
    }
    Err(text::TOO_MUCH_MEMORY.of(MAX_DECODED_MEGABYTES))
}

pub(super) fn from_rgba(image: &image::RgbaImage) -> Picture {
    let size = Size::new(image.width() as i32, image.height() as i32);
    Raster { samples: image, size, format: PixelFormat::new(ColorType::Rgba8) }.shrunk()
}

pub fn encode_png(picture: &Picture) -> Vec<u8> {
    let Size { w, h } = picture.size();
    let rgba = |&pixel: &u32| (Color::from_pixel(pixel).0 << 8 | pixel >> 24).to_be_bytes();
    let samples: Vec<u8> = (0..h).flat_map(|y| picture.row(y).iter().flat_map(rgba)).collect();
    encode_rgba(&samples, w as u32, h as u32)
}

/// As a PNG. There are four samples for each pixel.
pub fn encode_rgba(samples: &[u8], width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    let encoder = image::codecs::png::PngEncoder::new(&mut bytes);
    encoder
        .write_image(samples, width, height, image::ExtendedColorType::Rgba8)
        .expect("writing to memory cannot fail");
    bytes
}

fn error_message(error: ImageError) -> Phrase {
    match error {
        ImageError::IoError(_) => text::IMAGE_CUT_OFF.into(),
        ImageError::Limits(_) => text::TOO_MUCH_MEMORY.of(MAX_DECODED_MEGABYTES),
        ImageError::Unsupported(what) => text::IMAGE_UNSUPPORTED.of(what),
        _ => text::IMAGE_DAMAGED.into(),
    }
}

/// Where the high byte of each channel lies among a pixel's bytes.
#[derive(Clone, Copy)]
struct PixelFormat {
    bytes_per_pixel: usize,
    red: usize,
    green: usize,
    blue: usize,
    alpha: Option<usize>,
}

impl PixelFormat {
    /// Pixels are grey or RGB, with or without alpha, and have one or two bytes a channel.
    fn new(color_type: ColorType) -> PixelFormat {
        let bytes_per_pixel = usize::from(color_type.bytes_per_pixel());
        let channels = usize::from(color_type.channel_count());
        let bytes_per_channel = bytes_per_pixel / channels;
        let high_byte = if cfg!(target_endian = "little") { bytes_per_channel - 1 } else { 0 };
        let offset = |channel: usize| channel * bytes_per_channel + high_byte;
        let is_grey = channels < 3;
        let [red, green, blue] = if is_grey { [offset(0); 3] } else { [0, 1, 2].map(offset) };
        let alpha = if color_type.has_alpha() { Some(offset(channels - 1)) } else { None };
        PixelFormat { bytes_per_pixel, red, green, blue, alpha }
    }

    /// The premultiplied pixel at `index`.
    #[inline]
    fn read(self, samples: &[u8], index: usize) -> u32 {
        let bytes = &samples[index * self.bytes_per_pixel..];
        let color = Color(u32::from_be_bytes([0, bytes[self.red], bytes[self.green], bytes[self.blue]]));
        match self.alpha {
            Some(alpha) => color.with_alpha(bytes[alpha]),
            None => color.opaque(),
        }
    }
}

/// An image as the decoder leaves it.
struct Raster<'a> {
    samples: &'a [u8],
    size: Size,
    format: PixelFormat,
}

impl Raster<'_> {
    /// Averages squares of whole pixels, so no second copy of a large photo is ever made.
    fn shrunk(&self) -> Picture {
        let mut step = 1;
        while self.size.area() > MAX_KEPT_PIXELS * step * step {
            step += 1;
        }
        let size = Size::new(self.size.w / step as i32, self.size.h / step as i32);
        Picture::from_fn(size, |x, y| self.square_mean(x as usize * step, y as usize * step, step))
    }

    fn square_mean(&self, left: usize, top: usize, side: usize) -> u32 {
        // Two channels a word. A square has at most 36 pixels, so each sum stays in its half.
        let mut red_and_blue = 0;
        let mut alpha_and_green = 0;
        for y in top..top + side {
            let first = y * self.size.w as usize + left;
            for index in first..first + side {
                let pixel = self.format.read(self.samples, index);
                red_and_blue += pixel & 0x00ff_00ff;
                alpha_and_green += pixel >> 8 & 0x00ff_00ff;
            }
        }
        let count = (side * side) as u32;
        let means = |sums: u32| ((sums >> 16) / count) << 16 | ((sums & 0xffff) / count);
        means(red_and_blue) | means(alpha_and_green) << 8
    }
}

/// Turns and mirrors a picture as its Exif orientation asks.
fn upright(picture: Picture, orientation: Orientation) -> Picture {
    let size = picture.size();
    let turned = Size::new(size.h, size.w);
    let right = size.w - 1;
    let bottom = size.h - 1;
    match orientation {
        Orientation::NoTransforms => picture,
        Orientation::FlipHorizontal => Picture::from_fn(size, |x, y| picture.pixel(right - x, y)),
        Orientation::FlipVertical => Picture::from_fn(size, |x, y| picture.pixel(x, bottom - y)),
        Orientation::Rotate180 => Picture::from_fn(size, |x, y| picture.pixel(right - x, bottom - y)),
        Orientation::Rotate90FlipH => Picture::from_fn(turned, |x, y| picture.pixel(y, x)),
        Orientation::Rotate90 => Picture::from_fn(turned, |x, y| picture.pixel(y, bottom - x)),
        Orientation::Rotate270 => Picture::from_fn(turned, |x, y| picture.pixel(right - y, x)),
        Orientation::Rotate270FlipH => Picture::from_fn(turned, |x, y| picture.pixel(right - y, bottom - x)),
    }
}

#[cfg(test)]
mod tests {
    use image::{DynamicImage, Rgb, RgbImage};

    use super::*;
    use crate::text::Language;

    fn encoded(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        image.write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    }

    fn speckled(width: u32, height: u32) -> DynamicImage {
        RgbImage::from_fn(width, height, |x, y| Rgb([200, (x * 37 % 8) as u8, (y * 59 % 8) as u8])).into()
    }

    fn error_text(bytes: &[u8]) -> String {
        decode(bytes).map(|_| ()).unwrap_err().text(Language::English)
    }

    #[test]
    fn all_five_formats_are_read_and_refused_when_cut_off() {
        for format in
            [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::Bmp, ImageFormat::WebP]
        {
            let bytes = encoded(&speckled(200, 120), format);
            let decoded = decode(&bytes).unwrap();
            assert_eq!(decoded.full_size, Size::new(200, 120));
            assert!((decoded.picture.mean_color().0 >> 16).abs_diff(200) < 4, "{format:?}");
            for length in [20, bytes.len() / 2, bytes.len() * 8 / 10] {
                assert!(error_text(&bytes[..length]).contains("cut off"), "{format:?} at {length}");
            }
        }
        assert!(error_text(b"BMW, a text about cars").contains("not a PNG"));
    }

    #[test]
    fn grey_deep_and_transparent_pictures_keep_their_values() {
        let grey = image::ImageBuffer::from_pixel(1, 1, image::LumaA([0xff00_u16, 0x8000]));
        let picture = decode(&encoded(&grey.into(), ImageFormat::Png)).unwrap().picture;
        assert_eq!(picture.row(0), [0x8080_8080]);
        assert_eq!(decode(&encode_png(&picture)).unwrap().picture, picture);
    }

    #[test]
    fn every_orientation_is_undone_as_the_image_crate_would() {
        let read = |image: &DynamicImage| decode(&encoded(image, ImageFormat::Png)).unwrap().picture;
        for orientation in (1..=8).filter_map(Orientation::from_exif) {
            let mut turned = speckled(3, 2);
            turned.apply_orientation(orientation);
            assert_eq!(upright(read(&speckled(3, 2)), orientation), read(&turned), "{orientation:?}");
        }
    }

    #[test]
    fn a_large_photo_is_shrunk_and_a_huge_one_is_refused_from_its_header() {
        let mut bitmap = encoded(&speckled(2400, 1800), ImageFormat::Bmp);
        let decoded = decode(&bitmap).unwrap();
        assert_eq!(decoded.full_size, Size::new(2400, 1800));
        assert_eq!(decoded.picture.size(), Size::new(1200, 900));
        // The width and height in the header.
        bitmap[18..26].copy_from_slice(&[20_000_u32.to_le_bytes(); 2].concat());
        assert!(error_text(&bitmap[..200]).contains("20000x20000"));
    }

    fn with_number(bytes: &[u8], offset: usize, number: u32) -> Vec<u8> {
        [&bytes[..offset], &number.to_le_bytes(), &bytes[offset + 4..]].concat()
    }

    #[test]
    fn a_file_reads_alike_if_only_its_framing_is_missing_or_wrong() {
        // With the number of bytes that follow the last pixel.
        for (format, trailer) in [
            (ImageFormat::Png, 12),
            (ImageFormat::Jpeg, 2),
            (ImageFormat::Gif, 2),
            (ImageFormat::Bmp, 3),
            (ImageFormat::WebP, 0),
        ] {
            let bytes = encoded(&speckled(71, 10), format);
            let mut variants = vec![[&bytes[..], b"<html>"].concat()];
            for cut in 1..=trailer {
                variants.push(bytes[..bytes.len() - cut].to_vec());
            }
            match format {
                ImageFormat::Bmp => variants.push(with_number(&with_number(&bytes, 2, 0), 34, 0)),
                ImageFormat::WebP => variants.push(with_number(&with_number(&bytes, 4, 0), 16, 0)),
                _ => {}
            }
            for (index, variant) in variants.iter().enumerate() {
                let picture = decode(variant).map(|decoded| decoded.picture);
                assert!(picture == Ok(decode(&bytes).unwrap().picture), "{format:?} {index}");
            }
        }
    }

    #[test]
    fn strips_without_their_end_markers_are_read() {
        for bytes in [
            &include_bytes!("../../../tests/data/faults/jpeg-no-eoi.jpg")[..],
            include_bytes!("../../../tests/data/faults/png-no-iend.png"),
        ] {
            let size = decode(bytes).unwrap().full_size;
            assert_eq!(size.w, 7 * size.h);
        }
    }

    #[test]
    fn a_file_that_is_cut_anywhere_is_refused_or_has_every_pixel() {
        let mut files = vec![include_bytes!("../../../tests/data/faults/progressive.jpg").to_vec()];
        for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Bmp, ImageFormat::WebP] {
            files.push(encoded(&speckled(21, 11), format));
        }
        for (index, bytes) in files.iter().enumerate() {
            let whole = decode(bytes).unwrap().picture;
            for length in 0..bytes.len() {
                let Ok(decoded) = decode(&bytes[..length]) else { continue };
                assert!(decoded.picture == whole, "file {index}, {length} of {} bytes", bytes.len());
            }
        }
        assert!(decode(&files[0][..files[0].len() - 2]).is_ok());
    }
}
