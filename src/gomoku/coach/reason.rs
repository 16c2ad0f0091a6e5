//! Why a move was poor, read from the position.

use super::shape::Shape;
use crate::gomoku::engine::patterns::Pattern;
use crate::gomoku::engine::points::to_point;
use crate::gomoku::engine::position::Position;
use crate::gomoku::engine::{Engine, SearchResult};
use crate::gomoku::{Game, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The move was forbidden.
    Foul,
    /// The best move would have made this winning shape.
    Misses(Shape, Spot),
    /// The best move would have won in so many moves.
    MissesWin(u32, Spot),
    /// The best reply makes this winning shape.
    Allows(Shape, Spot),
    /// The best reply wins in so many moves.
    AllowsWin(u32, Spot),
    /// The move made this threat, and the best reply leaves nothing of it.
    WastesThreat(Shape, Spot),
    /// The best move would have made this threat.
    GivesUpAttack(Shape, Spot),
    /// The best reply makes this threat.
    InvitesAttack(Shape, Spot),
    /// The best move would have taken this threat from the opponent.
    Neglects(Shape, Spot),
    /// The move builds nothing and blocks nothing.
    Idle,
    /// The best move builds and blocks more lines.
    DoesLess(Spot, LineCounts),
    /// The best reply, where nothing plainer can be said.
    Answered(Spot),
}

/// The lines of two or more stones that a move builds and blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineCounts {
    pub builds: usize,
    pub blocks: usize,
}

impl LineCounts {
    fn new(position: &Position, spot: Spot) -> LineCounts {
        let count = |stone| {
            let patterns = position.cross(stone, to_point(spot)).patterns();
            patterns.iter().filter(|&&pattern| pattern >= Pattern::Two).count()
        };
        LineCounts { builds: count(position.to_move()), blocks: count(position.opponent()) }
    }

    fn total(self) -> usize {
        self.builds + self.blocks
    }
}

/// What a move does on the board.
struct Effect {
    makes: Option<Shape>,
    /// What the opponent could have made on the same point.
    blocks: Option<Shape>,
    lines: LineCounts,
}

impl Effect {
    fn new(position: &Position, spot: Spot) -> Effect {
        Effect {
            makes: Shape::made_by(position, position.to_move(), spot),
            blocks: Shape::made_by(position, position.opponent(), spot),
            lines: LineCounts::new(position, spot),
        }
    }
}

impl Reason {
    /// `best` is the search result before the `played` move, and `reply` the one after it.
    pub fn find(
        engine: &Engine,
        game: &Game,
        played: Spot,
        best: &SearchResult,
        reply: &SearchResult,
    ) -> Reason {
        let mut position = engine.position(game.board(), game.to_move());
        let played_effect = Effect::new(&position, played);
        let best_effect = Effect::new(&position, best.spot);
        position.play(to_point(played));
        let reply_makes = Shape::made_by(&position, position.to_move(), reply.spot);

        if best.is_win()
            && let Some(moves) = best.moves_to_win()
        {
            return match best_effect.makes {
                Some(shape) if shape.is_winning() => Reason::Misses(shape, best.spot),
                _ => Reason::MissesWin(moves, best.spot),
            };
        }
        if reply.is_win()
            && let Some(moves) = reply.moves_to_win()
        {
            return match reply_makes {
                Some(shape) if shape.is_winning() => Reason::Allows(shape, reply.spot),
                _ => Reason::AllowsWin(moves, reply.spot),
            };
        }

        if let Some(shape) = played_effect.makes {
            Reason::WastesThreat(shape, reply.spot)
        } else if let Some(shape) = best_effect.makes {
            Reason::GivesUpAttack(shape, best.spot)
        } else if played_effect.lines.total() == 0 {
            Reason::Idle
        } else if let Some(shape) = reply_makes {
            Reason::InvitesAttack(shape, reply.spot)
        } else if let Some(shape) = best_effect.blocks
            && best_effect.blocks > played_effect.blocks
        {
            Reason::Neglects(shape, best.spot)
        } else if best_effect.lines.total() > played_effect.lines.total() {
            Reason::DoesLess(best.spot, best_effect.lines)
        } else {
            Reason::Answered(reply.spot)
        }
    }
}
