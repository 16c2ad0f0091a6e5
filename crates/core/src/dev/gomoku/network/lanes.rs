//! One part of a row, in floating point. Its operations compile to vector instructions.

use std::ops::{Add, AddAssign, Mul};

use bytemuck::{Pod, Zeroable};

use crate::gomoku::engine::network::file::LANES;

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Lanes(pub [f32; LANES]);

impl Lanes {
    #[inline(always)]
    fn combined(mut self, other: Lanes, operation: impl Fn(f32, f32) -> f32) -> Lanes {
        for lane in 0..LANES {
            self.0[lane] = operation(self.0[lane], other.0[lane]);
        }
        self
    }

    /// Each lane where that of `test` is positive, and 0 elsewhere.
    #[inline(always)]
    pub fn where_positive(self, test: Lanes) -> Lanes {
        self.combined(test, |lane, test| if test > 0.0 { lane } else { 0.0 })
    }

    /// Each lane where that of `test` is nearer to 0 than the limit, and 0 elsewhere.
    #[inline(always)]
    pub fn where_within(self, test: Lanes, limit: f32) -> Lanes {
        self.combined(test, |lane, test| if test.abs() < limit { lane } else { 0.0 })
    }

    #[inline(always)]
    pub fn within(self, limit: f32) -> Lanes {
        self.combined(self, |lane, _| lane.clamp(-limit, limit))
    }

    /// By how much each lane is above a threshold, or 0.
    #[inline(always)]
    pub fn above(self, threshold: f32) -> Lanes {
        let excess = self + Lanes([-threshold; LANES]);
        excess.where_positive(excess)
    }
}

impl Add for Lanes {
    type Output = Lanes;

    #[inline(always)]
    fn add(self, other: Lanes) -> Lanes {
        self.combined(other, f32::add)
    }
}

impl AddAssign for Lanes {
    #[inline(always)]
    fn add_assign(&mut self, other: Lanes) {
        *self = *self + other;
    }
}

impl Mul for Lanes {
    type Output = Lanes;

    #[inline(always)]
    fn mul(self, other: Lanes) -> Lanes {
        self.combined(other, f32::mul)
    }
}

impl Mul<f32> for Lanes {
    type Output = Lanes;

    #[inline(always)]
    fn mul(self, scale: f32) -> Lanes {
        self * Lanes([scale; LANES])
    }
}

/// The length must be a multiple of `LANES`.
#[inline(always)]
pub fn dot(one: &[f32], other: &[f32]) -> f32 {
    let mut sums = Lanes::default();
    for (&one, &other) in one.as_chunks().0.iter().zip(other.as_chunks().0) {
        sums += Lanes(one) * Lanes(other);
    }
    sums.0.iter().sum()
}

/// The length must be a multiple of `LANES`.
#[inline(always)]
pub fn add_scaled(sums: &mut [f32], row: &[f32], scale: f32) {
    for (sums, &row) in sums.as_chunks_mut().0.iter_mut().zip(row.as_chunks().0) {
        *sums = (Lanes(*sums) + Lanes(row) * scale).0;
    }
}
