//! What a placement and the stack that it leaves are worth: measures, each with a tuned weight.

use std::fmt;

use super::grid::{Grid, MOST_COLUMNS, Removal};
use crate::blocks::{Clear, Form, Spin};

macro_rules! measures {
    ($($(#[$about:meta])* $name:ident,)*) => {
        #[derive(Clone, Copy)]
        enum Measure { $($(#[$about])* $name),* }

        const NAMES: &[&str] = &[$(stringify!($name)),*];
    };
}

measures! {
    /// Of a placement: its middle's height in half rows, and its cells that were cleared times the lines.
    Landing,
    Erosion,
    Attack,
    /// Lines cleared in a way that ends a back-to-back, and having ended one.
    Burnt,
    Broken,
    /// A T that was used for no spin.
    WastedT,
    Tuck,
    /// Of the stack: changes between filled and empty, along rows and up columns.
    RowEdges,
    ColumnEdges,
    Holes,
    RowsWithHoles,
    /// Filled cells over a hole.
    Lids,
    /// Empty cells between two filled ones, and those that are the second and the third such in a column.
    Wells,
    DeepWells,
    DeeperWells,
    /// The steps between neighbouring columns, leaving out the lowest column: summed, and squared.
    Steps,
    SteepSteps,
    /// How many kinds of small step there are, since each suits other bricks.
    Variety,
    Height,
    /// The square of how far the stack reaches into the top rows.
    Danger,
    /// Rows, up to four, that lack only the lowest column; and that column being at a wall or next to one.
    Ready,
    WellAtWall,
    WellNearWall,
    /// A slot for a T-spin, by the lines that it would clear now.
    Slot0,
    Slot1,
    Slot2,
    /// Of the player: a back-to-back that is alive, and a T in hold.
    BackToBack,
    HeldT,
}

/// The sum of some amounts, each times the weight of its measure.
macro_rules! weigh {
    ($weights:expr, $($measure:ident: $amount:expr),+ $(,)?) => {
        0 $(+ $weights.0[Measure::$measure as usize] * i32::from($amount))+
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights(pub [i32; NAMES.len()]);

/// What counts in a stack's worth besides its cells.
#[derive(Clone, Copy, Default)]
pub struct Outlook {
    /// The rows that the stack may fill, less the garbage that is coming.
    pub room: i32,
    /// The rules reward spins, and a T is sure to come.
    pub expects_t: bool,
    pub holds_t: bool,
    pub back_to_back: bool,
}

static BYTE_A_BIT: [u64; 256] = {
    let (mut spread, mut bits) = ([0; 256], 1);
    while bits < spread.len() {
        spread[bits] = spread[bits / 2] << 8 | bits as u64 & 1;
        bits += 1;
    }
    spread
};

/// Old processors have no instruction for this, and most rows are short enough for a table.
#[inline]
fn ones(bits: u64) -> i32 {
    static COUNTS: [u8; 4096] = {
        let (mut counts, mut bits) = ([0; 4096], 0);
        while bits < counts.len() {
            counts[bits] = bits.count_ones() as u8;
            bits += 1;
        }
        counts
    };
    if bits < COUNTS.len() as u64 { COUNTS[bits as usize].into() } else { ones_of_wide_row(bits) }
}

#[cold]
#[inline(never)]
fn ones_of_wide_row(bits: u64) -> i32 {
    bits.count_ones() as i32
}

impl Weights {
    /// For staying alive, with any bricks.
    pub fn survival() -> Weights {
        Weights::parse(include_str!("../../../assets/bot/survival.txt"))
            .expect("the embedded weights are sound")
    }

    /// For sending garbage, with the seven tetrominoes.
    pub fn attack() -> Weights {
        Weights::parse(include_str!("../../../assets/bot/attack.txt"))
            .expect("the embedded weights are sound")
    }

    /// Lines of a name and a number. Those left out are 0.
    pub fn parse(text: &str) -> Option<Weights> {
        let mut weights = Weights([0; NAMES.len()]);
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            let (name, weight) = line.split_once(' ')?;
            weights.0[NAMES.iter().position(|&known| known == name)?] = weight.parse().ok()?;
        }
        Some(weights)
    }

    /// About what one new hole costs, as a unit that means the same under any weights.
    pub fn hole(&self) -> i32 {
        -weigh!(self, Holes: 1, RowsWithHoles: 1, Lids: 1, ColumnEdges: 2, RowEdges: 2)
    }

    pub fn of_landing(&self, form: &Form, bottom: i32, removal: Removal) -> i32 {
        weigh!(self, Landing: 2 * bottom + form.height, Erosion: (removal.lines * removal.own_cells) as i32)
    }

    pub fn of_clear(&self, clear: Clear, was_back_to_back: bool, is_t: bool, is_tucked: bool) -> i32 {
        let burnt = if clear.spin == Spin::None && clear.lines < 4 { clear.lines as i32 } else { 0 };
        weigh!(self, Attack: clear.attack() as i32, Burnt: burnt, Broken: burnt > 0 && was_back_to_back, WastedT: is_t && (clear.spin != Spin::Full || clear.lines == 0), Tuck: is_tucked)
    }

    pub fn of_stack(&self, grid: &Grid, outlook: Outlook) -> i32 {
        let (rows, full, right_wall) = (grid.rows(), grid.full_row(), 1 << grid.columns);
        let [mut row_edges, mut column_edges, mut holes, mut rows_with_holes, mut lids] = [0; 5];
        // A column is as high as the rows in which it is covered. They are counted eight columns at a time.
        let (mut height_sums, groups) = ([0; MOST_COLUMNS.div_ceil(8)], (grid.columns as usize).div_ceil(8));
        let (mut wells, mut runs) = ([0; 3], [0; 3]);
        let (mut covered, mut above, mut over_gap) = (0, 0, 0);
        for &row in rows.iter().rev() {
            // An empty row has two edges too, so those are not counted.
            row_edges += ones((row << 1 | 1) ^ (row | right_wall)) - 2;
            column_edges += ones(row ^ above);
            holes += ones(covered & !row);
            rows_with_holes += i32::from(covered & !row != 0);
            let well = !row & (row << 1 | 1) & (row | right_wall) >> 1;
            runs = [well, well & runs[0], well & runs[1]];
            for (count, run) in wells.iter_mut().zip(runs) {
                *count += ones(run);
            }
            (covered, above) = (covered | row, row);
            for (group, sum) in height_sums.iter_mut().enumerate() {
                if group < groups {
                    *sum += BYTE_A_BIT[(covered >> (8 * group)) as usize & 255];
                }
            }
        }
        for &row in rows.iter().filter(|_| holes > 0) {
            lids += ones(row & over_gap);
            over_gap |= !row;
        }
        let heights = height_sums.map(u64::to_le_bytes);
        let (height, heights) = (rows.len() as i32, &heights.as_flattened()[..grid.columns as usize]);
        let danger = (height - outlook.room * 3 / 5).max(0);
        self.of_surface(grid, heights)
            + if outlook.expects_t { self.of_slot(grid) } else { 0 }
            + weigh!(self, RowEdges: row_edges, ColumnEdges: column_edges + ones(above ^ full), Holes: holes, RowsWithHoles: rows_with_holes, Lids: lids, Wells: wells[0], DeepWells: wells[1], DeeperWells: wells[2], Height: height, Danger: danger * danger, BackToBack: outlook.back_to_back, HeldT: outlook.holds_t)
    }

    fn of_surface(&self, grid: &Grid, heights: &[u8]) -> i32 {
        let lowest =
            (0..).zip(heights).fold(u32::MAX, |lowest, (x, &height)| lowest.min(u32::from(height) << 8 | x));
        let (well, floor) = (lowest as usize & 255, (lowest >> 8) as usize);
        let (mut steps, mut steep_steps, mut kinds) = (0, 0, 0_u64);
        let mut add_step = |one: u8, other: u8, times: i32| {
            let step = i32::from(one.abs_diff(other));
            (steps, steep_steps) = (steps + times * step, steep_steps + times * step * step);
        };
        for pair in heights.windows(2) {
            add_step(pair[0], pair[1], 1);
            kinds |= 1 << (pair[1] + 2).wrapping_sub(pair[0]).min(5);
        }
        // The lowest column's two steps give way to the one across it.
        let (left, right) = (heights.get(well.wrapping_sub(1)), heights.get(well + 1));
        for &side in [left, right].into_iter().flatten() {
            add_step(side, heights[well], -1);
        }
        if let (Some(&left), Some(&right)) = (left, right) {
            add_step(left, right, 1);
        }
        let is_ready =
            |&&row: &&u64| self.0[Measure::Ready as usize] != 0 && row | 1 << well == grid.full_row();
        let ready = grid.rows()[floor..].iter().take(4).take_while(is_ready).count();
        let from_wall = well.min(heights.len() - 1 - well);
        weigh!(self, Steps: steps, SteepSteps: steep_steps, Variety: ones(kinds & 31), Ready: ready as i32, WellAtWall: from_wall == 0, WellNearWall: from_wall == 1)
    }

    /// The highest gap in the shape of a T that points down, with a roof over one arm and open sky over the rest.
    fn of_slot(&self, grid: &Grid) -> i32 {
        let (full, mut covered) = (grid.full_row(), 0);
        for three in grid.rows().windows(3).rev() {
            let [stem, arms, roof] = [three[0], three[1], three[2]];
            covered |= roof;
            let (free, open) = (!arms & full, !covered & full);
            let shaped = !stem & stem << 1 & stem >> 1 & free & free << 1 & free >> 1;
            let slots = shaped & open & (roof << 1 & open >> 1 | roof >> 1 & open << 1);
            if slots != 0 {
                let middle = 1 << slots.trailing_zeros();
                let lines =
                    usize::from(stem | middle == full) + usize::from(arms | (middle * 7) >> 1 == full);
                return self.0[[Measure::Slot0, Measure::Slot1, Measure::Slot2][lines] as usize];
            }
        }
        0
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# Written by `brickstone dev bot`; `src/blocks/bot/judge.rs` explains the measures.")?;
        NAMES
            .iter()
            .zip(self.0)
            .filter(|&(_, weight)| weight != 0)
            .try_for_each(|(name, weight)| writeln!(f, "{name} {weight}"))
    }
}
