//! The command line, through the real binary with no display.

use std::process::Command;

use encoding_rs::{Encoding, GBK, WINDOWS_1252};

use crate::fixtures::{FROZEN_PACK, FROZEN_REPLAYS, FrozenReplay, MODERN_REPLAY, gif, png, zip};

#[derive(Debug, PartialEq)]
pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// Also checks that the command writes nothing in the player's folders.
pub fn run(arguments: &[&str]) -> Output {
    let home = tempfile::tempdir().unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_brickstone"))
        .args(arguments)
        .env_remove("DISPLAY")
        .env("BRICKSTONE_HOME", home.path())
        .output()
        .unwrap();
    assert_eq!(home.path().read_dir().unwrap().count(), 0, "{arguments:?} wrote a file");
    Output {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// The stdout of a command that must succeed with nothing on stderr.
pub fn run_ok(arguments: &[&str]) -> String {
    let output = run(arguments);
    assert!(output.status == 0 && output.stderr.is_empty(), "{arguments:?}: {output:?}");
    output.stdout
}

/// The command prints nothing but one line on stderr, which contains `cause`.
pub fn assert_fails(arguments: &[&str], status: i32, cause: &str) {
    let output = run(arguments);
    let context = format!("{arguments:?}: {output:?}");
    assert_eq!(output.status, status, "{context}");
    assert_eq!(output.stdout, "", "{context}");
    assert_eq!(output.stderr.lines().count(), 1, "{context}");
    assert!(output.stderr.contains(cause), "{context}");
}

/// Calls `action` with the path of a temporary file.
pub fn with_file<T>(name: &str, bytes: impl AsRef<[u8]>, action: impl FnOnce(&str) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, bytes).unwrap();
    action(path.to_str().unwrap())
}

/// What `check` reports of a valid file.
pub fn checked(name: &str, bytes: impl AsRef<[u8]>) -> String {
    with_file(name, bytes, |path| run_ok(&["check", path]))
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
fn help_and_version_work_everywhere() {
    let version = format!("brickstone {}\n", env!("CARGO_PKG_VERSION"));
    for command in [&[][..], &["blocks"], &["gomoku", "--vs", "nobody"]] {
        let help = run_ok(&[command, &["--help"]].concat());
        for option in ["--rules classic", "--moves", "--board", "--games", "--mute", "BRICKSTONE_HOME"] {
            assert!(help.contains(option), "{option}: {help}");
        }
        assert_eq!(run_ok(&[command, &["--version"]].concat()), version);
    }
}

#[test]
fn bad_usage_is_one_line_and_status_two() {
    assert_fails(&["--frobnicate"], 2, "--frobnicate");
    assert_fails(&["-hV"], 2, "brickstone: unexpected argument '-h' found (see brickstone --help)\n");
    assert_fails(&["--size", "0x0"], 2, "1 to 8192");
    assert_fails(&["--lang", "fr"], 2, "en or zh");
    assert_fails(&["blocks", "--rules", "two\nlines"], 2, "classic or workshop or modern");
    assert_fails(&["blocks", "--seed"], 2, "--seed");
    assert_fails(&["blocks", "--rules", "classic", "--level", "9"], 2, "1 to 8");
    assert_fails(&["blocks", "--queue", "TIX"], 2, "'X'");
    assert_fails(&["blocks", "--mode", "sprint", "--vs", "3"], 2, "--mode versus");
    assert_fails(&["gomoku", "extra"], 2, "extra");
    assert_fails(&["h8i9", "blocks"], 2, "blocks");
    assert_fails(&["blokcs"], 2, "neither a command nor a file");
    assert_fails(&["check"], 2, "not provided: <FILE|TEXT>");
    assert_fails(&["check", "h8", "--mute"], 2, "--mute");
    assert_fails(&["bench"], 2, "gomoku, bot, paint, replay");
    assert_fails(&["help"], 2, "neither a command nor a file");
}

#[test]
fn options_for_playing_together_must_fit_together() {
    assert_fails(&["blocks", "--join", "127.0.0.1:1"], 2, "--code");
    assert_fails(&["blocks", "--code", "123456"], 2, "--host or --join");
    assert_fails(&["gomoku", "--host", "127.0.0.1:0", "--code", "12345"], 2, "6 to 32 digits");
    assert_fails(&["gomoku", "--host", "127.0.0.1:99999"], 2, "an address such as");
    assert_fails(&["gomoku", "--host", "127.0.0.1:0", "--vs", "3"], 2, "--vs");
    assert_fails(&["blocks", "--host", "127.0.0.1:0", "--mode", "sprint"], 2, "versus");
    assert_fails(&["blocks", "--join", "brickstone://127.0.0.1:1/123"], 2, "cut short");
}

#[test]
fn check_knows_an_invitation_and_the_files_of_playing_together() {
    assert_eq!(
        run_ok(&["check", " Brickstone://a.example/123456."]),
        "kind: invitation\ninvitation: brickstone://a.example:47825/123456\n"
    );
    assert_fails(&["check", "brickstone://a.example/123"], 1, "cut short");
    assert!(run_ok(&["check", "(;GM[4]SZ[15];B[hh]C[brickstone://a.example/123456])"]).contains("moves"));
    for kind in ["together", "together-games"] {
        let path = format!("{}/tests/data/stored/saves/{kind}.toml", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(run_ok(&["check", &path]), format!("kind: {kind}\n"));
    }
}

#[test]
fn a_port_that_is_taken_is_bad_input() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    assert_fails(
        &["gomoku", "--host", &taken.local_addr().unwrap().to_string()],
        1,
        "another program is using it",
    );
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

#[test]
fn check_knows_files_by_their_content() {
    assert_eq!(checked("a.txt", png(288, 32, 0)), "kind: skin\nlayout: jstris\ntile: 32\n");
    let bricks: Vec<_> =
        "\u{feff}00000/00110/00100/00100/00000，#F80\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(checked("a", bricks), "kind: bricks\nbrick: 0000000110001000010000000 #ff8800\n");
    assert!(checked("a", "00000 00110 00100 00100 00000 T1").starts_with("kind: bricks"));
    assert_eq!(checked("a", "[Blocks]\nRules = Workshop"), "kind: settings\n");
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
        ("a.bricks", b"\n0000000110001000010000000 gren", "a.bricks:2: \"gren\" is not a colour"),
        ("a.bricks", b"", "a.bricks: there are no bricks"),
        ("a.toml", b"grid = true\nrows = 3", "a.toml:2: rows must be a whole number from 10 to 50, not 3"),
        ("a.toml", b"version = 7", "newer Brickstone (format 7)"),
        ("a.png", b"<html>", "a.png: this is not a PNG"),
        ("a.png", &png(300, 300, 0)[..200], "cut off"),
        ("a.zip", b"PK\x03\x04\x14\0\0(;B[hh])", "a.zip: the zip is damaged or cut off"),
        ("a", b"Dear diary", "a: this is not a kind of file"),
    ] {
        with_file(name, bytes, |path| {
            assert_fails(&["check", path], 1, cause);
            #[cfg(target_os = "linux")]
            assert_fails(&[path], 1, cause);
        });
    }
    with_file("a.png", "text", |path| assert_fails(&["blocks", "--skin", path], 1, "not a PNG"));
    with_file("a.csv", "1,Ann", |path| assert_fails(&["blocks", "--bricks", path], 1, "not a brick set"));
    assert_fails(&["blocks", "--bricks", "missing.bricks"], 1, "missing.bricks: there is no such file");
    assert_fails(&["check", "src"], 1, "src: it holds no pictures");
}

#[test]
fn a_file_of_another_kind_gets_no_complaint_about_bricks_or_settings() {
    for (name, text) in [
        ("a.pgn", "[Event \"Paris\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 d6 1-0"),
        ("a.csv", "id,name,level\n1,Ann,3\n10,Bob,4"),
        ("a.txt", "1\n10\n100\n0.5\n1024"),
        ("a.ini", "[General]\nlanguage=en\nuser=ann\nproxy=none"),
        ("a.html", "<html lang=\"en\">\n<h1>Hello</h1>\n</html>"),
        ("a.c", "int main() {\n  int a[2];\n  for (;;) a[0] = 1;\n}"),
        ("a.json", "[\n  1,\n  0\n]"),
        ("Cargo.toml", include_str!("../../Cargo.toml")),
        ("README.md", include_str!("../../README.md")),
        ("bricks.md", include_str!("../../docs/skins-and-bricks.md")),
    ] {
        with_file(name, text, |path| {
            assert_fails(&["check", path], 1, "this is not a kind of file that Brickstone reads");
            #[cfg(target_os = "linux")]
            assert_fails(&[path], 1, "this is not a kind of file that Brickstone reads");
        });
    }
}

#[test]
fn mistyped_bricks_and_settings_get_their_message_under_any_name() {
    for (name, text, cause) in [
        ("a.txt", "000000011000100001000000", "this has 24"),
        ("a.txt", "0110 red", "this has 4"),
        ("a.txt", "00000 00200 00100 00100 00000", "not \"00200\""),
        ("a.txt", "My set\n00000/00110/00100/00100/00000", "a.txt:1: a brick begins"),
        ("a.csv", "1.10001E+17,#f80", "a spreadsheet"),
        ("a.txt", "rows = 3", "rows must be"),
        ("a.toml", "gird = true", "no setting called \"gird\""),
        ("a.toml", "grid: true", "neither a [heading]"),
        ("a.ini", "[blocks]\nheight = 30", "no setting called \"height\""),
        ("settings.toml", "height = 30", "no setting called \"height\""),
    ] {
        with_file(name, text, |path| assert_fails(&["check", path], 1, cause));
    }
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
#[ignore = "needs ../shared"]
fn every_real_skin_of_fourtris_apotris_and_cambridge_is_recognised() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/samples/skins-more");
    for (name, layout, tile) in
        [("fourtris_rounded-square", "fourtris", 30), ("apotris_37connected1", "apotris", 8)]
    {
        let report = checked("skin", std::fs::read(format!("{folder}/{name}.png")).unwrap());
        assert_eq!(report, format!("kind: skin\nlayout: {layout}\ntile: {tile}\n"));
    }
    let report = run_ok(&["check", &format!("{folder}/cambridge")]);
    assert!(report.starts_with("kind: skin\nlayout: cambridge\n"), "{report}");
    assert!(
        report.ends_with("z: s1.png\nl: s3.png\no: s7.png\ns: s6.png\ni: s2.png\nj: s4.png\nt: s5.png\n")
    );
}

#[test]
fn a_pack_a_zip_of_pictures_and_an_animation_say_what_they_hold() {
    let pack = "kind: pack\nname: Seaside\nauthor: Brickstone\nskin: recipe\nbackgrounds: 1\ntheme: My theme.theme\n\
        bricks: 2\nboard: gomoku/board.png\nblack-stone: gomoku/black.png\nwhite-stone: gomoku/white.png\n\
        music: 1\nsounds: 1\n";
    assert_eq!(checked("a", FROZEN_PACK), pack);
    let pictures = checked("a.zip", zip(&[("T.png", &png(8, 8, 0xff0000)), ("b.png", &png(8, 8, 0x0000ff))]));
    assert!(
        pictures.starts_with("kind: skin\nlayout: pictures\n") && pictures.ends_with("j: b.png\nt: T.png\n")
    );
    assert_eq!(
        checked("a.gif", gif(&[0xff0000, 0xffffff])),
        "kind: skin\nlayout: tile\ntile: 16\nframes: 2\n"
    );
}

#[test]
fn perft_prints_one_number() {
    assert_eq!(run_ok(&["perft", "tio"]), "5578\n");
    assert_eq!(run_ok(&["perft", "I", "--board", "........../.##.###.../.#....###./.#....##.."]), "18\n");
    assert_fails(&["perft", "TIX"], 1, "'X'");
    assert_fails(&["perft", "T", "--board", "........../##"], 1, "row 2");
    assert_fails(&["perft"], 2, "not provided: <QUEUE>");
}

#[test]
fn a_fumen_is_checked_as_text_or_in_a_file() {
    let link = "https://example.org/?v115%40bhzhPeAgH";
    let report = "kind: fumen\npages: 1\nboard: IIII......\n";
    assert_eq!(run_ok(&["check", link]), report);
    assert_eq!(checked("notes.txt", format!("My opener:\r\n{link}\r\n")), report);
    assert_fails(&["check", "v115@bhzhPeA"], 1, "cut off on page 1");
    assert_fails(&["blocks", "--fumen", "hello"], 1, "--fumen: this is not a fumen");
    assert_fails(&["blocks", "--rules", "classic", "--fumen", link], 2, "10x20");
}

#[test]
fn a_replay_from_an_earlier_release_plays_the_same() {
    for FrozenReplay { text: replay, report } in FROZEN_REPLAYS {
        assert_eq!(checked("a", replay), format!("kind: replay\n{report}"));
    }
}

#[test]
fn a_damaged_cut_off_or_endless_replay_is_refused() {
    let replay = MODERN_REPLAY;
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
    let mean_lines = |seed| {
        let report =
            run_ok(&["bench", "bot", "--width", "6", "--height", "6", "--games", "20", "--seed", seed]);
        report.lines().nth(2).unwrap().to_owned()
    };
    assert!(mean_lines("1").starts_with("mean_lines: "));
    assert_eq!(mean_lines("1"), mean_lines("1"));
    assert_ne!(mean_lines("1"), mean_lines("2"));
    assert_fails(&["bench", "bot", "--games", "0"], 2, "1 to 1000000");
}

#[test]
fn a_brick_whose_name_is_only_like_a_colour_is_valid_but_gets_a_warning() {
    for name in ["Magnet", "Big Red"] {
        with_file("a.bricks", format!("0000000110001000010000000 {name}"), |path| {
            let output = run(&["check", path]);
            assert_eq!(output.status, 0);
            assert!(output.stderr.contains("a.bricks:1:"), "{}", output.stderr);
        });
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_picture_that_the_memory_has_no_room_for_is_not_called_damaged() {
    let mut jpeg = include_bytes!("../data/media/progressive.jpg").to_vec();
    // The height and the width in its header.
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc2]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[8000_u16.to_be_bytes(); 2].concat());
    let output = with_file("large.jpg", jpeg, |path| {
        let script = "ulimit -d 100000 && exec \"$0\" check \"$1\"";
        Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_brickstone"), path]).output().unwrap()
    });
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && error.contains("not enough free memory"), "{error}");
}
