//! The notes round a tree, records of other games, and brackets in the wrong encoding.

use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_1252};

use super::{decode, has_tree, read, write};
use crate::gomoku::format_moves;
use crate::gomoku::record::{ROOT, RecordError};

/// Black's and White's moves in turn.
fn game(header: &str, points: &str) -> String {
    let mut source = format!("(;{header}");
    for (point, colour) in points.split_whitespace().zip(["B", "W"].iter().cycle()) {
        source += &format!(";{colour}[{point}]");
    }
    source + ")"
}

#[test]
fn notes_before_between_and_after_the_games_survive_an_edit() {
    let mut record =
        read("From Ann (at last):\n\n(;B[hh])  And this :-]\n(;B[aa])\n\n-- \nB[ii] next :)\n").unwrap();
    record.node_mut(ROOT).set_text("C", "new");
    let header = "(;FF[4]GM[4]CA[UTF-8]SZ[15]";
    let written = write(&record);
    assert_eq!(
        written,
        format!(
            "From Ann (at last):\n{header}C[new]RU[Freestyle]\n;B[hh])\n  And this :-]\n\
            {header}RU[Freestyle]\n;B[aa])\n-- \nB[ii] next :)\n"
        )
    );
    assert_eq!(write(&read(&written).unwrap()), written);
}

#[test]
fn moves_that_a_stray_bracket_cuts_off_are_not_taken_for_a_note() {
    for source in [
        "(;B[hh]C[(see [1]) later];W[ig])",
        "(;B[hh]C[(see [1])](;W[ig])(;W[gg]))",
        "(;B[hh])\n;W[ig])",
        "(GM[4];B[hh](;W[ig])(;W[gg]))",
    ] {
        assert!(matches!(read(source), Err(RecordError::OutsideGame(..))), "{source}");
    }
}

#[test]
fn a_stray_space_after_a_game_does_not_join_the_next_line_to_it() {
    assert_eq!(read("(;B[hh]) \nsee 1] and 2]").unwrap(), read("(;B[hh])\nsee 1] and 2]").unwrap());
}

#[test]
fn source_code_has_no_tree() {
    assert!(!has_tree("int main() { for (;;) a[0]++; }"));
    assert!(!has_tree("int main() { for (; a[i]; i++); }"));
    assert!(has_tree("The game that you asked for (;B[hh])"));
    assert!(has_tree("Look: (;b[hh])"));
}

#[test]
fn records_of_go_are_refused() {
    // Black's seventh move takes the stone on `ed`, and the ninth fills its point.
    const CAPTURE: &str = "dd ed ec gg fd gf ee cg ed";
    const WALL: &str = "ee fe ed fd ef ff ec fc eg fg eh fh";
    for (header, points) in [
        ("GM[1]FF[4]SZ[19]KM[6.5]RU[Japanese]RE[W+R]", "pd dp pq dd fq cn"),
        ("GM[1]SZ[19]", "pd"),
        ("GM[1]SZ[19]", "jj dp"),
        ("GM[1]SZ[19]", ""),
        ("GM[1]", "pd dp"),
        ("GM[1]", "dd"),
        ("SZ[19]", "qd dc"),
        ("", "dd pp"),
        ("GM[1]SZ[19]AB[ba][bb][ab]AW[ca][cb][cc]", ""),
        ("SZ[19]HA[2]AB[pd][dp]", ""),
        ("GM[1]SZ[13]RU[Chinese]", "gg"),
        ("GM[1]SZ[13]", "jd dj jk dd"),
        ("GM[1]SZ[9]", "ee"),
        ("SZ[9]KM[7]", "ee"),
        ("SZ[9]RE[B+12]", "ee ec"),
        ("SZ[9]", "ee ec tt tt"),
        ("SZ[9]", CAPTURE),
        ("SZ[9]", WALL),
        ("GM[1]SZ[15]KM[6.5]", CAPTURE),
        ("GM[1]SZ[15]KM[6.5]", "ld dl"),
        ("GM[1]SZ[15]RE[B+3.5]", "hh"),
        ("GM[1]SZ[9]TB[aa]", "ee fe ed fd ef ff ec fc eg"),
    ] {
        assert_eq!(read(&game(header, points)), Err(RecordError::Go), "{header} {points}");
    }
    assert_eq!(read("(;B[hh])(;GM[1]SZ[19];B[pd])"), Err(RecordError::InGame(2, Box::new(RecordError::Go))));
}

