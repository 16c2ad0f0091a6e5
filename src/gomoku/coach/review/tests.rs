use std::collections::BTreeMap;

use super::stored::{self, Comments};
use super::*;
use crate::gomoku::coach::plain_rules::{self, Counts, counts, five_points, with_stone};
use crate::gomoku::coach::{Effect, Finish, Group, Method};
use crate::gomoku::engine::Level;
use crate::gomoku::formats::{sgf, text};
use crate::gomoku::record::{COMMENT, ROOT};
use crate::gomoku::{Foul, Rule, format_moves, parse_moves};
use crate::random::{Random, Stream};

fn spot(name: &str) -> Spot {
    parse_moves(name).next().unwrap().spot.unwrap()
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
    assert_eq!((remark.grade, fault_of(&remark)), (Grade::Losing, Fault::Ignores(Shape::Four)));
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
    let three = Group { shape: Shape::OpenThree, ends: [spot("g8"), spot("i10")] };
    assert_eq!((fault_of(&remark), remark.best.first()), (Fault::WrongEnd(three), Some(spot("f7"))));
}

#[test]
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
    assert_eq!(fault_of(&remark_on(&review, 7)), Fault::Ignores(Shape::OpenThree));
    assert_eq!(review.blacks_chance(1), Some(0));

    let missed = remark_on(&review, 8);
    assert_eq!((missed.grade, missed.best.outlook), (Grade::MissedWin, Outlook::Wins(2)));
}

