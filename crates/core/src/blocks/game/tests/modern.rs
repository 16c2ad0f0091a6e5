//! The Modern rules.

use super::Action::*;
use super::*;

fn modern(letters: &str, board: &str) -> Game {
    game_on_board(Rules::Modern, letters, board)
}

fn soft_drop_to_floor(game: &mut Game) {
    while game.piece().is_some_and(|piece| piece != game.landing(piece)) {
        tap(game, &[SoftDrop]);
    }
}

/// Hard drops, and returns what that cleared and its points.
fn drop_and_clear(game: &mut Game) -> Option<(Clear, u64)> {
    game.input(Drop, true);
    game.events().iter().find_map(|event| match *event {
        GameEvent::Cleared { clear, points, .. } => Some((clear, points)),
        _ => None,
    })
}

#[test]
fn pieces_spawn_flat_side_down_above_the_field_and_drop_one_row() {
    for (letter, expected) in [
        ("I", [(3, 0), (4, 0), (5, 0), (6, 0)]),
        ("O", [(4, -1), (5, -1), (4, 0), (5, 0)]),
        ("T", [(4, -1), (3, 0), (4, 0), (5, 0)]),
        ("J", [(3, -1), (3, 0), (4, 0), (5, 0)]),
        ("L", [(5, -1), (3, 0), (4, 0), (5, 0)]),
        ("S", [(4, -1), (5, -1), (3, 0), (4, 0)]),
        ("Z", [(3, -1), (4, -1), (4, 0), (5, 0)]),
    ] {
        assert_eq!(cells(&modern(letter, "")), expected);
    }
    assert_eq!(modern("", "").previews().count(), 5);
}

#[test]
fn hold_swaps_once_for_each_lock_and_spawns_the_piece_again() {
    let mut game = modern("TIO", "");
    let start = cells(&game);
    tap(&mut game, &[Left, Clockwise, Hold, Hold]);
    assert_eq!(game.letter(game.active.piece.brick), Some(Letter::I));
    assert!(!game.held_brick().unwrap().may_swap);
    tap(&mut game, &[Drop, Hold]);
    assert_eq!(cells(&game), start);
    assert_eq!(game.letter(game.held_brick.unwrap()), Some(Letter::O));
}

#[test]
fn a_half_turn_kicks_up_off_the_floor() {
    let mut game = modern("T", "");
    soft_drop_to_floor(&mut game);
    tap(&mut game, &[HalfTurn]);
    assert_eq!(cells(&game), [(3, 18), (4, 18), (5, 18), (4, 19)]);
}

#[test]
fn a_grounded_piece_locks_after_half_a_second_and_refused_moves_do_not_help() {
    let mut game = modern("O", "");
    tap(&mut game, &[Left; 4]);
    soft_drop_to_floor(&mut game);
    wait(&mut game, 29);
    tap(&mut game, &[Left]);
    assert_eq!(game.tally.pieces, 0);
    game.tick();
    assert_eq!((game.tally.pieces, game.tally.score), (1, 19));
}

#[test]
fn fifteen_moves_reset_the_lock_delay_and_only_a_new_lowest_row_renews_them() {
    let wiggle = |game: &mut Game, moves: usize| {
        for action in [Left, Right].into_iter().cycle().take(moves) {
            wait(game, 29);
            tap(game, &[action]);
        }
    };
    let mut game = modern("O", "...###....");
    soft_drop_to_floor(&mut game);
    wiggle(&mut game, 12);
    tap(&mut game, &[Right, Right]);
    soft_drop_to_floor(&mut game);
    tap(&mut game, &[Right]);
    wiggle(&mut game, 14);
    assert_eq!(game.tally.pieces, 0);
    game.tick();
    assert_eq!(game.tally.pieces, 1);
}

#[test]
fn rotating_against_a_wall_does_not_stop_the_fall() {
    let mut game = modern("I", "");
    for _ in 0..60 * 40 {
        tap(&mut game, &[Left, Clockwise]);
        game.tick();
        if game.tally.pieces > 0 {
            return;
        }
    }
    panic!("the piece never landed");
}

#[test]
fn a_piece_locks_once_when_a_hard_drop_meets_its_last_reset() {
    let mut game = modern("OO", "");
    soft_drop_to_floor(&mut game);
    tap(&mut game, &[Left, Right].repeat(8));
    tap(&mut game, &[Drop]);
    game.tick();
    assert_eq!((game.tally.pieces, stack(&game).matches('#').count()), (1, 4));
}

