//! Image files: recognised by content, checked against limits before any large allocation, and decoded.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{ImageDecoder, ImageEncoder, ImageError, ImageFormat, ImageReader};

use crate::gfx::{Color, Picture, Size};
use crate::text::{Phrase, files as text};

pub const MAX_FILE_MEGABYTES: u64 = 256;
const MAX_MEGAPIXELS: u64 = 120;
const MAX_SIDE: u32 = 32_768;
const MAX_DECODED_MEGABYTES: u64 = 512;
/// A picture of more pixels is shrunk as it is read. The largest skin sheets are this size.
const KEPT_PIXELS: u64 = 2048 * 2048;

pub struct Decoded {
    /// The right way up, and perhaps shrunk.
    pub picture: Picture,
    /// Its size before any shrinking.
    pub full_size: Size,
}

pub fn is_image(bytes: &[u8]) -> bool {
    // A text that happens to begin with "BM" is no bitmap: those have zeros in their header.
    let is_real = |format| format != ImageFormat::Bmp || bytes.iter().take(18).any(|&byte| byte == 0);
    image::guess_format(bytes).is_ok_and(|format| format.reading_enabled() && is_real(format))
}

pub fn decode(bytes: &[u8]) -> Result<Decoded, Phrase> {
    // The decoders are other people's code, reading anyone's files.
    std::panic::catch_unwind(|| decode_unguarded(bytes)).unwrap_or(Err(text::IMAGE_DAMAGED.into()))
}

fn decode_unguarded(bytes: &[u8]) -> Result<Decoded, Phrase> {
    let format = image::guess_format(bytes).ok().filter(|_| is_image(bytes)).ok_or(text::NOT_AN_IMAGE)?;
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(explain)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 || width.max(height) > MAX_SIDE {
        let size = format_args!("{width}x{height}");
        return Err(text::TOO_MANY_PIXELS.with([
            Phrase::of(size),
            Phrase::of(MAX_MEGAPIXELS),
            Phrase::of(MAX_SIDE),
        ]));
    }
    if width.min(height) == 0 || format == ImageFormat::Jpeg && !jpeg_has_end(bytes) {
        return Err(text::IMAGE_CUT_OFF.into());
    }
    // Fresh zeros cost nothing until they are written, which for a header that lies is never.
    let mut samples = Some(decoder.total_bytes())
        .filter(|&length| length <= MAX_DECODED_MEGABYTES << 20)
        .and_then(|length| bytemuck::try_zeroed_vec(length as usize).ok())
        .ok_or_else(|| text::TOO_MUCH_MEMORY.of(MAX_DECODED_MEGABYTES))?;
    let (color, orientation) =
        (decoder.color_type(), decoder.orientation().unwrap_or(Orientation::NoTransforms));
    decoder.read_image(&mut samples).map_err(explain)?;

    let size = Size::new(width as i32, height as i32);
    let raster = Raster {
        samples: &samples,
        size,
        channels: color.channel_count().into(),
        stride: color.bytes_per_pixel().into(),
    };
    let picture = upright(raster.shrunk(), orientation);
    let swapped = (picture.size().w > picture.size().h) != (size.w > size.h);
    Ok(Decoded { picture, full_size: if swapped { Size::new(size.h, size.w) } else { size } })
}

pub fn encode_png(picture: &Picture) -> Vec<u8> {
    let Size { w, h } = picture.size();
    let rgba = |&pixel: &u32| (Color::of_pixel(pixel).0 << 8 | pixel >> 24).to_be_bytes();
    let samples: Vec<u8> = (0..h).flat_map(|y| picture.row(y).iter().flat_map(rgba)).collect();
    let mut bytes = Vec::new();
    let encoder = image::codecs::png::PngEncoder::new(&mut bytes);
    encoder
        .write_image(&samples, w as u32, h as u32, image::ExtendedColorType::Rgba8)
        .expect("memory takes any write");
    bytes
}

fn explain(error: ImageError) -> Phrase {
    match error {
        ImageError::IoError(_) => text::IMAGE_CUT_OFF.into(),
        ImageError::Limits(_) => text::TOO_MUCH_MEMORY.of(MAX_DECODED_MEGABYTES),
        ImageError::Unsupported(what) => text::IMAGE_UNSUPPORTED.of(what),
        _ => text::IMAGE_DAMAGED.into(),
    }
}

/// The decoder fills in a cut-off JPEG without complaint, so its end marker is looked for here.
/// Segments are skipped by their lengths, because an embedded thumbnail has an end marker too.
fn jpeg_has_end(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    let mut rest = &bytes[2..];
    while let [0xff, marker @ 0xc0..=0xfe, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).any(|pair| pair == [0xff, 0xd9])
}

/// Decoded samples: grey or RGB, with or without alpha, of one or two bytes each.
struct Raster<'a> {
    samples: &'a [u8],
    size: Size,
    channels: usize,
    stride: usize,
}

