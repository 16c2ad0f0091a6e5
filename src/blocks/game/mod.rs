//! One game of falling blocks. Presses act the moment they arrive; time acts in ticks.

mod console;
mod controls;
mod editing;
mod garbage;
mod incoming;
mod movement;
mod placing;
pub mod round;
#[cfg(test)]
mod tests;
mod timing;

use std::sync::Arc;

use console::Pad;
use controls::Controls;
use garbage::Garbage;
use incoming::Incoming;

use super::movement::piece_set::PieceSet;
use super::rules::dealer::Dealer;
use super::rules::scoring::Streaks;
use super::rules::time::Span;
use super::{
    Action, BrickId, Clear, Field, Form, Handling, Letter, Piece, RowSet, Ruleset, Setup, Spin, Stroke,
};
use crate::blocks::GarbageSource;
use crate::random::{Random, Stream};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEvent {
    Spawned,
    Moved,
    Dropped {
        to: Piece,
        rows: i32,
    },
    Locked(Piece),
    /// A spin is reported even if it clears no rows.
    Cleared {
        rows: RowSet,
        clear: Clear,
        points: u64,
    },
    GarbageRose,
    LevelUp,
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: u64,
    pub lines: u32,
    pub level: u32,
    pub pieces: u32,
    pub ticks: u32,
    pub keys: u32,
    /// Presses beyond the fewest that would have done.
    pub faults: u32,
    /// Rows of garbage earned, and those of them that were not spent on cancelling.
    pub attack: u32,
    pub sent: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    ToppedOut,
    /// The mode's goal or its time limit was reached, or the rival topped out.
    Finished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// Before a brick appears.
    Waiting {
        ticks_left: u32,
    },
    Falling,
    /// Full rows are still on the field.
    Flashing {
        ticks_left: u32,
    },
    Over(End),
}

/// The newest brick, and what it has been through.
#[derive(Clone, Copy, Debug)]
struct Fall {
    piece: Piece,
    /// Time since gravity last moved it.
    falling_for: Span,
    resting_for: Span,
    /// The lowest row that it has reached.
    lowest: i32,
    /// Moves made since it first rested at that depth; none before then.
    resets: Option<u32>,
    spin: Spin,
    /// Shifts and turns pressed; none once it has been steered in a way that finesse does not judge.
    strokes: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Game {
    setup: Arc<Setup>,
    piece_set: Arc<PieceSet>,
    field: Field,
    dealer: Dealer,
    garbage: Garbage,
    incoming: Incoming,
    phase: Phase,
    fall: Fall,
    held_brick: Option<BrickId>,
    may_hold: bool,
    /// Where the trainer last refused a placement.
    correction: Option<Piece>,
    tally: Tally,
    streaks: Streaks,
    controls: Controls,
    pad: Pad,
    events: Vec<GameEvent>,
}

impl Game {
    pub fn new(setup: Setup) -> Game {
        let (rules, mut field) = (setup.rules.ruleset(), setup.field());
        let mut random = Random::new(setup.seed, Stream::Garbage);
        if rules.scattered_start && setup.mode.spec().garbage == GarbageSource::Scattered {
            let rows = ((setup.level - rules.first_level) as i32).min(setup.rows / 2);
            field.scatter(rows, setup.bricks.len(), &mut random);
        }
        let mut garbage = Garbage::new(setup.mode, random);
        garbage.rise(&mut field);
        let piece_set = PieceSet::new(&setup.bricks, rules);
        let mut game = Game {
            fall: Fall::of(piece_set.spawned(&field, 0)),
            piece_set: piece_set.into(),
            field,
            dealer: Dealer::new(&setup),
            garbage,
            incoming: Incoming::new(),
            phase: Phase::Falling,
            held_brick: setup.held_brick,
            may_hold: true,
            correction: None,
            tally: Tally { level: setup.level, ..Tally::default() },
            streaks: Streaks::default(),
            controls: Controls::new(setup.handling),
            pad: Pad::default(),
            events: Vec::new(),
            setup: Arc::new(setup),
        };
        game.spawn_after(game.setup.mode.ready_ticks());
        game
    }

    pub fn input(&mut self, action: Action, down: bool) {
        self.events.clear();
        if self.is_over() || !self.rules().allows(action) {
            return;
        }
        self.controls.set_held(action, down);
        if down {
            self.count_press(action);
        }
        self.take_key(action, down);
    }

