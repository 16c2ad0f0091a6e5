//! What a player has achieved in a game besides its score. No rule depends on these counts.

use super::drought::Droughts;
use crate::blocks::rules::scoring::QUAD_LINES;
use crate::blocks::{Clear, Spin};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feats {
    pub singles: u32,
    pub doubles: u32,
    pub triples: u32,
    /// Clears of four lines or more.
    pub quads: u32,
    /// With the minis, and those that cleared nothing.
    pub spins: u32,
    pub perfect_clears: u32,
    pub best_combo: u32,
    /// The most back-to-back bonuses in a row.
    pub best_chain: u32,
    chain: u32,
    /// Those that were cleared, without any head start.
    pub lines: u32,
    quad_lines: u32,
    /// The lines since the last quad.
    pub burn: u32,
    pub droughts: Droughts,
}

impl Feats {
    /// The share of the lines that quads cleared, rounded. None before the first line.
    pub fn quad_percent(&self) -> Option<u32> {
        (100 * self.quad_lines + self.lines / 2).checked_div(self.lines)
    }

    pub(super) fn count(&mut self, clear: Clear) {
        if clear.spin != Spin::None {
            self.spins += 1;
        }
        match clear.lines {
            // A placement that clears nothing leaves the chain as it is.
            0 => return,
            1 => self.singles += 1,
            2 => self.doubles += 1,
            3 => self.triples += 1,
            _ => self.quads += 1,
        }
        self.lines += clear.lines;
        if clear.lines >= QUAD_LINES {
            self.quad_lines += clear.lines;
            self.burn = 0;
        } else {
            self.burn += clear.lines;
        }
        if clear.perfect {
            self.perfect_clears += 1;
        }
        self.chain = if clear.back_to_back { self.chain + 1 } else { 0 };
        self.best_chain = self.best_chain.max(self.chain);
        self.best_combo = self.best_combo.max(clear.combo);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::Rules;
    use crate::blocks::rules::scoring::Streaks;

    #[test]
    fn a_chain_outlasts_a_placement_that_clears_nothing_and_ends_at_a_plain_clear() {
        let rules = Rules::Modern.ruleset();
        let mut streaks = Streaks::default();
        let mut feats = Feats::default();
        let (plain, spin) = (Spin::None, Spin::Full);
        for (lines, spin) in
            [(4, plain), (0, spin), (2, spin), (0, plain), (4, plain), (1, plain), (4, plain), (5, plain)]
        {
            feats.count(rules.classify(&mut streaks, None, lines, spin, lines == 5));
        }
        let expected = Feats {
            singles: 1,
            doubles: 1,
            triples: 0,
            quads: 4,
            spins: 2,
            perfect_clears: 1,
            best_combo: 3,
            best_chain: 2,
            chain: 1,
            lines: 20,
            quad_lines: 17,
            burn: 0,
            droughts: Droughts::default(),
        };
        assert_eq!(feats, expected);
    }
}
