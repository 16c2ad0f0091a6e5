//! What a run was asked to start with. None of its options is saved.

use std::path::PathBuf;

use crate::blocks::Mode;
use crate::blocks::formats::fumen::{self, Page};
use crate::blocks::{ModeKind, Rules, Setup};
use crate::gfx::Size;
use crate::gomoku::record::Record;
use crate::gomoku::{Contest, MoveError, Rule};
use crate::player::Player;
use crate::screens::{Context, NewBlocksGame, Route};
use crate::services::skins::Slot;
use crate::store::blocks::brick_sets;
use crate::store::identify::{self, Content};
use crate::store::{Problem, Store, pictures};
use crate::text::{Language, files};

#[derive(Default)]
pub struct Launch {
    pub size: Option<Size>,
    pub language: Option<Language>,
    pub mute: bool,
    pub destination: Destination,
}

#[derive(Default)]
pub enum Destination {
    #[default]
    Home,
    Blocks(BlocksOptions),
    Gomoku(GomokuOptions),
    Study(Record),
    /// A file, and what `identify` made of it.
    File(PathBuf, Result<Content, Problem>),
}

/// What is not given comes from the settings.
#[derive(Default)]
pub struct BlocksOptions {
    pub rules: Option<Rules>,
    pub mode: Option<ModeKind>,
    pub lines: Option<u32>,
    /// In versus.
    pub opponent: Option<Player>,
    pub fumen: Vec<Page>,
    pub level: Option<u32>,
    pub seed: Option<u64>,
    pub queue: String,
    pub skin: Option<PathBuf>,
    pub bricks: Option<PathBuf>,
}

#[derive(Default)]
pub struct GomokuOptions {
    pub rule: Option<Rule>,
    pub opponent: Option<Player>,
    pub moves: String,
}

/// Why a launch cannot go ahead.
#[derive(Debug)]
pub enum LaunchError {
    Options(String),
    File(Problem),
    Moves(MoveError),
}

impl From<Problem> for LaunchError {
    fn from(problem: Problem) -> Self {
        LaunchError::File(problem)
    }
}

impl Destination {
    pub fn file(path: PathBuf, store: &Store) -> Destination {
        let content = identify::read(store, &path).and_then(|content| match content {
            Content::Scores(_) | Content::Save(_) => Err(Problem::new(&path, files::NOT_TO_OPEN)),
            content => Ok(content),
        });
        Destination::File(path, content)
    }
}

impl Launch {
    /// A settings file that was opened takes the place of the usual one.
    pub(super) fn settings_file(&self) -> Option<PathBuf> {
        match &self.destination {
            Destination::File(path, Ok(Content::Settings(_))) => Some(path.clone()),
            _ => None,
        }
    }

    pub(super) fn apply(self, cx: &mut Context) -> Result<(), LaunchError> {
        cx.ui.language = self.language.unwrap_or(cx.ui.language);
        if self.mute {
            cx.sound.mute_for_this_run();
        }
        match self.destination {
            Destination::Home => {}
            Destination::Blocks(options) => {
                let game = options.resolve(cx)?;
                cx.go_to(Route::NewBlocks(game));
            }
            Destination::Gomoku(options) => cx.go_to(Route::NewGomoku(options.resolve(cx)?)),
            Destination::Study(record) => cx.go_to(Route::Study { record, source: None }),
            Destination::File(path, Ok(content)) => open(path, content, cx),
            // A file dropped on the program has no terminal, so its problem is shown in the window.
            Destination::File(_, Err(problem)) => cx.notices.warn(problem),
        }
        Ok(())
    }
}

