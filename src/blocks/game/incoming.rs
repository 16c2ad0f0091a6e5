//! The garbage of versus: rows that a rival has sent wait, may be cancelled, and then rise.

use std::collections::VecDeque;

use super::{End, Game, GameEvent};
use crate::tick::TICKS_PER_SECOND;

/// The time that there is to answer an attack.
const WAIT: u32 = TICKS_PER_SECOND / 2;
const MOST_AT_ONCE: usize = 8;
/// Far more than any field holds.
const MOST_WAITING: usize = 200;

/// For each row, the tick from which it may rise. Rows with the same tick are one attack, and share a hole.
pub type Incoming = VecDeque<u32>;

impl Game {
    pub fn receive_row(&mut self) {
        self.events.clear();
        if !self.is_over() && self.incoming.len() < MOST_WAITING {
            self.incoming.push_back(self.tally.ticks + WAIT);
        }
    }

    /// The rival has topped out.
    pub fn win(&mut self) {
        self.events.clear();
        if !self.is_over() {
            self.end(End::Finished);
        }
    }

    /// The rows that wait, and those of them that are ready to rise.
    pub fn incoming(&self) -> (usize, usize) {
        (self.incoming.len(), self.incoming.partition_point(|&due| due <= self.tally.ticks))
    }

    /// An attack first cancels what is waiting. What is ready rises after a brick that cleared nothing.
    pub(super) fn trade_garbage(&mut self, attack: u32, cleared: bool) {
        let cancelled = self.incoming.len().min(attack as usize);
        self.incoming.drain(..cancelled);
        self.tally.attack += attack;
        self.tally.sent += attack - cancelled as u32;
        let ready = if cleared { 0 } else { self.incoming().1.min(MOST_AT_ONCE) };
        let rising: Vec<_> = self.incoming.drain(..ready).collect();
        for attack in rising.chunk_by(|one, other| one == other) {
            let hole = self.garbage.next_hole(self.field.columns());
            attack.iter().for_each(|_| self.field.push_garbage(hole));
        }
        self.events.extend((!rising.is_empty()).then_some(GameEvent::GarbageRose));
    }
}
