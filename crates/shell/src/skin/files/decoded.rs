//! A decoded picture, and the memory of the last one.

use std::hash::{DefaultHasher, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use image::metadata::Orientation;

use super::shrinker::upright_size;
use crate::gfx::{Picture, Size};
use crate::text::Phrase;

#[derive(Clone)]
pub struct Decoded {
    /// The right way up, and perhaps shrunk.
    pub picture: Arc<Picture>,
    /// Its size before any shrinking.
    pub full_size: Size,
}

impl Decoded {
    /// `stored_size` is the one in the file's header.
    pub(super) fn new(picture: Picture, stored_size: Size, orientation: Orientation) -> Decoded {
        Decoded { picture: picture.into(), full_size: upright_size(stored_size, orientation) }
    }
}

/// A picture that is brought in is checked, copied, worn and shown on a card, by one job after another. They share
/// one decoding through this. It knows a file by a hash of its bytes, so a copy counts and a changed file does not.
pub struct Recent(Mutex<Option<(u64, Decoded)>>);

impl Recent {
    pub const fn new() -> Recent {
        Recent(Mutex::new(None))
    }

    pub fn get_or_decode(
        &self,
        bytes: &[u8],
        decode: impl FnOnce() -> Result<Decoded, Phrase>,
    ) -> Result<Decoded, Phrase> {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        let hash = hasher.finish();
        if let Some((known, decoded)) = &*self.lock()
            && *known == hash
        {
            return Ok(decoded.clone());
        }
        // First, so that two photos are not in memory at once.
        self.forget();
        let decoded = decode()?;
        *self.lock() = Some((hash, decoded.clone()));
        Ok(decoded)
    }

    pub fn forget(&self) {
        *self.lock() = None;
    }

    fn lock(&self) -> MutexGuard<'_, Option<(u64, Decoded)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn the_same_bytes_are_decoded_once_until_they_are_forgotten() {
        let recent = Recent::new();
        let decodings = Cell::new(0);
        let pixel_of = |bytes: &[u8]| {
            let decode = || {
                decodings.set(decodings.get() + 1);
                let picture = Picture::from_pixels(Size::square(1), vec![bytes[0].into()]);
                Ok(Decoded::new(picture, Size::square(1), Orientation::NoTransforms))
            };
            recent.get_or_decode(bytes, decode).unwrap().picture.pixel(0, 0)
        };
        assert_eq!([pixel_of(&[1]), pixel_of(&[1]), pixel_of(&[2]), pixel_of(&[2])], [1, 1, 2, 2]);
        assert_eq!(decodings.get(), 2);
        recent.forget();
        pixel_of(&[2]);
        assert_eq!(decodings.get(), 3);
    }
}
