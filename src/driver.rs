//! The real app with no window, for tests and screenshots. Keys go by their names in the settings file.

use std::path::Path;

use std::time::Duration;

use crate::app::App;
use crate::cli::{self, Request};
use crate::gfx::{DrawnText, Point, Size};
use crate::host;
use crate::input::{Button, Key, PadButton, PadChange, Signal};

/// Dropping it without `close` is like killing the program.
pub struct Driver {
    app: App,
    now: Duration,
    pixels: Vec<u32>,
    texts: Vec<DrawnText>,
}

impl Driver {
    /// Starts as the program does with these arguments and with `home` as `BRICKSTONE_HOME`.
    ///
    /// # Panics
    /// Here and below, if asked for something that is not there: a test should fail at that line.
    pub fn start(home: &Path, arguments: &[&str]) -> Driver {
        let Ok(Request::Window(launch)) = cli::parse(arguments.iter().map(Into::into).collect()) else {
            panic!("{arguments:?} opens no window");
        };
        let app = App::bare(*launch, host::store_in(home)).expect("a sound launch");
        Driver { app, now: Duration::ZERO, pixels: Vec::new(), texts: Vec::new() }
    }

    pub fn close(&mut self) {
        self.app.quit();
        self.app.do_jobs();
    }

    fn signal(&mut self, signal: Signal) {
        self.app.signal(signal);
        self.app.do_jobs();
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|character| self.signal(Signal::Text(character)));
    }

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

    /// Presses or releases a gamepad's button, by its name in the settings file. With none, plugs it in or out.
    pub fn pad(&mut self, pad: usize, name: Option<&str>, down: bool) {
        let button = name.map(|name| {
            PadButton::ALL.into_iter().find(|button| button.id() == name).expect("there is such a button")
        });
        let changes = button.map_or([PadChange::Disconnected, PadChange::Connected], |button| {
            [PadChange::Released(button), PadChange::Pressed(button)]
        });
        self.signal(Signal::Gamepad { pad, change: changes[usize::from(down)] });
    }

    /// The music that plays now, and the effects since this was last asked, in words.
    pub fn sounds(&mut self) -> (Option<String>, Vec<String>) {
        let (request, cues) = self.app.take_sound();
        (
            request.mood.filter(|_| request.music_volume > 0).map(|mood| format!("{mood:?}")),
            cues.map(|cue| format!("{cue:?}")).collect(),
        )
    }

    pub fn point(&mut self, x: i32, y: i32) {
        self.signal(Signal::Pointer { x, y });
    }

    pub fn click(&mut self, x: i32, y: i32) {
        self.drag((x, y), (x, y));
    }

    pub fn drag(&mut self, from: (i32, i32), to: (i32, i32)) {
        for ((x, y), down) in [(from, true), (to, false)] {
            self.point(x, y);
            self.signal(Signal::Button { button: Button::Left, down });
        }
    }

    /// The middle of the first text on screen that reads exactly `label`.
    pub fn find(&mut self, label: &str) -> Option<(i32, i32)> {
        self.refresh();
        let Point { x, y } = self.texts.iter().find(|drawn| drawn.text == label)?.bounds.centre();
        Some((x, y))
    }

    pub fn click_label(&mut self, label: &str) {
        let (x, y) = self.find(label).unwrap_or_else(|| panic!("{label:?} is not among {:?}", self.texts()));
        self.click(x, y);
    }

    pub fn focus(&mut self, focused: bool) {
        self.signal(Signal::Focus(focused));
    }

    pub fn resize(&mut self, width: i32, height: i32) {
        self.app.resize(Size::new(width, height));
        self.app.do_jobs();
    }

    /// Lets time pass, waking only when the app asks to be woken, as the host does.
    pub fn advance(&mut self, time: Duration) {
        let end = self.now + time;
        while self.now < end {
            self.now = self.app.next_wake().map_or(end, |wake| wake.min(end));
            self.app.advance_to(self.now);
            self.app.do_jobs();
        }
    }

    /// Nothing will change until there is input.
    pub fn is_still(&self) -> bool {
        self.app.next_wake().is_none()
    }

    pub fn is_running(&self) -> bool {
        self.app.is_running()
    }

    /// The window's `0xAARRGGBB` pixels, repainted only if the app asked for it.
    pub fn screenshot(&mut self) -> &[u32] {
        self.refresh();
        &self.pixels
    }

    pub fn texts(&mut self) -> Vec<String> {
        self.refresh();
        self.texts.iter().map(|drawn| drawn.text.clone()).collect()
    }

    /// What is wrong with the picture: a missed repaint, or text that is cut off or overlaps other text.
    pub fn faults(&mut self) -> Vec<String> {
        let shown = self.screenshot().to_vec();
        self.paint();
        let mut faults = Vec::from_iter((shown != self.pixels).then(|| "a repaint was missed".to_owned()));
        for (index, drawn) in self.texts.iter().enumerate() {
            if drawn.overflows {
                faults.push(format!("{:?} does not fit", drawn.text));
            }
            let overlapped =
                self.texts[..index].iter().filter(|other| !other.bounds.intersect(drawn.bounds).is_empty());
            faults.extend(overlapped.map(|other| format!("{:?} overlaps {:?}", drawn.text, other.text)));
        }
        faults
    }

    fn refresh(&mut self) {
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