#[test]
fn records_of_other_games_are_refused() {
    for (number, header, points) in
        [("2", "SZ[8]", "dc ce"), ("6", "", "31hefe"), ("11", "SZ[11]", "f6"), ("5", "SZ[7]", "aa")]
    {
        let source = game(&format!("GM[{number}]{header}"), points);
        assert_eq!(read(&source), Err(RecordError::OtherGame(number.into())), "{source}");
    }
}

#[test]
fn gomoku_opens_whatever_game_it_claims_to_be() {
    const FIVE: &str = "dd pp ed pq fd pr gd ps hd";
    for (header, points) in [
        ("GM[1]SZ[15]", "aa oo"),
        ("GM[1]SZ[15]KM[6.5]RU[Japanese]RE[W+1]", "hh ig"),
        ("GM[1]", "hh ig"),
        ("GM[1]", "hh hg hf hd"),
        ("GM[1]SZ[19]", "jj kk ik"),
        ("GM[1]SZ[19]KM[6.5]", FIVE),
        ("GM[1]SZ[19]RU[Gomoku]", "pd dp"),
        ("GM[1]SZ[9]RU[Renju]", "ee ec"),
        ("GM[5]SZ[15]", "aa"),
        ("GM[2]SZ[15]", "hh ig"),
        ("SZ[19]", "aa bb"),
        ("GM[4]SZ[19]KM[6.5]HA[2]RU[Japanese]RE[B+3.5]", "pd dp"),
    ] {
        let record = read(&game(header, points)).unwrap_or_else(|error| panic!("{header}: {error:?}"));
        assert_eq!(record.moves().len(), points.split(' ').count());
    }
}

#[test]
fn no_encoding_hides_a_bracket() {
    // The second byte of each is that of `\`, and `é]` is a character of GBK.
    let written = [(SHIFT_JIS, "表"), (GBK, "乗"), (BIG5, "功"), (WINDOWS_1252, "é")];
    for (actual, name) in written {
        let source = format!(
            "(;PB[{name}]PW[{name}];B[hh]C[{name}](;W[ig]C[{name}])(;W[gg]C[{name}]))\nand\n(;C[{name}])"
        );
        for (assumed, _) in written {
            let record = read(&decode(&actual.encode(&source).0, assumed)).unwrap();
            assert_eq!(format_moves(&record.moves()), "h8i9", "{actual:?} as {assumed:?}");
            assert_eq!([record.node_count(), record.others.len()], [4, 1], "{actual:?} as {assumed:?}");
        }
        assert_eq!(decode(&actual.encode(&source).0, actual), source);
    }
}

#[test]
fn escaped_brackets_in_a_comment_do_not_end_it() {
    for comment in [r"[黑\]10[白\]5[和\]", r"[黑方\]Ann[九段\]", r"[黑\] B [白\] W", r"[黑\];W[aa\]"]
    {
        let source = format!("(;B[hh]C[{comment}];W[ig])");
        assert_eq!(decode(&GBK.encode(&source).0, GBK), source);
    }
}

#[test]
fn control_characters_and_spelt_out_passes_are_read() {
    let record = read("\u{1}(\u{2};B[hh\u{3}]\u{8};W[pass]\0;B[ig])\0\0").unwrap();
    assert!(write(&record).starts_with("(;") && write(&record).ends_with(";B[hh];W[];B[ig])\n"));
}

#[test]
fn a_wink_in_a_note_begins_no_game() {
    for note in ["A smile (; then", "A smile (;", "Hello\n(; and then"] {
        let source = format!("{note}\n(;B[hh])\n{note}");
        assert!(has_tree(&source), "{note}");
        let record = read(&source).unwrap();
        assert_eq!(format_moves(&record.moves()), "h8");
        assert_eq!([&record.note_before, &record.note_after], [note, note]);
        assert_eq!(read(&write(&record)).unwrap().note_after, note);
    }
    assert_eq!(read("(;\nFF"), Err(RecordError::CutOff));
    assert!(read("(;\n(;B[hh])(;B[aa]))").unwrap().others.is_empty());
}
