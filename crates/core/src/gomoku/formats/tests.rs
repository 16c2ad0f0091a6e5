//! Reading and writing records in each format, and editing their trees.

use super::{pos, psq, sgf, text};
use crate::gomoku::record::*;
use crate::gomoku::{Foul, Game, IllegalMove, MoveError, MoveErrorKind, Rule, Spot, Stone, format_moves};
use crate::random::{Random, Stream};

fn game(moves: &str) -> Game {
    Game::new(Rule::Freestyle, 15).after(moves).unwrap()
}

fn moves(record: &Record) -> String {
    format_moves(&record.moves())
}

fn move_error(read: Result<Record, RecordError>) -> MoveError {
    let Err(RecordError::Move(error)) = read else { panic!("{read:?}") };
    error
}

fn illegal(number: usize, written: &str, why: IllegalMove) -> MoveError {
    MoveError { number, written: written.into(), kind: MoveErrorKind::Illegal(why) }
}

/// Up to 150 tries at a random point, of which the illegal ones are skipped.
fn random_game(rule: Rule, size: i32, random: &mut Random) -> Game {
    let mut game = Game::new(rule, size);
    for _ in 0..random.below(150) {
        let x = random.below(size as usize) as i32;
        let y = random.below(size as usize) as i32;
        _ = game.play(Spot { x, y });
    }
    game
}

#[test]
fn variations_set_up_stones_and_unknown_properties_are_written_back_as_they_came() {
    let source = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Soosyrv-8]AB[aa:ab][cc]AW[dd]PL[W]5A[x\\:y]\n;W[hh]C[a\\]b\\\\]\
        (;B[ii]LB[aa:甲][bb:乙];W[])(;B[jj];AE[aa]XY[]))\n(;FF[4]GM[4]CA[UTF-8]SZ[9]RU[Renju]\n;B[ee])\n";
    let record = sgf::read(source).unwrap();
    assert_eq!(sgf::write(&record), source);
    assert_eq!(moves(&record), "h8i7");
    assert_eq!(record.game().board().stones().count(), 6);
    assert_eq!(record.node(1).text("C"), "a]b\\");
    assert_eq!(record.game().rule(), Rule::Renju);
}

#[test]
fn names_and_comments_come_back_intact() {
    for text in ["]", "\\", "a\\]b[;(c)", "棋手 ñ 🙂", "1,2", "1,x,3", "-1", "\"q\"", "2,Renju"] {
        let mut record = Record::from_game(&game("h8i9"));
        record.set_name(Stone::Black, text);
        record.set_name(Stone::White, text);
        record.node_mut(1).set_text("C", &format!("{text}\n{text}"));

        let by_sgf = sgf::read(&sgf::write(&record)).unwrap();
        let by_psq = psq::read(&psq::write(&record).unwrap()).unwrap();
        assert_eq!(by_sgf.node(1).text("C"), format!("{text}\n{text}"));
        for again in [by_sgf, by_psq] {
            assert_eq!(Stone::BOTH.map(|stone| again.name(stone)), [text, text]);
            assert_eq!(moves(&again), "h8i9");
            assert_eq!(again.result(), None);
        }
    }
}

#[test]
fn sgf_that_breaks_the_standard_reads_like_the_rest() {
    for source in [
        "From a forum (really):\n( ;GM[1]SZ[15:15]B[hh]W[ig]RE[W+1];)",
        "(;RE[white];Black[hh]\n;White [IG])",
        "(;re[W+R];b[hh];w[ig](;C[x])(;B[aa]))",
        "(;RE[W+];QPR[hh];QSLW[ig])",
    ] {
        let record = sgf::read(source).unwrap();
        assert_eq!(moves(&record), "h8i9", "{source}");
        assert_eq!(record.result(), Some(GameResult::Won(Stone::White)), "{source}");
    }
}

#[test]
fn an_illegal_move_is_reported_with_its_number_in_any_format_or_variation() {
    let occupied = illegal(3, "h8", IllegalMove::Occupied);
    assert_eq!(move_error(sgf::read("(;;B[hh];C[x](;W[aa])(;W[bb];B[hh]))")), occupied);
    assert_eq!(move_error(psq::read("Piskvorky 15x15, 0:0, 0\n8,8\n1,1\n8,8\n")), occupied);
    assert_eq!(move_error(text::read("1. h8 a1 2. H8")), occupied);
    assert_eq!(move_error(pos::read(&[3, 112, 0, 112])), occupied);
    assert_eq!(
        move_error(psq::read("Piskvorky 15x15\n8,8,0\n9,x,0\n7,7,0")),
        MoveError { number: 2, written: "9,x,0".into(), kind: MoveErrorKind::NotAMove }
    );
    assert_eq!(move_error(sgf::read("(;B[hh];W[h8])")).kind, MoveErrorKind::NotAMove);
    assert_eq!(move_error(sgf::read("(;B[pa])")).kind, MoveErrorKind::Illegal(IllegalMove::OffBoard));
    assert_eq!(move_error(text::read("h8 z9")), illegal(2, "z9", IllegalMove::OffBoard));
}

