//! What the points add up to, for each colour: the pools and the lines' sums.
//!
//! Sums wrap, so that taking a share out always undoes putting it in.

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, i32x8};

use super::file::{LANES, ROW_UNIT};
use super::head::{Pools, Query};
use super::sight::sees_stone;
use crate::gomoku::engine::points::DIRECTIONS;
use crate::gomoku::{Board, Stone};

/// A power of two, so that a remainder spares the bounds checks.
const MAX_LINES: usize = (6 * Board::MAX_SIZE as usize).next_power_of_two();

/// Whatever is multiplied by a gate is kept within this, so that the product fits.
const MAX_FACTOR: i16 = 256;
/// From a feature times a gate, to a line's sum.
const SEND_SHIFT: u32 = 3;
/// The number in a line's sum that stands for 1, which is also the threshold.
const LINE_UNIT: i16 = ((ROW_UNIT * ROW_UNIT) >> SEND_SHIFT) as i16;
/// From a line's sum to `ROW_UNIT`.
const LINE_SHIFT: u32 = ROW_UNIT.ilog2() - SEND_SHIFT;

/// Black's lanes and White's.
type Pair = [[i16; LANES]; 2];

/// A sight's row.
#[repr(align(64))]
pub struct Row {
    /// These features go along the lines too.
    pub sent: Pair,
    pub kept: Pair,
    pub gate: Pair,
}

#[derive(Clone, Copy, Default)]
pub struct PointState {
    /// As Black sees them.
    pub sights: [u16; DIRECTIONS],
    pub lines: [u8; DIRECTIONS],
}

impl PointState {
    /// Its row and its line in a direction, which may be past the last.
    #[inline(always)]
    fn along<'a>(&self, direction: usize, rows: &'a [Row]) -> (&'a Row, usize) {
        let direction = direction % DIRECTIONS;
        (&rows[usize::from(self.sights[direction])], usize::from(self.lines[direction]) % MAX_LINES)
    }

    #[inline(always)]
    fn all_along<'a>(&self, rows: &'a [Row]) -> [(&'a Row, usize); DIRECTIONS] {
        [self.along(0, rows), self.along(1, rows), self.along(2, rows), self.along(3, rows)]
    }
}

#[repr(C, align(64))]
pub struct Sums {
    lines: [Pair; MAX_LINES],
    sent: Pair,
    kept: Pair,
    line_count: usize,
}

impl Sums {
    pub fn new(size: i32) -> Sums {
        Sums {
            lines: [Pair::default(); MAX_LINES],
            sent: Pair::default(),
            kept: Pair::default(),
            line_count: 6 * size as usize,
        }
    }

    #[inline(always)]
    pub fn copy_from(&mut self, other: &Sums) {
        self.lines[..other.line_count].copy_from_slice(&other.lines[..other.line_count]);
        (self.sent, self.kept, self.line_count) = (other.sent, other.kept, other.line_count);
    }

    /// Puts a point's share in if `sign` is 1, and takes it out if it is -1.
    #[inline(always)]
    pub fn count<S: Simd>(&mut self, simd: S, point: &PointState, sign: i16, rows: &[Row]) {
        if !sees_stone(point.sights) {
            return;
        }
        let along = point.all_along(rows);
        for colour in 0..2 {
            let [sent, kept] = features(simd, &along, colour);
            add(&mut self.sent[colour], sent * sign);
            add(&mut self.kept[colour], kept * sign);
            for (row, line) in along {
                add(&mut self.lines[line][colour], through_gate(sent, row, colour) * sign);
            }
        }
    }

