//! Game time: whole ticks, and exact spans that need not be whole ticks.

use crate::tick::TICKS_PER_SECOND;

/// Sixtieths of a microsecond, of which both a tick and a microsecond are whole numbers.
pub type Span = i64;

pub const TICK: Span = 1_000_000;
pub const MICROSECOND: Span = TICKS_PER_SECOND as Span;
const MILLISECOND: Span = 1000 * MICROSECOND;

/// A time that is a whole number of ticks but for rounding, such as 167 ms, is taken as exactly that.
pub fn milliseconds(count: u32) -> Span {
    let span = Span::from(count) * MILLISECOND;
    let in_ticks = (span + TICK / 2) / TICK * TICK;
    if (in_ticks - span).abs() <= MILLISECOND / 2 { in_ticks } else { span }
}

/// To the nearest one.
pub fn in_milliseconds(ticks: u32) -> u64 {
    ((Span::from(ticks) * TICK + MILLISECOND / 2) / MILLISECOND) as u64
}

/// The tick, counting the next as 1, on which `span` runs out.
pub fn ticks_for(span: Span) -> u32 {
    ((span + TICK - 1) / TICK).max(1) as u32
}
