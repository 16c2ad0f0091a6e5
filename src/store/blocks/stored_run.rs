//! A game of blocks as it is stored: its whole set-up, every press, and the result to check against.

use serde::{Deserialize, Serialize};

use crate::blocks::formats::brick_file;
use crate::blocks::{Action, BrickId, Handling, Input, Mode, ReplayEvent, Rules, Run, Setup, Tally};
use crate::text::{Phrase, files as text};
use crate::tick::TICKS_PER_SECOND;

const MAX_HOURS: u32 = 48;
const MAX_INPUTS: usize = 4_000_000;

/// A capital presses and a small letter releases. A number before one is the ticks since the last.
const LETTERS: [(Action, char); 8] = [
    (Action::Left, 'L'),
    (Action::Right, 'R'),
    (Action::SoftDrop, 'S'),
    (Action::Drop, 'D'),
    (Action::Clockwise, 'C'),
    (Action::Anticlockwise, 'A'),
    (Action::HalfTurn, 'F'),
    (Action::Hold, 'H'),
];
/// Changes to the next handling in the list.
const NEXT_HANDLING: char = 'N';
const OTHER_EVENTS: [(ReplayEvent, char); 3] =
    [(ReplayEvent::Charge, 'G'), (ReplayEvent::Garbage, 'U'), (ReplayEvent::Win, 'W')];

#[derive(Serialize, Deserialize)]
pub struct StoredRun {
    rules: String,
    mode: String,
    columns: i32,
    rows: i32,
    level: u32,
    /// As text, because TOML's integers stop short of 2^64.
    seed: String,
    set_name: String,
    /// Lines of a `.bricks` file.
    bricks: Vec<String>,
    queue: Vec<BrickId>,
    held_brick: Option<BrickId>,
    board: String,
    trainer: bool,
    taken_over: bool,
    inputs: String,
    /// The one that the game began with comes first.
    handling: Vec<Handling>,
    /// The other side of a round of versus.
    pub rival: Option<Box<StoredRun>>,
    /// Of a rival that was the computer.
    pub computer_level: Option<u32>,
    /// It comes last, so a file that is cut off anywhere lacks or contradicts it.
    result: Outcome,
}

#[derive(Serialize, Deserialize)]
struct Outcome {
    pieces: u32,
    lines: u32,
    score: u64,
    ticks: u32,
    keys: u32,
    faults: u32,
    over: bool,
}

impl Outcome {
    fn of(run: &Run) -> Outcome {
        let Tally { pieces, lines, score, ticks, keys, faults, .. } = run.game().tally();
        Outcome { pieces, lines, score, ticks, keys, faults, over: run.game().is_over() }
    }

    fn figures(&self) -> [(&str, String); 7] {
        let Outcome { pieces, lines, score, ticks, keys, faults, over } = self;
        let figures: [(_, &dyn ToString); 7] = [
            ("pieces", pieces),
            ("lines", lines),
            ("score", score),
            ("ticks", ticks),
            ("keys", keys),
            ("faults", faults),
            ("over", over),
        ];
        figures.map(|(name, figure)| (name, figure.to_string()))
    }
}

impl StoredRun {
    pub fn of(run: &Run) -> StoredRun {
        let setup = run.game().setup();
        StoredRun {
            rules: setup.rules.id().to_owned(),
            mode: setup.mode.to_string(),
            columns: setup.columns,
            rows: setup.rows,
            level: setup.level,
            seed: setup.seed.to_string(),
            set_name: setup.set_name.clone(),
            bricks: setup.bricks.iter().map(brick_file::write_line).collect(),
            queue: setup.queue.clone(),
            held_brick: setup.held_brick,
            board: setup.board.clone(),
            trainer: setup.trainer,
            taken_over: setup.taken_over,
            inputs: write_inputs(run.inputs()),
            handling: [&[setup.handling], run.later_handlings()].concat(),
            rival: None,
            computer_level: None,
            result: Outcome::of(run),
        }
    }

    /// Plays the game through, which proves the recording sound.
    pub fn play(&self) -> Result<Run, Phrase> {
        if self.result.ticks > MAX_HOURS * 3600 * TICKS_PER_SECOND
            || self.inputs.bytes().filter(u8::is_ascii_alphabetic).count() > MAX_INPUTS
        {
            return Err(text::TOO_LONG.with([Phrase::of(MAX_HOURS), Phrase::of(MAX_INPUTS)]));
        }
        let bad = |part| text::BAD_PART.of(part);
        let setup = self.setup().map_err(bad)?;
        let inputs = self.read_inputs().ok_or_else(|| bad("inputs"))?;
        let run = Run::replayed(setup, inputs, self.handling[1..].to_vec(), self.result.ticks);
        match self
            .result
            .figures()
            .into_iter()
            .zip(Outcome::of(&run).figures())
            .find(|(recorded, played)| recorded != played)
        {
            Some(((name, recorded), (_, played))) => {
                Err(text::MISMATCH.with([name, &recorded, &played].map(Phrase::of)))
            }
            None => Ok(run),
        }
    }

