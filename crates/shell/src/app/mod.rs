//! The whole program without a window: signals and time go in, pixels come out.

mod arrivals;
mod bare;
mod double_click;
mod frame_budget;
mod input;
mod launch;
mod pacer;
mod placement;
mod surface;

use std::sync::mpsc::Receiver;
use std::time::Duration;

pub use bare::BareDesktop;
use frame_budget::FrameBudget;
pub use launch::{
    BlocksOptions, Destination, GomokuOptions, Launch, LaunchError, MeetingOptions, RulesOption,
};
use pacer::Pacer;
use placement::Placement;
pub use placement::WindowMode;
use surface::Surface;

use crate::gfx::{DrawnText, Size};
use crate::input::{Command, Event, Key, PadButton, Scope};
use crate::screens::{self, Context, Navigation, Route, Screen, Surroundings};
use crate::services::jobs::{Job, Jobs};
use crate::sound::{Cue, SoundRequest};
use crate::store::Settings;
use crate::text::Phrase;
use crate::ui::{Device, Hints, MenuCue};
use double_click::DoubleClickGuard;

/// A remembered window is never so small that the player cannot find it.
const MIN_START_SIZE: Size = Size::new(240, 200);

/// A gamepad's button that is down, and the key that it holds.
struct PadKey {
    pad: usize,
    button: PadButton,
    key: Key,
}

pub struct App {
    cx: Context,
    job_queue: Receiver<Job>,
    /// Home is always at the bottom, until the program ends.
    screens: Vec<Box<dyn Screen>>,
    /// From the start of the program.
    now: Duration,
    pacer: Pacer,
    frames: FrameBudget,
    surface: Surface,
    /// The key that a click on the footer is holding down.
    clicked_key: Option<Key>,
    /// The key that the last click there pressed, until the pointer moves.
    last_clicked_key: Option<Key>,
    double_clicks: DoubleClickGuard,
    /// A size from the command line holds for one run only.
    remembers_size: bool,
    placement: Placement,
    pad_keys: Vec<PadKey>,
    /// In the background there is no music, and pads are for other windows.
    is_focused: bool,
}

/// The size in the settings. Until the player has changed it, it is scaled for the display.
fn start_size(settings: &Settings, display_percent: i32) -> Size {
    let mut size = settings.window;
    if size == Settings::default().window {
        size = Size::new(size.w * display_percent / 100, size.h * display_percent / 100);
    }
    Size::new(size.w.max(MIN_START_SIZE.w), size.h.max(MIN_START_SIZE.h))
}

/// A screen's hints, which name buttons to a player who is using a pad.
fn hints_for_device(screen: &dyn Screen, cx: &Context) -> Hints {
    let hints = screen.hints(cx);
    if cx.ui.device() != Device::Pad {
        return hints;
    }
    hints.for_pad(|key| cx.settings.pad.button(key, screen.pad_use(), &cx.settings.keys))
}

impl App {
    pub fn new(launch: Launch, mut surroundings: Surroundings) -> Result<App, LaunchError> {
        if let Some(path) = launch.settings_file() {
            surroundings.store.settings_file = path;
        }
        let display_percent = surroundings.display_percent;
        let (jobs, job_queue) = Jobs::with_queue();
        let mut cx = Context::new(surroundings, jobs, screens::make_screen);

        let remembers_size = launch.size.is_none();
        let surface = Surface::new(launch.size.unwrap_or(start_size(&cx.settings, display_percent)));
        cx.ui.resize(surface.scene_size());
        cx.go_to(Route::Home);
        launch.apply(&mut cx)?;

        let mut app = App {
            cx,
            job_queue,
            screens: Vec::new(),
            now: Duration::ZERO,
            pacer: Pacer::default(),
            frames: FrameBudget::default(),
            placement: Placement::new(surface.window_size()),
            surface,
            clicked_key: None,
            last_clicked_key: None,
            double_clicks: DoubleClickGuard::default(),
            remembers_size,
            pad_keys: Vec::new(),
            is_focused: true,
        };
        app.navigate();
        Ok(app)
    }

