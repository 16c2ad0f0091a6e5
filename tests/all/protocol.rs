//! The real binary under a Gomocup manager.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

/// Sends a script at once, and returns each reply up to the end of the program.
fn replies(command: &mut Command, script: &[u8]) -> Vec<String> {
    let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    engine.stdin.take().unwrap().write_all(script).unwrap();
    let replies = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap).collect();
    assert!(engine.wait().unwrap().success());
    replies
}

#[test]
fn it_carries_on_past_bad_bytes_and_stops_thinking_when_told() {
    let script =
        b"START 15\r\n\xff\xfe\r\nINFO timeout_turn 100000000\r\nTURN 7,7\r\nYXSTOP\r\nEND\r\nABOUT\r\n";
    let replies = replies(Command::new(env!("CARGO_BIN_EXE_brickstone")).arg("engine"), script);
    assert!(
        matches!(&replies[..], [ok, unknown, point] if ok == "OK" && unknown.starts_with("UNKNOWN") && point.contains(','))
    );
}

#[test]
#[cfg(unix)]
fn under_a_managers_name_it_is_the_engine_and_ends_with_its_input() {
    use std::os::unix::process::CommandExt;
    let mut command = Command::new(env!("CARGO_BIN_EXE_brickstone"));
    assert_eq!(replies(command.arg0("./pbrain-brickstone"), b"start 20\nbegin"), ["OK", "10,9"]);
}
