//! What a stone makes, in a player's words.

use crate::gomoku::engine::patterns::{Pattern, Threat};
use crate::gomoku::engine::points::to_point;
use crate::gomoku::engine::position::Position;
use crate::gomoku::{Spot, Stone};

/// Weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    OpenThree,
    Four,
    DoubleThree,
    FourThree,
    DoubleFour,
    OpenFour,
    Five,
}

impl Shape {
    /// What a stone on an empty point would make, if it forces a reply.
    pub fn made_by(position: &Position, stone: Stone, spot: Spot) -> Option<Shape> {
        let point = to_point(spot);
        let patterns = position.cross(stone, point).patterns();
        let shape = match position.threat(stone, point) {
            Threat::None | Threat::Building | Threat::Foul => return None,
            Threat::Three => Shape::OpenThree,
            Threat::DoubleThree => Shape::DoubleThree,
            Threat::Four | Threat::FourAndMore => Shape::Four,
            Threat::FourThree => Shape::FourThree,
            Threat::OpenFour if patterns.contains(&Pattern::OpenFour) => Shape::OpenFour,
            Threat::OpenFour => Shape::DoubleFour,
            Threat::Five => Shape::Five,
            // If such a move is legal, at most one of its threes is real.
            Threat::PossibleFoul if patterns.contains(&Pattern::OpenFour) => Shape::OpenFour,
            Threat::PossibleFoul if patterns.contains(&Pattern::Four) => Shape::Four,
            Threat::PossibleFoul => Shape::OpenThree,
        };
        Some(shape)
    }

    /// Whether it takes more than one reply to stop.
    pub(super) fn is_winning(self) -> bool {
        self >= Shape::DoubleThree
    }
}
