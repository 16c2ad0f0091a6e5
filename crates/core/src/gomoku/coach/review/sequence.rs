//! The stones of a line, and which of its threats depend on which points.

use crate::gomoku::coach::{Effect, Line, Shape};
use crate::gomoku::{Board, Game, Spot, Stone};

pub(super) struct Sequence<'a> {
    /// Before its first stone.
    pub game: &'a Game,
    pub line: &'a Line,
    pub stones: Vec<Effect>,
}

/// A threat that comes later in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Later {
    pub shape: Shape,
    pub spot: Spot,
    /// Among the stones of the line, from 1.
    pub number: usize,
}

impl<'a> Sequence<'a> {
    /// None if the line is empty.
    pub fn new(game: &'a Game, line: &'a Line) -> Option<Sequence<'a>> {
        let stones = Effect::along(game, &line.moves);
        if stones.is_empty() { None } else { Some(Sequence { game, line, stones }) }
    }

    pub fn first(&self) -> &Effect {
        &self.stones[0]
    }

    /// The second stone.
    pub fn reply(&self) -> Option<&Effect> {
        self.stones.get(1)
    }

    /// All the stones of the side that moves second.
    pub fn replies(&self) -> impl Iterator<Item = &Effect> {
        self.stones.iter().skip(1).step_by(2)
    }

    pub fn after_first(&self) -> Game {
        let mut after = self.game.clone();
        _ = after.play(self.first().spot);
        after
    }

    /// A side's threats that need each of its stones on these points.
    pub fn threats_needing(&self, side: Stone, spots: &[Spot]) -> Vec<Later> {
        self.threats_where(side, |threat, board| {
            spots.iter().all(|&spot| spot != threat.spot && self.is_weaker(threat, board, spot, None))
        })
    }

    /// A side's threats that a stone of the other side would take away.
    pub fn threats_spoiled_by(&self, side: Stone, spot: Spot) -> Vec<Later> {
        self.threats_where(side, |threat, board| {
            threat.spot == spot || self.is_weaker(threat, board, spot, Some(side.other()))
        })
    }

    /// The first of the first side's blocks that would be a threat too, had the line begun on `spot`.
    pub fn counter_threat_with(&self, spot: Spot) -> Option<Later> {
        let mover = self.game.to_move();
        let mut board = self.game.board().clone();
        board.set(spot, Some(mover));
        for (index, effect) in self.stones.iter().enumerate().skip(1) {
            if effect.spot == spot {
                break;
            }
            if effect.stone == mover
                && effect.blocks_threat()
                && let Some(&shape) = Shape::all_made_by(&board, self.game.rule(), mover, effect.spot).first()
                // The opponent would never have walked into more.
                && (Shape::OpenThree..Shape::OpenFour).contains(&shape)
                && Some(shape) > effect.threat()
                && !(self.game.rule().restricts(mover) && board.foul(effect.spot).is_some())
            {
                return Some(Later { shape, spot: effect.spot, number: index + 1 });
            }
            board.set(effect.spot, Some(effect.stone));
        }
        None
    }

    /// `test` is given each threat with the board just before it.
    fn threats_where(&self, side: Stone, test: impl Fn(&Effect, &Board) -> bool) -> Vec<Later> {
        let mut board = self.game.board().clone();
        let mut threats = Vec::new();
        for (index, effect) in self.stones.iter().enumerate() {
            if effect.stone == side
                && let Some(shape) = effect.threat()
                && test(effect, &board)
            {
                threats.push(Later { shape, spot: effect.spot, number: index + 1 });
            }
            board.set(effect.spot, Some(effect.stone));
        }
        threats
    }

    /// Whether a move would make less if `spot` held `stone`.
    fn is_weaker(&self, effect: &Effect, board: &Board, spot: Spot, stone: Option<Stone>) -> bool {
        let mut changed = board.clone();
        changed.set(spot, stone);
        Shape::all_made_by(&changed, self.game.rule(), effect.stone, effect.spot).first()
            < effect.makes.first()
    }
}
