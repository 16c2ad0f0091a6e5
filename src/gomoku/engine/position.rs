//! The engine's board. A move updates only the points on its own four lines, and the totals over them.

use std::sync::Arc;

use wide::bytemuck::cast;
use wide::{i16x8, i32x8};

use super::lines::{EDGE, Line};
use super::points::{GRID, Point, Points, STEPS, STRIDE, places, point_of, spot_of};
use super::tables::{Tables, Worth};
use super::threats::{Holdings, Threat};
use super::weights::{Cross, TRAITS};
use crate::gomoku::{Board, Stone};
use crate::random::{Random, Stream};

/// The appeal of a point that is taken, or off the board.
pub const TAKEN: i16 = i16::MIN;

/// Over the empty points. Black's come first.
#[derive(Clone, Copy, Default)]
struct Totals {
    traits: i32x8,
    holdings: [Holdings; 2],
}

impl Totals {
    #[inline]
    fn change(&mut self, old: [&Worth; 2], new: [&Worth; 2]) {
        let traits = |[black, white]: [&Worth; 2]| cast::<_, i16x8>([black.traits, white.traits]);
        self.traits += i32x8::from(traits(new) - traits(old));
        for side in 0..2 {
            self.holdings[side].change(old[side].threat, new[side].threat);
        }
    }
}

/// Black's cross in the low half and White's in the high.
type Crosses = u32;

/// What `undo` puts back.
struct Step {
    point: Point,
    totals: Totals,
    fours: [Points; 2],
    first_change: usize,
}

#[derive(Clone, Copy, Default)]
struct Change {
    point: u16,
    crosses: Crosses,
    glances: [i16; 2],
}

/// The point played on, and five on either side of it in each direction.
const MOST_CHANGES: usize = 41;

pub struct Position {
    tables: Arc<Tables>,
    /// The plain board, kept for renju's look ahead.
    board: Board,
    /// For each direction, each of its rows at two bits a point.
    rows: [[u64; 2 * STRIDE]; 4],
    crosses: [Crosses; GRID],
    /// Each point's appeal at a glance, by the colour to move.
    glances: [[i16; GRID]; 2],
    empty: Points,
    totals: Totals,
    fours: [Points; 2],
    to_move: Stone,
    hash: u64,
    keys: Vec<[u64; 2]>,
    played: Vec<Step>,
    /// Room for a full board's worth, of which `changed` are in use.
    changes: Vec<Change>,
    changed: usize,
}

impl Position {
    pub(super) fn new(tables: Arc<Tables>, board: &Board, to_move: Stone) -> Position {
        let mut random = Random::new(board.size() as u64, Stream::Decoration);
        let mut position = Position {
            tables,
            board: Board::new(board.size()),
            rows: [[u64::MAX; 2 * STRIDE]; 4],
            crosses: [0; GRID],
            glances: [[TAKEN; GRID]; 2],
            empty: Points::default(),
            totals: Default::default(),
            fours: Default::default(),
            to_move,
            hash: random.bits(),
            keys: (0..GRID).map(|_| [random.bits(), random.bits()]).collect(),
            played: Vec::new(),
            changes: vec![Change::default(); (board.spots().count() + 1) * MOST_CHANGES],
            changed: 0,
        };
        for point in board.spots().map(point_of) {
            position.flip(point, EDGE);
            position.empty.set(point, true);
        }
        for point in position.empty.iter() {
            for (direction, (row, place)) in places(point).into_iter().enumerate() {
                let (lines, row) = (&position.tables.lines, position.rows[direction][row]);
                let both =
                    if lines.reach == 4 { lines.at::<4>(row, place) } else { lines.at::<5>(row, place) };
                position.crosses[point] = with_lines(position.crosses[point], direction, both);
            }
            [position.glances[0][point], position.glances[1][point]] =
                glances(worths(&position.tables, position.crosses[point]));
        }
        // The totals count from the empty board, so that scores mean the same on any size.
        for (spot, stone) in board.stones() {
            position.to_move = stone;
            position.play(point_of(spot));
        }
        (position.to_move, position.played, position.changed) = (to_move, Vec::new(), 0);
        position
    }

    fn flip(&mut self, point: Point, bits: u64) {
        for direction in 0..4 {
            let (row, place) = places(point)[direction];
            self.rows[direction][row] ^= bits << (2 * place);
        }
    }

