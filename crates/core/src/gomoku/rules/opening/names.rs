//! The 26 openings: a stone in the centre, one beside it, and one within two lines of the centre.

use std::fmt;

use crate::gomoku::{Board, Game, Spot, Stone, Symmetry};

/// Of each kind.
const PER_KIND: usize = 13;

/// The third stone's offset from the centre. The second stone is straight above the first in a direct opening, and
/// above and to the right in an indirect one.
#[rustfmt::skip]
const THIRD_STONES: [(i32, i32); NamedOpening::COUNT] = [
    // D1 to D13.
    (0, 2), (1, 2), (2, 2), (1, 1), (2, 1), (1, 0), (2, 0), (0, -1), (1, -1), (2, -1), (0, -2), (1, -2), (2, -2),
    // I1 to I13.
    (2, 2), (2, 1), (2, 0), (2, -1), (2, -2), (1, 0), (1, -1), (1, -2), (0, -1), (0, -2), (-1, -1), (-1, -2), (-2, -2),
];

/// It is written as its code, such as `D4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedOpening(u8);

impl NamedOpening {
    pub const COUNT: usize = 2 * PER_KIND;

    pub fn all() -> impl Iterator<Item = NamedOpening> {
        (0..NamedOpening::COUNT as u8).map(NamedOpening)
    }

    /// That of a game's first three moves, however they are turned or mirrored.
    pub fn of(game: &Game) -> Option<NamedOpening> {
        let &[first, second, third] = game.moves().first_chunk()?;
        let has_set_up = game.board().stones().count() > game.moves().len();
        let colours = [first, second, third].map(|spot| game.board().get(spot));
        if has_set_up || colours != [Stone::Black, Stone::White, Stone::Black].map(Some) {
            return None;
        }
        NamedOpening::of_moves([first, second, third], game.board().size())
    }

    /// A board with no centre point has none.
    pub fn of_moves(moves: [Spot; 3], size: i32) -> Option<NamedOpening> {
        if size % 2 == 0 || moves[0] != Board::centre_of(size) {
            return None;
        }
        Symmetry::all().find_map(|symmetry| {
            let image = moves.map(|spot| symmetry.spot(spot, size));
            NamedOpening::all().find(|opening| opening.moves(size) == image)
        })
    }

    /// The direct ones come first.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn is_direct(self) -> bool {
        self.index() < PER_KIND
    }

    /// In the usual orientation.
    pub fn moves(self, size: i32) -> [Spot; 3] {
        let centre = Board::centre_of(size);
        let (dx, dy) = THIRD_STONES[self.index()];
        [centre, centre.moved(if self.is_direct() { 0 } else { 1 }, 1), centre.moved(dx, dy)]
    }

    /// Among those of its kind, from 1.
    pub fn number(self) -> usize {
        self.index() % PER_KIND + 1
    }
}

impl fmt::Display for NamedOpening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_direct() { 'D' } else { 'I' }, self.number())
    }
}
