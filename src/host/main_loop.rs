//! The loop that joins the app to its window, its threads and its devices.

use std::time::{Duration, Instant};

use super::faults::catch_panic;
use super::window::Window;
use super::workers::Workers;
use crate::app::App;
use crate::input::Signal;
use crate::services::jobs::Lane;
use crate::store::Store;
use crate::text::Language;

/// Two faults closer together than this end the program, because recovering has not helped.
const MIN_TIME_BETWEEN_FAULTS: Duration = Duration::from_secs(2);

/// Makes the app, and runs it until it or its window is closed.
///
/// The outer error is that of `launch`. The inner one is a failure of the system, or a panic.
pub fn run<E>(store: &Store, launch: impl FnOnce() -> Result<App, E>) -> Result<Result<(), String>, E> {
    match catch_panic(|| launch().map(|app| run_app(app, store))) {
        Ok(result) => result,
        Err(fault) => Ok(Err(fault.write_report(store).text(Language::English))),
    }
}

fn run_app(mut app: App, store: &Store) -> Result<(), String> {
    let mut host = Host::new(Window::open(app.size())?, store);
    let result = host.run_until_closed(&mut app);

    app.quit();
    // Save before the window is dropped: if it was destroyed from outside, Xlib then ends the process.
    host.finish_saving(&mut app);

    result?;
    match app.failure_to_save() {
        Some(failure) => Err(failure.text(Language::English)),
        None => Ok(()),
    }
}

enum Flow {
    Continue,
    Exit,
}

struct Host<'a> {
    window: Window,
    workers: Workers,
    store: &'a Store,
    start: Instant,
    /// Empty between steps. It is kept so that a step does not allocate.
    signals: Vec<Signal>,
    #[cfg(feature = "sound")]
    speaker: super::speaker::Speaker,
    #[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
    gamepads: std::sync::mpsc::Receiver<Signal>,
}

impl<'a> Host<'a> {
    fn new(window: Window, store: &'a Store) -> Self {
        Host {
            workers: Workers::new(window.waker()),
            store,
            start: Instant::now(),
            signals: Vec::new(),
            #[cfg(feature = "sound")]
            speaker: super::speaker::Speaker::new(store.clone(), window.waker()),
            #[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
            gamepads: super::gamepads::listen(window.waker()),
            window,
        }
    }

    fn run_until_closed(&mut self, app: &mut App) -> Result<(), String> {
        let mut last_fault: Option<Instant> = None;
        loop {
            let fault = match catch_panic(|| self.step(app)) {
                Ok(flow) => match flow? {
                    Flow::Continue => self.workers.take_fault(),
                    Flow::Exit => return Ok(()),
                },
                Err(fault) => Some(fault),
            };
            let Some(fault) = fault else {
                self.wait(app);
                continue;
            };

            let warning = fault.write_report(self.store);
            app.recover(warning.clone());
            if last_fault.is_some_and(|last| last.elapsed() < MIN_TIME_BETWEEN_FAULTS) {
                return Err(warning.text(Language::English));
            }
            last_fault = Some(Instant::now());
        }
    }

    fn step(&mut self, app: &mut App) -> Result<Flow, String> {
        self.deliver_input(app);
        if !app.is_running() || !self.window.is_open() {
            return Ok(Flow::Exit);
        }
        self.present_output(app)?;
        for job in app.take_jobs() {
            self.workers.start(job);
        }
        Ok(Flow::Continue)
    }

    /// Gives the app all that has happened since the last step.
    fn deliver_input(&mut self, app: &mut App) {
        self.window.read(&mut self.signals);
        #[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
        self.signals.extend(self.gamepads.try_iter());
        #[cfg(feature = "sound")]
        for notice in self.speaker.take_notices() {
            app.inform(notice);
        }
        app.resize(self.window.size());

        // Time comes first, so that a press cannot affect a tick that was due before it.
        app.advance_to(self.start.elapsed());
        for signal in self.signals.drain(..) {
            app.signal(signal);
        }
        if self.workers.take_has_results() {
            app.collect();
        }
    }

    fn present_output(&mut self, app: &mut App) -> Result<(), String> {
        if app.is_dirty() || self.window.needs_picture() {
            self.window.show(app.size(), |pixels| app.paint(pixels, None))?;
        }
        // Sound comes after the picture, so that it cannot delay the first frame.
        #[cfg(feature = "sound")]
        {
            let (request, cues) = app.take_sound();
            self.speaker.update(request, cues);
        }
        self.window.set_fullscreen(app.wants_fullscreen());
        Ok(())
    }

    /// Sleeps until there is input, or until the app has something to do.
    fn wait(&mut self, app: &App) {
        let timeout = app.next_wake().map(|wake| wake.saturating_sub(self.start.elapsed()));
        self.window.wait(timeout);
    }

    /// One save's result may start another, so this goes on until the app asks for none.
    fn finish_saving(&mut self, app: &mut App) {
        loop {
            self.workers.wait_for_saving();
            app.collect();

            let mut saves = app.take_jobs();
            saves.retain(|job| job.lane == Lane::Saving);
            if saves.is_empty() {
                return;
            }
            for job in saves {
                self.workers.start(job);
            }
        }
    }
}
