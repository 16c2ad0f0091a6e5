//! The commands for blocks, through the real binary: `review`, `solve`, `bot`, and `check` of fields and puzzles.

use std::process::Command;

use crate::command_line::{assert_fails, checked, run_ok, with_file};
use crate::protocol::run_script;

const PCO: &str = "XXXXX...../XXXXXX..../XXXXXXX.../XXXXXX....";

fn review(name: &str) -> String {
    run_ok(&["review", &format!("{}/tests/data/blocks-coach/{name}.replay", env!("CARGO_MANIFEST_DIR"))])
}

#[test]
fn a_planted_blunder_is_the_worst_slip_and_its_cost_is_named() {
    for (game, brick, buried) in [(1, 14, 8), (2, 22, 8), (3, 25, 6), (4, 18, 4)] {
        let report = review(&format!("blunder-{game}"));
        assert!(report.contains(&format!("\nworst: {brick}\n")), "{report}");
        let (_, slip) = report.split_once(&format!("\nslip: {brick}\n")).unwrap();
        assert!(slip.lines().next().unwrap().contains(&format!("{buried} cells buried")), "{report}");
    }
}

#[test]
fn openers_that_were_completed_and_the_bots_own_game_have_no_slip() {
    for name in ["dt-cannon", "tki", "pco", "own-best-play"] {
        let report = review(name);
        assert!(report.contains("\nmarked: 0\n"), "{name}: {report}");
    }
}

#[test]
fn retro_is_judged_by_quads_and_versus_on_both_sides_by_attack() {
    let report = review("retro-well");
    assert!(report.contains("\naim: quads\n") && !report.contains("\nbetter: I "), "{report}");
    let report = review("versus");
    assert!(
        report.contains("player: 1\naim: attack") && report.contains("player: 2\naim: attack"),
        "{report}"
    );
}

#[test]
fn solve_gives_the_published_count_and_names_what_it_cannot_read() {
    let report = run_ok(&["solve", "--board", PCO, "I,*p4"]);
    assert!(report.contains("711") && report.contains("84.64"), "{report}");
    assert_fails(&["solve", "--board", PCO, "[TI"], 1, "a [ has no ]");
    assert_fails(&["solve", "--board", "XXXXXXXXXX/XXXXXX....", "I"], 1, "a full row");
    assert_fails(&["solve", "--board", PCO, "*p8"], 1, "from 1 to 7");
}

#[test]
fn the_bot_carries_on_past_a_bad_line_and_takes_a_quad() {
    let filled = format!("[{}null]", "\"G\",".repeat(9));
    let empty = format!("[{}null]", "null,".repeat(9));
    let board = [vec![filled; 4], vec![empty; 36]].concat().join(",");
    let start = format!(
        r#"{{"type":"start","hold":"O","queue":["I"],"combo":0,"back_to_back":false,"board":[{board}]}}"#
    );
    let script =
        [r#"{"type":"rules"}"#, "hello", &start, r#"{"type":"suggest"}"#, r#"{"type":"quit"}"#].join("\n");
    let replies = run_script(Command::new(env!("CARGO_BIN_EXE_brickstone")).arg("bot"), script.as_bytes());

    let [info, ready, suggestion] = &replies[..] else { panic!("{replies:?}") };
    assert!(info.contains(r#""type":"info""#) && ready.contains("ready"), "{replies:?}");
    assert!(suggestion.contains(r#""type":"I""#) && suggestion.contains(r#""x":9"#), "{suggestion}");
}

#[test]
fn a_word_that_looks_like_a_row_does_not_make_a_gomoku_record_a_text_field() {
    assert!(checked("a.txt", "Lost. Black missed a four\nh8 i9 j10 h9 g9 i7").contains("h8i9j10h9g9i7"));
    with_file("a.txt", "4\nXXXXX_____\nXXXXX____\n", |path| {
        assert_fails(&["check", path], 1, "not ten cells")
    });
}

#[test]
fn the_limit_on_a_puzzles_queue_counts_all_its_alternatives() {
    let puzzle = |alternatives| format!("goal: lines 1\nqueue: {}", "*p5;".repeat(alternatives));
    assert!(checked("a.puzzles", puzzle(20)).contains("puzzles: 1"));
    with_file("a.puzzles", puzzle(21), |path| assert_fails(&["check", path], 1, "100 bricks"));
}

#[test]
fn check_says_whether_a_puzzle_can_be_solved() {
    let puzzle = |brick| format!("goal: lines 1\nqueue: {brick}\nXXX____XXX");
    assert!(checked("a.puzzles", puzzle('I')).contains("solvable: yes"));
    assert!(checked("a.puzzles", puzzle('O')).contains("solvable: no\n"));
}

#[test]
fn a_rule_file_is_checked_under_any_name_and_a_bad_one_names_its_line() {
    for name in ["a.toml", "a.rules", "a.txt"] {
        let report =
            checked(name, "kind = \"rules\"\nversion = 1\nbase = \"modern\"\ncolumns = 4\npreviews = 1\n");
        assert!(
            report.starts_with("kind: rules\nbase: modern\ncolumns: 4\nrows: 20\npreviews: 1\n"),
            "{report}"
        );
    }
    with_file("a.toml", "base = 'retro'\npreviews = 8\n", |path| {
        let cause = "a.toml:2: previews must be a whole number from 0 to 7, not 8";
        assert_fails(&["check", path], 1, cause);
        assert_fails(&["blocks", "--rules", path], 1, cause);
    });
    assert_fails(&["blocks", "--rules", "gone.toml"], 1, "gone.toml");
    assert_fails(&["blocks", "--rules", "arcade"], 2, "or a rule file");
}
