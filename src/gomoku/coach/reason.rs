//! Why a move was poor, read from the position.

use crate::gomoku::engine::lines::Line;
use crate::gomoku::engine::points::point_of;
use crate::gomoku::engine::position::Position;
use crate::gomoku::engine::threats::Threat;
use crate::gomoku::engine::{Engine, Verdict};
use crate::gomoku::{Game, Spot, Stone};

/// What a stone makes, in a player's words. Weakest first.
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
    pub fn of(position: &Position, stone: Stone, spot: Spot) -> Option<Shape> {
        let lines = position.lines(stone, point_of(spot));
        match position.threat(stone, point_of(spot)) {
            Threat::None | Threat::Building | Threat::Foul => None,
            // In renju a legal move has only one real three.
            Threat::Suspect if lines.contains(&Line::OpenFour) => Some(Shape::OpenFour),
            Threat::Four | Threat::FourAndMore => Some(Shape::Four),
            Threat::Suspect if lines.contains(&Line::Four) => Some(Shape::Four),
            Threat::Three | Threat::Suspect => Some(Shape::OpenThree),
            Threat::DoubleThree => Some(Shape::DoubleThree),
            Threat::FourThree => Some(Shape::FourThree),
            Threat::OpenFour if lines.contains(&Line::OpenFour) => Some(Shape::OpenFour),
            Threat::OpenFour => Some(Shape::DoubleFour),
            Threat::Five => Some(Shape::Five),
        }
    }

    /// One reply cannot answer it.
    fn is_winning(self) -> bool {
        self >= Shape::DoubleThree
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Foul,
    Misses(Shape, Spot),
    MissesWin(u32, Spot),
    Allows(Shape, Spot),
    AllowsWin(u32, Spot),
    /// A three or a four, and the block that leaves nothing of it.
    Spent(Shape, Spot),
    /// The better move would have threatened this.
    GivesUpAttack(Shape, Spot),
    /// The other side's best reply threatens this.
    InvitesAttack(Shape, Spot),
    /// The better move would have taken this from the other side.
    Neglects(Shape, Spot),
    Idle,
    /// The lines of two or more that the better move makes and blocks.
    DoesLess(Spot, [usize; 2]),
    /// The other side's best reply, where nothing plainer can be said.
    Answered(Spot),
}

impl Reason {
    /// `best` is the verdict on the position before the move, and `reply` the one on that after it.
    pub fn find(engine: &Engine, game: &Game, played: Spot, best: &Verdict, reply: &Verdict) -> Reason {
        let mut position = engine.position(game.board(), game.to_move());
        let [own, other] = position.sides();
        let [made, missed] = [played, best.spot].map(|spot| Shape::of(&position, own, spot));
        let neglected = Shape::of(&position, other, best.spot)
            .filter(|&shape| Some(shape) > Shape::of(&position, other, played));
        let work = |spot| {
            let count = |stone| {
                position.lines(stone, point_of(spot)).iter().filter(|&&line| line >= Line::Two).count()
            };
            [count(own), count(other)]
        };
        let (done, possible) = (work(played), work(best.spot));
        position.play(point_of(played));
        let answer = Shape::of(&position, other, reply.spot);
        let win = |verdict: &Verdict| verdict.moves_to_win().filter(|_| verdict.score > 0);
        let winning = |shape: Option<Shape>| shape.filter(|shape| shape.is_winning());
        if let Some(moves) = win(best) {
            winning(missed)
                .map_or(Reason::MissesWin(moves, best.spot), |shape| Reason::Misses(shape, best.spot))
        } else if let Some(moves) = win(reply) {
            winning(answer)
                .map_or(Reason::AllowsWin(moves, reply.spot), |shape| Reason::Allows(shape, reply.spot))
        } else {
            match (made, missed, answer, neglected) {
                (Some(shape), ..) => Reason::Spent(shape, reply.spot),
                (_, Some(shape), ..) => Reason::GivesUpAttack(shape, best.spot),
                _ if done == [0, 0] => Reason::Idle,
                (.., Some(shape), _) => Reason::InvitesAttack(shape, reply.spot),
                (.., Some(shape)) => Reason::Neglects(shape, best.spot),
                _ if possible[0] + possible[1] > done[0] + done[1] => Reason::DoesLess(best.spot, possible),
                _ => Reason::Answered(reply.spot),
            }
        }
    }
}
