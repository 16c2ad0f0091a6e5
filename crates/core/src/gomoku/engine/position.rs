//! The engine's board. A move updates only the points on its own four lines, and the totals over them.

use std::sync::Arc;

use super::grid::{Grid, Lines, Updates};
use super::patterns::{Cross, Crosses, Threat, ThreatCounts};
use super::points::{DIRECTIONS, GRID_POINTS, Point, PointSet, to_point, to_spot};
use super::tables::{CrossValue, SideTotals, Tables};
use super::weights::TERMS;
use crate::gomoku::{Board, Stone};
use crate::random::{Random, Stream};

/// The base priority of a point that is taken, or off the board.
pub const UNPLAYABLE: i16 = i16::MIN;

/// Sums over the empty points. Black's come first.
#[derive(Clone, Copy, Default)]
struct Totals {
    terms: [[i32; TERMS]; 2],
    threats: [ThreatCounts; 2],
}

impl Totals {
    /// Records that one point's values have changed.
    #[inline]
    fn replace(&mut self, old: [&CrossValue; 2], new: [&CrossValue; 2]) {
        for side in 0..2 {
            for term in 0..TERMS {
                self.terms[side][term] += i32::from(new[side].terms[term] - old[side].terms[term]);
            }
            self.threats[side].replace(old[side].threat, new[side].threat);
        }
    }
}

/// A move, with what `undo` must put back.
struct PlayedMove {
    point: Point,
    totals: Totals,
    fours: [PointSet; 2],
    /// Where its entries in `Position::saved` begin.
    first_saved: usize,
}

/// A point as it was before a move changed it.
#[derive(Clone, Copy, Default)]
struct SavedPoint {
    point: u16,
    crosses: Crosses,
    priorities: [i16; 2],
}

pub struct Position {
    tables: Arc<Tables>,
    /// The plain board, which decides renju's possible fouls.
    board: Board,
    grid: Grid,
    /// By the colour to move, each point's base priority.
    priorities: [[i16; GRID_POINTS]; 2],
    empty: PointSet,
    totals: Totals,
    fours: [PointSet; 2],
    to_move: Stone,
    /// Of the stones, without the turn.
    hash: u64,
    /// By point and colour. Those of point 0, which is off the board, stand for the turn.
    zobrist_keys: Vec<[u64; 2]>,
    played: Vec<PlayedMove>,
    /// A stack with room for a whole game, of which `saved_count` are in use.
    saved: Vec<SavedPoint>,
    saved_count: usize,
}

impl Position {
    pub(super) fn new(tables: Arc<Tables>, board: &Board, to_move: Stone) -> Position {
        let mut position = Position::empty_board(tables, board.size());
        for (spot, stone) in board.stones() {
            position.to_move = stone;
            position.play(to_point(spot));
        }

        position.to_move = to_move;
        position.played.clear();
        position.saved_count = 0;
        position
    }

    /// The totals start at 0, so that scores mean the same on any size of board.
    fn empty_board(tables: Arc<Tables>, size: i32) -> Position {
        let board = Board::new(size);
        let mut empty = PointSet::default();
        for spot in board.spots() {
            empty.insert(to_point(spot));
        }

        let grid = Grid::new(&tables.patterns, empty);
        let mut priorities = [[UNPLAYABLE; GRID_POINTS]; 2];
        for point in empty.iter() {
            let [black, white] = base_priorities(tables.values(grid.crosses(point)));
            priorities[0][point] = black;
            priorities[1][point] = white;
        }

        let mut random = Random::new(size as u64, Stream::Decoration);
        let max_moves = (size * size) as usize + 1;
        Position {
            tables,
            board,
            grid,
            priorities,
            empty,
            totals: Totals::default(),
            fours: Default::default(),
            to_move: Stone::Black,
            hash: random.bits(),
            zobrist_keys: (0..GRID_POINTS).map(|_| [random.bits(), random.bits()]).collect(),
            played: Vec::new(),
            saved: vec![SavedPoint::default(); max_moves * Updates::MAX_LEN],
            saved_count: 0,
        }
    }

    pub fn play(&mut self, point: Point) {
        let first_saved = self.saved_count;
        self.played.push(PlayedMove { point, totals: self.totals, fours: self.fours, first_saved });

        self.toggle_stone(point, self.to_move);
        self.empty.remove(point);
        self.board.set(to_spot(point), Some(self.to_move));
        self.to_move = self.to_move.other();

        let mut updates = Updates::new();
        self.grid.list_updates(&self.tables.patterns, point, &mut updates);
        self.apply(&updates);
    }

