//! The whole program without a window: signals and time go in, pixels come out.

mod bare;
mod launch;
mod pacer;
mod pads;
mod surface;

use std::sync::mpsc::Receiver;
use std::time::Duration;

pub use launch::{BlocksOptions, Destination, GomokuOptions, Launch, LaunchError};
use pacer::Pacer;
use surface::Surface;

use crate::gfx::{DrawnText, Point, Size};
use crate::input::{Button, Command, Event, Key, PadButton, Scope, Signal};
use crate::screens::{self, Context, Navigation, Route, Screen, Surroundings};
use crate::services::jobs::{Job, Jobs};
use crate::sound::{Cue, SoundRequest};
use crate::store::Settings;
use crate::text::Phrase;
use crate::ui::MenuCue;

pub struct App {
    cx: Context,
    job_queue: Receiver<Job>,
    /// Home is always at the bottom, until the program ends.
    screens: Vec<Box<dyn Screen>>,
    pacer: Pacer,
    surface: Surface,
    /// The key that a click on the footer is holding down.
    clicked_key: Option<Key>,
    /// The key that the last click there pressed, until the pointer moves.
    last_clicked_key: Option<Key>,
    /// A size from the command line holds for one run only.
    remembers_size: bool,
    /// The size before it last went fullscreen.
    windowed_size: Size,
    /// Each pad's buttons that are down, with the keys that they hold.
    pad_keys: Vec<(usize, PadButton, Key)>,
    /// In the background there is no music, and pads are for other windows.
    is_focused: bool,
}

impl App {
    /// A remembered window is never so small that the player cannot find it.
    const SMALLEST_START: Size = Size::new(240, 200);

    pub fn new(launch: Launch, mut surroundings: Surroundings) -> Result<App, LaunchError> {
        surroundings.store.settings_file = launch.settings_file().unwrap_or(surroundings.store.settings_file);
        let display_percent = surroundings.display_percent;
        let (jobs, job_queue) = Jobs::with_queue();
        let mut cx = Context::new(surroundings, jobs, screens::screen_for);
        let percent = if cx.settings.window == Settings::default().window { display_percent } else { 100 };
        let [w, h] = [cx.settings.window.w, cx.settings.window.h].map(|side| side * percent / 100);
        let least = Self::SMALLEST_START;
        let (surface, remembers_size) = (
            Surface::new(launch.size.unwrap_or(Size::new(w.max(least.w), h.max(least.h)))),
            launch.size.is_none(),
        );
        cx.ui.resize(surface.scene_size());
        cx.go_to(Route::Home);
        launch.apply(&mut cx)?;
        let (pacer, windowed_size) = (Pacer::default(), surface.window_size());
        let mut app = App {
            cx,
            job_queue,
            screens: Vec::new(),
            pacer,
            surface,
            clicked_key: None,
            last_clicked_key: None,
            remembers_size,
            windowed_size,
            pad_keys: Vec::new(),
            is_focused: true,
        };
        app.navigate();
        Ok(app)
    }

    /// The host runs these off the window's thread, and calls `collect` as they finish.
    pub fn take_jobs(&mut self) -> Vec<Job> {
        self.job_queue.try_iter().collect()
    }

    pub fn collect(&mut self) {
        self.cx.update();
        self.dispatch(Event::Refresh);
    }

    /// How things should sound now, and the cues since this was last asked.
    pub fn take_sound(&mut self) -> (SoundRequest, impl ExactSizeIterator<Item = Cue>) {
        let mood = self.screens.last().filter(|_| self.is_focused).and_then(|screen| screen.mood());
        (self.cx.sound.request(mood), self.cx.sound.take_cues())
    }

    #[cfg(feature = "sound")]
    pub fn tell(&mut self, news: Phrase) {
        self.cx.notices.tell(news);
        self.cx.update();
    }

    /// Goes on from Home after a panic. The screens may be half-changed, so they get no chance to save: the
    /// shelves hold the games as they last were when sound.
    pub fn recover(&mut self, warning: Phrase) {
        self.screens.clear();
        self.cx.skins.end_preview();
        self.cx.navigation = vec![Navigation::Home];
        self.cx.notices.warn(warning);
        self.navigate();
    }

