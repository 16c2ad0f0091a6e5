//! The end markers and sizes around a picture's pixels, which real files often lack or get wrong.

use image::ImageFormat;

const PNG_END: &[u8] = b"\0\0\0\0IEND\xae\x42\x60\x82";

const JPEG_END: [u8; 2] = [0xff, 0xd9];
const JPEG_START_OF_SCAN: u8 = 0xda;
/// In each block of each component.
const JPEG_COEFFICIENTS: usize = 64;

/// A copy with its framing put right, for a file that the decoder has refused. No pixel is made up, so a file
/// that lacks some is refused again.
pub fn reframed(bytes: &[u8], format: ImageFormat) -> Option<Vec<u8>> {
    match format {
        ImageFormat::Png => Some([bytes, PNG_END].concat()),
        ImageFormat::Bmp => bmp_with_last_padding(bytes),
        ImageFormat::WebP => webp_with_true_sizes(bytes),
        _ => None,
    }
}

fn number_at(bytes: &[u8], offset: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(offset..)?.first_chunk()?))
}

/// Each row is padded to a multiple of four bytes, but some programs leave the last one as it is.
fn bmp_with_last_padding(bytes: &[u8]) -> Option<Vec<u8>> {
    const WIDTH: usize = 18;
    const BITS_PER_PIXEL: usize = 28;
    let row_bits = u64::from(number_at(bytes, WIDTH)?) * u64::from(*bytes.get(BITS_PER_PIXEL)?);
    let padding = row_bits.div_ceil(8).next_multiple_of(4) - row_bits.div_ceil(8);
    Some([bytes, &[0; 3][..padding as usize]].concat())
}

/// A program that writes to a pipe cannot go back to fill in the sizes.
fn webp_with_true_sizes(bytes: &[u8]) -> Option<Vec<u8>> {
    const FILE_SIZE: usize = 4;
    const CHUNK_NAME: usize = 12;
    const CHUNK_SIZE: usize = 16;
    const EXTENDED_FLAGS: usize = 20;
    const HAS_EXIF_OR_XMP: u8 = 0b1100;

    let mut copy = bytes.to_vec();
    // A size is never lowered, because that could hide that the file is cut off.
    let mut raise_size = |offset: usize| {
        let size = number_at(bytes, offset)?.max((bytes.len() - offset - 4) as u32);
        copy[offset..offset + 4].copy_from_slice(&size.to_le_bytes());
        Some(())
    };
    raise_size(FILE_SIZE)?;
    if bytes.get(CHUNK_NAME..CHUNK_SIZE)? == b"VP8X" {
        // These come after the pixels, and may have been stripped or cut off.
        *copy.get_mut(EXTENDED_FLAGS)? &= !HAS_EXIF_OR_XMP;
    } else {
        raise_size(CHUNK_SIZE)?;
    }
    Some(copy)
}

pub fn jpeg_has_end(bytes: &[u8]) -> bool {
    from_first_scan(bytes).windows(2).any(|pair| pair == JPEG_END)
}

/// For a file that lacks its end marker: a copy that has `filler` and then that marker.
pub fn jpeg_ended(bytes: &[u8], filler: &[u8]) -> Vec<u8> {
    [without_jpeg_tail(bytes), filler, &JPEG_END].concat()
}

/// A progressive file that is cut between two scans decodes well, but lacks detail.
pub fn jpeg_has_all_scans(bytes: &[u8], components: usize) -> bool {
    finished_coefficients(from_first_scan(bytes)) >= components * JPEG_COEFFICIENTS
}

/// Without half an end marker, or zeros in place of lost data, which would be taken for pixels.
fn without_jpeg_tail(bytes: &[u8]) -> &[u8] {
    let length = bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    match &bytes[..length] {
        // In a scan, this byte is followed by a zero of its own.
        [.., 0xff] if length < bytes.len() => &bytes[..=length],
        [data @ .., 0xff] | data => data,
    }
}

/// Segments are skipped by their lengths, because an embedded thumbnail has scans and an end marker too.
fn from_first_scan(bytes: &[u8]) -> &[u8] {
    let mut rest = &bytes[2..];
    while let [0xff, marker @ 0xc0..=0xfe, high, low, ..] = *rest
        && marker != JPEG_START_OF_SCAN
    {
        let length = usize::from(u16::from_be_bytes([high, low]));
        rest = rest.get(2 + length..).unwrap_or_default();
    }
    rest
}

/// How many coefficients the scans give down to their last bit.
fn finished_coefficients(scans: &[u8]) -> usize {
    let mut count = 0;
    for start in 0..scans.len() {
        if let [0xff, JPEG_START_OF_SCAN, _, _, components, ref rest @ ..] = scans[start..]
            && let Some(&[first, last, bits, ..]) = rest.get(2 * usize::from(components)..)
            && bits & 0xf == 0
        {
            count += usize::from(components) * (usize::from(last.saturating_sub(first)) + 1);
        }
    }
    count
}
