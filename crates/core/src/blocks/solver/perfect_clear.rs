//! A depth-first search for a perfect clear, by the game's own moves and with any bricks.
//!
//! It remembers what has failed, so that many queues on one field cost little more than one.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use crate::blocks::bot::{BotView, Plan};
use crate::blocks::movement::bitboard::Bitboard;
use crate::blocks::movement::generator::MoveGenerator;
use crate::blocks::movement::physics::{Physics, Placement};
use crate::blocks::{Action, BrickId, Form};

/// Each table is emptied when it has grown to this many entries, which bounds the memory.
const MAX_REMEMBERED_MOVES: usize = 200_000;
const MAX_REMEMBERED_FAILURES: usize = 1_700_000;
/// It asks whether it is still wanted after this many positions.
const POSITIONS_BETWEEN_CHECKS: u64 = 1 << 12;

/// The search reached its limit, or was no longer wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GaveUp;

/// The bricks that are on offer. The last may come from hold, as it may in a game.
#[derive(Clone, Copy)]
pub struct Supply<'a> {
    pub queue: &'a [BrickId],
    pub held: Option<BrickId>,
    /// For the first move.
    pub may_hold: bool,
}

pub struct Solver<'a> {
    physics: Physics,
    pub uses_hold: bool,
    /// The most positions that are searched for one queue.
    pub max_positions: u64,
    pub is_wanted: &'a dyn Fn() -> bool,
    /// By brick.
    cell_counts: Vec<u32>,
    /// A part of the field that is walled off must have a multiple of this many empty cells.
    cell_step: u32,
    generator: MoveGenerator,
    /// The placements worth trying, by the digest of a board with its rows and a brick.
    moves: HashMap<u64, Rc<[Placement]>>,
    /// The digests of positions that have no solution.
    failures: HashSet<u64>,
    positions: u64,
    line: Vec<Plan>,
}

impl<'a> Solver<'a> {
    pub const MAX_POSITIONS: u64 = 20_000_000;

    /// Gravity plays no part.
    pub fn new(physics: &Physics) -> Solver<'a> {
        let piece_set = &physics.piece_set;
        let bricks = 0..piece_set.brick_count() as BrickId;
        let cell_counts: Vec<_> =
            bricks.clone().map(|brick| piece_set.form(brick, 0).cells().count() as u32).collect();
        let stop_at_walls =
            bricks.into_iter().all(|brick| (0..4).all(|turn| is_joined(piece_set.form(brick, turn))));
        Solver {
            physics: Physics { has_instant_gravity: false, ..physics.clone() },
            uses_hold: physics.allows(Action::Hold),
            max_positions: Solver::MAX_POSITIONS,
            is_wanted: &|| true,
            cell_step: if stop_at_walls { cell_counts.iter().copied().fold(0, gcd) } else { 1 },
            cell_counts,
            generator: MoveGenerator::new(),
            moves: HashMap::new(),
            failures: HashSet::new(),
            positions: 0,
            line: Vec::new(),
        }
    }

    /// A clear with the bricks that a player can see, of any height.
    pub fn solve_view(&mut self, view: &BotView) -> Result<Option<Vec<Plan>>, GaveUp> {
        let supply = Supply { queue: &view.queue, held: view.held, may_hold: view.may_hold };
        self.solve(&view.board, view.physics.visible_rows, supply)
    }

    /// The moves of a clear that stays within so many rows. Of several, it is one with the fewest rows.
    pub fn solve(
        &mut self,
        board: &Bitboard,
        max_rows: i32,
        supply: Supply,
    ) -> Result<Option<Vec<Plan>>, GaveUp> {
        self.positions = 0;
        self.line.clear();
        let filled: u32 = board.rows().iter().map(|row| row.count_ones()).sum();
        for rows in board.height().max(1)..=max_rows {
            let empty = (rows * board.columns) as u32 - filled;
            let supply = Supply { queue: self.useful_part(supply.queue, empty), ..supply };
            if self.can_add_up_to(empty, supply) && self.search(board, rows, supply)? {
                return Ok(Some(self.line.clone()));
            }
        }
        Ok(None)
    }

    /// The start of the queue, with as many bricks as could be drawn while filling so many cells.
    fn useful_part<'q>(&self, queue: &'q [BrickId], empty: u32) -> &'q [BrickId] {
        let smallest = self.cell_counts.iter().copied().min().unwrap_or(1);
        &queue[..queue.len().min((empty / smallest) as usize + usize::from(self.uses_hold))]
    }

    /// Whether some start of the supply, less a brick that is left in hold, has just so many cells.
    fn can_add_up_to(&self, empty: u32, supply: Supply) -> bool {
        let bricks = supply.held.iter().filter(|_| self.uses_hold).chain(supply.queue);
        let counts: Vec<u32> = bricks.map(|&brick| self.cell_counts[usize::from(brick)]).collect();
        let mut total = 0;
        for (index, count) in counts.iter().enumerate() {
            total += count;
            let leaves_one_out = self.uses_hold && counts[..index].iter().any(|held| total - held == empty);
            if total == empty || leaves_one_out {
                return true;
            }
        }
        false
    }

    /// `rows` is how many are still to be cleared. On success, `line` has the moves.
    fn search(&mut self, board: &Bitboard, rows: i32, supply: Supply) -> Result<bool, GaveUp> {
        self.positions += 1;
        let is_time_to_check = self.positions.is_multiple_of(POSITIONS_BETWEEN_CHECKS);
        if self.positions > self.max_positions || (is_time_to_check && !(self.is_wanted)()) {
            return Err(GaveUp);
        }
        let place = mixed(board.digest(), rows as u64);
        let position = supply.digest(place);
        if self.failures.contains(&position) {
            return Ok(false);
        }

        let mut after = Bitboard::new(board.columns, &[]);
        for holds in [false, true] {
            let Some((brick, rest)) = supply.draw(holds).filter(|_| self.uses_hold || !holds) else {
                continue;
            };
            for &placement in self.useful_moves(board, rows, place, brick, &mut after).iter() {
                let lines = self.physics.place(board, placement.piece, &mut after).lines as i32;
                self.line.push(Plan { holds, placement });
                if after.rows().is_empty() || self.search(&after, rows - lines, rest)? {
                    return Ok(true);
                }
                self.line.pop();
            }
        }

        if self.failures.len() == MAX_REMEMBERED_FAILURES {
            self.failures.clear();
        }
        self.failures.insert(position);
        Ok(false)
    }

    /// The placements that stay within the rows and wall off no part that cannot be filled, the lowest first.
    fn useful_moves(
        &mut self,
        board: &Bitboard,
        rows: i32,
        place: u64,
        brick: BrickId,
        scratch: &mut Bitboard,
    ) -> Rc<[Placement]> {
        let key = mixed(place, brick.into());
        if let Some(moves) = self.moves.get(&key) {
            return Rc::clone(moves);
        }

        let piece_set = &self.physics.piece_set;
        let mut moves: Vec<Placement> = Vec::new();
        for &placement in self.generator.of_new_brick(&self.physics, board, brick) {
            let piece = placement.piece;
            let is_inside = piece_set.bottom_row(piece) + piece_set.piece_form(piece).height <= rows;
            // A place may be listed again for a spin, which makes no difference here.
            if is_inside && moves.iter().all(|other| other.piece != piece) {
                let lines = self.physics.place(board, piece, scratch).lines as i32;
                if can_be_filled(scratch, rows - lines, self.cell_step) {
                    moves.push(placement);
                }
            }
        }
        moves.sort_by_key(|placement| (placement.is_tuck, piece_set.bottom_row(placement.piece)));

        if self.moves.len() == MAX_REMEMBERED_MOVES {
            self.moves.clear();
        }
        Rc::clone(self.moves.entry(key).or_insert(moves.into()))
    }
}

