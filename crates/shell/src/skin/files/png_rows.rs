//! A large PNG, such as a pasted photo, read a row at a time.

use std::io::Cursor;

use image::ColorType;
use image::metadata::Orientation;
use png::Transformations;

use super::decoded::Decoded;
use super::limits;
use super::shrinker::{MAX_KEPT_PIXELS, Shrinker};

/// None for a file that is small, interlaced or faulty. Reading it whole then gives the picture or the cause.
pub fn decode(bytes: &[u8]) -> Option<Decoded> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().ok()?;
    let info = reader.info();
    let size = limits::checked_size(info.size()).ok()?;
    if size.area() <= MAX_KEPT_PIXELS || info.interlaced {
        return None;
    }
    let orientation = info.exif_metadata.as_deref().and_then(Orientation::from_exif_chunk);
    let orientation = orientation.unwrap_or(Orientation::NoTransforms);
    let color_type = match reader.output_color_type().0.samples() {
        1 => ColorType::L8,
        2 => ColorType::La8,
        3 => ColorType::Rgb8,
        _ => ColorType::Rgba8,
    };

    let mut shrinker = Shrinker::new(size, color_type, orientation).ok()?;
    for _ in 0..size.h {
        shrinker.add_row(reader.next_row().ok()??.data());
    }
    Some(Decoded::new(shrinker.finish(), size, orientation))
}
