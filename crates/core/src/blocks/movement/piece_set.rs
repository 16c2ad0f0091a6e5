//! The bricks of a set as one rule set moves them. The game, finesse and the bot all move pieces through this.

use std::sync::{Arc, OnceLock};

use super::route::Route;
use crate::blocks::formats::brick_file;
use crate::blocks::piece::rotation::Offset;
use crate::blocks::{Brick, BrickId, Field, Form, Letter, Piece, Ruleset, Shape, Spin, Spins};

const SIDES: [Offset; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const CORNERS: [Offset; 4] = [(1, 1), (1, -1), (-1, -1), (-1, 1)];

#[derive(Debug)]
pub struct PieceSet {
    pub rules: Arc<Ruleset>,
    /// Indexed by `BrickId`.
    kinds: Vec<PieceKind>,
}

/// The cells that a piece covers on the field. Pieces in different rotation states may have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Footprint {
    pub left: i32,
    pub bottom: i32,
    /// As in `Form`.
    rows: [u8; Shape::SIDE as usize],
}

/// What is worked out in advance for one brick. The arrays are indexed by rotation state.
#[derive(Debug)]
struct PieceKind {
    forms: [Form; 4],
    letter: Option<Letter>,
    /// `kicks[from][to]`.
    kicks: [[Vec<Offset>; 4]; 4],
    /// Whether the centre-column rule applies to a turn from each state.
    minds_centre: [bool; 4],
    can_spin: bool,
    /// None unless the brick is a T.
    t_centres: [Option<TCentre>; 4],
    /// Filled when finesse first needs it.
    routes: OnceLock<Vec<Route>>,
}

/// The middle cell of a T, whose corners decide a T-spin.
#[derive(Clone, Copy, Debug)]
struct TCentre {
    /// Relative to the piece's box.
    x: i32,
    y: i32,
    /// The direction of the T's flat side.
    back: Offset,
}

impl TCentre {
    /// The centre is the cell that has a neighbour on every side but one.
    fn find(form: Form) -> Option<TCentre> {
        for (x, y, links) in form.cells() {
            let open_sides: Vec<_> = SIDES.into_iter().filter(|&(dx, dy)| !links.to(dx, dy)).collect();
            if let [back] = open_sides[..] {
                return Some(TCentre { x, y, back });
            }
        }
        None
    }
}

/// A brick's forms relative to its first, so that it makes no difference where in its box it was drawn.
fn relative_forms(forms: [Form; 4]) -> [Form; 4] {
    let first = forms[0];
    forms.map(|form| Form { left: form.left - first.left, bottom: form.bottom - first.bottom, ..form })
}

fn forms_under(rules: &Ruleset, brick: &Brick) -> [Form; 4] {
    let mut forms = Form::all_states(brick, rules.two_state_rotation);
    if rules.turns_on_bottom {
        forms[2].bottom = forms[0].bottom;
    }
    forms
}

impl PieceKind {
    /// `standard_forms` are the relative forms of the rule set's own bricks.
    fn new(brick: &Brick, rules: &Ruleset, standard_forms: &[[Form; 4]]) -> PieceKind {
        let forms = forms_under(rules, brick);
        let letter = brick.shape.letter();
        let standard = if standard_forms.contains(&relative_forms(forms)) { letter } else { None };
        let kicks_between = |from, to| match &rules.kicks {
            Some(tables) if from != to => tables.offsets(&forms, standard, from, to),
            _ => Vec::new(),
        };
        let has_centre_rule = rules.kicks.as_ref().is_some_and(|kicks| kicks.centre_column)
            && matches!(letter, Some(Letter::J | Letter::L | Letter::T));
        PieceKind {
            forms,
            letter,
            minds_centre: forms.map(|form| has_centre_rule && form.width == 3),
            can_spin: rules.rewards_spins() && (rules.spins != Spins::T || letter == Some(Letter::T)),
            kicks: std::array::from_fn(|from| std::array::from_fn(|to| kicks_between(from, to))),
            t_centres: if letter == Some(Letter::T) { forms.map(TCentre::find) } else { [None; 4] },
            routes: OnceLock::new(),
        }
    }
}

impl PieceSet {
    pub fn new(bricks: &[Brick], rules: &Arc<Ruleset>) -> PieceSet {
        let standard_bricks = brick_file::built_in(&rules.bricks).unwrap_or_default();
        let standard_forms: Vec<_> =
            standard_bricks.iter().map(|brick| relative_forms(forms_under(rules, brick))).collect();
        let kinds = bricks.iter().map(|brick| PieceKind::new(brick, rules, &standard_forms)).collect();
        PieceSet { rules: Arc::clone(rules), kinds }
    }

    pub fn brick_count(&self) -> usize {
        self.kinds.len()
    }

    fn kind(&self, brick: BrickId) -> &PieceKind {
        &self.kinds[usize::from(brick)]
    }

