//! All that the computer is told of a game, which is what is on a player's screen.

use std::sync::Arc;

use super::finder::{Finder, Motion, Placement};
use super::grid::Grid;
use crate::blocks::movement::piece_set::PieceSet;
use crate::blocks::rules::scoring::Streaks;
use crate::blocks::{Action, BrickId, Game, Letter, Piece, Spin};

#[derive(Clone)]
pub struct BotView {
    pub piece_set: Arc<PieceSet>,
    pub grid: Grid,
    /// The visible ones.
    pub rows: i32,
    ceiling: i32,
    sinks: bool,
    pub piece: Piece,
    pub spin: Spin,
    /// The falling brick, and then the previews.
    pub queue: Vec<BrickId>,
    pub held: Option<BrickId>,
    pub may_hold: bool,
    pub streaks: Streaks,
    pub incoming: i32,
    /// The set is the seven tetrominoes, and the field is wide and tall enough to stack them for attack.
    pub is_standard: bool,
}

impl BotView {
    /// None while no brick is falling.
    pub fn of(game: &Game) -> Option<BotView> {
        let (piece, field, setup) = (game.piece()?, game.field(), game.setup());
        let has_tetrominoes = setup.bricks.len() == Letter::ALL.len()
            && Letter::ALL.iter().all(|&letter| setup.find_brick(letter).is_some());
        Some(BotView {
            piece_set: Arc::clone(game.piece_set()),
            grid: Grid::new(field.columns(), field.filled_rows()),
            rows: field.rows(),
            ceiling: field.ceiling(),
            sinks: game.has_instant_gravity(),
            piece,
            spin: game.spin(),
            queue: [piece.brick].into_iter().chain(game.previews()).collect(),
            held: game.held_brick().map(|held| held.brick),
            may_hold: game.rules().allows(Action::Hold) && game.held_brick().is_none_or(|held| held.may_swap),
            streaks: game.streaks(),
            incoming: game.incoming().total as i32,
            is_standard: has_tetrominoes && field.columns() >= 8 && field.rows() >= 16,
        })
    }

    fn motion(&self) -> Motion<'_> {
        Motion { piece_set: &self.piece_set, ceiling: self.ceiling, sinks: self.sinks }
    }

    pub fn find_for_falling(&self, finder: &mut Finder) {
        finder.search(self.motion(), &self.grid, self.piece, self.spin);
    }

    /// For a brick that has yet to appear.
    pub fn find_for_new(&self, finder: &mut Finder, grid: &Grid, brick: BrickId) {
        let (rules, form) = (self.piece_set.rules, self.piece_set.form(brick, 0));
        let (x, y) = rules.spawn_point(form, grid.columns, self.rows);
        let has_room = |y: i32| grid.room_for(form, (y + form.bottom) as usize) >> (x + form.left) & 1 == 1;
        let y = y - i32::from(rules.spawns_above && has_room(y) && has_room(y - 1));
        // Well above the stack it moves the same at any height, and starting lower is quicker.
        let lowest = (0..4).map(|turn| self.piece_set.form(brick, turn).bottom).min().unwrap_or(0);
        let y = y.min(grid.rows().len() as i32 + 2 - lowest);
        finder.search(self.motion(), grid, Piece { brick, turn: 0, x, y }, Spin::None);
    }

    /// The presses up to the drop, a hold included. None if the place can no longer be reached.
    pub fn route(&self, holds: bool, placement: Placement) -> Option<Vec<Action>> {
        let mut finder = Finder::new();
        if holds {
            self.find_for_new(&mut finder, &self.grid, placement.piece.brick);
        } else {
            self.find_for_falling(&mut finder);
        }
        let route = finder.route_to(&self.piece_set, placement)?;
        Some(holds.then_some(Action::Hold).into_iter().chain(route).collect())
    }
}
