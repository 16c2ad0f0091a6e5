//! Stones on a square grid, and the lines that they form.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stone {
    Black,
    White,
}

impl Stone {
    pub const BOTH: [Stone; 2] = [Stone::Black, Stone::White];

    pub fn other(self) -> Stone {
        Stone::BOTH[1 - self as usize]
    }
}

pub const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// An intersection, counted from 0 at the bottom left. It is written as `h8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
}

impl Spot {
    pub fn moved(self, dx: i32, dy: i32) -> Spot {
        Spot { x: self.x + dx, y: self.y + dy }
    }

    pub fn column_letter(self) -> char {
        (b'a' + self.x as u8) as char
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_letter(), self.y + 1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: i32,
    stones: Vec<Option<Stone>>,
}

impl Board {
    pub const SMALLEST: i32 = 5;
    pub const USUAL: i32 = 15;
    pub const LARGEST: i32 = 20;

    pub fn new(size: i32) -> Board {
        Board { size, stones: vec![None; (size * size) as usize] }
    }

    pub fn size(&self) -> i32 {
        self.size
    }

    pub fn centre(&self) -> Spot {
        Spot { x: self.size / 2, y: self.size / 2 }
    }

    pub fn contains(&self, spot: Spot) -> bool {
        (0..self.size).contains(&spot.x) && (0..self.size).contains(&spot.y)
    }

    /// Off the board there is no stone.
    pub fn get(&self, spot: Spot) -> Option<Stone> {
        self.contains(spot).then(|| self.stones[(spot.y * self.size + spot.x) as usize]).flatten()
    }

    pub fn set(&mut self, spot: Spot, stone: Option<Stone>) {
        self.stones[(spot.y * self.size + spot.x) as usize] = stone;
    }

    pub fn is_free(&self, spot: Spot) -> bool {
        self.contains(spot) && self.get(spot).is_none()
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let size = self.size;
        (0..size * size).map(move |index| Spot { x: index % size, y: index / size })
    }

    pub fn stones(&self) -> impl Iterator<Item = (Spot, Stone)> {
        self.spots().filter_map(|spot| Some((spot, self.get(spot)?)))
    }

    pub fn spots_of(&self, stone: Stone) -> impl Iterator<Item = Spot> {
        self.spots().filter(move |&spot| self.get(spot) == Some(stone))
    }

    /// The unbroken row of one colour through `spot`: its ends and its length.
    pub fn row_through(&self, spot: Spot, (dx, dy): (i32, i32)) -> ([Spot; 2], i32) {
        let stone = self.get(spot);
        let reach = |dx: i32, dy: i32| {
            (1..).take_while(|n| stone.is_some() && self.get(spot.moved(n * dx, n * dy)) == stone).count()
                as i32
        };
        let (back, on) = (reach(-dx, -dy), reach(dx, dy));
        ([spot.moved(-back * dx, -back * dy), spot.moved(on * dx, on * dy)], back + 1 + on)
    }

    pub fn rows_through(&self, spot: Spot) -> [([Spot; 2], i32); 4] {
        DIRECTIONS.map(|direction| self.row_through(spot, direction))
    }
}
