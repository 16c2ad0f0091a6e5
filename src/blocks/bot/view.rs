//! All that the bot knows of a game, which is what a player's screen shows.

use std::sync::Arc;

use super::bitboard::Bitboard;
use super::move_generator::{MoveGenerator, Physics, Placement};
use crate::blocks::movement::piece_set::PieceSet;
use crate::blocks::rules::scoring::Streaks;
use crate::blocks::{Action, BrickId, Game, Letter, Piece, Spin};

/// The smallest field on which it pays to stack for attack.
const MIN_STANDARD_COLUMNS: i32 = 8;
const MIN_STANDARD_ROWS: i32 = 16;
/// With this many empty rows under it, a brick moves as it would at any greater height.
const OPEN_AIR_ROWS: i32 = 2;

#[derive(Clone)]
pub struct BotView {
    pub piece_set: Arc<PieceSet>,
    pub board: Bitboard,
    pub visible_rows: i32,
    ceiling: i32,
    has_instant_gravity: bool,
    pub piece: Piece,
    pub spin: Spin,
    /// The falling brick, and then the previews.
    pub queue: Vec<BrickId>,
    pub held: Option<BrickId>,
    pub may_hold: bool,
    pub streaks: Streaks,
    /// In rows.
    pub incoming_garbage: i32,
    /// The set is the seven tetrominoes, and the field is wide and tall enough to stack them for attack.
    pub is_standard: bool,
}

impl BotView {
    /// None while no brick is falling.
    pub fn new(game: &Game) -> Option<BotView> {
        let piece = game.piece()?;
        let field = game.field();
        Some(BotView {
            piece_set: Arc::clone(game.piece_set()),
            board: Bitboard::new(field.columns(), field.filled_rows()),
            visible_rows: field.rows(),
            ceiling: field.ceiling(),
            has_instant_gravity: game.has_instant_gravity(),
            piece,
            spin: game.spin(),
            queue: std::iter::once(piece.brick).chain(game.previews()).collect(),
            held: game.held_brick().map(|held| held.brick),
            may_hold: game.rules().allows(Action::Hold) && game.held_brick().is_none_or(|held| held.may_swap),
            streaks: game.streaks(),
            incoming_garbage: game.incoming().total as i32,
            is_standard: is_standard(game),
        })
    }

    /// Generates the placements of the falling brick, from where it is now.
    pub fn generate_from_current(&self, generator: &mut MoveGenerator) {
        generator.generate(self.physics(), &self.board, self.piece, self.spin);
    }

    /// Generates the placements of a brick that has yet to spawn on `board`.
    pub fn generate_from_spawn(&self, generator: &mut MoveGenerator, board: &Bitboard, brick: BrickId) {
        let mut piece = self.spawn(board, brick);

        // Starting just above the stack gives the same placements with less work.
        let lowest_bottom = (0..4).map(|turn| self.piece_set.form(brick, turn).bottom).min().unwrap_or(0);
        piece.y = piece.y.min(board.height() + OPEN_AIR_ROWS - lowest_bottom);

        generator.generate(self.physics(), board, piece, Spin::None);
    }

    /// The presses that take the falling brick to a placement, without the drop. None if it is out of reach.
    pub fn route(&self, placement: Placement) -> Option<Vec<Action>> {
        let mut generator = MoveGenerator::new();
        self.generate_from_current(&mut generator);
        generator.route_to(&self.piece_set, placement)
    }

    /// As `route`, for the brick that a hold brings out. The hold is the first press.
    pub fn route_with_hold(&self, placement: Placement) -> Option<Vec<Action>> {
        let mut generator = MoveGenerator::new();
        self.generate_from_spawn(&mut generator, &self.board, placement.piece.brick);
        let mut route = generator.route_to(&self.piece_set, placement)?;
        route.insert(0, Action::Hold);
        Some(route)
    }

    fn physics(&self) -> Physics<'_> {
        Physics {
            piece_set: &self.piece_set,
            ceiling: self.ceiling,
            has_instant_gravity: self.has_instant_gravity,
        }
    }

    fn spawn(&self, board: &Bitboard, brick: BrickId) -> Piece {
        let rules = self.piece_set.rules;
        let form = self.piece_set.form(brick, 0);
        let (x, mut y) = rules.spawn_point(form, board.columns, self.visible_rows);

        // A brick that spawns above the field moves down a row at once, if it can.
        let fits_at = |y: i32| (board.fit_mask(form, (y + form.bottom) as usize) >> (x + form.left)) & 1 == 1;
        if rules.spawns_above && fits_at(y) && fits_at(y - 1) {
            y -= 1;
        }
        Piece { brick, turn: 0, x, y }
    }
}

fn is_standard(game: &Game) -> bool {
    let setup = game.setup();
    let field = game.field();
    let has_tetrominoes = setup.bricks.len() == Letter::ALL.len()
        && Letter::ALL.iter().all(|&letter| setup.find_brick(letter).is_some());
    has_tetrominoes && field.columns() >= MIN_STANDARD_COLUMNS && field.rows() >= MIN_STANDARD_ROWS
}
