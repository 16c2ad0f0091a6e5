//! Proves wins in a given number of moves. The attacker only threatens; the defender tries all that may help.

use std::collections::HashMap;

use super::moves::answers;
use super::points::{Point, spot_of};
use super::position::Position;
use super::threats::Threat;
use crate::gomoku::Spot;

/// The nodes ran out before the answer was known.
#[derive(Debug, PartialEq, Eq)]
pub struct GaveUp;

pub struct Solver {
    position: Position,
    pub nodes_left: u64,
    /// By position, the most moves in which the attacker is known not to win.
    too_few: HashMap<u64, u32>,
}

impl Solver {
    pub fn new(position: Position, nodes: u64) -> Solver {
        Solver { position, nodes_left: nodes, too_few: HashMap::new() }
    }

    fn after<T>(
        &mut self,
        point: Point,
        look: impl FnOnce(&mut Solver) -> Result<T, GaveUp>,
    ) -> Result<T, GaveUp> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(GaveUp)?;
        self.position.play(point);
        let seen = look(self);
        self.position.undo();
        seen
    }

    /// The fewest moves in which the side to move wins, the five included, and the first of them.
    pub fn quickest_win(&mut self, most: u32) -> Result<Option<(u32, Spot)>, GaveUp> {
        for moves in 1..=most {
            if let Some(point) = self.attack(moves)? {
                return Ok(Some((moves, spot_of(point))));
            }
        }
        Ok(None)
    }

    /// Whether a move short of five wins in so many, itself included.
    #[cfg(feature = "dev")]
    pub fn wins_with(&mut self, spot: Spot, moves: u32) -> Result<bool, GaveUp> {
        self.after(super::points::point_of(spot), |solver| Ok(solver.defend(moves - 1)?.is_none()))
    }

    /// If the side to move is lost within `most` of the other's moves: how many, and its longest defence.
    pub fn stubbornest_defence(&mut self, most: u32) -> Result<Option<(u32, Option<Spot>)>, GaveUp> {
        let other = self.position.to_move().other();
        let mut defence =
            self.position.find(other, Threat::Five).filter(|&block| self.position.allows(block));
        for moves in 1..=most {
            match self.defend(moves)? {
                None => return Ok(Some((moves, defence.map(spot_of)))),
                held => defence = held,
            }
        }
        Ok(None)
    }

    fn attack(&mut self, moves: u32) -> Result<Option<Point>, GaveUp> {
        let ([own, other], hash) = (self.position.sides(), self.position.hash());
        let five = self.position.find(own, Threat::Five);
        if five.is_some() || moves < 2 || self.too_few.get(&hash).is_some_and(|&known| known >= moves) {
            return Ok(five.filter(|_| moves > 0));
        }
        let weakest = if moves == 2 { Threat::Four } else { Threat::Three };
        let threats = || {
            let points = self.position.empty().iter();
            points.filter(|&point| self.position.threat(own, point) >= weakest).collect()
        };
        let mut points: Vec<_> =
            self.position.find(other, Threat::Five).map_or_else(threats, |block| vec![block]);
        points.sort_by_cached_key(|&point| -i32::from(self.position.glances()[point]));
        for point in points {
            if self.position.allows(point) && self.after(point, |solver| solver.defend(moves - 1))?.is_none()
            {
                return Ok(Some(point));
            }
        }
        self.too_few.insert(hash, moves);
        Ok(None)
    }

    /// A move after which the attacker does not win in so many more.
    fn defend(&mut self, moves: u32) -> Result<Option<Point>, GaveUp> {
        let [own, other] = self.position.sides();
        if let Some(five) = self.position.find(own, Threat::Five) {
            return Ok(Some(five));
        }
        // A move that does not answer a threat loses in two or three, which matters only if there is time.
        let is_quick = moves >= 3 || moves == 2 && self.position.holdings()[1].has(Threat::OpenFour);
        let mut points: Vec<_> = match self.position.find(other, Threat::Five) {
            Some(block) => vec![block],
            None => {
                answers(&self.position).filter(|_| is_quick).unwrap_or(self.position.empty()).iter().collect()
            }
        };
        points.sort_by_cached_key(|&point| -i32::from(self.position.glances()[point]));
        for &point in &points {
            if self.position.allows(point) && self.after(point, |solver| solver.attack(moves))?.is_none() {
                return Ok(Some(point));
            }
        }
        // With no point left there is no defence, but no win either, so that proves nothing.
        if points.is_empty() { Err(GaveUp) } else { Ok(None) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gomoku::engine::Engine;
    use crate::gomoku::{Game, Rule};

    fn solver(engine: &Engine, game: &Game) -> Solver {
        Solver::new(engine.position(game.board(), game.to_move()), 2_000_000)
    }

    /// By the plain rules alone, with every reply tried.
    fn survives_no_reply(engine: &Engine, game: &Game, moves: u32) -> bool {
        let (_, first) = solver(engine, game).quickest_win(moves).unwrap().unwrap();
        let mut game = game.clone();
        game.play(first).unwrap();
        game.outcome().is_some()
            || game.board().spots().all(|reply| {
                let mut game = game.clone();
                game.play(reply).is_err()
                    || game.outcome().is_none()
                        && solver(engine, &game).quickest_win(moves - 1).unwrap().is_some()
            })
    }

    #[test]
    fn it_finds_the_wins_that_an_independent_solver_found_by_fours_and_no_reply_escapes() {
        let engine = Engine::new(Rule::Freestyle, 0);
        let cases = include_str!("../../../tests/data/gomoku-tactics.tsv")
            .lines()
            .filter(|line| !line.starts_with('#'));
        let short = cases
            .map(|line| line.split('\t').collect::<Vec<_>>())
            .filter(|case| ["5", "7", "9"].contains(&case[7]));
        let checked = short.map(|case| {
            let (game, moves) = (
                Game::new(Rule::Freestyle, 15).after(case[1]).unwrap(),
                case[7].parse::<u32>().unwrap().div_ceil(2),
            );
            assert!(survives_no_reply(&engine, &game, moves), "case {}", case[0]);
        });
        assert!(checked.count() >= 10);
    }

    #[test]
    fn a_lone_open_three_is_no_win_once_it_can_be_blocked() {
        let (engine, game) =
            (Engine::new(Rule::Freestyle, 0), Game::new(Rule::Freestyle, 15).after("h8a1i8o1").unwrap());
        assert_eq!(solver(&engine, &game).quickest_win(5), Ok(None));
        assert_eq!(
            Solver::new(engine.position(game.board(), game.to_move()), 3).quickest_win(5),
            Err(GaveUp)
        );
    }
}