    pub fn tick(&mut self) {
        self.events.clear();
        if self.is_over() {
            return;
        }
        self.tally.ticks += 1;
        self.dealer.tick();
        match &mut self.phase {
            Phase::Waiting { ticks_left } | Phase::Flashing { ticks_left } => {
                *ticks_left -= 1;
                self.controls.shifter.charge();
                match self.phase {
                    Phase::Waiting { ticks_left: 0 } => self.spawn_after(0),
                    Phase::Flashing { ticks_left: 0 } => self.clear_and_go_on(),
                    _ => {}
                }
            }
            _ => self.tick_falling(),
        }
        if self.ticks_left() == Some(0) && !self.is_over() {
            self.end(End::Finished);
        }
    }

    pub fn tick_until(&mut self, ticks: u32) {
        while self.tally.ticks < ticks && !self.is_over() {
            self.tick();
        }
    }

    /// What the last `input` or `tick` caused.
    pub fn events(&self) -> &[GameEvent] {
        &self.events
    }

    /// With no input, nothing happens before this many ticks have passed; none if nothing ever will.
    pub fn ticks_to_next_change(&self) -> Option<u32> {
        let wait = match self.phase {
            Phase::Over(_) => return None,
            Phase::Waiting { ticks_left } | Phase::Flashing { ticks_left } => Some(ticks_left),
            Phase::Falling => self.ticks_to_falling_change(),
        };
        [wait, self.ticks_left()].into_iter().flatten().min()
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn rules(&self) -> &'static Ruleset {
        self.piece_set.rules
    }

    pub(super) fn piece_set(&self) -> &Arc<PieceSet> {
        &self.piece_set
    }

    pub(super) fn streaks(&self) -> Streaks {
        self.streaks
    }

    /// What the falling brick would score as, if it locked where it is.
    pub(super) fn spin(&self) -> Spin {
        self.fall.spin
    }

    pub fn handling(&self) -> Handling {
        self.controls.handling
    }

    pub fn set_handling(&mut self, handling: Handling) {
        self.events.clear();
        self.controls.handling = handling;
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The ticks of play, which leave out the wait before the start.
    pub fn clock(&self) -> u32 {
        self.tally.ticks.saturating_sub(self.setup.mode.ready_ticks())
    }

    pub fn is_getting_ready(&self) -> bool {
        self.tally.ticks < self.setup.mode.ready_ticks()
    }

    fn ticks_left(&self) -> Option<u32> {
        self.setup.mode.time_limit().map(|limit| limit - self.clock())
    }

    /// The lines that count towards the mode's goal.
    pub fn progress(&self) -> u32 {
        if self.setup.mode.spec().garbage == GarbageSource::Stock {
            self.garbage.cleared()
        } else {
            self.tally.lines
        }
    }

    pub fn outcome(&self) -> Option<End> {
        if let Phase::Over(end) = self.phase { Some(end) } else { None }
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    pub fn piece(&self) -> Option<Piece> {
        (self.phase == Phase::Falling).then_some(self.fall.piece)
    }

    /// Where a piece would come to rest.
    pub fn landing(&self, piece: Piece) -> Piece {
        self.piece_set.slid(&self.field, piece, 0, -1)
    }

    /// While full rows wait to go, the ticks that they have left.
    pub fn flashing(&self) -> Option<u32> {
        if let Phase::Flashing { ticks_left } = self.phase { Some(ticks_left) } else { None }
    }

    pub fn form(&self, brick: BrickId, turn: u8) -> &Form {
        self.piece_set.form(brick, turn)
    }

    pub fn letter(&self, brick: BrickId) -> Option<Letter> {
        self.piece_set.letter(brick)
    }

    /// The bricks that the player is shown.
    pub fn coming(&self) -> impl Iterator<Item = BrickId> {
        self.dealer.coming().take(self.rules().previews)
    }

    /// The brick in hold, and whether it may be swapped now.
    pub fn held_brick(&self) -> Option<(BrickId, bool)> {
        self.held_brick.map(|brick| (brick, self.may_hold))
    }

    /// The placement that the trainer has asked for again, and the shortest way to it.
    pub fn correction(&self) -> Option<(Piece, &[Stroke])> {
        self.correction.and_then(|piece| Some((piece, self.piece_set.shortest_route(&self.field, piece)?)))
    }
}

impl Fall {
    fn of(piece: Piece) -> Fall {
        Fall {
            piece,
            falling_for: 0,
            resting_for: 0,
            lowest: i32::MAX,
            resets: None,
            spin: Spin::None,
            strokes: Some(0),
        }
    }
}
