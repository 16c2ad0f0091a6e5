//! The real process, stopped from outside. It must save on its way out.

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus};

use super::WORKSHOP;
use super::desktop::{Desktop, code};

/// Makes a move, stops the program at once, and expects the move in the save.
fn stop_after_a_move(environment: &[(&str, &str)], stop: impl FnOnce(&mut Desktop)) -> ExitStatus {
    let mut desktop = Desktop::new();
    let mut expected = desktop.start(WORKSHOP, environment);
    desktop.tap(&[code::F2, code::LEFT]);
    expected.tap("Left");
    desktop.assert_looks_like(&mut expected);

    stop(&mut desktop);
    let status = desktop.wait_for_exit();
    let saved = std::fs::read_to_string(desktop.path("saves/blocks.toml")).unwrap();
    assert!(saved.lines().any(|line| line.starts_with("inputs") && line.contains('L')), "{saved}");
    status
}

fn send(signal: &str, desktop: &Desktop) {
    let command = format!("kill -s {signal} {}", desktop.process_id());
    assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_request_to_stop_is_obeyed_once_the_game_is_saved() {
    const SIGTERM: i32 = 15;
    for environment in [&[][..], &[("BRICKSTONE_POLL", "1")]] {
        let status = stop_after_a_move(environment, |desktop| send("TERM", desktop));
        assert_eq!(status.signal(), Some(SIGTERM));
    }
    // Logging out sends both. The tests may be run with SIGHUP ignored, so it is not sent alone.
    stop_after_a_move(&[], |desktop| {
        send("HUP", desktop);
        send("TERM", desktop);
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn losing_the_display_or_the_window_loses_no_move() {
    for environment in [&[][..], &[("BRICKSTONE_POLL", "1")]] {
        stop_after_a_move(environment, Desktop::end_server);
        stop_after_a_move(environment, |desktop| desktop.cut_connection());
    }
}
