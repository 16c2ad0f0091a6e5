//! What the console's players count: how often each brick has come, and the waits for an I.

use crate::blocks::Letter;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Droughts {
    /// The pieces dealt, in the order of `Letter::ALL`.
    pub dealt: [u32; Letter::ALL.len()],
    /// The pieces since the last I.
    pub current: u32,
    pub longest: u32,
    /// How many have been long.
    pub long_ones: u32,
}

impl Droughts {
    pub const LONG: u32 = 13;

    pub(super) fn count(&mut self, letter: Option<Letter>) {
        if let Some(letter) = letter {
            self.dealt[letter as usize] += 1;
        }
        self.current = if letter == Some(Letter::I) { 0 } else { self.current + 1 };
        self.longest = self.longest.max(self.current);
        if self.current == Droughts::LONG {
            self.long_ones += 1;
        }
    }
}
