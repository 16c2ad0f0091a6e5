//! The real binary under a Gomocup manager.

use std::io::Write;
use std::process::{Command, Stdio};

/// Sends the whole script at once, and returns each line of reply up to the end of the program.
pub fn run_script(command: &mut Command, script: &[u8]) -> Vec<String> {
    let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    engine.stdin.take().unwrap().write_all(script).unwrap();

    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

#[test]
fn it_carries_on_past_bad_bytes_and_stops_thinking_when_told() {
    let script =
        b"START 15\r\n\xff\xfe\r\nINFO timeout_turn 100000000\r\nTURN 7,7\r\nYXSTOP\r\nEND\r\nABOUT\r\n";
    let replies = run_script(Command::new(env!("CARGO_BIN_EXE_brickstone")).arg("engine"), script);

    let [to_start, to_bad_bytes, to_turn] = &replies[..] else { panic!("{replies:?}") };
    assert_eq!(to_start, "OK");
    assert!(to_bad_bytes.starts_with("UNKNOWN"));
    assert!(to_turn.contains(','));
}

#[test]
#[cfg(unix)]
fn under_a_managers_name_it_is_the_engine_and_ends_with_its_input() {
    use std::os::unix::process::CommandExt;

    for name in ["./pbrain-brickstone", "./engine", "Engine.exe"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_brickstone"));
        command.arg0(name);
        assert_eq!(run_script(&mut command, b"start 20\nbegin"), ["OK", "10,9"]);
    }
}

#[test]
fn it_takes_black_when_yixin_board_offers_a_lopsided_swap2() {
    let script = include_bytes!("../data/records/yxswap2.txt");
    let replies = run_script(Command::new(env!("CARGO_BIN_EXE_brickstone")).arg("engine"), script);
    assert_eq!(replies, ["OK", "MESSAGE SWAP2 SWAP1 YES"]);
}

#[test]
fn a_line_over_the_limit_is_not_taken_for_its_start() {
    let script = format!("START 15{}9\nSTART 15\n", " ".repeat(100_000));
    let replies = run_script(Command::new(env!("CARGO_BIN_EXE_brickstone")).arg("engine"), script.as_bytes());
    assert!(replies[0].starts_with("ERROR"), "{replies:?}");
    assert_eq!(replies[1], "OK");
}

#[test]
#[cfg(target_os = "linux")]
fn with_little_memory_it_plays_on_even_under_a_flood_of_lines() {
    let flood = format!("INFO folder {}\n", "x".repeat(50_000)).repeat(2000);
    let script = format!("INFO max_node 300000\nSTART 15\nTURN 7,7\n{flood}ABOUT\n");
    let mut command = Command::new("sh");
    command.args(["-c", "ulimit -v 60000 && exec \"$0\" engine", env!("CARGO_BIN_EXE_brickstone")]);
    let replies = run_script(&mut command, script.as_bytes());

    let [_, to_turn, to_about] = &replies[..] else { panic!("{replies:?}") };
    assert!(to_turn.contains(',') && to_about.starts_with("name="), "{replies:?}");
}
