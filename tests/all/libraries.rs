//! Other programs' libraries, databases and links, through `check` and `convert`.

use encoding_rs::{GBK, WINDOWS_1252};

use crate::command_line::{assert_fails, checked, in_each_encoding, run, run_ok, with_file};

const RENLIB: &[u8] = include_bytes!("../data/records/renlib.lib");
const RIF: &str = include_str!("../data/records/rif.rif");

fn field<'a>(report: &'a str, name: &str) -> &'a str {
    report.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).unwrap_or_default()
}

/// The bytes that `convert` writes for a file.
fn converted(name: &str, bytes: impl AsRef<[u8]>, new_name: &str) -> Vec<u8> {
    with_file(name, bytes, |path| {
        with_file(new_name, "", |out| {
            run_ok(&["convert", path, out]);
            std::fs::read(out).unwrap()
        })
    })
}

fn as_sgf(name: &str, bytes: impl AsRef<[u8]>) -> String {
    String::from_utf8(converted(name, bytes, "out.sgf")).unwrap().replace("\n;", ";")
}

#[test]
fn each_format_is_read_under_its_own_name_and_under_none() {
    for (name, bytes, moves, result) in [
        ("a.lib", RENLIB, "h8i9j6", "none"),
        ("a.sav", include_bytes!("../data/records/yixin.sav"), "h8i9j6", "none"),
        ("a.rif", RIF.as_bytes(), "h8h9j10g8i9g7", "white"),
        ("a.bdt", include_bytes!("../data/records/bdt.bdt"), "h8i9j6", "black"),
        ("a.txt", include_bytes!("../data/records/c5.txt"), "h8h9i8i9j8j9k8g8l8", "black"),
    ] {
        for report in [checked(name, bytes), checked("a", bytes)] {
            assert_eq!([field(&report, "moves"), field(&report, "result")], [moves, result], "{name}");
        }
    }
    assert!(as_sgf("a.lib", RENLIB).contains(";B[hh](;W[ig];B[jj]C[good])(;W[hg];B[fj])"));
    assert!(as_sgf("a.txt", include_bytes!("../data/records/c5.txt")).contains("PB[甲队]PW[乙队]"));
}

#[test]
fn a_link_gives_its_moves_or_says_that_it_has_none() {
    for (link, moves) in [
        (include_str!("../data/records/playok-link.txt"), "h8i9j8g7k8"),
        (include_str!("../data/records/playok-base64.txt"), "k4l6m4j5k7i6"),
        (include_str!("../data/records/renjunote-link.txt"), "h8i9j10g7"),
        ("playok.com/p/?g=gm%2Bh8i9", "h8i9"),
    ] {
        assert_eq!(field(&run_ok(&["check", link.trim()]), "moves"), moves);
        assert_eq!(field(&checked("link.txt", link), "moves"), moves);
    }
    for link in ["https://www.playok.com/p/?g=gm123456789", "https://example.org/#gid:7,c:3"] {
        assert_fails(&["check", link], 1, "only the game's number");
    }
    assert!(as_sgf("a", "https://example.org/#g:H8,b:A15,w:B15,o:i").contains("AW[aa]AB[ba]PL[W]"));
}

#[test]
fn a_library_keeps_variations_comments_labels_and_marks_in_any_language() {
    for comment in ["plain", "two\nlines", "Größe", "黑棋必胜，白棋无法防守", "Чёрные выигрывают", "é 中 😀"]
    {
        let tree = format!("C[{comment}];B[hh]LB[ig:A][aa:中](;W[ig]HO[1];B[];W[oo])(;W[hg]C[{comment}]))");
        let library = converted("a.sgf", format!("(;GM[4]{tree}"), "a.lib");
        assert!(as_sgf("a.lib", library).replace("RU[Renju]", "").trim().ends_with(&tree), "{comment}");
    }
    // RenLib shows only its computer's code page.
    let comment = "黑棋必胜，白棋无法防守";
    let library = converted("a.sgf", format!("(;GM[4];B[hh]C[{comment}])"), "a.lib");
    assert!(library.windows(22).any(|bytes| *bytes == *GBK.encode(comment).0));
}

