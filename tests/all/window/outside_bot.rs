//! Other programs as the rival in Versus.

use std::os::unix::fs::PermissionsExt;
use std::time::Duration;
use std::{fs, thread};

use super::desktop::{Desktop, code};
use super::process::wait_for;

const GREETING: &str = r#"echo '{"type":"info","name":"","version":"","author":"","features":[]}'
echo '{"type":"ready"}'"#;

/// Starts a match against a shell script.
fn start_against(script: &str) -> Desktop {
    let mut desktop = Desktop::new();
    let path = desktop.path("rival");
    fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    desktop.start(&format!("blocks --vs 8 --seed 1 --bot {}", path.display()), &[]);
    desktop
}

/// The name of the first round's replay, which ends with the score.
fn first_round(desktop: &Desktop) -> String {
    wait_for("the end of a round", || {
        let mut names = fs::read_dir(desktop.path("replays")).ok()?.flatten().map(|entry| entry.file_name());
        names.find_map(|name| name.into_string().ok().filter(|name| name.ends_with(".replay")))
    })
}

#[test]
#[ignore = "needs Xvfb"]
fn a_bot_that_hangs_dies_or_plays_an_illegal_move_forfeits() {
    let in_mid_air = r#"{"location":{"type":"T","orientation":"north","x":4,"y":9},"spin":"none"}"#;
    let illegal = format!(
        r#"while read -r line; do case $line in *suggest*) echo '{{"type":"suggestion","moves":[{in_mid_air}]}}';; esac; done"#
    );
    for misdeed in ["exec sleep 60", "exit", &illegal] {
        let desktop = start_against(&format!("{GREETING}\n{misdeed}"));
        assert!(first_round(&desktop).contains(" 1-0"), "{misdeed}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn our_own_bot_plays_as_an_outside_one_and_does_not_forfeit() {
    let desktop = start_against(&format!("exec '{}' bot", env!("CARGO_BIN_EXE_brickstone")));
    // In this time, a bot that had forfeited would have topped out.
    thread::sleep(Duration::from_secs(6));
    for _ in 0..10 {
        desktop.tap(&[code::SPACE]);
        desktop.flush();
        thread::sleep(Duration::from_millis(200));
    }
    assert!(first_round(&desktop).contains(" 0-1"));
}
