//! Move text as people and sites write it.

use super::{is_likely, read, write};
use crate::gomoku::record::{GameResult, MAX_WORDS, ROOT, RecordError};
use crate::gomoku::{MoveError, Rule, Stone};

/// The main line, as we would write it.
#[track_caller]
fn assert_reads(source: &str, moves: &str) {
    let record = read(source).unwrap_or_else(|error| panic!("{source:?}: {error:?}"));
    assert_eq!(write(&record).unwrap().trim(), moves, "{source:?}");
    assert!(is_likely(source), "{source:?}");
}

#[test]
fn moves_listed_by_colour_or_in_columns_are_played_in_turn() {
    for source in [
        "Black: h8 j10\nWhite: i9 k11",
        "White: i9, k11\nBlack: h8, j10",
        "Black: h8 j10 White: i9 k11",
        "BLACK\nh8\nj10\n\nWHITE\ni9\nk11",
        "Black (Ann): h8 j10\nWhite (Bob): i9 k11",
        "Black's moves: 1. h8 2. j10\nWhite's moves: 1. i9 2. k11",
        "B: h8 j10\nW: i9 k11",
        "黑方：H8、J10\n白方：I9、K11",
        "h8 j10 (black)\ni9 k11 (white)",
        "Black h8 White i9\nBlack j10 White k11",
        "Black\tWhite\nh8\ti9\nj10\tk11",
        "No,Black,White\n1,h8,i9\n2,j10,k11",
        "1. h8   3. j10\n2. i9   4. k11",
        "1 h8   3 j10\n2 i9   4 k11",
        "1) h8 3) j10\n2) i9 4) k11",
        "1. h8 1... i9 2. j10 2... k11",
        "h8 (12) i9 (3) j10 (0:05) k11 0.5",
    ] {
        assert_reads(source, "h8i9j10k11");
    }
    assert_reads("1. h8 i9  3. a1 b1\n2. j10 k11  4. c1", "h8i9j10k11a1b1c1");
}

#[test]
fn a_listing_whose_order_is_unclear_is_refused() {
    for source in [
        "Black: h8 j10 l12\nWhite: i9",
        "Black: h8 j10",
        "h8 j10\nWhite: i9 k11",
        "Black player: h8 j10\nWhite: i9 k11",
        "White Black\ni9 h8\nk11 j10",
    ] {
        assert_eq!(read(source), Err(RecordError::ByColour), "{source}");
    }
    for (source, number) in [
        ("1. h8 i9 2. j10\n\nGame 2\n1. g7 g8", 1),
        ("1. h8 i9 2. j10 k11 2. g7 3. a1", 2),
        ("1. h8  4. k11\n2. i9  5. a1", 2),
        ("C3\n1. h8 i9", 1),
    ] {
        assert_eq!(read(source), Err(RecordError::Misnumbered(number)), "{source}");
    }
}

#[test]
fn titles_and_remarks_are_no_moves_even_if_they_name_points() {
    for source in [
        "Group C3 final\n1. h8 i9 2. j10",
        "Group C3 final\nH8 I9 J10",
        "A1 league\nOpening: D4\n1. H8 I9 2. J10",
        "Table B2\nh8 i9 j10",
        "Table B2\n\nH8 I9 J10",
        "15x15, Ann - Bob 1-0\nBlack: Ann\nWhite: Bob\nh8 i9 j10",
        "第1局 C3组\nh8 i9 j10",
        "Black to play\nh8 i9 j10",
        "My game: h8 i9 j10",
        "Group C3 final 1. h8 i9 2. j10",
        "From https://a.example/games/a1\nh8 i9 j10",
        "h8 i9 j10 https://a.example/about",
        "h8 i9 j10\nA good game!\nWhite lost it with i9",
        "h8 i9 j10 White resigns, well played",
        "h8 (the centre) i9 (g7 is better) j10 // not a1 but j10",
        "1. h8 i9\nMiddle game\n2. j10",
        "[Event \"Group C3\"] [Round \"2\"] h8 i9 j10",
        "\u{1}h8\u{8} i9\0 j10\u{1a}",
    ] {
        assert_reads(source, "h8i9j10");
    }
}

