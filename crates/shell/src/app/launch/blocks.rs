//! The game of blocks that the command line asks for.

use std::path::PathBuf;
use std::sync::Arc;

use super::error::LaunchError;
use crate::blocks::bot::{Skill, tbp};
use crate::blocks::formats::fumen::{self, Page};
use crate::blocks::{GarbageSource, Goal, Mode, ModeKind, Rules, Ruleset, Setup};
use crate::player::Player;
use crate::screens::{Context, NewBlocksGame};
use crate::services::autosave::warn_in_one_notice;
use crate::skin::Motion;
use crate::store::blocks::{brick_sets, own_rules};
use crate::store::skins::opened::Skin;

/// What is not given comes from the settings.
#[derive(Default)]
pub struct BlocksOptions {
    pub rules: Option<RulesOption>,
    pub mode: Option<ModeKind>,
    pub lines: Option<u32>,
    /// In versus.
    pub opponent: Option<Player>,
    /// In versus: a program and its arguments.
    pub outside_bot: Option<Vec<String>>,
    pub fumen: Vec<Page>,
    pub level: Option<u32>,
    pub seed: Option<u64>,
    pub queue: String,
    pub skin: Option<PathBuf>,
    pub bricks: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RulesOption {
    BuiltIn(Rules),
    File(PathBuf),
}

fn refuse<T>(reason: impl Into<String>) -> Result<T, LaunchError> {
    Err(LaunchError::Options(reason.into()))
}

impl BlocksOptions {
    pub(super) fn game(self, cx: &mut Context) -> Result<NewBlocksGame, LaunchError> {
        if let Some(path) = &self.skin {
            // Read now, so that a bad file is reported in the terminal.
            Skin::load(&cx.store, path, None, Motion::Still)?;
            cx.skins.use_for_this_run(path.clone());
        }
        let seed = self.seed.unwrap_or_else(|| cx.fresh_seed());
        let mut setup = self.base_setup(seed, cx)?;
        self.apply_lines(&mut setup)?;
        self.apply_level(&mut setup)?;
        self.apply_queue(&mut setup)?;
        if self.outside_bot.as_ref().is_some_and(|command| command.is_empty() || !tbp::suits(&setup)) {
            return refuse("--bot: it needs a program, and the modern rules with their own bricks");
        }
        let has_person = self.opponent.unwrap_or(cx.settings.versus.opponent) == Player::Person;
        let opponent = match self.opponent {
            Some(Player::Person) if self.outside_bot.is_some() => {
                return refuse("--bot: --vs must be a level");
            }
            None if self.outside_bot.is_some() && has_person => {
                Some(Player::Computer { level: Skill::LEVELS })
            }
            opponent => opponent,
        };
        Ok(NewBlocksGame {
            setup,
            fixed_seed: self.seed.is_some(),
            pages: self.fumen,
            opponent,
            outside_bot: self.outside_bot,
        })
    }

    fn mode_kind(&self, cx: &Context) -> Result<ModeKind, LaunchError> {
        match self.mode {
            Some(kind) if self.opponent.is_some() && kind.spec().garbage != GarbageSource::Rival => {
                refuse("--vs: it needs --mode versus")
            }
            Some(kind) if self.outside_bot.is_some() && kind.spec().garbage != GarbageSource::Rival => {
                refuse("--bot: it needs --mode versus")
            }
            Some(kind) => Ok(kind),
            None if self.opponent.is_some() || self.outside_bot.is_some() => Ok(ModeKind::Versus),
            None if !self.fumen.is_empty() => Ok(ModeKind::Practice),
            None => Ok(cx.settings.mode),
        }
    }

    fn ruleset(&self, cx: &Context) -> Result<Arc<Ruleset>, LaunchError> {
        Ok(match &self.rules {
            Some(RulesOption::BuiltIn(rules)) => Arc::clone(rules.ruleset()),
            Some(RulesOption::File(path)) => own_rules::load_file(&cx.store, path)?.ruleset,
            None if self.bricks.is_some() => Arc::clone(cx.custom_brick_rules()),
            None if self.outside_bot.is_some() => Arc::clone(Rules::Modern.ruleset()),
            None if let Some(problem) = cx.rules.problem() => return Err(problem.clone().into()),
            None => Arc::clone(cx.ruleset()),
        })
    }

    /// With the rules, the mode, the bricks and the fumen's field.
    fn base_setup(&self, seed: u64, cx: &mut Context) -> Result<Setup, LaunchError> {
        let kind = self.mode_kind(cx)?;
        let rules = self.ruleset(cx)?;
        let given_set =
            self.bricks.as_ref().map(|path| brick_sets::load_file(&cx.store, path)).transpose()?;
        if let Some(set) = &given_set {
            warn_in_one_notice(set.warnings(), &mut cx.notices);
        }
        let set = given_set.as_ref().or(cx.bricks.chosen_if_allowed(&rules));
        let mut setup = cx.settings.blocks_setup(&rules, cx.settings.mode(&rules, kind), set, seed);
        if !self.fumen.is_empty() {
            setup = fumen::setup(&self.fumen, 0, setup);
        }
        // A fumen changes rules that cannot hold it.
        if self.rules.is_some() && setup.rules != rules {
            return refuse("--fumen: it needs a field of 10x20 and the seven tetrominoes");
        }
        Ok(setup)
    }

    fn apply_lines(&self, setup: &mut Setup) -> Result<(), LaunchError> {
        if let Some(lines) = self.lines {
            setup.mode.lines = lines;
        }
        if !setup.mode.is_valid() {
            return refuse(format!("--lines: {}", describe_line_goals()));
        }
        Ok(())
    }

    fn apply_level(&self, setup: &mut Setup) -> Result<(), LaunchError> {
        if let Some(level) = self.level {
            setup.level = level;
        }
        let levels = setup.rules.start_levels();
        if !levels.contains(&setup.level) {
            let rules = setup.rules.id().word();
            return refuse(format!(
                "--level: the {rules} rules start at {} to {}",
                levels.start(),
                levels.end()
            ));
        }
        Ok(())
    }

    fn apply_queue(&self, setup: &mut Setup) -> Result<(), LaunchError> {
        let queue = match setup.parse_queue(&self.queue) {
            Ok(queue) => queue,
            Err(letter) => {
                return refuse(format!(
                    "--queue: {letter:?} names no brick of this set (the letters are I, O, T, S, Z, J and L)"
                ));
            }
        };
        if queue.len() > Setup::MAX_QUEUE_LENGTH {
            return refuse(format!("--queue: it is over the limit of {}", Setup::MAX_QUEUE_LENGTH));
        }
        if !queue.is_empty() {
            setup.queue = queue;
        }
        Ok(())
    }
}

/// Says which modes have a goal in lines, and the values that it may take.
fn describe_line_goals() -> String {
    let mut finite = Vec::new();
    let mut endless = Vec::new();
    for kind in ModeKind::ALL {
        match kind.spec().goal {
            goal if goal.can_be_endless() => endless.push(kind.id()),
            Goal::Lines { .. } => finite.push(kind.id()),
            Goal::None | Goal::Time { .. } => {}
        }
    }
    let mut names = [finite, endless.clone()].concat();
    let last_name = names.pop().unwrap_or_default();
    format!(
        "only {} and {last_name} take it: 1 to {}, or 0 for an endless {}",
        names.join(", "),
        Mode::MAX_LINES,
        endless.join(" or ")
    )
}
