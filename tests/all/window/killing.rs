//! The real process, killed in the middle of saving.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::desktop::{Desktop, code};
use crate::command_line::run;

const KILLS: usize = 200;
/// Many kills miss the moment of a write, and do not count.
const MAX_ROUNDS: usize = 10 * KILLS;
const MAX_ROUND_TIME: Duration = Duration::from_secs(1);
const KEY_INTERVAL: Duration = Duration::from_millis(30);
const SETTINGS_COMMENT: &str = "# mine\n";

/// A way to make the program save one kind of thing, over and over.
struct Workload {
    arguments: &'static str,
    keys: Vec<u8>,
    /// A kill comes at each write in turn, up to this one. A file is whole only if some kill comes after its write.
    writes: usize,
}

fn workloads() -> [Workload; 5] {
    const MARATHON: &str = "blocks --rules modern --mode marathon";
    let mut lose_and_restart = vec![code::SPACE; 30];
    lose_and_restart.push(code::F2);
    [
        Workload { arguments: "gomoku --moves h8i9", keys: vec![code::UP, code::ENTER, code::F2], writes: 3 },
        Workload {
            arguments: "gomoku --moves a1a15b1b15c1c15d1d15e1",
            keys: vec![code::F2, code::ENTER],
            writes: 1,
        },
        Workload { arguments: "blocks --rules retro", keys: vec![code::F9], writes: 2 },
        Workload { arguments: MARATHON, keys: vec![code::SPACE, code::F2], writes: 3 },
        // The scores, the career, the replay and the list of replays, and then the next game's scores.
        Workload { arguments: MARATHON, keys: lose_and_restart, writes: 5 },
    ]
}

#[derive(Default)]
struct Files {
    being_written: Vec<PathBuf>,
    stored: Vec<PathBuf>,
}

fn list_files(home: &Path) -> Files {
    let mut files = Files::default();
    for folder in ["", "saves", "replays", "records"] {
        let Ok(entries) = fs::read_dir(home.join(folder)) else { continue };
        for entry in entries.flatten() {
            let path = entry.path();
            match path.extension() {
                Some(extension) if extension == "tmp" => files.being_written.push(path),
                Some(_) => files.stored.push(path),
                None => {}
            }
        }
    }
    files
}

/// Runs the workload, and kills the program as soon as this many writes have been seen.
fn kill_while_writing(desktop: &mut Desktop, workload: &Workload, writes: usize) {
    desktop.start(workload.arguments, &[]);
    let start = Instant::now();
    let mut next_keys = start;
    let mut seen = Vec::new();
    while seen.len() < writes && start.elapsed() < MAX_ROUND_TIME {
        if Instant::now() >= next_keys {
            desktop.tap(&workload.keys);
            desktop.flush();
            next_keys = Instant::now() + KEY_INTERVAL;
        }
        seen.extend(list_files(desktop.home()).being_written);
        seen.dedup();
    }
    desktop.kill();
}

/// What the data folder has held after the rounds so far.
#[derive(Default)]
struct History {
    contents: HashMap<PathBuf, Vec<u8>>,
    scores: String,
}

impl History {
    fn assert_nothing_lost(&mut self, home: &Path, stored: &[PathBuf]) {
        for path in self.contents.keys() {
            // Old replays make way for new ones.
            let may_go = path.starts_with(home.join("replays"));
            assert!(may_go || stored.contains(path), "{path:?} is lost");
        }

        let scores = fs::read_to_string(home.join("scores.tsv")).unwrap_or_default();
        assert!(scores.starts_with(&self.scores));
        self.scores = scores;

        assert!(fs::read_to_string(home.join("settings.toml")).unwrap().contains(SETTINGS_COMMENT));
    }

    fn assert_nothing_damaged(&mut self, stored: &[PathBuf]) {
        for path in stored {
            assert_ne!(path.extension().unwrap(), "damaged");
            let content = fs::read(path).unwrap();
            if self.contents.get(path) != Some(&content) {
                let output = run(&["check", path.to_str().unwrap()]);
                assert_eq!(output.status, 0, "{}", output.stderr);
                self.contents.insert(path.clone(), content);
            }
        }
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn nothing_stored_is_lost_or_damaged_by_two_hundred_kills_in_mid_write() {
    let mut desktop = Desktop::new();
    fs::write(desktop.path("settings.toml"), SETTINGS_COMMENT).unwrap();
    let workloads = workloads();
    let mut history = History::default();
    let mut kills = 0;

    for round in 0..MAX_ROUNDS {
        let lap = round / workloads.len();
        let workload = &workloads[round % workloads.len()];
        kill_while_writing(&mut desktop, workload, 1 + lap % workload.writes);

        let files = list_files(desktop.home());
        for path in &files.being_written {
            fs::remove_file(path).unwrap();
        }
        history.assert_nothing_lost(desktop.home(), &files.stored);
        history.assert_nothing_damaged(&files.stored);

        if !files.being_written.is_empty() {
            kills += 1;
        }
        if kills == KILLS {
            break;
        }
    }

    assert_eq!(kills, KILLS);
    for kind in ["scores.tsv", "saves/blocks.toml", "saves/gomoku.toml", "replays", "records"] {
        let was_stored = history.contents.keys().any(|path| path.starts_with(desktop.path(kind)));
        assert!(was_stored, "no round got as far as storing {kind}");
    }
}
