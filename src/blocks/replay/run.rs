//! A game together with the stream of presses that made it, from which it can be played again.

use crate::blocks::{Action, Game, Handling, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayEvent {
    Press(Action),
    Release(Action),
    /// The held directions charged during a countdown.
    Charge,
    /// The player changed to the handling at this place in the run's list.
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
            self.later_handlings.push(handling);
            self.record(ReplayEvent::Handling(self.later_handlings.len() as u32 - 1));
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

    pub fn record(&mut self, event: ReplayEvent) {
        if !self.game.is_over() {
            self.inputs.push(Input { tick: self.game.tally().ticks, event });
        }
        event.apply(&mut self.game, &self.later_handlings);
    }
}

impl ReplayEvent {
    pub fn apply(self, game: &mut Game, handlings: &[Handling]) {
        match self {
            ReplayEvent::Press(action) => game.input(action, true),
            ReplayEvent::Release(action) => game.input(action, false),
            ReplayEvent::Garbage => game.receive_row(),
            ReplayEvent::Win => game.win(),
            ReplayEvent::Charge => game.charge_held_directions(),
            ReplayEvent::Handling(index) => game.set_handling(handlings[index as usize]),
        }
    }
}
