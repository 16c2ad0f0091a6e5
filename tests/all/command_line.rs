//! The real binary, with no display.

use std::process::Command;

use encoding_rs::{Encoding, GBK, WINDOWS_1252};

use crate::journeys::png;
use crate::journeys::replays::FROZEN;

/// Exit status, stdout and stderr.
pub fn run(arguments: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_brickstone"));
    let home = tempfile::tempdir().unwrap();
    let output =
        command.args(arguments).env_remove("DISPLAY").env("BRICKSTONE_HOME", home.path()).output().unwrap();
    assert_eq!(home.path().read_dir().unwrap().count(), 0, "{arguments:?} wrote a file");
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

pub fn assert_fails(arguments: &[&str], status: i32, cause: &str) {
    let (code, output, error) = run(arguments);
    assert_eq!((code, output.as_str(), error.lines().count()), (status, "", 1), "{arguments:?}: {error}");
    assert!(error.contains(cause), "{arguments:?}: {error}");
}

#[test]
fn help_and_version_work_everywhere() {
    for command in [&[][..], &["blocks"], &["gomoku", "--vs", "nobody"]] {
        let (status, help, _) = run(&[command, &["--help"]].concat());
        assert!(status == 0 && help.contains("--rules classic"));
        let version = format!("brickstone {}\n", env!("CARGO_PKG_VERSION"));
        assert_eq!(run(&[command, &["--version"]].concat()), (0, version, String::new()));
    }
}

#[test]
fn bad_usage_is_one_line_and_status_two() {
    assert_fails(&["--frobnicate"], 2, "--frobnicate");
    assert_fails(&["--size", "0x0"], 2, "1 to 8192");
    assert_fails(&["--lang", "fr"], 2, "en or zh");
    assert_fails(&["blocks", "--rules", "two\nlines"], 2, "classic or workshop or modern");
    assert_fails(&["blocks", "--seed"], 2, "--seed");
    assert_fails(&["blocks", "--rules", "classic", "--level", "9"], 2, "1 to 8");
    assert_fails(&["blocks", "--queue", "TIX"], 2, "'X'");
    assert_fails(&["gomoku", "extra"], 2, "extra");
    assert_fails(&["h8i9", "blocks"], 2, "blocks");
    assert_fails(&["blokcs"], 2, "neither a command nor a file");
    assert_fails(&["check"], 2, "not provided: <FILE|TEXT>");
}

#[test]
fn an_illegal_move_is_bad_input() {
    assert_fails(&["gomoku", "--moves", "h8i9h8"], 1, "move 3 (h8) is on a point that is taken");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so() {
    assert_fails(&[], 1, "no display");
    assert_fails(&["--mute", "blocks", "--size=640x480"], 1, "no display");
}

pub fn with_file<T>(name: &str, bytes: impl AsRef<[u8]>, action: impl FnOnce(&str) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, bytes).unwrap();
    action(path.to_str().unwrap())
}

pub fn checked(name: &str, bytes: impl AsRef<[u8]>) -> String {
    let (status, report, error) = with_file(name, bytes, |path| run(&["check", path]));
    assert_eq!((status, error.as_str()), (0, ""));
    report
}

#[test]
fn check_knows_files_by_their_content() {
    assert_eq!(checked("a.txt", png(288, 32, 0)), "kind: skin\nlayout: jstris\ntile: 32\n");
    let bricks: Vec<_> =
        "\u{feff}00000/00110/00100/00100/00000，#F80\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(checked("a", bricks), "kind: bricks\nbrick: 0000000110001000010000000 #ff8800\n");
    assert_eq!(checked("a", "[Blocks]\nRules = Workshop"), "kind: settings\n");
}

/// UTF-8 with and without a byte order mark, UTF-16 in both byte orders, and `legacy`.
pub fn in_each_encoding(text: &str, legacy: &'static Encoding) -> [Vec<u8>; 5] {
    let marked = format!("\u{feff}{text}");
    [
        text.as_bytes().to_vec(),
        marked.as_bytes().to_vec(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        legacy.encode(text).0.into_owned(),
    ]
}

#[test]
fn bricks_settings_and_fumens_read_in_every_usual_encoding() {
    for (legacy, red, words) in [(GBK, "红色", "我的设置"), (WINDOWS_1252, "red", "Größe für René")]
    {
        for bytes in in_each_encoding(&format!("00000/00110/00100/00100/00000 {red} {words}\r\n"), legacy) {
            assert_eq!(checked("a", bytes), "kind: bricks\nbrick: 0000000110001000010000000 #ff0000\n");
        }
        for bytes in in_each_encoding(&format!("# {words}\r\nfield_color = \"{red}\"\r\n"), legacy) {
            assert_eq!(checked("a.toml", bytes), "kind: settings\n");
        }
        for bytes in in_each_encoding(&format!("rows = \"{words}\"\r\n"), legacy) {
            with_file("a.toml", bytes, |path| assert_fails(&["check", path], 1, words));
        }
        for bytes in in_each_encoding(&format!("{words}\r\nv115@bhzhPeAgH\r\n"), legacy) {
            assert_eq!(checked("a.txt", bytes), "kind: fumen\npages: 1\nboard: IIII......\n");
        }
    }
}

#[test]
fn a_bad_file_gets_its_name_its_line_and_the_cause() {
    for (name, bytes, cause) in [
        ("a.bricks", &b"# mine\n0110 red"[..], "a.bricks:2: a brick has 25 digits, but this has 4"),
        ("a.bricks", b"", "a.bricks: there are no bricks"),
        ("a.toml", b"grid = true\nrows = 3", "a.toml:2: rows must be a whole number from 10 to 50, not 3"),
        ("a.toml", b"version = 7", "newer Brickstone (format 7)"),
        ("a.png", b"<html>", "a.png: this is not a PNG"),
        ("a.png", &png(300, 300, 0)[..200], "cut off"),
        ("a", b"Dear diary", "a: this is not a picture"),
    ] {
        with_file(name, bytes, |path| {
            assert_fails(&["check", path], 1, cause);
            #[cfg(target_os = "linux")]
            assert_fails(&[path], 1, cause);
        });
    }
    with_file("a.png", "text", |path| assert_fails(&["blocks", "--skin", path], 1, "not a PNG"));
    assert_fails(&["blocks", "--bricks", "missing.bricks"], 1, "missing.bricks: there is no such file");
    assert_fails(&["check", "."], 1, "a folder");
}

#[test]
#[ignore = "needs ../shared"]
fn every_real_skin_sheet_is_recognised() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/samples/skins");
    let sheets = [
        ("ltris2_12x1_100px", "ltris", 100),
        ("nullpomino_sticky_16px", "nullpomino-sticky", 16),
        ("nullpomino_strip_16px", "nullpomino", 16),
        ("nullpomino_strip_32px", "nullpomino", 32),
        ("techmino_8x3_crystal", "techmino", 30),
        ("techmino_tall_240x120", "techmino", 30),
        ("tetrio_connected_ghost_512", "tetrio-connected-ghost", 48),
        ("tetrio_connected_minos_1024", "tetrio-connected", 48),
        ("tetrio_legacy_12x1_plain", "tetrio-legacy", 30),
    ];
    for (name, layout, tile) in sheets {
        // Under another name, so that the content alone decides.
        let report = checked("skin", std::fs::read(format!("{folder}/{name}.png")).unwrap());
        assert_eq!(report, format!("kind: skin\nlayout: {layout}\ntile: {tile}\n"));
    }
}

#[test]
fn perft_prints_one_number() {
    assert_eq!(run(&["perft", "tio"]), (0, "5578\n".into(), String::new()));
    assert_eq!(run(&["perft", "I", "--board", "........../.##.###.../.#....###./.#....##.."]).1, "18\n");
    assert_fails(&["perft", "TIX"], 1, "'X'");
    assert_fails(&["perft", "T", "--board", "........../##"], 1, "row 2");
    assert_fails(&["perft"], 2, "not provided: <QUEUE>");
}

#[test]
fn a_fumen_is_checked_as_text_or_in_a_file() {
    let (link, report) =
        ("https://example.org/?v115%40bhzhPeAgH", "kind: fumen\npages: 1\nboard: IIII......\n");
    assert_eq!(
        (run(&["check", link]).1, checked("notes.txt", format!("My opener:\r\n{link}\r\n"))),
        (report.into(), report.into())
    );
    assert_fails(&["check", "v115@bhzhPeA"], 1, "cut off on page 1");
    assert_fails(&["blocks", "--fumen", "hello"], 1, "--fumen: this is not a fumen");
    assert_fails(&["blocks", "--rules", "classic", "--fumen", link], 2, "10x20");
}

#[test]
fn a_replay_from_an_earlier_release_plays_the_same() {
    for (report, replay) in FROZEN {
        assert_eq!(checked("a", replay), format!("kind: replay\n{report}"));
    }
}

#[test]
fn a_damaged_cut_off_or_endless_replay_is_refused() {
    let replay = FROZEN[2].1;
    let ticks = replay.lines().find(|line| line.starts_with("ticks")).unwrap();
    for (damaged, cause) in [
        (replay.replacen("D3d", "d3d", 1), "but plays out to"),
        (replay.replace("score = ", "score = 1"), "it records score 1"),
        (replay[..replay.len() / 2].to_owned(), "cut off"),
        (replay[..replay.len() - 3].to_owned(), "cut off"),
        (replay.replace(ticks, "ticks = 4000000000"), "48 hours"),
        (replay.replace("version = 1", "version = 2"), "newer"),
    ] {
        with_file("a.replay", damaged, |path| assert_fails(&["check", path], 1, cause));
    }
}

#[test]
fn the_bot_benchmark_repeats_from_its_seed() {
    let lines = |seed| {
        run(&["bench", "bot", "--width", "6", "--height", "6", "--games", "20", "--seed", seed])
            .1
            .lines()
            .nth(2)
            .unwrap()
            .to_owned()
    };
    assert!(lines("1").starts_with("mean_lines: ") && lines("1") == lines("1") && lines("1") != lines("2"));
    assert_fails(&["bench", "bot", "--games", "0"], 2, "1 to 1000000");
    assert_fails(&["blocks", "--mode", "sprint", "--vs", "3"], 2, "--mode versus");
}
