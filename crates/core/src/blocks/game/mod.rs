//! One game of falling blocks. Presses act the moment they arrive; time acts in ticks.
//!
//! A piece spawns (`spawning`), moves (`movement`) and locks (`locking`). Keys reach it through `timing`.

mod active;
pub mod course;
pub mod drought;
mod editing;
pub mod feats;
mod finesse;
mod garbage;
mod locking;
mod movement;
pub mod report;
pub mod round;
mod sections;
mod spawning;
#[cfg(test)]
mod tests;
mod timing;
mod versus;
pub mod versus_match;

use std::collections::VecDeque;
use std::sync::Arc;

use active::ActivePiece;
use course::{Combo, Course};
use feats::Feats;
use garbage::Garbage;
use report::{End, GameEvent, HeldBrick, Tally};
use timing::arcade_pad::ArcadePad;
use timing::console_pad::ConsolePad;
use timing::controls::Controls;

use super::movement::piece_set::PieceSet;
use super::rules::dealer::Dealer;
use super::rules::scoring::Streaks;
use super::rules::time::earliest;
use super::{Action, BrickId, Field, Form, Handling, Letter, Piece, Ranking, Ruleset, Setup, Spin, Stack};
use crate::random::{Random, Stream};

/// A fading cell ages by a step this often, and so is gone after five seconds.
const TICKS_PER_FADE: u32 = 6;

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
    combo: Combo,
    course: Course,
    controls: Controls,
    console_pad: ConsolePad,
    arcade_pad: ArcadePad,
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
        let mut field = setup.field();
        let mut random = Random::new(setup.seed, Stream::Garbage);
        field.scatter(setup.scattered_rows(), setup.bricks.len(), &mut random);
        let mut garbage = Garbage::new(setup.mode, random);
        garbage.top_up(&mut field);
        let piece_set = PieceSet::new(&setup.bricks, &setup.rules);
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
            tally: Tally { level: setup.level, lines: setup.starting_lines(), ..Tally::default() },
            feats: Feats::default(),
            streaks: Streaks::default(),
            combo: Combo::default(),
            course: Course::new(&setup),
            controls: Controls::new(setup.handling),
            console_pad: ConsolePad::default(),
            arcade_pad: ArcadePad::default(),
            events: Vec::new(),
            setup: Arc::new(setup),
        };
        game.spawn_next_after(game.setup.ready_ticks());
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
        if self.is_frame() {
            self.play_frame();
        }
        if self.phase == Phase::Falling && self.ticks_to_rise() == Some(0) {
            self.raise_row_under_piece();
        }
        if self.ticks_to_fade() == Some(TICKS_PER_FADE) && self.field.fade() {
            self.events.push(GameEvent::Faded);
        }
        self.end_roll_if_due();
        if self.ticks_to_time_limit() == Some(0) && !self.is_over() {
            self.end(End::Finished);
        }
    }

    fn play_frame(&mut self) {
        self.dealer.tick();
        match self.phase {
            Phase::EntryDelay { ticks_left } => {
                self.charge_das();
                self.spawn_next_after(ticks_left - 1);
            }
            Phase::Falling => {
                self.decay_grade_points();
                self.tick_falling();
            }
            Phase::ClearDelay { ticks_left } => {
                self.charge_das();
                self.finish_placement_after(ticks_left - 1);
            }
            Phase::Over(_) => {}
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
            Phase::Falling => {
                let rise = self.ticks_to_rise().map(|ticks| ticks.max(1));
                earliest(&[self.ticks_to_falling_change(), rise])
            }
        };
        earliest(&[wait, self.ticks_to_time_limit(), self.ticks_to_fade(), self.roll_ticks_left()])
    }

    /// 0 if a row of garbage is due; none if rows do not rise by themselves.
    fn ticks_to_rise(&self) -> Option<u32> {
        Some(self.garbage.next_rise()?.saturating_sub(self.clock()))
    }

    fn ticks_to_fade(&self) -> Option<u32> {
        (self.stack_view() == Stack::Fading).then_some(TICKS_PER_FADE - self.tally.ticks % TICKS_PER_FADE)
    }

    /// The levels above the first, or else the section.
    pub fn stage(&self) -> u32 {
        self.rules().stage(self.tally.level)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn rules(&self) -> &Ruleset {
        &self.setup.rules
    }

    pub(super) fn piece_set(&self) -> &Arc<PieceSet> {
        &self.piece_set
    }

    pub(super) fn streaks(&self) -> Streaks {
        self.streaks
    }

    /// The spin that the falling piece would score, if it locked where it is.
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

    /// The ticks of play, which leave out the wait before the start and the roll after the end.
    pub fn clock(&self) -> u32 {
        self.course.roll_start.unwrap_or(self.tally.ticks).saturating_sub(self.setup.ready_ticks())
    }

    pub fn is_getting_ready(&self) -> bool {
        self.tally.ticks < self.setup.ready_ticks()
    }

    fn ticks_to_time_limit(&self) -> Option<u32> {
        self.setup.mode.time_limit().map(|limit| limit - self.clock())
    }

    /// The lines that count towards the mode's goal.
    pub fn progress(&self) -> u32 {
        if self.setup.mode.spec().is_dig() { self.garbage.cleared() } else { self.tally.lines }
    }

    /// What the game is ranked by, so far: points, ticks, bricks, rows or the number of a grade.
    pub fn result(&self) -> u64 {
        match self.setup.ranking() {
            Ranking::Unranked | Ranking::HighestScore => self.tally.score,
            Ranking::ShortestTime | Ranking::LongestTime => self.clock().into(),
            Ranking::FewestBricks => self.tally.pieces.into(),
            Ranking::MostRowsDug => self.progress().into(),
            Ranking::HighestGrade => self.grading().grade.number(),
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
