//! The network's last layers, in integers: from the pools to the score, and to the query that ranks moves.

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, i32x8};

use super::file::{
    HEAD_UNIT, HIDDEN, HeadWeights, LANES, MOVE_FEATURES, POOL_SCALE, POOLS, ROW_UNIT, SECOND,
};
use crate::gomoku::Stone;
use crate::gomoku::engine::patterns::ThreatCounts;
use crate::gomoku::engine::weights::{OFFSETS, PRIORITY_UNIT, SCORE_UNIT};

// The numbers that stand for 1.
const WEIGHT_UNIT: i32 = HEAD_UNIT as i32;
const POOL_UNIT: i32 = (ROW_UNIT as f32 / POOL_SCALE) as i32;
const HIDDEN_UNIT: i32 = 256;
pub const QUERY_UNIT: i32 = 1024;

/// The outputs that are summed in one register.
const BLOCK: usize = LANES / 2;

/// Each part for Black and then for White, whoever is to move.
pub type Pools = [[[i16; LANES]; 2]; POOLS / LANES / 2];
pub type Query = [[[i16; LANES]; 2]; MOVE_FEATURES / LANES / 2];
pub type Hidden = [i16; HIDDEN];

/// For each pair of inputs and each block of outputs: the pair's two weights for each output.
struct Layer<const PAIRS: usize, const BLOCKS: usize>([[[i16; LANES]; BLOCKS]; PAIRS]);

impl<const PAIRS: usize, const BLOCKS: usize> Layer<PAIRS, BLOCKS> {
    /// `weight` takes an input and an output.
    fn new(weight: impl Fn(usize, usize) -> f32) -> Self {
        let mut layer = Layer([[[0; LANES]; BLOCKS]; PAIRS]);
        for input in 0..2 * PAIRS {
            for output in 0..BLOCK * BLOCKS {
                layer.0[input / 2][output / BLOCK][output % BLOCK * 2 + input % 2] =
                    whole(weight(input, output));
            }
        }
        layer
    }

    #[inline(always)]
    fn apply<S: Simd>(&self, simd: S, inputs: &[i16]) -> [i32x8<S>; BLOCKS] {
        let mut sums = [i32x8::splat(simd, 0); BLOCKS];
        for (blocks, &pair) in self.0.iter().zip(inputs.as_chunks::<2>().0) {
            let pairs: i16x16<S> = i32x8::splat(simd, bytemuck::cast(pair)).bitcast();
            for block in 0..BLOCKS {
                sums[block] += pairs.pairwise_dot_product(i16x16::from_slice(simd, &blocks[block]));
            }
        }
        sums
    }
}

#[repr(C, align(64))]
pub struct Head {
    from_pools: Layer<{ POOLS / 2 }, { HIDDEN / BLOCK }>,
    from_threats: [[i16; HIDDEN]; ThreatCounts::FEATURES],
    to_second: Layer<{ HIDDEN / 2 }, { SECOND / BLOCK }>,
    to_query: Layer<{ HIDDEN / 2 }, { MOVE_FEATURES / BLOCK }>,
    second_bias: [i16; SECOND],
    to_logit: [i16; SECOND],
    query_bias: [i16; MOVE_FEATURES],
    /// As priorities.
    pub offsets: [[[i16; OFFSETS]; ThreatCounts::URGENCIES]; 2],
}

impl Head {
    pub fn new(weights: &HeadWeights, mover: Stone) -> Head {
        // The file has all the mover's parts, and then all the opponent's.
        let stored = |index: usize, count: usize| {
            let (part, colour) = (index / LANES / 2, index / LANES % 2);
            (colour ^ mover as usize) * count / 2 + part * LANES + index % LANES
        };
        let scaled = |weight: f32, unit: i32| (weight * unit as f32).round() as i16;
        Head {
            from_pools: Layer::new(|input, output| weights.from_pools[stored(input, POOLS)][output]),
            from_threats: weights.from_threats.map(|row| row.map(|weight| scaled(weight, HIDDEN_UNIT))),
            to_second: Layer::new(|input, output| weights.to_second[input][output]),
            to_query: Layer::new(|input, output| weights.to_query[input][stored(output, MOVE_FEATURES)]),
            second_bias: weights.second_bias.map(|weight| scaled(weight, HIDDEN_UNIT)),
            to_logit: weights.to_logit.map(whole),
            query_bias: std::array::from_fn(|output| {
                scaled(weights.query_bias[stored(output, MOVE_FEATURES)], QUERY_UNIT)
            }),
            offsets: weights
                .offsets
                .map(|side| side.map(|row| row.map(|weight| scaled(weight, PRIORITY_UNIT)))),
        }
    }

    #[inline(always)]
    pub fn hidden<S: Simd>(&self, simd: S, pools: &Pools, threats: &[usize]) -> Hidden {
        let sums = self.from_pools.apply(simd, pools.as_flattened().as_flattened());
        let mut hidden = [0; HIDDEN];
        for (half, lanes) in hidden.chunks_exact_mut(LANES).enumerate() {
            let mut sum = narrowed(&sums, half, POOL_UNIT * WEIGHT_UNIT / HIDDEN_UNIT);
            for &threat in threats {
                sum += i16x16::from_slice(simd, &self.from_threats[threat][half * LANES..][..LANES]);
            }
            sum.max(0).store_slice(lanes);
        }
        hidden
    }

    /// For the side to move.
    #[inline(always)]
    pub fn score<S: Simd>(&self, simd: S, hidden: &Hidden) -> i32 {
        let sums = narrowed(&self.to_second.apply(simd, hidden), 0, WEIGHT_UNIT);
        let second = (sums + i16x16::from_slice(simd, &self.second_bias)).max(0);
        let logit = second.pairwise_dot_product(i16x16::from_slice(simd, &self.to_logit)).reduce_sum();
        logit / (HIDDEN_UNIT * WEIGHT_UNIT / SCORE_UNIT)
    }

    #[inline(always)]
    pub fn query<S: Simd>(&self, simd: S, hidden: &Hidden) -> Query {
        let sums = self.to_query.apply(simd, hidden);
        let mut query = Query::default();
        for (index, lanes) in query.as_flattened_mut().iter_mut().enumerate() {
            let bias = i16x16::from_slice(simd, &self.query_bias[index * LANES..][..LANES]);
            (narrowed(&sums, index, HIDDEN_UNIT * WEIGHT_UNIT / QUERY_UNIT) + bias).store_slice(lanes);
        }
        query
    }
}

fn whole(weight: f32) -> i16 {
    (weight * HEAD_UNIT).round() as i16
}

/// One register's worth of outputs, from two blocks. The divisor is a power of two.
#[inline(always)]
fn narrowed<S: Simd>(sums: &[i32x8<S>], index: usize, divisor: i32) -> i16x16<S> {
    let [low, high] = [sums[2 * index] + divisor / 2, sums[2 * index + 1] + divisor / 2];
    (low >> divisor.ilog2()).saturating_narrow(high >> divisor.ilog2())
}