    pub fn play(&mut self, point: Point) {
        self.played.push(Step { point, totals: self.totals, fours: self.fours, first_change: self.changed });
        self.toggle_stone(point, self.to_move, true);
        self.to_move = self.to_move.other();
        let mut found = [(0, 0); 64];
        let count = match self.tables.lines.reach {
            4 => self.find_changes::<4>(point, &mut found),
            _ => self.find_changes::<5>(point, &mut found),
        };
        // The point played on comes last, as a change to being worth nothing.
        found[count % 64] = (point as u32, 0);
        let (tables, mut totals, nothing) = (&*self.tables, self.totals, Worth::default());
        let records = &mut self.changes[self.changed..][..=count];
        for (index, (record, &(point, crosses))) in records.iter_mut().zip(&found).enumerate() {
            let (point, is_played) = (point as Point % GRID, index == count);
            let new = if is_played { [&nothing; 2] } else { worths(tables, crosses) };
            let [black, white] = &mut self.glances;
            *record = Change {
                point: point as u16,
                crosses: self.crosses[point],
                glances: [black[point], white[point]],
            };
            [black[point], white[point]] = if is_played { [TAKEN; 2] } else { glances(new) };
            self.crosses[point] = crosses;
            let old = worths(tables, record.crosses);
            totals.change(old, new);
            for side in 0..2 {
                if (old[side].threat >= Threat::Four) != (new[side].threat >= Threat::Four) {
                    self.fours[side].set(point, new[side].threat >= Threat::Four);
                }
            }
        }
        (self.totals, self.changed) = (totals, self.changed + count + 1);
    }

    /// Lists the empty points whose crosses a new stone changes. It has no branches, as none could be foreseen.
    fn find_changes<const REACH: usize>(&self, point: Point, found: &mut [(u32, Crosses); 64]) -> usize {
        let mut count = 0;
        for (direction, &(row, place)) in places(point).iter().enumerate() {
            // The stone is brought to a fixed place, from which every shift is a constant.
            let row = self.rows[direction][row].rotate_right((2 * place + 64 - 4 * REACH) as u32);
            for offset in [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5] {
                if isize::unsigned_abs(offset) <= REACH {
                    let place = (2 * REACH).wrapping_add_signed(offset);
                    let other = point.wrapping_add_signed(offset * STEPS[direction] as isize) % GRID;
                    let lines = self.tables.lines.at::<REACH>(row, place);
                    let new = with_lines(self.crosses[other], direction, lines);
                    found[count % 64] = (other as u32, new);
                    count += usize::from((new != self.crosses[other]) & (row >> (2 * place) & 3 == 0));
                }
            }
        }
        count
    }

    pub fn undo(&mut self) {
        let Some(step) = self.played.pop() else { return };
        for change in &self.changes[step.first_change..self.changed] {
            let point = usize::from(change.point) % GRID;
            self.crosses[point] = change.crosses;
            [self.glances[0][point], self.glances[1][point]] = change.glances;
        }
        (self.totals, self.fours, self.changed) = (step.totals, step.fours, step.first_change);
        self.to_move = self.to_move.other();
        self.toggle_stone(step.point, self.to_move, false);
    }

    fn toggle_stone(&mut self, point: Point, stone: Stone, on: bool) {
        self.flip(point, 1 + stone as u64);
        self.empty.set(point, !on);
        self.board.set(spot_of(point), on.then_some(stone));
        self.hash ^= self.keys[point][stone as usize];
    }

    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    pub fn to_move(&self) -> Stone {
        self.to_move
    }

    /// The side to move, and the other.
    pub fn sides(&self) -> [Stone; 2] {
        [self.to_move, self.to_move.other()]
    }

    /// The last move and the one before, of those played since the position was made.
    pub fn last_moves(&self) -> [Option<Point>; 2] {
        let mut points = self.played.iter().rev().map(|step| step.point);
        [points.next(), points.next()]
    }

    pub fn hash(&self) -> u64 {
        self.hash ^ self.keys[0][self.to_move as usize]
    }

    pub fn size(&self) -> i32 {
        self.board.size()
    }

    pub fn empty(&self) -> Points {
        self.empty
    }

    pub fn is_empty(&self, point: Point) -> bool {
        self.glances[0][point] != TAKEN
    }

    pub fn cross(&self, stone: Stone, point: Point) -> Cross {
        (self.crosses[point] >> (16 * stone as usize)) as Cross
    }

    pub fn lines(&self, stone: Stone, point: Point) -> [Line; 4] {
        [0, 4, 8, 12].map(|shift| Line::ALL[usize::from(self.cross(stone, point) >> shift & 15)])
    }

    #[inline]
    pub fn shapes(&self, stone: Stone, point: Point) -> [usize; 4] {
        let mut shapes = [0; 4];
        for direction in 0..4 {
            let (row, place) = places(point)[direction];
            shapes[direction] = self.tables.shapes.at(stone, self.rows[direction][row], place);
        }
        shapes
    }