    /// The host runs these off the window's thread, and calls `collect` when one has ended or sent a result.
    pub fn take_jobs(&mut self) -> Vec<Job> {
        self.job_queue.try_iter().collect()
    }

    pub fn collect(&mut self) {
        self.cx.update();
        // Once the window is closing no notice would be seen, so `failure_to_save` gets the failure.
        while self.is_running()
            && let Some(problem) = self.cx.writer.take_failure()
        {
            self.cx.notices.warn(problem);
        }
        self.collect_arrival();
        self.dispatch(Event::Refresh);
    }

    /// The player's own effects, and the pack that their own music is in, if any.
    #[cfg(feature = "sound")]
    pub fn sound_sources(&self) -> (&std::sync::Arc<crate::sound::Clips>, &str) {
        (&self.cx.effects.clips, &self.cx.settings.music_pack)
    }

    /// How things should sound now, and the cues since this was last asked.
    pub fn take_sound(&mut self) -> (SoundRequest, impl ExactSizeIterator<Item = Cue>) {
        let mood = match self.screens.last() {
            Some(screen) if self.is_focused => screen.mood(),
            _ => None,
        };
        (self.cx.sound.request(mood), self.cx.sound.take_cues())
    }

    #[cfg(feature = "sound")]
    pub fn inform(&mut self, notice: Phrase) {
        self.cx.notices.inform(notice);
        self.cx.update();
    }

    /// Goes on from Home after a panic. The screens may be half-changed, so they get no chance to save: the
    /// shelves hold the games as they were last saved.
    pub fn recover(&mut self, warning: Phrase) {
        self.screens.clear();
        self.cx.skins.end_preview();
        self.cx.navigation = vec![Navigation::Home];
        self.cx.notices.warn(warning);
        self.navigate();
    }

    /// After quitting, why something of the player's is not on the disk.
    pub fn failure_to_save(&self) -> Option<Phrase> {
        let problem = self.cx.autosave.failure().cloned().or_else(|| self.cx.writer.take_failure())?;
        Some(problem.into())
    }

    pub fn wants_fullscreen(&self) -> bool {
        self.cx.fullscreen
    }

    pub fn set_window_mode(&mut self, mode: WindowMode) {
        self.placement.set_mode(mode, self.now);
        self.cx.fullscreen = mode == WindowMode::Fullscreen;
        self.dispatch(Event::Refresh);
    }

    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    /// All is saved once the host has run jobs until there are no more.
    pub fn quit(&mut self) {
        self.close_down_to(0);
        if self.remembers_size {
            let size = self.placement.normal_size();
            self.cx.settings.window = Size::new(size.w.min(Size::MAX_SIDE), size.h.min(Size::MAX_SIDE));
        }
        self.cx.shelves.leave_games();
        self.cx.autosave.try_again();
        self.cx.update();
    }

    pub fn size(&self) -> Size {
        self.surface.window_size()
    }

    pub fn resize(&mut self, size: Size) {
        if size != self.size() {
            self.surface = Surface::new(size);
            if !self.cx.fullscreen {
                self.placement.resize(size, self.now);
            }
            self.cx.ui.resize(self.surface.scene_size());
            self.collect();
        }
    }

    /// Runs the ticks that are due by `now`, which is counted from the start of the program.
    pub fn advance_to(&mut self, now: Duration) {
        self.now = self.now.max(now);
        for _ in 0..self.pacer.take_due(self.now, self.ticks_to_change()) {
            self.cx.notices.tick(&self.cx.ui);
            self.cx.skins.settle();
            if let Some(repeat) = self.cx.keyboard.tick() {
                self.dispatch(repeat);
            }
            if let Some((screen, covered)) = self.screens.split_last_mut() {
                for below in covered.iter_mut().filter(|below| below.is_meeting()) {
                    below.tick(&mut self.cx);
                }
                if screen.is_lively() {
                    self.cx.skins.advance(&mut self.cx.ui);
                }
                screen.tick(&mut self.cx);
            }
            self.navigate();
        }
    }

