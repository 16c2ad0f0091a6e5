//! The real app with no window, for tests and screenshots. Keys go by their names in the settings file.

mod held_jobs;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crate::app::{App, BareDesktop};
use crate::cli::{self, Request};
use crate::gfx::{DrawnText, Point, Size};
use crate::host;
use crate::input::{Button, Key, PadButton, PadChange, Signal};
use crate::net::memory::MemoryNetwork;
use crate::services::jobs::Lane;
use crate::store::Store;
use crate::store::incoming::brought::Brought;
use held_jobs::HeldJobs;

/// Dropping it without `close` is like killing the program.
///
/// A method that is asked for something that is not there panics, so that a test fails at that line.
pub struct Driver {
    app: App,
    desktop: Arc<BareDesktop>,
    now: Duration,
    pixels: Vec<u32>,
    texts: Vec<DrawnText>,
    /// None while every job runs at once.
    held_jobs: Option<HeldJobs>,
}

/// Starting, stopping and time.
impl Driver {
    /// Starts as the program does with these arguments and with `home` as `BRICKSTONE_HOME`.
    pub fn start(home: &Path, arguments: &[&str]) -> Driver {
        Driver::start_on(MemoryNetwork::new(0), host::store_in(home), arguments)
    }

    /// As `start`, on another computer of this one's network, which is in memory.
    pub fn start_neighbour(&self, home: &Path, arguments: &[&str]) -> Driver {
        Driver::start_on(self.desktop.network.neighbour(), host::store_in(home), arguments)
    }

    fn start_on(network: MemoryNetwork, store: Store, arguments: &[&str]) -> Driver {
        let Ok(Request::Window(launch)) = cli::parse(arguments.iter().map(Into::into).collect()) else {
            panic!("{arguments:?} opens no window");
        };
        let desktop = BareDesktop::new(network);
        let app = App::on_bare_desktop(*launch, store, desktop.clone()).expect("a valid launch");
        Driver { app, desktop, now: Duration::ZERO, pixels: Vec::new(), texts: Vec::new(), held_jobs: None }
    }

    /// Of the jobs that are held, only the saves are finished, as in the host.
    pub fn close(&mut self) {
        self.app.quit();
        self.start_jobs();
        while let Some(held) = &mut self.held_jobs
            && let saves = held.take_lane(Lane::Saving)
            && !saves.is_empty()
        {
            self.app.run_and_collect(saves);
            self.start_jobs();
        }
    }

    pub fn is_running(&self) -> bool {
        self.app.is_running()
    }

    /// Lets time pass, waking only when the app asks to be woken, as the host does.
    pub fn advance(&mut self, time: Duration) {
        let end = self.now + time;
        while self.now < end {
            let wake = self.app.next_wake().unwrap_or(end).min(end);
            self.desktop.network.pass(wake.saturating_sub(self.now));
            self.now = wake;
            self.app.advance_to(self.now);
            self.start_jobs();
        }
    }

    /// Nothing will change until there is input, or a held job is run.
    pub fn is_still(&self) -> bool {
        self.app.next_wake().is_none()
    }
}

/// Jobs: the work that the host does on other threads. Unless they are held, each ends before the call that
/// started it returns.
impl Driver {
    /// From here on, each job waits until `run_held_job` picks it.
    pub fn hold_jobs(&mut self) {
        self.held_jobs.get_or_insert_default();
    }

    /// Runs one held job and hands the app its result. Returns false if none is held.
    ///
    /// The seed picks among the jobs that the host's threads could finish next.
    pub fn run_held_job(&mut self, seed: u64) -> bool {
        let Some(job) = self.held_jobs.as_mut().and_then(|held| held.take_any(seed)) else {
            return false;
        };
        self.app.run_and_collect(vec![job]);
        self.start_jobs();
        true
    }

    fn start_jobs(&mut self) {
        match &mut self.held_jobs {
            Some(held) => held.add(self.app.take_jobs()),
            None => self.app.run_jobs(),
        }
    }
}

/// The network.
impl Driver {
    /// Each way, between any two computers on it. A jitter also splits what is sent at random.
    pub fn set_network_delay(&self, delay: Duration, jitter: Duration) {
        self.desktop.network.set_delay(delay, jitter);
    }

    /// Breaks every connection on it. If `is_silent`, neither end is told.
    pub fn cut_network(&self, is_silent: bool) {
        self.desktop.network.cut(is_silent);
    }
}

/// Input.
impl Driver {
    pub fn key(&mut self, name: &str, down: bool) {
        let key = Key::from_name(name).unwrap_or_else(|| panic!("no key is called {name}"));
        self.signal(Signal::Key { key, down });
    }

