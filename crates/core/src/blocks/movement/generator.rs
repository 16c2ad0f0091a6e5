//! Finds every placement that a brick can reach, by a flood fill that moves a whole row of positions at once.

use super::bitboard::{Bitboard, MAX_ROWS};
use super::physics::{Physics, Placement};
use crate::blocks::{Action, BrickId, Form, Piece, Spin};

/// How many rows a brick may climb above its start by kicks.
pub(super) const MAX_CLIMB: i32 = 2;
/// How many rows above a brick a kick may test.
const MAX_KICK: i32 = 5;
const TURNS: usize = 4;
const ROTATIONS: [Action; 3] = [Action::Clockwise, Action::Anticlockwise, Action::HalfTurn];

/// Bit `x` of `[turn][y]` stands for the brick in that turn, with its leftmost column at x and its bottom row at y.
type Positions = [[u64; MAX_ROWS]; TURNS];

/// Some positions of one turn and row.
#[derive(Clone, Copy)]
struct Group {
    turn: usize,
    y: usize,
    columns: u64,
}

/// It reuses its memory from one brick to the next.
pub struct MoveGenerator {
    brick: BrickId,
    forms: [Form; TURNS],
    /// The highest row that may be reached.
    top: usize,
    fitting: Positions,
    reached: Positions,
    /// The placements that need no move after a soft drop.
    straight: Positions,
    mini_spins: Positions,
    full_spins: Positions,
    /// Reached, and not yet moved on from.
    pending: Vec<Group>,
    placements: Vec<Placement>,
}

impl Default for MoveGenerator {
    fn default() -> MoveGenerator {
        MoveGenerator::new()
    }
}

impl MoveGenerator {
    pub fn new() -> MoveGenerator {
        const EMPTY: Positions = [[0; MAX_ROWS]; TURNS];
        const NO_FORM: Form = Form { rows: [0; 5], left: 0, bottom: 0, width: 0, height: 0 };
        MoveGenerator {
            brick: 0,
            forms: [NO_FORM; TURNS],
            top: 0,
            fitting: EMPTY,
            reached: EMPTY,
            straight: EMPTY,
            mini_spins: EMPTY,
            full_spins: EMPTY,
            pending: Vec::new(),
            placements: Vec::new(),
        }
    }

    /// The placements of a brick that has yet to spawn. None if it has no room to.
    pub fn of_new_brick(&mut self, physics: &Physics, board: &Bitboard, brick: BrickId) -> &[Placement] {
        self.of_piece(physics, board, physics.spawned(board, brick), Spin::None)
    }

    /// The placements from where a piece is. `spin` is what it would score if it locked there.
    pub fn of_piece(
        &mut self,
        physics: &Physics,
        board: &Bitboard,
        piece: Piece,
        spin: Spin,
    ) -> &[Placement] {
        self.placements.clear();
        if !physics.fits(board, piece) {
            return &self.placements;
        }

        let start = physics.lowered(board, piece);
        self.reset(physics, board, start);
        let form = physics.piece_set.piece_form(start);
        let y = (start.y + form.bottom) as usize;
        let group = Group { turn: start.turn.into(), y, columns: 1 << (start.x + form.left) };
        self.mark_spin(Group { columns: group.columns & self.resting(group.turn, y), ..group }, spin);
        self.arrive(physics, group);

        self.explore_air(physics, board);
        self.drop_straight();
        if physics.can_spin(self.brick) || self.has_unreached_rest() {
            self.explore_tucks(physics, board);
        }
        self.list_placements(physics);
        &self.placements
    }

    /// Prepares only the rows that the brick can reach or test.
    fn reset(&mut self, physics: &Physics, board: &Bitboard, start: Piece) {
        self.brick = start.brick;
        self.forms = [0, 1, 2, 3].map(|turn| *physics.piece_set.form(start.brick, turn));
        self.pending.clear();

        let top = self.forms.iter().map(|form| start.y + form.bottom).max().unwrap_or(0) + MAX_CLIMB;
        self.top = top as usize;
        let rows = MAX_ROWS.min((top + MAX_KICK + 1) as usize);
        for (turn, form) in self.forms.iter().enumerate() {
            let under_ceiling = rows.min((physics.ceiling - form.height + 1) as usize);
            board.fit_masks(form, &mut self.fitting[turn][..under_ceiling]);
            self.fitting[turn][under_ceiling..rows].fill(0);
            for positions in
                [&mut self.reached, &mut self.straight, &mut self.mini_spins, &mut self.full_spins]
            {
                positions[turn][..=self.top].fill(0);
            }
        }
    }

