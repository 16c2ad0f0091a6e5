//! Watching a run: going forward a tick at a time, or to any moment at once. The run is never altered.

use crate::blocks::{Game, ReplayEvent, Run, Setup};
use crate::player::Player;

/// A finished game, and in versus the other side of it.
#[derive(Clone)]
pub struct Replay {
    pub run: Run,
    pub rival: Option<Rival>,
}

/// The second side of a round of versus. The first is always a person.
#[derive(Clone)]
pub struct Rival {
    pub run: Run,
    pub player: Player,
}

/// The game once a tick and the presses that followed it are done.
#[derive(Clone)]
struct Moment {
    game: Game,
    next_input: usize,
}

impl Moment {
    fn start(run: &Run) -> Moment {
        let mut start = Moment { game: Game::new(run.game().setup().clone()), next_input: 0 };
        start.obey(run, &mut |_| {});
        start
    }

    fn play_until(&mut self, tick: u32, run: &Run, watch: &mut impl FnMut(&Game)) {
        while self.game.tally().ticks < tick.min(run.game().tally().ticks) && !self.game.is_over() {
            self.game.tick();
            watch(&self.game);
            self.obey(run, watch);
        }
    }

    fn obey(&mut self, run: &Run, watch: &mut impl FnMut(&Game)) {
        while let Some(input) =
            run.inputs().get(self.next_input).filter(|input| input.tick <= self.game.tally().ticks)
        {
            input.event.apply(&mut self.game, run.later_handlings());
            watch(&self.game);
            self.next_input += 1;
        }
    }
}

pub struct Playback {
    run: Run,
    now: Moment,
    /// Evenly spaced, so that no seek has far to play.
    marks: Vec<Moment>,
    ticks_between_marks: u32,
}

impl Playback {
    pub fn new(run: Run) -> Playback {
        let (length, start) = (run.game().tally().ticks, Moment::start(&run));
        let (ticks_between_marks, mut moment) = ((length / 500).max(300), start.clone());
        let mark = |tick| {
            moment.play_until(tick, &run, &mut |_| {});
            moment.clone()
        };
        let marks = (0..=length).step_by(ticks_between_marks as usize).map(mark).collect();
        Playback { run, now: start, marks, ticks_between_marks }
    }

    pub fn game(&self) -> &Game {
        &self.now.game
    }

    pub fn tick(&self) -> u32 {
        self.game().tally().ticks
    }

    pub fn length(&self) -> u32 {
        self.run.game().tally().ticks
    }

    /// `watch` sees the game after each thing that is done to it.
    pub fn step(&mut self, mut watch: impl FnMut(&Game)) {
        self.now.play_until(self.tick() + 1, &self.run, &mut watch);
    }

    pub fn seek(&mut self, tick: u32) {
        self.now = self.marks[(tick.min(self.length()) / self.ticks_between_marks) as usize].clone();
        self.now.play_until(tick, &self.run, &mut |_| {});
    }

    /// The run up to now, for someone else to go on with.
    pub fn take_over(&self) -> Run {
        let inputs = self.run.inputs()[..self.now.next_input].to_vec();
        let changes = inputs.iter().filter(|input| matches!(input.event, ReplayEvent::Handling(_))).count();
        let setup = Setup { taken_over: true, ..self.game().setup().clone() };
        Run::replayed(setup, inputs, self.run.later_handlings()[..changes].to_vec(), self.tick())
    }
}

impl Run {
    /// Plays it again. `watch` sees the game at the start, and after each thing that is done to it.
    pub fn watch(&self, mut watch: impl FnMut(&Game)) {
        let mut moment = Moment { game: Game::new(self.game().setup().clone()), next_input: 0 };
        watch(&moment.game);
        moment.obey(self, &mut watch);
        moment.play_until(u32::MAX, self, &mut watch);
    }

    /// `measure` of the game at the end of each of `parts` equal parts of the time on its clock.
    pub fn curve(&self, parts: u32, measure: impl Fn(&Game) -> u64) -> Vec<u64> {
        let (mut moment, clock) = (Moment::start(self), self.game().clock());
        let start = self.game().tally().ticks - clock;
        let sample = |part| {
            moment.play_until(start + clock * part / parts, self, &mut |_| {});
            measure(&moment.game)
        };
        (1..=parts).map(sample).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::Rules;
    use crate::blocks::bot::stacker;

    #[test]
    fn seeking_anywhere_gives_what_playing_there_gives() {
        for rules in Rules::ALL {
            let run = stacker::play(Setup::standard(rules, 3), 2000);
            let state = |game: &Game| {
                (game.tally(), game.field().clone(), game.piece(), game.coming().collect::<Vec<_>>())
            };
            let (mut stepping, mut seeking) = (Playback::new(run.clone()), Playback::new(run.clone()));
            for tick in 1..=stepping.length() {
                stepping.step(|_| {});
                if tick % 100 < 2 {
                    seeking.seek(u32::MAX);
                    seeking.seek(tick);
                    assert_eq!(state(seeking.game()), state(stepping.game()));
                    assert_eq!(state(seeking.take_over().game()), state(stepping.game()));
                }
            }
            assert_eq!(state(stepping.game()), state(run.game()));
        }
    }
}
