//! What a screen is, and what it is given. The two refer to each other, so they share a file.

use std::sync::Arc;

use super::route::Route;
use crate::blocks::{Mode, Rules, Ruleset, Setup};
use crate::gfx::Canvas;
use crate::gomoku::{Contest, Terms};
use crate::input::{Event, Keyboard, PadUse};
use crate::random::{Random, Stream};
use crate::services::autosave::{self, Autosave};
use crate::services::bricks::BrickLibrary;
use crate::services::desktop::Desktop;
#[cfg(feature = "sound")]
use crate::services::effects::EffectLoader;
use crate::services::engine::SharedEngine;
use crate::services::files::Files;
use crate::services::jobs::Jobs;
use crate::services::locale::Locale;
use crate::services::opener::{Arrival, Opener};
use crate::services::packs::PackLibrary;
use crate::services::progress::Progress;
use crate::services::rules::RuleLibrary;
use crate::services::shelves::Shelves;
use crate::services::skins::{SkinLibrary, SkinLoader};
use crate::services::sound::Sound;
use crate::services::themes::ThemeLibrary;
use crate::services::writes::Writer;
use crate::sound::Mood;
use crate::store::gomoku::outside_engine::OutsideEngine;
use crate::store::settings::GomokuSettings;
use crate::store::{Settings, Store, settings};
use crate::text::Language;
use crate::ui::{Hints, Notices, Ui};

pub trait Screen {
    /// A repaint follows, except after a motion or a release: those must ask for one if they need it.
    fn handle(&mut self, event: Event, cx: &mut Context);

    /// Redraws everything above the footer, over its `place`.
    fn paint(&self, canvas: &mut Canvas, cx: &Context);

    fn hints(&self, cx: &Context) -> Hints;

    /// Lets a sixtieth of a second pass. A change that shows must call `Ui::repaint`.
    fn tick(&mut self, _cx: &mut Context) {}

    /// The program may sleep for this many ticks; for ever if none.
    fn ticks_to_change(&self) -> Option<u32> {
        None
    }

    /// Another computer is waiting on it. So it gets its ticks even under other screens, and none of those can close it.
    fn is_meeting(&self) -> bool {
        false
    }

    fn place(&self) -> Place {
        Place::Menus
    }

    /// The music that goes with it just now.
    fn mood(&self) -> Option<Mood> {
        None
    }

    fn pad_use(&self) -> PadUse {
        PadUse::Menu
    }

    /// It is given even the keys that work on every other screen, such as the one for mute.
    fn takes_every_key(&self) -> bool {
        false
    }

    /// It has a use of its own for Ctrl+V, which otherwise opens whatever is on the clipboard.
    fn pastes_itself(&self) -> bool {
        self.takes_every_key()
    }

    /// Is offered what was dropped or pasted. Returns whether it has taken that, which the app otherwise opens.
    fn receive(&mut self, _arrival: &Arrival, _cx: &mut Context) -> bool {
        false
    }

    /// Animated skins and backgrounds move on it just now.
    fn is_lively(&self) -> bool {
        false
    }

    /// It is painted over the screen below it.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Called when the screen is closed, or the window is.
    fn leave(&mut self, _cx: &mut Context) {}
}

/// What is painted behind a screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// The scene in which Home stands.
    Menus,
    /// The table on which the Gomoku board lies.
    Table,
    /// The scene or picture round the field of blocks.
    Stage,
}

/// A screen's request to the app, which carries it out once the screen has returned.
pub enum Navigation {
    Open(Box<dyn Screen>),
    Back,
    Home,
    /// Closes whatever lies over a meeting.
    Uncover,
    Quit,
}

/// Makes the screen that a route names. It is passed in, so that this file imports no screen.
pub type Router = fn(Route, &mut Context) -> Box<dyn Screen>;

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

/// Holds what screens share. The work is in the services.
pub struct Context {
    // The window.
    pub ui: Ui,
    pub keyboard: Keyboard,
    pub notices: Notices,
    /// The host follows this, where it can.
    pub fullscreen: bool,
    pub has_slow_frames: bool,
    pub navigation: Vec<Navigation>,
    router: Router,

    /// Screens simply change these; `update` saves them and loads what they name.
    pub settings: Settings,

    // The system. Screens may read the store, but only jobs write to it.
    pub store: Store,
    pub desktop: Arc<dyn Desktop>,
    pub jobs: Jobs,
    seeds: Random,

    // The services.
    pub autosave: Autosave,
    pub bricks: BrickLibrary,
    #[cfg(feature = "sound")]
    pub effects: EffectLoader,
    pub engine: SharedEngine,
    /// From the command line, in place of the one that the player has chosen.
    pub engine_for_this_run: Option<OutsideEngine>,
    pub files: Files,
    pub library: SkinLibrary,
    pub locale: Locale,
    pub opener: Opener,
    pub packs: PackLibrary,
    pub progress: Progress,
    pub rules: RuleLibrary,
    pub shelves: Shelves,
    pub skins: SkinLoader,
    pub sound: Sound,
    pub themes: ThemeLibrary,
    pub writer: Writer,
}

