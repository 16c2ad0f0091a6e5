//! Scores a placement and the stack that it leaves, as a weighted sum of features. Higher is better.

use super::bitboard::{Bitboard, Cleared, MAX_COLUMNS};
use super::weights::Feature::*;
use super::weights::Weights;
use crate::blocks::{Clear, Form, Spin};

const QUAD_LINES: usize = 4;
/// Column heights are counted a byte each, eight to a word.
const HEIGHT_WORDS: usize = MAX_COLUMNS.div_ceil(8);

/// What counts in a placement's score besides what it cleared.
#[derive(Clone, Copy)]
pub struct ClearContext {
    pub was_back_to_back: bool,
    /// The brick is a T, and the rules reward spins.
    pub is_t: bool,
    pub is_tuck: bool,
}

/// What counts in a stack's score besides its cells.
#[derive(Clone, Copy, Default)]
pub struct StackContext {
    /// The field's rows, less the garbage that is coming.
    pub usable_rows: i32,
    /// The rules reward spins, and a T is sure to come.
    pub expects_t: bool,
    pub holds_t: bool,
    pub is_back_to_back: bool,
}

impl Weights {
    /// About what one new hole costs. It is a unit that means the same under any weights.
    pub fn hole_cost(&self) -> i32 {
        let transitions = 2 * self[ColumnTransitions] + 2 * self[RowTransitions];
        -(self[Holes] + self[RowsWithHoles] + self[CoveringCells] + transitions)
    }

    pub fn score_landing(&self, form: &Form, bottom: i32, cleared: Cleared) -> i32 {
        let middle_in_half_rows = 2 * bottom + form.height;
        let eroded_cells = (cleared.lines * cleared.brick_cells) as i32;
        self[LandingHeight] * middle_in_half_rows + self[ErodedCells] * eroded_cells
    }

    pub fn score_clear(&self, clear: Clear, context: ClearContext) -> i32 {
        let mut score = self[Attack] * clear.attack() as i32;

        let is_burn = clear.spin == Spin::None && (1..QUAD_LINES as u32).contains(&clear.lines);
        if is_burn {
            score += self[BurntLines] * clear.lines as i32;
            if context.was_back_to_back {
                score += self[BrokenBackToBack];
            }
        }
        if context.is_t && (clear.spin != Spin::Full || clear.lines == 0) {
            score += self[WastedT];
        }
        if context.is_tuck {
            score += self[Tuck];
        }
        score
    }

    pub fn score_stack(&self, board: &Bitboard, context: StackContext) -> i32 {
        let stack = StackFeatures::measure(board);
        let heights = stack.packed_heights.map(u64::to_le_bytes);
        let heights = &heights.as_flattened()[..board.columns as usize];
        let danger = (board.height() - context.usable_rows * 3 / 5).max(0);

        let mut score = self[RowTransitions] * stack.row_transitions
            + self[ColumnTransitions] * stack.column_transitions
            + self[Holes] * stack.holes
            + self[RowsWithHoles] * stack.rows_with_holes
            + self[WellCells] * stack.well_cells
            + self[WellCells2Deep] * stack.well_cells_2_deep
            + self[WellCells3Deep] * stack.well_cells_3_deep
            + self[Height] * board.height()
            + self[Danger] * (danger * danger)
            + self.score_surface(board, heights);
        if stack.holes > 0 {
            score += self[CoveringCells] * count_covering_cells(board);
        }
        if context.expects_t {
            score += self.score_t_slot(board);
        }
        if context.is_back_to_back {
            score += self[BackToBack];
        }
        if context.holds_t {
            score += self[HeldT];
        }
        score
    }

    fn score_surface(&self, board: &Bitboard, heights: &[u8]) -> i32 {
        let well = lowest_column(heights);
        let surface = SurfaceFeatures::measure(heights, well);
        let mut score = self[Bumpiness] * surface.bumpiness
            + self[BumpinessSquared] * surface.bumpiness_squared
            + self[PatternDiversity] * surface.pattern_diversity;

        // The survival weights ignore this feature, which saves the count.
        if self[QuadReadyRows] != 0 {
            let rows = board.rows()[usize::from(heights[well])..].iter().take(QUAD_LINES);
            let ready_rows = rows.take_while(|&&row| row | (1 << well) == board.full_row()).count();
            score += self[QuadReadyRows] * ready_rows as i32;
        }

        let distance_to_wall = well.min(heights.len() - 1 - well);
        match distance_to_wall {
            0 => score + self[WellAtWall],
            1 => score + self[WellNearWall],
            _ => score,
        }
    }

    /// Scores the highest gap in the shape of a T that points down, with a roof over one arm and none over the rest.
    fn score_t_slot(&self, board: &Bitboard) -> i32 {
        let full_row = board.full_row();
        let mut covered = 0;
        for rows in board.rows().windows(3).rev() {
            let stem_row = rows[0];
            let arm_row = rows[1];
            let roof_row = rows[2];
            covered |= roof_row;

            // Each mask has a bit for each column that could be the T's middle.
            let empty = !arm_row & full_row;
            let open = !covered & full_row;
            let fits_stem = !stem_row & (stem_row << 1) & (stem_row >> 1);
            let fits_arms = empty & (empty << 1) & (empty >> 1);
            let has_one_roof = ((roof_row << 1) & (open >> 1)) | ((roof_row >> 1) & (open << 1));
            let slots = fits_stem & fits_arms & open & has_one_roof;
            if slots == 0 {
                continue;
            }

            let stem = 1 << slots.trailing_zeros();
            let arms = (stem << 1) | stem | (stem >> 1);
            let clears_stem_row = stem_row | stem == full_row;
            let clears_arm_row = arm_row | arms == full_row;
            return match (clears_stem_row, clears_arm_row) {
                (true, true) => self[TSlot2],
                (false, false) => self[TSlot0],
                _ => self[TSlot1],
            };
        }
        0
    }
}

/// The features that one pass down the rows measures. `Feature` defines them.
#[derive(Default)]
struct StackFeatures {
    row_transitions: i32,
    column_transitions: i32,
    holes: i32,
    rows_with_holes: i32,
    well_cells: i32,
    well_cells_2_deep: i32,
    well_cells_3_deep: i32,
    packed_heights: [u64; HEIGHT_WORDS],
}

impl StackFeatures {
    #[inline]
    fn measure(board: &Bitboard) -> StackFeatures {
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
struct SurfaceFeatures {
    bumpiness: i32,
    bumpiness_squared: i32,
    pattern_diversity: i32,
}

impl SurfaceFeatures {
    #[inline]
    fn measure(heights: &[u8], well: usize) -> SurfaceFeatures {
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
fn lowest_column(heights: &[u8]) -> usize {
    // Height and column are compared as one number, which needs no branch.
    let mut lowest = u32::MAX;
    for (x, &height) in (0..).zip(heights) {
        lowest = lowest.min((u32::from(height) << 8) | x);
    }
    usize::from(lowest as u8)
}

#[inline]
fn count_covering_cells(board: &Bitboard) -> i32 {
    let mut count = 0;
    let mut empty_below = 0;
    for &row in board.rows() {
        count += popcount(row & empty_below);
        empty_below |= !row;
    }
    count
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
fn popcount(bits: u64) -> i32 {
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
