//! The real binary on a private Xvfb, driven by real key and mouse events.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::*;
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::process::{Process, wait_for, wait_until};
use crate::session::{self, Session};

const SCREEN_WIDTH: u16 = 1280;
const SCREEN_HEIGHT: u16 = 1024;
const LEFT_BUTTON: u8 = 1;
const ALL_PLANES: u32 = !0;

/// X key codes. They stand for positions, and are named after the labels of a US keyboard.
pub mod code {
    pub const ESCAPE: u8 = 9;
    pub const ONE: u8 = 10;
    pub const EQUALS: u8 = 21;
    pub const TAB: u8 = 23;
    pub const W: u8 = 25;
    pub const Y: u8 = 29;
    pub const ENTER: u8 = 36;
    pub const CTRL: u8 = 37;
    pub const SHIFT: u8 = 50;
    pub const Z: u8 = 52;
    pub const C: u8 = 54;
    pub const V: u8 = 55;
    pub const SPACE: u8 = 65;
    pub const F2: u8 = 68;
    pub const F3: u8 = 69;
    pub const F9: u8 = 75;
    pub const F11: u8 = 95;
    pub const UP: u8 = 111;
    pub const LEFT: u8 = 113;
    pub const RIGHT: u8 = 114;
}

/// An X server with no window manager, a data folder, and at most one copy of the program.
pub struct Desktop {
    program: Option<Process>,
    x: RustConnection,
    window: Window,
    home: TempDir,
    pub display: String,
    /// A command and its arguments, through which the program is run.
    prefix: Vec<String>,
    server: Process,
}

/// The server and the program.
impl Desktop {
    pub fn new() -> Desktop {
        Desktop::with_depth(24, &[])
    }

    pub fn with_depth(depth: u8, server_arguments: &[&str]) -> Desktop {
        let mut command = Command::new("Xvfb");
        command.args(server_arguments);
        command.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor"]);
        command.args(["-screen", "0", &format!("{SCREEN_WIDTH}x{SCREEN_HEIGHT}x{depth}")]);
        command.stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process(command.spawn().expect("Xvfb is installed"));

        // The server picks a free display and prints its number.
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());

        let (x, _screen) = x11rb::connect(Some(&display)).unwrap();
        let home = tempfile::tempdir().unwrap();
        Desktop { program: None, prefix: Vec::new(), x, window: x11rb::NONE, home, display, server }
    }

    pub fn with_prefix(self, prefix: Vec<String>) -> Desktop {
        Desktop { prefix, ..self }
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home().join(name)
    }

    pub fn set_keyboard_layout(&self, layout: &str) {
        let status = Command::new("setxkbmap").args(["-display", &self.display, layout]).status().unwrap();
        assert!(status.success());
    }

    /// The clipboard holds the file's content for as long as the process lives.
    pub fn copy(&self, form: &str, file: &Path) -> Process {
        let owner = || self.x.get_selection_owner(self.atom("CLIPBOARD")).unwrap().reply().unwrap().owner;
        // The server may not yet know that the last owner has gone, and its going would pass for the new copy.
        wait_until("an empty clipboard", || owner() == x11rb::NONE);
        let mut command = Command::new("xclip");
        command
            .args(["-display", &self.display, "-quiet", "-selection", "clipboard", "-target", form])
            .arg(file);
        let process = Process(command.stderr(Stdio::null()).spawn().expect("xclip is installed"));
        wait_until("the copy", || owner() != x11rb::NONE);
        process
    }

    /// Does what `xrdb` does.
    pub fn set_resources(&self, text: &str) {
        let property = AtomEnum::RESOURCE_MANAGER;
        let request = self.x.change_property8(
            PropMode::REPLACE,
            self.root(),
            property,
            AtomEnum::STRING,
            text.as_bytes(),
        );
        request.unwrap().check().unwrap();
    }

    /// Kills any copy that is running, and starts another.
    ///
    /// Returns the same launch with no window, whose pictures say what the window must show.
    pub fn start(&mut self, arguments: &str, environment: &[(&str, &str)]) -> Session {
        self.kill();
        wait_until("the last window to go", || self.windows().is_empty());

        self.spawn(arguments, environment);
        self.window = wait_for("a window", || self.windows().pop());
        wait_until("a picture", || {
            self.picture().is_some_and(|pixels| pixels.iter().any(|&pixel| pixel != 0))
        });
        self.focus(true);
        session::start(arguments)
    }

    fn spawn(&mut self, arguments: &str, environment: &[(&str, &str)]) {
        let mut words = self.prefix.iter().map(String::as_str).chain([env!("CARGO_BIN_EXE_brickstone")]);
        let mut command = Command::new(words.next().unwrap());
        command.args(words).args(arguments.split_whitespace());
        command.env("DISPLAY", &self.display).env("BRICKSTONE_HOME", self.home()).env("LANGUAGE", "en");
        command.envs(environment.iter().copied());
        self.program = Some(Process(command.spawn().unwrap()));
    }

    pub fn process_id(&self) -> u32 {
        self.program.as_ref().unwrap().0.id()
    }

    pub fn kill(&mut self) {
        self.program = None;
    }

    /// Sends what a window manager sends when the close button is clicked. Returns the exit status.
    pub fn close(&mut self) -> Option<i32> {
        let data = [self.atom("WM_DELETE_WINDOW"), 0, 0, 0, 0];
        let message = ClientMessageEvent::new(32, self.window, self.atom("WM_PROTOCOLS"), data);
        self.x.send_event(false, self.window, EventMask::NO_EVENT, message).unwrap().check().unwrap();

        self.wait_for_exit().code()
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let mut program = self.program.take().unwrap();
        wait_for("the program to end", || program.0.try_wait().unwrap())
    }

    /// Does what `xkill` does.
    pub fn cut_connection(&self) {
        self.x.kill_client(self.window).unwrap().check().unwrap();
    }

    pub fn end_server(&mut self) {
        self.server.0.kill().unwrap();
    }

    fn atom(&self, name: &str) -> Atom {
        self.x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    fn root(&self) -> Window {
        self.x.setup().roots[0].root
    }

    fn windows(&self) -> Vec<Window> {
        self.x.query_tree(self.root()).unwrap().reply().unwrap().children
    }
}