    /// Gives a point a new sight, which has a stone in it. It is `count` twice over, but reads each row only once.
    #[inline(always)]
    pub fn replace<S: Simd>(
        &mut self,
        simd: S,
        point: &PointState,
        direction: usize,
        sight: u16,
        rows: &[Row],
    ) {
        let (old_row, own_line) = point.along(direction, rows);
        let new_row = &rows[usize::from(sight)];
        let others = [
            point.along(direction + 1, rows),
            point.along(direction + 2, rows),
            point.along(direction + 3, rows),
        ];
        let was_counted = i16x16::splat(simd, -i16::from(sees_stone(point.sights)));

        for colour in 0..2 {
            let [sent, kept] = row_sums(simd, &others, colour);
            let old_sent = (sent + load(simd, &old_row.sent[colour])).max(0).min(MAX_FACTOR) & was_counted;
            let old_kept = (kept + load(simd, &old_row.kept[colour])).max(0) & was_counted;
            let new_sent = (sent + load(simd, &new_row.sent[colour])).max(0).min(MAX_FACTOR);
            let new_kept = (kept + load(simd, &new_row.kept[colour])).max(0);

            add(&mut self.sent[colour], new_sent - old_sent);
            add(&mut self.kept[colour], new_kept - old_kept);
            let change = through_gate(new_sent, new_row, colour) - through_gate(old_sent, old_row, colour);
            add(&mut self.lines[own_line][colour], change);
            for (row, line) in others {
                let change = through_gate(new_sent, row, colour) - through_gate(old_sent, row, colour);
                add(&mut self.lines[line][colour], change);
            }
        }
    }

    #[inline(always)]
    pub fn pools<S: Simd>(&self, simd: S) -> Pools {
        let mut excess = [i16x16::splat(simd, 0); 2];
        for line in &self.lines[..self.line_count] {
            for colour in 0..2 {
                excess[colour] += (load(simd, &line[colour]).max(LINE_UNIT) - LINE_UNIT) >> LINE_SHIFT;
            }
        }
        [self.sent, self.kept, [excess[0].into(), excess[1].into()]]
    }

    /// The query times a point's sent and kept features, what its lines bring it, and the last two together.
    #[inline(always)]
    pub fn match_with<S: Simd>(&self, simd: S, point: &PointState, query: &Query, rows: &[Row]) -> i32 {
        let along = point.all_along(rows);
        let mut sums = i32x8::splat(simd, 0);
        for colour in Stone::BOTH.map(|stone| stone as usize) {
            let [sent, kept] = features(simd, &along, colour);
            let mut brought = i16x16::splat(simd, 0);
            for (row, line) in along {
                // At half of `ROW_UNIT`, so that twice as much fits.
                let line = (load(simd, &self.lines[line][colour]) >> (LINE_SHIFT + 1))
                    .max(-MAX_FACTOR)
                    .min(MAX_FACTOR);
                brought += (line * load(simd, &row.gate[colour])) >> (ROW_UNIT.ilog2() - 1);
            }
            let together = (kept + brought - ROW_UNIT as i16).max(0);
            for (part, lanes) in [sent, kept, brought, together].into_iter().enumerate() {
                sums += lanes.pairwise_dot_product(load(simd, &query[part][colour]));
            }
        }
        sums.reduce_sum()
    }
}

/// The sent ones and the kept ones.
#[inline(always)]
fn features<S: Simd>(simd: S, along: &[(&Row, usize); DIRECTIONS], colour: usize) -> [i16x16<S>; 2] {
    let [sent, kept] = row_sums(simd, along, colour);
    [sent.max(0).min(MAX_FACTOR), kept.max(0)]
}

#[inline(always)]
fn row_sums<S: Simd, const N: usize>(simd: S, along: &[(&Row, usize); N], colour: usize) -> [i16x16<S>; 2] {
    let [mut sent, mut kept] = [i16x16::splat(simd, 0); 2];
    for (row, _) in along {
        sent += load(simd, &row.sent[colour]);
        kept += load(simd, &row.kept[colour]);
    }
    [sent, kept]
}

#[inline(always)]
fn through_gate<S: Simd>(sent: i16x16<S>, row: &Row, colour: usize) -> i16x16<S> {
    (sent * load(sent.simd, &row.gate[colour])) >> SEND_SHIFT
}

#[inline(always)]
fn load<S: Simd>(simd: S, lanes: &[i16; LANES]) -> i16x16<S> {
    i16x16::from_slice(simd, lanes)
}

#[inline(always)]
fn add<S: Simd>(sums: &mut [i16; LANES], change: i16x16<S>) {
    (load(change.simd, sums) + change).store_slice(sums);
}
