//! What one move does on the board.

use super::group::Group;
use super::shape::{Shape, within_reach};
use crate::gomoku::rules::board::Direction;
use crate::gomoku::{Board, Foul, Game, Spot, Stone};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effect {
    pub spot: Spot,
    pub stone: Stone,
    /// The strongest first.
    pub makes: Vec<Shape>,
    /// The opponent's shapes that it spoils, the strongest first.
    pub blocks: Vec<Group>,
    /// For a move that forces nothing, where it lets the same side make a four-three next.
    pub prepares: Option<Spot>,
    pub foul: Option<Foul>,
}

impl Effect {
    /// Of a move on an empty point, by the side to move.
    pub fn of(game: &Game, spot: Spot) -> Effect {
        let stone = game.to_move();
        let mut after = game.board().clone();
        after.set(spot, Some(stone));

        let makes = Shape::all_made_by(game.board(), game.rule(), stone, spot);
        let is_quiet = !makes.iter().any(|shape| shape.is_forcing());
        let prepares = if is_quiet { new_four_three(game, &mut after, spot) } else { None };
        Effect {
            spot,
            stone,
            makes,
            blocks: Group::all_spoiled_by(game, spot),
            prepares,
            foul: game.foul(spot),
        }
    }

    /// Of moves in turn. The list ends before the first that cannot be played.
    pub fn along(game: &Game, moves: &[Spot]) -> Vec<Effect> {
        let mut game = game.clone();
        let mut effects = Vec::new();
        for &spot in moves {
            let before = game.clone();
            if game.play_allowing_foul(spot).is_err() {
                break;
            }
            effects.push(Effect::of(&before, spot));
        }
        effects
    }

    /// The shape that it makes, if that must be answered.
    pub fn threat(&self) -> Option<Shape> {
        self.makes.first().copied().filter(|shape| shape.is_forcing())
    }

    pub fn makes_four(&self) -> bool {
        self.threat().is_some_and(Shape::has_four)
    }

    pub fn blocks_threat(&self) -> bool {
        self.strongest_block().is_some_and(Shape::is_forcing)
    }

    pub fn blocks_four(&self) -> bool {
        self.strongest_block().is_some_and(Shape::has_four)
    }

    pub fn strongest_block(&self) -> Option<Shape> {
        self.blocks.first().map(|group| group.shape)
    }

    /// None if it blocks nothing, or several groups.
    pub fn only_block(&self) -> Option<Group> {
        if self.blocks.len() == 1 { self.blocks.first().copied() } else { None }
    }

    pub fn blocked_shapes(&self) -> Vec<Shape> {
        self.blocks.iter().map(|group| group.shape).collect()
    }

    pub fn is_idle(&self) -> bool {
        self.makes.is_empty() && self.blocks.is_empty() && self.prepares.is_none()
    }
}

fn new_four_three(game: &Game, after: &mut Board, spot: Spot) -> Option<Spot> {
    let (rule, stone) = (game.rule(), game.to_move());
    let is_four_three =
        |board: &Board, point| Shape::all_made_by(board, rule, stone, point) == [Shape::FourThree];
    let mut points = Direction::ALL.into_iter().flat_map(|direction| within_reach(spot, direction));
    points.find(|&point| {
        after.is_free(point)
            && is_four_three(after, point)
            && !is_four_three(game.board(), point)
            && !(rule.restricts(stone) && after.foul(point).is_some())
    })
}

#[cfg(test)]
mod tests {
    use super::Shape::*;
    use super::*;
    use crate::gomoku::Rule;

    fn of_last_move(rule: Rule, moves: &str) -> Effect {
        let mut game = Game::new(rule, 15).after(moves).unwrap();
        let spot = *game.moves().last().unwrap();
        game.undo();
        Effect::of(&game, spot)
    }

    #[test]
    fn a_stone_is_said_to_make_and_block_what_a_player_would_say() {
        let cases: [(&str, &[Shape], &[Shape]); 10] = [
            ("h8a1k8", &[OpenTwo], &[]),
            ("h8g8i8", &[], &[]),
            ("h8a1i8j8", &[], &[OpenTwo]),
            ("h8a1i8k8", &[], &[]),
            ("h8g8i8a1j8", &[ClosedThree], &[]),
            ("h8a1i8o1k8", &[OpenThree], &[]),
            ("h8a1i8o1k8l8", &[], &[OpenThree]),
            ("h8g8i8a1j8o1k8l8", &[], &[Four]),
            ("h8a1i8o1j9a15j10o15j8", &[DoubleThree], &[]),
            ("h8g8i8a1j8o1k9a15k10o15k8", &[FourThree], &[]),
        ];
        for (moves, makes, blocks) in cases {
            let effect = of_last_move(Rule::Freestyle, moves);
            assert_eq!((&effect.makes[..], &effect.blocked_shapes()[..]), (makes, blocks), "{moves}");
        }
    }

    #[test]
    fn a_four_that_could_only_become_six_is_one_under_freestyle_alone() {
        let moves = "h8g8i8a1j8o1m8a15k8";
        assert!(of_last_move(Rule::Freestyle, moves).makes_four());
        assert!(!of_last_move(Rule::Standard, moves).makes_four());
    }

    #[test]
    fn a_quiet_move_may_prepare_a_four_three() {
        let effect = of_last_move(Rule::Freestyle, "h8g8i8a1j8o1k11a15k10");
        assert_eq!(effect.prepares.unwrap().to_string(), "k8");
    }
}
