//! The rules, played through presses and ticks.

mod classic_and_workshop;
mod handling;
mod master;
mod modern;
mod modes;
mod own_rules;
mod retro;

use super::*;
use crate::blocks::formats::brick_file;
use crate::blocks::{Buffering, Clear, Mode, Rules, Stroke};

fn setup_with_queue(rules: Rules, letters: &str) -> Setup {
    let setup = Setup::standard(rules, 1);
    Setup { queue: setup.parse_queue(letters).unwrap(), ..setup }
}

fn game_on_board(rules: Rules, letters: &str, board: &str) -> Game {
    Game::new(Setup { board: board.into(), ..setup_with_queue(rules, letters) })
}

fn tap(game: &mut Game, actions: &[Action]) {
    for &action in actions {
        game.input(action, true);
        game.input(action, false);
    }
}

fn wait(game: &mut Game, ticks: u32) {
    for _ in 0..ticks {
        game.tick();
    }
}

/// Column and row of the falling piece's cells, from the field's top left, in reading order.
fn cells(game: &Game) -> Vec<(i32, i32)> {
    let piece = game.piece().unwrap();
    let top = game.field.rows() - 1;
    let mut cells: Vec<_> = game
        .form(piece.brick, piece.turn)
        .cells()
        .map(|(x, y, _)| (piece.x + x, top - piece.y - y))
        .collect();
    cells.sort_by_key(|&(column, row)| (row, column));
    cells
}

/// The falling piece's leftmost column.
fn column(game: &Game) -> i32 {
    cells(game).iter().map(|&(column, _)| column).min().unwrap()
}

/// The falling piece's highest row, counted from the top of the field.
fn top_row(game: &Game) -> i32 {
    let (_, row) = cells(game)[0];
    row
}

/// The field's diagram, with `#` for every filled cell.
fn stack(game: &Game) -> String {
    game.field.diagram(|_| None).replace('X', "#")
}

fn filled_cells(game: &Game) -> u32 {
    game.field.filled_rows().iter().map(|row| row.count_ones()).sum()
}

fn random_input(game: &mut Game, random: &mut Random) {
    let action = Action::ALL[random.below(Action::ALL.len())];
    let down = random.below(2) == 0;
    game.input(action, down);
}

#[test]
fn nothing_happens_before_ticks_to_next_change_have_passed() {
    let mut random = Random::new(5, Stream::Decoration);
    for (seed, rules) in (0..200).zip(Rules::ALL.into_iter().cycle()) {
        let mut time = || [0, 0, 17, 40, 133][random.below(5)];
        let handling = Handling {
            das_ms: time(),
            arr_ms: time(),
            das_cut_ms: time(),
            soft_drop_guard_ms: time(),
            soft_drop_factor: random.below(3) as u32 * 7,
            ..Handling::default()
        };
        let mode = Mode::parse(["marathon", "ultra", "dig-18", "survival"][random.below(4)]).unwrap();
        let level = rules.ruleset().start_levels().nth(random.below(20)).unwrap_or(1);
        let mut game = Game::new(Setup { handling, mode, level, ..Setup::standard(rules, seed) });
        while let Some(ticks) = game.ticks_to_next_change() {
            for _ in 1..ticks {
                game.tick();
                assert_eq!(game.events(), [], "{rules:?} {handling:?}");
            }
            game.tick();
            random_input(&mut game, &mut random);
        }
        assert!(game.is_over());
    }
}

#[test]
fn under_random_play_no_cell_is_made_or_lost_and_no_piece_overlaps() {
    let mut random = Random::new(6, Stream::Decoration);
    let mut lines = 0;
    for (seed, rules) in (0..300).zip(Rules::ALL.into_iter().cycle()) {
        let mut setup = Setup::standard(rules, seed);
        if rules.ruleset().any_bricks {
            setup.bricks = brick_file::built_in(["easy", "pentominoes", "wild"][random.below(3)]).unwrap();
            setup.columns = 5 + random.below(3) as i32;
        }
        let mut game = Game::new(setup);
        let mut placed = filled_cells(&game);
        while !game.is_over() {
            let before = game.tally();
            if random.below(3) == 0 {
                game.tick();
            } else {
                random_input(&mut game, &mut random);
            }
            for event in game.events() {
                if let GameEvent::Locked(piece) = event {
                    placed += game.form(piece.brick, piece.turn).cells().count() as u32;
                }
            }
            assert!(game.tally().score >= before.score && game.tally().level >= before.level);
            if let Some(piece) = game.piece() {
                if !game.field.fits(game.form(piece.brick, piece.turn), piece.x, piece.y) {
                    // As on the console, where a game ends only when such a piece locks.
                    assert!(
                        rules.family() == Rules::Retro && game.events().contains(&GameEvent::Spawned),
                        "{seed}"
                    );
                    break;
                }
                assert_eq!(game.field.full_rows(), 0, "{seed}");
                let cleared = game.tally().lines * game.field.columns() as u32;
                assert_eq!(filled_cells(&game) + cleared, placed, "{seed}");
            }
        }
        lines += game.tally().lines;
    }
    assert!(lines > 20);
}