    /// Gives points their new crosses, and brings everything that follows from those up to date.
    #[inline]
    fn apply(&mut self, updates: &Updates) {
        let updates = updates.as_slice();
        let tables = &*self.tables;
        let saved = &mut self.saved[self.saved_count..][..updates.len()];
        let [black, white] = &mut self.priorities;
        let no_value = CrossValue::default();
        let mut totals = self.totals;

        for (index, (update, saved)) in updates.iter().zip(saved).enumerate() {
            let point = update.point();
            let old_crosses = self.grid.crosses(point);
            let priorities = [black[point], white[point]];
            *saved = SavedPoint { point: point as u16, crosses: old_crosses, priorities };
            self.grid.set_crosses(point, update.crosses);

            let is_played_point = index + 1 == updates.len();
            let old = tables.values(old_crosses);
            let new = if is_played_point { [&no_value; 2] } else { tables.values(update.crosses) };
            let priorities = if is_played_point { [UNPLAYABLE; 2] } else { base_priorities(new) };
            black[point] = priorities[0];
            white[point] = priorities[1];

            totals.replace(old, new);
            for side in 0..2 {
                let is_four = new[side].threat >= Threat::Four;
                if is_four != (old[side].threat >= Threat::Four) {
                    self.fours[side].set(point, is_four);
                }
            }
        }

        self.totals = totals;
        self.saved_count += updates.len();
    }

    /// Takes back the last move, unless it was on the board that the position was made from.
    pub fn undo(&mut self) {
        let Some(last) = self.played.pop() else { return };
        for saved in &self.saved[last.first_saved..self.saved_count] {
            // The remainder spares a bounds check.
            let point = usize::from(saved.point) % GRID_POINTS;
            self.grid.set_crosses(point, saved.crosses);
            self.priorities[0][point] = saved.priorities[0];
            self.priorities[1][point] = saved.priorities[1];
        }
        self.saved_count = last.first_saved;
        self.totals = last.totals;
        self.fours = last.fours;

        self.to_move = self.to_move.other();
        self.toggle_stone(last.point, self.to_move);
        self.empty.insert(last.point);
        self.board.set(to_spot(last.point), None);
    }

    fn toggle_stone(&mut self, point: Point, stone: Stone) {
        self.grid.lines.toggle_stone(point, stone);
        self.hash ^= self.zobrist_keys[point][stone as usize];
    }

    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    pub fn size(&self) -> i32 {
        self.board.size()
    }

    pub fn to_move(&self) -> Stone {
        self.to_move
    }

    pub fn opponent(&self) -> Stone {
        self.to_move.other()
    }

    /// The move so many plies ago, if it was played since the position was made. The last is 1.
    pub fn move_ago(&self, plies: usize) -> Option<Point> {
        let index = self.played.len().checked_sub(plies)?;
        Some(self.played[index].point)
    }

    /// Those played since the position was made.
    pub fn moves(&self) -> impl Iterator<Item = Point> {
        self.played.iter().map(|played| played.point)
    }

    pub fn lines(&self) -> &Lines {
        &self.grid.lines
    }

    pub fn hash(&self) -> u64 {
        self.hash ^ self.zobrist_keys[0][self.to_move as usize]
    }

    pub fn empty_points(&self) -> PointSet {
        self.empty
    }

    pub fn is_empty(&self, point: Point) -> bool {
        self.priorities[0][point] != UNPLAYABLE
    }

    pub fn cross(&self, stone: Stone, point: Point) -> Cross {
        self.grid.crosses(point).get(stone)
    }

    #[inline]
    pub fn shapes(&self, stone: Stone, point: Point) -> [usize; DIRECTIONS] {
        self.grid.shapes(&self.tables.shapes, stone, point)
    }

    pub fn value(&self, stone: Stone, point: Point) -> &CrossValue {
        self.tables.value(stone, self.grid.crosses(point))
    }

    pub fn threat(&self, stone: Stone, point: Point) -> Threat {
        self.value(stone, point).threat
    }

    /// The threats that the side to move can make.
    #[inline]
    pub fn own_threats(&self) -> ThreatCounts {
        self.totals.threats[self.to_move as usize]
    }

    #[inline]
    pub fn opponent_threats(&self) -> ThreatCounts {
        self.totals.threats[self.opponent() as usize]
    }

    /// Where a colour would make a four or a five. Under renju, also Black's fouls and possible fouls.
    pub fn fours(&self, stone: Stone) -> PointSet {
        self.fours[stone as usize]
    }

