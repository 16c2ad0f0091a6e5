//! The rules, played through presses and ticks.

mod handling;
mod modern;
mod modes;
mod originals;
mod retro;

use super::*;
use crate::blocks::formats::brick_file;
use crate::blocks::{Buffering, Mode, Rules};

fn dealing(rules: Rules, letters: &str) -> Setup {
    let setup = Setup::standard(rules, 1);
    Setup { queue: setup.queue_from(letters).unwrap(), ..setup }
}

fn on_board(rules: Rules, letters: &str, board: &str) -> Game {
    Game::new(Setup { board: board.into(), ..dealing(rules, letters) })
}

fn tap(game: &mut Game, actions: &[Action]) {
    for &action in actions {
        game.input(action, true);
        game.input(action, false);
    }
}

fn wait(game: &mut Game, ticks: u32) {
    (0..ticks).for_each(|_| game.tick());
}

/// Column and row of the falling piece's cells, from the field's top left.
fn cells(game: &Game) -> Vec<(i32, i32)> {
    let (piece, top) = (game.piece().unwrap(), game.field.rows() - 1);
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
    cells(game).iter().map(|cell| cell.0).min().unwrap()
}

fn stack(game: &Game) -> String {
    game.field.diagram(|_| None).replace('X', "#")
}

#[test]
fn nothing_happens_before_the_tick_that_the_game_names() {
    let mut random = Random::new(5, Stream::Decoration);
    for (seed, rules) in (0..200).zip(Rules::ALL.into_iter().cycle()) {
        let mut time = || [0, 0, 17, 40, 133][random.below(5)];
        let handling = Handling {
            das_ms: time(),
            arr_ms: time(),
            das_cut_ms: time(),
            soft_drop_guard_ms: time(),
            ..Handling::default()
        };
        let handling = Handling { soft_drop_factor: random.below(3) as u32 * 7, ..handling };
        let mode = Mode::parse(["marathon", "ultra", "dig-18"][random.below(3)]).unwrap();
        let level = rules.ruleset().start_levels().nth(random.below(20)).unwrap_or(1);
        let mut game = Game::new(Setup { handling, mode, level, ..Setup::standard(rules, seed) });
        while let Some(ticks) = game.ticks_to_next_change() {
            for _ in 1..ticks {
                game.tick();
                assert_eq!(game.events(), [], "{rules:?} {handling:?}");
            }
            game.tick();
            game.input(Action::ALL[random.below(Action::ALL.len())], random.below(2) == 0);
        }
        assert!(game.is_over());
    }
}

#[test]
fn under_random_play_no_cell_is_made_or_lost_and_no_brick_overlaps() {
    let (mut random, mut lines) = (Random::new(6, Stream::Decoration), 0);
    for (seed, rules) in (0..300).zip(Rules::ALL.into_iter().cycle()) {
        let mut setup = Setup::standard(rules, seed);
        if rules.ruleset().any_bricks {
            setup.bricks = brick_file::built_in(["easy", "pentominoes", "wild"][random.below(3)]).unwrap();
            setup.columns = 5 + random.below(3) as i32;
        }
        let filled = |game: &Game| game.field.filled_rows().iter().map(|row| row.count_ones()).sum::<u32>();
        let mut game = Game::new(setup);
        let mut placed = filled(&game);
        while !game.is_over() {
            let before = game.tally();
            match random.below(3) {
                0 => game.tick(),
                _ => game.input(Action::ALL[random.below(Action::ALL.len())], random.below(2) == 0),
            }
            for event in game.events() {
                if let GameEvent::Locked(piece) = event {
                    placed += game.form(piece.brick, piece.turn).cells().count() as u32;
                }
            }
            assert!(game.tally().score >= before.score && game.tally().level >= before.level);
            if let Some(piece) = game.piece().filter(|_| !game.is_over()) {
                if !game.field.fits(game.form(piece.brick, piece.turn), piece.x, piece.y) {
                    // As on the console, where a game ends only when such a brick locks.
                    assert!(rules == Rules::Retro && game.events().contains(&GameEvent::Spawned), "{seed}");
                    break;
                }
                assert_eq!(game.field.full_rows(), 0, "{seed}");
                assert_eq!(
                    filled(&game) + game.tally().lines * game.field.columns() as u32,
                    placed,
                    "{seed}"
                );
            }
        }
        lines += game.tally().lines;
    }
    assert!(lines > 20);
}