impl Raster<'_> {
    /// From a pixel's bytes, and the places among them of the high bytes of its colours and any alpha.
    #[inline]
    fn pixel(bytes: &[u8], ([red, green, blue], alpha): ([usize; 3], Option<usize>)) -> u32 {
        let color = Color(u32::from_be_bytes([0, bytes[red], bytes[green], bytes[blue]]));
        alpha.map_or(color.opaque(), |alpha| color.with_alpha(bytes[alpha]))
    }

    fn high_bytes(&self) -> ([usize; 3], Option<usize>) {
        let depth = self.stride / self.channels;
        let high_byte =
            |channel: usize| channel * depth + if cfg!(target_endian = "little") { depth - 1 } else { 0 };
        let colors = if self.channels < 3 { [0; 3] } else { [0, 1, 2] };
        (colors.map(high_byte), self.channels.is_multiple_of(2).then(|| high_byte(self.channels - 1)))
    }

    /// Averages squares of whole pixels, so no second copy of a large photo is ever made.
    fn shrunk(&self) -> Picture {
        let step =
            (1..).find(|&step| self.size.area() as u64 <= KEPT_PIXELS * step * step).unwrap_or(1) as usize;
        let (high_bytes, count) = (self.high_bytes(), (step * step) as u32);
        Picture::from_fn(Size::new(self.size.w / step as i32, self.size.h / step as i32), |x, y| {
            // Two channels a word. A square has at most 36 pixels, so each sum stays in its half.
            let (mut low, mut high) = (0, 0);
            for y in y as usize * step..(y as usize + 1) * step {
                let first = y * self.size.w as usize + x as usize * step;
                for index in first..first + step {
                    let pixel = Self::pixel(&self.samples[index * self.stride..], high_bytes);
                    (low, high) = (low + (pixel & 0x00ff_00ff), high + (pixel >> 8 & 0x00ff_00ff));
                }
            }
            let means = |sums: u32| ((sums >> 16) / count) << 16 | ((sums & 0xffff) / count);
            means(low) | means(high) << 8
        })
    }
}

fn upright(picture: Picture, orientation: Orientation) -> Picture {
    let (transposed, mirror_x, mirror_y) = match orientation {
        Orientation::NoTransforms => return picture,
        Orientation::FlipHorizontal => (false, true, false),
        Orientation::FlipVertical => (false, false, true),
        Orientation::Rotate180 => (false, true, true),
        Orientation::Rotate90FlipH => (true, false, false),
        Orientation::Rotate90 => (true, false, true),
        Orientation::Rotate270 => (true, true, false),
        Orientation::Rotate270FlipH => (true, true, true),
    };
    let Size { w, h } = picture.size();
    Picture::from_fn(if transposed { Size::new(h, w) } else { Size::new(w, h) }, |x, y| {
        let (x, y) = if transposed { (y, x) } else { (x, y) };
        picture.pixel(if mirror_x { w - 1 - x } else { x }, if mirror_y { h - 1 - y } else { y })
    })
}

#[cfg(test)]
mod tests {
    use image::{DynamicImage, Rgb, RgbImage};

    use super::*;
    use crate::text::Language;

    fn saved(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        image.write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    }

    fn speckled(width: u32, height: u32) -> DynamicImage {
        RgbImage::from_fn(width, height, |x, y| Rgb([200, (x * 37 % 8) as u8, (y * 59 % 8) as u8])).into()
    }

    fn complaint(bytes: &[u8]) -> String {
        decode(bytes).map(|_| ()).unwrap_err().text(Language::English)
    }

    #[test]
    fn all_five_formats_are_read_and_refused_when_cut_off() {
        for format in
            [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::Bmp, ImageFormat::WebP]
        {
            let bytes = saved(&speckled(200, 120), format);
            let decoded = decode(&bytes).unwrap();
            assert_eq!(decoded.full_size, Size::new(200, 120));
            assert!((decoded.picture.mean_color().0 >> 16).abs_diff(200) < 4, "{format:?}");
            for length in [20, bytes.len() / 2, bytes.len() * 8 / 10] {
                assert!(complaint(&bytes[..length]).contains("cut off"), "{format:?} at {length}");
            }
        }
        assert!(complaint(b"BMW, a text about cars").contains("not a PNG"));
    }

    #[test]
    fn grey_deep_and_transparent_pictures_keep_their_values() {
        let grey = image::ImageBuffer::from_pixel(1, 1, image::LumaA([0xff00_u16, 0x8000]));
        let picture = decode(&saved(&grey.into(), ImageFormat::Png)).unwrap().picture;
        assert_eq!(picture.row(0), [0x8080_8080]);
        assert_eq!(decode(&encode_png(&picture)).unwrap().picture, picture);
    }

    #[test]
    fn every_orientation_is_undone_as_the_image_crate_would() {
        let read = |image: &DynamicImage| decode(&saved(image, ImageFormat::Png)).unwrap().picture;
        for orientation in (1..=8).filter_map(Orientation::from_exif) {
            let mut turned = speckled(3, 2);
            turned.apply_orientation(orientation);
            assert_eq!(upright(read(&speckled(3, 2)), orientation), read(&turned), "{orientation:?}");
        }
    }

    #[test]
    fn a_large_photo_is_shrunk_and_a_huge_one_is_refused_from_its_header() {
        let mut bitmap = saved(&speckled(2400, 1800), ImageFormat::Bmp);
        let decoded = decode(&bitmap).unwrap();
        assert_eq!(
            (decoded.full_size, decoded.picture.size()),
            (Size::new(2400, 1800), Size::new(1200, 900))
        );
        bitmap[18..26].copy_from_slice(&[20_000_u32.to_le_bytes(); 2].concat());
        assert!(complaint(&bitmap[..200]).contains("20000x20000"));
    }
}
