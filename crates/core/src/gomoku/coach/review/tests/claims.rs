//! Checks what each kind of reason claims against the plain rules.

use std::collections::HashSet;
use std::mem::discriminant;
use std::panic::catch_unwind;

use super::{random_game, review_of};
use crate::gomoku::coach::plain_rules::{self, Counts, counts, five_points, with_stone};
use crate::gomoku::coach::review::assess::Threats;
use crate::gomoku::coach::review::{Fault, Later, Merit, Plan, Reason, Remark, Sequel};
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

/// The position after so many stones of a line.
fn along(game: &Game, line: &Line, count: usize) -> Game {
    game.clone().after(&format_moves(&line.moves[..count])).unwrap()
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
    let (game, played, better) = (&remark.game, remark.spot, reason.better.first.spot);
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
    let reply = remark.played.moves.get(1).copied();
    let stands =
        |game: &Game, group: Group| group.ends.iter().all(|&end| has_shape(&counts(game, end), group.shape));
    let grows_at = |group: Group, spot| {
        let mut grown = after.clone();
        grown.put(spot, Some(opponent));
        grown.winner().is_some() || counts(&grown, group.ends[0]) != counts(&after, group.ends[0])
    };
    match reason.fault {
        Fault::Foul(_) => {}
        Fault::MissesWin => assert!(!plain_rules::wins_with(game, played, 3)),
        Fault::WinsSlowly => {
            assert!(!plain_rules::wins_with(game, played, remark.best.outlook.length().unwrap()))
        }
        Fault::Ignores(group) => {
            assert!(group.shape.is_forcing() && stands(game, group) && grows_at(group, reply.unwrap()));
            let grown = if group.shape.has_four() { Shape::Five } else { Shape::OpenFour };
            assert_makes(&after, opponent, reply.unwrap(), grown);
        }
        Fault::IgnoresFork(fork, spot) => {
            assert_makes(game, opponent, spot, fork);
            assert_makes(&after, opponent, spot, fork);
        }
        Fault::ForbidsPoint(spot) => {
            assert!(game.check(spot).is_ok() && with_stone(&after, mover, spot).is_none())
        }
        Fault::WrongEnd(group, spot) => {
            assert!(
                spoils(game, played, group)
                    && spoils(game, better, group)
                    && spot.is_none_or(|spot| grows_at(group, spot))
            );
        }
        Fault::WrongBlock(group) => assert!(spoils(game, played, group) && spoils(game, better, group)),
        Fault::BlocksTooSoon => {
            assert!(faced_three() && made_by(better).fours > 0 && made_by(played).fours == 0)
        }
        Fault::HelpsOpponent(threat, block, gain) => {
            assert_makes(game, mover, played, threat);
            assert_makes(&after, opponent, block, gain);
            assert_ne!(counts(&with_stone(&after, opponent, block).unwrap(), played), counts(&after, played));
        }
        Fault::OnlyDelays(threat, used) => {
            assert!(has_shape(&made_by(played), threat));
            assert!(used.map_or(ends_in_loss(remark), |group| stands(&after, group)));
        }
        Fault::TurnsWinToLoss => {
            assert!(ends_in_loss(remark));
            assert_attack_is_true(game, &remark.best, Attack::along(game, &remark.best).unwrap());
        }
        Fault::TooSlow => {
            assert!(made_by(played).open_threes > 0 && made_by(played).fours == 0 && ends_in_loss(remark));
            assert!(matches!(reason.sequel, Sequel::Win(Attack { method: Method::Fours, .. })));
        }
        Fault::Postpones(threat) => {
            assert!(has_shape(&made_by(played), threat) && remark.played.moves[2] == better)
        }
        Fault::Unprepared(threat) => {
            assert!(has_shape(&made_by(played), threat) && !threatens(better));
            assert_eq!(reason.better.first.prepares.or(reason.better.threat), Some(played));
        }
        Fault::Waits(group) => {
            assert!(!threatens(played) && threatens(better) && stands(game, group));
            assert!(spoils(&after, reply.unwrap(), group));
            assert_ne!(
                counts(&with_stone(game, mover, better).unwrap(), group.ends[0]),
                counts(game, group.ends[0])
            );
        }
        Fault::WrongThreat(threat) => assert!(has_shape(&made_by(played), threat) && threatens(better)),
        Fault::SpendsThreat(threat) => {
            assert!(
                has_shape(&made_by(played), threat)
                    && (threat == Shape::Four || !threatens(better) || remark.played.moves[2] == better)
            )
        }
        Fault::Leaves(group) => {
            let mut replies = remark.played.moves.iter().skip(1).step_by(2);
            assert!(stands(&after, group) && replies.any(|&spot| grows_at(group, spot)));
        }
        Fault::LeavesAttack(ref first) => {
            assert!(!threatens(played) && ends_in_loss(remark));
            let count = remark.played.moves.iter().position(|&spot| spot == first.spot).unwrap();
            assert_effect_is_true(&along(game, &remark.played, count), first);
        }
        Fault::GivesUpAttack => assert!(threatens(better) && !threatens(played) && !faced_three()),
        Fault::LeavesPoint => assert_eq!(reply, Some(better)),
        Fault::Countered(group) => {
            let answered = with_stone(&after, opponent, reply.unwrap()).unwrap();
            assert!(has_shape(&made_by(played), group.shape) && spoils(&after, reply.unwrap(), group));
            assert_ne!(counts(&answered, reply.unwrap()), Counts::default());
        }
        Fault::NoThreat => {
            assert!(!threatens(played) && reason.better.first.prepares.or(reason.better.threat).is_some())
        }
        Fault::InvitesThreat => {
            assert!(
                matches!(&reason.sequel, Sequel::Reply(reply) if reply.first.prepares.or(reply.threat).is_some())
            );
        }
        Fault::Remote | Fault::Idle => assert_eq!(made_by(played), Counts::default()),
        Fault::Passive => {
            assert!(made_by(played) == Counts::default() && made_by(better) != Counts::default())
        }
        Fault::Positional => {}
    }
}

