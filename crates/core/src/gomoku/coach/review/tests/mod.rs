mod claims;
mod storing;

use super::*;
use crate::gomoku::coach::{Finish, Group};
use crate::gomoku::engine::Level;
use crate::gomoku::formats::{sgf, text};
use crate::gomoku::record::ROOT;
use crate::gomoku::{Foul, format_moves, parse_moves};
use crate::random::{Random, Stream};

fn spot(name: &str) -> Spot {
    parse_moves(name).next().unwrap().spot.unwrap()
}

fn group(shape: Shape, first: &str, last: &str) -> Group {
    Group { shape, ends: [spot(first), spot(last)] }
}

fn record(rule: Rule, moves: &str) -> Record {
    Record::from_game(&Game::new(rule, 15).after(moves).unwrap())
}

fn review_of(record: &Record) -> Review {
    let mut review = Review::new(record, record.line_through(ROOT)).unwrap();
    review.finish(&mut Engine::new(record.rule(), Engine::USUAL_TABLE_BYTES));
    review
}

/// Only the moves after the first `opening` are searched, which saves time.
fn reviewed(rule: Rule, moves: &str, opening: usize) -> Review {
    let mut record = record(rule, moves);
    record.set_opening(opening);
    review_of(&record)
}

fn remark_on(review: &Review, number: usize) -> Remark {
    (1..review.step_count())
        .filter_map(|step| review.remark(step))
        .find(|remark| remark.number == number)
        .unwrap()
}

fn fault_of(remark: &Remark) -> Fault {
    remark.reason.clone().unwrap().fault
}

#[test]
fn ignoring_a_four_matters_more_than_the_win_that_was_there() {
    let remark = remark_on(&reviewed(Rule::Freestyle, "h8a1h9a2i8a3i9a4j8a5", 8), 9);
    assert_eq!(
        (remark.grade, fault_of(&remark)),
        (Grade::Losing, Fault::Ignores(group(Shape::Four, "a1", "a4")))
    );
    assert_eq!(remark.best.first(), Some(spot("a5")));
    assert_eq!(format_moves(&remark.evidence().moves), "j8a5");
}

#[test]
fn a_move_that_makes_its_own_block_forbidden_is_told_so_and_the_line_ends_in_the_foul() {
    let moves = "f8e5g8f6d4a15h9g7h10i9j10h8";
    let remark = remark_on(&reviewed(Rule::Renju, moves, 8), 9);
    assert_eq!((remark.grade, fault_of(&remark)), (Grade::Losing, Fault::ForbidsPoint(spot("h8"))));
    assert_eq!(format_moves(&remark.played.moves), "h10i9h8");
    assert_eq!(
        Attack::along(&remark.game, &remark.played).unwrap().finish,
        Finish::Trap(Foul::DoubleThree, spot("h8"))
    );

    assert!(text::read(moves).unwrap().looks_like_renju());
    assert!(!text::read("o15a1i8a2j8a3k8a4l8a5").unwrap().looks_like_renju());
}

#[test]
fn a_block_at_the_wrong_end_is_called_that() {
    let remark = remark_on(&reviewed(Rule::Freestyle, "h8g9i8g8g10h9j9i10j11", 8), 9);
    let three = group(Shape::OpenThree, "g8", "i10");
    assert!(matches!(fault_of(&remark), Fault::WrongEnd(blocked, _) if blocked == three));
    assert_eq!(remark.best.first(), Some(spot("f7")));
}

#[test]
#[ignore = "takes a quarter of a minute"]
fn the_losing_move_is_marked_however_poor_the_chances_were_and_the_attack_after_it() {
    let review = reviewed(Rule::Freestyle, "h8a1i9o1g7f6j10k11h9a15g9f9", 1);
    let losing = review.remark(review.losing_step().unwrap()).unwrap();
    assert_eq!((losing.grade, losing.game.to_move()), (Grade::Losing, Stone::White));
    assert!(review.remark(review.attack_step().unwrap()).unwrap().played.outlook.is_win());

    // White has had no chance since a1, and loses less than any grade's threshold.
    let review = reviewed(Rule::Freestyle, "h8a1i9o1", 3);
    let remark = remark_on(&review, 4);
    assert!(remark.best.outlook.percent() < INACCURACY_LOSS);
    assert_eq!(remark.grade, Grade::Losing);
}