#[test]
fn a_line_that_may_hold_moves_is_never_passed_over() {
    for source in [
        "hh8 i9\nj10 k11",
        "1. hh8\n2. i9\n3. j10",
        "h8 oops\ni9 j10",
        "Start h8\ni9 j10",
        "Opening h8 i9\nj10 k11",
        "h8 i9\nthen j10",
        "h8\ni9\njj10",
        "h8\nii\nj10",
        "h8 b i9 j10",
        "h8 i9\nVariation\ng7 g8",
        "Ann: h8 j10\nBob: i9 k11",
        "(h8 i9) (j10 oops)",
        "h8 i9\nand then black j10",
        "1. h8\nWhite answers at i9\n2. j10",
        "h8 i9\nthe rest was j10, then k11",
        "First move h8\n\ni9 j10",
        "Black takes h8 first\ni9 j10",
        "黑棋第一手 h8\n\ni9 j10",
    ] {
        let error = read(source).unwrap_err();
        assert!(
            matches!(error, RecordError::UnclearLine(_) | RecordError::Move(MoveError { .. })),
            "{source}: {error:?}"
        );
    }
}

#[test]
fn a_pass_gives_the_next_stone_to_the_same_colour() {
    for source in [
        "h8 g9 i7 pass d10",
        "h8g9i7passd10",
        "h8 g9 i7, White passes, d10",
        "1. h8 g9 2. i7 -- 3. d10",
        "1. h8 2. g9 3. i7 4. -- 5. d10",
        "Black: h8 i7 d10\nWhite: g9 PASS",
    ] {
        assert_reads(source, "h8g9i7 pass d10");
    }
    assert_reads("pass h8 pass pass", "pass h8 pass pass");
    assert_reads("h8 -- g9 -- i7", "h8g9i7");
    assert_reads("1. h8 g9\n2. i7\n-- \nAnn", "h8g9i7");
    assert_reads("1. h8 -- 2. g9 -- 3. i7", "h8g9i7");
}

#[test]
fn playoks_names_and_score_go_with_the_seats() {
    const PLAYOK: &str = "[Site \"PlayOK\"]";
    for (site, moves, black) in [
        (PLAYOK, "1. h8 a1 2. i8 black 3. a3 j8", "bob"),
        (PLAYOK, "1. h8 a1 2. i8 black", "bob"),
        (PLAYOK, "1. h8 a1 2. i8 white 3. -- a3 4. j8", "ann"),
        (PLAYOK, "1. h8 a1 2. i8 a3 3. j8 -- 4. white -- 5. a5 k9", "bob"),
        (PLAYOK, "1. h8 a1 2. i8 a3 3. j8 -- 4. black a5", "ann"),
        (PLAYOK, "1. h8 a1 2. i8 a3 3. j8 a5", "ann"),
        ("", "1. h8 a1 2. i8 black 3. a3 j8", "bob"),
        ("", "h8 a1 i8 white a3 j8", "ann"),
    ] {
        let record = read(&format!("{site}[Black \"ann\"]\n[White \"bob\"]\n{moves} 0-1")).unwrap();
        assert_eq!(record.name(Stone::Black), black, "{moves}");
        let Some(GameResult::Won(winner)) = record.result() else { panic!("{moves}") };
        assert_eq!(record.name(winner), "bob", "{moves}");
        assert!(!write(&record).unwrap().contains("pass"), "{moves}");
    }
    let record = read("[GameType \"61,19\"]\n[Event \"Cup \"A\"\"]\n1. h8").unwrap();
    assert_eq!(record.size, 19);
    assert_eq!(record.node(ROOT).text("EV"), "Cup \"A\"");
}

#[test]
fn a_game_with_a_size_is_not_chess() {
    assert_eq!(read("[White \"a\"]\n[Black \"b\"]\n[Size \"7\"]\nd4 e5").unwrap().moves().len(), 2);
}

#[test]
fn other_texts_with_words_like_points_are_no_game() {
    for source in [
        "1. e4 e5 2. Nf3",
        "x1 = y1 + 2",
        "q1,q2,q3\n10,20,30\n11,21,31",
        "A1,Apple\nA2,Pear",
        "Keys\nF1\nshows the help",
        "try:\n    import this\nexcept:\n    pass",
        "fn twice(x: f32) -> f32",
        "<h1>Hello</h1>",
    ] {
        assert_eq!(read(source), Err(RecordError::NoGame), "{source}");
    }
    assert_eq!(read(&"pass ".repeat(MAX_WORDS + 1)), Err(RecordError::TooManyWords));
}

