//! The unit of time in both games and on every screen.

/// Saves and replays count in ticks, so this never changes.
pub const TICKS_PER_SECOND: u32 = 60;
