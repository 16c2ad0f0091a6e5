use std::collections::BTreeSet;

use super::training::{self, Training, Try};
use super::*;
use crate::gomoku::coach::{Analyst, Attack, Finish, Method};
use crate::gomoku::engine::Engine;
use crate::gomoku::formats::sgf;
use crate::gomoku::{Rule, Stone, Symmetry, format_moves, parse_moves};

fn spot(name: &str) -> Spot {
    parse_moves(name).next().unwrap().spot.unwrap()
}

fn engine(rule: Rule) -> Engine {
    Engine::new(rule, Engine::USUAL_TABLE_BYTES)
}

fn judge(puzzle: &Puzzle, tried: &str) -> Judgement {
    puzzle.judge(&puzzle.game, spot(tried), &mut Analyst::new(&mut engine(puzzle.game.rule()), &mut ()))
}

/// Each is proved again, and its hints win in time against the longest defence.
fn assert_are_sound(puzzles: impl Iterator<Item = Puzzle>) {
    let mut engines = Rule::ALL.map(engine);
    for puzzle in puzzles {
        let id = &puzzle.id;
        let theme = puzzle.rated.unwrap().theme;
        let engine = &mut engines[theme.rule() as usize];
        let proof = proof::prove(engine, &puzzle.game, theme).expect(id);
        assert_eq!(proof.goal, puzzle.goal, "{id}");
        assert_eq!(proof.rating(theme), puzzle.rated.unwrap().rating, "{id}");
        if theme == Theme::Defence {
            continue;
        }
        let line = puzzle.solution(&mut Analyst::new(engine, &mut ()));
        assert!(line.fits(&puzzle.game), "{id}");
        let attack = Attack::along(&puzzle.game, &line).expect(id);
        assert_eq!(attack.length, proof.length, "{id}");
        assert!(theme != Theme::Vcf || attack.method == Method::Fours, "{id}");
        let is_trap = matches!(attack.finish, Finish::Trap(..));
        assert_eq!(is_trap, theme == Theme::Renju && attack.by == Stone::White, "{id}");
    }
}

#[test]
fn some_puzzles_of_each_theme_are_proved_again() {
    assert_are_sound(Puzzle::shipped().into_iter().step_by(50));
}

#[test]
#[ignore = "slow"]
fn every_shipped_puzzle_is_proved_again() {
    assert_are_sound(Puzzle::shipped().into_iter());
}

#[test]
fn each_theme_has_a_hundred_puzzles_in_order_and_no_more_are_mirror_images() {
    let puzzles = Puzzle::shipped();
    for theme in Theme::ALL {
        let ratings = puzzles.iter().filter_map(|puzzle| puzzle.rated.filter(|rated| rated.theme == theme));
        let ratings: Vec<_> = ratings.map(|rated| rated.rating).collect();
        assert!(ratings.len() >= 100 && ratings.is_sorted(), "{theme:?}");
    }
    let canonical = |puzzle: &Puzzle| Symmetry::canonical(&[puzzle.game.board()]).board(puzzle.game.board());
    // Two are mirror images of others, and must stay because players' progress names them.
    assert_eq!(BTreeSet::from_iter(puzzles.iter().map(canonical)).len() + 2, puzzles.len());
}

#[test]
fn a_slower_win_is_accepted_and_a_move_that_loses_the_win_is_not() {
    let game = Game::new(Rule::Freestyle, 15).after("h8o1i8o15j8a15a1m1a2k15a3o7").unwrap();
    let puzzle = Puzzle::new(game.clone(), Goal::Win(2));
    assert!(matches!(judge(&puzzle, "k8"), Judgement::StillWins(_, 1)));
    assert_eq!(judge(&puzzle, "a4"), Judgement::StillWins(spot("a5"), 2));
    assert_eq!(judge(&Puzzle::new(game, Goal::WinByFours(2)), "h9"), Judgement::Wrong(Miss::NotAFour));

    let puzzle = Puzzle::new(Game::new(Rule::Freestyle, 15).after("h8h10i8i10j8j10").unwrap(), Goal::Win(2));
    assert!(
        matches!(judge(&puzzle, "a1"), Judgement::Wrong(Miss::Answered(line)) if line.outlook == Outlook::Wins(2))
    );
}

fn prepared(source: &str) -> Vec<Puzzle> {
    let mut engine = engine(Rule::Freestyle);
    let puzzles = Puzzle::all_in(&sgf::read(source).unwrap());
    puzzles.iter().map(|puzzle| puzzle.prepared(&mut Analyst::new(&mut engine, &mut ()))).collect()
}

#[test]
fn problems_games_and_bare_positions_all_become_puzzles() {
    let puzzles = prepared(concat!(
        "(;GM[4]AB[hh][ih][jh]AW[aa][ao][oo]PL[B])",
        "(;GM[4];B[hh];W[aa];B[ih];W[ao];B[jh];W[gh];B[ke];W[oo];B[kf];W[oa];B[kh];W[lh];B[kg];W[kd];B[ki])",
        "(;GM[4])",
        "(;GM[4](;AB[hh][ih]AW[hg](;W[aa]BM[1])(;W[jh];B[gh];W[fh]))(;AW[hh][ih][jh]AB[aa][ao][oo]PL[W]))",
    ));
    let goals: Vec<_> = puzzles.iter().map(|puzzle| (puzzle.game.to_move(), puzzle.goal.clone())).collect();
    let (black, white) = (Stone::Black, Stone::White);
    assert_eq!(
        goals,
        [(black, Goal::Win(2)), (black, Goal::Win(3)), (white, Goal::FollowBook), (white, Goal::Win(2))]
    );
    assert_eq!(BTreeSet::from_iter(puzzles.iter().map(|puzzle| &puzzle.id)).len(), 4);

    let book = &puzzles[2];
    assert_eq!(judge(book, "j8"), Judgement::AsInBook(spot("g8")));
    assert!(matches!(judge(book, "a15"), Judgement::Wrong(_)));
    let solution = book.solution(&mut Analyst::new(&mut engine(Rule::Freestyle), &mut ()));
    assert!(format_moves(&solution.moves).starts_with("j8g8f8"));
}

