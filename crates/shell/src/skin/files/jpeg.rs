//! JPEG, which is how photos come. The `image` crate would copy the file and then hold every pixel of it.

use std::hash::{DefaultHasher, Hash, Hasher};

use image::ColorType;
use image::metadata::Orientation;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale, ScanlineReadStatus};

use super::decoded::Decoded;
use super::image_framing::{jpeg_ended, jpeg_has_all_scans, jpeg_has_end};
use super::limits;
use super::shrinker::{MAX_KEPT_PIXELS, Shrinker};
use crate::gfx::{Picture, Size};
use crate::text::{Phrase, files as text};

/// What the decoder can shrink by itself, largest first.
const SCALES: [JpegScale; 7] = [
    JpegScale::SevenEighths,
    JpegScale::ThreeQuarters,
    JpegScale::FiveEighths,
    JpegScale::Half,
    JpegScale::ThreeEighths,
    JpegScale::Quarter,
    JpegScale::Eighth,
];
/// As many as the decoder makes at a time, so that it need not keep a copy.
const ROWS_AT_ONCE: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum Damage {
    /// As viewers do: a photo with a flaw is still worth showing.
    Tolerated,
    Refused,
}

pub fn dimensions(bytes: &[u8]) -> Option<(u32, u32)> {
    let info = read_header(bytes, Damage::Tolerated).ok()?.info()?;
    Some((info.width.into(), info.height.into()))
}

pub fn decode(bytes: &[u8]) -> Result<Decoded, Phrase> {
    let jpeg = Jpeg::open(bytes, Damage::Tolerated)?;
    if jpeg_has_end(bytes) {
        return jpeg.decode();
    }
    // It may lack only that marker. If it lacks pixels too, a tolerant decoder would make them up.
    if !jpeg_has_all_scans(bytes, jpeg.components) {
        return Err(text::IMAGE_CUT_OFF.into());
    }
    // Even the strict mode reads past the end of a scan, and then what follows changes the pixels.
    let with_filler = hash_of(&decode_ended(bytes, &[0x55; 64])?.picture);
    let decoded = decode_ended(bytes, &[])?;
    if hash_of(&decoded.picture) == with_filler { Ok(decoded) } else { Err(text::IMAGE_CUT_OFF.into()) }
}

fn decode_ended(bytes: &[u8], filler: &[u8]) -> Result<Decoded, Phrase> {
    let outcome = Jpeg::open(&jpeg_ended(bytes, filler), Damage::Refused).and_then(Jpeg::decode);
    outcome
        .map_err(|cause| if cause == text::IMAGE_DAMAGED.into() { text::IMAGE_CUT_OFF.into() } else { cause })
}

fn hash_of(picture: &Picture) -> u64 {
    let mut hasher = DefaultHasher::new();
    for y in 0..picture.size().h {
        picture.row(y).hash(&mut hasher);
    }
    hasher.finish()
}

fn read_header(bytes: &[u8], damage: Damage) -> Result<JpegDecoder<ZCursor<&[u8]>>, Phrase> {
    let options = DecoderOptions::default()
        .set_strict_mode(damage == Damage::Refused)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(error_message)?;
    Ok(decoder)
}

/// A file whose header has been read, and is within the limits.
struct Jpeg<'a> {
    bytes: &'a [u8],
    damage: Damage,
    decoder: JpegDecoder<ZCursor<&'a [u8]>>,
    size: Size,
    components: usize,
    is_progressive: bool,
    orientation: Orientation,
}

impl Jpeg<'_> {
    fn open(bytes: &[u8], damage: Damage) -> Result<Jpeg<'_>, Phrase> {
        let decoder = read_header(bytes, damage)?;
        let info = decoder.info().ok_or(text::IMAGE_DAMAGED)?;
        let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
        Ok(Jpeg {
            size: limits::checked_size((info.width.into(), info.height.into()))?,
            components: info.components.into(),
            is_progressive: info.sof.is_progressive(),
            orientation: orientation.unwrap_or(Orientation::NoTransforms),
            bytes,
            damage,
            decoder,
        })
    }

    fn decode(mut self) -> Result<Decoded, Phrase> {
        let Jpeg { bytes, damage, size, orientation, .. } = self;
        let scale = self.largest_kept_scale();
        let picture = if size.area() <= MAX_KEPT_PIXELS {
            self.decode_whole(None)?
        } else if self.decoder.buffers_all_coefficients() == Some(true) {
            // Its rows are not known until the last scan, and asking for them one by one would double the memory.
            limits::check_memory(self.coefficient_bytes() + 2 * 3 * MAX_KEPT_PIXELS as u64)?;
            self.decode_whole(scale)?
        } else {
            match self.decode_by_rows() {
                // Row by row, the decoder gives up at a flaw that it would otherwise get past.
                Err(_) if damage == Damage::Tolerated => Jpeg::open(bytes, damage)?.decode_whole(scale)?,
                outcome => outcome?,
            }
        };
        Ok(Decoded::new(picture, size, orientation))
    }

    fn largest_kept_scale(&self) -> Option<JpegScale> {
        let is_kept = |(width, height)| width * height <= MAX_KEPT_PIXELS;
        SCALES.into_iter().find(|&scale| self.decoder.scaled_dimensions(scale).is_some_and(is_kept))
    }

    /// For each sample the decoder keeps 16 bits and a flag, or 32 bits if the file is not progressive.
    fn coefficient_bytes(&mut self) -> u64 {
        let planes = self.decoder.raw_output().layout().unwrap_or_default();
        let samples: u64 = planes.iter().take(self.components).map(|plane| plane.byte_size as u64).sum();
        samples * if self.is_progressive { 17 } else { 32 } / 8
    }

    fn decode_whole(mut self, scale: Option<JpegScale>) -> Result<Picture, Phrase> {
        let scaled = scale.and_then(|scale| self.decoder.scaled_dimensions(scale));
        let size = scaled.map_or(self.size, |(width, height)| Size::new(width as i32, height as i32));
        let mut samples = limits::allocate_samples(3 * size.area() as u64)?;
        let outcome = match scale {
            Some(scale) => self.decoder.decode_scaled_into(scale, &mut samples),
            None => self.decoder.decode_into(&mut samples),
        };
        outcome.map_err(error_message)?;
        drop(self.decoder);
        Shrinker::of_whole(&samples, size, ColorType::Rgb8, self.orientation)
    }

    fn decode_by_rows(mut self) -> Result<Picture, Phrase> {
        let mut shrinker = Shrinker::new(self.size, ColorType::Rgb8, self.orientation)?;
        let row_bytes = 3 * self.size.w as usize;
        let mut samples = limits::allocate_samples((ROWS_AT_ONCE * row_bytes) as u64)?;
        let mut scanlines = self.decoder.scanline_output();
        loop {
            match scanlines.read_scanlines(&mut samples, row_bytes).map_err(error_message)? {
                ScanlineReadStatus::RowsProcessed { rows } => {
                    for row in samples.chunks_exact(row_bytes).take(rows) {
                        shrinker.add_row(row);
                    }
                }
                ScanlineReadStatus::Complete => return Ok(shrinker.finish()),
                _ => return Err(text::IMAGE_CUT_OFF.into()),
            }
        }
    }
}

