//! Checks what each kind of reason claims against the plain rules.

use std::collections::HashSet;
use std::mem::discriminant;
use std::panic::catch_unwind;

use super::{random_game, review_of};
use crate::gomoku::coach::plain_rules::{self, Counts, counts, five_points, with_stone};
use crate::gomoku::coach::review::{Fault, Reason, Remark, Sequel};
use crate::gomoku::coach::{Attack, Effect, Finish, Group, Line, Method, Shape};
use crate::gomoku::formats::text;
use crate::gomoku::record::Record;
use crate::gomoku::{Game, Spot, Stone, format_moves};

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

fn assert_remark_is_true(remark: &Remark, reason: &Reason) {
    assert!(remark.best.fits(&remark.game) && remark.played.fits(&remark.game));
    assert!(remark.game.check(reason.better.spot).is_ok() && reason.better.spot != remark.spot);
    assert_effect_is_true(&remark.game, &reason.better);
    assert_fault_is_true(remark, reason);

    let after = || with_stone(&remark.game, remark.game.to_move(), remark.spot).unwrap();
    match &reason.sequel {
        Sequel::Win(attack) => assert_attack_is_true(&remark.game, remark.evidence(), *attack),
        Sequel::Reply(reply) => assert_effect_is_true(&after(), reply),
        Sequel::Point(spot, shapes) => {
            for &shape in shapes {
                assert_makes(&after(), after().to_move(), *spot, shape);
            }
        }
        Sequel::Nothing => {}
    }
}

#[test]
#[ignore = "slow"]
fn every_kind_of_reason_is_borne_out_by_the_plain_rules() {
    const KINDS_OF_FAULT: usize = 16;
    let rare = ["f8e5g8f6d4a15h9g7h10i9j10h8", "f8a1g8a15h9o1h10o15h8"];
    let rare = rare.map(|moves| text::read(&format!("[Rule \"renju\"] {moves}")).unwrap());

    let mut kinds = HashSet::new();
    for record in (0..24).map(|seed| Record::from_game(&random_game(seed, 40))).chain(rare) {
        for remark in review_of(&record).flagged() {
            let reason = remark.reason.as_ref().unwrap();
            let is_true = catch_unwind(|| assert_remark_is_true(&remark, reason)).is_ok();
            assert!(is_true, "{:?} {}, move {}", record.rule(), format_moves(&record.moves()), remark.number);
            kinds.insert(discriminant(&reason.fault));
        }
    }
    assert_eq!(kinds.len(), KINDS_OF_FAULT);
}
