//! Another program's grab of the keyboard. A short one is a volume key or another hotkey, and play goes on. A long
//! one is a locked screen, and counts as losing the focus.

use std::time::{Duration, Instant};

const LONGEST_HOTKEY: Duration = Duration::from_secs(3);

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

    pub fn time_to_long(&self, now: Instant) -> Option<Duration> {
        match self {
            Grab::Short { until } => Some(until.saturating_duration_since(now)),
            Grab::None | Grab::Long => None,
        }
    }

    /// True only once.
    pub fn becomes_long(&mut self, now: Instant) -> bool {
        let is_due = self.time_to_long(now) == Some(Duration::ZERO);
        if is_due {
            *self = Grab::Long;
        }
        is_due
    }
}
