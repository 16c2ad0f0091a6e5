//! What a picture may ask for. Each limit is checked from the header, before any large allocation.

use crate::gfx::Size;
use crate::text::{Phrase, files as text};

const MAX_MEGAPIXELS: u64 = 120;
pub const MAX_SIDE: u32 = 32_768;
const MAX_DECODED_MEGABYTES: u64 = 512;

pub fn checked_size((width, height): (u32, u32)) -> Result<Size, Phrase> {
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
    Ok(Size::new(width as i32, height as i32))
}

pub fn check_memory(bytes: u64) -> Result<(), Phrase> {
    if bytes <= MAX_DECODED_MEGABYTES << 20 { Ok(()) } else { Err(too_much_memory()) }
}

pub fn too_much_memory() -> Phrase {
    text::TOO_MUCH_MEMORY.of(MAX_DECODED_MEGABYTES)
}

/// Zeroed memory costs nothing until it is written, so a header that overstates the size does no harm.
pub fn allocate_samples(length: u64) -> Result<Vec<u8>, Phrase> {
    check_memory(length)?;
    bytemuck::try_zeroed_vec(length as usize).map_err(|()| text::OUT_OF_MEMORY.into())
}