fn error_message(error: DecodeErrors) -> Phrase {
    match error {
        // The decoder has no variant for this.
        DecodeErrors::FormatStatic(words) if words.starts_with("Could not allocate") => {
            text::OUT_OF_MEMORY.into()
        }
        DecodeErrors::Unsupported(scheme) => text::IMAGE_UNSUPPORTED.of(format_args!("{scheme:?}")),
        _ if error.is_recoverable_eof() => text::IMAGE_CUT_OFF.into(),
        _ => text::IMAGE_DAMAGED.into(),
    }
}

#[cfg(test)]
mod tests {
    use image::codecs::jpeg::JpegEncoder;
    use image::{ImageEncoder, Rgb, RgbImage};

    use super::*;
    use crate::text::Language;

    const PROGRESSIVE: &[u8] = include_bytes!("../../../../../tests/data/media/progressive.jpg");

    /// Red on the left and blue on the right, and to be turned a quarter clockwise.
    fn sideways_photo(width: u32, height: u32) -> Vec<u8> {
        let image = RgbImage::from_fn(width, height, |x, _| {
            Rgb(if x < width / 2 { [250, 0, 0] } else { [0, 0, 250] })
        });
        let mut bytes = Vec::new();
        let mut encoder = JpegEncoder::new(&mut bytes);
        encoder
            .set_exif_metadata(b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".to_vec())
            .unwrap();
        encoder.encode_image(&image).unwrap();
        bytes
    }

    /// The small progressive file, with a header that says more. Every colour has a sample for each pixel.
    fn progressive_claiming(side: u16) -> Vec<u8> {
        let mut bytes = PROGRESSIVE.to_vec();
        let frame = bytes.windows(2).position(|marker| marker == [0xff, 0xc2]).unwrap();
        bytes[frame + 5..frame + 9].copy_from_slice(&[side.to_be_bytes(); 2].concat());
        bytes[frame + 11] = 0x11;
        bytes
    }

    fn error_text(bytes: &[u8]) -> String {
        decode(bytes).map(|_| ()).unwrap_err().text(Language::English)
    }

    #[test]
    fn a_photo_takes_little_more_memory_than_is_kept_and_is_upright_with_or_without_its_end() {
        let bytes = sideways_photo(3000, 2000);
        let mut decoded = None;
        let memory = allocation_counter::measure(|| decoded = decode(&bytes).ok());
        let Decoded { picture, full_size } = decoded.unwrap();
        assert_eq!((full_size, picture.size()), (Size::new(2000, 3000), Size::new(1000, 1500)));
        assert!(picture.pixel(500, 100) >> 16 & 255 > 240 && picture.pixel(500, 1400) & 255 > 240);
        assert!(memory.bytes_max < 4 * 1000 * 1500 + 2_000_000, "{}", memory.bytes_max);

        assert!(decode(&bytes[..bytes.len() - 2]).unwrap().picture == picture);
        assert!(error_text(&bytes[..bytes.len() * 9 / 10]).contains("cut off"));
    }

    #[test]
    fn a_large_photo_with_a_flaw_is_still_shown() {
        let whole = sideways_photo(2400, 1800);
        let middle = whole.len() / 2;
        let with_gap = [&whole[..middle], &whole[middle + 999..]].concat();
        let with_noise = [&whole[..middle], &[0xfe; 200], &whole[middle + 200..]].concat();
        let with_false_marker = [&whole[..middle], &[0xff, 0x37], &whole[middle + 2..]].concat();
        for bytes in [with_gap, with_noise, with_false_marker] {
            assert!(decode(&bytes).unwrap().picture.mean_color().0 >> 16 > 50);
        }
    }

    #[test]
    fn a_progressive_photo_is_shrunk_and_one_over_the_limit_is_refused_from_its_header() {
        assert_eq!(decode(&progressive_claiming(2400)).unwrap().picture.size(), Size::square(1800));
        let huge = progressive_claiming(10_000);
        let memory = allocation_counter::measure(|| assert!(error_text(&huge).contains("512 MB")));
        assert!(memory.bytes_max < 1_000_000);
    }
}
