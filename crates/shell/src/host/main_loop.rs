//! The loop that joins the app to its window, its threads and its devices.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::faults::catch_panic;
use super::forced_exit::on_forced_exit;
use super::running_app::RunningApp;
#[cfg(unix)]
use super::stop_signals::StopSignals;
use super::window::{Monitor, TimedSignal, Window};
use super::workers::Workers;
use crate::app::App;
use crate::store::Store;
use crate::text::Language;

/// Two faults closer together than this end the program, because recovering has not helped.
const MIN_TIME_BETWEEN_FAULTS: Duration = Duration::from_secs(2);

/// Makes the app, and runs it until it or its window is closed.
///
/// The outer error is that of `launch`. The inner one is a failure of the system, or a panic.
pub fn run<E>(
    store: &Store,
    monitor: Monitor,
    launch: impl FnOnce() -> Result<App, E>,
) -> Result<Result<(), String>, E> {
    match catch_panic(|| launch().map(|app| run_app(app, store, monitor))) {
        Ok(result) => result,
        Err(fault) => Ok(Err(fault.write_report(store).text(Language::English))),
    }
}

fn run_app(app: App, store: &Store, monitor: Monitor) -> Result<(), String> {
    let mut host = Host::new(Window::open(app.size(), monitor)?, app, store);
    let running = Rc::clone(&host.running);
    let guard = on_forced_exit(move || {
        if let Ok(mut running) = running.try_borrow_mut() {
            running.quit_and_report();
        }
    });
    let result = host.run_until_closed();
    drop(guard);

    #[cfg(unix)]
    if host.stop_signals.has_received() {
        host.running.borrow_mut().quit_and_report();
        host.stop_signals.obey();
    }
    // Save before the window is dropped: if it was destroyed from outside, Xlib then ends the process.
    let saved = host.running.borrow_mut().quit();
    result.and(saved)
}

enum Flow {
    Continue,
    Exit,
}

struct Host<'a> {
    window: Window,
    /// Never borrowed during a call to the window, because any of those may force the program to exit.
    running: Rc<RefCell<RunningApp>>,
    store: &'a Store,
    start: Instant,
    /// Empty between steps. It is kept so that a step does not allocate.
    signals: Vec<TimedSignal>,
    #[cfg(unix)]
    stop_signals: StopSignals,
    #[cfg(feature = "sound")]
    speaker: super::speaker::Speaker,
    #[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
    gamepads: std::sync::mpsc::Receiver<crate::input::Signal>,
}

fn borrow_app(running: &RefCell<RunningApp>) -> RefMut<'_, App> {
    RefMut::map(running.borrow_mut(), |running| &mut running.app)
}

impl<'a> Host<'a> {
    fn new(window: Window, app: App, store: &'a Store) -> Self {
        Host {
            running: Rc::new(RefCell::new(RunningApp { app, workers: Workers::new(window.waker()) })),
            store,
            start: Instant::now(),
            signals: Vec::new(),
            #[cfg(unix)]
            stop_signals: StopSignals::listen(&window.waker()),
            #[cfg(feature = "sound")]
            speaker: super::speaker::Speaker::new(store.clone(), window.waker()),
            #[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
            gamepads: super::gamepads::listen(window.waker()),
            window,
        }
    }

    fn run_until_closed(&mut self) -> Result<(), String> {
        let mut last_fault: Option<Instant> = None;
        loop {
            let fault = match catch_panic(|| self.step()) {
                Ok(flow) => match flow? {
                    Flow::Continue => self.running.borrow().workers.take_fault(),
                    Flow::Exit => return Ok(()),
                },
                Err(fault) => Some(fault),
            };
            let Some(fault) = fault else {
                self.wait();
                continue;
            };

            let warning = fault.write_report(self.store);
            borrow_app(&self.running).recover(warning.clone());
            if last_fault.is_some_and(|last| last.elapsed() < MIN_TIME_BETWEEN_FAULTS) {
                return Err(warning.text(Language::English));
            }
            last_fault = Some(Instant::now());
        }
    }

    fn step(&mut self) -> Result<Flow, String> {
        self.deliver_input();
        if self.should_exit() {
            return Ok(Flow::Exit);
        }
        self.present_output()?;
        self.running.borrow_mut().start_jobs();
        Ok(Flow::Continue)
    }

    fn should_exit(&self) -> bool {
        #[cfg(unix)]
        if self.stop_signals.has_received() {
            return true;
        }
        !self.window.is_open() || !borrow_app(&self.running).is_running()
    }

    /// Gives the app all that has happened since the last step.
    fn deliver_input(&mut self) {
        self.window.read(&mut self.signals);
        let drops = self.window.take_drops();
        let size = self.window.size();
        let new_mode = self.window.take_new_mode();
        #[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
        self.signals
            .extend(self.gamepads.try_iter().map(|signal| TimedSignal { signal, time: Instant::now() }));

        let RunningApp { app, workers } = &mut *self.running.borrow_mut();
        #[cfg(feature = "sound")]
        for notice in self.speaker.take_notices() {
            app.inform(notice);
        }

        // A press comes after the ticks that were due before it, and before those that fell due while it waited.
        for TimedSignal { signal, time } in self.signals.drain(..) {
            app.advance_to(time.saturating_duration_since(self.start));
            app.signal(signal);
        }
        app.advance_to(self.start.elapsed());
        if let Some(mode) = new_mode {
            app.set_window_mode(mode);
        }
        app.resize(size);
        for brought in drops {
            app.bring(brought);
        }
        if workers.take_has_results() {
            app.collect();
        }
    }

    fn present_output(&mut self) -> Result<(), String> {
        let app = || borrow_app(&self.running);
        let now = self.start.elapsed();
        let is_frame_due = app().next_frame().is_some_and(|due| due <= now);
        if is_frame_due || self.window.needs_picture() {
            let size = app().size();
            self.window.show(size, |pixels| app().paint(pixels, None))?;
            app().note_frame(now, self.start.elapsed());
        }
        // Sound comes after the picture, so that it cannot delay the first frame.
        #[cfg(feature = "sound")]
        {
            let mut app = app();
            let (clips, music_pack) = app.sound_sources();
            self.speaker.set_sources(clips, music_pack);
            let (request, cues) = app.take_sound();
            self.speaker.update(request, cues, now);
        }
        let wants_fullscreen = app().wants_fullscreen();
        self.window.set_fullscreen(wants_fullscreen);
        Ok(())
    }

    /// Sleeps until there is input, or until the app has something to do.
    fn wait(&mut self) {
        let wake = {
            let app = borrow_app(&self.running);
            [app.next_wake(), app.next_frame()].into_iter().flatten().min()
        };
        self.window.wait(wake.map(|wake| wake.saturating_sub(self.start.elapsed())));
    }
}
