//! The real process, killed in the middle of saving.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::rig::{Rig, code};
use crate::command_line::run;

const KILLS: usize = 200;
const FOLDERS: [&str; 4] = ["", "saves", "replays", "records"];

/// Those that are being written, and those that are stored.
fn files(home: &Path) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let entries =
        FOLDERS.iter().flat_map(|folder| fs::read_dir(home.join(folder)).into_iter().flatten().flatten());
    let paths = entries.map(|entry| entry.path()).filter(|path| path.extension().is_some());
    paths.partition(|path| path.extension().unwrap() == "tmp")
}

/// Each round starts the program and makes it save one kind of thing, over and over.
fn round(number: usize) -> (&'static str, Vec<u8>) {
    match number % 4 {
        0 => ("gomoku --moves h8i9", vec![code::UP, code::ENTER, code::F2]),
        1 => ("gomoku --moves a1a15b1b15c1c15d1d15e1", vec![code::F2, code::ENTER]),
        2 => ("blocks --rules retro", vec![code::LEFT, code::F2, code::F9]),
        _ => ("blocks --rules modern --mode marathon", [&[code::SPACE; 30][..], &[code::F2]].concat()),
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn nothing_stored_is_lost_or_damaged_by_two_hundred_kills_in_mid_write() {
    let mut rig = Rig::new();
    let home = rig.home.path().to_owned();
    fs::write(home.join("settings.toml"), "# mine\n").unwrap();
    let (mut kills, mut known, mut scores) = (0, std::collections::HashMap::new(), String::new());
    for number in 0..10 * KILLS {
        let (arguments, keys) = round(number);
        rig.start(arguments, &[]);
        // The kill comes at the first, second or third write that is seen.
        let (start, mut seen, mut pressed) = (Instant::now(), Vec::new(), None::<Instant>);
        while seen.len() <= number % 3 && start.elapsed() < Duration::from_secs(1) {
            if pressed.is_none_or(|then| then.elapsed() > Duration::from_millis(30)) {
                rig.tap(&keys);
                rig.flush();
                pressed = Some(Instant::now());
            }
            seen.extend(files(&home).0);
            seen.dedup();
        }
        rig.program = None;

        let (unfinished, stored) = files(&home);
        kills += usize::from(!unfinished.is_empty());
        unfinished.iter().for_each(|path| fs::remove_file(path).unwrap());
        // Old replays make way for new ones.
        for path in known.keys().filter(|path: &&PathBuf| !path.starts_with(home.join("replays"))) {
            assert!(stored.contains(path), "{path:?} is lost");
        }
        for path in stored {
            let bytes = fs::read(&path).unwrap();
            assert!(path.extension().unwrap() != "damaged");
            if known.insert(path.clone(), bytes.clone()) != Some(bytes) {
                let output = run(&["check", path.to_str().unwrap()]);
                assert_eq!(output.status, 0, "{}", output.stderr);
            }
        }
        let earlier =
            std::mem::replace(&mut scores, fs::read_to_string(home.join("scores.tsv")).unwrap_or_default());
        assert!(
            scores.starts_with(&earlier)
                && fs::read_to_string(home.join("settings.toml")).unwrap().contains("# mine")
        );
        if kills == KILLS {
            break;
        }
    }
    assert_eq!(kills, KILLS);
    let kinds = ["scores.tsv", "saves/blocks.toml", "saves/gomoku.toml", "replays", "records"];
    kinds
        .iter()
        .for_each(|kind| assert!(known.keys().any(|path| path.starts_with(home.join(kind))), "{kind}"));
}
