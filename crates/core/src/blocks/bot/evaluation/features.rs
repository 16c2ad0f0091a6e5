//! Measures the shape of a stack.

use crate::blocks::movement::bitboard::{Bitboard, MAX_COLUMNS};

/// Column heights are counted a byte each, eight to a word.
const HEIGHT_WORDS: usize = MAX_COLUMNS.div_ceil(8);

/// The features that one pass down the rows measures. `Feature` defines them.
#[derive(Default)]
pub struct StackFeatures {
    pub row_transitions: i32,
    pub column_transitions: i32,
    pub holes: i32,
    pub rows_with_holes: i32,
    pub well_cells: i32,
    pub well_cells_2_deep: i32,
    pub well_cells_3_deep: i32,
    pub packed_heights: [u64; HEIGHT_WORDS],
}

impl StackFeatures {
    #[inline]
    pub fn measure(board: &Bitboard) -> StackFeatures {
        let right_wall = 1 << board.columns;
        let words_in_use = (board.columns as usize).div_ceil(8);
        let mut features = StackFeatures::default();
        let mut covered = 0;
        let mut row_above = 0;
        let mut wells_above = 0;
        let mut deep_wells_above = 0;

        for &row in board.rows().iter().rev() {
            let left_neighbours = (row << 1) | 1;
            let right_neighbours = (row | right_wall) >> 1;
            // An empty row has a transition at each wall too, so two are not counted.
            features.row_transitions += popcount(left_neighbours ^ (row | right_wall)) - 2;
            features.column_transitions += popcount(row ^ row_above);
            row_above = row;

            let holes = covered & !row;
            features.holes += popcount(holes);
            features.rows_with_holes += i32::from(holes != 0);
            covered |= row;

            let wells = !row & left_neighbours & right_neighbours;
            let deep_wells = wells & wells_above;
            features.well_cells += popcount(wells);
            features.well_cells_2_deep += popcount(deep_wells);
            features.well_cells_3_deep += popcount(wells & deep_wells_above);
            wells_above = wells;
            deep_wells_above = deep_wells;

            // A column's height is the number of rows in which it is filled or covered.
            for (word, heights) in features.packed_heights.iter_mut().enumerate() {
                if word < words_in_use {
                    *heights += BITS_AS_BYTES[usize::from((covered >> (8 * word)) as u8)];
                }
            }
        }

        let floor = board.full_row();
        features.column_transitions += popcount(row_above ^ floor);
        features
    }
}

/// The features of the steps between neighbouring columns. `Feature` defines them.
#[derive(Default)]
pub struct SurfaceFeatures {
    pub bumpiness: i32,
    pub bumpiness_squared: i32,
    pub pattern_diversity: i32,
}

impl SurfaceFeatures {
    #[inline]
    pub fn measure(heights: &[u8], well: usize) -> SurfaceFeatures {
        /// The steps from 2 down to 2 up get a bit each. All larger ones share the next bit.
        const SMALL_STEPS: u8 = 5;

        let mut features = SurfaceFeatures::default();
        let mut steps_seen = 0;
        for pair in heights.windows(2) {
            features.add_step(pair[0], pair[1]);
            steps_seen |= 1 << (pair[1] + 2).wrapping_sub(pair[0]).min(SMALL_STEPS);
        }
        features.pattern_diversity = popcount(steps_seen & ((1 << SMALL_STEPS) - 1));

        // The steps into and out of the well are replaced by the one across it.
        let left = heights[..well].last();
        let right = heights.get(well + 1);
        if let Some(&left) = left {
            features.remove_step(left, heights[well]);
        }
        if let Some(&right) = right {
            features.remove_step(heights[well], right);
        }
        if let (Some(&left), Some(&right)) = (left, right) {
            features.add_step(left, right);
        }
        features
    }

    #[inline]
    fn add_step(&mut self, from: u8, to: u8) {
        let step = i32::from(from.abs_diff(to));
        self.bumpiness += step;
        self.bumpiness_squared += step * step;
    }

    #[inline]
    fn remove_step(&mut self, from: u8, to: u8) {
        let step = i32::from(from.abs_diff(to));
        self.bumpiness -= step;
        self.bumpiness_squared -= step * step;
    }
}

/// The leftmost, if several are as low.
#[inline]
pub fn lowest_column(heights: &[u8]) -> usize {
    // Height and column are compared as one number, which needs no branch.
    let mut lowest = u32::MAX;
    for (x, &height) in (0..).zip(heights) {
        lowest = lowest.min((u32::from(height) << 8) | x);
    }
    usize::from(lowest as u8)
}

#[inline]
pub fn count_covering_cells(board: &Bitboard) -> i32 {
    let mut count = 0;
    let mut empty_below = 0;
    for &row in board.rows() {
        count += popcount(row & empty_below);
        empty_below |= !row;
    }
    count
}

/// The features that say how hard the holes are to reach. `Feature` defines them.
#[derive(Default)]
pub struct HoleFeatures {
    pub top_hole_depth: i32,
    pub open_holes: i32,
    pub clean_garbage: i32,
}

impl HoleFeatures {
    #[inline]
    pub fn measure(board: &Bitboard) -> HoleFeatures {
        let rows = board.rows();
        let mut features = HoleFeatures::default();
        let mut covered = 0;
        let mut gaps_above = 0;
        for (y, &row) in rows.iter().enumerate().rev() {
            let gaps = !row & board.full_row();
            let holes = gaps & covered;
            if holes != 0 {
                if features.top_hole_depth == 0 {
                    features.top_hole_depth = rows[y + 1..].iter().map(|above| popcount(above & holes)).sum();
                }
                let open = gaps & !covered;
                features.open_holes += popcount(holes & ((open << 1) | (open >> 1)));
                features.clean_garbage += i32::from(gaps == gaps_above && gaps & (gaps - 1) == 0);
            }
            covered |= row;
            gaps_above = gaps;
        }
        features
    }
}

/// For each byte, a word whose byte n is that byte's bit n.
static BITS_AS_BYTES: [u64; 256] = {
    let mut table = [0; 256];
    let mut bits = 1;
    while bits < table.len() {
        table[bits] = (table[bits >> 1] << 8) | (bits as u64 & 1);
        bits += 1;
    }
    table
};

/// Counts the set bits. Old processors have no instruction for this, and most rows are short enough for a table.
#[inline]
pub fn popcount(bits: u64) -> i32 {
    static COUNTS: [u8; 4096] = {
        let mut counts = [0; 4096];
        let mut bits = 0;
        while bits < counts.len() {
            counts[bits] = bits.count_ones() as u8;
            bits += 1;
        }
        counts
    };
    if bits < COUNTS.len() as u64 { COUNTS[bits as usize].into() } else { popcount_wide(bits) }
}

#[cold]
#[inline(never)]
fn popcount_wide(bits: u64) -> i32 {
    bits.count_ones() as i32
}