    /// The error names the part that is wrong.
    fn setup(&self) -> Result<Setup, &'static str> {
        let setup = Setup {
            rules: Rules::named(&self.rules).ok_or("rules")?,
            mode: Mode::parse(&self.mode).ok_or("mode")?,
            columns: self.columns,
            rows: self.rows,
            level: self.level,
            bricks: brick_file::parse(&self.bricks.join("\n")).or(Err("bricks"))?,
            set_name: self.set_name.clone(),
            queue: self.queue.clone(),
            held_brick: self.held_brick,
            board: self.board.clone(),
            handling: *self
                .handling
                .first()
                .filter(|_| self.handling.iter().all(Handling::is_valid))
                .ok_or("handling")?,
            trainer: self.trainer,
            taken_over: self.taken_over,
            seed: self.seed.parse().or(Err("seed"))?,
        };
        setup.invalid_part().map_or(Ok(setup), Err)
    }

    fn read_inputs(&self) -> Option<Vec<Input>> {
        let (mut tick, mut later_handlings) = (0_u32, 0..self.handling.len() as u32 - 1);
        let read = |entry: &str| {
            let (wait, letter) = entry.split_at_checked(entry.len() - 1)?;
            tick = tick
                .checked_add(if wait.is_empty() { 0 } else { wait.parse().ok()? })
                .filter(|&tick| tick <= self.result.ticks)?;
            let letter = letter.chars().next()?;
            let event = match LETTERS.iter().find(|(_, known)| known.eq_ignore_ascii_case(&letter)) {
                Some(&(action, capital)) if letter == capital => ReplayEvent::Press(action),
                Some(&(action, _)) => ReplayEvent::Release(action),
                None if letter == NEXT_HANDLING => ReplayEvent::Handling(later_handlings.next()?),
                None => OTHER_EVENTS.iter().find(|&&(_, known)| known == letter)?.0,
            };
            Some(Input { tick, event })
        };
        self.inputs.split_inclusive(|character: char| !character.is_ascii_digit()).map(read).collect()
    }
}

fn write_inputs(inputs: &[Input]) -> String {
    let letter_of = |action| LETTERS.iter().find(|&&(known, _)| known == action).map(|&(_, letter)| letter);
    let (mut written, mut last_tick) = (String::new(), 0);
    for input in inputs {
        if input.tick > last_tick {
            written += &(input.tick - last_tick).to_string();
            last_tick = input.tick;
        }
        written.extend(match input.event {
            ReplayEvent::Press(action) => letter_of(action),
            ReplayEvent::Release(action) => letter_of(action).map(|letter| letter.to_ascii_lowercase()),
            ReplayEvent::Handling(_) => Some(NEXT_HANDLING),
            other => OTHER_EVENTS.iter().find(|&&(known, _)| known == other).map(|&(_, letter)| letter),
        });
    }
    written
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::random::{Random, Stream};
    use crate::text::Language;

    /// Random presses for up to `ticks` ticks.
    pub fn fumbled(setup: Setup, ticks: u32) -> Run {
        let (mut random, mut run) = (Random::new(setup.seed, Stream::Decoration), Run::new(setup));
        for _ in 0..ticks {
            while random.below(5) == 0 {
                run.input(LETTERS[random.below(LETTERS.len())].0, random.below(2) == 0);
            }
            if random.below(200) == 0 {
                run.set_handling(Handling { arr_ms: random.below(50) as u32, ..Handling::default() });
            }
            run.tick();
        }
        run
    }

    #[test]
    fn a_recording_plays_back_to_the_same_game() {
        for (seed, rules) in (u64::MAX - 20..=u64::MAX).zip(Rules::ALL.into_iter().cycle()) {
            let run = fumbled(Setup::standard(rules, seed), 900);
            let played = StoredRun::of(&run).play().unwrap();
            assert_eq!(format!("{:?}", played.game()), format!("{:?}", run.game()));
            assert_eq!(played.inputs(), run.inputs());
        }
    }

    #[test]
    fn each_kind_of_damage_is_named() {
        let run = fumbled(Setup::standard(Rules::Workshop, 1), 600);
        let complaint = |damage: fn(&mut StoredRun)| {
            let mut recording = StoredRun::of(&run);
            damage(&mut recording);
            recording.play().map(|_| ()).unwrap_err().text(Language::English)
        };
        assert!(complaint(|recording| recording.columns = 64).contains("columns"));
        assert!(complaint(|recording| recording.handling.clear()).contains("handling"));
        assert!(complaint(|recording| recording.board = "XX".into()).contains("board"));
        assert!(complaint(|recording| recording.mode = "sprint".into()).contains("mode"));
        assert!(complaint(|recording| recording.inputs += &"N".repeat(99)).contains("inputs"));
        assert!(complaint(|recording| recording.level = 0).contains("level"));
        assert!(complaint(|recording| recording.queue = vec![7]).contains("queue"));
        assert!(complaint(|recording| recording.bricks.clear()).contains("bricks"));
        assert!(complaint(|recording| recording.inputs += "99999L").contains("inputs"));
        assert!(complaint(|recording| recording.inputs += "é").contains("inputs"));
        assert!(complaint(|recording| recording.result.score += 1).contains("score"));
        assert!(complaint(|recording| recording.result.ticks = u32::MAX).contains("48 hours"));
    }
}
