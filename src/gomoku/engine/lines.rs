//! What a stone would make along one line, for every arrangement of the points around it.

use std::collections::HashMap;

use super::weights::pair;
use crate::gomoku::{Rule, Stone};

/// Weakest first. An open shape can become an open one of the next size; a wide one can in more ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Line {
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    WidestTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
    /// An overline or two fours, for Black in renju.
    Foul,
}

impl Line {
    pub const ALL: [Line; 14] = [
        Line::Dead,
        Line::One,
        Line::OpenOne,
        Line::Two,
        Line::OpenTwo,
        Line::WideTwo,
        Line::WidestTwo,
        Line::Three,
        Line::OpenThree,
        Line::WideThree,
        Line::Four,
        Line::OpenFour,
        Line::Five,
        Line::Foul,
    ];
}

/// Two bits a point: 0 is empty, then the two colours, then the edge.
pub const EDGE: u64 = 3;

pub struct LineTable {
    /// The points on either side that matter: a fifth only where overlines do.
    pub reach: usize,
    /// Black's line in the low four bits and White's in the high.
    lines: Vec<u8>,
}

impl LineTable {
    pub fn new(rule: Rule) -> LineTable {
        let reach = if rule == Rule::Freestyle { 4 } else { 5 };
        let mut lines = vec![0; 1 << (4 * reach)];
        for stone in [Stone::Black, Stone::White] {
            let mut judge = Judge { rule, stone, known: HashMap::new() };
            // Far fewer sides differ than there are codes, so each pair of them is judged once.
            let sides = |nearest_first| {
                (0..1 << (2 * reach))
                    .map(|code| Side::of(code, reach, nearest_first, stone))
                    .collect::<Vec<_>>()
            };
            let (before, mut rows) = (sides(false), HashMap::new());
            for (after, row) in sides(true).into_iter().zip(lines.chunks_mut(before.len())) {
                let judged = rows.entry(after).or_insert_with(|| {
                    before.iter().map(|&side| judge.line([side, after]) as u8).collect::<Vec<_>>()
                });
                row.iter_mut().zip(judged).for_each(|(both, line)| *both |= *line << (4 * stone as usize));
            }
        }
        LineTable { reach, lines }
    }

    /// Both colours' lines at one point of a row. `REACH` is the table's, as a constant for speed.
    #[inline]
    pub fn at<const REACH: usize>(&self, row: u64, place: usize) -> u8 {
        let (window, half) = (row >> (2 * (place - REACH)), (1 << (2 * REACH)) - 1);
        self.lines[(window & half | window >> 2 & half << (2 * REACH)) as usize]
    }
}

/// How many ways four points on either side can look to one colour, mirror images being the same.
pub const SHAPES: usize = 31 * 32 / 2;

/// Tells a line's exact shape, which says more than its `Line`. By colour, side and the side's four points.
pub struct Shapes([[[u8; 256]; 2]; 2]);

impl Shapes {
    pub fn new() -> Shapes {
        let number = |side: Side| (1 << side.room) - 1 + side.own;
        Shapes(Stone::BOTH.map(|stone| {
            [false, true].map(|after| std::array::from_fn(|code| number(Side::of(code, 4, after, stone))))
        }))
    }

    #[inline]
    pub fn at(&self, stone: Stone, row: u64, place: usize) -> usize {
        let ([before, after], window) = (&self.0[stone as usize], row >> (2 * (place - 4)));
        pair(before[window as usize & 255].into(), after[(window >> 10) as usize & 255].into())
    }
}

/// The points on one side, up to the first that is blocked; the nearest is the lowest bit.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Side {
    room: u8,
    own: u8,
}

impl Side {
    fn of(code: usize, reach: usize, nearest_first: bool, stone: Stone) -> Side {
        let points =
            (0..reach).map(|step| code >> (2 * if nearest_first { step } else { reach - 1 - step }) & 3);
        let open = points.take_while(|&point| point == 0 || point == 1 + stone as usize);
        open.fold(Side::default(), |side, point| Side {
            room: side.room + 1,
            own: side.own | u8::from(point != 0) << side.room,
        })
    }
}

struct Judge {
    rule: Rule,
    stone: Stone,
    known: HashMap<[Side; 2], Line>,
}

impl Judge {
    /// A shape is named by the best that one more stone makes of it.
    fn line(&mut self, sides: [Side; 2]) -> Line {
        let (length, restricted) = (
            1 + sides.iter().map(|side| side.own.trailing_ones() as i32).sum::<i32>(),
            self.rule.restricts(self.stone),
        );
        if length >= 5 {
            return if self.rule.wins(self.stone, length) {
                Line::Five
            } else if restricted {
                Line::Foul
            } else {
                Line::Dead
            };
        }
        if let Some(&line) = self.known.get(&sides) {
            return line;
        }
        let mut next = Vec::new();
        for (index, step) in (0..2).flat_map(|index| (0..sides[index].room).map(move |step| (index, step))) {
            let mut grown = sides;
            grown[index].own |= 1 << step;
            next.extend((grown != sides).then(|| self.line(grown)));
        }
        let ways = |from: Line, to: Line| next.iter().filter(|line| (from..=to).contains(line)).count();
        let line = match (
            ways(Line::Five, Line::Five),
            ways(Line::OpenFour, Line::OpenFour),
            ways(Line::OpenThree, Line::WideThree),
        ) {
            (2.., ..) if restricted && length < 4 => Line::Foul,
            (2.., ..) => Line::OpenFour,
            (1, ..) => Line::Four,
            (_, 2.., _) => Line::WideThree,
            (_, 1, _) => Line::OpenThree,
            _ if next.contains(&Line::Four) => Line::Three,
            (.., 4..) => Line::WidestTwo,
            (.., 3) => Line::WideTwo,
            (.., 1..) => Line::OpenTwo,
            _ if next.contains(&Line::Three) => Line::Two,
            _ if ways(Line::OpenTwo, Line::WidestTwo) > 0 => Line::OpenOne,
            _ if next.contains(&Line::Two) => Line::One,
            _ => Line::Dead,
        };
        self.known.insert(sides, line);
        line
    }
}
