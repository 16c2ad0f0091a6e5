//! The bricks of a set as one rule set moves them. Play, finesse and search all move pieces through this.

use std::sync::OnceLock;

use super::finesse::Route;
use crate::blocks::formats::brick_file;
use crate::blocks::piece::kicks::Offset;
use crate::blocks::{Brick, BrickId, Field, Form, Letter, Ruleset, Spin};

/// A brick in play. (x, y) is the bottom left cell of its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub brick: BrickId,
    pub turn: u8,
    pub x: i32,
    pub y: i32,
}

impl Piece {
    pub fn moved(self, dx: i32, dy: i32) -> Piece {
        Piece { x: self.x + dx, y: self.y + dy, ..self }
    }
}

#[derive(Debug)]
struct PieceKind {
    forms: [Form; 4],
    letter: Option<Letter>,
    /// By the state before and the state after.
    kicks: [[Vec<Offset>; 4]; 4],
    /// For a T, in each turn: its middle cell, and the side of it that has no neighbour.
    t_middles: [Option<(Offset, Offset)>; 4],
    routes: OnceLock<Vec<Route>>,
}

#[derive(Debug)]
pub struct PieceSet {
    pub rules: &'static Ruleset,
    piece_set: Vec<PieceKind>,
}

fn t_middle(form: Form) -> Option<(Offset, Offset)> {
    form.cells().find_map(|(x, y, links)| {
        let mut open = [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().filter(|&(dx, dy)| !links.to(dx, dy));
        open.next().filter(|_| open.next().is_none()).map(|back| ((x, y), back))
    })
}

impl PieceSet {
    pub fn new(bricks: &[Brick], rules: &'static Ruleset) -> PieceSet {
        // Where in its box a brick was drawn makes no difference to how it turns.
        let turning = |brick: &Brick| {
            let forms = Form::all_of(brick, rules.rocking);
            forms.map(|form| Form {
                left: form.left - forms[0].left,
                bottom: form.bottom - forms[0].bottom,
                ..form
            })
        };
        let standard: Vec<_> = brick_file::built_in(&rules.bricks).iter().flatten().map(turning).collect();
        let kind = |brick: &Brick| {
            let (forms, letter) = (Form::all_of(brick, rules.rocking), brick.shape.letter());
            let standard = letter.filter(|_| standard.contains(&turning(brick)));
            let kicks = |from, to| {
                rules
                    .kicks
                    .as_ref()
                    .filter(|_| from != to)
                    .map(|tables| tables.offsets(&forms, standard, from, to))
            };
            let kicks = [0, 1, 2, 3].map(|from| [0, 1, 2, 3].map(|to| kicks(from, to).unwrap_or_default()));
            let t_middles = forms.map(|form| t_middle(form).filter(|_| letter == Some(Letter::T)));
            PieceKind { forms, letter, kicks, t_middles, routes: OnceLock::new() }
        };
        PieceSet { rules, piece_set: bricks.iter().map(kind).collect() }
    }

    fn kind(&self, brick: BrickId) -> &PieceKind {
        &self.piece_set[usize::from(brick)]
    }

    pub fn form(&self, brick: BrickId, turn: u8) -> &Form {
        &self.kind(brick).forms[usize::from(turn)]
    }

    pub fn form_of(&self, piece: Piece) -> &Form {
        self.form(piece.brick, piece.turn)
    }

    /// The row of its lowest cell.
    pub fn bottom_of(&self, piece: Piece) -> i32 {
        piece.y + self.form_of(piece).bottom
    }

    pub fn letter(&self, brick: BrickId) -> Option<Letter> {
        self.kind(brick).letter
    }

    /// Where finesse keeps what it has worked out for a brick.
    pub fn routes(&self, brick: BrickId) -> &OnceLock<Vec<Route>> {
        &self.kind(brick).routes
    }

    pub fn spawned(&self, field: &Field, brick: BrickId) -> Piece {
        let (x, y) = self.rules.spawn_point(self.form(brick, 0), field.columns(), field.rows());
        Piece { brick, turn: 0, x, y }
    }

    pub fn fits(&self, field: &Field, piece: Piece) -> bool {
        field.fits(self.form_of(piece), piece.x, piece.y)
    }

    pub fn stepped(&self, field: &Field, piece: Piece, dx: i32, dy: i32) -> Option<Piece> {
        Some(piece.moved(dx, dy)).filter(|&moved| self.fits(field, moved))
    }

    /// As far as it goes in one direction.
    pub fn slid(&self, field: &Field, piece: Piece, dx: i32, dy: i32) -> Piece {
        std::iter::successors(Some(piece), |&piece| self.stepped(field, piece, dx, dy))
            .last()
            .unwrap_or(piece)
    }

    /// After this many clockwise quarter turns, with the first kick that fits.
    pub fn turned(&self, field: &Field, piece: Piece, quarters: u8) -> Option<Piece> {
        self.turned_where(|piece| self.fits(field, piece), piece, quarters)
    }

    #[inline]
    pub fn turned_where(&self, fits: impl Fn(Piece) -> bool, piece: Piece, quarters: u8) -> Option<Piece> {
        let turned = Piece { turn: (piece.turn + quarters) % 4, ..piece };
        let kicks = &self.kind(piece.brick).kicks[usize::from(piece.turn)][usize::from(turned.turn)];
        if fits(turned) {
            return Some(turned);
        }
        kicks.iter().map(|&(dx, dy)| turned.moved(dx, dy)).find(|&kicked| fits(kicked))
    }

    /// The same for two pieces only if they cover the same cells.
    pub fn outline(&self, piece: Piece) -> (i32, i32, [u8; 5]) {
        let form = self.form_of(piece);
        (piece.x + form.left, piece.y + form.bottom, form.rows)
    }

    /// The three-corner rule, for a T that has just turned from one place to another.
    pub fn spin(&self, is_blocked: impl Fn(i32, i32) -> bool, from: Piece, to: Piece) -> Spin {
        let Some(((x, y), (back_x, back_y))) = self.kind(to.brick).t_middles[usize::from(to.turn)] else {
            return Spin::None;
        };
        let (x, y) = (to.x + x, to.y + y);
        let corners =
            [(1, 1), (1, -1), (-1, -1), (-1, 1)].into_iter().filter(|&(dx, dy)| is_blocked(x + dx, y + dy));
        let front = corners.clone().filter(|&(dx, dy)| dx * back_x + dy * back_y < 0).count();
        let by_last_kick =
            (to.x - from.x).abs() == 1 && (to.y - from.y).abs() == 2 && (to.turn + from.turn) % 2 == 1;
        match corners.count() {
            ..3 => Spin::None,
            _ if front == 2 || by_last_kick => Spin::Full,
            _ => Spin::Mini,
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::blocks::{Pivot, Rules, Setup};

    /// The columns of each line of a file of cases.
    pub fn cases(file: &str) -> impl Iterator<Item = Vec<&str>> {
        file.lines().filter(|line| !line.starts_with("# ")).map(|line| line.split('\t').collect())
    }

    #[test]
    fn turns_and_spins_agree_with_independent_engines() {
        let setup = Setup::standard(Rules::Modern, 0);
        let piece_set = PieceSet::new(&setup.bricks, Rules::Modern.ruleset());
        let cells = |piece: Piece| {
            let mut cells: Vec<_> =
                piece_set.form_of(piece).cells().map(|(x, y, _)| (piece.x + x, piece.y + y)).collect();
            cells.sort();
            cells.iter().map(|(x, y)| format!("{x},{y}")).collect::<Vec<_>>().join(" ")
        };
        let checked = cases(include_str!("../../../tests/data/blocks-rotations.tsv")).map(|case| {
            let field = Field::from_diagram(10, 20, case[0]).unwrap();
            let (brick, turn) = (setup.queue_from(case[1]).unwrap()[0], "0R2L".find(case[2]).unwrap() as u8);
            let mut places = (-4..10).flat_map(|x| (-4..20).map(move |y| Piece { brick, turn, x, y }));
            let before = places.find(|&piece| cells(piece) == case[3]).unwrap();
            let after = piece_set.turned(&field, before, if case[4] == "cw" { 1 } else { 3 });
            assert_eq!(after.map_or("none".into(), cells), case[5], "{case:?}");
            if case[6] != "-" {
                assert_eq!(
                    format!("{:?}", piece_set.spin(|x, y| field.is_blocked(x, y), before, after.unwrap()))
                        .to_lowercase(),
                    case[6],
                    "{case:?}"
                );
            }
        });
        assert!(checked.count() > 400);
    }

    #[test]
    fn any_brick_about_any_pivot_turns_in_either_corner() {
        let sets = ["pentominoes", "easy", "wild", "tetrominoes"]
            .into_iter()
            .flat_map(|name| brick_file::built_in(name).unwrap());
        let pivots = [Pivot::CENTRE, Pivot { across: 0, down: 0 }, Pivot { across: 7, down: 2 }];
        let bricks: Vec<_> =
            sets.flat_map(|brick| pivots.map(|pivot| Brick { pivot, ..brick.clone() })).collect();
        let (piece_set, field) = (PieceSet::new(&bricks, Rules::Modern.ruleset()), Field::new(10, 20));
        for (brick, turn, side) in (0..bricks.len() as BrickId)
            .flat_map(|brick| (0..8).map(move |n| (brick, n / 2, [-1, 1][usize::from(n % 2)])))
        {
            let in_the_air = Piece { brick, turn, x: 3 - piece_set.form(brick, turn).left, y: 12 };
            let cornered = piece_set.slid(&field, piece_set.slid(&field, in_the_air, side, 0), 0, -1);
            assert!(
                (1..4).all(|quarters| piece_set.turned(&field, cornered, quarters).is_some()),
                "{:?}",
                bricks[usize::from(brick)]
            );
        }
    }
}