#[test]
fn a_variation_is_not_played_as_the_main_line() {
    for source in [
        "1. h8 i9 2. j10 (2. g7 f6) g9 3. k11",
        "1. h8 i9 2. j10 [2. g7 f6] g9 3. k11",
        "h8 i9 (g7) j10",
        "h8 i9 (\ng7 f6\n) j10",
        "[h8 i9 （G7） j10]",
    ] {
        assert_eq!(read(source), Err(RecordError::Variation("g7".into())), "{source}");
    }
    for source in
        ["(h8) (i9) (j10)", "[h8, i9,\nj10]", "1. [h8 i9] 2. [j10]", "(1) h8 (2) i9 (3) j10", "h8 :( i9 j10"]
    {
        assert_reads(source, "h8i9j10");
    }
}

#[test]
fn a_missing_move_does_not_swap_the_colours() {
    for (source, number) in [
        ("1. h8 2. i9 4. j10 5. g7", 4),
        ("1. h8 2. i9 3. 4. g7", 4),
        ("1 h8 2 i9 4 j10", 4),
        ("2. i9 3. j10", 2),
        ("1. h8 i9 2. j10 3. g7 f6", 3),
        ("1. h8 i9 2. j10 k11 4. g7", 4),
        ("1. h8 1... i9 2. j10 3. g7", 3),
    ] {
        assert_eq!(read(source), Err(RecordError::MissingMove(number)), "{source}");
    }
    for source in [
        "1. h8 i9 3. j10 k11 5. g7",
        "1. h8 2. i9 j10 4. k11 5. g7",
        "1. h8 i9 j10\n2. k11 g7",
        "h8 i9 j10 4. k11 5. g7",
        "0. h8 1. i9 2. j10 3. k11 4. g7",
        "12. h8 i9 j10 k11 g7",
        "1-3. h8 i9 j10\n4.-5. k11 g7",
        "h8 5 i9 12 j10 30 k11 41 g7",
    ] {
        assert_reads(source, "h8i9j10k11g7");
    }
}

#[test]
fn a_stated_rule_or_size_is_followed_or_refused() {
    for header in ["Rule: renju\nSize: 19", "Rules: Renju Board: 19x19", "规则：连珠，棋盘：19路"] {
        let record = read(&format!("{header}\nh8 i9")).unwrap();
        assert_eq!((record.rule, record.size), (Rule::Renju, 19), "{header}");
    }
    for header in ["[Rule \"caro\"]", "Rule: caro"] {
        assert_eq!(read(&format!("{header}\nh8 i9")), Err(RecordError::Rule("caro".into())));
    }
    assert_eq!(read("Size: 30\nh8 i9"), Err(RecordError::Size("30".into())));
    for header in ["[Rule \"Gomoku (Swap2)\"]", "[Rule \"?\"]", "Rules: no taking back", "Board: 9"] {
        assert_reads(&format!("{header}\nh8 i9"), "h8i9");
    }
    assert!(!is_likely("size: 19"));
}

#[test]
fn a_slip_is_blamed_on_its_own_move() {
    for (source, slip) in [("h8 i9 j1O g7", "j1O"), ("h8\ni9\njlO", "jlo"), ("h8i9jj10", "jj10")] {
        let Err(RecordError::Move(error)) = read(source) else { panic!("{source}") };
        assert_eq!((error.number, error.written.as_str()), (3, slip));
    }
    let line = "My game went h8 i9 j10";
    assert_eq!(read(&format!("{line}\ng7 f6 e5")), Err(RecordError::UnclearLine(line.into())));
}

#[test]
fn marks_and_names_round_the_moves_are_passed_over() {
    for source in [
        "`h8 i9 j10`",
        "```\nh8 i9 j10\n```",
        "第1手 H8\n第2手 I9\n第3手：J10",
        "I7 opening: h8 i9 j10",
        "1. h8 i9?! 2. j10!! +-",
        "Black: R2D2\nWhite: C3PO\n1. h8 i9 2. j10",
    ] {
        assert_reads(source, "h8i9j10");
    }
    assert_reads("My opening\nhttps://a.example/b?m=h8", "h8");
    assert_eq!(read("Black: h8\nWhite: i9\n1. j10"), Err(RecordError::ByColour));
}

#[test]
fn only_what_pawns_could_play_is_taken_for_chess() {
    const TAGS: &str = "[White \"a\"]\n[Black \"b\"]\n";
    assert_reads(&format!("{TAGS}d4 e5 f6"), "d4e5f6");
    for moves in ["1. e4 c5", "1. e4 e6 2. e5"] {
        assert_eq!(read(&format!("{TAGS}{moves}")), Err(RecordError::MayBeChess));
    }
}
