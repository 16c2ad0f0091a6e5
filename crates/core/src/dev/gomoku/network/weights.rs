//! One side of the network in floating point: as it is used, and as it is learned.

use bytemuck::{Pod, Zeroable};

use super::lanes::{Lanes, add_scaled};
use crate::gomoku::Stone;
use crate::gomoku::engine::network::file::{
    HEAD_UNIT, HIDDEN, HeadWeights, LANES, MOVE_FEATURES, NetworkFile, POOLS, ROW_UNIT, SECOND, Side,
};
use crate::gomoku::engine::network::sight::{REACH, SIGHTS, SightTable};
use crate::gomoku::engine::patterns::{Line, ShapeTable, code_count};
use crate::random::Random;

/// The sent features, the kept ones and the gate.
pub type Row = [Lanes; 3];

/// Its gradient has the same form.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct SideWeights {
    pub rows: [Row; SIGHTS],
    pub head: HeadWeights,
}

/// A row is learned as a sum of three, so that a rare sight gains from what is known of each colour's shape in it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Factors {
    by_sight: [Row; SIGHTS],
    /// The viewer's, and the other colour's.
    by_shape: [[Row; ShapeTable::SHAPES]; 2],
    head: HeadWeights,
}

/// By sight, each colour's shape in it.
pub fn shapes_by_sight() -> Vec<[usize; 2]> {
    let (sights, shapes) = (SightTable::new(), ShapeTable::new());
    let mut by_sight = vec![[0; 2]; SIGHTS];
    for code in 0..code_count(2 * REACH + 1) {
        let line = Line::from_code(code);
        by_sight[usize::from(sights.lookup(line, REACH))] =
            Stone::BOTH.map(|stone| shapes.lookup(stone, line, REACH));
    }
    by_sight
}

pub fn as_floats<T: Pod>(value: &mut T) -> &mut [f32] {
    bytemuck::cast_slice_mut(std::slice::from_mut(value))
}

impl Factors {
    pub fn random(random: &mut Random) -> Box<Factors> {
        let mut factors: Box<Factors> = bytemuck::zeroed_box();
        let mut scatter = |weights: &mut [f32], centre: f32, spread: f32| {
            for weight in weights {
                *weight += centre + spread * (random.below(2001) as f32 / 1000.0 - 1.0);
            }
        };
        scatter(as_floats(&mut factors.by_shape), 0.0, 0.05);
        for [.., gate] in &mut factors.by_shape[0] {
            scatter(&mut gate.0, 0.3, 0.0);
        }
        let head = &mut factors.head;
        scatter(as_floats(&mut head.from_pools), 0.0, 0.15);
        scatter(as_floats(&mut head.from_threats), 0.02, 0.0);
        scatter(as_floats(&mut head.to_second), 0.0, 0.3);
        scatter(&mut head.second_bias, 0.1, 0.0);
        scatter(&mut head.to_logit, 0.0, 0.3);
        scatter(as_floats(&mut head.to_query), 0.0, 0.02);
        factors
    }

    pub fn read(file: NetworkFile, side: Side) -> Box<Factors> {
        let mut factors: Box<Factors> = bytemuck::zeroed_box();
        for (sight, row) in factors.by_sight.iter_mut().enumerate() {
            *row = file
                .row(side, sight)
                .map(|part| Lanes(part.map(|weight| f32::from(weight) / ROW_UNIT as f32)));
        }
        factors.head = *file.head(side);
        factors
    }

    /// The rows are rounded as they will be stored, so that the training makes up for that.
    pub fn compose(&self, shapes: &[[usize; 2]], weights: &mut SideWeights) {
        for (sight, &[own, other]) in shapes.iter().enumerate() {
            for part in 0..3 {
                let sum =
                    self.by_sight[sight][part] + self.by_shape[0][own][part] + self.by_shape[1][other][part];
                for lane in 0..LANES {
                    let stored = (sum.0[lane] * ROW_UNIT as f32).round_ties_even().clamp(-127.0, 127.0);
                    weights.rows[sight][part].0[lane] = stored / ROW_UNIT as f32;
                }
            }
        }
        weights.head = self.head;
    }

    /// Becomes the gradient of the factors, given that of the weights which they compose.
    pub fn decompose(&mut self, shapes: &[[usize; 2]], gradient: &SideWeights) {
        self.by_sight = gradient.rows;
        as_floats(&mut self.by_shape).fill(0.0);
        for (row, shapes) in gradient.rows.iter().zip(shapes) {
            for (by_shape, &shape) in self.by_shape.iter_mut().zip(shapes) {
                for (sum, &part) in by_shape[shape].iter_mut().zip(row) {
                    *sum += part;
                }
            }
        }
        self.head = gradient.head;
    }
}

impl SideWeights {
    /// Its part of the file.
    pub fn to_bytes(mut self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for &mut weight in as_floats(&mut self.rows) {
            bytes.extend(((weight * ROW_UNIT as f32) as i8).to_le_bytes());
        }
        for &mut weight in as_floats(&mut self.head) {
            bytes.extend(((weight * HEAD_UNIT).round() as i16).to_le_bytes());
        }
        bytes
    }
}

/// The engine's `Head`, in floating point.
impl HeadWeights {
    pub fn hidden(&self, pools: &[f32; POOLS], threats: &[usize]) -> [f32; HIDDEN] {
        let mut sums = weighted_sum([0.0; HIDDEN], &self.from_pools, pools);
        for &threat in threats {
            add_scaled(&mut sums, &self.from_threats[threat], 1.0);
        }
        sums.map(|sum| sum.max(0.0))
    }

    pub fn second(&self, hidden: &[f32; HIDDEN]) -> [f32; SECOND] {
        weighted_sum(self.second_bias, &self.to_second, hidden).map(|sum| sum.max(0.0))
    }

    pub fn query(&self, hidden: &[f32; HIDDEN]) -> [f32; MOVE_FEATURES] {
        weighted_sum(self.query_bias, &self.to_query, hidden)
    }
}

#[inline(always)]
fn weighted_sum<const OUT: usize>(mut sums: [f32; OUT], rows: &[[f32; OUT]], inputs: &[f32]) -> [f32; OUT] {
    for (row, &input) in rows.iter().zip(inputs) {
        add_scaled(&mut sums, row, input);
    }
    sums
}
