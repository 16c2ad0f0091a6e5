//! What goes with the program must keep up with it.

use std::process::Command;

use crate::command_line::run_ok;

#[test]
fn the_manual_page_has_every_command_and_option() {
    let page = include_str!("../../packaging/linux/brickstone.6").replace("\\-", "-");
    let words: Vec<&str> =
        page.split(|character: char| !character.is_alphanumeric() && character != '-').collect();
    let help = run_ok(&["--help"]);
    let mut wanted: Vec<&str> = help.split_whitespace().filter(|word| word.starts_with("--")).collect();
    for heading in help.lines().filter_map(|line| line.strip_prefix("brickstone ")?.strip_suffix(':')) {
        wanted.extend(heading.split(' '));
    }
    assert!(wanted.contains(&"--seed") && wanted.contains(&"licences"));
    for word in wanted {
        assert!(words.contains(&word), "{word}");
    }
}

#[test]
fn the_program_holds_the_full_licences_under_either_spelling() {
    let text = run_ok(&["licences"]);
    assert_eq!(run_ok(&["licenses"]), text);
    for wanted in
        [include_str!("../../LICENSE"), include_str!("../../LICENCES.txt"), "PERMISSION & CONDITIONS"]
    {
        assert!(text.contains(wanted));
    }
}

#[test]
#[ignore = "downloads the crates of other systems"]
fn the_licences_name_every_crate_that_is_built_in() {
    let text = include_str!("../../LICENCES.txt");
    let mut command = Command::new(env!("CARGO"));
    command.args("tree --locked --features gamepad --edges normal,no-proc-macro --prefix none".split(' '));
    for target in ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-gnu", "aarch64-apple-darwin"] {
        command.args(["--target", target]);
    }
    let tree = String::from_utf8(command.output().unwrap().stdout).unwrap();
    assert!(tree.contains("minifb"));
    for line in tree.lines().filter(|line| !line.is_empty()) {
        let (name, rest) = line.split_once(" v").unwrap();
        let entry = format!("* {name} {}", rest.split(' ').next().unwrap());
        assert!(text.contains(&entry), "{entry} is missing; run packaging/licences/generate");
    }
}