impl Context {
    pub fn new(surroundings: Surroundings, jobs: Jobs, router: Router) -> Context {
        let Surroundings { language, entropy, display_percent, store, desktop } = surroundings;
        let mut notices = Notices::default();
        let settings::LoadedSettings { mut settings, problems, .. } = settings::load(&store);
        autosave::warn_in_one_notice(problems, &mut notices);
        let locale = Locale::new(language, &settings);
        let writer = Writer::new(&jobs);
        let mut ui = Ui::new(locale.language(), display_percent as u32);
        let mut themes = ThemeLibrary::new(&store, &writer);
        themes.update(&mut settings, &mut notices);
        ui.set_look(themes.current(&settings), settings.interface_size);
        Context {
            ui,
            keyboard: Keyboard::default(),
            fullscreen: false,
            has_slow_frames: false,
            navigation: Vec::new(),
            router,
            seeds: Random::new(entropy, Stream::Seeds),
            shelves: Shelves::load(&store, &mut notices),
            progress: Progress::load(&store, &mut notices),
            bricks: BrickLibrary::load(&store, &writer, &settings, &mut notices),
            rules: RuleLibrary::load(&store, &writer, &mut settings, &mut notices),
            autosave: Autosave::new(&store, &jobs, &settings),
            engine: SharedEngine::new(&jobs),
            engine_for_this_run: None,
            files: Files::new(&store, &desktop, &jobs, &writer),
            #[cfg(feature = "sound")]
            effects: EffectLoader::new(&store, &jobs),
            library: SkinLibrary::new(&store, &writer),
            opener: Opener::new(&store, &desktop, &jobs),
            packs: PackLibrary::new(&store, &writer),
            skins: SkinLoader::new(&store, &jobs, &settings),
            sound: Sound::new(settings.sound),
            locale,
            themes,
            writer,
            notices,
            settings,
            store,
            desktop,
            jobs,
        }
    }

    /// Whether to start motion that is only for show.
    pub fn shows_effects(&self) -> bool {
        !self.settings.reduced_motion && !self.has_slow_frames
    }

    /// Lets each service follow the settings and take in its finished jobs. Cheap if nothing has changed.
    pub fn update(&mut self) {
        if let Some(scores) = self.autosave.collect_round(&mut self.notices) {
            self.progress.scores = scores;
            self.ui.repaint();
        }
        self.locale.update(&self.settings, &mut self.ui);
        if self.packs.update(&mut self.settings, &mut self.notices) {
            self.skins.look_for_changes();
            self.themes.relist_without_own();
        }
        self.themes.update(&mut self.settings, &mut self.notices);
        self.ui.set_look(self.themes.current(&self.settings), self.settings.interface_size);
        self.sound.update(&self.settings);
        #[cfg(feature = "sound")]
        self.effects.update(&self.settings, &mut self.notices);
        self.rules.update(&mut self.settings, &mut self.notices);
        self.bricks.update(self.rules.current(&self.settings), &mut self.settings, &mut self.notices);
        self.library.update(&mut self.skins, &mut self.settings, &mut self.notices);
        if let Some(pack) = self.library.take_pack() {
            self.opener.bring(pack, &mut self.notices);
        }
        self.skins.update(&self.settings, &mut self.ui, &mut self.notices);
        self.files.update(&mut self.notices);
        self.shelves.update(&mut self.autosave);
        self.engine.update(&mut self.notices);
        // Last, because the services above may change the settings.
        self.autosave.start_round(&self.settings);
        if self.notices.take_changed() {
            self.ui.repaint();
        }
    }

    /// Takes in what was changed in other programs while the window was in the background.
    pub fn look_for_changes(&mut self) {
        self.autosave.reread_settings(&mut self.settings, &mut self.notices);
        self.autosave.try_again();
        self.skins.look_for_changes();
        self.themes.look_for_changes(&self.autosave, &mut self.notices);
        #[cfg(feature = "sound")]
        self.effects.look_for_changes();
        self.rules.look_for_changes(&self.settings, &self.autosave, &mut self.notices);
        self.bricks.look_for_changes(&self.settings, &self.autosave, &mut self.notices);
    }

    /// The rules that the settings name.
    pub fn ruleset(&self) -> &Arc<Ruleset> {
        self.rules.current(&self.settings)
    }

    /// If not, the player is told why.
    pub fn has_playable_rules(&mut self) -> bool {
        let Some(problem) = self.rules.problem() else { return true };
        self.notices.warn(problem.clone());
        false
    }

    /// The rules to play a custom brick set under: the chosen ones if they allow it, and otherwise Workshop.
    pub fn custom_brick_rules(&self) -> &Arc<Ruleset> {
        if self.ruleset().any_bricks { self.ruleset() } else { Rules::Workshop.ruleset() }
    }

    pub fn chosen_mode(&self) -> Mode {
        self.settings.mode(self.ruleset(), self.settings.mode)
    }

    /// The game that the settings describe, in this mode.
    pub fn blocks_setup(&self, mode: Mode, seed: u64) -> Setup {
        self.settings.blocks_setup(self.ruleset(), mode, self.bricks.chosen_if_allowed(self.ruleset()), seed)
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.bits()
    }

    pub fn outside_engine(&self) -> &OutsideEngine {
        self.engine_for_this_run.as_ref().unwrap_or_else(|| self.progress.outside_engine.get())
    }

    /// A new game at this computer. An outside engine plays for the computer, if the player has asked for that.
    pub fn gomoku_contest(&self, settings: GomokuSettings) -> Contest {
        let contest = settings.contest();
        if contest.has_computer() && self.outside_engine().plays {
            Contest::new(
                contest.game,
                Terms { outside_engine: self.outside_engine().name(), ..contest.terms },
            )
        } else {
            contest
        }
    }

    /// Opens a screen of another folder.
    pub fn go_to(&mut self, route: Route) {
        let screen = (self.router)(route, self);
        self.go(Navigation::Open(screen));
    }

    /// Opens a dialog, or a screen of the caller's own folder.
    pub fn open(&mut self, screen: impl Screen + 'static) {
        self.go(Navigation::Open(Box::new(screen)));
    }

    pub fn go(&mut self, navigation: Navigation) {
        self.navigation.push(navigation);
    }
}
