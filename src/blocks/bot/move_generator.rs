//! Finds every placement that a brick can reach, and the presses that lead there, by breadth-first search.
//!
//! A soft drop always goes to the floor.

use super::bitboard::{Bitboard, MAX_ROWS};
use crate::blocks::movement::piece_set::PieceSet;
use crate::blocks::{Action, Form, Letter, Piece, Spin};

/// How many rows a brick may climb above its start by kicks.
const MAX_CLIMB: i32 = 2;
/// How many rows above a brick a kick may test.
const MAX_KICK: i32 = 5;
const TURNS: usize = 4;
const SPIN_KINDS: usize = 3;
/// In the order in which they are tried, which decides between routes of equal length.
const MOVES: [Action; 5] =
    [Action::Clockwise, Action::Anticlockwise, Action::HalfTurn, Action::Left, Action::Right];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub piece: Piece,
    pub spin: Spin,
    /// Reaching it takes a move after a soft drop.
    pub is_tuck: bool,
}

/// What decides how bricks move, apart from the stack.
#[derive(Clone, Copy)]
pub struct Physics<'a> {
    pub piece_set: &'a PieceSet,
    /// The number of rows in the field, the hidden ones included.
    pub ceiling: i32,
    pub has_instant_gravity: bool,
}

/// What stays the same during one call of `generate`.
struct Conditions<'a> {
    physics: Physics<'a>,
    board: &'a Bitboard,
    /// `MOVES`, with a gap for each that the rules do not allow.
    moves: [Option<Action>; MOVES.len()],
    can_spin: bool,
}

/// A position that the brick has reached, in the air or at rest.
#[derive(Clone, Copy)]
struct Node {
    placement: Placement,
    /// None for the start.
    reached_by: Option<Step>,
}

#[derive(Clone, Copy)]
struct Step {
    /// An index into the nodes.
    parent: u32,
    action: Action,
}

/// A piece by its turn, its leftmost column and its bottom row.
struct Position {
    turn: usize,
    x: i32,
    y: i32,
}

/// Holds a position as bit `x` of `[turn][y]`.
type PositionSet = [[u64; MAX_ROWS]; TURNS];

/// It reuses its memory from one brick to the next.
pub struct MoveGenerator {
    forms: [Form; TURNS],
    fitting: PositionSet,
    visited: PositionSet,
    /// The placements that have been found, by spin. Turns that look alike share the entry of the first.
    listed: [PositionSet; SPIN_KINDS],
    /// In the order of finding, so it is also the search's queue.
    nodes: Vec<Node>,
    /// The indices of the nodes that are placements.
    resting: Vec<u32>,
}

impl MoveGenerator {
    pub fn new() -> MoveGenerator {
        const EMPTY: PositionSet = [[0; MAX_ROWS]; TURNS];
        const NO_FORM: Form = Form { rows: [0; 5], left: 0, bottom: 0, width: 0, height: 0 };
        MoveGenerator {
            forms: [NO_FORM; TURNS],
            fitting: EMPTY,
            visited: EMPTY,
            listed: [EMPTY; SPIN_KINDS],
            nodes: Vec::new(),
            resting: Vec::new(),
        }
    }

    /// Finds nothing if the brick does not fit at its start.
    pub fn generate(&mut self, physics: Physics, board: &Bitboard, start: Piece, spin: Spin) {
        self.reset(physics, board, start);
        if !self.fits(start) {
            return;
        }

        let rules = physics.piece_set.rules;
        let conditions = Conditions {
            physics,
            board,
            moves: MOVES.map(|action| rules.allows(action).then_some(action)),
            can_spin: rules.scoring.rewards_spins()
                && physics.piece_set.letter(start.brick) == Some(Letter::T),
        };
        let piece = self.after_gravity(physics, start);
        self.visit(Placement { piece, spin, is_tuck: false }, None);

        // Moves in the air come first, so that no route has a soft drop that it does not need.
        self.explore_air(&conditions);
        self.explore_drops_and_tucks(&conditions);
    }

    pub fn placement_count(&self) -> usize {
        self.resting.len()
    }

    pub fn placement(&self, index: usize) -> Placement {
        self.nodes[self.resting[index] as usize].placement
    }

    /// The presses that bring the brick over a placement or into it, so that only the drop is left.
    pub fn route_to(&self, piece_set: &PieceSet, target: Placement) -> Option<Vec<Action>> {
        let footprint = piece_set.footprint(target.piece);
        let mut resting = self.resting.iter().map(|&index| &self.nodes[index as usize]);
        let mut node = resting.find(|node| {
            piece_set.footprint(node.placement.piece) == footprint && node.placement.spin == target.spin
        })?;

        let mut route = Vec::new();
        while let Some(step) = node.reached_by {
            let is_final_drop = route.is_empty() && step.action == Action::SoftDrop;
            if !is_final_drop {
                route.push(step.action);
            }
            node = &self.nodes[step.parent as usize];
        }
        route.reverse();
        Some(route)
    }

