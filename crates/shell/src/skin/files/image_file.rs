//! Image files: recognised by content, checked against limits before any large allocation, and decoded.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{ColorType, ImageDecoder, ImageEncoder, ImageError, ImageFormat, ImageReader};

pub use super::decoded::Decoded;
use super::decoded::Recent;
use super::limits::{self, MAX_SIDE};
use super::shrinker::Shrinker;
use super::{image_framing, jpeg, png_rows};
use crate::gfx::{Color, Picture, Size};
use crate::text::{Phrase, files as text};

pub const MAX_FILE_MEGABYTES: u64 = 256;

static RECENT: Recent = Recent::new();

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
    let is_known = format == ImageFormat::Jpeg || format.reading_enabled();
    if is_known && !is_text { Some(format) } else { None }
}

/// From the header alone. It is 0 for what cannot be read.
pub fn pixel_count(bytes: &[u8]) -> u64 {
    let dimensions = || match detect_format(bytes)? {
        ImageFormat::Jpeg => jpeg::dimensions(bytes),
        format => Some(open_decoder(bytes, format).ok()?.dimensions()),
    };
    let (width, height) = std::panic::catch_unwind(dimensions).ok().flatten().unwrap_or_default();
    u64::from(width.min(MAX_SIDE)) * u64::from(height.min(MAX_SIDE))
}

pub fn decode(bytes: &[u8]) -> Result<Decoded, Phrase> {
    let format = detect_format(bytes).ok_or(text::NOT_AN_IMAGE)?;
    RECENT.get_or_decode(bytes, || {
        let outcome = decode_guarded(bytes, format);
        if outcome.is_err()
            && let Some(reframed) = image_framing::reframed(bytes, format)
            && let Ok(decoded) = decode_guarded(&reframed, format)
        {
            return Ok(decoded);
        }
        outcome
    })
}

/// Frees the picture that `decode` keeps. Call it when no job is left that might ask for that picture again.
pub fn forget_recent() {
    RECENT.forget();
}

/// A third-party decoder may panic on a damaged file.
fn decode_guarded(bytes: &[u8], format: ImageFormat) -> Result<Decoded, Phrase> {
    let decode = || match format {
        ImageFormat::Jpeg => jpeg::decode(bytes),
        ImageFormat::Png if let Some(decoded) = png_rows::decode(bytes) => Ok(decoded),
        _ => decode_whole(bytes, format),
    };
    std::panic::catch_unwind(decode).unwrap_or(Err(text::IMAGE_DAMAGED.into()))
}

fn decode_whole(bytes: &[u8], format: ImageFormat) -> Result<Decoded, Phrase> {
    let mut decoder = open_decoder(bytes, format)?;
    let size = limits::checked_size(decoder.dimensions())?;
    let mut samples = limits::allocate_samples(decoder.total_bytes())?;
    let color_type = decoder.color_type();
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    decoder.read_image(&mut samples).map_err(error_message)?;

    let picture = Shrinker::of_whole(&samples, size, color_type, orientation)?;
    Ok(Decoded::new(picture, size, orientation))
}

fn open_decoder(bytes: &[u8], format: ImageFormat) -> Result<impl ImageDecoder, Phrase> {
    ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(error_message)
}

pub(super) fn from_rgba(image: &image::RgbaImage) -> Result<Picture, Phrase> {
    let size = Size::new(image.width() as i32, image.height() as i32);
    Shrinker::of_whole(image, size, ColorType::Rgba8, Orientation::NoTransforms)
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
        ImageError::Limits(_) => limits::too_much_memory(),
        ImageError::Unsupported(what) => text::IMAGE_UNSUPPORTED.of(what),
        _ => text::IMAGE_DAMAGED.into(),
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
    fn a_large_photo_is_shrunk_and_a_huge_one_is_refused_from_its_header() {
        let mut bitmap = encoded(&speckled(2400, 1800), ImageFormat::Bmp);
        let decoded = decode(&bitmap).unwrap();
        assert_eq!(decoded.full_size, Size::new(2400, 1800));
        assert_eq!(decoded.picture.size(), Size::new(1200, 900));
        // The width and height in the header.
        bitmap[18..26].copy_from_slice(&[20_000_u32.to_le_bytes(); 2].concat());
        assert!(error_text(&bitmap[..200]).contains("20000x20000"));
    }

    #[test]
    fn a_large_png_of_any_kind_is_read_in_little_memory_as_it_would_be_whole() {
        let rgb = speckled(2400, 1800);
        for image in [rgb.to_luma_alpha8().into(), rgb.to_rgba16().into(), rgb] {
            let bytes = encoded(&image, ImageFormat::Png);
            let mut decoded = None;
            let memory =
                allocation_counter::measure(|| decoded = decode_guarded(&bytes, ImageFormat::Png).ok());
            assert!(memory.bytes_max < 4 * 1200 * 900 + 2_000_000, "{}", memory.bytes_max);
            assert!(decoded.unwrap().picture == decode_whole(&bytes, ImageFormat::Png).unwrap().picture);
            assert!(error_text(&bytes[..bytes.len() / 2]).contains("cut off"));
        }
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
            &include_bytes!("../../../../../tests/data/media/jpeg-no-eoi.jpg")[..],
            include_bytes!("../../../../../tests/data/media/png-no-iend.png"),
        ] {
            let size = decode(bytes).unwrap().full_size;
            assert_eq!(size.w, 7 * size.h);
        }
    }

    #[test]
    fn a_file_that_is_cut_anywhere_is_refused_or_has_every_pixel() {
        let mut files = vec![include_bytes!("../../../../../tests/data/media/progressive.jpg").to_vec()];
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
