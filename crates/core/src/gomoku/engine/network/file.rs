//! `assets/gomoku/network.bin`. For each side it has the rows as bytes, and then the head as little-endian `i16`s.

use bytemuck::{Pod, Zeroable};

use super::sight::SIGHTS;
use crate::gomoku::engine::patterns::ThreatCounts;
use crate::gomoku::engine::weights::OFFSETS;
use crate::gomoku::{Rule, Stone};

/// The numbers in each part of a row. They fill one AVX2 register.
pub const LANES: usize = 16;
/// The number in a row that stands for 1.
pub const ROW_UNIT: i32 = 64;
/// For the mover and then for the opponent: the sent features, the kept ones, and the lines.
pub const POOLS: usize = 2 * 3 * LANES;
/// Likewise: a point's sent and kept features, what its lines bring it, and the last two together.
pub const MOVE_FEATURES: usize = 2 * 4 * LANES;
pub const HIDDEN: usize = 32;
pub const SECOND: usize = 16;
/// The pools are multiplied by this, to be of a size with the other inputs.
pub const POOL_SCALE: f32 = 0.125;
/// The stored value of a weight of the head that stands for 1.
pub const HEAD_UNIT: f32 = 2048.0;

const ROWS_BYTES: usize = SIGHTS * size_of::<StoredRow>();
const HEAD_BYTES: usize = size_of::<HeadWeights>() / size_of::<f32>() * size_of::<i16>();
pub const SIDE_BYTES: usize = ROWS_BYTES + HEAD_BYTES;

/// The sent features, the kept ones and the gate.
pub type StoredRow = [[i8; LANES]; 3];

/// The order of the fields is that of the file.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct HeadWeights {
    pub from_pools: [[f32; HIDDEN]; POOLS],
    /// They bring in the rule, which the sights know nothing of.
    pub from_threats: [[f32; HIDDEN]; ThreatCounts::FEATURES],
    pub to_second: [[f32; SECOND]; HIDDEN],
    pub second_bias: [f32; SECOND],
    pub to_logit: [f32; SECOND],
    pub to_query: [[f32; MOVE_FEATURES]; HIDDEN],
    pub query_bias: [f32; MOVE_FEATURES],
    /// Added to a move's logit. For the mover and the opponent, by urgency and the offset from their last move.
    pub offsets: [[[f32; OFFSETS]; ThreatCounts::URGENCIES]; 2],
}

/// Each has rows for its view of the board, and a head for when it is to move.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    /// Either colour, where there are no fouls.
    Free,
    RenjuBlack,
    RenjuWhite,
}

impl Side {
    pub const COUNT: usize = 3;

    pub fn of(rule: Rule, stone: Stone) -> Side {
        match (rule, stone) {
            (Rule::Freestyle | Rule::Standard, _) => Side::Free,
            (Rule::Renju, Stone::Black) => Side::RenjuBlack,
            (Rule::Renju, Stone::White) => Side::RenjuWhite,
        }
    }
}

#[derive(Clone, Copy)]
pub struct NetworkFile<'a>(pub &'a [u8; Side::COUNT * SIDE_BYTES]);

impl<'a> NetworkFile<'a> {
    pub fn built_in() -> NetworkFile<'static> {
        NetworkFile(include_bytes!("../../../../../../assets/gomoku/network.bin"))
    }

    fn side(self, side: Side) -> &'a [u8] {
        &self.0[side as usize * SIDE_BYTES..][..SIDE_BYTES]
    }

    pub fn row(self, side: Side, sight: usize) -> StoredRow {
        bytemuck::cast_slice(&self.side(side)[..ROWS_BYTES])[sight]
    }

    pub fn head(self, side: Side) -> Box<HeadWeights> {
        let mut head: Box<HeadWeights> = bytemuck::zeroed_box();
        let weights: &mut [f32] = bytemuck::cast_slice_mut(std::slice::from_mut(&mut *head));
        let (stored, _) = self.side(side)[ROWS_BYTES..].as_chunks();
        for (weight, &bytes) in weights.iter_mut().zip(stored) {
            *weight = f32::from(i16::from_le_bytes(bytes)) / HEAD_UNIT;
        }
        head
    }
}