#[test]
fn overlooking_a_five_is_pointed_out_even_if_the_win_remains() {
    let remark = remark_on(&reviewed(Rule::Freestyle, "h8a1i8a3j8a5k8a7o1", 8), 9);
    assert_eq!((remark.grade, fault_of(&remark)), (Grade::Inaccuracy, Fault::MissesWin));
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

fn annotated(record: &Record, review: &Review) -> Record {
    let mut record = record.clone();
    let on_step = |step| if review.is_flagged(step) { "poor]\nmove".to_owned() } else { String::new() };
    review.write_into(
        &mut record,
        &Comments { on_step: &on_step, on_stone: &|effect| effect.spot.to_string() },
    );
    record
}

const ANNOTATED_GAME: &str =
    "(;GM[4]RU[Freestyle]OPN[4];B[ha];W[aa];B[ia];W[ao];B[ja]C[mine];W[oo]IT[](;B[oc])(;B[ka]C[also mine]))";

#[test]
fn a_review_is_kept_in_its_record_and_neither_doubles_nor_touches_the_players_own() {
    let original = sgf::read(ANNOTATED_GAME).unwrap();
    let review = review_of(&original);
    let written = sgf::write(&annotated(&original, &review));
    assert!(
        written.contains("BM[") && written.contains("Brickstone: poor\\]\nBrickstone: move"),
        "{written}"
    );

    let reopened = sgf::read(&written).unwrap();
    assert_eq!(reopened.moves(), original.moves());
    let again = Review::stored(&reopened, reopened.line_through(ROOT)).unwrap();
    assert!(again.flagged().count() >= 2 && again.flagged().eq(review.flagged()));
    assert_eq!(sgf::write(&annotated(&reopened, &again)).len(), written.len());

    let bare = stored::under_rule(&reopened, Rule::Standard).unwrap();
    assert_eq!(
        sgf::write(&bare),
        sgf::write(&original)
            .replace("Freestyle", "Standard")
            .replace("RU[Standard]OPN[4]", "OPN[4]RU[Standard]")
    );
}

#[test]
fn a_variation_that_the_player_has_written_on_outlives_its_review() {
    let original = sgf::read(ANNOTATED_GAME).unwrap();
    let mut record = annotated(&original, &review_of(&original));
    let last = record.node_count() - 1;
    record.node_mut(last).set_text(COMMENT, "keep this");
    let bare = sgf::write(&stored::under_rule(&record, Rule::Standard).unwrap());
    assert!(bare.contains("keep this") && !bare.contains("Brickstone"), "{bare}");
}

#[test]
fn a_stored_review_that_does_not_fit_its_game_is_passed_over() {
    let original = sgf::read(ANNOTATED_GAME).unwrap();
    let written = sgf::write(&annotated(&original, &review_of(&original)));
    for (from, to) in
        [("RU[Freestyle]", "RU[Standard]"), ("[win ", "[loss "), ("W[oo]", "W[on]"), ("[loss ", "[")]
    {
        assert!(written.contains(from), "{from}");
        let changed = sgf::read(&written.replace(from, to)).unwrap();
        assert!(Review::stored(&changed, changed.line_through(ROOT)).is_none(), "{from}");
    }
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

/// Whether the plain rules find a shape among a stone's lines.
fn has_shape(counts: &Counts, shape: Shape) -> bool {
    match shape {
        Shape::OpenTwo => counts.open_twos > 0,
        Shape::ClosedThree => counts.closed_threes > 0,
        Shape::OpenThree => counts.open_threes > 0,
        Shape::Four => counts.fours > 0,
        Shape::DoubleThree => counts.open_threes > 1,
        Shape::FourThree => counts.fours > 0 && counts.open_threes > 0,
        Shape::DoubleFour => counts.fours > 1,
        Shape::OpenFour => counts.open_fours > 0,
        Shape::Five => unreachable!("a five ends the game"),
    }
}

fn assert_makes(game: &Game, stone: Stone, spot: Spot, shape: Shape) {
    let after = with_stone(game, stone, spot).unwrap();
    let is_true = if shape == Shape::Five {
        after.winner() == Some(stone)
    } else {
        has_shape(&counts(&after, spot), shape)
    };
    assert!(is_true, "{spot} makes no {shape:?}");
}

/// Whether a move leaves a group's first stone with less than it had.
fn spoils(game: &Game, spot: Spot, group: Group) -> bool {
    let after = with_stone(game, game.to_move(), spot).unwrap();
    group
        .ends
        .iter()
        .any(|&end| has_shape(&counts(game, end), group.shape) && counts(&after, end) != counts(game, end))
}

fn assert_effect_is_true(game: &Game, effect: &Effect) {
    if effect.foul.is_some() {
        return assert!(game.check(effect.spot).is_err());
    }
    for &shape in &effect.makes {
        assert_makes(game, effect.stone, effect.spot, shape);
    }
    if effect.threat() != Some(Shape::Five) {
        assert!(effect.blocks.iter().all(|&group| spoils(game, effect.spot, group)), "{effect:?}");
    }
    let after = with_stone(game, effect.stone, effect.spot).unwrap();
    if effect.makes.is_empty() {
        assert_eq!(counts(&after, effect.spot), Counts::default());
    }
    if let Some(fork) = effect.prepares {
        assert_makes(&after, effect.stone, fork, Shape::FourThree);
    }
}

fn assert_attack_is_true(game: &Game, line: &Line, attack: Attack) {
    let mut game = game.clone();
    let mut stones = 0;
    for &spot in &line.moves {
        if game.to_move() == attack.by {
            stones += 1;
            if stones == 1 && attack.length <= 3 {
                assert!(plain_rules::wins_with(&game, spot, attack.length), "no win in {}", attack.length);
            }
            let after = with_stone(&game, attack.by, spot).unwrap();
            assert!(
                attack.method != Method::Fours
                    || after.winner().is_some()
                    || !five_points(&after, attack.by).is_empty()
            );
        }
        match attack.finish {
            Finish::Shape(shape, finish) if finish == spot => assert_makes(&game, attack.by, spot, shape),
            Finish::Trap(foul, finish) if finish == spot => {
                assert!(game.foul(spot) == Some(foul) && five_points(&game, attack.by).contains(&spot));
            }
            _ => {}
        }
        game.play_allowing_foul(spot).unwrap();
    }
    assert_eq!(game.winner(), Some(attack.by));
    assert!(stones <= attack.length);
}

fn assert_fault_is_true(remark: &Remark, reason: &Reason) {
    let (game, played, better) = (&remark.game, remark.spot, reason.better.spot);
    let (mover, opponent) = (game.to_move(), game.to_move().other());
    if let Fault::Foul(foul) = reason.fault {
        return assert_eq!(game.foul(played), Some(foul));
    }
    let after = with_stone(game, mover, played).unwrap();
    let made_by = |spot| counts(&with_stone(game, mover, spot).unwrap(), spot);
    let threatens = |spot| {
        matches!(
            made_by(spot),
            Counts { open_fours: 1.., .. } | Counts { fours: 1.., .. } | Counts { open_threes: 1.., .. }
        )
    };
    let faced_three = || game.board().spots_with(opponent).any(|stone| counts(game, stone).open_threes > 0);
    match reason.fault {
        Fault::Foul(_) => {}
        Fault::MissesWin => assert!(remark.best.outlook.is_win()),
        Fault::Ignores(Shape::Four) => {
            assert!(
                five_points(game, opponent).iter().any(|five| five_points(&after, opponent).contains(five))
            );
        }
        Fault::Ignores(_) => {
            assert_makes(game, opponent, remark.played.moves[1], Shape::OpenFour);
            assert_makes(&after, opponent, remark.played.moves[1], Shape::OpenFour);
        }
        Fault::IgnoresFork(fork, spot) => {
            assert_makes(game, opponent, spot, fork);
            assert_makes(&after, opponent, spot, fork);
        }
        Fault::ForbidsPoint(spot) => {
            assert!(game.check(spot).is_ok() && with_stone(&after, mover, spot).is_none())
        }
        Fault::WrongEnd(group) => assert!(spoils(game, played, group) && spoils(game, better, group)),
        Fault::BlocksTooSoon => {
            assert!(faced_three() && made_by(better).fours > 0 && made_by(played).fours == 0)
        }
        Fault::HelpsOpponent(threat, block, gain) => {
            assert_makes(game, mover, played, threat);
            assert_makes(&after, opponent, block, gain);
            assert_ne!(counts(&with_stone(&after, opponent, block).unwrap(), played), counts(&after, played));
        }
        Fault::WrongThreat(threat) => assert!(has_shape(&made_by(played), threat) && threatens(better)),
        Fault::SpendsThreat(threat) => assert!(has_shape(&made_by(played), threat) && !threatens(better)),
        Fault::GivesUpAttack(threat) => {
            assert!(has_shape(&made_by(better), threat) && !threatens(played) && !faced_three())
        }
        Fault::Remote | Fault::Idle => assert_eq!(made_by(played), Counts::default()),
        Fault::Leaves(group) => {
            assert!(spoils(game, better, group));
            assert!(group.ends.iter().any(|&end| has_shape(&counts(&after, end), group.shape)));
        }
        Fault::Passive => {
            assert!(made_by(played) == Counts::default() && made_by(better) != Counts::default())
        }
        Fault::FallsShort(ref effect) => assert_effect_is_true(game, effect),
    }
}

/// Returns how often each kind of fault was met.
fn check_reasons(games: impl Iterator<Item = Record>) -> BTreeMap<String, usize> {
    let mut kinds = BTreeMap::new();
    for record in games {
        for remark in review_of(&record).flagged() {
            println!("{} {}, move {}", record.rule().id(), format_moves(&record.moves()), remark.number);
            let reason = remark.reason.as_ref().unwrap();
            assert!(remark.best.fits(&remark.game) && remark.played.fits(&remark.game));
            assert!(remark.game.check(reason.better.spot).is_ok() && reason.better.spot != remark.spot);
            assert_effect_is_true(&remark.game, &reason.better);
            assert_fault_is_true(&remark, reason);

            let after = || with_stone(&remark.game, remark.game.to_move(), remark.spot).unwrap();
            match &reason.sequel {
                Sequel::Win(attack) => assert_attack_is_true(&remark.game, remark.evidence(), *attack),
                Sequel::Reply(reply) => assert_effect_is_true(&after(), reply),
                Sequel::Point(spot, shapes) => {
                    shapes.iter().for_each(|&shape| assert_makes(&after(), after().to_move(), *spot, shape));
                }
                Sequel::Nothing => {}
            }
            let kind: String =
                format!("{:?}", reason.fault).chars().take_while(char::is_ascii_alphabetic).collect();
            *kinds.entry(kind).or_default() += 1;
        }
    }
    kinds
}

#[test]
#[ignore = "slow"]
fn every_kind_of_reason_is_borne_out_by_the_plain_rules() {
    let rare = ["f8e5g8f6d4a15h9g7h10i9j10h8", "f8a1g8a15h9o1h10o15h8"];
    let rare = rare.map(|moves| text::read(&format!("[Rule \"renju\"] {moves}")).unwrap());
    let games = (0..24).map(|seed| Record::from_game(&random_game(seed, 40)));
    let kinds = check_reasons(games.chain(rare));
    println!("{kinds:?}");
    assert_eq!(kinds.len(), 16, "{kinds:?}");
}