fn ends_in_loss(remark: &Remark) -> bool {
    let mut game = remark.game.clone();
    remark.played.moves.iter().all(|&spot| game.play_allowing_foul(spot).is_ok())
        && game.winner() == Some(remark.game.to_move().other())
}

/// Each of its stones is judged in the position in which its line plays it.
fn assert_plan_is_true(game: &Game, line: &Line, plan: &Plan) {
    for effect in [&plan.first].into_iter().chain(&plan.then) {
        let count = line.moves.iter().position(|&spot| spot == effect.spot).unwrap();
        assert_effect_is_true(&along(game, line, count), effect);
    }
}

fn assert_merit_is_true(remark: &Remark, merit: &Merit, threats: &Threats) {
    let (game, better) = (&remark.game, remark.best.moves[0]);
    let (mover, opponent) = (game.to_move(), game.to_move().other());
    // The side to move has the threat, but not if the better move's point holds this instead.
    let assert_depends = |mut before: Game, spot, threat, instead| {
        let side = before.to_move();
        assert_makes(&before, side, spot, threat);
        before.put(better, instead);
        let is_still_there = |after: Game| {
            after.winner().is_none() && threat != Shape::Five && has_shape(&counts(&after, spot), threat)
        };
        assert!(!with_stone(&before, side, spot).is_some_and(is_still_there));
    };
    let before = |line: &Line, Later { spot, number, .. }, side| {
        let before = along(game, line, number - 1);
        assert_eq!((line.moves[number - 1], before.to_move()), (spot, side));
        before
    };
    match *merit {
        Merit::Denies(threat) => {
            assert_depends(before(&remark.played, threat, opponent), threat.spot, threat.shape, Some(mover))
        }
        Merit::Serves(threat) => {
            assert_depends(before(&remark.best, threat, mover), threat.spot, threat.shape, None)
        }
        Merit::Prevents(threat, spot) => {
            let win = threats.reply.as_ref().unwrap();
            let count = win.moves.iter().position(|&other| other == spot).unwrap();
            let passed = remark.played.passed_after(game, 2).unwrap();
            assert_depends(along(&passed, win, count), spot, threat, Some(mover));
        }
        Merit::Counters(threat) => {
            let mut before = before(&remark.played, threat, mover);
            before.put(remark.spot, None);
            before.put(better, Some(mover));
            assert_makes(&before, mover, threat.spot, threat.shape);
        }
        Merit::GivesNothing(block) => {
            assert_eq!(remark.best.moves[1], block);
            assert_eq!(counts(&along(game, &remark.best, 2), block), Counts::default());
        }
        Merit::CutsMore(more, fewer) => {
            let counted = [better, remark.spot].map(|spot| plain_rules::partners(game, opponent, spot));
            assert!(counted == [more, fewer] && more > fewer);
        }
        Merit::TakesPoint(ref shapes) => {
            for &shape in shapes {
                assert_makes(game, opponent, better, shape);
            }
        }
    }
}

