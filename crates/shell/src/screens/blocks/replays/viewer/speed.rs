//! How fast a replay plays.

const QUARTERS_PER_TICK: u32 = 4;

struct Rate {
    /// The quarters of a tick that are played in each tick of real time.
    quarters: u32,
    label: &'static str,
}

const RATES: [Rate; 6] = [
    Rate { quarters: 1, label: "1/4" },
    Rate { quarters: 2, label: "1/2" },
    Rate { quarters: 4, label: "1x" },
    Rate { quarters: 8, label: "2x" },
    Rate { quarters: 16, label: "4x" },
    Rate { quarters: 32, label: "8x" },
];
const REAL_TIME_INDEX: usize = 2;

pub struct Speed {
    rate_index: usize,
    /// They have passed, and do not yet add up to a tick.
    unplayed_quarters: u32,
}

impl Speed {
    pub const REAL_TIME: Speed = Speed { rate_index: REAL_TIME_INDEX, unplayed_quarters: 0 };

    pub fn label(&self) -> &'static str {
        RATES[self.rate_index].label
    }

    pub fn increase(&mut self) {
        self.rate_index = (self.rate_index + 1).min(RATES.len() - 1);
    }

    pub fn decrease(&mut self) {
        self.rate_index = self.rate_index.saturating_sub(1);
    }

    /// As `increase`, but the slowest follows the fastest.
    pub fn cycle(&mut self) {
        self.rate_index = (self.rate_index + 1) % RATES.len();
    }

    /// Lets a tick of real time pass. Returns how many ticks of the replay to play.
    pub fn tick(&mut self) -> u32 {
        let quarters = self.unplayed_quarters + RATES[self.rate_index].quarters;
        self.unplayed_quarters = quarters % QUARTERS_PER_TICK;
        quarters / QUARTERS_PER_TICK
    }
}