#[test]
fn a_forbidden_move_may_end_a_renju_record_and_loses() {
    let source = "[Rule \"renju\"]\nf8a1g8a3h6a5h7a7h8";
    let mut record = text::read(source).unwrap();
    assert_eq!(record.result(), Some(GameResult::Won(Stone::White)));
    assert_eq!(record.play(9, Some(Spot { x: 1, y: 1 })), Err(IllegalMove::GameOver));
    assert_eq!(
        move_error(text::read(&format!("{source}b2"))).kind,
        MoveErrorKind::Illegal(IllegalMove::Forbidden(Foul::DoubleThree))
    );
}

#[test]
fn a_game_that_goes_on_past_six_in_a_row_was_under_the_standard_rule() {
    assert_eq!(text::read("a1 h8 b1 h9 c1 h10 e1 j3 f1 j4 d1 o1").unwrap().game().rule(), Rule::Standard);
}

#[test]
fn gomocups_result_code_counts_from_the_end_of_the_preset_opening() {
    for (first_time, winner) in [(0, Stone::White), (5, Stone::Black)] {
        let record =
            psq::read(&format!("Piskvorky 15x15, 11:11, 0\n8,8,{first_time}\n9,9,7\nA\nB\n-1\n1,Renju\n"))
                .unwrap();
        assert_eq!(record.result(), Some(GameResult::Won(winner)));
        assert_eq!(record.name(winner), "A");
    }
}

#[test]
fn move_text_is_read_with_tags_and_other_words_and_finds_its_board() {
    let record =
        text::read("[Black \"Ann\"]\n[Result \"0-1\"]\n\n1. h8 i9 2. j10 white 3. -- k11 0-1").unwrap();
    assert_eq!(moves(&record), "h8i9j10k11");
    assert_eq!(record.name(Stone::Black), "Ann");
    assert_eq!(record.result(), Some(GameResult::Won(Stone::White)));
    assert_eq!(["o15", "p1", "a20"].map(|moves| text::read(moves).unwrap().size), [15, 19, 20]);
}

#[test]
fn set_up_stones_become_moves_only_where_they_can_be_played_in_turn() {
    assert_eq!(text::write(&sgf::read("(;AB[aa][bb]AW[cc];W[hh])").unwrap()).unwrap(), "b14c13a15h8\n");
    for source in ["(;AB[aa][bb];W[hh])", "(;B[aa];W[];B[bb])", "(;PL[W])"] {
        assert_eq!(psq::write(&sgf::read(source).unwrap()), Err(NeedsSgf), "{source}");
    }
}

#[test]
fn a_game_that_was_taken_back_keeps_its_old_line_as_a_variation() {
    let mut record = Record::from_game(&game("h8i9j10"));
    for played in ["h8i9", "h8i9", "h8g7f6", "h8i9j10k11"] {
        assert!(record.set_main_line(&game(played)));
        assert_eq!(moves(&sgf::read(&sgf::write(&record)).unwrap()), played);
    }
    let written = sgf::write(&record);
    assert_eq!(
        ["[ig]", "[jf]", "[fj]", "[ke]"].map(|point| written.matches(point).count()),
        [2, 1, 1, 1],
        "{written}"
    );
    assert!(!record.set_main_line(&Game::new(Rule::Renju, 15)));
}

#[test]
fn limits_are_reached_without_recursion_and_then_refused() {
    let nested = |depth| format!("(;{}{})", "(;C[x]".repeat(depth), ")(;)".repeat(depth));
    let record = sgf::read(&nested(MAX_NESTING)).unwrap();
    assert_eq!(sgf::read(&sgf::write(&record)).unwrap().nodes.len(), 2 * MAX_NESTING + 1);
    assert_eq!(sgf::read(&nested(MAX_NESTING + 1)), Err(RecordError::TooDeep));
    assert_eq!(sgf::read(&format!("({})", ";".repeat(MAX_NODES + 1))), Err(RecordError::TooLarge));
    assert_eq!(sgf::read("(;SZ[21])"), Err(RecordError::Size("21".into())));
}

