//! The Classic and Workshop rules.

use super::*;

fn set_board(game: &mut Game, diagram: &str) {
    game.field = Field::from_diagram(game.field.columns(), game.field.rows(), diagram).unwrap();
}

#[test]
fn the_classic_z_spawns_at_column_four_and_alternates_between_its_two_states() {
    let mut game = Game::new(setup_with_queue(Rules::Classic, "Z"));
    let flat = [(4, 0), (5, 0), (5, 1), (6, 1)];
    assert_eq!(cells(&game), flat);
    tap(&mut game, &[Action::Clockwise]);
    assert_eq!(cells(&game), [(6, 0), (5, 1), (6, 1), (5, 2)]);
    tap(&mut game, &[Action::Clockwise, Action::Anticlockwise]);
    assert_eq!(cells(&game), flat);
}

#[test]
fn classic_pieces_have_one_two_or_four_states() {
    for (letter, states) in [("O", 1), ("I", 2), ("S", 2), ("Z", 2), ("J", 4), ("L", 4), ("T", 4)] {
        let mut game = Game::new(setup_with_queue(Rules::Classic, letter));
        let start = cells(&game);
        assert_eq!(top_row(&game), 0);
        assert_eq!(column(&game), 4);
        for turns in 1..=states {
            tap(&mut game, &[Action::Clockwise]);
            assert_eq!(cells(&game) == start, turns == states, "{letter} after {turns} turns");
        }
    }
}

#[test]
fn a_blocked_rotation_is_refused() {
    for rules in [Rules::Classic, Rules::Workshop] {
        let mut game = Game::new(setup_with_queue(rules, "I"));
        tap(&mut game, &[Action::Clockwise]);
        tap(&mut game, &[Action::Left; 9]);
        let against_the_wall = cells(&game);
        tap(&mut game, &[Action::Clockwise]);
        assert_eq!(cells(&game), against_the_wall);
    }
}

#[test]
fn a_dropped_piece_slides_until_the_next_gravity_step() {
    let mut game = Game::new(setup_with_queue(Rules::Classic, "O"));
    wait(&mut game, 23);
    assert_eq!(cells(&game)[0], (4, 0));
    wait(&mut game, 1 + 10);
    assert_eq!(cells(&game)[0], (4, 1));
    tap(&mut game, &[Action::Drop]);
    wait(&mut game, 13);
    tap(&mut game, &[Action::Left]);
    assert_eq!(game.tally.pieces, 0);
    game.tick();
    assert_eq!(stack(&game), "...##......./...##.......");
}

#[test]
fn the_option_makes_a_hard_drop_lock_at_once() {
    let handling = Handling { drop_locks: true, ..Handling::default() };
    let mut game = Game::new(Setup { handling, ..setup_with_queue(Rules::Workshop, "O") });
    tap(&mut game, &[Action::Drop]);
    assert_eq!(game.tally.pieces, 1);
}

#[test]
fn four_classic_lines_score_fifty_and_raise_the_level() {
    let mut game = Game::new(setup_with_queue(Rules::Classic, "I"));
    set_board(&mut game, &["#####.######"; 4].join("/"));
    tap(&mut game, &[Action::Clockwise, Action::Drop]);
    wait(&mut game, 24);
    assert_eq!(
        game.tally,
        Tally { score: 50, lines: 4, level: 2, pieces: 1, ticks: 24, keys: 2, faults: 0, attack: 4, sent: 4 }
    );
    assert_eq!(stack(&game), "");
}

#[test]
fn the_game_ends_by_block_out_and_then_nothing_moves() {
    let mut game = Game::new(setup_with_queue(Rules::Classic, &"O".repeat(13)));
    wait(&mut game, 60 * 120);
    assert!(game.is_over());
    assert_eq!(game.tally.pieces, 12);
    let at_the_end = game.clone();
    tap(&mut game, &[Action::Left, Action::Drop]);
    wait(&mut game, 100);
    assert_eq!(game.tally, at_the_end.tally);
    assert_eq!(game.field, at_the_end.field);
}

