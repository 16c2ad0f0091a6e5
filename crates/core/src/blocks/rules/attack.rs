//! The rows of garbage that a clear sends in versus.

use serde::Deserialize;

use super::scoring::{Clear, Spin};
use super::table::entry_or_last;

/// No clear sends more, however long its combo.
const MAX_ROWS: u32 = 200;
/// Where a combo multiplies, it sends at least one more row from each of these steps on.
const COMBO_FLOOR_STEPS: [u32; 5] = [2, 6, 16, 43, 118];

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attack {
    /// From one line. A mini spin sends the same.
    pub lines: Vec<u32>,
    /// Likewise, for a full spin.
    pub spin: Vec<u32>,
    pub back_to_back: u32,
    /// Added for the first clear of a combo, the second and so on.
    pub combo: Vec<u32>,
    /// In place of that table, each step of a combo adds a quarter of what the clear sends.
    pub combo_multiplies: bool,
    pub perfect: u32,
    /// A perfect clear sends its rows as well as the clear's own, and not in their place.
    pub perfect_adds: bool,
}

/// That of every built-in rule set.
impl Default for Attack {
    fn default() -> Self {
        Attack {
            lines: vec![0, 1, 2, 4, 6],
            spin: vec![2, 4, 6],
            back_to_back: 1,
            combo: vec![0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
            combo_multiplies: false,
            perfect: 10,
            perfect_adds: false,
        }
    }
}

impl Attack {
    pub fn rows(&self, clear: Clear) -> u32 {
        if clear.lines == 0 {
            return 0;
        }
        if clear.perfect && !self.perfect_adds {
            return self.perfect;
        }
        let table = if clear.spin == Spin::Full { &self.spin } else { &self.lines };
        let mut rows = entry_or_last(table, clear.lines - 1);
        if clear.back_to_back {
            rows += self.back_to_back;
        }
        if self.combo_multiplies {
            let floor = COMBO_FLOOR_STEPS.partition_point(|&step| step <= clear.combo) as u32;
            rows = (rows.saturating_mul(4 + clear.combo) / 4).max(floor);
        } else {
            rows += entry_or_last(&self.combo, clear.combo);
        }
        if clear.perfect {
            rows += self.perfect;
        }
        rows.min(MAX_ROWS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(lines: u32) -> Clear {
        Clear { lines, ..Clear::default() }
    }

    #[test]
    fn the_usual_table_sends_what_the_manual_says() {
        let sent = |clear| Attack::default().rows(clear);
        assert_eq!([0, 1, 2, 3, 4, 5].map(|lines| sent(plain(lines))), [0, 0, 1, 2, 4, 6]);
        assert_eq!([0, 1, 2, 3].map(|lines| sent(Clear { spin: Spin::Full, ..plain(lines) })), [0, 2, 4, 6]);
        assert_eq!([1, 2].map(|lines| sent(Clear { spin: Spin::Mini, ..plain(lines) })), [0, 1]);
        assert_eq!(sent(Clear { back_to_back: true, combo: 4, ..plain(4) }), 4 + 1 + 2);
        assert_eq!(sent(Clear { combo: 99, ..plain(1) }), 5);
        assert_eq!(sent(Clear { perfect: true, back_to_back: true, combo: 4, ..plain(4) }), 10);
    }

    #[test]
    fn a_combo_that_multiplies_adds_a_quarter_for_each_step() {
        let attack = Attack { combo_multiplies: true, perfect: 5, perfect_adds: true, ..Attack::default() };
        for (lines, rows) in [
            (1, [0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2]),
            (2, [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3]),
            (3, [2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7]),
            (4, [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]),
        ] {
            assert_eq!(
                std::array::from_fn(|combo| attack.rows(Clear { combo: combo as u32, ..plain(lines) })),
                rows
            );
        }
        for combo in 2..300 {
            let floor = (1.0 + 1.25 * f64::from(combo)).ln() as u32;
            assert_eq!(attack.rows(Clear { combo, ..plain(1) }), floor, "{combo}");
        }
        assert_eq!(attack.rows(Clear { perfect: true, ..plain(4) }), 9);
        assert_eq!(attack.rows(Clear { combo: 1_000_000, ..plain(4) }), MAX_ROWS);
    }
}
