//! Numbers the unordered pairs of small integers, so that a table can hold one entry for each.

/// How many pairs can be drawn from `0..count`. A number may be paired with itself.
pub const fn pair_count(count: usize) -> usize {
    count * (count + 1) / 2
}

/// The index of a pair, which is the same in either order.
#[inline]
pub fn pair_index(one: usize, other: usize) -> usize {
    pair_count(one.max(other)) + one.min(other)
}

/// The pair that has an index, the greater number first.
pub fn pair_from_index(index: usize) -> [usize; 2] {
    let greater = ((8 * index + 1).isqrt() - 1) / 2;
    [greater, index - pair_count(greater)]
}
