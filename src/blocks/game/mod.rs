//! One game of falling blocks. Presses act the moment they arrive; time acts in ticks.
//!
//! A piece spawns (`spawning`), moves (`movement`) and locks (`locking`). Keys reach it through `timing`.

mod active;
mod auto_shift;
mod console;
mod console_pad;
mod controls;
mod editing;
pub mod feats;
mod finesse;
mod garbage;
mod immediate;
mod locking;
mod movement;
pub mod report;
pub mod round;
mod spawning;
#[cfg(test)]
mod tests;
mod timing;
mod versus;
pub mod versus_match;

use std::collections::VecDeque;
use std::sync::Arc;

use active::ActivePiece;
use console_pad::ConsolePad;
use controls::Controls;
use feats::Feats;
use garbage::Garbage;
use report::{End, GameEvent, HeldBrick, Tally};

use super::movement::piece_set::PieceSet;
use super::rules::dealer::Dealer;
use super::rules::scoring::Streaks;
use super::rules::time::earliest;
use super::{Action, BrickId, Field, Form, GarbageSource, Handling, Letter, Piece, Ruleset, Setup, Spin};
use crate::random::{Random, Stream};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// The wait before a piece spawns (ARE). The wait before the start of a game is one too.
    EntryDelay {
        ticks_left: u32,
    },
    Falling,
    /// Full rows are still on the field.
    ClearDelay {
        ticks_left: u32,
    },
    Over(End),
}

#[derive(Clone, Copy)]
enum LockCause {
    HardDrop,
    /// The lock delay ran out, or a step down failed.
    Gravity,
}

#[derive(Clone, Debug)]
pub struct Game {
    setup: Arc<Setup>,
    piece_set: Arc<PieceSet>,
    field: Field,
    dealer: Dealer,
    garbage: Garbage,
    /// For each row of garbage that the rival has sent, the tick from which it may rise.
    incoming: VecDeque<u32>,
    phase: Phase,
    /// The falling piece, or in other phases the last one.
    active: ActivePiece,
    held_brick: Option<BrickId>,
    may_hold: bool,
    /// The placement that the finesse trainer has refused, until the piece is placed again or held.
    refused_placement: Option<Piece>,
    tally: Tally,
    feats: Feats,
    streaks: Streaks,
    controls: Controls,
    pad: ConsolePad,
    events: Vec<GameEvent>,
}

impl Game {
    pub fn new(setup: Setup) -> Game {
        Game::with_dealer(Dealer::new(&setup), setup)
    }

    /// A game that ends with the set-up's queue. A brick that is still in hold then comes out by itself.
    pub fn with_last_brick(setup: Setup) -> Game {
        Game::with_dealer(Dealer::finite(&setup), setup)
    }

    fn with_dealer(dealer: Dealer, setup: Setup) -> Game {
        let rules = setup.rules.ruleset();
        let mut field = setup.field();
        let mut random = Random::new(setup.seed, Stream::Garbage);
        if rules.scattered_start && setup.mode.spec().garbage == GarbageSource::Scattered {
            let rows = ((setup.level - rules.first_level) as i32).min(setup.rows / 2);
            field.scatter(rows, setup.bricks.len(), &mut random);
        }
        let mut garbage = Garbage::new(setup.mode, random);
        garbage.top_up(&mut field);
        let piece_set = PieceSet::new(&setup.bricks, rules);
        let mut game = Game {
            // A placeholder until the first spawn.
            active: ActivePiece::new(piece_set.spawned(&field, 0)),
            piece_set: Arc::new(piece_set),
            field,
            dealer,
            garbage,
            incoming: VecDeque::new(),
            phase: Phase::Falling,
            held_brick: setup.held_brick,
            may_hold: true,
            refused_placement: None,
            tally: Tally { level: setup.level, ..Tally::default() },
            feats: Feats::default(),
            streaks: Streaks::default(),
            controls: Controls::new(setup.handling),
            pad: ConsolePad::default(),
            events: Vec::new(),
            setup: Arc::new(setup),
        };
        game.spawn_next_after(game.setup.mode.ready_ticks());
        game
    }

    pub fn input(&mut self, action: Action, down: bool) {
        self.events.clear();
        if self.is_over() || !self.rules().allows(action) {
            return;
        }
        self.controls.held.set(action, down);
        if down {
            self.count_press(action);
            self.key_down(action);
        } else {
            self.key_up(action);
        }
    }

