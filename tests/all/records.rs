//! Gomoku records, through `check` and `convert`.

use encoding_rs::{GBK, SHIFT_JIS, UTF_8, WINDOWS_1252};

use crate::command_line::{assert_fails, checked, in_each_encoding, run_ok, with_file};

/// What `check` reports of the game that most of these tests use.
const THREE_MOVES: &str = "kind: gomoku\nsize: 15\nmoves: h8i9j10\nresult: none\nrule: freestyle\n";

#[test]
fn every_format_is_known_by_its_content() {
    for source in
        ["1. H8 i9\r\n2. j10", "(;B[hh];W[ig];B[jf])", "Piskvorky 15x15, 0:0, 0\n8,8\n9,7\n10,6\n-1"]
    {
        assert_eq!(checked("game", source), THREE_MOVES);
        assert_eq!(run_ok(&["check", source]), THREE_MOVES);
    }
    assert_eq!(checked("game", [3, 112, 126, 140]), THREE_MOVES);
    assert_fails(&["check", "h8i9h8"], 1, "the text: move 3 (h8) is on a point that is taken");
    assert_fails(&["check", "h8.sgf"], 1, "no such file");
    with_file("a.sgf", "(;B[hh]\n!", |path| assert_fails(&["check", path], 1, "a.sgf:2: \"!\" is not"));
}

/// The SGF that `convert` writes for a file.
fn converted(bytes: impl AsRef<[u8]>) -> String {
    with_file("game.sgf", bytes, |path| {
        assert_eq!(run_ok(&["convert", path, path]), "");
        std::fs::read_to_string(path).unwrap()
    })
}

#[test]
fn a_declared_encoding_is_used_only_if_the_bytes_are_valid_in_it() {
    for (declared, actual, name) in [
        ("Shift_JIS", SHIFT_JIS, "表"),
        ("GBK", GBK, "李明"),
        ("GBK", UTF_8, "表"),
        ("UTF-8", GBK, "全国五子棋锦标赛代表"),
        ("", SHIFT_JIS, "れんじゅの日本代表"),
    ] {
        let sgf = converted(actual.encode(&format!("(;CA[{declared}]PB[{name}];B[hh])")).0);
        assert!(sgf.contains(&format!("PB[{name}]")) && sgf.contains(";B[hh]"), "{declared}: {sgf}");
    }
}

#[test]
fn every_format_reads_in_every_usual_encoding() {
    for (legacy, black, white) in
        [(GBK, "中国五子棋队", "浙江省代表队"), (WINDOWS_1252, "Jürgen Weiß", "René")]
    {
        for source in [
            format!("(;PB[{black}]PW[{white}];B[hh];W[ig])"),
            format!("Piskvorky 15x15, 0:0, 0\r\n8,8,1\r\n9,7,1\r\n{black}\r\n{white}\r\n-1\r\n"),
            format!("[Black \"{black}\"]\n[White \"{white}\"]\nh8 i9"),
        ] {
            for bytes in in_each_encoding(&source, legacy) {
                let sgf = converted(bytes);
                let names = format!("PB[{black}]PW[{white}]");
                assert!(sgf.contains(&names) && sgf.contains(";B[hh];W[ig])"), "{source}: {sgf}");
            }
        }
    }
}

#[test]
fn accented_names_before_a_bracket_cost_no_move() {
    // These bytes are also valid GBK, in which `é]` is one character.
    let sgf = converted(b"(;PB[Gr\xf6\xdfe]PW[Jos\xe9];B[hh];W[ig])");
    assert!(sgf.contains("PB[Größe]PW[José]") && sgf.contains(";B[hh];W[ig])"), "{sgf}");
}

#[test]
fn a_name_too_short_to_show_its_encoding_costs_no_move() {
    assert_eq!(checked("game.sgf", b"(;CA[UTF-8]PB[\xb1\xed];B[hh];W[ig];B[jf])"), THREE_MOVES);
}

#[test]
fn a_move_that_a_comment_quotes_stays_in_the_comment() {
    let comment = r"C[这里应该下;W[aa\]比较好]";
    for bytes in in_each_encoding(&format!("(;B[hh]{comment})"), GBK) {
        assert!(converted(bytes).contains(comment));
    }
}

#[test]
fn a_diagram_is_a_picture_and_a_refused_conversion_leaves_the_old_file() {
    with_file("out.png", "", |path| {
        run_ok(&["convert", "h8i9", path]);
        let picture = image::open(path).unwrap().into_rgb8();
        let centre = picture.width() / 2;
        assert_eq!(picture[(centre + 14, centre + 4)].0, [0; 3]);
        assert_eq!(picture[(centre - 27, centre + 4)].0, [255; 3]);
    });
    with_file("out.psq", "old", |path| {
        assert_fails(&["convert", "(;AB[aa][bb][cc])", path], 1, "only SGF");
        assert_eq!(std::fs::read_to_string(path).unwrap(), "old");
    });
    assert_fails(&["convert", "h8", "out.doc"], 2, ".sgf, .psq, .txt or .png");
}

#[test]
#[ignore = "needs ../shared"]
fn every_real_record_gives_what_its_index_says_also_once_converted() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/samples/records");
    let index = std::fs::read_to_string(format!("{folder}/index.tsv")).unwrap();
    let rows: Vec<_> = index.lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(rows.len(), 15);
    for row in rows {
        let cells: Vec<_> = row.split('\t').collect();
        let [file, _, _, _, size, move_count, first_moves, last_moves, result, ..] = cells[..] else {
            panic!("{row}");
        };
        let path = format!("{folder}/{file}");
        let report = run_ok(&["check", &path]);
        let field = |name| report.lines().find_map(|line| line.strip_prefix(name)).unwrap();
        let moves = field("moves: ");
        assert_eq!(field("size: "), size, "{path}");
        assert_eq!(field("result: "), result.split(' ').next().unwrap().replace("not", "none"), "{path}");
        assert_eq!(moves.matches(char::is_alphabetic).count().to_string(), move_count, "{path}");
        assert!(moves.starts_with(first_moves) && moves.ends_with(last_moves), "{path}");
        // Only SGF keeps the rule, and move text does not keep a resignation.
        for (name, kept_lines) in [("out.sgf", 5), ("out.psq", 4), ("out.txt", 3)] {
            let again = with_file(name, "", |out| {
                run_ok(&["convert", &path, out]);
                run_ok(&["check", out])
            });
            assert!(
                again.lines().take(kept_lines).eq(report.lines().take(kept_lines)),
                "{path} as {name}: {again}"
            );
        }
    }
}

#[test]
fn a_broken_character_costs_no_move() {
    let source = ["(;PB[李明]PW[王];B[hh]C[好棋".as_bytes(), b"\xe5];W[ig];B[jf])"].concat();
    assert_eq!(checked("game.sgf", source), THREE_MOVES);
}
