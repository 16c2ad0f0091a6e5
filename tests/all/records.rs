//! Gomoku records, through `check` and `convert`.

use crate::command_line::{assert_fails, checked, run, with_file};

const PLAIN: &str = "kind: gomoku\nsize: 15\nmoves: h8i9j10\nresult: none\nrule: freestyle\n";

#[test]
fn every_format_is_known_by_its_content() {
    for source in
        ["1. H8 i9\r\n2. j10", "(;B[hh];W[ig];B[jf])", "Piskvorky 15x15, 0:0, 0\n8,8\n9,7\n10,6\n-1"]
    {
        assert_eq!(checked("game", source), PLAIN);
        assert_eq!(run(&["check", source]).1, PLAIN);
    }
    assert_eq!(checked("game", [3, 112, 126, 140]), PLAIN);
    assert_fails(&["check", "h8i9h8"], 1, "the text: move 3 (h8) is on a point that is taken");
    assert_fails(&["check", "h8.sgf"], 1, "no such file");
    with_file("a.sgf", "(;B[hh]\n!", |path| assert_fails(&["check", path], 1, "a.sgf:2: \"!\" is not"));
}

#[test]
fn a_declared_encoding_is_believed_only_if_the_bytes_bear_it_out() {
    for (declared, name) in
        [("Shift_JIS", &b"\x95\x5c"[..]), ("UTF-8", b"\xb1\xed"), ("GBK", "表".as_bytes()), ("", b"\x95\x5c")]
    {
        let source = [format!("(;CA[{declared}]PB[").as_bytes(), name, b"];B[hh])"].concat();
        with_file("game.sgf", source, |path| {
            assert_eq!(run(&["convert", path, path]).0, 0);
            assert!(std::fs::read_to_string(path).unwrap().contains("PB[表]"), "{declared}");
        });
    }
}

#[test]
fn a_diagram_is_a_picture_and_a_refused_conversion_leaves_the_old_file() {
    with_file("out.png", "", |path| {
        assert_eq!(run(&["convert", "h8i9", path]).0, 0);
        let picture = image::open(path).unwrap().into_rgb8();
        let centre = picture.width() / 2;
        assert_eq!(
            [picture[(centre + 14, centre + 4)].0, picture[(centre - 27, centre + 4)].0],
            [[0; 3], [255; 3]]
        );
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
    let rows =
        index.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect::<Vec<_>>());
    let seen = rows.map(|row| {
        let path = format!("{folder}/{}", row[0]);
        let (_, report, error) = run(&["check", &path]);
        let facts: Vec<_> = report.lines().map(|line| line.split_once(": ").unwrap().1).collect();
        let result = row[8].split(' ').next().unwrap().replace("not", "none");
        assert_eq!((error.as_str(), facts[1], facts[3]), ("", row[4], result.as_str()), "{path}");
        assert_eq!(facts[2].matches(char::is_alphabetic).count().to_string(), row[5], "{path}");
        assert!(facts[2].starts_with(row[6]) && facts[2].ends_with(row[7]), "{path}");
        // Move text holds no result but that on the board.
        for (name, kept) in [("out.sgf", 5), ("out.psq", 4), ("out.txt", 3)] {
            let again = with_file(name, "", |out| (run(&["convert", &path, out]), run(&["check", out]).1).1);
            assert!(again.lines().take(kept).eq(report.lines().take(kept)), "{path} as {name}: {again}");
        }
    });
    assert_eq!(seen.count(), 15);
}

#[test]
fn a_broken_character_costs_no_move() {
    let source = ["(;PB[李明]PW[王];B[hh]C[好棋".as_bytes(), b"\xe5];W[ig];B[jf])"].concat();
    assert_eq!(checked("game.sgf", source), PLAIN);
}
