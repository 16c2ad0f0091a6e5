//! A plain player that keeps the stack low, at a brisk human pace. It makes games for benchmarks and tests.

use crate::blocks::{Action, Game, Paint, Piece, Run, Setup, Stroke};

const TICKS_PER_PRESS: u32 = 3;

/// Plays by presses, as a person does, until the game ends or about `ticks` have passed.
pub fn play(setup: Setup, ticks: u32) -> Run {
    let mut run = Run::new(setup);
    let goes_on = |game: &Game| !game.is_over() && game.tally().ticks < ticks;
    while goes_on(run.game()) {
        let (game, placed) = (run.game(), run.game().tally().pieces);
        let Some(piece) = game.piece() else {
            run.tick();
            continue;
        };
        let routes = game.piece_set().all_routes(game.field(), piece.brick).iter();
        let best = routes
            .filter(|route| game.piece_set().fits(game.field(), route.to))
            .min_by_key(|route| cost(game, route.to));
        for stroke in best.map(|route| route.strokes.clone()).unwrap_or_default() {
            match stroke {
                Stroke::Tap(action) => press(&mut run, action, |_| false),
                Stroke::Hold(action) => {
                    let has_room = |game: &Game| {
                        game.piece()
                            .and_then(|piece| {
                                game.piece_set().stepped(game.field(), piece, action.shift()?, 0)
                            })
                            .is_some()
                    };
                    press(&mut run, action, has_room);
                }
            }
        }
        let drop = if run.game().rules().allows(Action::Drop) { Action::Drop } else { Action::SoftDrop };
        press(&mut run, drop, |game| goes_on(game) && game.tally().pieces == placed);
    }
    run
}

/// Holds a key for a moment, and then for as long as `keep_on` says.
fn press(run: &mut Run, action: Action, keep_on: impl Fn(&Game) -> bool) {
    run.input(action, true);
    (0..TICKS_PER_PRESS).for_each(|_| run.tick());
    while keep_on(run.game()) {
        run.tick();
    }
    run.input(action, false);
    (0..TICKS_PER_PRESS).for_each(|_| run.tick());
}

/// Pierre Dellacherie's measures of a bad stack: a high landing, ragged rows and columns, holes and wells.
fn cost(game: &Game, piece: Piece) -> i32 {
    let (piece, mut field) = (game.landing(piece), game.field().clone());
    let form = game.form(piece.brick, piece.turn);
    field.place(form, piece.x, piece.y, Paint::Garbage);
    field.clear_full_rows();
    let filled = |x, y| field.is_blocked(x, y);
    let mut cost = piece.y + form.bottom + form.height / 2;
    for x in 0..=field.columns() {
        let (mut covered, mut well_depth) = (false, 0);
        for y in (0..field.rows() + 2).rev() {
            covered |= filled(x, y);
            well_depth =
                if !filled(x, y) && filled(x - 1, y) && filled(x + 1, y) { well_depth + 1 } else { 0 };
            let edges =
                i32::from(filled(x, y) != filled(x - 1, y)) + 2 * i32::from(filled(x, y) != filled(x, y - 1));
            cost += edges + well_depth + 3 * i32::from(covered && !filled(x, y));
        }
    }
    cost
}
