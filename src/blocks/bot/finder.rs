//! Where a brick can be brought to rest, and by which presses. A soft drop always goes to the floor.

use super::grid::{Grid, MOST_ROWS};
use crate::blocks::movement::piece_set::PieceSet;
use crate::blocks::{Action, Form, Letter, Piece, Spin};

/// How far a brick may climb by kicks, and how much further a kick may look.
const CLIMB: i32 = 2;
const KICK: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub piece: Piece,
    pub spin: Spin,
    /// It takes a move after a soft drop.
    pub is_tucked: bool,
}

/// The conditions under which bricks move.
#[derive(Clone, Copy)]
pub struct Motion<'a> {
    pub piece_set: &'a PieceSet,
    /// All the field's rows, the hidden ones included.
    pub ceiling: i32,
    /// Gravity keeps the brick on the floor.
    pub sinks: bool,
}

#[derive(Clone, Copy)]
struct State {
    placement: Placement,
    /// The state before, and the press that led here.
    from: Option<(u32, Action)>,
}

/// By turn and bottom row, a bit for each column of a form's left edge.
type Masks = [[u64; MOST_ROWS]; 4];

/// It keeps its memory from one search to the next.
pub struct Finder {
    forms: [Form; 4],
    room: Masks,
    seen: Masks,
    /// By spin. Turns that look alike share an entry.
    listed: [Masks; 3],
    states: Vec<State>,
    found: Vec<u32>,
}

impl Finder {
    pub fn new() -> Finder {
        let (none, form) =
            ([[0; MOST_ROWS]; 4], Form { rows: [0; 5], left: 0, bottom: 0, width: 0, height: 0 });
        Finder {
            forms: [form; 4],
            room: none,
            seen: none,
            listed: [none; 3],
            states: Vec::new(),
            found: Vec::new(),
        }
    }

    pub fn count(&self) -> usize {
        self.found.len()
    }

    pub fn placement(&self, index: usize) -> Placement {
        self.states[self.found[index] as usize].placement
    }

    /// The presses that bring the brick over a placement or into it, so that only the drop is left.
    pub fn route_to(&self, piece_set: &PieceSet, wanted: Placement) -> Option<Vec<Action>> {
        let key = |placement: Placement| (piece_set.footprint(placement.piece), placement.spin);
        let end = self.found[(0..self.count()).find(|&index| key(self.placement(index)) == key(wanted))?];
        let back = std::iter::successors(self.states[end as usize].from, |&(state, _)| {
            self.states[state as usize].from
        });
        let mut route: Vec<_> =
            back.map(|(_, action)| action).skip_while(|&action| action == Action::SoftDrop).collect();
        route.reverse();
        Some(route)
    }

    /// The bottom row and the left column of a piece.
    fn place_of(&self, piece: Piece) -> (i32, i32) {
        let form = &self.forms[usize::from(piece.turn) % 4];
        (piece.y + form.bottom, piece.x + form.left)
    }

    #[inline(always)]
    fn fits(&self, piece: Piece) -> bool {
        let (y, x) = self.place_of(piece);
        let row = self.room[usize::from(piece.turn) % 4].get(y as usize);
        row.and_then(|row| row.checked_shr(x as u32)).is_some_and(|row| row & 1 == 1)
    }

    #[inline]
    fn landed(&self, mut piece: Piece) -> Piece {
        while self.fits(piece.moved(0, -1)) {
            piece.y -= 1;
        }
        piece
    }

    /// Finds nothing if the brick has no room where it is.
    pub fn search(&mut self, motion: Motion, grid: &Grid, start: Piece, spin: Spin) {
        let (piece_set, rules) = (motion.piece_set, motion.piece_set.rules);
        self.forms = [0, 1, 2, 3].map(|turn| *piece_set.form(start.brick, turn));
        let highest = self.forms.iter().map(|form| start.y + form.bottom).max().unwrap_or(0) + CLIMB;
        for (turn, form) in self.forms.iter().enumerate() {
            for y in 0..MOST_ROWS.min((highest + KICK + 1) as usize) {
                let is_inside = y as i32 + form.height <= motion.ceiling;
                self.room[turn][y] = if is_inside { grid.room_for(form, y) } else { 0 };
                self.seen[turn][y] = if y as i32 > highest { u64::MAX } else { 0 };
                self.listed.iter_mut().for_each(|listed| listed[turn][y] = 0);
            }
        }
        self.states.clear();
        self.found.clear();
        if !self.fits(start) {
            return;
        }
        let may_spin = rules.scoring.rewards_spins() && piece_set.letter(start.brick) == Some(Letter::T);
        let moves = [Action::Clockwise, Action::Anticlockwise, Action::HalfTurn, Action::Left, Action::Right];
        let moves = moves.map(|action| rules.allows(action).then_some(action));
        let steer = |finder: &mut Finder, index: usize, is_tucked: bool| {
            let from = finder.states[index].placement.piece;
            for &action in moves.iter().flatten() {
                let to = match action.quarter_turns() {
                    Some(quarters) => piece_set.rotated_with(|piece| finder.fits(piece), from, quarters),
                    None => {
                        Some(from.moved(action.shift().unwrap_or(0), 0)).filter(|&piece| finder.fits(piece))
                    }
                };
                let Some(to) = to else { continue };
                let is_spin = may_spin && action.shift().is_none() && !finder.fits(to.moved(0, -1));
                let spin =
                    if is_spin { piece_set.spin(|x, y| grid.is_blocked(x, y), from, to) } else { Spin::None };
                let piece = if motion.sinks { finder.landed(to) } else { to };
                finder.add(Placement { piece, spin, is_tucked }, Some((index as u32, action)));
            }
        };
        let piece = if motion.sinks { self.landed(start) } else { start };
        self.add(Placement { piece, spin, is_tucked: false }, None);
        // All that can be done in the air comes first, so that no route has a soft drop that it does not need.
        let mut in_air = 0;
        while in_air < self.states.len() {
            steer(self, in_air, false);
            in_air += 1;
        }
        let (may_tuck, mut next) = (grid.has_overhang(), 0);
        while let Some(&State { placement, .. }) = self.states.get(next) {
            let piece = self.landed(placement.piece);
            if piece != placement.piece {
                self.add(
                    Placement { piece, spin: Spin::None, ..placement },
                    Some((next as u32, Action::SoftDrop)),
                );
            }
            if next >= in_air && may_tuck {
                steer(self, next, true);
            }
            next += 1;
        }
    }

    /// Takes in a state if it is new, or rests with a spin that is new.
    #[inline(always)]
    fn add(&mut self, placement: Placement, from: Option<(u32, Action)>) {
        let ((y, x), turn) = (self.place_of(placement.piece), usize::from(placement.piece.turn) % 4);
        let is_new = |row: &mut u64| std::mem::replace(row, *row | 1 << x) >> x & 1 == 0;
        let is_unseen = is_new(&mut self.seen[turn][y as usize]);
        if !is_unseen && placement.spin == Spin::None {
            return;
        }
        let twin = (0..turn).find(|&other| self.forms[other].rows == self.forms[turn].rows).unwrap_or(turn);
        let is_found = !self.fits(placement.piece.moved(0, -1))
            && is_new(&mut self.listed[placement.spin as usize][twin][y as usize]);
        if is_found {
            self.found.push(self.states.len() as u32);
        }
        if is_unseen || is_found {
            self.states.push(State { placement, from });
        }
    }
}
