//! Stones on a square grid, and the rows that they form.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stone {
    Black,
    White,
}

impl Stone {
    pub const BOTH: [Stone; 2] = [Stone::Black, Stone::White];

    pub fn other(self) -> Stone {
        match self {
            Stone::Black => Stone::White,
            Stone::White => Stone::Black,
        }
    }
}

/// One of the four ways in which a row can run.
#[derive(Clone, Copy)]
pub struct Direction {
    dx: i32,
    dy: i32,
}

impl Direction {
    pub const ALL: [Direction; 4] = [
        Direction { dx: 1, dy: 0 },
        Direction { dx: 0, dy: 1 },
        Direction { dx: 1, dy: 1 },
        Direction { dx: 1, dy: -1 },
    ];
}

/// A point of the board, counted from 0 at the bottom left. It is written as `h8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
}

impl Spot {
    pub fn moved(self, dx: i32, dy: i32) -> Spot {
        Spot { x: self.x + dx, y: self.y + dy }
    }

    /// A negative count goes backwards.
    pub fn stepped(self, direction: Direction, count: i32) -> Spot {
        self.moved(count * direction.dx, count * direction.dy)
    }

    /// In lines, whichever way is further.
    pub fn distance(self, other: Spot) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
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

/// An unbroken row of stones of one colour.
#[derive(Clone, Copy)]
pub struct Row {
    /// Its first and its last stone.
    pub ends: [Spot; 2],
    pub length: i32,
    direction: Direction,
}

impl Row {
    /// The point just outside each end, which may be off the board.
    pub fn beyond_ends(self) -> [Spot; 2] {
        let [first, last] = self.ends;
        [first.stepped(self.direction, -1), last.stepped(self.direction, 1)]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Board {
    size: i32,
    stones: Vec<Option<Stone>>,
}

impl Board {
    pub const MIN_SIZE: i32 = 5;
    pub const DEFAULT_SIZE: i32 = 15;
    pub const MAX_SIZE: i32 = 20;

    pub fn new(size: i32) -> Board {
        Board { size, stones: vec![None; (size * size) as usize] }
    }

    pub fn size(&self) -> i32 {
        self.size
    }

    pub fn centre(&self) -> Spot {
        Board::centre_of(self.size)
    }

    /// If the size is even, the upper right one of the four central points.
    pub fn centre_of(size: i32) -> Spot {
        Spot { x: size / 2, y: size / 2 }
    }

    pub fn contains(&self, spot: Spot) -> bool {
        (0..self.size).contains(&spot.x) && (0..self.size).contains(&spot.y)
    }

    /// Off the board there is no stone.
    pub fn get(&self, spot: Spot) -> Option<Stone> {
        if self.contains(spot) { self.stones[self.index(spot)] } else { None }
    }

    pub fn set(&mut self, spot: Spot, stone: Option<Stone>) {
        let index = self.index(spot);
        self.stones[index] = stone;
    }

    /// On the board, and empty.
    pub fn is_free(&self, spot: Spot) -> bool {
        self.contains(spot) && self.get(spot).is_none()
    }

    /// Every point, row by row from the bottom.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let size = self.size;
        (0..size * size).map(move |index| Spot { x: index % size, y: index / size })
    }

    pub fn free_spots(&self) -> impl Iterator<Item = Spot> {
        self.spots().filter(|&spot| self.is_free(spot))
    }

    pub fn stones(&self) -> impl Iterator<Item = (Spot, Stone)> {
        self.spots().filter_map(|spot| Some((spot, self.get(spot)?)))
    }

    pub fn spots_with(&self, stone: Stone) -> impl Iterator<Item = Spot> {
        self.spots().filter(move |&spot| self.get(spot) == Some(stone))
    }

    /// The row that the stone on `spot` is part of.
    pub fn row_through(&self, spot: Spot, direction: Direction) -> Row {
        let before = self.count_alike(spot, direction, -1);
        let after = self.count_alike(spot, direction, 1);
        let ends = [spot.stepped(direction, -before), spot.stepped(direction, after)];
        Row { ends, length: before + 1 + after, direction }
    }

    pub fn rows_through(&self, spot: Spot) -> [Row; 4] {
        Direction::ALL.map(|direction| self.row_through(spot, direction))
    }

    /// Puts a stone on an empty point for as long as `inspect` runs.
    pub(in crate::gomoku) fn with_stone<T>(
        &mut self,
        spot: Spot,
        stone: Stone,
        inspect: impl FnOnce(&mut Board) -> T,
    ) -> T {
        self.set(spot, Some(stone));
        let result = inspect(self);
        self.set(spot, None);
        result
    }

    /// The stones like the one on `spot` that follow it without a gap, forwards (1) or backwards (-1).
    fn count_alike(&self, spot: Spot, direction: Direction, sign: i32) -> i32 {
        let Some(stone) = self.get(spot) else { return 0 };
        let mut count = 0;
        while self.get(spot.stepped(direction, sign * (count + 1))) == Some(stone) {
            count += 1;
        }
        count
    }

    fn index(&self, spot: Spot) -> usize {
        (spot.y * self.size + spot.x) as usize
    }
}
