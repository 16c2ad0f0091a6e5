//! The hash table: what earlier searches found out about positions.

use super::points::Point;
use super::weights::PLY;

#[derive(Clone, Copy, PartialEq)]
pub enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub struct Note {
    pub best: Option<Point>,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

/// From the top of each word: 24 bits of the hash, then score (16), move (10), depth (10), age (2), bound (2).
/// An empty word is 0, so the table takes no memory until it is used.
pub struct Memory {
    words: Vec<u64>,
    age: u64,
    /// Mixed into every hash. Changing it forgets all, without touching the table.
    salt: u64,
}

const CHECK_SHIFT: u32 = 40;

impl Memory {
    pub fn new(bytes: usize) -> Memory {
        Memory { words: vec![0; 1 << (bytes / 8).max(1).ilog2()], age: 0, salt: 0 }
    }

    pub fn age(&mut self) {
        self.age = (self.age + 1) % 4;
    }

    pub fn clear(&mut self) {
        self.salt = self.salt.wrapping_add(0x9e37_79b9_7f4a_7c15);
    }

    fn index(&self, hash: u64) -> usize {
        hash as usize & (self.words.len() - 1)
    }

    pub fn recall(&self, hash: u64) -> Option<Note> {
        let hash = hash ^ self.salt;
        let word = Some(self.words[self.index(hash)]).filter(|word| (word ^ hash) >> CHECK_SHIFT == 0)?;
        Some(Note {
            bound: [None, Some(Bound::AtMost), Some(Bound::AtLeast), Some(Bound::Exact)][word as usize & 3]?,
            best: Some((word >> 14 & 1023) as Point).filter(|&point| point != 0),
            score: ((word >> 24) as i16).into(),
            depth: (word >> 4 & 1023) as i32,
        })
    }

    /// A much deeper note from this search keeps its place.
    pub fn note(&mut self, hash: u64, note: Note) {
        let hash = hash ^ self.salt;
        let index = self.index(hash);
        let (old, depth) = (self.words[index], note.depth.clamp(0, 1023) as u64);
        if old >> 2 & 3 != self.age
            || depth + 3 * PLY as u64 >= (old >> 4 & 1023)
            || note.bound == Bound::Exact
        {
            let found = u64::from(note.score as u16) << 24 | (note.best.unwrap_or(0) as u64) << 14;
            self.words[index] =
                hash >> CHECK_SHIFT << CHECK_SHIFT | found | depth << 4 | self.age << 2 | note.bound as u64;
        }
    }
}
