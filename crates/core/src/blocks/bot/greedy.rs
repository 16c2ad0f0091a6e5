//! A greedy player that keeps the stack low, at a brisk human pace. It makes games for benchmarks and tests.

use crate::blocks::{Action, Field, Game, Paint, Piece, Run, Setup, Stroke};

const TICKS_PER_PRESS: u32 = 3;
const COLUMN_TRANSITION_COST: i32 = 2;
const HOLE_COST: i32 = 3;

/// Plays by key presses, as a person does, until the game ends or about `max_ticks` have passed.
pub fn play(setup: Setup, max_ticks: u32) -> Run {
    let goes_on = |game: &Game| !game.is_over() && game.tally().ticks < max_ticks;
    let mut run = Run::new(setup);
    while goes_on(run.game()) {
        let Some(piece) = run.game().piece() else {
            run.tick();
            continue;
        };
        let placed = run.game().tally().pieces;

        for stroke in best_strokes(run.game(), piece) {
            match stroke {
                Stroke::Tap(action) => press(&mut run, action, |_| false),
                Stroke::Hold(action) => press(&mut run, action, |game| can_shift(game, action)),
            }
        }

        let drop = if run.game().rules().has_hard_drop() { Action::Drop } else { Action::SoftDrop };
        press(&mut run, drop, |game| goes_on(game) && game.tally().pieces == placed);
    }
    run
}

/// The finesse route to the cheapest straight drop.
fn best_strokes(game: &Game, piece: Piece) -> Vec<Stroke> {
    let piece_set = game.piece_set();
    let best = piece_set
        .all_routes(game.field(), piece.brick)
        .iter()
        .filter(|route| piece_set.fits(game.field(), route.to))
        .min_by_key(|route| drop_cost(game, route.to));
    best.map(|route| route.strokes.clone()).unwrap_or_default()
}

fn can_shift(game: &Game, action: Action) -> bool {
    let Some(piece) = game.piece() else { return false };
    let Some(dx) = action.shift() else { return false };
    game.piece_set().fits(game.field(), piece.moved(dx, 0))
}

/// Holds a key for a moment, and then for as long as `keeps_holding` returns true.
fn press(run: &mut Run, action: Action, keeps_holding: impl Fn(&Game) -> bool) {
    run.input(action, true);
    wait(run);
    while keeps_holding(run.game()) {
        run.tick();
    }
    run.input(action, false);
    wait(run);
}

fn wait(run: &mut Run) {
    for _ in 0..TICKS_PER_PRESS {
        run.tick();
    }
}

/// Pierre Dellacherie's features: landing height, row and column transitions, holes and wells.
fn drop_cost(game: &Game, piece: Piece) -> i32 {
    let piece = game.landing(piece);
    let form = game.form(piece.brick, piece.turn);
    let mut field = game.field().clone();
    field.place(form, piece.x, piece.y, Paint::Garbage);
    field.clear_full_rows();

    let landing_height = piece.y + form.bottom + form.height / 2;
    // The right wall counts as a column, for the transitions next to it.
    let stack_cost: i32 = (0..=field.columns()).map(|x| column_cost(&field, x)).sum();
    landing_height + stack_cost
}

fn column_cost(field: &Field, x: i32) -> i32 {
    let mut cost = 0;
    let mut is_covered = false;
    let mut well_depth = 0;
    for y in (0..field.rows() + 2).rev() {
        let is_filled = field.is_blocked(x, y);
        if is_filled != field.is_blocked(x - 1, y) {
            cost += 1;
        }
        if is_filled != field.is_blocked(x, y - 1) {
            cost += COLUMN_TRANSITION_COST;
        }
        if is_covered && !is_filled {
            cost += HOLE_COST;
        }
        is_covered |= is_filled;

        let is_well = !is_filled && field.is_blocked(x - 1, y) && field.is_blocked(x + 1, y);
        well_depth = if is_well { well_depth + 1 } else { 0 };
        cost += well_depth;
    }
    cost
}
