//! Asking for memory that the system may refuse, so that a refusal does not abort the program.

use std::hint::black_box;

/// Enough for the pattern tables of any rule, and for a search beside them.
const WORKING_BYTES: usize = 4 << 20;

/// Holds the memory that an engine needs besides its transposition table. None if the system refuses.
pub fn reserve_working_memory() -> Option<Vec<u8>> {
    let mut reserve = Vec::new();
    reserve.try_reserve_exact(WORKING_BYTES).ok()?;
    // The compiler may otherwise leave out an allocation that is never used.
    Some(black_box(reserve))
}

/// `count` zeros, or a half, a quarter and so on if that is all there is room for beside the working memory.
pub fn zeros_up_to(mut count: usize) -> Option<Vec<u64>> {
    let _reserve = reserve_working_memory()?;
    while count > 0 {
        if let Ok(zeros) = bytemuck::try_zeroed_vec(count) {
            return Some(zeros);
        }
        count /= 2;
    }
    None
}