#[test]
fn random_games_survive_every_format_and_damage_never_panics() {
    const SIZES: [i32; 4] = [5, 15, 19, 20];
    const JUNK: [&str; 8] = ["]", "(", ";", "\\", "棋", "99999999999", ",", "\n"];

    let mut random = Random::new(1, Stream::Decoration);
    for round in 0..150 {
        let game = random_game(Rule::ALL[round % Rule::ALL.len()], SIZES[round % SIZES.len()], &mut random);
        let record = Record::from_game(&game);
        let written = [sgf::write(&record), psq::write(&record).unwrap(), text::write(&record).unwrap()];
        assert_eq!(psq::read(&written[1]).unwrap().game().rule(), game.rule());

        for (source, read) in written.iter().zip([sgf::read, psq::read, text::read]) {
            let again = read(source).unwrap();
            assert_eq!(again.game().board(), game.board(), "{source}");
            assert_eq!(again.result(), GameResult::from_game(&game), "{source}");

            let (head, tail) = source.split_at(random.below(source.len()));
            let junk = JUNK[round % JUNK.len()];
            _ = read(head);
            _ = read(&format!("{head}{junk}{tail}"));
        }
    }
}

#[test]
fn move_text_is_read_through_what_people_write_round_it() {
    for source in [
        "My best game\n\nh8! i9? # oops\n j10 resign",
        "黑h8 白i9 黑j10",
        "1.h8 {a1 is bad} i9–j10",
        "h8 -> i9/j10",
        "https://a.example/b?m=h8i9j10",
        "https://a.example/b#h8i9j10 # or a1",
        "h8 i9\nj10 # see https://example.com/a1",
        "h8 {see https://example.com/a1} i9 j10",
        "h8 {best, as in game #1} i9 j10",
        "h8 {over two lines,\n#2 of them} i9 j10",
        "h8 # :-{\ni9 # :-}\nj10",
        "h8 { i9 j10",
    ] {
        assert_eq!(moves(&text::read(source).unwrap()), "h8i9j10", "{source}");
    }
    assert_eq!(text::read("1. h8 i9 1-0").unwrap().result(), Some(GameResult::Won(Stone::Black)));
    assert_eq!(move_error(text::read("h8 oops i9")).written, "oops");
    assert_eq!(move_error(psq::read("Piskvorky 15x15\n8,8,1\n10,x,1\n11,y,1\n-1")).number, 2);
}

#[test]
fn each_point_of_a_rectangle_counts_towards_the_values_of_the_whole_file() {
    let half = format!("(;SZ[20];AE{})", "[aa:tt]".repeat(MAX_VALUES / 400 / 2 + 1));
    assert!(sgf::read(&half).is_ok());
    assert_eq!(sgf::read(&half.repeat(2)).err(), Some(RecordError::TooLarge));
}

#[test]
fn what_would_be_written_over_a_limit_is_not_read() {
    let forked = |depth| format!("(;SZ[15]{})", "(;);".repeat(depth));
    assert!(sgf::read(&sgf::write(&sgf::read(&forked(MAX_NESTING)).unwrap())).is_ok());
    assert_eq!(sgf::read(&forked(MAX_NESTING + 1)).err(), Some(RecordError::TooDeep));
    let no_room_for_a_header = format!("(;XY{})", "[]".repeat(MAX_VALUES));
    assert_eq!(sgf::read(&no_room_for_a_header).err(), Some(RecordError::TooLarge));
}

#[test]
fn a_rule_is_not_found_inside_another_word() {
    for (name, rule) in [
        ("Freestyle (verified)", Some(Rule::Freestyle)),
        ("nonstandard", None),
        ("RIF opening", Some(Rule::Renju)),
        ("Standard1", Some(Rule::Standard)),
    ] {
        assert_eq!(header::parse_rule(name), rule, "{name}");
    }
}

#[test]
fn a_result_names_a_winner_only_if_it_says_that_the_colour_won() {
    let parsed = |result| sgf::read(&format!("(;RE[{result}])")).unwrap().result();
    for result in ["W", "white", "W+R", "White + 1", "White wins on time", "White won"] {
        assert_eq!(parsed(result), Some(GameResult::Won(Stone::White)), "{result}");
    }
    for result in ["White resigned", "Black lost on time", "Both lost", "Withdrawn"] {
        assert_eq!(parsed(result), None, "{result}");
    }
}

#[test]
fn a_five_that_is_set_up_after_a_move_ends_the_record() {
    assert_eq!(sgf::read("(;B[oo];AB[aa:ea])").unwrap().result(), Some(GameResult::Won(Stone::Black)));
    assert_eq!(
        move_error(sgf::read("(;SZ[15];B[oo];AB[aa:ea];W[hh];B[ii])")),
        illegal(2, "h8", IllegalMove::GameOver)
    );
}