#[test]
fn a_t_spin_survives_a_hard_drop_of_no_rows_but_not_a_real_move() {
    let slot = "...#....../#...######/##.#######";
    let clear_after = |last_moves: &[Action]| {
        let mut game = modern("T", slot);
        tap(&mut game, &[Anticlockwise, Left, Left]);
        soft_drop_to_floor(&mut game);
        tap(&mut game, last_moves);
        drop_and_clear(&mut game).map(|(clear, points)| (clear.spin, clear.lines, points))
    };
    assert_eq!(clear_after(&[Anticlockwise]), Some((Spin::Full, 2, 1200)));
    assert_eq!(clear_after(&[]), Some((Spin::None, 1, 100)));
}

#[test]
fn drops_score_by_the_row_and_a_perfect_clear_is_seen() {
    let mut game = modern("I", "###....###");
    tap(&mut game, &[SoftDrop; 4]);
    let (clear, _) = drop_and_clear(&mut game).unwrap();
    assert!(clear.perfect);
    assert_eq!(game.tally.score, 4 + 2 * 15 + 100 + 800);
}

#[test]
fn at_top_speed_a_piece_is_always_on_the_floor() {
    let mut game =
        Game::new(Setup { level: 20, board: "...####...".into(), ..setup_with_queue(Rules::Modern, "O") });
    assert_eq!(cells(&game)[0], (4, 17));
    tap(&mut game, &[Right; 3]);
    assert_eq!(cells(&game)[0], (7, 18));
}

#[test]
fn the_game_ends_by_block_out_or_lock_out_but_not_by_sticking_out() {
    let tower = |rows: usize| vec![".#########"; rows].join("/");
    let mut game = modern("OOO", &tower(19));
    tap(&mut game, &[Right, Right, Right, Drop]);
    assert!(!game.is_over());
    tap(&mut game, &[Drop]);
    assert_eq!((game.outcome(), game.tally.pieces), (Some(End::ToppedOut), 2));
    let mut game = modern("OO", &tower(20));
    tap(&mut game, &[Right, Right, Right, Drop]);
    assert_eq!((game.outcome(), game.tally.pieces), (Some(End::ToppedOut), 1));
}

#[test]
fn finesse_counts_only_presses_beyond_the_fewest() {
    let faults = |letter: &str, actions: &[Action]| {
        let mut game = modern(letter, "");
        tap(&mut game, actions);
        tap(&mut game, &[Drop]);
        game.tally.faults
    };
    assert_eq!(faults("O", &[Left; 2]), 0);
    assert_eq!(faults("O", &[Left; 4]), 3);
    assert_eq!(faults("T", &[Clockwise; 3]), 2);
    assert_eq!([faults("T", &[HalfTurn]), faults("T", &[Clockwise; 2])], [0, 0]);
    assert_eq!(faults("S", &[Clockwise, Left]), 1);
    assert_eq!(faults("T", &[Left, Right, Hold]), 0);
}

#[test]
fn a_pentomino_that_is_tucked_in_is_no_fault() {
    let bricks = brick_file::parse("00000/01010/01110/00000/00000").unwrap();
    let mut game = Game::new(Setup {
        bricks,
        board: "###......./........../..........".into(),
        ..Setup::standard(Rules::Modern, 0)
    });
    soft_drop_to_floor(&mut game);
    tap(&mut game, &[Left, Left, Left, Drop]);
    assert_eq!((stack(&game).as_str(), game.tally.faults), ("###......./#.#......./###.......", 0));
}

#[test]
fn the_trainer_shows_the_shortest_route_and_spawns_the_piece_again() {
    let mut game = Game::new(Setup { trainer: true, ..setup_with_queue(Rules::Modern, "OT") });
    tap(&mut game, &[Left, Left, Left, Drop]);
    assert_eq!(game.correction().unwrap().strokes, [Stroke::Hold(Left), Stroke::Tap(Right)]);
    assert_eq!(game.tally.pieces, 0);
    assert_eq!(game.tally.faults, 1);
    assert_eq!(column(&game), 4);
    game.input(Left, true);
    wait(&mut game, 20);
    game.input(Left, false);
    tap(&mut game, &[Right, Drop]);
    assert_eq!((stack(&game).as_str(), game.correction()), (".##......./.##.......", None));
}
