//! The real binary on a private Xvfb, driven by real key and mouse events.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::journeys::Player;
use brickstone::Driver;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::*;
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

/// Key codes, which name positions; the comments are the US labels.
pub mod code {
    pub const ESCAPE: u8 = 9;
    pub const W: u8 = 25;
    pub const ENTER: u8 = 36;
    pub const Z: u8 = 52;
    pub const SPACE: u8 = 65;
    pub const F2: u8 = 68;
    pub const F3: u8 = 69;
    pub const F9: u8 = 75;
    pub const UP: u8 = 111;
    pub const LEFT: u8 = 113;
    pub const RIGHT: u8 = 114;
}

/// Ends its process when dropped, also when a test fails.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Rig {
    pub program: Option<Process>,
    pub x: RustConnection,
    pub window: Window,
    pub home: tempfile::TempDir,
    display: String,
    _server: Process,
}

/// Polls, so a slow machine only makes a test slower.
#[track_caller]
pub fn eventually<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = check() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(20), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

impl Rig {
    pub fn new() -> Rig {
        let options = "-displayfd 1 -nolisten tcp -noreset -nocursor -screen 0 1280x1024x24";
        let server = Command::new("Xvfb")
            .args(options.split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = Process(server.expect("Xvfb is installed"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());
        Rig {
            program: None,
            x: x11rb::connect(Some(&display)).unwrap().0,
            window: 0,
            home: tempfile::tempdir().unwrap(),
            display,
            _server: server,
        }
    }

    pub fn set_layout(&self, layout: &str) {
        assert!(
            Command::new("setxkbmap").args(["-display", &self.display, layout]).status().unwrap().success()
        );
    }

    /// Returns the same launch with no window, whose pictures say what the window must show.
    pub fn start(&mut self, arguments: &str, environment: &[(&str, &str)]) -> Player {
        let mut command = Command::new(env!("CARGO_BIN_EXE_brickstone"));
        command.args(arguments.split_whitespace()).env("DISPLAY", &self.display);
        command
            .env("BRICKSTONE_HOME", self.home.path())
            .env("LANGUAGE", "en")
            .envs(environment.iter().copied());
        self.program = None;
        let windows = || self.x.query_tree(self.root()).unwrap().reply().unwrap().children;
        eventually("the last window to go", || windows().is_empty().then_some(()));
        self.program = Some(Process(command.spawn().unwrap()));
        self.window =
            eventually("a window", || self.x.query_tree(self.root()).ok()?.reply().ok()?.children.pop());
        eventually("a picture", || self.picture()?.iter().any(|&pixel| pixel != 0).then_some(()));
        self.focus(true);
        crate::journeys::start(arguments)
    }

    pub fn root(&self) -> Window {
        self.x.setup().roots[0].root
    }

    pub fn focus(&self, focused: bool) {
        let target = if focused { self.window } else { x11rb::NONE };
        self.x.set_input_focus(InputFocus::NONE, target, x11rb::CURRENT_TIME).unwrap().check().unwrap();
    }

    /// Events are only queued; the next call that awaits the server sends them all at once.
    fn fake(&self, kind: u8, detail: u8, (x, y): (i16, i16)) {
        self.x.xtest_fake_input(kind, detail, x11rb::CURRENT_TIME, self.root(), x, y, 0).unwrap();
    }

    pub fn flush(&self) {
        self.x.flush().unwrap();
    }

    pub fn key(&self, code: u8, down: bool) {
        self.fake(if down { KEY_PRESS_EVENT } else { KEY_RELEASE_EVENT }, code, (0, 0));
    }

    /// Taps that take no time at all.
    pub fn tap(&self, codes: &[u8]) {
        for &code in codes {
            self.key(code, true);
            self.key(code, false);
        }
    }

    pub fn click(&self, (x, y): (i32, i32), hold: Duration) {
        let place = self.x.get_geometry(self.window).unwrap().reply().unwrap();
        self.fake(MOTION_NOTIFY_EVENT, 0, (place.x + x as i16, place.y + y as i16));
        self.fake(BUTTON_PRESS_EVENT, 1, (0, 0));
        if !hold.is_zero() {
            self.x.flush().unwrap();
            std::thread::sleep(hold);
        }
        self.fake(BUTTON_RELEASE_EVENT, 1, (0, 0));
    }

    pub fn resize(&self, width: i32, height: i32) {
        let change = ConfigureWindowAux::new().x(0).y(0).width(width as u32).height(height as u32);
        self.x.configure_window(self.window, &change).unwrap().check().unwrap();
    }

    fn picture(&self) -> Option<Vec<u32>> {
        let size = self.x.get_geometry(self.window).ok()?.reply().ok()?;
        let image =
            self.x.get_image(ImageFormat::Z_PIXMAP, self.window, 0, 0, size.width, size.height, !0).ok()?;
        Some(
            image
                .reply()
                .ok()?
                .data
                .chunks(4)
                .map(|bgr| u32::from_le_bytes([bgr[0], bgr[1], bgr[2], 0]))
                .collect(),
        )
    }

    #[track_caller]
    pub fn assert_shows(&self, expected: &mut Driver) {
        let pixels: Vec<u32> = expected.screenshot().iter().map(|pixel| pixel & 0xff_ffff).collect();
        eventually(&format!("the picture of {:?}", expected.texts()), || {
            (self.picture()? == pixels).then_some(())
        });
    }

    /// What a window manager sends when the close button is clicked; returns the exit status.
    pub fn close(&mut self) -> Option<i32> {
        let atom = |name: &str| self.x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let message = ClientMessageEvent::new(
            32,
            self.window,
            atom("WM_PROTOCOLS"),
            [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0],
        );
        self.x.send_event(false, self.window, EventMask::NO_EVENT, message).unwrap().check().unwrap();
        let mut program = self.program.take().unwrap();
        eventually("the program to end", || program.0.try_wait().unwrap()).code()
    }
}
