//! What refines a move's base priority: its exact shapes, the last two moves and both sides' threats.

use crate::gomoku::engine::pairs::pair_index;
use crate::gomoku::engine::patterns::Threat;
use crate::gomoku::engine::points::{DIRECTIONS, Point, x_distance, y_distance};
use crate::gomoku::engine::position::Position;
use crate::gomoku::engine::weights::{OFFSETS, Part};

/// The offset from a move that is far away, or unknown.
const FAR: usize = OFFSETS - 1;

/// The facts that are the same for every move of a position.
pub struct MoveContext {
    own_urgency: usize,
    opponent_urgency: usize,
    own_last_move: Option<Point>,
    opponent_last_move: Option<Point>,
}

impl MoveContext {
    /// How many weights apply to one move.
    pub const WEIGHTS: usize = 2 * DIRECTIONS + 4;

    pub fn new(position: &Position) -> MoveContext {
        MoveContext {
            own_urgency: position.own_threats().urgency(),
            opponent_urgency: position.opponent_threats().urgency(),
            own_last_move: position.move_ago(2),
            opponent_last_move: position.move_ago(1),
        }
    }

    /// To the second number of each pair, adds the weights of the move that the first is.
    pub fn add_priorities(&self, position: &Position, moves: &mut [(Point, i32)]) {
        let weights = &position.tables().weights;
        for (point, priority) in moves {
            for &index in &self.weight_indices(position, *point) {
                *priority += weights.0[index];
            }
        }
    }

    /// For the mover and then the opponent: their urgency, and a move's offset from their last one.
    #[inline]
    pub fn urgencies_and_offsets(&self, point: Point) -> [(usize, usize); 2] {
        [
            (self.own_urgency, offset(point, self.own_last_move)),
            (self.opponent_urgency, offset(point, self.opponent_last_move)),
        ]
    }

    /// The indices of the weights that are added to a move's base priority.
    #[inline]
    pub fn weight_indices(&self, position: &Position, point: Point) -> [usize; MoveContext::WEIGHTS] {
        let own_shapes = position.shapes(position.to_move(), point);
        let opponent_shapes = position.shapes(position.opponent(), point);
        let made = position.threat(position.to_move(), point) as usize;
        let blocked = position.threat(position.opponent(), point) as usize;
        let own_offset = offset(point, self.own_last_move);
        let opponent_offset = offset(point, self.opponent_last_move);
        [
            Part::OwnShape.start() + own_shapes[0],
            Part::OwnShape.start() + own_shapes[1],
            Part::OwnShape.start() + own_shapes[2],
            Part::OwnShape.start() + own_shapes[3],
            Part::OpponentShape.start() + opponent_shapes[0],
            Part::OpponentShape.start() + opponent_shapes[1],
            Part::OpponentShape.start() + opponent_shapes[2],
            Part::OpponentShape.start() + opponent_shapes[3],
            Part::OpponentMoveOffset.start() + self.opponent_urgency * OFFSETS + opponent_offset,
            Part::OwnMoveOffset.start() + made * OFFSETS + own_offset,
            Part::Response.start() + (self.opponent_urgency * Threat::COUNT + made) * Threat::COUNT + blocked,
            Part::FollowUp.start() + self.own_urgency * Threat::COUNT + made,
        ]
    }
}

#[inline]
fn offset(point: Point, earlier_move: Option<Point>) -> usize {
    match earlier_move {
        Some(earlier) => pair_index(x_distance(point, earlier), y_distance(point, earlier)).min(FAR),
        None => FAR,
    }
}