#[test]
fn the_games_of_a_file_become_one_library_and_what_it_cannot_hold_is_refused() {
    let library = converted("a.bdt", ",=[,,,8899,,,]\n,=[,,,8889,,,]\n,=[,,,8899AA,,,]\n", "a.lib");
    assert!(as_sgf("a.lib", library).contains(";B[hh](;W[ig];B[jf])(;W[hg]))"));
    for (source, cause) in
        [("(;GM[4]SZ[20];B[hh])", "15 lines"), ("(;GM[4]AB[hh])", "set-up"), ("(;GM[4];W[hh])", "in turn")]
    {
        with_file("a.lib", "old", |out| {
            assert_fails(&["convert", source, out], 1, cause);
            assert_eq!(std::fs::read(out).unwrap(), b"old");
        });
    }
}

const DATABASE: &str = r#"<?xml version="1.0"?>
<database><rules><rule id="3" name="Taraguchi-10"><info>Ten &amp; more</info></rule></rules>
<players><player id="1" name="Jürgen" surname="Weiß"/><player id="2" name="René" surname="O&apos;Neil & Co"/></players>
<tournaments><tournament id="9" name="Cup" year="2024"/></tournaments>
<games>
<game tournament="9" round="2" rule="3" black="1" white="2" bresult="0.5" alt="j9,j7" swap="R-R-">
<move>h8 h9 i9 g7 i8 i7</move><info>Größe &lt;1&gt;</info></game>
<game rule="3" black="2" white="7" bresult="1"><move/></game>
</games></database>
"#;

#[test]
fn a_database_keeps_its_players_offers_and_swaps_in_every_usual_encoding() {
    for bytes in in_each_encoding(DATABASE, WINDOWS_1252) {
        let report = checked("a.rif", &bytes);
        let expected = "result: draw\nrule: renju\nopening: D4 Kagetsu\nopening rule: taraguchi-10\nafter move 4: i8 j9 j7\ngames: 2\n";
        assert!(report.ends_with(expected), "{report}");
        let sgf = as_sgf("a.rif", &bytes);
        assert!(
            sgf.contains(
                "PB[Jürgen Weiß]PW[René O&apos;Neil & Co]EV[Cup]DT[2024]RO[2]C[Größe <1>\nswap: R-R-]"
            ),
            "{sgf}"
        );
    }
}

#[test]
fn a_faulty_game_is_named_and_spoils_no_other() {
    let output =
        with_file("a.bdt", ",=[,,,8888,,,]\n,=[,,+,8899,,,]\n,=[,,,88X9,,,]\n", |path| run(&["check", path]));
    assert_eq!(
        (output.status, field(&output.stdout, "moves"), field(&output.stdout, "faulty games")),
        (0, "h8i9", "2")
    );
    assert!(
        output.stderr.contains("in game 1, move 2 (h8)") && output.stderr.contains("in game 3, move 2 (X9)"),
        "{output:?}"
    );
}

#[test]
fn no_game_is_lost_to_what_stands_between_them() {
    let c5 = "{[C5][A][B];B(H,8)}\n第二局\n{[C5][A][B];B(H,9)};{[C5][A][B];B(H,7)}\nend";
    let bdt = "2020,a=[A,B,+,88,,,]\r2020,a=[A,B,+,89,,,]\r2020,a=[A,B,+,87,,,]\r";
    for (name, source) in [("a.txt", c5), ("a.bdt", bdt)] {
        assert_eq!(field(&checked(name, source), "games"), "3", "{name}");
    }
}

#[test]
fn c5_may_have_full_width_brackets_and_not_endless_games() {
    let sgf = as_sgf("a.txt", "{【C5】【甲】[乙【2】];B(H,8)MARK[1];W(I,9)}");
    for wanted in ["PB[甲]", "PW[乙【2】]", ";B[hh]", ";W[ig]"] {
        assert!(sgf.contains(wanted), "{sgf}");
    }
    with_file("a.txt", "{[C5]}".repeat(500_001), |path| assert_fails(&["check", path], 1, "in game 500001"));
}

