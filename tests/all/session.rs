//! The app under test with a data folder of its own, and the steps that journeys are written in.

use std::fs;
use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use brickstone::Driver;
use tempfile::TempDir;

/// No menu has more rows.
const MAX_MENU_ROWS: usize = 60;

/// A path within the data folder, and the content.
pub type File<'a> = (&'a str, &'a [u8]);

/// A `Driver` that can be restarted on the same files.
pub struct Session {
    driver: Driver,
    home: Rc<TempDir>,
}

impl Deref for Session {
    type Target = Driver;

    fn deref(&self) -> &Driver {
        &self.driver
    }
}

impl DerefMut for Session {
    fn deref_mut(&mut self) -> &mut Driver {
        &mut self.driver
    }
}

pub fn start(arguments: &str) -> Session {
    start_with(&[], arguments)
}

/// The data folder begins with these files. `~` in the arguments stands for that folder.
pub fn start_with(files: &[File], arguments: &str) -> Session {
    let home = tempfile::tempdir().unwrap();
    for (name, content) in files {
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    Session { driver: launch(home.path(), arguments), home: Rc::new(home) }
}

fn launch(home: &Path, arguments: &str) -> Driver {
    let words: Vec<String> =
        arguments.split_whitespace().map(|word| word.replace('~', home.to_str().unwrap())).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    Driver::start(home, &words)
}

/// Starting and stopping.
impl Session {
    pub fn restart(&mut self, arguments: &str) {
        self.close();
        self.kill_and_start(arguments);
    }

    pub fn kill_and_start(&mut self, arguments: &str) {
        self.driver = launch(self.home.path(), arguments);
    }

    /// Another computer on this one's network, with a data folder of its own.
    pub fn start_friend(&self, arguments: &str) -> Session {
        let home = tempfile::tempdir().unwrap();
        let words: Vec<&str> = arguments.split_whitespace().collect();
        Session { driver: self.start_neighbour(home.path(), &words), home: Rc::new(home) }
    }

    /// As `restart`, on the same network.
    pub fn restart_on_network(&mut self, arguments: &str) {
        self.close();
        self.kill_and_start_on_network(arguments);
    }

    pub fn kill_and_start_on_network(&mut self, arguments: &str) {
        self.driver =
            self.start_neighbour(self.home.path(), &arguments.split_whitespace().collect::<Vec<_>>());
    }

    /// Lets time pass for both alike.
    pub fn wait_with(&mut self, friend: &mut Session, milliseconds: u64) {
        for _ in 0..milliseconds / 10 {
            self.wait_ms(10);
            friend.wait_ms(10);
        }
    }

    /// Another copy of the program on the same data folder.
    pub fn start_second_copy(&self, arguments: &str) -> Session {
        Session { driver: launch(self.home.path(), arguments), home: Rc::clone(&self.home) }
    }
}

/// Jobs that are held.
impl Session {
    /// Runs jobs until none is held, in an order drawn from the seed. Returns how many ran.
    ///
    /// There must be at least one, and no result may change the picture without a repaint.
    #[track_caller]
    pub fn run_held_jobs(&mut self, seed: u64) -> u64 {
        let mut count = 0;
        assert!(!self.has_missed_a_repaint());
        while self.run_held_job(seed << 32 | count) {
            assert!(!self.has_missed_a_repaint(), "seed {seed}: {:?}", self.texts());
            count += 1;
        }
        assert!(count > 0, "no job was held");
        count
    }
}

/// Files, by their paths within the data folder.
impl Session {
    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn has_file(&self, name: &str) -> bool {
        self.path(name).exists()
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    /// The paths in a folder, sorted.
    #[track_caller]
    pub fn list(&self, folder: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        paths
    }

    /// The text of the oldest replay.
    #[track_caller]
    pub fn read_first_replay(&self) -> String {
        fs::read_to_string(&self.list("replays")[0]).unwrap()
    }

    /// The player goes to another program, changes the file there, and comes back.
    pub fn edit_elsewhere(&mut self, name: &str, content: impl AsRef<[u8]>) {
        self.focus(false);
        self.write(name, content);
        self.focus(true);
    }
}

/// Input.
impl Session {
    pub fn wait_ms(&mut self, milliseconds: u64) {
        self.advance(Duration::from_millis(milliseconds));
    }

    pub fn tap_times(&mut self, keys: &str, times: usize) {
        for _ in 0..times {
            self.tap(keys);
        }
    }

    /// Clicks each label of a path such as `Options > Skin`.
    #[track_caller]
    pub fn go(&mut self, labels: &str) {
        for label in labels.split('>').map(str::trim) {
            self.scroll_to(label);
            self.click_label(label);
        }
    }

    /// Selects a row without using it, by pointing at it.
    #[track_caller]
    pub fn highlight(&mut self, label: &str) {
        let (x, y) = self.scroll_to(label);
        // Only a pointer that moves selects, and it may be there already.
        self.point(x + 1, y);
        self.point(x, y);
    }

    /// Steps the row with this label until it shows the value.
    #[track_caller]
    pub fn choose(&mut self, label: &str, value: &str) {
        self.highlight(label);
        // Some rows stop at their ends, so both directions are tried.
        for key in ["Right", "Left"] {
            let mut seen = Vec::new();
            while !seen.contains(&self.value(label)) {
                if self.value(label) == value {
                    return;
                }
                seen.push(self.value(label));
                self.tap(key);
            }
        }
        panic!("{label:?} does not offer {value:?}");
    }

    /// Moves down the menu until the label is in sight, and returns where it is.
    #[track_caller]
    fn scroll_to(&mut self, label: &str) -> (i32, i32) {
        let texts = self.texts();
        for _ in 0..MAX_MENU_ROWS {
            if let Some(point) = self.find(label) {
                return point;
            }
            self.tap("Down");
        }
        panic!("{label:?} is neither among {texts:?} nor below them");
    }

    /// Types into a prompt and accepts it.
    pub fn enter(&mut self, text: &str) {
        self.type_text(text);
        self.tap("Enter");
    }

    /// Answers a prompt with the path of a file in the data folder.
    pub fn enter_path(&mut self, name: &str) {
        let path = self.path(name);
        self.enter(path.to_str().unwrap());
    }

    /// Drops files or folders of the data folder on the window.
    pub fn drop_on_window(&mut self, names: &[&str]) {
        let paths: Vec<PathBuf> = names.iter().map(|name| self.path(name)).collect();
        self.drop_files(&paths);
    }

    pub fn tap_with_ctrl(&mut self, keys: &str) {
        self.key("LCtrl", true);
        self.tap(keys);
        self.key("LCtrl", false);
    }

    /// Clicks a little off each of some Gomoku points, such as `h8 i9`. They are found from the
    /// coordinates along the board's edges.
    #[track_caller]
    pub fn click_board(&mut self, points: &str) {
        for point in points.split_whitespace() {
            let (column, row) = point.split_at(1);
            let (Some((x, _)), Some((_, y))) = (self.find(column), self.find(row)) else {
                panic!("{point} is not among {:?}", self.texts());
            };
            self.click(x + 7, y - 7);
        }
    }
}

/// What is on screen.
impl Session {
    /// Whether the text stands anywhere on screen, even across lines.
    pub fn shows(&mut self, text: &str) -> bool {
        self.texts().join(" ").contains(text)
    }

    #[track_caller]
    pub fn assert_shows(&mut self, text: &str) {
        assert!(self.shows(text), "{text:?} is not among {:?}", self.texts());
    }

    #[track_caller]
    pub fn assert_lacks(&mut self, text: &str) {
        assert!(!self.shows(text), "{text:?} is among {:?}", self.texts());
    }

    /// The text that is painted after a label.
    #[track_caller]
    pub fn value(&mut self, label: &str) -> String {
        let texts = self.texts();
        match texts.iter().position(|text| text == label) {
            Some(index) => texts[index + 1].clone(),
            None => panic!("{label:?} is not among {texts:?}"),
        }
    }

    pub fn has_missed_a_repaint(&mut self) -> bool {
        self.faults().iter().any(|fault| fault.contains("repaint"))
    }

    /// `color` is `0xRRGGBB`.
    pub fn count_pixels(&mut self, color: u32) -> usize {
        self.screenshot().iter().filter(|&&pixel| pixel & 0xff_ffff == color).count()
    }

    #[track_caller]
    pub fn assert_looks_like(&mut self, other: &mut Session) {
        let is_same = self.screenshot() == other.screenshot();
        assert!(is_same, "{:?} and {:?} look different", self.texts(), other.texts());
    }
}
