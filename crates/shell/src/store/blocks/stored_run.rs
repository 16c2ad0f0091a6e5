//! A game of blocks as it is stored: its whole set-up, every input, and the result to check against.

use std::fmt::Display;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::stored_inputs;
use crate::blocks::formats::brick_file;
use crate::blocks::rule_file::RuleFile;
use crate::blocks::{BrickId, ConsoleOptions, Handling, Mode, Rules, RulesId, Ruleset, Run, Setup, Tally};
use crate::player::Name;
use crate::text::{Phrase, files as text};
use crate::tick::TICKS_PER_SECOND;

const MAX_HOURS: u32 = 48;
const MAX_TICKS: u32 = MAX_HOURS * 3600 * TICKS_PER_SECOND;
const MAX_INPUTS: usize = 4_000_000;
/// No file's name is longer.
const MAX_NAME_CHARS: usize = 255;

/// The names and the order of the fields are the file format.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredRun {
    rules: String,
    /// These two are set under the player's own rules. The text is a rule file that needs no other.
    rules_name: Option<String>,
    own_rules: Option<String>,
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
    uncapped: Option<bool>,
    head_start: Option<bool>,
    rubble_height: Option<u32>,
    /// As `stored_inputs` writes them.
    inputs: String,
    /// The handling that the game began with, and then each that it changed to.
    handling: Vec<Handling>,
    /// The other side of a round of versus.
    pub rival: Option<Box<StoredRun>>,
    /// Set on a rival that was the computer.
    pub computer_level: Option<u32>,
    /// Set on a rival that was another program.
    pub outside_bot: Option<bool>,
    /// Set on a rival at another computer: the first side's name, and then its own.
    pub names: Option<[Name; 2]>,
    /// It comes last, so a file that is cut off anywhere lacks or contradicts it.
    result: Outcome,
}

/// What playing the inputs must lead to.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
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
    fn new(run: &Run) -> Outcome {
        let Tally { pieces, lines, score, ticks, keys, faults, .. } = run.game().tally();
        Outcome { pieces, lines, score, ticks, keys, faults, over: run.game().is_over() }
    }

    /// The error names the first field that differs.
    fn check_against(&self, played: &Outcome) -> Result<(), Phrase> {
        check_field("pieces", self.pieces, played.pieces)?;
        check_field("lines", self.lines, played.lines)?;
        check_field("score", self.score, played.score)?;
        check_field("ticks", self.ticks, played.ticks)?;
        check_field("keys", self.keys, played.keys)?;
        check_field("faults", self.faults, played.faults)?;
        check_field("over", self.over, played.over)
    }
}

fn check_field<T: PartialEq + Display>(name: &str, stored: T, played: T) -> Result<(), Phrase> {
    if stored != played {
        return Err(text::MISMATCH.with([Phrase::of(name), Phrase::of(stored), Phrase::of(played)]));
    }
    Ok(())
}

/// Fails for a run that would be refused once it was stored.
pub fn check_limits(run: &Run) -> Result<(), Phrase> {
    check_length(run.game().tally().ticks, run.inputs().len())
}

fn check_length(ticks: u32, inputs: usize) -> Result<(), Phrase> {
    if ticks > MAX_TICKS || inputs > MAX_INPUTS {
        return Err(text::TOO_LONG.with([Phrase::of(MAX_HOURS), Phrase::of(MAX_INPUTS)]));
    }
    Ok(())
}

impl StoredRun {
    pub fn new(run: &Run) -> StoredRun {
        let setup = run.game().setup();
        let own = setup.rules.id().built_in().is_none().then_some(&setup.rules.origin);
        let ConsoleOptions { is_uncapped, has_head_start, rubble_height } = setup.console;
        StoredRun {
            rules: setup.rules.id().word().to_owned(),
            rules_name: own.map(|origin| origin.name.clone()),
            own_rules: own.map(|origin| origin.text.clone()),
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
            uncapped: is_uncapped.then_some(true),
            head_start: has_head_start.then_some(true),
            rubble_height: (rubble_height > 0).then_some(rubble_height),
            inputs: stored_inputs::write(run.inputs()),
            handling: [&[setup.handling], run.later_handlings()].concat(),
            rival: None,
            computer_level: None,
            outside_bot: None,
            names: None,
            result: Outcome::new(run),
        }
    }

    /// Plays the game through, which proves the stored run valid.
    pub fn play(&self) -> Result<Run, Phrase> {
        let ticks = self.result.ticks;
        check_length(ticks, stored_inputs::count(&self.inputs))?;

        let setup = self.to_setup().map_err(|part| text::BAD_PART.of(part))?;
        let later_handlings = self.handling[1..].to_vec();
        let Some(inputs) = stored_inputs::parse(&self.inputs, ticks, later_handlings.len() as u32) else {
            return Err(text::BAD_PART.of("inputs"));
        };

        let run = Run::replayed(setup, inputs, later_handlings, ticks);
        self.result.check_against(&Outcome::new(&run))?;
        Ok(run)
    }