    /// When `advance_to` next has work to do; none if only input can change anything.
    pub fn next_wake(&self) -> Option<Duration> {
        self.ticks_to_change().map(|ticks| self.pacer.time_after(ticks))
    }

    fn ticks_to_change(&self) -> Option<u32> {
        let covered = self.screens.iter().rev().skip(1).filter(|below| below.is_meeting());
        let screen = self
            .screens
            .last()
            .into_iter()
            .chain(covered)
            .filter_map(|screen| screen.ticks_to_change())
            .min();
        let keyboard = self.cx.keyboard.ticks_to_repeat();
        let notices = self.cx.notices.ticks_to_change();
        let is_lively = self.screens.last().is_some_and(|screen| screen.is_lively());
        let animation = if is_lively { self.cx.skins.ticks_to_change() } else { None };
        [screen, keyboard, notices, animation, self.cx.skins.ticks_to_settle()].into_iter().flatten().min()
    }

    fn dispatch(&mut self, event: Event) {
        if !self.obey_global_key(event)
            && !self.obey_paste(event)
            && let Some(screen) = self.screens.last_mut()
        {
            screen.handle(event, &mut self.cx);
        }
        self.play_menu_sound(event);
        if self.repaints_after(event) {
            self.cx.ui.repaint();
        }
        self.navigate();
    }

    /// Returns whether the event pressed one of the keys that work on every screen.
    fn obey_global_key(&mut self, event: Event) -> bool {
        let Some(key) = event.key() else { return false };
        let Some(screen) = self.screens.last() else { return false };
        if key.is_menu_key() || screen.takes_every_key() {
            return false;
        }
        let cx = &mut self.cx;
        match cx.settings.keys.command(key, Scope::Both) {
            Some(Command::Mute) => cx.sound.toggle_mute(&mut cx.settings.sound, &mut cx.notices),
            Some(Command::NextTune) => cx.sound.skip_tune(&mut cx.notices),
            Some(Command::Fullscreen) => cx.fullscreen = !cx.fullscreen,
            _ => return false,
        }
        true
    }

    fn play_menu_sound(&mut self, event: Event) {
        let is_leaving = event.key() == Some(Key::Escape) && !self.cx.navigation.is_empty();
        match self.cx.ui.cue.take() {
            Some(MenuCue::Moved) => self.cx.sound.play(Cue::MenuMove),
            Some(MenuCue::Used) => self.cx.sound.play(Cue::MenuSelect),
            None if is_leaving => self.cx.sound.play(Cue::MenuBack),
            None => {}
        }
    }

    /// After the other events, a screen asks for a repaint if it needs one.
    fn repaints_after(&self, event: Event) -> bool {
        match event {
            Event::PointerMoved | Event::Release(_) | Event::ClickEnded => false,
            // During play a save ends every few seconds, with nothing to show.
            Event::Refresh => self.screens.last().is_none_or(|screen| screen.ticks_to_change().is_none()),
            _ => true,
        }
    }

    /// Carries out the screens' requests, and lets the services follow what they changed.
    fn navigate(&mut self) {
        let navigations = std::mem::take(&mut self.cx.navigation);
        let moved = !navigations.is_empty();
        for navigation in navigations {
            match navigation {
                Navigation::Open(screen) => self.screens.push(screen),
                // Home has nothing to go back to.
                Navigation::Back if self.screens.len() <= 1 => {}
                Navigation::Back => self.close_down_to(self.screens.len() - 1),
                Navigation::Home | Navigation::Uncover if let Some(depth) = self.covered_meeting() => {
                    self.close_down_to(depth + 1)
                }
                Navigation::Uncover => {}
                Navigation::Home => {
                    self.close_down_to(0);
                    self.screens.push(screens::make_screen(Route::Home, &mut self.cx));
                }
                Navigation::Quit => self.close_down_to(0),
            }
        }
        self.cx.update();
        if moved {
            self.double_clicks.refuse_second();
            self.cx.keyboard.stop_repeating();
            self.cx.ui.repaint();
            self.dispatch(Event::Refresh);
        }
    }

