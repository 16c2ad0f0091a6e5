//! How the cells of one piece are joined, for skins that draw connected tiles.

/// Which of a cell's eight neighbours belong to the same piece: one bit for each of `NEIGHBOURS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Links(u8);

impl Links {
    pub const NONE: Links = Links(0);
    /// As (dx, dy).
    pub const NEIGHBOURS: [(i32, i32); 8] =
        [(0, 1), (0, -1), (-1, 0), (1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];

    pub fn from_fn(is_linked: impl Fn(i32, i32) -> bool) -> Links {
        let mut bits = 0;
        for (bit, &(dx, dy)) in Self::NEIGHBOURS.iter().enumerate() {
            if is_linked(dx, dy) {
                bits |= 1 << bit;
            }
        }
        Links(bits)
    }

    /// Whether the cell is linked to its neighbour at this offset.
    pub fn to(self, dx: i32, dy: i32) -> bool {
        let bit = Self::NEIGHBOURS.iter().position(|&offset| offset == (dx, dy));
        bit.is_some_and(|bit| (self.0 >> bit) & 1 == 1)
    }

    pub fn without_neighbour(self, dx: i32, dy: i32) -> Links {
        Links::from_fn(|x, y| (x, y) != (dx, dy) && self.to(x, y))
    }

    /// Without the links to the row above (`dy` is 1) or below (-1).
    pub fn without_row(self, dy: i32) -> Links {
        Links::from_fn(|x, y| y != dy && self.to(x, y))
    }
}
