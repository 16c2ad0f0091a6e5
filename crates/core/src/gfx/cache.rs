//! A cache that makes each picture only once.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::Hash;
use std::rc::Rc;

use super::Picture;

/// Remembers pictures by what they were made from. It is emptied when full.
pub struct PictureCache<K> {
    pictures: RefCell<HashMap<K, Rc<Picture>>>,
    capacity: usize,
}

impl<K: Hash + Eq> PictureCache<K> {
    pub fn with_capacity(capacity: usize) -> Self {
        Self { pictures: RefCell::default(), capacity }
    }

    pub fn clear(&self) {
        self.pictures.borrow_mut().clear();
    }

    pub fn get_or_make(&self, key: K, make: impl FnOnce() -> Picture) -> Rc<Picture> {
        if let Some(picture) = self.pictures.borrow().get(&key) {
            return Rc::clone(picture);
        }
        if self.pictures.borrow().len() >= self.capacity {
            self.clear();
        }
        let picture = Rc::new(make());
        self.pictures.borrow_mut().insert(key, Rc::clone(&picture));
        picture
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Size;

    #[test]
    fn the_cache_makes_a_picture_once_and_stays_bounded() {
        let cache = PictureCache::with_capacity(2);
        let make = || Picture::from_pixels(Size::square(1), vec![0xffff_ffff]);
        let first = cache.get_or_make(1, make);
        assert!(Rc::ptr_eq(&first, &cache.get_or_make(1, make)));
        for key in 2..9 {
            cache.get_or_make(key, make);
        }
        assert!(cache.pictures.borrow().len() <= 2);
    }
}