    /// The error names the part that is wrong.
    pub fn to_setup(&self) -> Result<Setup, &'static str> {
        let setup = Setup {
            rules: self.ruleset()?,
            mode: Mode::parse(&self.mode).ok_or("mode")?,
            columns: self.columns,
            rows: self.rows,
            level: self.level,
            bricks: brick_file::parse(&self.bricks.join("\n")).map_err(|_| "bricks")?,
            set_name: self.set_name.clone(),
            queue: self.queue.clone(),
            held_brick: self.held_brick,
            board: self.board.clone(),
            handling: self.first_handling().ok_or("handling")?,
            trainer: self.trainer,
            taken_over: self.taken_over,
            seed: self.seed.parse().map_err(|_| "seed")?,
            console: ConsoleOptions {
                is_uncapped: self.uncapped == Some(true),
                has_head_start: self.head_start == Some(true),
                rubble_height: self.rubble_height.unwrap_or(0),
            },
        };
        match setup.invalid_part() {
            Some(part) => Err(part),
            None => Ok(setup),
        }
    }

    fn ruleset(&self) -> Result<Arc<Ruleset>, &'static str> {
        if self.rules != RulesId::OWN {
            return Ok(Arc::clone(Rules::from_id(&self.rules).ok_or("rules")?.ruleset()));
        }
        // It may come from another computer, and is shown and goes into the scores.
        let name = self.rules_name.as_deref().unwrap_or_default().replace(char::is_control, " ");
        let name: String = name.chars().take(MAX_NAME_CHARS).collect();
        let file = RuleFile::parse(self.own_rules.as_deref().unwrap_or_default());
        file.and_then(|file| file.ruleset(&name)).or(Err("own_rules"))
    }

    /// None if the list is empty or any handling in it is invalid.
    fn first_handling(&self) -> Option<Handling> {
        if !self.handling.iter().all(Handling::is_valid) {
            return None;
        }
        self.handling.first().copied()
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::random::{Random, Stream};
    use crate::store::blocks::stored_inputs::ACTION_LETTERS;
    use crate::text::Language;

    /// Random presses for up to `ticks` ticks.
    pub fn random_run(setup: Setup, ticks: u32) -> Run {
        let mut random = Random::new(setup.seed, Stream::Decoration);
        let mut run = Run::new(setup);
        for _ in 0..ticks {
            while random.below(5) == 0 {
                let (action, _) = ACTION_LETTERS[random.below(ACTION_LETTERS.len())];
                let is_press = random.below(2) == 0;
                run.input(action, is_press);
            }
            if random.below(200) == 0 {
                run.set_handling(Handling { arr_ms: random.below(50) as u32, ..Handling::default() });
            }
            run.tick();
        }
        run
    }

    #[test]
    fn a_stored_run_plays_back_to_the_same_game() {
        for (seed, rules) in (u64::MAX - 20..=u64::MAX).zip(Rules::ALL.into_iter().cycle()) {
            let run = random_run(Setup::standard(rules, seed), 900);
            let mut played = StoredRun::new(&run).play().unwrap();
            // The run went on after its end, which cleared its last events.
            if played.game().is_over() {
                played.tick();
            }
            assert_eq!(format!("{:?}", played.game()), format!("{:?}", run.game()));
            assert_eq!(played.inputs(), run.inputs());
        }
    }

    #[test]
    fn each_kind_of_damage_is_named() {
        let run = random_run(Setup::standard(Rules::Workshop, 1), 600);
        let error_after = |damage: fn(&mut StoredRun)| {
            let mut stored = StoredRun::new(&run);
            damage(&mut stored);
            stored.play().map(|_| ()).unwrap_err().text(Language::English)
        };
        assert!(error_after(|stored| stored.columns = 64).contains("columns"));
        assert!(error_after(|stored| stored.handling.clear()).contains("handling"));
        assert!(error_after(|stored| stored.board = "XX".into()).contains("board"));
        assert!(error_after(|stored| stored.mode = "sprint".into()).contains("mode"));
        assert!(error_after(|stored| stored.inputs += &"N".repeat(99)).contains("inputs"));
        assert!(error_after(|stored| stored.level = 0).contains("level"));
        assert!(error_after(|stored| stored.queue = vec![7]).contains("queue"));
        assert!(error_after(|stored| stored.bricks.clear()).contains("bricks"));
        assert!(error_after(|stored| stored.inputs += "99999L").contains("inputs"));
        assert!(error_after(|stored| stored.inputs += "é").contains("inputs"));
        assert!(error_after(|stored| stored.result.score += 1).contains("score"));
        assert!(error_after(|stored| stored.result.ticks = u32::MAX).contains("48 hours"));
    }
}
