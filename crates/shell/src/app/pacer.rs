//! Turns elapsed time into whole ticks, so that the game's speed does not depend on the frame rate.

use std::time::Duration;

use crate::tick::TICKS_PER_SECOND;

/// A slow machine catches up by this many ticks. After a longer stall they are dropped, not played unseen.
const MAX_TICKS_LATE: u32 = TICKS_PER_SECOND / 2;
const NANOS_PER_SECOND: u128 = 1_000_000_000;

#[derive(Default)]
pub struct Pacer {
    ticks: u64,
}

impl Pacer {
    /// The ticks to run now, given how many the program meant to sleep for. None are due after an idle sleep.
    pub fn take_due(&mut self, now: Duration, planned: Option<u32>) -> u32 {
        let total = (now.as_nanos() * u128::from(TICKS_PER_SECOND) / NANOS_PER_SECOND) as u64;
        let due = total.saturating_sub(self.ticks);
        self.ticks += due;
        let Some(planned) = planned else { return 0 };
        if due > u64::from(planned + MAX_TICKS_LATE) { planned } else { due as u32 }
    }

    /// The first moment at which `ticks` more ticks are due.
    pub fn time_after(&self, ticks: u32) -> Duration {
        let total = u128::from(self.ticks) + u128::from(ticks);
        Duration::from_nanos((total * NANOS_PER_SECOND).div_ceil(TICKS_PER_SECOND.into()) as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waking_at_the_named_time_yields_exactly_the_planned_ticks() {
        let mut pacer = Pacer::default();
        for planned in (1..200).cycle().take(5000) {
            let wake = pacer.time_after(planned);
            assert_eq!(pacer.take_due(wake - Duration::from_nanos(1), Some(planned)), planned - 1);
            assert_eq!(pacer.take_due(wake, Some(1)), 1);
        }
    }

    #[test]
    fn a_long_stall_and_idle_time_are_not_replayed() {
        let mut pacer = Pacer::default();
        assert_eq!(pacer.take_due(Duration::from_secs(3600), Some(5)), 5);
        assert_eq!(pacer.take_due(Duration::from_secs(7200), None), 0);
        assert_eq!(pacer.take_due(Duration::from_millis(7_200_050), Some(1)), 3);
    }
}
