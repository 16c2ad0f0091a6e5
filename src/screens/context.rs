//! The state that screens share, and their requests to the app.

use std::path::PathBuf;
use std::sync::Arc;

use time::OffsetDateTime;

use super::Screen;
use super::gomoku::SharedEngine;
use super::options::sound::Sound;
use crate::blocks::Mode;
use crate::blocks::{Rules, Setup};
use crate::input::{Command, Keyboard};
use crate::random::{Random, Stream};
use crate::services::autosave::Autosave;
use crate::services::jobs::{Desktop, Jobs, Lane, Mailbox};
use crate::services::skins::import::Import;
use crate::services::skins::loader::SkinLoader;
use crate::store::blocks::brick_sets::{self, BrickSet};
use crate::store::blocks::scores::Scores;
use crate::store::gomoku::tally::Tally;
use crate::store::progress::{Kept, SolvedPuzzles};
use crate::store::{Problem, Settings, Shelf, Store, saves, settings};
use crate::text::{Language, Phrase, bricks, common, files};
use crate::ui::{Notices, Ui};
use crate::{blocks, gomoku};

/// What the host provides.
pub struct Surroundings {
    pub language: Language,
    /// Different in every run; all seeds come from it.
    pub entropy: u64,
    /// How much larger than usual a new window should be, on a display of small pixels.
    pub display_percent: i32,
    pub store: Store,
    pub desktop: Arc<dyn Desktop>,
}

pub enum Navigation {
    Open(Box<dyn Screen>),
    Back,
    Home,
    Quit,
}

pub struct Context {
    pub ui: Ui,
    pub keyboard: Keyboard,
    pub notices: Notices,
    pub navigation: Vec<Navigation>,
    pub sound: Sound,
    /// The host follows this, where it can.
    pub fullscreen: bool,

    /// Screens simply change these; `settle` saves them and loads what they name.
    pub settings: Settings,
    pub blocks_shelf: Shelf<blocks::Run>,
    pub gomoku_shelf: Shelf<gomoku::Contest>,
    pub gomoku_tally: Tally,
    pub gomoku_puzzles: SolvedPuzzles,
    pub gomoku_engine: SharedEngine,
    /// The latest moment that has been given to a Gomoku record as its name.
    pub last_record: i64,
    pub scores: Scores,
    /// The set that the settings name; none if it cannot be read.
    pub brick_set: Option<BrickSet>,
    pub skins: SkinLoader,
    pub autosave: Autosave,

    pub system_language: Language,
    pub store: Store,
    pub desktop: Arc<dyn Desktop>,
    pub jobs: Jobs,
    pub import: Mailbox<Import>,
    /// That no file manager could show a folder.
    folder_warning: Mailbox<Phrase>,
    seeds: Random,
    /// The settings as they were when what they name was last loaded.
    applied: Settings,
}

impl Context {
    pub fn new(surroundings: Surroundings) -> Context {
        let Surroundings { language, entropy, store, desktop, .. } = surroundings;
        let (settings, problems) = settings::load(&store);
        let (blocks_shelf, blocks_problem) = saves::load(&store);
        let (gomoku_shelf, gomoku_problem) = saves::load(&store);
        let (gomoku_tally, tally_problem) = Tally::load_or_empty(&store);
        let (gomoku_puzzles, puzzles_problem) = SolvedPuzzles::load_or_empty(&store);
        let mut jobs = Jobs::default();
        let mut cx = Context {
            ui: Ui::new(settings.window, settings.language.unwrap_or(language)),
            keyboard: Keyboard::default(),
            notices: Notices::default(),
            navigation: Vec::new(),
            sound: Sound::default(),
            fullscreen: false,
            blocks_shelf,
            gomoku_shelf,
            gomoku_tally,
            gomoku_puzzles,
            gomoku_engine: SharedEngine::default(),
            last_record: 0,
            scores: Scores::default(),
            brick_set: None,
            skins: SkinLoader::new(&settings),
            autosave: Autosave::new(&settings, &store, &mut jobs),
            applied: settings.clone(),
            settings,
            system_language: language,
            store,
            desktop,
            jobs,
            import: Mailbox::default(),
            folder_warning: Mailbox::default(),
            seeds: Random::new(entropy, Stream::Seeds),
        };
        cx.warn_of(problems);
        blocks_problem
            .into_iter()
            .chain(gomoku_problem)
            .chain(tally_problem)
            .chain(puzzles_problem)
            .for_each(|problem| cx.notices.warn(problem));
        cx.load_brick_set();
        cx
    }