    /// Presses and releases each of the keys named, which are split by spaces.
    pub fn tap(&mut self, names: &str) {
        for name in names.split_whitespace() {
            self.key(name, true);
            self.key(name, false);
        }
    }

    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            self.signal(Signal::Text(character));
        }
    }

    /// As if the text had been copied in another program.
    pub fn set_clipboard(&mut self, text: &str) {
        self.desktop.set_clipboard(Brought::Text(text.to_owned()));
    }

    pub fn set_clipboard_picture(&mut self, png: &[u8]) {
        self.desktop.set_clipboard(Brought::Picture(png.into()));
    }

    /// There must be at least one.
    pub fn drop_files(&mut self, paths: &[PathBuf]) {
        assert!(!paths.is_empty());
        self.app.bring(Brought::Files(paths.to_vec()));
        self.start_jobs();
    }

    /// Presses or releases a gamepad's button, by its name in the settings file. With none, plugs it in or out.
    pub fn pad(&mut self, pad: usize, name: Option<&str>, down: bool) {
        let change = match name {
            Some(name) if down => PadChange::Pressed(pad_button(name)),
            Some(name) => PadChange::Released(pad_button(name)),
            None if down => PadChange::Connected,
            None => PadChange::Disconnected,
        };
        self.signal(Signal::Gamepad { pad, change });
    }

    pub fn point(&mut self, x: i32, y: i32) {
        self.signal(Signal::Pointer { x, y });
    }

    pub fn click(&mut self, x: i32, y: i32) {
        self.drag((x, y), (x, y));
    }

    /// The pointer comes from elsewhere, so that this is never the second half of a double click.
    pub fn click_label(&mut self, label: &str) {
        let (x, y) = self.find(label).unwrap_or_else(|| panic!("{label:?} is not among {:?}", self.texts()));
        self.signal(Signal::PointerLeft);
        self.click(x, y);
    }

    pub fn drag(&mut self, from: (i32, i32), to: (i32, i32)) {
        self.point(from.0, from.1);
        self.signal(Signal::Button { button: Button::Left, down: true });
        self.point(to.0, to.1);
        self.signal(Signal::Button { button: Button::Left, down: false });
    }

    pub fn focus(&mut self, focused: bool) {
        self.signal(Signal::Focus(focused));
    }

    pub fn resize(&mut self, width: i32, height: i32) {
        self.app.resize(Size::new(width, height));
        self.start_jobs();
    }

    fn signal(&mut self, signal: Signal) {
        self.app.signal(signal);
        self.start_jobs();
    }
}

/// What is seen and heard.
impl Driver {
    /// The window's `0xAARRGGBB` pixels, repainted only if the app asked for it.
    pub fn screenshot(&mut self) -> &[u32] {
        self.paint_if_dirty();
        &self.pixels
    }

    /// Each text on screen, in the order of painting.
    pub fn texts(&mut self) -> Vec<String> {
        self.paint_if_dirty();
        self.texts.iter().map(|drawn| drawn.text.clone()).collect()
    }

    /// The middle of the first text on screen that reads exactly `label`.
    pub fn find(&mut self, label: &str) -> Option<(i32, i32)> {
        self.paint_if_dirty();
        let Point { x, y } = self.texts.iter().find(|drawn| drawn.text == label)?.bounds.centre();
        Some((x, y))
    }

    /// What is wrong with the picture: a missed repaint, or text that is cut off or overlaps other text.
    pub fn faults(&mut self) -> Vec<String> {
        let mut faults = Vec::new();
        let shown = self.screenshot().to_vec();
        self.paint();
        if shown != self.pixels {
            faults.push("a repaint was missed".to_owned());
        }

        for (index, drawn) in self.texts.iter().enumerate() {
            if drawn.overflows {
                faults.push(format!("{:?} does not fit", drawn.text));
            }
            for earlier in &self.texts[..index] {
                if !earlier.bounds.intersect(drawn.bounds).is_empty() {
                    faults.push(format!("{:?} overlaps {:?}", drawn.text, earlier.text));
                }
            }
        }
        faults
    }

    /// Each text that has less than `min_contrast` with most of what lies behind it.
    pub fn faint_texts(&mut self, min_contrast: f32) -> Vec<String> {
        self.paint_if_dirty();
        let mut faint = Vec::new();
        for DrawnText { text, color, grounds, .. } in &self.texts {
            let faint_count = grounds.iter().filter(|ground| ground.contrast(*color) < min_contrast).count();
            if !text.trim().is_empty() && 2 * faint_count > grounds.len() {
                faint.push(format!("{text:?} is faint: {color:06x?} on {:06x?}", grounds[2]));
            }
        }
        faint
    }

    /// The music that plays now, and the effects since this was last asked, in words.
    pub fn sounds(&mut self) -> (Option<String>, Vec<String>) {
        let (request, cues) = self.app.take_sound();
        let music = match request.mood {
            Some(mood) if request.music_volume > 0 => Some(format!("{mood:?}")),
            _ => None,
        };
        (music, cues.map(|cue| format!("{cue:?}")).collect())
    }

    fn paint_if_dirty(&mut self) {
        if self.app.is_dirty() {
            self.paint();
        }
    }

    fn paint(&mut self) {
        self.texts.clear();
        self.pixels.resize(self.app.size().area(), 0);
        self.app.paint(&mut self.pixels, Some(&mut self.texts));
    }
}

fn pad_button(name: &str) -> PadButton {
    let button = PadButton::ALL.into_iter().find(|button| button.id() == name);
    button.unwrap_or_else(|| panic!("no button is called {name}"))
}
