//! Handling, with a test for each bug that players have met in other games.

use super::Action::*;
use super::*;

/// Instant ARR and soft drop, and no guards.
const INSTANT: Handling = Handling {
    das_ms: 100,
    arr_ms: 0,
    soft_drop_factor: 0,
    das_cut_ms: 0,
    recharge: false,
    buffering: Buffering::Taps,
    drop_guard_ms: 0,
    late_drop_guard_ms: 0,
    soft_drop_guard_ms: 0,
    drop_locks: false,
};

fn game_with(handling: Handling, mode: &str) -> Game {
    Game::new(Setup {
        handling,
        mode: Mode::parse(mode).unwrap(),
        ..setup_with_queue(Rules::Modern, "OOOTT")
    })
}

/// The leftmost column after each of some ticks.
fn columns(game: &mut Game, ticks: usize) -> Vec<i32> {
    let mut columns = Vec::new();
    for _ in 0..ticks {
        game.tick();
        columns.push(column(game));
    }
    columns
}

#[test]
fn a_held_direction_waits_and_then_repeats_at_its_rate() {
    for (arr_ms, expected) in
        [(33, [5, 6, 6, 7, 7, 8]), (17, [5, 6, 7, 8, 8, 8]), (8, [5, 6, 8, 8, 8, 8]), (0, [5, 8, 8, 8, 8, 8])]
    {
        let mut game = game_with(Handling { arr_ms, das_ms: 167, ..INSTANT }, "marathon");
        game.input(Right, true);
        assert_eq!(columns(&mut game, 14)[8..], expected, "{arr_ms}");
    }
}

#[test]
fn the_newer_direction_wins_and_the_older_resumes_or_charges_afresh() {
    for (recharge, expected) in [(false, [8; 7]), (true, [7, 7, 7, 7, 7, 8, 8])] {
        let mut game = game_with(Handling { recharge, ..INSTANT }, "marathon");
        game.input(Right, true);
        wait(&mut game, 10);
        game.input(Left, true);
        assert_eq!(columns(&mut game, 3), [7; 3]);
        game.input(Left, false);
        assert_eq!(columns(&mut game, 7), expected);
    }
}

#[test]
fn the_das_cut_follows_every_hard_drop_whatever_the_charge() {
    for charged_for in [5, 30] {
        let mut game = game_with(Handling { das_cut_ms: 50, ..INSTANT }, "marathon");
        game.input(Left, true);
        wait(&mut game, charged_for);
        tap(&mut game, &[Drop]);
        assert_eq!(columns(&mut game, 3), [4, 4, 0]);
    }
}

#[test]
fn a_direction_charged_before_the_start_acts_at_once_despite_the_das_cut() {
    let mut game = game_with(Handling { das_cut_ms: 200, ..INSTANT }, "sprint-40");
    tap(&mut game, &[Right, Right, Drop]);
    game.input(Left, true);
    wait(&mut game, 60);
    assert_eq!(column(&game), 0);
    assert_eq!(game.clock(), 0);
    assert_eq!(game.tally.pieces, 0);
}

#[test]
fn a_direction_pressed_on_the_first_live_tick_moves_one_cell_and_waits() {
    let mut game = game_with(INSTANT, "sprint-40");
    wait(&mut game, 60);
    game.input(Left, true);
    assert_eq!(columns(&mut game, 6), [3, 3, 3, 3, 3, 0]);
}

#[test]
fn a_bouncing_key_drops_once_under_the_guard_and_a_held_one_never_again() {
    let mut game = game_with(Handling { drop_guard_ms: 50, ..INSTANT }, "marathon");
    tap(&mut game, &[Drop, Drop]);
    wait(&mut game, 2);
    tap(&mut game, &[Drop]);
    assert_eq!(game.tally.pieces, 1);
    game.tick();
    game.input(Drop, true);
    wait(&mut game, 120);
    assert_eq!(game.tally.pieces, 2);
}

#[test]
fn a_hard_drop_that_comes_just_after_a_lock_does_not_drop_the_next_piece() {
    let handling = Handling { late_drop_guard_ms: 100, drop_locks: true, ..INSTANT };
    let with_clear_delay =
        Setup { board: "#######..######".into(), handling, ..setup_with_queue(Rules::Workshop, "OO") };
    for mut game in [game_with(handling, "marathon"), Game::new(with_clear_delay)] {
        game.input(SoftDrop, true);
        while game.tally.pieces == 0 || game.piece().is_none() {
            game.tick();
        }
        game.input(SoftDrop, false);
        wait(&mut game, 5);
        tap(&mut game, &[Drop]);
        assert_eq!(game.tally.pieces, 1);
        game.tick();
        tap(&mut game, &[Drop]);
        assert_eq!(game.tally.pieces, 2);
    }
}

#[test]
fn the_soft_drop_guard_spares_a_new_piece_until_it_ends_or_the_key_is_pressed_afresh() {
    for fresh_press in [false, true] {
        let mut game = game_with(Handling { soft_drop_guard_ms: 100, ..INSTANT }, "marathon");
        game.input(SoftDrop, true);
        tap(&mut game, &[Drop]);
        wait(&mut game, 5);
        assert_eq!(top_row(&game), -1);
        if fresh_press {
            tap(&mut game, &[SoftDrop]);
        } else {
            game.tick();
        }
        assert_eq!(top_row(&game), 16);
    }
}

#[test]
fn an_instant_soft_drop_falls_into_a_gap_that_an_instant_shift_passes() {
    let mut game = Game::new(Setup {
        handling: INSTANT,
        board: "#..#######".into(),
        ..setup_with_queue(Rules::Modern, "O")
    });
    game.input(SoftDrop, true);
    game.input(Left, true);
    wait(&mut game, 6);
    assert_eq!(cells(&game)[0], (1, 18));
}

#[test]
fn rotations_and_holds_are_buffered_as_the_player_has_chosen() {
    for (buffering, turn_after_tap, turn_while_held) in
        [(Buffering::Off, 0, 0), (Buffering::Taps, 1, 0), (Buffering::Held, 1, 3)]
    {
        let mut game = game_with(Handling { buffering, ..INSTANT }, "ultra");
        tap(&mut game, &[Clockwise, Hold]);
        wait(&mut game, 60);
        assert_eq!(game.active.piece.turn, turn_after_tap);
        assert_eq!(game.held_brick.is_some(), buffering != Buffering::Off);
        game.input(Anticlockwise, true);
        tap(&mut game, &[Drop]);
        assert_eq!(game.active.piece.turn, turn_while_held);
    }
}
