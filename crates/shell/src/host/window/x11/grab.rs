//! Another program's grab of the keyboard. A short one is a volume key or another hotkey, and play goes on. A long
//! one is a locked screen, and counts as losing the focus.

use std::time::{Duration, Instant};

const LONGEST_HOTKEY: Duration = Duration::from_secs(3);
/// The keys that are released during a grab are reported to the grabber, so we ask for them this often.
pub const KEY_CHECK_INTERVAL: Duration = Duration::from_millis(30);

#[derive(Default, PartialEq)]
pub enum Grab {
    #[default]
    None,
    Short {
        until: Instant,
    },
    Long,
}

impl Grab {
    pub fn starting(now: Instant) -> Grab {
        Grab::Short { until: now + LONGEST_HOTKEY }
    }

    pub fn is_short(&self) -> bool {
        matches!(self, Grab::Short { .. })
    }

    /// True only once.
    pub fn becomes_long(&mut self, now: Instant) -> bool {
        let is_due = matches!(*self, Grab::Short { until } if until <= now);
        if is_due {
            *self = Grab::Long;
        }
        is_due
    }
}
