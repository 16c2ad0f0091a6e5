//! A line of play as it is shown: for each brick, the field before it and what it cleared.

use crate::blocks::bot::{BotView, Plan};
use crate::blocks::{BrickId, Clear, Field, Game, Paint, Piece};

#[derive(Clone)]
pub struct Step {
    /// Without the piece.
    pub field: Field,
    pub piece: Piece,
    pub clear: Clear,
}

impl Step {
    /// With the piece, and without the rows that it fills.
    pub fn field_after(&self, game: &Game) -> Field {
        let piece = self.piece;
        let mut field = self.field.clone();
        field.place(game.form(piece.brick, piece.turn), piece.x, piece.y, Paint::Brick(piece.brick));
        field.clear_full_rows();
        field
    }
}

/// Plays legal moves from a game's position.
pub fn steps(game: &Game, plans: &[Plan]) -> Vec<Step> {
    let mut view = BotView::of_any_moment(game);
    let mut steps: Vec<Step> = Vec::new();
    for &plan in plans {
        let field = steps.last().map_or_else(|| game.field().clone(), |last| last.field_after(game));
        steps.push(Step { field, piece: plan.placement.piece, clear: view.play(plan) });
    }
    steps
}

/// The cells of all the bricks of a line, where they would lie if no row were cleared on the way.
pub fn overlay(view: &BotView, plans: &[Plan]) -> Vec<(i32, i32, BrickId)> {
    let mut board = view.board.clone();
    // For each row of the field, the one that it was at the start.
    let mut rows: Vec<i32> = (0..2 * view.physics.ceiling).collect();
    let mut cells = Vec::new();
    for plan in plans {
        let piece = plan.placement.piece;
        let form = view.physics.piece_set.piece_form(piece);
        cells
            .extend(form.cells().filter_map(|(x, y, _)| {
                Some((piece.x + x, *rows.get((piece.y + y) as usize)?, piece.brick))
            }));

        let cleared = view.physics.place(&board.clone(), piece, &mut board).brick_rows;
        let is_cleared = |y: i32| (0..form.height).contains(&y) && (cleared >> y) & 1 == 1;
        rows = (0..)
            .zip(rows)
            .filter(|&(y, _)| !is_cleared(y - piece.y - form.bottom))
            .map(|(_, row)| row)
            .collect();
    }
    cells
}