/// Input. Events are only queued: `flush`, or the next call that waits for the server, sends them all at once.
impl Desktop {
    pub fn flush(&self) {
        self.x.flush().unwrap();
    }

    pub fn key(&self, code: u8, down: bool) {
        self.fake_input(if down { KEY_PRESS_EVENT } else { KEY_RELEASE_EVENT }, code);
    }

    /// Taps that take no time at all.
    pub fn tap(&self, codes: &[u8]) {
        for &code in codes {
            self.key(code, true);
            self.key(code, false);
        }
    }

    pub fn click(&self, x: i32, y: i32, hold: Duration) {
        let window = self.x.get_geometry(self.window).unwrap().reply().unwrap();
        self.move_pointer(window.x + x as i16, window.y + y as i16);
        self.fake_input(BUTTON_PRESS_EVENT, LEFT_BUTTON);
        if !hold.is_zero() {
            self.flush();
            thread::sleep(hold);
        }
        self.fake_input(BUTTON_RELEASE_EVENT, LEFT_BUTTON);
    }

    pub fn move_pointer_away(&self) {
        self.move_pointer(SCREEN_WIDTH as i16 - 1, SCREEN_HEIGHT as i16 - 1);
    }

    fn move_pointer(&self, x: i16, y: i16) {
        self.x.xtest_fake_input(MOTION_NOTIFY_EVENT, 0, x11rb::CURRENT_TIME, self.root(), x, y, 0).unwrap();
    }

    fn fake_input(&self, event_type: u8, code: u8) {
        self.x.xtest_fake_input(event_type, code, x11rb::CURRENT_TIME, self.root(), 0, 0, 0).unwrap();
    }
}

/// What a file manager does.
impl Desktop {
    /// Goes through the XDND protocol, and returns whether the window took the data.
    pub fn drag_and_drop(&self, data_type: &str, data: &str) -> bool {
        let source = self.x.generate_id().unwrap();
        let class = WindowClass::INPUT_ONLY;
        self.x
            .create_window(0, source, self.root(), 0, 0, 1, 1, 0, class, 0, &CreateWindowAux::new())
            .unwrap();
        self.x.set_selection_owner(source, self.atom("XdndSelection"), x11rb::CURRENT_TIME).unwrap();
        let send = |name: &str, [a, b, c, d]: [u32; 4]| {
            let message = ClientMessageEvent::new(32, self.window, self.atom(name), [source, a, b, c, d]);
            self.x.send_event(false, self.window, EventMask::NO_EVENT, message).unwrap().check().unwrap();
        };
        send("XdndEnter", [5 << 24, self.atom(data_type), 0, 0]);
        send("XdndPosition", [0, 0, x11rb::CURRENT_TIME, self.atom("XdndActionCopy")]);
        loop {
            match wait_for("the window's answer", || self.x.poll_for_event().unwrap()) {
                Event::ClientMessage(message) if message.type_ == self.atom("XdndStatus") => {
                    send("XdndDrop", [0, x11rb::CURRENT_TIME, 0, 0]);
                }
                Event::ClientMessage(finished) => return finished.data.as_data32()[1] == 1,
                Event::SelectionRequest(request) => self.hand_over(request, data),
                _ => {}
            }
        }
    }

    fn hand_over(&self, request: SelectionRequestEvent, data: &str) {
        let SelectionRequestEvent { time, requestor, selection, target, property, .. } = request;
        self.x.change_property8(PropMode::REPLACE, requestor, property, target, data.as_bytes()).unwrap();
        let response_type = SELECTION_NOTIFY_EVENT;
        let done =
            SelectionNotifyEvent { response_type, sequence: 0, time, requestor, selection, target, property };
        self.x.send_event(false, requestor, EventMask::NO_EVENT, done).unwrap().check().unwrap();
    }
}