    /// A point at which a colour would make a threat, which must be a four or better.
    pub fn find_threat(&self, stone: Stone, threat: Threat) -> Option<Point> {
        if !self.totals.threats[stone as usize].has(threat) {
            return None;
        }
        self.fours(stone).iter().find(|&point| self.threat(stone, point) == threat)
    }

    /// Where the side to move must block a four.
    pub fn forced_block(&self) -> Option<Point> {
        self.find_threat(self.opponent(), Threat::Five)
    }

    /// The move that needs no search: a five, the block of a four, or an open four.
    pub fn obvious_move(&self) -> Option<Point> {
        self.find_threat(self.to_move, Threat::Five)
            .or_else(|| self.forced_block())
            .or_else(|| self.find_threat(self.to_move, Threat::OpenFour))
    }

    /// Whether a colour has forbidden moves.
    pub fn is_restricted(&self, stone: Stone) -> bool {
        self.tables.rule.restricts(stone)
    }

    /// Whether the side to move may play on an empty point. The position is left as it was.
    pub fn is_legal(&mut self, point: Point) -> bool {
        if !self.is_restricted(self.to_move) {
            return true;
        }
        match self.threat(self.to_move, point) {
            Threat::Foul => false,
            Threat::PossibleFoul => self.board.foul(to_spot(point)).is_none(),
            _ => true,
        }
    }

    /// By point, how promising a move looks from its patterns alone.
    pub fn base_priorities(&self) -> &[i16; GRID_POINTS] {
        &self.priorities[self.to_move as usize]
    }

    /// Whether a move makes or blocks anything at all.
    pub fn is_relevant(&self, point: Point) -> bool {
        Stone::BOTH.iter().any(|&stone| self.threat(stone, point) != Threat::None)
    }

    /// The static score, for the side to move.
    pub fn evaluate(&self) -> i32 {
        let terms = self.totals.terms;
        let own = SideTotals { terms: terms[self.to_move as usize], threats: self.own_threats() };
        let opponent =
            SideTotals { terms: terms[self.opponent() as usize], threats: self.opponent_threats() };
        self.tables.evaluate(own, opponent)
    }
}

/// A point's base priority for Black and for White.
fn base_priorities([black, white]: [&CrossValue; 2]) -> [i16; 2] {
    [black.attack + white.defence, white.attack + black.defence]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gomoku::engine::Engine;
    use crate::gomoku::{Game, Rule};

    const MAX_MOVES: usize = 120;

    /// Checks every empty point against the plain rules, and returns the legal moves that do not win.
    fn check_points(position: &mut Position, game: &Game) -> Vec<Point> {
        let mut quiet_moves = Vec::new();
        for point in position.empty_points().iter() {
            let mut after = game.clone();
            let is_legal = after.play(to_spot(point)).is_ok();
            let wins = after.winner().is_some();
            assert_eq!(position.is_legal(point), is_legal, "{game:?} {}", to_spot(point));
            assert_eq!(position.threat(game.to_move(), point) == Threat::Five, wins);
            if is_legal && !wins {
                quiet_moves.push(point);
            }
        }
        quiet_moves
    }

    /// Avoiding fives fills the board, which is where the odd shapes are.
    fn check_random_game(rule: Rule, size: i32, random: &mut Random) {
        let engine = Engine::new(rule, 0);
        let mut game = Game::new(rule, size);
        let mut position = engine.position(game.board(), Stone::Black);
        while game.outcome().is_none() {
            let quiet_moves = check_points(&mut position, &game);
            let choice = random.below(quiet_moves.len());
            if quiet_moves.is_empty() || game.moves().len() >= MAX_MOVES {
                break;
            }

            position.play(quiet_moves[0]);
            position.undo();
            position.play(quiet_moves[choice]);
            game.play(to_spot(quiet_moves[choice])).unwrap();

            let rebuilt = engine.position(game.board(), game.to_move());
            assert_eq!(position.hash(), rebuilt.hash());
            assert_eq!(position.evaluate(), rebuilt.evaluate());
            assert_eq!(position.fours(Stone::Black), rebuilt.fours(Stone::Black));
            assert_eq!(position.base_priorities(), rebuilt.base_priorities());
        }
    }

    #[test]
    fn an_updated_position_agrees_with_the_plain_rules_and_with_a_rebuilt_one() {
        let mut random = Random::new(3, Stream::Decoration);
        for rule in Rule::ALL {
            for size in [5, 9, 9, 9, 9, 15, 20] {
                check_random_game(rule, size, &mut random);
            }
        }
    }
}