impl Supply<'_> {
    /// The brick to place and what is left. None if there is none, or if the hold would change nothing.
    fn draw(self, holds: bool) -> Option<(BrickId, Self)> {
        let first = self.queue.first().copied();
        let rest = Supply { queue: self.queue.get(1..).unwrap_or_default(), may_hold: true, ..self };
        if !holds {
            return Some((first?, rest));
        }
        if !self.may_hold || self.held == first {
            return None;
        }
        let swapped = Supply { held: first, ..rest };
        match self.held {
            Some(brick) => Some((brick, swapped)),
            None => swapped.draw(false),
        }
    }

    fn digest(self, seed: u64) -> u64 {
        let held = self.held.map_or(0, |brick| 1 + u64::from(brick));
        let start = mixed(seed, 2 * held + u64::from(self.may_hold));
        self.queue.iter().fold(start, |digest, &brick| mixed(digest, brick.into()))
    }
}

fn mixed(digest: u64, number: u64) -> u64 {
    (digest.rotate_left(29) ^ number).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// Two columns are walled off from each other if in no row both are empty. No clear can change that.
fn can_be_filled(board: &Bitboard, rows: i32, cell_step: u32) -> bool {
    if board.height() < rows {
        return true;
    }
    let mut walls = board.full_row() >> 1;
    for row in board.rows() {
        walls &= row | (row >> 1);
    }
    while walls != 0 {
        let left_of_wall = walls ^ (walls - 1);
        let empty: u32 = board.rows().iter().map(|row| (!row & left_of_wall).count_ones()).sum();
        if !empty.is_multiple_of(cell_step) {
            return false;
        }
        walls &= walls - 1;
    }
    true
}

/// Each two neighbouring columns share a row, so the form cannot reach across a wall.
fn is_joined(form: &Form) -> bool {
    let joins = form.rows.iter().fold(0, |joins, row| joins | (row & (row >> 1)));
    joins == (1 << (form.width - 1)) - 1
}

fn gcd(one: u32, other: u32) -> u32 {
    if other == 0 { one } else { gcd(other, one % other) }
}
