//! Watching a run: going forward a tick at a time, or to any moment at once. The run is never altered.

use crate::blocks::{Game, ReplayEvent, Run, Setup};
use crate::player::{Name, Player};
use crate::tick::TICKS_PER_SECOND;

const MIN_KEYFRAME_INTERVAL: u32 = 5 * TICKS_PER_SECOND;
/// Beyond this many the interval grows instead, which bounds the memory used.
const KEYFRAMES_IN_A_LONG_RUN: u32 = 500;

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
    /// Another program played for the computer, at its level's pace.
    pub is_outside_bot: bool,
    /// By side, if it was at another computer.
    pub names: Option<[Name; 2]>,
}

/// A point in a run: the game after some tick and the inputs that followed that tick.
#[derive(Clone)]
struct Cursor {
    game: Game,
    next_input: usize,
}

impl Cursor {
    /// `watch` sees the new game, and the game after each input that came before the first tick.
    fn start(run: &Run, watch: &mut impl FnMut(&Game)) -> Cursor {
        let mut cursor = Cursor { game: Game::new(run.game().setup().clone()), next_input: 0 };
        watch(&cursor.game);
        cursor.apply_due_inputs(run, watch);
        cursor
    }

    fn play_until(&mut self, tick: u32, run: &Run, watch: &mut impl FnMut(&Game)) {
        let last_tick = tick.min(run.game().tally().ticks);
        while self.game.tally().ticks < last_tick && !self.game.is_over() {
            self.game.tick();
            watch(&self.game);
            self.apply_due_inputs(run, watch);
        }
    }

    fn apply_due_inputs(&mut self, run: &Run, watch: &mut impl FnMut(&Game)) {
        while let Some(input) = run.inputs().get(self.next_input)
            && input.tick <= self.game.tally().ticks
        {
            input.event.apply(&mut self.game, run.later_handlings());
            watch(&self.game);
            self.next_input += 1;
        }
    }
}

pub struct Playback {
    run: Run,
    cursor: Cursor,
    /// Evenly spaced from tick 0, so that no seek has far to play.
    keyframes: Vec<Cursor>,
    keyframe_interval: u32,
}

impl Playback {
    pub fn new(run: Run) -> Playback {
        let length = run.game().tally().ticks;
        let keyframe_interval = (length / KEYFRAMES_IN_A_LONG_RUN).max(MIN_KEYFRAME_INTERVAL);
        let start = Cursor::start(&run, &mut |_| {});
        let mut cursor = start.clone();
        let mut keyframes = Vec::new();
        for tick in (0..=length).step_by(keyframe_interval as usize) {
            cursor.play_until(tick, &run, &mut |_| {});
            keyframes.push(cursor.clone());
        }
        Playback { run, cursor: start, keyframes, keyframe_interval }
    }

    pub fn game(&self) -> &Game {
        &self.cursor.game
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn tick(&self) -> u32 {
        self.game().tally().ticks
    }

    /// In ticks.
    pub fn length(&self) -> u32 {
        self.run.game().tally().ticks
    }

    /// Plays one tick. `watch` sees the game after the tick and after each input.
    pub fn step(&mut self, mut watch: impl FnMut(&Game)) {
        self.cursor.play_until(self.tick() + 1, &self.run, &mut watch);
    }

    pub fn seek(&mut self, tick: u32) {
        let keyframe = tick.min(self.length()) / self.keyframe_interval;
        self.cursor = self.keyframes[keyframe as usize].clone();
        self.cursor.play_until(tick, &self.run, &mut |_| {});
    }

    /// The run up to this point, for a player to continue.
    pub fn take_over(&self) -> Run {
        let setup = Setup { taken_over: true, ..self.game().setup().clone() };
        self.run.start_of(setup, self.cursor.next_input, self.tick())
    }
}

impl Run {
    /// As it stood after this tick and the inputs that followed it.
    pub fn until(&self, tick: u32) -> Run {
        let input_count = self.inputs().partition_point(|input| input.tick <= tick);
        self.start_of(self.game().setup().clone(), input_count, tick)
    }

    fn start_of(&self, setup: Setup, input_count: usize, tick: u32) -> Run {
        let inputs = self.inputs()[..input_count].to_vec();
        let handling_changes =
            inputs.iter().filter(|input| matches!(input.event, ReplayEvent::Handling(_))).count();
        Run::replayed(setup, inputs, self.later_handlings()[..handling_changes].to_vec(), tick)
    }

    /// Plays it again. `watch` sees the game at the start, and after each tick and each input.
    pub fn watch(&self, mut watch: impl FnMut(&Game)) {
        let mut cursor = Cursor::start(self, &mut watch);
        cursor.play_until(u32::MAX, self, &mut watch);
    }

    /// Divides the time on the game's clock into equal parts, and measures the game at the end of each.
    pub fn curve(&self, parts: u32, measure: impl Fn(&Game) -> u64) -> Vec<u64> {
        let clock = self.game().clock();
        let clock_start = self.game().tally().ticks - clock;
        let mut cursor = Cursor::start(self, &mut |_| {});
        let mut samples = Vec::new();
        for part in 1..=parts {
            cursor.play_until(clock_start + clock * part / parts, self, &mut |_| {});
            samples.push(measure(&cursor.game));
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::Rules;
    use crate::blocks::bot::greedy;

    fn assert_same_state(game: &Game, expected: &Game) {
        assert_eq!(game.tally(), expected.tally());
        assert_eq!(game.field(), expected.field());
        assert_eq!(game.piece(), expected.piece());
        assert!(game.previews().eq(expected.previews()));
    }

    #[test]
    fn seeking_anywhere_gives_what_playing_there_gives() {
        for rules in Rules::ALL {
            let run = greedy::play(Setup::standard(rules, 3), 2000);
            let mut stepping = Playback::new(run.clone());
            let mut seeking = Playback::new(run.clone());
            for tick in 1..=stepping.length() {
                stepping.step(|_| {});
                if tick % 100 < 2 {
                    seeking.seek(u32::MAX);
                    seeking.seek(tick);
                    assert_same_state(seeking.game(), stepping.game());
                    assert_same_state(seeking.take_over().game(), stepping.game());
                }
            }
            assert_same_state(stepping.game(), run.game());
        }
    }
}