    pub fn worth(&self, stone: Stone, point: Point) -> &Worth {
        self.tables.worth(stone, self.cross(stone, point))
    }

    pub fn threat(&self, stone: Stone, point: Point) -> Threat {
        self.worth(stone, point).threat
    }

    /// Of the side to move, and of the other.
    #[inline]
    pub fn holdings(&self) -> [Holdings; 2] {
        let [own, other] = self.sides();
        [self.totals.holdings[own as usize], self.totals.holdings[other as usize]]
    }

    /// Where a colour would make a four or a five. Under renju also Black's suspect and forbidden points.
    pub fn fours(&self, stone: Stone) -> Points {
        self.fours[stone as usize]
    }

    pub fn find(&self, stone: Stone, threat: Threat) -> Option<Point> {
        let is_held = self.totals.holdings[stone as usize].has(threat);
        is_held.then(|| self.fours(stone).iter().find(|&point| self.threat(stone, point) == threat)).flatten()
    }

    /// The move that needs no thought: a five, the block of a four, or an open four.
    pub fn urgent(&self) -> Option<Point> {
        let [own, other] = self.sides();
        self.find(own, Threat::Five).or(self.find(other, Threat::Five)).or(self.find(own, Threat::OpenFour))
    }

    pub fn is_restricted(&self, stone: Stone) -> bool {
        self.tables.rule.restricts(stone)
    }

    /// Whether the side to move may play on an empty point.
    pub fn allows(&mut self, point: Point) -> bool {
        !self.is_restricted(self.to_move)
            || match self.threat(self.to_move, point) {
                Threat::Foul => false,
                Threat::Suspect => self.board.foul(spot_of(point)).is_none(),
                _ => true,
            }
    }

    /// How promising each move looks at a glance.
    pub fn glances(&self) -> &[i16; GRID] {
        &self.glances[self.to_move as usize]
    }

    /// Whether a move makes or blocks anything at all.
    pub fn matters(&self, point: Point) -> bool {
        Stone::BOTH.iter().any(|&stone| self.threat(stone, point) != Threat::None)
    }

    /// For the side to move.
    pub fn score(&self) -> i32 {
        let ([own, other], traits) = (self.sides(), cast::<_, [[i32; TRAITS]; 2]>(self.totals.traits));
        self.tables.score([traits[own as usize], traits[other as usize]], self.holdings())
    }
}

#[inline]
fn worths(tables: &Tables, crosses: Crosses) -> [&Worth; 2] {
    [tables.worth(Stone::Black, crosses as Cross), tables.worth(Stone::White, (crosses >> 16) as Cross)]
}

fn glances([black, white]: [&Worth; 2]) -> [i16; 2] {
    [black.making + white.blocking, white.making + black.blocking]
}

#[inline]
fn with_lines(crosses: Crosses, direction: usize, both: u8) -> Crosses {
    const FIRST_LINES: Crosses = 0x000f_000f;
    let lines = (Crosses::from(both) * 0x1001) & FIRST_LINES;
    crosses & !(FIRST_LINES << (4 * direction)) | lines << (4 * direction)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gomoku::engine::Engine;
    use crate::gomoku::{Game, Rule};

    #[test]
    fn the_fast_board_agrees_with_the_plain_rules_and_with_itself_built_afresh() {
        let mut random = Random::new(3, Stream::Decoration);
        for (rule, size) in
            Rule::ALL.into_iter().flat_map(|rule| [5, 9, 9, 9, 9, 15, 20].map(|size| (rule, size)))
        {
            let (engine, mut game) = (Engine::new(rule, 0), Game::new(rule, size));
            let mut position = engine.position(game.board(), Stone::Black);
            while game.outcome().is_none() {
                let mut quiet = Vec::new();
                for point in position.empty().iter() {
                    let mut after = game.clone();
                    assert_eq!(
                        position.allows(point),
                        after.play(spot_of(point)).is_ok(),
                        "{game:?} {}",
                        spot_of(point)
                    );
                    assert_eq!(
                        position.threat(game.to_move(), point) == Threat::Five,
                        after.winner().is_some()
                    );
                    quiet.extend((after != game && after.winner().is_none()).then_some(point));
                }
                // Avoiding fives fills the board, which is where the odd shapes are.
                let Some(&point) = quiet.get(random.below(quiet.len())).filter(|_| game.moves().len() < 120)
                else {
                    break;
                };
                position.play(quiet[0]);
                position.undo();
                position.play(point);
                game.play(spot_of(point)).unwrap();
                let afresh = engine.position(game.board(), game.to_move());
                let state = |position: &Position| {
                    (position.hash(), position.score(), position.fours(Stone::Black), *position.glances())
                };
                assert_eq!(state(&position), state(&afresh));
            }
        }
    }
}
