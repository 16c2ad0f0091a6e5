//! Keeps a slow machine's time for its input. Animations lose frames first, and then decorations are left out.

use std::time::Duration;

/// With frames that take longer, a short effect would show once or twice, and only make a key wait.
const SLOW_FRAME: Duration = Duration::from_millis(33);
/// The mean follows about so many frames, so one that was held up by chance changes nothing.
const FRAMES_IN_MEAN: u32 = 8;

#[derive(Default)]
pub struct FrameBudget {
    rest_ends: Duration,
    mean_cost: Duration,
}

impl FrameBudget {
    /// After a frame comes a rest of half its length, in which input is answered at once.
    pub fn note_frame(&mut self, start: Duration, end: Duration) {
        let cost = (end - start).min(4 * SLOW_FRAME);
        self.rest_ends = end + cost / 2;
        self.mean_cost = (self.mean_cost * (FRAMES_IN_MEAN - 1) + cost) / FRAMES_IN_MEAN;
    }

    /// What a press has done is shown without delay.
    pub fn note_press(&mut self) {
        self.rest_ends = Duration::ZERO;
    }

    pub fn next_frame(&self) -> Duration {
        self.rest_ends
    }

    pub fn is_slow(&self) -> bool {
        self.mean_cost > SLOW_FRAME
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of an animation that asks for 60 a second, in ten seconds.
    fn frames_shown(budget: &mut FrameBudget, cost_ms: u64) -> u32 {
        let mut now = budget.next_frame();
        let (end, mut frames) = (now + Duration::from_secs(10), 0);
        while now < end {
            budget.note_frame(now, now + Duration::from_millis(cost_ms));
            now = budget.next_frame().max(now + Duration::from_micros(16_667));
            frames += 1;
        }
        frames
    }

    #[test]
    fn animations_thin_out_and_then_decorations_go_and_both_come_back() {
        let mut budget = FrameBudget::default();
        for (cost_ms, frames, is_slow) in
            [(11, 600, false), (20, 334, false), (50, 134, true), (2, 600, false)]
        {
            assert_eq!(
                (frames_shown(&mut budget, cost_ms), budget.is_slow()),
                (frames, is_slow),
                "{cost_ms} ms"
            );
        }
    }

    #[test]
    fn a_press_ends_the_rest_and_one_stall_is_no_slow_machine() {
        let mut budget = FrameBudget::default();
        budget.note_frame(Duration::ZERO, Duration::from_secs(5));
        assert!(budget.next_frame() > Duration::from_secs(5) && !budget.is_slow());
        budget.note_press();
        assert_eq!(budget.next_frame(), Duration::ZERO);
    }
}
