//! Other programs as the opponent in Gomoku.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::desktop::Desktop;
use super::process::wait_for;

/// The saved game, once a shell script has been asked for White's move after h8 and somebody has made it.
fn save_after_reply(script: &str) -> String {
    let mut desktop = Desktop::new();
    let path = desktop.path("pbrain-rival");
    fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    let choice = "kind = \"gomoku-engine\"\nversion = 1\nmilliseconds = 50\n";
    fs::create_dir_all(desktop.path("saves")).unwrap();
    fs::write(desktop.path("saves/gomoku-engine.toml"), choice).unwrap();

    desktop.start(&format!("gomoku --vs 1 --moves h8 --engine {}", path.display()), &[]);
    wait_for("White's move", || {
        let save = fs::read_to_string(desktop.path("saves/gomoku.toml")).ok()?;
        (save.contains("moves = \"h8") && !save.contains("moves = \"h8\"")).then_some(save)
    })
}

#[test]
#[ignore = "needs Xvfb"]
fn our_own_level_plays_on_for_an_engine_that_hangs_dies_or_plays_an_illegal_move() {
    for misdeed in ["exec sleep 60", "exit", "echo 7,7; exec sleep 60", "exec yes MESSAGE"] {
        assert!(!save_after_reply(&format!("echo OK\n{misdeed}")).contains("rival"), "{misdeed}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn our_own_engine_plays_as_an_outside_one() {
    let save = save_after_reply(&format!("exec '{}' engine", env!("CARGO_BIN_EXE_brickstone")));
    assert!(save.contains("outside_engine = \"rival\""), "{save}");
}