fn assert_remark_is_true(remark: &Remark, reason: &Reason, threats: &Threats) {
    let game = &remark.game;
    let better = reason.better.first.spot;
    assert!(remark.best.fits(game) && remark.played.fits(game));
    assert!(game.check(better).is_ok() && better != remark.spot);
    if let Some(merit) = &reason.merit {
        assert_merit_is_true(remark, merit, threats);
    }
    assert_plan_is_true(game, &remark.best, &reason.better);
    assert_effect_is_true(game, &reason.played);
    assert_fault_is_true(remark, reason);

    match &reason.sequel {
        Sequel::Win(attack) => assert_attack_is_true(game, remark.evidence(), *attack),
        Sequel::Reply(reply) => assert_plan_is_true(game, &remark.played, reply),
        Sequel::Nothing => {}
    }
    for (threat, line, number) in [(&threats.better, &remark.best, 1), (&threats.reply, &remark.played, 2)] {
        if let Some(win) = threat {
            let passed = line.passed_after(game, number).unwrap();
            assert_attack_is_true(&passed, win, Attack::along(&passed, win).unwrap());
        }
    }
}

#[test]
#[ignore = "slow"]
fn every_kind_of_reason_is_borne_out_by_the_plain_rules() {
    const KINDS_OF_FAULT: usize = 29;
    const KINDS_OF_MERIT: usize = 7;
    // Random games seldom have some of the kinds that these have.
    let renju = [
        "f8e5g8f6d4a15h9g7h10i9j10h8",
        "f8a1g8a15h9o1h10o15h8",
        "h8a1i8a3j8a5k8a7o1",
        "h8i9j10",
        "h8h9g10f10i9g11i8e9h12f8j8k8i7i10h6k9j6c7d8",
        "h8h9i10j10k9k8j7",
        "h8h9i7g7i9",
        "h8i8j7k7",
        "h8g8h9f9h7h6i7g7g9f10f8h10g10f11f12g11e11h12e9e10d10g13d9d11c12i11",
        "h8g9f8g8g7e9f9f7e6f6e8g10d7f5b5c6g11f11i9h10j10",
    ];
    let freestyle = "h8g9f8h7g8i8g6f7g7f6e9d10e10e11g5g4f12i5f11f10g12d9d11i6i7f4f3h4i4j6h13i14c12";
    let renju = renju.map(|moves| format!("[Rule \"renju\"] {moves}"));
    let rare = renju.into_iter().chain([freestyle.to_owned()]).map(|source| text::read(&source).unwrap());

    let (mut faults, mut merits) = (HashSet::new(), HashSet::new());
    for record in (0..24).map(|seed| Record::from_game(&random_game(seed, 40))).chain(rare) {
        let review = review_of(&record);
        for step in (1..review.step_count()).filter(|&step| review.is_flagged(step)) {
            let remark = review.remark(step).unwrap();
            let reason = remark.reason.as_ref().unwrap();
            let threats = &review.assessment(step - 1).unwrap().threats;
            let is_true = catch_unwind(|| assert_remark_is_true(&remark, reason, threats)).is_ok();
            assert!(is_true, "{:?} {}, move {}", record.rule(), format_moves(&record.moves()), remark.number);
            faults.insert(discriminant(&reason.fault));
            merits.extend(reason.merit.as_ref().map(discriminant));
        }
    }
    assert_eq!((faults.len(), merits.len()), (KINDS_OF_FAULT, KINDS_OF_MERIT), "{faults:?} {merits:?}");
}