#[test]
fn check_says_which_moves_are_passes() {
    let report = checked("a.txt", "h8 i9 pass j10 k11 pass a1");
    assert_eq!((field(&report, "moves"), field(&report, "passes")), ("h8i9j10k11a1", "3 6"));
    assert!(!checked("a.txt", "h8 i9").contains("passes"));
}

#[test]
fn a_game_of_endless_passes_is_faulty() {
    let source = format!("2020,a=[A,B,+,88,,,]\n2020,a=[A,B,+,{},,,]", "00".repeat(451));
    let output = with_file("a.bdt", source, |path| run(&["check", path]));
    assert_eq!(field(&output.stdout, "faulty games"), "1");
    assert!(output.stderr.contains("in game 2, move 451 (pass) comes after the end"), "{output:?}");
}

#[test]
fn a_damaged_file_is_refused_with_its_cause() {
    for (name, bytes, cause) in [
        ("a.lib", &RENLIB[..RENLIB.len() - 4], "cut off"),
        ("a.lib", &RENLIB[..28], "cut off"),
        ("a.lib", b"!<arch>\n", "not a RenLib library"),
        ("a.rif", &RIF.as_bytes()[..RIF.len() - 40], "cut off"),
        ("a.rif", b"<database>\n<games></players>\n</database>", "a.rif:2: the XML is damaged"),
        ("a.rif", b"<database><games/></database>", "no game here"),
        ("a.bdt", b",=[,,,88,,,]\nhello\n", "a.bdt:2: \"hello\" is not a game"),
        ("a.sav", b"15 15 2 7 7", "cut off"),
        ("a.sav", b"15 15 1 7 7 6 6", "more moves than the 1"),
        ("a.sav", b"15 15 2 7 7 15 0", "move 2 (15 0) is off the board"),
        ("a.sav", b"15 19 0", "19x15"),
        ("a.txt", b"{[C5][A][B];B(H,8);W(H 9)W(A,1)}", "move 2"),
        ("a.txt", b"{[C6][A][B];B(J,10)}", "C6"),
    ] {
        with_file(name, bytes, |path| assert_fails(&["check", path], 1, cause));
    }
}

#[test]
fn piskvork_is_told_that_people_played_and_the_names_follow() {
    let psq = converted("a.sgf", "(;GM[4]RU[Renju]PB[Ann]PW[homo-1];B[hh])", "a.psq");
    assert!(
        String::from_utf8_lossy(&psq)
            .ends_with("8,8,1\r\nhomo-1\r\nhomo-2\r\nAnn\r\nhomo-1\r\n-1\r\n-1,Renju\r\n")
    );
    assert!(as_sgf("a.psq", psq).contains("PB[Ann]PW[homo-1]"));
    assert!(!as_sgf("a.psq", converted("a.sgf", "(;GM[4];B[hh])", "a.psq")).contains("PB["));
}

#[test]
#[ignore = "needs ../shared"]
fn every_real_library_gives_what_its_index_says_also_once_written_again() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/samples/libraries");
    for (file, moves, key, count) in [
        ("lib_documented.lib", "h8f9h10h9g9i7", "lines", "4"),
        ("nocomments.lib", "h8h9f9i11h10i8i9j8i10j11j10", "lines", "4"),
        ("nocomments.bdt", "h8h7f7i5h6i8i7j8i6j5", "games", "4"),
        ("lib_comment.lib", "h8g7", "lines", ""),
        ("lib_3_is_pass.lib", "h8i9k8", "lines", ""),
        ("I7.lib", "h8i9i7g10g9", "lines", "262"),
    ] {
        let bytes = std::fs::read(format!("{folder}/{file}")).unwrap();
        let report = checked(file, &bytes);
        assert_eq!([field(&report, "moves"), field(&report, key)], [moves, count], "{file}");
        if file.ends_with(".lib") {
            assert_eq!(as_sgf(file, converted(file, &bytes, file)), as_sgf(file, &bytes), "{file}");
        }
    }
}
