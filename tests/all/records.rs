//! Gomoku records, through `check` and `convert`.

use encoding_rs::{BIG5, GBK, SHIFT_JIS, UTF_8, WINDOWS_1252};

use crate::command_line::{assert_fails, checked, in_each_encoding, run, run_ok, with_file};

/// What `check` reports of the game that most of these tests use.
const THREE_MOVES: &str =
    "kind: gomoku\nsize: 15\nmoves: h8i9j10\nresult: none\nrule: freestyle\nopening: I1 Chosei\n";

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
    assert_fails(&["convert", "h8", "out.doc"], 2, ".sgf, .psq, .txt, .lib or .png");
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

#[test]
fn files_as_other_programs_and_people_write_them_are_read_rightly() {
    for (name, parts) in [
        ("latin-names.sgf", ["PB[Größe]PW[José]", ";B[hh];W[ig])"]),
        ("sgf-byte8.sgf", [";B[hh]C[标题\u{8}第二行];W[ig]", ";B[jj]"]),
        ("moves-by-colour.txt", ["SZ[15]", "\n;B[hh];W[ig];B[jf];W[ke])"]),
        ("title-with-a-point.txt", ["SZ[15]", "\n;B[hh];W[ig])"]),
        ("pos-pass.pos", ["SZ[15]", "\n;B[hh];W[gg];B[ii];W[];B[ff])"]),
        ("playok-swap.txt", ["PB[bob]PW[ann]", "RE[B+]"]),
    ] {
        let path = format!("{}/tests/data/records/{name}", env!("CARGO_MANIFEST_DIR"));
        let sgf = with_file("out.sgf", "", |out| {
            run_ok(&["convert", &path, out]);
            assert_eq!(run_ok(&["check", out]), run_ok(&["check", &path]));
            std::fs::read_to_string(out).unwrap()
        });
        assert!(parts.iter().all(|part| sgf.contains(part)), "{name}: {sgf}");
    }
}

#[test]
fn a_control_character_in_a_comment_does_not_make_a_record_binary() {
    for control in ['\0', '\u{1}', '\u{8}', '\u{1a}'] {
        for source in [
            format!("(;FF[4]GM[4]CA[UTF-8]SZ[15]\n;B[hh]C[a{control}b];W[ig];B[jf])\n"),
            format!("Piskvorky 15x15, 0:0, 0\n8,8{control}\n9,7\n10,6\n-1"),
            format!("h8 i9{control} j10"),
        ] {
            assert_eq!(checked("game", source), THREE_MOVES);
        }
    }
}

#[test]
fn a_pass_in_a_psq_file_is_kept() {
    assert!(converted("Piskvorky 15x15, 0:0, 0\n8,8,1\n-1,-1,1\n9,7,1\n-1").contains(";B[hh];W[];B[ig])"));
}

#[test]
fn a_record_of_go_is_neither_opened_nor_converted() {
    with_file("go.sgf", "(;GM[1]SZ[19]KM[6.5];B[pd];W[dp])", |path| {
        assert_fails(&["check", path], 1, "a record of Go");
        assert_fails(&["convert", path, path], 1, "a record of Go");
        assert!(std::fs::read_to_string(path).unwrap().contains("GM[1]"));
    });
}

#[test]
fn text_on_the_command_line_is_told_from_the_name_of_a_missing_file() {
    for text in [
        "[Black \"Ann\"] h8i9j10",
        "[Site \"a.org\"]\nh8i9j10",
        "h8i9j10\n[Site \"a.org\"]",
        "h8i9j10 # from a.org",
        "1.h8 i9 2.j10",
        "Final: h8 i9 j10",
    ] {
        assert_eq!(run_ok(&["check", text]), THREE_MOVES, "{text}");
    }
    assert_fails(&["check", "[Size \"30\"] h8"], 1, "the text: the board is");
    for name in ["a1.sgf", "a1.sg4", "h8 i9.txt", "[old] h8.sgf", "games/h8i9", "Group C3 final", "a1.tar.gz"]
    {
        assert_fails(&["check", name], 1, "no such file");
    }
}

#[test]
fn an_argument_that_is_neither_a_file_nor_a_game_hears_both() {
    for text in ["H-8, I-9, J-10", "7,7 8,8 9,9", "1. e4 e5 2. Nf3 Nc6"] {
        assert_fails(&["check", text], 1, "no such file; read as text, ");
        assert_fails(&["convert", text, "out.sgf"], 1, "no such file; read as text, ");
    }
    assert_fails(&["7,7 8,8"], 2, "nor a file; read as text, there is no game here");
    assert!(!run(&["check", "game 1.sgf"]).stderr.contains("as text"));
}

#[test]
fn an_undeclared_encoding_costs_no_move_without_a_word() {
    // Each ends in the byte of `\` or of `]`.
    for (encoding, text) in [
        (SHIFT_JIS, "表"),
        (SHIFT_JIS, "(評)"),
        (SHIFT_JIS, "評"),
        (GBK, "乗"),
        (GBK, "乚"),
        (BIG5, "功"),
        (BIG5, "也"),
    ] {
        for declared in ["", "CA[ISO-8859-1]"] {
            let source = format!("(;{declared}PB[{text}];B[hh]C[{text}];W[ig];B[jf])");
            let output = with_file("game.sgf", encoding.encode(&source).0, |path| run(&["check", path]));
            assert!(
                output.stdout == THREE_MOVES || output.stderr.contains("as UTF-8"),
                "{source}: {output:?}"
            );
        }
    }
}
