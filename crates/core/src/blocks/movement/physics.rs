//! What decides where a brick can go, apart from the stack.

use std::sync::Arc;

use super::bitboard::{Bitboard, Cleared};
use super::piece_set::PieceSet;
use crate::blocks::{Action, BrickId, Field, Piece, Spin};

/// With this many empty rows under it, a brick moves as it would at any greater height.
const OPEN_AIR_ROWS: i32 = 2;

/// Where a brick comes to rest, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub piece: Piece,
    pub spin: Spin,
    /// Reaching it takes a move after a soft drop.
    pub is_tuck: bool,
}

#[derive(Clone)]
pub struct Physics {
    pub piece_set: Arc<PieceSet>,
    pub visible_rows: i32,
    /// The number of rows in the field, the hidden ones included.
    pub ceiling: i32,
    pub has_instant_gravity: bool,
    pub has_half_turns: bool,
    /// A soft drop may end at any row. Otherwise it goes to the floor.
    pub stops_midway: bool,
}

impl Physics {
    /// With every move that the rules allow, no gravity, and soft drops that go to the floor.
    pub fn new(piece_set: Arc<PieceSet>, field: &Field) -> Physics {
        Physics {
            has_half_turns: piece_set.rules.allows(Action::HalfTurn),
            piece_set,
            visible_rows: field.rows(),
            ceiling: field.ceiling(),
            has_instant_gravity: false,
            stops_midway: false,
        }
    }

    pub fn allows(&self, action: Action) -> bool {
        if action == Action::HalfTurn { self.has_half_turns } else { self.piece_set.rules.allows(action) }
    }

    #[inline]
    pub fn can_spin(&self, brick: BrickId) -> bool {
        self.piece_set.can_spin(brick)
    }

    pub fn fits(&self, board: &Bitboard, piece: Piece) -> bool {
        let form = self.piece_set.piece_form(piece);
        let bottom = piece.y + form.bottom;
        bottom + form.height <= self.ceiling && board.fits(form, piece.x + form.left, bottom)
    }

    /// The piece after as many steps in one direction as fit.
    pub fn slid(&self, board: &Bitboard, mut piece: Piece, dx: i32, dy: i32) -> Piece {
        while self.fits(board, piece.moved(dx, dy)) {
            piece = piece.moved(dx, dy);
        }
        piece
    }

    /// A new piece as the game shows it first, where it may or may not fit.
    pub fn spawned(&self, board: &Bitboard, brick: BrickId) -> Piece {
        let rules = &self.piece_set.rules;
        let (x, y) = rules.spawn_point(self.piece_set.form(brick, 0), board.columns, self.visible_rows);
        let piece = Piece { brick, turn: 0, x, y };
        let lower = piece.moved(0, -1);
        if rules.spawns_above && self.fits(board, piece) && self.fits(board, lower) { lower } else { piece }
    }

    /// A piece brought down to just above the stack, where it has the same placements for less work.
    pub fn lowered(&self, board: &Bitboard, piece: Piece) -> Piece {
        let lowest_bottom = (0..4).map(|turn| self.piece_set.form(piece.brick, turn).bottom).min();
        Piece { y: piece.y.min(board.height() + OPEN_AIR_ROWS - lowest_bottom.unwrap_or(0)), ..piece }
    }

    /// Whether locking there ends the game, because the piece is wholly above the field.
    pub fn is_lock_out(&self, piece: Piece) -> bool {
        self.piece_set.rules.spawns_above && self.piece_set.bottom_row(piece) >= self.visible_rows
    }

    /// Overwrites `after` with `before`, plus the piece, less the full rows.
    #[inline]
    pub fn place(&self, before: &Bitboard, piece: Piece, after: &mut Bitboard) -> Cleared {
        let form = self.piece_set.piece_form(piece);
        after.copy_and_place(before, form, piece.x + form.left, (piece.y + form.bottom) as usize)
    }
}