    /// Its place in the stack.
    fn covered_meeting(&self) -> Option<usize> {
        self.screens.split_last()?.1.iter().position(|screen| screen.is_meeting())
    }

    fn close_down_to(&mut self, depth: usize) {
        for mut screen in self.screens.drain(depth..).rev() {
            screen.leave(&mut self.cx);
        }
    }

    pub fn is_dirty(&self) -> bool {
        self.cx.ui.is_dirty()
    }

    /// When the picture should next be painted; none if it has not changed.
    pub fn next_frame(&self) -> Option<Duration> {
        if self.is_dirty() { Some(self.frames.next_frame()) } else { None }
    }

    /// Says how long a frame took to paint and show.
    pub fn note_frame(&mut self, start: Duration, end: Duration) {
        self.frames.note_frame(start, end);
        self.cx.has_slow_frames = self.frames.is_slow();
    }

    /// The one paint routine: redraws the whole scene into a buffer of the window's size.
    pub fn paint(&mut self, pixels: &mut [u32], text_log: Option<&mut Vec<DrawnText>>) {
        self.cx.ui.begin_paint();
        let cx = &self.cx;
        let Some(top) = self.screens.last() else { return };
        let lowest_shown = self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0);
        self.surface.paint(pixels, text_log, |canvas| {
            screens::paint_place(canvas, self.screens[lowest_shown].place(), cx);
            for screen in &self.screens[lowest_shown..] {
                screen.paint(canvas, cx);
            }
            hints_for_device(top.as_ref(), cx).paint(canvas, &cx.ui);
            cx.notices.paint(canvas, &cx.ui);
        });
    }
}

#[cfg(test)]
mod tests {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use super::*;
    use crate::gfx::Canvas;
    use crate::input::Signal;
    use crate::store::{Shelf, Store};

    struct Faulty;

    impl Screen for Faulty {
        fn handle(&mut self, _: Event, _: &mut Context) {}

        fn paint(&self, _: &mut Canvas, _: &Context) {
            panic!("a fault");
        }

        fn hints(&self, _: &Context) -> Hints {
            Hints::from_iter([])
        }

        fn leave(&mut self, _: &mut Context) {
            panic!("a screen that has panicked is not asked to save");
        }
    }

    #[test]
    fn after_a_panic_the_game_is_kept_and_the_player_is_told() {
        let store = Store::in_memory(&[]);
        let options = GomokuOptions { moves: "h8i9".into(), ..Default::default() };
        let launch = Launch { destination: Destination::Gomoku(options), ..Launch::default() };
        let mut app = App::bare(launch, store.clone()).unwrap();
        app.signal(Signal::Key { key: Key::Down, down: true });
        app.signal(Signal::Key { key: Key::Enter, down: true });
        app.screens.push(Box::new(Faulty));
        let mut pixels = vec![0; app.size().area()];
        let mut texts = Vec::new();
        assert!(catch_unwind(AssertUnwindSafe(|| app.paint(&mut pixels, None))).is_err());

        app.recover(Phrase::of("see the report"));
        app.run_jobs();
        app.paint(&mut pixels, Some(&mut texts));
        for wanted in ["Continue", "see the report"] {
            assert!(texts.iter().any(|drawn| drawn.text == wanted), "{wanted}");
        }
        assert_eq!(
            Shelf::<crate::gomoku::Contest>::load(&store).value.current().unwrap().game.moves().len(),
            3
        );
    }

    #[test]
    fn a_write_that_fails_while_quitting_is_reported() {
        let mut app = App::bare(Launch::default(), Store::in_memory(&[])).unwrap();
        app.cx.bricks.import("missing.bricks".into());
        app.quit();
        app.run_jobs();
        let failure = app.failure_to_save().unwrap().text(crate::text::Language::English);
        assert!(failure.contains("missing.bricks"), "{failure}");
    }
}