    pub fn form(&self, brick: BrickId, turn: u8) -> &Form {
        &self.kind(brick).forms[usize::from(turn)]
    }

    pub fn piece_form(&self, piece: Piece) -> &Form {
        self.form(piece.brick, piece.turn)
    }

    /// The row of the piece's lowest cell.
    pub fn bottom_row(&self, piece: Piece) -> i32 {
        piece.y + self.piece_form(piece).bottom
    }

    pub fn letter(&self, brick: BrickId) -> Option<Letter> {
        self.kind(brick).letter
    }

    /// What a blocked rotation between two rotation states tries, in order.
    pub(in crate::blocks) fn kicks(&self, brick: BrickId, from: usize, to: usize) -> &[Offset] {
        &self.kind(brick).kicks[from][to]
    }

    pub(super) fn route_cache(&self, brick: BrickId) -> &OnceLock<Vec<Route>> {
        &self.kind(brick).routes
    }

    /// A new piece at its spawn position, where it may or may not fit.
    pub fn spawned(&self, field: &Field, brick: BrickId) -> Piece {
        let (x, y) = self.rules.spawn_point(self.form(brick, 0), field.columns(), field.rows());
        Piece { brick, turn: 0, x, y }
    }

    pub fn fits(&self, field: &Field, piece: Piece) -> bool {
        field.fits(self.piece_form(piece), piece.x, piece.y)
    }

    /// The piece after one step, if it fits there.
    pub fn stepped(&self, field: &Field, piece: Piece, dx: i32, dy: i32) -> Option<Piece> {
        let moved = piece.moved(dx, dy);
        if self.fits(field, moved) { Some(moved) } else { None }
    }

    /// The piece after as many steps in one direction as fit.
    pub fn slid(&self, field: &Field, mut piece: Piece, dx: i32, dy: i32) -> Piece {
        while let Some(next) = self.stepped(field, piece, dx, dy) {
            piece = next;
        }
        piece
    }

    /// The piece after this many clockwise quarter turns, with the first kick that fits.
    pub fn rotated(&self, field: &Field, piece: Piece, quarters: u8) -> Option<Piece> {
        self.rotated_with(|piece| self.fits(field, piece), |x, y| field.is_blocked(x, y), piece, quarters)
    }

    /// `rotated`, for a caller that has its own tests of whether a piece fits and a cell is filled.
    #[inline]
    pub fn rotated_with(
        &self,
        fits: impl Fn(Piece) -> bool,
        is_blocked: impl Fn(i32, i32) -> bool,
        piece: Piece,
        quarters: u8,
    ) -> Option<Piece> {
        let rotated = Piece { turn: (piece.turn + quarters) % 4, ..piece };
        let kicks = self.kicks(piece.brick, piece.turn.into(), rotated.turn.into());
        if fits(rotated) {
            return Some(rotated);
        }
        if self.minds_centre(piece.brick, piece.turn.into())
            && self.is_centre_blocked(is_blocked, piece, rotated)
        {
            return None;
        }
        kicks.iter().map(|&(dx, dy)| rotated.moved(dx, dy)).find(|&kicked| fits(kicked))
    }

    pub(super) fn minds_centre(&self, brick: BrickId, turn: usize) -> bool {
        self.kind(brick).minds_centre[turn]
    }

    /// Whether the first blocked cell of the turned piece, in reading order, is in the middle column of the flat one.
    pub(super) fn is_centre_blocked(
        &self,
        is_blocked: impl Fn(i32, i32) -> bool,
        flat: Piece,
        turned: Piece,
    ) -> bool {
        let blocked = self.cells(turned).filter(|&(x, y)| is_blocked(x, y));
        blocked.min_by_key(|&(x, y)| (-y, x)).is_some_and(|(x, _)| x == self.footprint(flat).left + 1)
    }

    fn cells(&self, piece: Piece) -> impl Iterator<Item = (i32, i32)> {
        self.piece_form(piece).cells().map(move |(x, y, _)| (piece.x + x, piece.y + y))
    }

    /// The rules reward this brick's spins.
    #[inline]
    pub fn can_spin(&self, brick: BrickId) -> bool {
        self.kind(brick).can_spin
    }

    pub fn footprint(&self, piece: Piece) -> Footprint {
        let form = self.piece_form(piece);
        Footprint { left: piece.x + form.left, bottom: piece.y + form.bottom, rows: form.rows }
    }

    /// What kind of spin a rotation from one position to another is.
    pub fn spin(&self, is_blocked: impl Fn(i32, i32) -> bool, from: Piece, to: Piece) -> Spin {
        if !self.can_spin(to.brick) {
            return Spin::None;
        }
        let is_stuck =
            || SIDES.into_iter().all(|(dx, dy)| self.cells(to).any(|(x, y)| is_blocked(x + dx, y + dy)));
        match (self.t_spin(&is_blocked, from, to), self.rules.spins) {
            (Spin::None, Spins::All) if is_stuck() => Spin::Full,
            (Spin::None, Spins::AllMini) if is_stuck() => Spin::Mini,
            (spin, _) => spin,
        }
    }