#[test]
fn an_unblocked_three_is_named_and_not_using_it_is_a_missed_win() {
    let review = reviewed(Rule::Freestyle, "b2h1o1i1a15j1o15o8", 6);
    assert_eq!(fault_of(&remark_on(&review, 7)), Fault::Ignores(group(Shape::OpenThree, "h1", "j1")));
    assert_eq!(review.blacks_chance(1), Some(0));

    let missed = remark_on(&review, 8);
    assert_eq!((missed.grade, missed.best.outlook), (Grade::MissedWin, Outlook::Wins(2)));
}

#[test]
fn overlooking_a_five_is_pointed_out_even_if_the_win_remains() {
    let remark = remark_on(&reviewed(Rule::Freestyle, "h8a1i8a3j8a5k8a7o1", 8), 9);
    assert_eq!((remark.grade, fault_of(&remark)), (Grade::Inaccuracy, Fault::WinsSlowly));
}

#[test]
fn the_winner_of_a_one_sided_game_is_the_more_accurate() {
    let review = reviewed(Rule::Freestyle, "h8a1i8a15j8o1k8o15l8", 0);
    assert!(review.accuracy(Stone::Black) > review.accuracy(Stone::White));
    assert_eq!(review.grade(9), Some(Grade::Good));
    assert_eq!(review.blacks_chance(9), Some(100));
}

#[test]
fn the_stones_that_were_placed_before_the_colours_were_chosen_are_not_graded() {
    let cases = [
        ("[Site \"PlayOK\"]\n1. h8 a1 2. i8 black 3. a3 j8", 3),
        ("[Site \"PlayOK\"]\n1. h8 a1 2. i8 a3 3. j9 white 4. a5 k8", 5),
        ("h8 a1 i8 swap a3 j8", 3),
        ("[Rule \"swap2\"] h8 a1 i8 a3", 3),
        ("h8 a1 i8 a3", 0),
    ];
    for (source, opening) in cases {
        assert_eq!(text::read(source).unwrap().opening(), opening, "{source}");
    }
    for (source, opening) in [("(;GM[4]RU[Swap2];B[hh])", 3), ("(;GM[4]RU[Soosyrv-8];B[hh])", 5)] {
        assert_eq!(sgf::read(source).unwrap().opening(), opening, "{source}");
    }
}

#[test]
fn a_side_that_resigns_a_won_game_has_no_losing_move_pinned_on_its_opponent() {
    let source = "(;GM[4]OPN[5]RE[W+R];B[ha];W[aa];B[ia];W[ao];B[ja];W[oo])";
    let review = review_of(&sgf::read(source).unwrap());
    assert_eq!((review.thrown_win(), review.losing_step()), (Some(Stone::Black), None));
    assert_eq!(review_of(&sgf::read(&source.replace("W+R", "B+R")).unwrap()).losing_step(), Some(1));
}

/// Between two levels, with now and then a stone on a random point near the play.
fn random_game(seed: u64, max_moves: usize) -> Game {
    let mut random = Random::new(seed, Stream::Seeds);
    let rule = [Rule::Freestyle, Rule::Renju, Rule::Standard, Rule::Renju][seed as usize % 4];
    let levels = [(); 2].map(|()| Level::new(1 + random.below(5) as u32).unwrap());
    let mut engine = Engine::new(rule, 1 << 20);
    let mut game = Game::new(rule, 15);
    while game.outcome().is_none() && game.moves().len() < max_moves {
        let spot = match game.moves().last() {
            Some(last) if random.below(10) == 0 => {
                last.moved(random.below(7) as i32 - 3, random.below(7) as i32 - 3)
            }
            _ => levels[game.to_move() as usize].choose(&mut engine, &game, random.bits(), &mut ()).unwrap(),
        };
        _ = game.play(spot);
    }
    game
}

fn assert_mirror_images_agree(game: &Game, symmetries: impl Iterator<Item = Symmetry>) {
    let figures = |game: &Game| {
        let review = review_of(&Record::from_game(game));
        Vec::from_iter((0..review.step_count()).map(|step| (review.grade(step), review.blacks_chance(step))))
    };
    let expected = figures(game);
    for symmetry in symmetries {
        let moves = Vec::from_iter(game.moves().iter().map(|&spot| symmetry.spot(spot, 15)));
        assert_eq!(figures(&Game::new(game.rule(), 15).after(&format_moves(&moves)).unwrap()), expected);
    }
}

#[test]
#[ignore = "slow"]
fn every_mirror_image_of_a_game_gets_the_same_grades() {
    assert_mirror_images_agree(&random_game(100, 12), Symmetry::all().skip(1));
    assert_mirror_images_agree(&random_game(101, 24), Symmetry::all().skip(5).take(1));
}