    /// Prepares only the rows that the brick can reach or test.
    fn reset(&mut self, physics: Physics, board: &Bitboard, start: Piece) {
        self.forms = [0, 1, 2, 3].map(|turn| *physics.piece_set.form(start.brick, turn));
        self.nodes.clear();
        self.resting.clear();

        let top_row = self.forms.iter().map(|form| start.y + form.bottom).max().unwrap_or(0) + MAX_CLIMB;
        let rows = MAX_ROWS.min((top_row + MAX_KICK + 1) as usize);
        for (turn, form) in self.forms.iter().enumerate() {
            for y in 0..rows {
                let is_under_ceiling = y as i32 + form.height <= physics.ceiling;
                self.fitting[turn][y] = if is_under_ceiling { board.fit_mask(form, y) } else { 0 };
                // Rows that count as visited are not explored, which stops the climb.
                self.visited[turn][y] = if y as i32 > top_row { u64::MAX } else { 0 };
                for listed in &mut self.listed {
                    listed[turn][y] = 0;
                }
            }
        }
    }

    fn explore_air(&mut self, conditions: &Conditions) {
        let is_tuck = false;
        let mut index = 0;
        while index < self.nodes.len() {
            self.try_moves(conditions, index, is_tuck);
            index += 1;
        }
    }

    fn explore_drops_and_tucks(&mut self, conditions: &Conditions) {
        let air_nodes = self.nodes.len();
        let has_overhang = conditions.board.has_overhang();
        let mut index = 0;
        while index < self.nodes.len() {
            self.try_soft_drop(index);
            let is_tuck = index >= air_nodes;
            if is_tuck && has_overhang {
                self.try_moves(conditions, index, is_tuck);
            }
            index += 1;
        }
    }

    #[inline]
    fn try_soft_drop(&mut self, parent: usize) {
        let from = self.nodes[parent].placement;
        let piece = self.landing(from.piece);
        if piece != from.piece {
            let step = Step { parent: parent as u32, action: Action::SoftDrop };
            self.visit(Placement { piece, spin: Spin::None, ..from }, Some(step));
        }
    }

    fn try_moves(&mut self, conditions: &Conditions, parent: usize, is_tuck: bool) {
        let piece_set = conditions.physics.piece_set;
        let from = self.nodes[parent].placement.piece;
        for &action in conditions.moves.iter().flatten() {
            let Some(to) = self.after_move(piece_set, from, action) else { continue };

            let is_turn = action.shift().is_none();
            let spin = if conditions.can_spin && is_turn && self.is_resting(to) {
                piece_set.spin(|x, y| conditions.board.is_blocked(x, y), from, to)
            } else {
                Spin::None
            };
            let piece = self.after_gravity(conditions.physics, to);
            self.visit(Placement { piece, spin, is_tuck }, Some(Step { parent: parent as u32, action }));
        }
    }

    /// Adds a node if its position is new, or if it rests there with a new kind of spin.
    #[inline(always)]
    fn visit(&mut self, placement: Placement, reached_by: Option<Step>) {
        let Position { turn, x, y } = self.position(placement.piece);
        let is_new_position = insert_bit(&mut self.visited[turn][y as usize], x);
        if !is_new_position && placement.spin == Spin::None {
            return;
        }

        let first_alike = self.first_turn_alike(turn);
        let is_new_placement = self.is_resting(placement.piece)
            && insert_bit(&mut self.listed[placement.spin as usize][first_alike][y as usize], x);
        if is_new_placement {
            self.resting.push(self.nodes.len() as u32);
        }
        if is_new_position || is_new_placement {
            self.nodes.push(Node { placement, reached_by });
        }
    }

    #[inline]
    fn first_turn_alike(&self, turn: usize) -> usize {
        (0..turn).find(|&other| self.forms[other].rows == self.forms[turn].rows).unwrap_or(turn)
    }

    /// None if the shift or turn is blocked.
    #[inline]
    fn after_move(&self, piece_set: &PieceSet, piece: Piece, action: Action) -> Option<Piece> {
        if let Some(quarters) = action.quarter_turns() {
            return piece_set.rotated_with(|turned| self.fits(turned), piece, quarters);
        }
        let shifted = piece.moved(action.shift()?, 0);
        if self.fits(shifted) { Some(shifted) } else { None }
    }

    #[inline]
    fn after_gravity(&self, physics: Physics, piece: Piece) -> Piece {
        if physics.has_instant_gravity { self.landing(piece) } else { piece }
    }

    #[inline]
    fn landing(&self, mut piece: Piece) -> Piece {
        while !self.is_resting(piece) {
            piece.y -= 1;
        }
        piece
    }

    #[inline(always)]
    fn is_resting(&self, piece: Piece) -> bool {
        !self.fits(piece.moved(0, -1))
    }

    #[inline(always)]
    fn fits(&self, piece: Piece) -> bool {
        // A negative coordinate becomes too large, so it is out of range too.
        let Position { turn, x, y } = self.position(piece);
        let Some(row) = self.fitting[turn].get(y as usize) else { return false };
        row.checked_shr(x as u32).is_some_and(|shifted| shifted & 1 == 1)
    }

    #[inline(always)]
    fn position(&self, piece: Piece) -> Position {
        let turn = usize::from(piece.turn) % TURNS;
        let form = &self.forms[turn];
        Position { turn, x: piece.x + form.left, y: piece.y + form.bottom }
    }
}

/// Sets a bit, and returns whether it was clear.
#[inline(always)]
fn insert_bit(bits: &mut u64, index: i32) -> bool {
    let is_new = (*bits >> index) & 1 == 0;
    *bits |= 1 << index;
    is_new
}
