//! Seeded random streams whose sequence never changes, so that a seed always means the same game.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Spreads a stream's number over all the bits of the seed.
const STREAM_MULTIPLIER: u64 = 0xd1b5_4a32_d192_ed03;

/// Each use draws from a stream of its own, so that one cannot disturb another. The numbers must not change.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    Pieces = 0,
    Garbage = 1,
    Decoration = 2,
    Seeds = 3,
}

/// `rand` promises a fixed sequence for this generator, but not for its range and shuffle helpers.
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64, stream: Stream) -> Self {
        let stream_bits = (stream as u64).wrapping_mul(STREAM_MULTIPLIER);
        Self(Xoshiro256PlusPlus::seed_from_u64(seed ^ stream_bits))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`. The bias is under `bound / 2^64`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// A Fisher-Yates shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sequence_is_that_of_the_reference_generator() {
        // xoshiro256++ seeded through SplitMix64 from 0.
        let mut random = Random::new(0, Stream::Pieces);
        assert_eq!([random.bits(), random.bits()], [5987356902031041503, 7051070477665621255]);
    }

    #[test]
    fn streams_of_one_seed_differ() {
        assert_ne!(Random::new(7, Stream::Pieces).bits(), Random::new(7, Stream::Garbage).bits());
    }
}