    /// The moves before any soft drop. It stops once the brick has been everywhere above the stack.
    fn explore_air(&mut self, physics: &Physics, board: &Bitboard) {
        let mut above_stack = [0; TURNS];
        let all_columns = self.forms.map(|form| board.full_row() >> (form.width - 1));
        let mut seen = 0;
        let mut next = 0;
        while next < self.pending.len() {
            for group in &self.pending[seen..] {
                if group.y >= board.rows().len() {
                    above_stack[group.turn] |= group.columns;
                }
            }
            seen = self.pending.len();
            if above_stack == all_columns && !physics.has_instant_gravity {
                break;
            }
            self.move_on(physics, board, self.pending[next]);
            next += 1;
        }
        self.pending.clear();
    }

    fn drop_straight(&mut self) {
        for turn in 0..TURNS {
            let mut falling = 0;
            for y in (0..=self.top).rev() {
                falling |= self.reached[turn][y];
                self.straight[turn][y] = falling & self.resting(turn, y);
                falling &= !self.straight[turn][y];
            }
        }
    }

    /// If not, no tuck can find anything new.
    fn has_unreached_rest(&self) -> bool {
        let is_unreached = |turn: usize, y: usize| self.resting(turn, y) & !self.straight[turn][y] != 0;
        (0..TURNS).any(|turn| (0..=self.top).any(|y| is_unreached(turn, y)))
    }

    fn explore_tucks(&mut self, physics: &Physics, board: &Bitboard) {
        for turn in 0..TURNS {
            for y in 0..=self.top {
                self.soft_drop(physics, Group { turn, y, columns: self.reached[turn][y] });
            }
        }
        while let Some(group) = self.pending.pop() {
            self.move_on(physics, board, group);
            self.soft_drop(physics, group);
        }
    }

    /// Every shift and rotation from some positions.
    fn move_on(&mut self, physics: &Physics, board: &Bitboard, from: Group) {
        // With slower gravity, `enter` has made the shifts already.
        if physics.has_instant_gravity {
            let columns = ((from.columns << 1) | (from.columns >> 1)) & self.fitting[from.turn][from.y];
            self.arrive(physics, Group { columns, ..from });
        }
        for action in ROTATIONS {
            if let Some(quarters) = action.quarter_turns()
                && physics.allows(action)
            {
                self.rotate(physics, board, from, (from.turn + usize::from(quarters)) % TURNS);
            }
        }
    }

    /// Each position takes the first kick that fits.
    fn rotate(&mut self, physics: &Physics, board: &Bitboard, from: Group, turn: usize) {
        let kicks = physics.piece_set.kicks(self.brick, from.turn, turn);
        let mut blocked = from.columns;
        if physics.piece_set.minds_centre(self.brick, from.turn) {
            blocked &= !self.refused_by_centre(physics, board, from, turn);
        }
        for &(kick_x, kick_y) in [(0, 0)].iter().chain(kicks) {
            let dx = kick_x + self.forms[turn].left - self.forms[from.turn].left;
            let y = from.y as i32 + kick_y + self.forms[turn].bottom - self.forms[from.turn].bottom;
            let Some(&fitting) = self.fitting[turn].get(y as usize) else { continue };
            let to = Group { turn, y: y as usize, columns: shifted(blocked, dx) & fitting };
            if to.columns != 0 && to.y <= self.top {
                if physics.can_spin(self.brick) {
                    self.find_spins(physics, board, from, to, dx);
                }
                self.arrive(physics, to);
            }
            blocked &= !shifted(to.columns, -dx);
            if blocked == 0 {
                break;
            }
        }
    }

    /// The positions from which the centre-column rule forbids a turn.
    fn refused_by_centre(&self, physics: &Physics, board: &Bitboard, from: Group, turn: usize) -> u64 {
        let mut refused = 0;
        // Well above the stack nothing can be in the way.
        if from.y <= board.rows().len() + 1 {
            for x in set_bits(from.columns) {
                let flat = self.piece(from.turn, x, from.y);
                let turned = Piece { turn: turn as u8, ..flat };
                if physics.piece_set.is_centre_blocked(|x, y| board.is_blocked(x, y), flat, turned) {
                    refused |= 1 << x;
                }
            }
        }
        refused
    }