    /// Brings everything that follows from the settings and the games up to date. Cheap if nothing changed.
    pub fn settle(&mut self) {
        self.collect_saving();
        self.collect_import();
        let changed = self.settings != self.applied;
        if changed {
            if self.settings.language != self.applied.language {
                self.ui.language = self.settings.language.unwrap_or(self.system_language);
            }
            if self.brick_set.as_ref().map_or(&self.applied.bricks, |set| &set.name) != &self.settings.bricks
            {
                self.load_brick_set();
            }
            self.applied = self.settings.clone();
        }
        self.dress(changed);
        self.start_saving();
        if let Some(warning) = self.folder_warning.take() {
            self.notices.warn(warning);
        }
        if self.notices.take_changed() {
            self.ui.repaint();
        }
    }

    /// Takes in what was changed in other programs while the window was in the background.
    pub fn look_for_changes(&mut self) {
        self.reread_settings();
        self.skins.look_for_changes(&self.store);
        self.autosave.try_again();
        if self.autosave.has_saved(&self.settings.bricks)
            && self.store.disk.stamp(&brick_sets::path(&self.store, &self.settings.bricks)).is_some()
        {
            self.load_brick_set();
        }
    }

    fn load_brick_set(&mut self) {
        let loaded = brick_sets::load(&self.store, &self.settings.bricks);
        self.brick_set = loaded.map_err(|problem| self.notices.warn(problem)).ok();
    }

    pub fn choose_brick_set(&mut self, set: BrickSet) {
        if set.name != self.settings.bricks
            && set.name != brick_sets::STANDARD
            && !self.settings.rules.ruleset().any_bricks
        {
            self.settings.rules = Rules::Workshop;
            self.notices.tell(bricks::NOW_WORKSHOP);
        }
        self.settings.bricks.clone_from(&set.name);
        self.brick_set = Some(set);
    }

    /// The game that the settings describe under these rules.
    pub fn blocks_setup(&self, rules: Rules, mode: Mode, seed: u64) -> Setup {
        self.settings.blocks_setup(
            rules,
            mode,
            self.brick_set.as_ref().filter(|_| rules.ruleset().any_bricks),
            seed,
        )
    }

    /// From seconds since 1970.
    pub fn local_time(&self, seconds: i64) -> OffsetDateTime {
        OffsetDateTime::from_unix_timestamp(seconds.saturating_add(self.desktop.utc_offset().into()))
            .unwrap_or(OffsetDateTime::UNIX_EPOCH)
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.bits()
    }

    /// One notice, however many problems a file has.
    pub fn warn_of(&mut self, problems: Vec<Problem>) {
        let more = problems.len().saturating_sub(1);
        match problems.into_iter().next() {
            Some(first) if more > 0 => {
                self.notices.warn(files::MORE_PROBLEMS.with([first.into(), Phrase::of(more)]))
            }
            Some(only) => self.notices.warn(only),
            None => {}
        }
    }

    pub fn show_folder(&mut self, folder: PathBuf) {
        let desktop = Arc::clone(&self.desktop);
        let folder_warning = self.folder_warning.clone();
        self.jobs.start(Lane::Waiting, move || {
            if !desktop.show_folder(&folder) {
                folder_warning.put(common::NO_FILE_MANAGER.of(folder.display()));
            }
        });
    }

    pub fn tell_of_set_aside_game(&mut self) {
        if let Some(key) = self.settings.keys.main_key(Command::BringBack) {
            self.notices.tell(common::SET_ASIDE.of(key.cap()));
        }
    }

    pub fn open(&mut self, screen: impl Screen + 'static) {
        self.go(Navigation::Open(Box::new(screen)));
    }

    pub fn go(&mut self, navigation: Navigation) {
        self.navigation.push(navigation);
    }
}
