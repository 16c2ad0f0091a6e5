//! The loop that joins the app to its window, its threads and its devices.

use std::time::{Duration, Instant};

use super::faults::{Fault, guarded};
use super::window::Window;
use super::workers::Workers;
use crate::app::App;
use crate::input::Signal;
use crate::services::jobs::Lane;
use crate::store::Store;
use crate::text::Language;

/// A second fault this soon after the first would only come again.
const SHORTEST_RECOVERY: Duration = Duration::from_secs(2);

struct Host {
    window: Window,
    workers: Workers,
    start: Instant,
    signals: Vec<Signal>,
    #[cfg(feature = "sound")]
    speaker: super::speaker::Speaker,
    #[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
    pads: std::sync::mpsc::Receiver<Signal>,
}

/// Makes the app, and shows it until it or its window is closed. The inner error is a failure of the system.
pub fn run<E>(store: &Store, launch: impl FnOnce() -> Result<App, E>) -> Result<Result<(), String>, E> {
    let explain = |fault: Fault| fault.report(store).text(Language::English);
    let shown = guarded(|| launch().map(|app| show(app, store)));
    shown.unwrap_or_else(|fault| Ok(Err(explain(fault))))
}

fn show(mut app: App, store: &Store) -> Result<(), String> {
    let window = Window::open(app.size())?;
    let mut host = Host {
        workers: Workers::new(window.waker()),
        start: Instant::now(),
        signals: Vec::new(),
        #[cfg(feature = "sound")]
        speaker: super::speaker::Speaker::new(store.clone(), window.waker()),
        #[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
        pads: super::gamepads::listen(window.waker()),
        window,
    };
    let result = host.turn_until_closed(&mut app, store);
    app.quit();
    // Before the window goes: if it was destroyed from outside, Xlib ends the process on the way.
    host.finish_saving(&mut app);
    result.and(app.failure_to_save().map_or(Ok(()), |failure| Err(failure.text(Language::English))))
}

impl Host {
    fn turn_until_closed(&mut self, app: &mut App, store: &Store) -> Result<(), String> {
        let mut last_fault = None::<Instant>;
        loop {
            let fault = match guarded(|| self.turn(app)) {
                Ok(Ok(true)) => self.workers.take_fault(),
                Ok(ended) => return ended.map(drop),
                Err(fault) => Some(fault),
            };
            if let Some(warning) = fault.map(|fault| fault.report(store)) {
                app.recover(warning.clone());
                if last_fault.replace(Instant::now()).is_some_and(|last| last.elapsed() < SHORTEST_RECOVERY) {
                    return Err(warning.text(Language::English));
                }
            } else {
                self.window.wait(app.next_wake().map(|wake| wake.saturating_sub(self.start.elapsed())));
            }
        }
    }

    /// Takes in what has happened and shows the result. Returns whether to go on.
    fn turn(&mut self, app: &mut App) -> Result<bool, String> {
        self.window.read(&mut self.signals);
        #[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
        self.signals.extend(self.pads.try_iter());
        #[cfg(feature = "sound")]
        self.speaker.notices().for_each(|notice| app.tell(notice));
        app.resize(self.window.size());
        // Time first: whatever fell due before these presses must not be affected by them.
        app.advance_to(self.start.elapsed());
        self.signals.drain(..).for_each(|signal| app.signal(signal));
        if self.workers.take_finished() {
            app.collect();
        }
        if !app.is_running() || !self.window.is_open() {
            return Ok(false);
        }
        if app.is_dirty() || self.window.needs_picture() {
            self.window.show(app.size(), |pixels| app.paint(pixels, None))?;
        }
        // After the picture, so that no sound holds up the first frame.
        #[cfg(feature = "sound")]
        self.speaker.follow(app.take_sound());
        self.window.set_fullscreen(app.wants_fullscreen());
        app.take_jobs().into_iter().for_each(|job| self.workers.start(job));
        Ok(true)
    }

    fn finish_saving(&mut self, app: &mut App) {
        loop {
            self.workers.wait_for_saving();
            app.collect();
            let saves: Vec<_> = app.take_jobs().into_iter().filter(|job| job.lane == Lane::Saving).collect();
            if saves.is_empty() {
                return;
            }
            saves.into_iter().for_each(|job| self.workers.start(job));
        }
    }
}