#[test]
fn a_workshop_piece_spawns_with_its_box_centred_and_raised_to_the_top() {
    let bricks = brick_file::parse("00000/00000/00000/00011/00001").unwrap();
    let mut game = Game::new(Setup { bricks, ..Setup::standard(Rules::Workshop, 1) });
    assert_eq!(cells(&game), [(8, 0), (9, 0), (9, 1)]);
    tap(&mut game, &[Action::Anticlockwise, Action::Anticlockwise, Action::Clockwise, Action::Clockwise]);
    assert_eq!(cells(&game), [(8, 0), (9, 0), (9, 1)]);
}

#[test]
fn five_workshop_lines_flash_and_the_next_piece_gets_the_buffered_presses_but_no_hard_drop() {
    let bricks = brick_file::parse("00100/00100/00100/00100/00100").unwrap();
    let mut game = Game::new(Setup { bricks, columns: 5, ..Setup::standard(Rules::Workshop, 1) });
    set_board(&mut game, &["##.##"; 5].join("/"));
    tap(&mut game, &[Action::Drop]);
    wait(&mut game, 48);
    assert_eq!(game.clear_delay_left(), Some(24));
    assert_eq!(game.field.full_rows(), 0b11111);
    tap(&mut game, &[Action::Left, Action::Drop, Action::Left]);
    wait(&mut game, 24);
    assert_eq!((game.tally.score, game.tally.lines), (1500, 5));
    assert_eq!(cells(&game)[0], (0, 0));
}

#[test]
fn a_higher_workshop_level_starts_with_scattered_rows_that_are_never_full() {
    for (level, columns, rows, scattered) in [(1, 15, 25, 0), (6, 15, 25, 5), (15, 5, 10, 5)] {
        let game = Game::new(Setup { level, columns, rows, ..Setup::standard(Rules::Workshop, 9) });
        let diagram = stack(&game);
        assert_eq!(diagram.split_terminator('/').filter(|row| row.contains('#')).count(), scattered);
        assert_eq!(game.field.full_rows(), 0);
        assert!(!game.is_over());
    }
}

#[test]
fn any_shape_spawns_rotates_and_scores_on_any_field() {
    let mut random = Random::new(8, Stream::Decoration);
    for (columns, rows) in [(5, 10), (6, 10), (15, 25), (40, 50)].into_iter().cycle().take(200) {
        let digits: String = (0..24).map(|_| if random.below(3) == 0 { '1' } else { '0' }).collect();
        let bricks =
            brick_file::parse(&format!("{digits}1 pivot={}/{}.5", random.below(5), random.below(4))).unwrap();
        let size = bricks[0].shape.cells().count();
        let mut game = Game::new(Setup { bricks, columns, rows, ..Setup::standard(Rules::Workshop, 1) });
        assert_eq!(cells(&game).len(), size);
        assert_eq!(top_row(&game), 0);
        while !game.is_over() {
            let actions =
                [Action::Left, Action::Right, Action::Clockwise, Action::Anticlockwise, Action::Drop];
            for _ in 0..4 {
                tap(&mut game, &[actions[random.below(actions.len())]]);
            }
            wait(&mut game, 24);
        }
        let Tally { pieces, lines, score, .. } = game.tally;
        assert_eq!(
            stack(&game).matches('#').count(),
            size * pieces as usize - (columns as u32 * lines) as usize
        );
        assert_eq!(score > 0, lines > 0);
    }
}

#[test]
fn a_tap_of_soft_drop_moves_one_row_and_holding_it_repeats() {
    let mut game = Game::new(setup_with_queue(Rules::Classic, "O"));
    game.input(Action::SoftDrop, true);
    wait(&mut game, 9);
    assert_eq!(cells(&game)[0], (4, 1));
    wait(&mut game, 14);
    assert_eq!(cells(&game)[0], (4, 11));
}
