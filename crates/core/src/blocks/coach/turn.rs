//! A game as the list of its bricks: what the player saw, what they did, and how long it took.

use crate::blocks::bot::{BotView, Plan};
use crate::blocks::movement::physics::Placement;
use crate::blocks::{Clear, End, Game, GameEvent, Run, Spin, Tally};

/// Only this many bricks at the end of a game are reviewed.
pub const MAX_TURNS: u32 = 3000;

pub struct Turn {
    /// As the brick spawned.
    pub tally: Tally,
    pub view: BotView,
    pub played: Plan,
    pub clear: Clear,
    /// The game ended with it, or with the spawn after it.
    pub tops_out: bool,
    /// Garbage rose after it, or the roll emptied the field, so the next turn does not follow from it alone.
    pub garbage_rose: bool,
    /// The tick of its first press, or of its lock if there was none.
    pub first_press: u32,
    /// As it locked.
    pub tally_after: Tally,
}

/// A brick that has spawned and not yet locked.
struct Falling {
    tally: Tally,
    view: BotView,
    first_press: Option<u32>,
    has_held: bool,
}

pub fn turns(run: &Run) -> Vec<Turn> {
    let first = run.game().tally().pieces.saturating_sub(MAX_TURNS);
    let mut turns: Vec<Turn> = Vec::new();
    let mut falling: Option<Falling> = None;
    // The place in `turns` of the brick that locked last, if it is there.
    let mut last_locked = None;
    run.watch(|game| {
        let tally = game.tally();
        if let Some(falling) = &mut falling {
            falling.observe(game);
        }
        for &event in game.events() {
            match (event, last_locked.and_then(|index: usize| turns.get_mut(index))) {
                (GameEvent::Locked(piece), _) => {
                    last_locked = falling.is_some().then_some(turns.len());
                    let placement = Placement { piece, spin: Spin::None, is_tuck: false };
                    turns.extend(falling.take().map(|falling| falling.locked(placement, tally)));
                }
                (GameEvent::Cleared { clear, .. }, Some(turn)) => {
                    turn.clear = clear;
                    turn.played.placement.spin = clear.spin;
                }
                (GameEvent::GarbageRose | GameEvent::RollBegan, Some(turn)) => turn.garbage_rose = true,
                (GameEvent::Over, Some(turn)) if falling.is_none() => {
                    turn.tops_out = game.outcome() == Some(End::ToppedOut);
                }
                _ => {}
            }
        }
        if falling.is_none() && tally.pieces >= first {
            // It is judged from its spawn, wherever keys that were already down have taken it.
            let view = BotView::new(game).map(|view| BotView { falling: None, ..view });
            falling = view.map(|view| Falling { tally, view, first_press: None, has_held: false });
        }
    });
    turns
}

impl Falling {
    fn observe(&mut self, game: &Game) {
        let tally = game.tally();
        if tally.keys > self.tally.keys && self.first_press.is_none() {
            self.first_press = Some(tally.ticks);
        }
        // Garbage that rises under the brick is part of the position that it is placed in.
        if tally.pieces == self.tally.pieces && game.events().contains(&GameEvent::GarbageRose) {
            let BotView { board, rows_to_dig, .. } = BotView::of_any_moment(game);
            self.view.board = board;
            self.view.rows_to_dig = rows_to_dig;
        }
        if tally.pieces == self.tally.pieces && game.held_brick().map(|held| held.brick) != self.view.held {
            self.has_held = true;
        }
    }

    fn locked(self, placement: Placement, tally_after: Tally) -> Turn {
        Turn {
            tally: self.tally,
            view: self.view,
            played: Plan { holds: self.has_held, placement },
            clear: Clear::default(),
            tops_out: false,
            garbage_rose: false,
            first_press: self.first_press.unwrap_or(tally_after.ticks),
            tally_after,
        }
    }
}

impl Turn {
    pub fn view_after(&self) -> BotView {
        self.view.after(self.played).0
    }
}