/// What a window manager does to the window, and what the window shows.
impl Desktop {
    pub fn focus(&self, focused: bool) {
        let target = if focused { self.window } else { x11rb::NONE };
        self.x.set_input_focus(InputFocus::NONE, target, x11rb::CURRENT_TIME).unwrap().check().unwrap();
    }

    pub fn grab_keyboard(&self, grabbed: bool) {
        if grabbed {
            let mode = GrabMode::ASYNC;
            self.x
                .grab_keyboard(false, self.root(), x11rb::CURRENT_TIME, mode, mode)
                .unwrap()
                .reply()
                .unwrap();
        } else {
            self.x.ungrab_keyboard(x11rb::CURRENT_TIME).unwrap().check().unwrap();
        }
    }

    /// Starts the program, and reads its class as a window manager would.
    pub fn class_at_first_mapping(&mut self) -> String {
        let redirect = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_REDIRECT);
        self.x.change_window_attributes(self.root(), &redirect).unwrap().check().unwrap();
        self.spawn("", &[]);
        loop {
            if let Event::MapRequest(request) = self.x.wait_for_event().unwrap() {
                return String::from_utf8(self.property(request.window, "WM_CLASS").value).unwrap();
            }
        }
    }

    /// Starts the program under a real window manager, which runs for as long as the result lives.
    pub fn start_under_openbox(&mut self) -> Process {
        let mut command = Command::new("openbox");
        command.env("DISPLAY", &self.display).env("HOME", self.home()).stderr(Stdio::null());
        // Openbox runs this once it is ready for windows.
        command.args(["--startup", &format!("touch {}", self.path("ready").display())]);
        let openbox = Process(command.spawn().expect("Openbox is installed"));
        wait_until("Openbox", || self.path("ready").exists());

        self.spawn("", &[]);
        self.window =
            wait_for("a window", || self.property(self.root(), "_NET_CLIENT_LIST").value32()?.next());
        wait_until("a picture", || self.picture().is_some_and(|pixels| pixels[0] != 0));
        openbox
    }

    /// Does what the window manager's own buttons and keys do.
    pub fn add_state(&self, state: &str) {
        const ADD: u32 = 1;
        let data = [ADD, self.atom(state), 0, 0, 0];
        let message = ClientMessageEvent::new(32, self.window, self.atom("_NET_WM_STATE"), data);
        self.x
            .send_event(false, self.root(), EventMask::SUBSTRUCTURE_REDIRECT, message)
            .unwrap()
            .check()
            .unwrap();
    }

    /// Whether the window has that size, and the program has filled it to its last corner.
    pub fn is_painted_at(&self, size: (u16, u16)) -> bool {
        let window = self.x.get_geometry(self.window).unwrap().reply().unwrap();
        (window.width, window.height) == size
            && self.picture().is_some_and(|pixels| pixels.last() != Some(&0))
    }

    fn property(&self, window: Window, name: &str) -> GetPropertyReply {
        self.x.get_property(false, window, self.atom(name), AtomEnum::ANY, 0, 64).unwrap().reply().unwrap()
    }

    pub fn resize(&self, width: i32, height: i32) {
        let change = ConfigureWindowAux::new().x(0).y(0).width(width as u32).height(height as u32);
        self.x.configure_window(self.window, &change).unwrap().check().unwrap();
    }

    pub fn cover_and_uncover(&self) {
        let cover = self.x.generate_id().unwrap();
        let magenta = CreateWindowAux::new().background_pixel(0xff00ff);
        let class = WindowClass::INPUT_OUTPUT;
        self.x
            .create_window(0, cover, self.root(), 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, 0, class, 0, &magenta)
            .unwrap();
        self.x.map_window(cover).unwrap();
        self.x.destroy_window(cover).unwrap();
    }

    pub fn minimise_and_restore(&self) {
        self.x.unmap_window(self.window).unwrap();
        self.x.map_window(self.window).unwrap();
    }

    /// Wipes the whole window, and tells the program that it must repaint.
    pub fn expose(&self) {
        self.x.clear_area(true, self.window, 0, 0, 0, 0).unwrap();
    }

    #[track_caller]
    pub fn assert_looks_like(&self, expected: &mut Session) {
        let pixels: Vec<u32> = expected.screenshot().iter().map(|pixel| pixel & 0xff_ffff).collect();
        let what = format!("the picture of {:?}", expected.texts());
        wait_until(&what, || self.picture().as_ref() == Some(&pixels));
    }

    /// The window's `0xRRGGBB` pixels, or none while it is not on screen.
    fn picture(&self) -> Option<Vec<u32>> {
        let size = self.x.get_geometry(self.window).ok()?.reply().ok()?;
        let request =
            self.x.get_image(ImageFormat::Z_PIXMAP, self.window, 0, 0, size.width, size.height, ALL_PLANES);
        let bytes = request.ok()?.reply().ok()?.data;
        Some(bytes.chunks(4).map(|bgr| u32::from_le_bytes([bgr[0], bgr[1], bgr[2], 0])).collect())
    }
}