    pub fn failure_to_save(&self) -> Option<Phrase> {
        self.cx.autosave.failure().cloned().map(Phrase::from)
    }

    pub fn wants_fullscreen(&self) -> bool {
        self.cx.fullscreen
    }

    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    /// All is saved once the host has run jobs until there are no more.
    pub fn quit(&mut self) {
        self.close_down_to(0);
        if self.remembers_size {
            self.cx.settings.window = Size::new(
                self.windowed_size.w.min(Size::LARGEST_SIDE),
                self.windowed_size.h.min(Size::LARGEST_SIDE),
            );
        }
        self.cx.autosave.try_again();
        self.cx.update();
    }

    pub fn size(&self) -> Size {
        self.surface.window_size()
    }

    pub fn resize(&mut self, size: Size) {
        if size != self.size() {
            self.surface = Surface::new(size);
            self.windowed_size = if self.cx.fullscreen { self.windowed_size } else { size };
            self.cx.ui.resize(self.surface.scene_size());
            self.collect();
        }
    }

    /// Runs the ticks that are due by `now`, which is counted from the start of the program.
    pub fn advance_to(&mut self, now: Duration) {
        for _ in 0..self.pacer.take_due(now, self.ticks_to_change()) {
            self.cx.notices.tick();
            if let Some(repeat) = self.cx.keyboard.tick() {
                self.dispatch(repeat);
            }
            if let Some(screen) = self.screens.last_mut() {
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
        let screen = self.screens.last().and_then(|screen| screen.ticks_to_change());
        [screen, self.cx.keyboard.ticks_to_repeat(), self.cx.notices.ticks_to_change()]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn signal(&mut self, signal: Signal) {
        match signal {
            Signal::Key { key, down } => self.key(key, down),
            Signal::Text(character) => self.dispatch(Event::Text(character)),
            Signal::Pointer { x, y } => self.point_at(self.surface.to_scene(Point::new(x, y))),
            Signal::PointerLeft => self.point_at(None),
            Signal::Button { button, down: true } => self.click(button),
            Signal::Button { down: false, .. } => self.end_click(),
            Signal::Wheel(notches) => self.dispatch(Event::Wheel(notches)),
            Signal::Gamepad { pad, change } => self.hear_pad(pad, change),
            Signal::Focus(true) => {
                self.is_focused = true;
                self.cx.look_for_changes();
                self.cx.update();
                self.dispatch(Event::FocusGained);
            }
            Signal::Focus(false) => {
                self.is_focused = false;
                // The releases of these keys will go to another window.
                while let Some(&key) = self.cx.keyboard.held().last() {
                    self.key(key, false);
                }
                self.dispatch(Event::FocusLost);
            }
        }
    }

    fn key(&mut self, key: Key, down: bool) {
        if let Some(event) = self.cx.keyboard.set_key(key, down) {
            self.dispatch(event);
        }
    }

    fn point_at(&mut self, point: Option<Point>) {
        if point != self.cx.ui.pointer() {
            self.last_clicked_key = None;
            self.cx.ui.move_pointer(point);
            self.dispatch(Event::PointerMoved);
        }
    }

    fn click(&mut self, button: Button) {
        let hinted =
            self.screens.last().and_then(|screen| screen.hints(&self.cx).key_under_pointer(&self.cx.ui));
        self.end_click();
        if self.cx.notices.click(&self.cx.ui) {
            return self.cx.ui.repaint();
        }
        match hinted.filter(|_| button == Button::Left) {
            // The footer has changed under a player who was clicking away at something else.
            Some(key) if self.last_clicked_key.is_some_and(|last| last != key) => {}
            Some(key) => {
                (self.clicked_key, self.last_clicked_key) = (Some(key), Some(key));
                self.key(key, true);
            }
            None => self.dispatch(Event::Click(button)),
        }
    }

    fn end_click(&mut self) {
        match self.clicked_key.take() {
            Some(key) => self.key(key, false),
            None => self.dispatch(Event::ClickEnded),
        }
    }

    fn dispatch(&mut self, event: Event) {
        if let Some(screen) = self.screens.last_mut() {
            let key = event.key().filter(|&key| !key.is_menu_key() && !screen.takes_every_key());
            match key.and_then(|key| self.cx.settings.keys.command(key, Scope::Both)) {
                Some(Command::Mute) => {
                    self.cx.sound.toggle_mute(&mut self.cx.settings.sound, &mut self.cx.notices)
                }
                Some(Command::NextTune) => self.cx.sound.skip_tune(&mut self.cx.notices),
                Some(Command::Fullscreen) => self.cx.fullscreen ^= true,
                _ => screen.handle(event, &mut self.cx),
            }
        }
        let is_leaving = event.key() == Some(Key::Escape) && !self.cx.navigation.is_empty();
        match self.cx.ui.cue.take() {
            Some(MenuCue::Moved) => self.cx.sound.play(Cue::MenuMove),
            Some(MenuCue::Used) => self.cx.sound.play(Cue::MenuSelect),
            None if is_leaving => self.cx.sound.play(Cue::MenuBack),
            None => {}
        }
        // In play a job ends every few seconds, with nothing to show.
        let is_quiet = event == Event::Refresh
            && self.screens.last().is_some_and(|screen| screen.ticks_to_change().is_some());
        if !is_quiet && !matches!(event, Event::PointerMoved | Event::Release(_) | Event::ClickEnded) {
            self.cx.ui.repaint();
        }
        self.navigate();
    }

    fn navigate(&mut self) {
        let navigations = std::mem::take(&mut self.cx.navigation);
        let moved = !navigations.is_empty();
        for navigation in navigations {
            match navigation {
                Navigation::Open(screen) => self.screens.push(screen),
                Navigation::Back => self.close_down_to(self.screens.len().max(2) - 1),
                Navigation::Home => {
                    self.close_down_to(0);
                    self.screens.push(screens::screen_for(Route::Home, &mut self.cx));
                }
                Navigation::Quit => self.close_down_to(0),
            }
        }
        self.cx.update();
        if moved {
            self.cx.notices.at_bottom = self.screens.last().is_some_and(|screen| screen.is_game());
            self.cx.keyboard.stop_repeating();
            self.cx.ui.repaint();
            self.dispatch(Event::Refresh);
        }
    }

    fn close_down_to(&mut self, depth: usize) {
        for mut screen in self.screens.drain(depth.min(self.screens.len())..).rev() {
            screen.leave(&mut self.cx);
        }
    }

    pub fn is_dirty(&self) -> bool {
        self.cx.ui.is_dirty()
    }

    /// The one paint routine: redraws the whole scene into a buffer of the window's size.
    pub fn paint(&mut self, pixels: &mut [u32], text_log: Option<&mut Vec<DrawnText>>) {
        self.cx.ui.begin_paint();
        let (cx, Some(top)) = (&self.cx, self.screens.last()) else { return };
        let lowest_shown = self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0);
        self.surface.paint(pixels, text_log, |canvas| {
            self.screens[lowest_shown..].iter().for_each(|screen| screen.paint(canvas, cx));
            top.hints(cx).paint(canvas, &cx.ui);
            cx.notices.paint(canvas, &cx.ui);
        });
    }
}

#[cfg(test)]
mod tests {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use super::*;
    use crate::gfx::Canvas;
    use crate::store::{Store, saves};
    use crate::ui::Hints;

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
        let (store, options) =
            (Store::in_memory(&[]), GomokuOptions { moves: "h8i9".into(), ..Default::default() });
        let launch = Launch { destination: Destination::Gomoku(options), ..Launch::default() };
        let mut app = App::bare(launch, store.clone()).unwrap();
        app.signal(Signal::Key { key: Key::Down, down: true });
        app.signal(Signal::Key { key: Key::Enter, down: true });
        app.screens.push(Box::new(Faulty));
        let (mut pixels, mut texts) = (vec![0; app.size().area()], Vec::new());
        assert!(catch_unwind(AssertUnwindSafe(|| app.paint(&mut pixels, None))).is_err());

        app.recover(Phrase::of("see the report"));
        app.do_jobs();
        app.paint(&mut pixels, Some(&mut texts));
        for wanted in ["Continue", "see the report"] {
            assert!(texts.iter().any(|drawn| drawn.text == wanted), "{wanted}");
        }
        assert_eq!(
            saves::load::<crate::gomoku::Contest>(&store).value.current().unwrap().game.moves().len(),
            3
        );
    }
}
