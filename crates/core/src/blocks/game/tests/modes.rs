//! Each mode, played to its end.

use super::*;
use crate::blocks::bot::greedy;
use crate::blocks::{ConsoleOptions, Paint};

fn played(rules: Rules, mode: &str) -> Game {
    let setup = Setup { mode: Mode::parse(mode).unwrap(), ..Setup::standard(rules, 2) };
    greedy::play(setup, 200_000).game().clone()
}

#[test]
fn a_sprint_and_a_dig_end_at_their_goal_under_every_rule_set() {
    // The greedy player cannot steer at 20G.
    for rules in Rules::ALL.into_iter().filter(|&rules| rules != Rules::Master20G) {
        for (mode, goal) in [("sprint-20", 20), ("dig-4", 4)] {
            let game = played(rules, mode);
            assert_eq!(game.outcome(), Some(End::Finished), "{rules:?} {mode}");
            assert_eq!(game.tally.level, rules.ruleset().first_level, "{rules:?} {mode}");
            assert!((goal..goal + 4).contains(&game.progress()));
        }
    }
}

#[test]
fn ultra_lasts_exactly_two_minutes_and_the_greedy_player_makes_no_faults() {
    let game = played(Rules::Modern, "ultra");
    assert_eq!(game.outcome(), Some(End::Finished));
    assert_eq!(game.clock(), 7200);
    assert_eq!(game.tally.faults, 0);
    assert!(game.tally.lines > 50);
}

#[test]
fn a_marathon_speeds_up_on_the_way_to_its_goal() {
    let game = played(Rules::Modern, "marathon-50");
    assert_eq!((game.outcome(), game.tally.level), (Some(End::Finished), 5));
}

#[test]
fn dig_keeps_ten_rows_with_one_hole_each_and_sees_a_perfect_clear_before_more_rise() {
    let mut game =
        Game::new(Setup { mode: Mode::parse("dig-18").unwrap(), ..setup_with_queue(Rules::Modern, "O") });
    let diagram = stack(&game);
    let rows: Vec<_> = diagram.split('/').collect();
    assert_eq!(rows.len(), 10);
    assert!(rows.iter().all(|row| row.matches('.').count() == 1));
    assert!(rows.windows(2).all(|pair| pair[0] != pair[1]));

    // Fills twelve rows, but for a gap at the top that the O fits.
    wait(&mut game, 60);
    for x in 0..10 {
        for y in 0..12 {
            let is_gap = y >= 10 && (4..6).contains(&x);
            game.paint(x, y, if is_gap { None } else { Some(Paint::Garbage) });
        }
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
        let mut game = Game::new(Setup { mode: Mode::PRACTICE, ..setup_with_queue(rules, "O") });
        let start = cells(&game);
        wait(&mut game, 1000);
        assert_eq!(cells(&game), start);
        assert_eq!(game.ticks_to_next_change(), None);
        game.input(
            if rules.ruleset().timing.uses_handling() { Action::Drop } else { Action::SoftDrop },
            true,
        );
        wait(&mut game, 100);
        assert_eq!(game.tally.pieces, 1);
    }
}

#[test]
fn rubble_has_the_consoles_heights_and_its_bonus() {
    let setup = |rubble_height, level| Setup {
        mode: Mode::parse("rubble-25").unwrap(),
        console: ConsoleOptions { rubble_height, ..ConsoleOptions::default() },
        level,
        ..Setup::standard(Rules::Retro, 2)
    };
    assert_eq!(
        [0, 1, 2, 3, 4, 5].map(|height| Game::new(setup(height, 0)).field.height()),
        [0, 3, 5, 8, 10, 12]
    );

    let mut game = Game::new(setup(5, 9));
    game.tally.lines = 24;
    game.field = Field::from_diagram(10, 20, "##########").unwrap();
    game.finish_placement_after(0);
    assert_eq!((game.outcome(), game.tally.level), (Some(End::Finished), 9));
    assert_eq!(game.tally.score, 400 + 9000 + 5000);
}

#[test]
fn an_endless_dig_never_runs_out_and_speeds_up() {
    let game = played(Rules::Modern, "tunnel");
    assert_eq!(game.outcome(), Some(End::ToppedOut));
    assert!(game.progress() > 10 && game.progress() < game.tally.lines, "{}", game.progress());
    assert_eq!(game.tally.level, 1 + game.tally.lines / 10);
}

#[test]
fn in_survival_rows_rise_ever_faster_and_lift_the_piece_until_they_fill_the_field() {
    let mut game =
        Game::new(Setup { mode: Mode::parse("survival").unwrap(), ..Setup::standard(Rules::Modern, 2) });
    let mut rises = Vec::new();
    while !game.is_over() {
        // The piece never locks.
        game.active.lock_timer = 0;
        game.tick();
        if game.events().contains(&GameEvent::GarbageRose) {
            rises.push(game.clock());
        }
        assert!(game.piece().is_none_or(|piece| game.piece_set.fits(&game.field, piece)));
    }
    assert_eq!(rises[..4], [240, 474, 702, 925]);
    assert_eq!((rises.len(), game.tally.pieces, game.outcome()), (21, 0, Some(End::ToppedOut)));
}
