//! What only a player's own rules bring about.

use super::Action::*;
use super::*;
use crate::blocks::Cell;
use crate::blocks::rule_file::tests::ruleset;

fn own(toml: &str, letters: &str, board: &str) -> Game {
    let setup = Setup::under(&ruleset(toml), 1);
    Game::new(Setup { queue: setup.parse_queue(letters).unwrap(), board: board.into(), ..setup })
}

fn last_clear(game: &Game) -> Option<Clear> {
    game.events().iter().find_map(|event| match event {
        GameEvent::Cleared { clear, .. } => Some(*clear),
        _ => None,
    })
}

#[test]
fn an_s_that_is_turned_into_a_slot_is_a_spin_only_where_every_brick_can_spin() {
    for (spins, spin, attack) in [("t", Spin::None, 1), ("all", Spin::Full, 4), ("all_mini", Spin::Mini, 1)] {
        let toml = format!("base = 'modern'\nspins = '{spins}'");
        let mut game = own(&toml, "S", "#........./####..####/###..#####");
        tap(&mut game, &[Clockwise, Left]);
        game.soft_drop(i64::MAX);
        tap(&mut game, &[Clockwise]);
        game.input(Drop, true);
        let clear = last_clear(&game).unwrap();
        assert_eq!(
            (clear.lines, clear.spin, clear.attack, clear.is_t_spin()),
            (2, spin, attack, false),
            "{spins}"
        );
    }
}

#[test]
fn with_no_spins_a_t_in_its_slot_is_a_plain_double() {
    for (spins, points) in [("t", 1200), ("none", 300)] {
        let toml = format!("base = 'modern'\nspins = '{spins}'\nscoring.soft_drop = 0");
        let mut game = own(&toml, "T", "####....../###...####/####.#####");
        tap(&mut game, &[Clockwise]);
        game.soft_drop(i64::MAX);
        tap(&mut game, &[Clockwise, Drop]);
        assert_eq!(game.tally.score, points, "{spins}");
    }
}

#[test]
fn under_srs_plus_the_is_kicks_mirror_each_other() {
    let kicks = |toml: &str, from, to| {
        let game = own(toml, "I", "");
        game.piece_set.kicks(game.active.piece.brick, from, to).to_vec()
    };
    let plus = "base = 'modern'\nrotation = 'SRS+'";
    assert_eq!(kicks(plus, 0, 1), [(1, 0), (-2, 0), (-2, -1), (1, 2)]);
    for (from, to) in [(0, 1), (1, 0), (1, 2), (2, 1)] {
        let mirrored: Vec<_> =
            kicks(plus, (4 - from) % 4, (4 - to) % 4).iter().map(|&(x, y)| (-x, y)).collect();
        assert_eq!(kicks(plus, from, to), mirrored);
    }
    assert_eq!(kicks("base = 'modern'\nrotation = 'none'", 0, 1), []);
}

#[test]
fn the_console_can_be_given_hold_a_hard_drop_a_half_turn_and_a_lock_delay() {
    let toml =
        "base = 'retro'\nhold = true\nhard_drop = true\nhalf_turn = true\nlock_delay.milliseconds = 1000";
    let mut game = own(toml, "OTI", "");
    for action in [Hold, HalfTurn, Drop] {
        tap(&mut game, &[action]);
        game.tick();
    }
    assert_eq!((stack(&game).as_str(), game.held_brick().is_some()), (".....#..../....###...", true));

    let mut game =
        own(&format!("{toml}\ngravity.microseconds_per_row = 1\ntiming.console.first_brick = 0"), "O", "");
    game.tick();
    assert_eq!(top_row(&game), 18);
    wait(&mut game, 59);
    assert_eq!(game.tally.pieces, 0);
    game.tick();
    assert_eq!(game.tally.pieces, 1);
}

#[test]
fn delays_and_a_sonic_drop_work_with_the_players_handling() {
    let toml = "base = 'modern'\nentry_ticks = 7\nflash_ticks = 20\nsonic_drop = true\nlock_delay.resets = 0";
    let mut game = own(toml, "IO", "###....###");
    tap(&mut game, &[Drop]);
    assert_eq!(game.tally.pieces, 0);
    tap(&mut game, &[SoftDrop]);
    wait(&mut game, 26);
    assert_eq!((game.tally.lines, game.piece()), (1, None));
    game.tick();

    // With no resets, moving on the floor buys no time.
    tap(&mut game, &[Drop]);
    for _ in 0..29 {
        tap(&mut game, &[Left, Right]);
        game.tick();
    }
    assert_eq!(game.tally.pieces, 1);
    game.tick();
    assert_eq!(game.tally.pieces, 2);
}

#[test]
fn only_bricks_that_were_played_vanish_from_an_invisible_stack() {
    let mut game = own("base = 'modern'\nstack = 'invisible'", "I", "##........");
    tap(&mut game, &[Drop]);
    let ages: Vec<_> = game.field.row(0).iter().flatten().map(|cell| cell.age).collect();
    assert_eq!(ages, [0, 0, Cell::GONE, Cell::GONE, Cell::GONE, Cell::GONE]);
}

#[test]
fn every_base_plays_in_four_columns_and_with_no_previews() {
    for rules in Rules::ALL {
        let toml = format!("base = '{}'\ncolumns = 4\npreviews = 0", rules.id());
        for letter in ["I", "O", "T", "S", "Z", "J", "L"] {
            let mut game = own(&toml, letter, "");
            game.tick_until(game.setup.ready_ticks());
            assert!(game.piece_set.fits(&game.field, game.piece().unwrap()), "{rules:?} {letter}");
            assert_eq!(
                (game.field.columns(), game.previews().count(), game.rules().resizable),
                (4, 0, false)
            );
        }
    }
}

#[test]
fn with_no_drop_a_soft_drop_on_the_floor_locks_even_in_practice() {
    let setup = Setup::under(&ruleset("base = 'modern'\nhard_drop = false"), 1);
    let mut game = Game::new(Setup { mode: Mode::PRACTICE, ..setup });
    tap(&mut game, &[SoftDrop; 19]);
    assert_eq!(game.tally.pieces, 0);
    tap(&mut game, &[SoftDrop]);
    assert_eq!(game.tally.pieces, 1);
}

#[test]
fn a_barrier_may_stand_at_any_level() {
    let mut game = own("base = 'master20g'\ngrades.barrier = { level = 250, seconds = 1 }", "", "");
    game.tally.ticks = 200;
    game.tally.level = 249;
    game.field = Field::from_diagram(10, 20, "##########").unwrap();
    game.finish_placement_after(0);
    assert_eq!(game.outcome(), Some(End::TooSlow));
}

#[test]
fn under_the_arcades_timing_a_hold_that_is_held_acts_at_entry() {
    let mut game = own("base = 'master'\nhold = true", "TL", "");
    game.input(Hold, true);
    game.input(Clockwise, true);
    wait(&mut game, 60);
    let piece = game.piece().unwrap();
    assert_eq!(
        (game.letter(piece.brick), piece.turn, game.held_brick().is_some()),
        (Some(Letter::L), 1, true)
    );
}
