//! One game's part in versus: rows of garbage that the rival has sent wait, may be cancelled, and then rise.

use super::{End, Game, GameEvent};
use crate::blocks::{Clear, IncomingGarbage};
use crate::tick::TICKS_PER_SECOND;

/// The ticks that a player has in which to cancel an attack.
const GARBAGE_DELAY: u32 = TICKS_PER_SECOND / 2;
const MAX_ROWS_AT_ONCE: usize = 8;
/// Far more than any field holds.
const MAX_INCOMING_ROWS: usize = 200;

impl Game {
    pub fn receive_garbage_row(&mut self) {
        self.events.clear();
        if !self.is_over() && self.incoming.len() < MAX_INCOMING_ROWS {
            self.incoming.push_back(self.tally.ticks + GARBAGE_DELAY);
        }
    }

    /// The rival has topped out.
    pub fn win(&mut self) {
        self.events.clear();
        if !self.is_over() {
            self.end(End::Finished);
        }
    }

    pub fn incoming(&self) -> IncomingGarbage {
        IncomingGarbage { total: self.incoming.len(), ready: self.ready_rows() }
    }

    fn ready_rows(&self) -> usize {
        self.incoming.partition_point(|&due| due <= self.tally.ticks)
    }

    /// An attack first cancels incoming rows. Those that are ready rise after a piece that clears nothing.
    pub(super) fn exchange_garbage(&mut self, clear: Clear) {
        let attack = clear.attack;
        let cancelled = self.incoming.len().min(attack as usize);
        self.incoming.drain(..cancelled);
        self.tally.attack += attack;
        self.tally.sent += attack - cancelled as u32;
        if clear.lines == 0 {
            self.raise_ready_rows();
        }
    }

    fn raise_ready_rows(&mut self) {
        let count = self.ready_rows().min(MAX_ROWS_AT_ONCE);
        if count == 0 {
            return;
        }
        let due_ticks: Vec<u32> = self.incoming.drain(..count).collect();
        // Rows that are due on the same tick are one attack, and share a hole.
        for attack in due_ticks.chunk_by(|one, other| one == other) {
            let hole = self.garbage.next_hole(self.field.columns());
            for _ in attack {
                self.field.push_garbage(hole);
            }
        }
        self.events.push(GameEvent::GarbageRose);
    }
}