    fn find_spins(&mut self, physics: &Physics, board: &Bitboard, from: Group, to: Group, dx: i32) {
        for x in set_bits(to.columns & self.resting(to.turn, to.y)) {
            let before = self.piece(from.turn, x - dx, from.y);
            let spin =
                physics.piece_set.spin(|x, y| board.is_blocked(x, y), before, self.piece(to.turn, x, to.y));
            self.mark_spin(Group { columns: 1 << x, ..to }, spin);
        }
    }

    fn mark_spin(&mut self, group: Group, spin: Spin) {
        match spin {
            Spin::None => {}
            Spin::Mini => self.mini_spins[group.turn][group.y] |= group.columns,
            Spin::Full => self.full_spins[group.turn][group.y] |= group.columns,
        }
    }

    #[inline]
    fn arrive(&mut self, physics: &Physics, group: Group) {
        if physics.has_instant_gravity { self.soft_drop(physics, group) } else { self.enter(physics, group) }
    }

    fn soft_drop(&mut self, physics: &Physics, mut falling: Group) {
        while falling.columns != 0 {
            let landed = falling.columns & self.resting(falling.turn, falling.y);
            let stops_here = physics.stops_midway && !physics.has_instant_gravity;
            self.enter(physics, if stops_here { falling } else { Group { columns: landed, ..falling } });
            falling.columns &= !landed;
            falling.y = falling.y.saturating_sub(1);
        }
    }

    /// Adds those of the positions that are new, and all that shifts lead to from there.
    #[inline]
    fn enter(&mut self, physics: &Physics, Group { turn, y, columns }: Group) {
        let unreached = self.fitting[turn][y] & !self.reached[turn][y];
        let mut columns = columns & unreached;
        if columns == 0 {
            return;
        }
        if !physics.has_instant_gravity {
            let mut edge = columns;
            while edge != 0 {
                edge = ((edge << 1) | (edge >> 1)) & unreached & !columns;
                columns |= edge;
            }
        }
        self.reached[turn][y] |= columns;
        self.pending.push(Group { turn, y, columns });
    }

    /// The positions that fit and cannot move down.
    #[inline(always)]
    fn resting(&self, turn: usize, y: usize) -> u64 {
        let below = if y == 0 { 0 } else { self.fitting[turn][y - 1] };
        self.fitting[turn][y] & !below
    }

    fn list_placements(&mut self, physics: &Physics) {
        // Turns that look alike are listed as the first of them.
        for turn in (0..TURNS).rev() {
            if let Some(first) = (0..turn).find(|&other| self.forms[other].rows == self.forms[turn].rows) {
                for y in 0..=self.top {
                    for positions in
                        [&mut self.reached, &mut self.straight, &mut self.mini_spins, &mut self.full_spins]
                    {
                        positions[first][y] |= std::mem::take(&mut positions[turn][y]);
                    }
                }
            }
        }

        for turn in 0..TURNS {
            for y in 0..=self.top {
                let straight = self.straight[turn][y];
                let tucked = self.reached[turn][y] & self.resting(turn, y) & !straight;
                if straight | tucked == 0 {
                    continue;
                }
                let [mini, full] = [self.mini_spins[turn][y], self.full_spins[turn][y]];
                // With instant gravity every move counts as straight, even a turn that can only be a mini.
                let spun = if physics.has_instant_gravity { mini | full } else { full };
                for (columns, spin, is_tuck) in [
                    (straight & !spun, Spin::None, false),
                    (tucked & !mini & !full, Spin::None, true),
                    (mini, Spin::Mini, true),
                    (full, Spin::Full, true),
                ] {
                    for x in set_bits(columns) {
                        self.placements.push(Placement { piece: self.piece(turn, x, y), spin, is_tuck });
                    }
                }
            }
        }
    }

    #[inline]
    fn piece(&self, turn: usize, left: i32, bottom: usize) -> Piece {
        let form = &self.forms[turn];
        Piece { brick: self.brick, turn: turn as u8, x: left - form.left, y: bottom as i32 - form.bottom }
    }
}

/// Towards the higher bits if `dx` is positive.
#[inline(always)]
fn shifted(columns: u64, dx: i32) -> u64 {
    if dx >= 0 { columns << dx } else { columns >> -dx }
}

#[inline(always)]
fn set_bits(mut bits: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let index = if bits == 0 { None } else { Some(bits.trailing_zeros() as i32) };
        bits &= bits.wrapping_sub(1);
        index
    })
}