    pub fn tick(&mut self) {
        self.events.clear();
        if self.is_over() {
            return;
        }
        self.tally.ticks += 1;
        self.dealer.tick();
        match self.phase {
            Phase::EntryDelay { ticks_left } => {
                self.controls.auto_shift.charge();
                self.spawn_next_after(ticks_left - 1);
            }
            Phase::Falling => self.tick_falling(),
            Phase::ClearDelay { ticks_left } => {
                self.controls.auto_shift.charge();
                self.finish_placement_after(ticks_left - 1);
            }
            Phase::Over(_) => {}
        }
        if self.ticks_to_time_limit() == Some(0) && !self.is_over() {
            self.end(End::Finished);
        }
    }

    pub fn tick_until(&mut self, ticks: u32) {
        while self.tally.ticks < ticks && !self.is_over() {
            self.tick();
        }
    }

    fn end(&mut self, end: End) {
        self.phase = Phase::Over(end);
        self.events.push(GameEvent::Over);
    }

    /// What the last `input` or `tick` caused.
    pub fn events(&self) -> &[GameEvent] {
        &self.events
    }

    /// With no input, nothing happens before this many ticks have passed; none if nothing ever will.
    pub fn ticks_to_next_change(&self) -> Option<u32> {
        let wait = match self.phase {
            Phase::Over(_) => return None,
            Phase::EntryDelay { ticks_left } | Phase::ClearDelay { ticks_left } => Some(ticks_left),
            Phase::Falling => self.ticks_to_falling_change(),
        };
        earliest(&[wait, self.ticks_to_time_limit()])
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

    /// The T-spin that the falling piece would score, if it locked where it is.
    pub(super) fn spin(&self) -> Spin {
        self.active.spin
    }

    pub fn handling(&self) -> Handling {
        self.controls.handling
    }

    pub fn set_handling(&mut self, handling: Handling) {
        self.events.clear();
        self.controls.handling = handling;
    }

    pub fn is_held(&self, action: Action) -> bool {
        self.controls.held.contains(action)
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn feats(&self) -> Feats {
        self.feats
    }

    /// The ticks of play, which leave out the wait before the start.
    pub fn clock(&self) -> u32 {
        self.tally.ticks.saturating_sub(self.setup.mode.ready_ticks())
    }

    pub fn is_getting_ready(&self) -> bool {
        self.tally.ticks < self.setup.mode.ready_ticks()
    }

    fn ticks_to_time_limit(&self) -> Option<u32> {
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

    /// In a Dig, the rows of garbage at the bottom of the field.
    pub(super) fn rows_to_dig(&self) -> u32 {
        self.garbage.on_field()
    }

    pub fn outcome(&self) -> Option<End> {
        if let Phase::Over(end) = self.phase { Some(end) } else { None }
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// The falling piece; none during a delay, or once the game is over.
    pub fn piece(&self) -> Option<Piece> {
        if self.phase == Phase::Falling { Some(self.active.piece) } else { None }
    }

    /// Where a hard drop would take a piece.
    pub fn landing(&self, piece: Piece) -> Piece {
        self.piece_set.slid(&self.field, piece, 0, -1)
    }

    /// During a line clear delay, the ticks that are left of it.
    pub fn clear_delay_left(&self) -> Option<u32> {
        if let Phase::ClearDelay { ticks_left } = self.phase { Some(ticks_left) } else { None }
    }

    pub fn form(&self, brick: BrickId, turn: u8) -> &Form {
        self.piece_set.form(brick, turn)
    }

    pub fn letter(&self, brick: BrickId) -> Option<Letter> {
        self.piece_set.letter(brick)
    }

    /// The part of the queue that the player is shown.
    pub fn previews(&self) -> impl Iterator<Item = BrickId> {
        self.dealer.queue().take(self.rules().previews)
    }

    /// Whether a new bag begins with this preview.
    pub fn starts_bag(&self, preview: usize) -> bool {
        self.dealer.starts_bag(preview)
    }

    pub fn held_brick(&self) -> Option<HeldBrick> {
        self.held_brick.map(|brick| HeldBrick { brick, may_swap: self.may_hold })
    }
}
