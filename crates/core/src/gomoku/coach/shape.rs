//! What stones make, in a player's words. It is read from the board by the rules, with no engine.

use crate::gomoku::rules::board::Direction;
use crate::gomoku::{Board, Rule, Spot, Stone};

/// The greatest distance between two stones of a five.
const FIVE_SPAN: i32 = 4;
/// The stones that an open two lacks of a four.
const TWO_TO_FOUR: u32 = 2;

/// Weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// One more stone makes an open three.
    OpenTwo,
    /// One more stone makes a four, but no open one.
    ClosedThree,
    /// One more stone makes an open four.
    OpenThree,
    /// One more stone makes five, on one point only.
    Four,
    DoubleThree,
    FourThree,
    DoubleFour,
    OpenFour,
    Five,
}

impl Shape {
    /// What a stone on an empty point would make, the strongest first. A winning shape stands alone.
    pub fn all_made_by(board: &Board, rule: Rule, stone: Stone, spot: Spot) -> Vec<Shape> {
        let mut board = board.clone();
        board.set(spot, Some(stone));
        let mut shapes = Vec::new();
        for direction in Direction::ALL {
            shapes.extend(Shape::along(&mut board, rule, spot, direction));
        }
        shapes.sort_by(|one, other| other.cmp(one));

        match shapes[..] {
            [strongest, ..] if strongest.is_winning() => vec![strongest],
            [Shape::Four, Shape::Four, ..] => vec![Shape::DoubleFour],
            [Shape::Four, Shape::OpenThree, ..] => vec![Shape::FourThree],
            [Shape::OpenThree, Shape::OpenThree, ..] => vec![Shape::DoubleThree],
            _ => shapes,
        }
    }

    /// What the stone on `spot` is part of in one direction. The board is left as it was.
    pub(super) fn along(board: &mut Board, rule: Rule, spot: Spot, direction: Direction) -> Option<Shape> {
        let stone = board.get(spot)?;
        Stones { rule, stone, spot, direction }.shape(board, TWO_TO_FOUR)
    }

    /// Whether it must be answered at once.
    pub fn is_forcing(self) -> bool {
        self >= Shape::OpenThree
    }

    /// Whether it takes more than one reply to stop.
    pub fn is_winning(self) -> bool {
        self >= Shape::DoubleThree
    }

    /// Whether a five is there, or comes next unless it is blocked.
    pub fn has_four(self) -> bool {
        self == Shape::Four || self >= Shape::FourThree
    }
}

/// The points of one line that could share a five with `spot`. They may be off the board.
pub(super) fn within_reach(spot: Spot, direction: Direction) -> impl Iterator<Item = Spot> {
    (-FIVE_SPAN..=FIVE_SPAN).filter(|&count| count != 0).map(move |count| spot.stepped(direction, count))
}

/// How many stones of a colour have room for a five that holds both them and an empty point.
pub(super) fn count_partners(board: &Board, stone: Stone, spot: Spot) -> usize {
    let is_usable = |point: &Spot| board.is_free(*point) || board.get(*point) == Some(stone);
    let mut count = 0;
    for direction in Direction::ALL {
        let mut room = Vec::new();
        for sign in [-1, 1] {
            room.extend(
                (1..=FIVE_SPAN).map(|steps| spot.stepped(direction, sign * steps)).take_while(is_usable),
            );
        }
        if room.len() >= FIVE_SPAN as usize {
            count += room.iter().filter(|&&point| !board.is_free(point)).count();
        }
    }
    count
}

/// One colour's stones along one line, through its stone on `spot`.
#[derive(Clone, Copy)]
struct Stones {
    rule: Rule,
    stone: Stone,
    spot: Spot,
    direction: Direction,
}

impl Stones {
    /// A shape under a four is known by what it grows into, with up to `more` stones.
    fn shape(self, board: &mut Board, more: u32) -> Option<Shape> {
        let mut strongest = self.four_or_five(board);
        if strongest.is_some() || more == 0 {
            return strongest;
        }
        for next in within_reach(self.spot, self.direction) {
            if !board.is_free(next) {
                continue;
            }
            let shape = match board.with_stone(next, self.stone, |board| self.shape(board, more - 1)) {
                Some(Shape::OpenFour) if self.may_play(board, next) => Shape::OpenThree,
                Some(Shape::OpenFour | Shape::DoubleFour | Shape::Four) => Shape::ClosedThree,
                Some(Shape::OpenThree) => Shape::OpenTwo,
                _ => continue,
            };
            strongest = strongest.max(Some(shape));
        }
        strongest
    }

    fn four_or_five(self, board: &mut Board) -> Option<Shape> {
        if self.is_five(board) {
            return Some(Shape::Five);
        }
        let row = board.row_through(self.spot, self.direction);
        let makes_five = |&end: &Spot| {
            board.is_free(end) && board.with_stone(end, self.stone, |board| self.is_five(board))
        };
        match row.beyond_ends().into_iter().filter(makes_five).count() {
            0 => None,
            1 => Some(Shape::Four),
            _ if row.length == 4 => Some(Shape::OpenFour),
            _ => Some(Shape::DoubleFour),
        }
    }

    fn is_five(self, board: &Board) -> bool {
        self.rule.wins(self.stone, board.row_through(self.spot, self.direction).length)
    }

    fn may_play(self, board: &mut Board, spot: Spot) -> bool {
        !self.rule.restricts(self.stone) || board.foul(spot).is_none()
    }
}