fn open(path: PathBuf, content: Content, cx: &mut Context) {
    match content {
        Content::Skin(_) => {
            cx.skins.import(Slot::Skin, path, &mut cx.notices);
            cx.go_to(Route::Picker(Slot::Skin));
        }
        Content::Bricks(_) => {
            cx.bricks.import(path);
            cx.go_to(Route::BrickSets);
        }
        Content::Replay(replay) => cx.go_to(Route::Replay { replay, file: None }),
        Content::Fumen(pages) => {
            let seed = cx.fresh_seed();
            let setup = fumen::setup(&pages, 0, cx.blocks_setup(cx.settings.rules, Mode::PRACTICE, seed));
            cx.go_to(Route::NewBlocks(NewBlocksGame { pages, ..NewBlocksGame::of(setup) }));
        }
        Content::Record(record) => cx.go_to(Route::Study { record, source: Some(path) }),
        Content::Settings(_) => cx.go_to(Route::Options),
        Content::Scores(_) | Content::Save(_) => {}
    }
}

impl GomokuOptions {
    fn resolve(self, cx: &Context) -> Result<Contest, LaunchError> {
        let mut settings = cx.settings.gomoku;
        settings.rule = self.rule.unwrap_or(settings.rule);
        settings.opponent = self.opponent.unwrap_or(Player::Person);
        // Given moves take the place of an opening.
        settings.swap2 &= self.moves.trim().is_empty();
        let mut contest = settings.contest();
        contest.game = contest.game.after(&self.moves).map_err(LaunchError::Moves)?;
        contest.tallied = !contest.game.moves().is_empty();
        Ok(contest)
    }
}

impl BlocksOptions {
    fn resolve(self, cx: &mut Context) -> Result<NewBlocksGame, LaunchError> {
        if let Some(path) = self.skin {
            pictures::load(&cx.store, &path)?;
            cx.skins.use_for_this_run(path);
        }
        let seed = self.seed.unwrap_or_else(|| cx.fresh_seed());
        let implied = self
            .opponent
            .map(|_| ModeKind::Versus)
            .or((!self.fumen.is_empty()).then_some(ModeKind::Practice));
        let kind = self.mode.or(implied).unwrap_or(cx.settings.mode);
        if self.opponent.is_some() && kind != ModeKind::Versus {
            return Err(LaunchError::Options("--vs: it needs --mode versus".into()));
        }
        let mut setup = match self.bricks {
            Some(path) => {
                let set = brick_sets::load_file(&cx.store, &path)?;
                let rules = self.rules.unwrap_or(cx.settings.custom_brick_rules());
                cx.settings.blocks_setup(rules, cx.settings.mode(rules, kind), Some(&set), seed)
            }
            None => {
                let rules = self.rules.unwrap_or(cx.settings.rules);
                cx.blocks_setup(rules, cx.settings.mode(rules, kind), seed)
            }
        };
        if !self.fumen.is_empty() {
            setup = fumen::setup(&self.fumen, 0, setup);
        }
        if self.rules.is_some_and(|asked| asked != setup.rules) {
            return Err(LaunchError::Options(
                "--fumen: it needs a field of 10x20 and the seven tetrominoes".into(),
            ));
        }
        setup.mode.lines = self.lines.unwrap_or(setup.mode.lines);
        if !setup.mode.is_valid() {
            return Err(LaunchError::Options(
                "--lines: only sprint, dig and marathon take it: 1 to 10000, or 0 for an endless marathon"
                    .into(),
            ));
        }
        let (rules, levels) = (setup.rules.id(), setup.rules.ruleset().start_levels());
        setup.level = self.level.unwrap_or(setup.level);
        if !levels.contains(&setup.level) {
            return Err(LaunchError::Options(format!(
                "--level: the {rules} rules start at {} to {}",
                levels.start(),
                levels.end()
            )));
        }
        let queue = setup.queue_from(&self.queue).map_err(|letter| {
            LaunchError::Options(format!(
                "--queue: {letter:?} names no brick of this set (the letters are I, O, T, S, Z, J and L)"
            ))
        })?;
        if queue.len() > Setup::LONGEST_QUEUE {
            return Err(LaunchError::Options(format!(
                "--queue: it is over the limit of {}",
                Setup::LONGEST_QUEUE
            )));
        }
        if !queue.is_empty() {
            setup.queue = queue;
        }
        Ok(NewBlocksGame {
            setup,
            fixed_seed: self.seed.is_some(),
            pages: self.fumen,
            opponent: self.opponent,
        })
    }
}
