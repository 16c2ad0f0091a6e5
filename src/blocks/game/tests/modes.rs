//! Each mode, played to its end.

use super::*;
use crate::blocks::Paint;
use crate::blocks::bot::stacker;

fn played(rules: Rules, mode: &str) -> Game {
    let setup = Setup { mode: Mode::parse(mode).unwrap(), ..Setup::standard(rules, 2) };
    stacker::play(setup, 200_000).game().clone()
}

#[test]
fn a_sprint_and_a_dig_end_at_their_goal_under_every_rule_set() {
    for (rules, mode) in Rules::ALL.into_iter().flat_map(|rules| [(rules, "sprint-20"), (rules, "dig-4")]) {
        let (game, goal) = (played(rules, mode), Mode::parse(mode).unwrap().lines);
        assert_eq!(
            (game.outcome(), game.tally.level),
            (Some(End::Finished), rules.ruleset().first_level),
            "{rules:?} {mode}"
        );
        assert!((goal..goal + 4).contains(&game.progress()));
    }
}

#[test]
fn ultra_lasts_exactly_two_minutes_and_the_stacker_makes_no_faults() {
    let game = played(Rules::Modern, "ultra");
    assert_eq!((game.outcome(), game.clock(), game.tally.faults), (Some(End::Finished), 7200, 0));
    assert!(game.tally.lines > 50);
}

#[test]
fn a_marathon_speeds_up_on_the_way_to_its_goal() {
    let game = played(Rules::Modern, "marathon-50");
    assert_eq!((game.outcome(), game.tally.level), (Some(End::Finished), 5));
}

#[test]
fn dig_keeps_ten_rows_with_one_hole_each_and_sees_a_perfect_clear_before_more_rise() {
    let mut game = Game::new(Setup { mode: Mode::parse("dig-18").unwrap(), ..dealing(Rules::Modern, "O") });
    let holes: Vec<_> =
        stack(&game).split('/').map(|row| (row.matches('.').count(), row.find('.'))).collect();
    assert!(holes.len() == 10 && holes.windows(2).all(|pair| pair[0].0 == 1 && pair[0] != pair[1]));

    wait(&mut game, 60);
    for (x, y) in (0..10).flat_map(|x| (0..12).map(move |y| (x, y))) {
        game.paint(x, y, Some(Paint::Garbage).filter(|_| y < 10 || !(4..6).contains(&x)));
    }
    game.input(Action::Drop, true);
    assert!(
        game.events().iter().any(|event| matches!(event, GameEvent::Cleared { clear, .. } if clear.perfect))
    );
    assert_eq!((game.progress(), game.field.height()), (10, 8));
}

#[test]
fn in_practice_nothing_falls_or_locks_by_itself_but_every_rule_set_can_place() {
    for rules in Rules::ALL {
        let mut game = Game::new(Setup { mode: Mode::PRACTICE, ..dealing(rules, "O") });
        let start = cells(&game);
        wait(&mut game, 1000);
        assert_eq!((cells(&game), game.ticks_to_next_change()), (start, None));
        game.input(if rules == Rules::Retro { Action::SoftDrop } else { Action::Drop }, true);
        wait(&mut game, 100);
        assert_eq!(game.tally.pieces, 1);
    }
}