#[test]
fn a_game_that_ends_in_a_foul_or_has_a_pass_gives_its_last_attack() {
    let source = concat!(
        "(;GM[4]RU[Renju];B[fh];W[ek];B[gh];W[fj];B[dl];W[aa];B[hg];W[gi];B[hf];W[ig];B[hh])",
        "(;GM[4];B[hh];W[];B[ih];W[aa];B[jh];W[ao];B[kh];W[lh];B[gh])",
    );
    let puzzles = Puzzle::all_in(&sgf::read(source).unwrap());
    let starts: Vec<_> =
        puzzles.iter().map(|puzzle| (puzzle.game.to_move(), format_moves(&puzzle.book.lines[0]))).collect();
    assert_eq!(starts, [(Stone::White, "i9".to_owned()), (Stone::Black, "j8a1k8l8g8".to_owned())]);
}

#[test]
fn a_books_words_say_who_plays_under_which_rule_and_which_answers_are_right() {
    let puzzles = prepared(concat!(
        "(;GM[4]GN[One]C[白先胜]LB[kh:A]AW[hh][ih][jh][kg][kf]AB[gh][hg][ii][fj][me])",
        "(;GM[4]AB[gh][hh][ih][jg][jf]AW[fk][ij][gi][kg][lf](;W[fh]C[Wrong];B[jh])(;W[jh]C[RIGHT]))",
        "(;GM[4]AB[gh][hh][ih][jg][jf]AW[fk][ij][gi][kg][lf];W[fh])",
        "(;GM[4]AB[hh]AW[aa](;W[hg];B[gg]C[Incorrect])(;W[ig]TE[1])(;W[gg];B[gh];W[ih]C[正解])(;W[hi]))",
        "(;GM[4];B[hh];W[aa];B[ih];W[ao]C[Black to play];B[jh];W[gh])",
    ));
    assert_eq!((puzzles[0].game.to_move(), &puzzles[0].goal), (Stone::White, &Goal::Win(3)));
    assert_eq!(
        (&*puzzles[0].book.words, &puzzles[0].book.labels[..]),
        ("One\n白先胜", &[(spot("k8"), "A".to_owned())][..])
    );
    for defence in &puzzles[1..=2] {
        assert!(judge(defence, "j8").is_solved() && !judge(defence, "f8").is_solved());
    }
    assert_eq!(Vec::from_iter(puzzles[3].book.lines.iter().map(|line| format_moves(line))), ["i9", "g9g8i8"]);
    assert_eq!(puzzles[4].game.moves().len(), 4);

    let trap = sgf::read("(;GM[4]C[白先抓禁]AB[fh][gh][dl][hg][hf]AW[ek][fj][gi][kk];W[ig])").unwrap();
    assert_eq!(Puzzle::all_in(&trap)[0].game.rule(), Rule::Renju);
}

fn try_next(
    training: &mut Training,
    solved: &mut BTreeSet<String>,
    puzzles: &[Puzzle],
    day: i32,
    skill: u32,
) -> usize {
    let index = training.choose(puzzles, solved, &[], day);
    let Puzzle { id, rated, .. } = puzzles[index].clone();
    let rating = rated.unwrap().rating;
    training.add(&Try {
        id: id.clone(),
        rating,
        is_clean: rating <= skill,
        was_solved_before: solved.contains(&id),
        day,
    });
    solved.insert(id);
    index
}

#[test]
fn the_rating_finds_the_players_level_and_the_puzzles_follow_it() {
    let puzzles = Puzzle::shipped();
    for skill in [800, 1300, 1800] {
        let (mut training, mut solved) = (Training::default(), BTreeSet::new());
        for _ in 0..80 {
            try_next(&mut training, &mut solved, &puzzles, 0, skill);
        }
        assert!(training.rating.abs_diff(skill) < 120, "{skill}: {}", training.rating);
    }
}

#[test]
fn a_missed_puzzle_comes_back_soon_then_after_days_and_then_no_more() {
    let puzzles = Puzzle::shipped();
    let (mut training, mut solved) = (Training::default(), BTreeSet::new());
    let missed = try_next(&mut training, &mut solved, &puzzles, 10, 0);
    let mut returns_on =
        |day| (0..20).position(|_| try_next(&mut training, &mut solved, &puzzles, day, u32::MAX) == missed);
    assert_eq!([10, 10, 12, 13, 13, 99].map(&mut returns_on), [Some(5), None, None, Some(0), None, None]);
}

#[test]
fn the_daily_puzzle_does_not_repeat_for_months_and_a_day_left_out_ends_the_streak() {
    let puzzles = Puzzle::shipped();
    assert_eq!(BTreeSet::from_iter((1000..1200).map(|day| training::daily(&puzzles, day))).len(), 200);

    let mut training = Training::default();
    for day in [5, 6, 6, 7] {
        training.add_daily(day);
    }
    assert_eq!([7, 8, 9].map(|day| training.streak(day)), [3, 3, 0]);
    training.add_daily(9);
    assert_eq!(training.streak(9), 1);
}
