//! The transposition table: what earlier searches found out about positions.

use crate::gomoku::engine::memory;
use crate::gomoku::engine::points::Point;
use crate::gomoku::engine::weights::PLY;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq)]
pub enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

impl Bound {
    /// Whether the true score is known to lie on the same side of `threshold` as `score` does.
    pub fn is_conclusive(self, score: i32, threshold: i32) -> bool {
        match self {
            Bound::Upper => score < threshold,
            Bound::Lower => score >= threshold,
            Bound::Exact => true,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub best_move: Option<Point>,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

/// Some bits of the word in which an entry is packed.
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    bits: u32,
}

impl Field {
    #[inline]
    const fn max(self) -> u64 {
        (1 << self.bits) - 1
    }

    #[inline]
    const fn read(self, word: u64) -> u64 {
        (word >> self.shift) & self.max()
    }

    #[inline]
    const fn pack(self, value: u64) -> u64 {
        value << self.shift
    }
}

const BOUND: Field = Field { shift: 0, bits: 2 };
const GENERATION: Field = Field { shift: 2, bits: 2 };
const DEPTH: Field = Field { shift: 4, bits: 10 };
const MOVE: Field = Field { shift: 14, bits: 10 };
const SCORE: Field = Field { shift: 24, bits: 16 };
/// The same bits of the position's hash.
const KEY: Field = Field { shift: 40, bits: 24 };

/// Stands for no move. It is off the board.
const NO_MOVE: Point = 0;
/// An entry of the current search is kept if it is deeper than a new one by more than this.
const REPLACEMENT_MARGIN: u64 = 3 * PLY as u64;
/// Odd, and with its bits well mixed: 2^64 divided by the golden ratio.
const SALT_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

pub struct TranspositionTable {
    /// Their number is a power of two. An empty slot is 0, so the system backs only the pages that are used.
    slots: Vec<u64>,
    /// What `allocate` asks for.
    wanted_slots: usize,
    generation: u64,
    /// Mixed into every hash. Changing it clears the table without touching the slots.
    salt: u64,
}

impl TranspositionTable {
    /// It has a single slot until `allocate`.
    pub fn new(max_bytes: usize) -> TranspositionTable {
        TranspositionTable { slots: vec![0], wanted_slots: slots_within(max_bytes), generation: 0, salt: 0 }
    }

    /// Takes the table's memory unless it has some already, and less if the system refuses.
    pub fn allocate(&mut self) {
        if self.slots.len() == 1
            && let Some(slots) = memory::zeros_up_to(self.wanted_slots)
        {
            self.slots = slots;
        }
    }

    /// If that changes its size, the table gives up its entries and its memory at once.
    pub fn set_max_bytes(&mut self, max_bytes: usize) {
        if slots_within(max_bytes) != self.wanted_slots {
            *self = TranspositionTable::new(max_bytes);
        }
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        size_of_val(self.slots.as_slice())
    }

    /// Lets the entries of earlier searches be replaced, however deep they are.
    pub fn start_search(&mut self) {
        self.generation = (self.generation + 1) & GENERATION.max();
    }

    pub fn clear(&mut self) {
        self.salt = self.salt.wrapping_add(SALT_STEP);
    }

    /// As `clear`, but no old entry is left to sway a search, even by a false match.
    pub fn renew(&mut self) {
        *self = TranspositionTable::new(self.wanted_slots * size_of::<u64>());
    }

    fn index(&self, hash: u64) -> usize {
        hash as usize & (self.slots.len() - 1)
    }

    pub fn probe(&self, hash: u64) -> Option<Entry> {
        let hash = hash ^ self.salt;
        let word = self.slots[self.index(hash)];
        if KEY.read(word) != KEY.read(hash) {
            return None;
        }

        let bound = match BOUND.read(word) {
            1 => Bound::Upper,
            2 => Bound::Lower,
            3 => Bound::Exact,
            _ => return None,
        };
        let best_move = match MOVE.read(word) as Point {
            NO_MOVE => None,
            point => Some(point),
        };
        Some(Entry {
            best_move,
            score: i32::from(SCORE.read(word) as i16),
            depth: DEPTH.read(word) as i32,
            bound,
        })
    }

    pub fn store(&mut self, hash: u64, entry: Entry) {
        let hash = hash ^ self.salt;
        let index = self.index(hash);
        let depth = entry.depth.clamp(0, DEPTH.max() as i32) as u64;

        let old = self.slots[index];
        let old_is_better = GENERATION.read(old) == self.generation
            && DEPTH.read(old) > depth + REPLACEMENT_MARGIN
            && entry.bound != Bound::Exact;
        if old_is_better {
            return;
        }

        self.slots[index] = KEY.pack(KEY.read(hash))
            | SCORE.pack(u64::from(entry.score as u16))
            | MOVE.pack(entry.best_move.unwrap_or(NO_MOVE) as u64)
            | DEPTH.pack(depth)
            | GENERATION.pack(self.generation)
            | BOUND.pack(entry.bound as u64);
    }
}

fn slots_within(bytes: usize) -> usize {
    1 << (bytes / size_of::<u64>()).max(1).ilog2()
}