    /// By the three-corner rule.
    fn t_spin(&self, is_blocked: impl Fn(i32, i32) -> bool, from: Piece, to: Piece) -> Spin {
        let Some(centre) = self.kind(to.brick).t_centres[usize::from(to.turn)] else {
            return Spin::None;
        };
        let (back_x, back_y) = centre.back;
        let mut corners = 0;
        let mut front_corners = 0;
        for (dx, dy) in CORNERS {
            if is_blocked(to.x + centre.x + dx, to.y + centre.y + dy) {
                corners += 1;
                let is_in_front = dx * back_x + dy * back_y < 0;
                if is_in_front {
                    front_corners += 1;
                }
            }
        }
        if corners < 3 {
            Spin::None
        } else if front_corners == 2 || used_last_kick(from, to) {
            Spin::Full
        } else {
            Spin::Mini
        }
    }
}

/// SRS's last kick is the only one that moves a T by one column and two rows in a quarter turn.
fn used_last_kick(from: Piece, to: Piece) -> bool {
    let is_quarter_turn = (from.turn + to.turn) % 2 == 1;
    is_quarter_turn && (to.x - from.x).abs() == 1 && (to.y - from.y).abs() == 2
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::blocks::{Pivot, Rules, Setup};

    /// The columns of each line of a file of cases.
    pub fn cases(file: &str) -> impl Iterator<Item = Vec<&str>> {
        file.lines().filter(|line| !line.starts_with("# ")).map(|line| line.split('\t').collect())
    }

    /// A piece's cells as the file of cases writes them.
    fn cells_text(piece_set: &PieceSet, piece: Piece) -> String {
        let mut cells: Vec<_> =
            piece_set.piece_form(piece).cells().map(|(x, y, _)| (piece.x + x, piece.y + y)).collect();
        cells.sort();
        cells.iter().map(|(x, y)| format!("{x},{y}")).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn rotations_and_spins_agree_with_independent_engines() {
        let setup = Setup::standard(Rules::Modern, 0);
        let piece_set = PieceSet::new(&setup.bricks, Rules::Modern.ruleset());
        let mut checked = 0;
        for case in cases(include_str!("../../../../../tests/data/blocks-rotations.tsv")) {
            let [board, letter, state, cells_before, direction, cells_after, expected_spin, ..] = case[..]
            else {
                panic!("too few columns: {case:?}");
            };
            let field = Field::from_diagram(10, 20, board).unwrap();
            let brick = setup.parse_queue(letter).unwrap()[0];
            let turn = "0R2L".find(state).unwrap() as u8;
            let mut positions = (-4..10).flat_map(|x| (-4..20).map(move |y| Piece { brick, turn, x, y }));
            let before = positions.find(|&piece| cells_text(&piece_set, piece) == cells_before).unwrap();

            let quarters = if direction == "cw" { 1 } else { 3 };
            let after = piece_set.rotated(&field, before, quarters);
            match after {
                Some(piece) => assert_eq!(cells_text(&piece_set, piece), cells_after, "{case:?}"),
                None => assert_eq!("none", cells_after, "{case:?}"),
            }
            if expected_spin != "-" {
                let spin = piece_set.spin(|x, y| field.is_blocked(x, y), before, after.unwrap());
                assert_eq!(format!("{spin:?}").to_lowercase(), expected_spin, "{case:?}");
            }
            checked += 1;
        }
        assert!(checked > 400);
    }

    #[test]
    fn any_brick_about_any_pivot_rotates_in_either_corner() {
        let pivots = [Pivot::CENTRE, Pivot { across: 0, down: 0 }, Pivot { across: 7, down: 2 }];
        let mut bricks = Vec::new();
        for set in ["pentominoes", "easy", "wild", "tetrominoes"] {
            for brick in brick_file::built_in(set).unwrap() {
                bricks.extend(pivots.map(|pivot| Brick { pivot, ..brick.clone() }));
            }
        }
        let piece_set = PieceSet::new(&bricks, Rules::Modern.ruleset());
        let field = Field::new(10, 20);
        for (id, brick) in (0..).zip(&bricks) {
            for turn in 0..4 {
                let in_the_air = Piece { brick: id, turn, x: 3 - piece_set.form(id, turn).left, y: 12 };
                for dx in [-1, 1] {
                    let at_wall = piece_set.slid(&field, in_the_air, dx, 0);
                    let in_corner = piece_set.slid(&field, at_wall, 0, -1);
                    let can_rotate = |quarters| piece_set.rotated(&field, in_corner, quarters).is_some();
                    assert!((1..4).all(can_rotate), "{brick:?}");
                }
            }
        }
    }
}
