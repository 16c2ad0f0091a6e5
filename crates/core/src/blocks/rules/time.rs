//! Game time: whole ticks, and exact spans that need not be whole ticks.

use crate::tick::TICKS_PER_SECOND;

/// A length of time in sixtieths of a microsecond, so that both a tick and a microsecond are whole numbers.
pub type Span = i64;

pub const TICK: Span = 1_000_000;
pub const MICROSECOND: Span = TICKS_PER_SECOND as Span;
const MILLISECOND: Span = 1000 * MICROSECOND;

/// A time that is a whole number of ticks but for rounding, such as 167 ms, is taken as exactly that.
pub fn span_from_ms(milliseconds: u32) -> Span {
    let span = Span::from(milliseconds) * MILLISECOND;
    let nearest_ticks = (span + TICK / 2) / TICK * TICK;
    if (nearest_ticks - span).abs() <= MILLISECOND / 2 { nearest_ticks } else { span }
}

/// Rounded to the nearest millisecond.
pub fn in_milliseconds(ticks: u32) -> u64 {
    ((Span::from(ticks) * TICK + MILLISECOND / 2) / MILLISECOND) as u64
}

/// The ticks until `span` has run out: rounded up, and at least 1.
pub fn ticks_for(span: Span) -> u32 {
    ((span + TICK - 1) / TICK).max(1) as u32
}

/// The shortest of some waits in ticks, where none stands for never.
pub fn earliest(waits: &[Option<u32>]) -> Option<u32> {
    waits.iter().flatten().copied().min()
}
