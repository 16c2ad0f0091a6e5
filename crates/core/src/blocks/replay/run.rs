//! A game together with the stream of presses that made it, from which it can be played again.

use crate::blocks::{Action, Game, Handling, Setup};

/// Something that reaches a game from outside, other than time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayEvent {
    Press(Action),
    Release(Action),
    /// DAS charged fully during a countdown.
    Charge,
    /// The player changed to the handling at this index of `Run::later_handlings`.
    Handling(u32),
    /// The rival sent a row of garbage.
    Garbage,
    /// The rival topped out.
    Win,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    /// The ticks that had passed.
    pub tick: u32,
    pub event: ReplayEvent,
}

#[derive(Clone, Debug)]
pub struct Run {
    game: Game,
    inputs: Vec<Input>,
    /// Each handling that the player changed to after the start, in order.
    later_handlings: Vec<Handling>,
}

impl Run {
    pub fn new(setup: Setup) -> Run {
        Run::replayed(setup, Vec::new(), Vec::new(), 0)
    }

    /// Plays a stream again, and then on until `ticks` have passed.
    pub fn replayed(setup: Setup, inputs: Vec<Input>, later_handlings: Vec<Handling>, ticks: u32) -> Run {
        let mut game = Game::new(setup);
        for input in &inputs {
            game.tick_until(input.tick);
            input.event.apply(&mut game, &later_handlings);
        }
        game.tick_until(ticks);
        Run { game, inputs, later_handlings }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    pub fn later_handlings(&self) -> &[Handling] {
        &self.later_handlings
    }

    pub fn input(&mut self, action: Action, down: bool) {
        self.record(if down { ReplayEvent::Press(action) } else { ReplayEvent::Release(action) });
    }

    pub fn charge_held_directions(&mut self) {
        self.record(ReplayEvent::Charge);
    }

    pub fn set_handling(&mut self, handling: Handling) {
        if handling != self.game.handling() && !self.game.is_over() {
            let index = self.later_handlings.len() as u32;
            self.later_handlings.push(handling);
            self.record(ReplayEvent::Handling(index));
        }
    }

    pub fn release_all(&mut self) {
        for action in Action::ALL {
            if self.game.is_held(action) {
                self.input(action, false);
            }
        }
    }

    pub fn tick(&mut self) {
        self.game.tick();
    }

    /// Applies an event to the game and, unless the game is over, adds it to the stream.
    pub fn record(&mut self, event: ReplayEvent) {
        if !self.game.is_over() {
            self.inputs.push(Input { tick: self.game.tally().ticks, event });
        }
        event.apply(&mut self.game, &self.later_handlings);
    }
}

impl ReplayEvent {
    pub(super) fn apply(self, game: &mut Game, handlings: &[Handling]) {
        match self {
            ReplayEvent::Press(action) => game.input(action, true),
            ReplayEvent::Release(action) => game.input(action, false),
            ReplayEvent::Garbage => game.receive_garbage_row(),
            ReplayEvent::Win => game.win(),
            ReplayEvent::Charge => game.charge_held_directions(),
            ReplayEvent::Handling(index) => game.set_handling(handlings[index as usize]),
        }
    }
}
