//! Learns from a game's events where each brick went.

use crate::blocks::movement::physics::Placement;
use crate::blocks::{Game, GameEvent, Spin};

#[derive(Clone, Copy, Default)]
pub struct MoveWatcher {
    /// A brick has locked, and what it cleared is not yet known.
    locked: Option<Placement>,
}

impl MoveWatcher {
    /// To be called after each input or tick. Returns a placement once its rows have been cleared.
    pub fn observe(&mut self, game: &Game) -> Option<Placement> {
        for &event in game.events() {
            match (event, &mut self.locked) {
                (GameEvent::Locked(piece), _) => {
                    self.locked = Some(Placement { piece, spin: Spin::None, is_tuck: false })
                }
                (GameEvent::Cleared { clear, .. }, Some(placement)) => placement.spin = clear.spin,
                _ => {}
            }
        }
        self.locked.take_if(|_| game.clear_delay_left().is_none())
    }
}
