//! An exact solver for a VCT, a victory by continuous threats, in a given number of moves.
//!
//! The attacker plays only threes and fours, and the defender tries everything that may help. Moves are
//! counted for the attacker alone, and the five is one of them.

use std::collections::HashMap;

use super::defence::defences;
use super::patterns::Threat;
use super::points::{Point, to_spot};
use super::position::Position;
use crate::gomoku::Spot;

// The moves from making each threat to making five, both included.
const OPEN_FOUR_MOVES: u32 = 2;
const FOUR_THREE_MOVES: u32 = 3;

/// The answer is not known, usually because the nodes ran out.
#[derive(Debug, PartialEq, Eq)]
pub struct GaveUp;

/// A proved win for the side to move.
#[derive(Debug, PartialEq, Eq)]
pub struct Win {
    pub moves: u32,
    pub first_move: Spot,
}

/// A proved loss for the side to move.
pub struct Loss {
    /// The attacker's, against the longest defence.
    pub moves: u32,
    /// None if a five comes next and no block is allowed.
    pub defence: Option<Spot>,
}

pub struct Solver {
    position: Position,
    pub nodes_left: u64,
    /// It looks for a VCF, a victory by continuous fours.
    fours_only: bool,
    /// By the position's hash, the most moves in which the attacker is known not to win.
    no_win_within: HashMap<u64, u32>,
}

impl Solver {
    pub fn new(position: Position, nodes: u64) -> Solver {
        Solver { position, nodes_left: nodes, fours_only: false, no_win_within: HashMap::new() }
    }

    pub fn with_fours_only(self) -> Solver {
        Solver { fours_only: true, ..self }
    }

    pub fn quickest_win(&mut self, max_moves: u32) -> Result<Option<Win>, GaveUp> {
        for moves in 1..=max_moves {
            if let Some(point) = self.find_attack(moves)? {
                return Ok(Some(Win { moves, first_move: to_spot(point) }));
            }
        }
        Ok(None)
    }

    /// Whether a move that is not a five wins in so many moves, itself included.
    #[cfg(feature = "testing")]
    pub fn wins_with(&mut self, spot: Spot, moves: u32) -> Result<bool, GaveUp> {
        self.attack_wins(super::points::to_point(spot), moves)
    }

    /// Whether the opponent has no win in so many moves after a legal move.
    #[cfg(any(test, feature = "testing"))]
    pub fn holds_with(&mut self, spot: Spot, moves: u32) -> Result<bool, GaveUp> {
        self.defence_holds(super::points::to_point(spot), moves)
    }

    /// None unless the side to move is lost within `max_moves`.
    pub fn slowest_loss(&mut self, max_moves: u32) -> Result<Option<Loss>, GaveUp> {
        let mut longest_defence = self.position.forced_block().filter(|&block| self.position.is_legal(block));
        for moves in 1..=max_moves {
            match self.find_defence(moves)? {
                Some(defence) => longest_defence = Some(defence),
                None => {
                    let defence = self.find_block(moves - 1)?.or(longest_defence);
                    return Ok(Some(Loss { moves, defence: defence.map(to_spot) }));
                }
            }
        }
        Ok(None)
    }

    /// The block of an open three that holds for so many moves. A person would play it, if nothing lasts longer.
    fn find_block(&mut self, moves: u32) -> Result<Option<Point>, GaveUp> {
        let attacker = self.position.opponent();
        let blocks = self.position.fours(attacker).iter();
        for point in self
            .by_priority(blocks.filter(|&point| self.position.threat(attacker, point) == Threat::OpenFour))
        {
            if moves > 0 && self.position.is_legal(point) && self.defence_holds(point, moves)? {
                return Ok(Some(point));
            }
        }
        Ok(None)
    }

    /// A move that wins in so many moves, itself included.
    fn find_attack(&mut self, moves: u32) -> Result<Option<Point>, GaveUp> {
        if moves == 0 {
            return Ok(None);
        }
        if let Some(five) = self.find_five() {
            return Ok(Some(five));
        }
        let hash = self.position.hash();
        if moves == 1 || self.no_win_within.get(&hash).is_some_and(|&known| known >= moves) {
            return Ok(None);
        }

        for point in self.attacking_moves(moves) {
            if self.position.is_legal(point) && self.attack_wins(point, moves)? {
                return Ok(Some(point));
            }
        }
        self.no_win_within.insert(hash, moves);
        Ok(None)
    }

    /// A move after which the attacker does not win in so many more.
    fn find_defence(&mut self, moves: u32) -> Result<Option<Point>, GaveUp> {
        if let Some(five) = self.find_five() {
            return Ok(Some(five));
        }
        let points = self.defending_moves(moves);
        // With no point left there is no defence, but no win either.
        if points.is_empty() {
            return Err(GaveUp);
        }

        for point in points {
            if self.position.is_legal(point) && self.defence_holds(point, moves)? {
                return Ok(Some(point));
            }
        }
        Ok(None)
    }

    fn attack_wins(&mut self, point: Point, moves: u32) -> Result<bool, GaveUp> {
        self.play(point)?;
        let is_allowed = !self.fours_only || self.position.forced_block().is_some();
        let wins = if is_allowed {
            self.find_defence(moves - 1).map(|defence| defence.is_none())
        } else {
            Ok(false)
        };
        self.position.undo();
        wins
    }

    fn defence_holds(&mut self, point: Point, moves: u32) -> Result<bool, GaveUp> {
        self.play(point)?;
        let attack = self.find_attack(moves);
        self.position.undo();
        Ok(attack?.is_none())
    }

    fn play(&mut self, point: Point) -> Result<(), GaveUp> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(GaveUp)?;
        self.position.play(point);
        Ok(())
    }

    fn find_five(&self) -> Option<Point> {
        self.position.find_threat(self.position.to_move(), Threat::Five)
    }

    fn attacking_moves(&self, moves: u32) -> Vec<Point> {
        if let Some(block) = self.position.forced_block() {
            return vec![block];
        }
        let attacker = self.position.to_move();
        let weakest = if self.fours_only || moves == OPEN_FOUR_MOVES { Threat::Four } else { Threat::Three };
        let points = self.position.empty_points().iter();
        self.by_priority(points.filter(|&point| self.position.threat(attacker, point) >= weakest))
    }

    fn defending_moves(&self, moves: u32) -> Vec<Point> {
        if let Some(block) = self.position.forced_block() {
            return vec![block];
        }
        // Ignoring a threat loses only if the attacker has the moves left to carry it out.
        let faces_open_three = self.position.opponent_threats().has(Threat::OpenFour);
        let moves_needed = if faces_open_three { OPEN_FOUR_MOVES } else { FOUR_THREE_MOVES };
        let points = match defences(&self.position) {
            Some(defences) if moves >= moves_needed => defences,
            _ => self.position.empty_points(),
        };
        self.by_priority(points.iter())
    }

    /// The most promising first.
    fn by_priority(&self, points: impl Iterator<Item = Point>) -> Vec<Point> {
        let mut points: Vec<_> = points.collect();
        points.sort_by_cached_key(|&point| -i32::from(self.position.base_priorities()[point]));
        points
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gomoku::engine::{Engine, tactics};
    use crate::gomoku::{Game, Rule};

    const AMPLE_NODES: u64 = 2_000_000;

    fn solver(engine: &Engine, game: &Game, nodes: u64) -> Solver {
        Solver::new(engine.position(game.board(), game.to_move()), nodes)
    }

    /// Plays the solver's first move, and tries every reply that the plain rules allow.
    fn assert_wins_against_every_reply(engine: &Engine, case: &tactics::Case) {
        let moves = case.vcf_plies.div_ceil(2);
        let win = solver(engine, &case.game, AMPLE_NODES).quickest_win(moves).unwrap().unwrap();
        let mut game = case.game.clone();
        game.play(win.first_move).unwrap();
        if game.outcome().is_some() {
            return;
        }

        for reply in game.board().spots() {
            let mut game = game.clone();
            if game.play(reply).is_ok() {
                assert!(game.outcome().is_none(), "case {}: {reply}", case.id);
                let win = solver(engine, &game, AMPLE_NODES).quickest_win(moves - 1).unwrap();
                assert!(win.is_some(), "case {}: {reply}", case.id);
            }
        }
    }

    #[test]
    fn it_finds_the_vcfs_that_an_independent_solver_found_and_no_reply_escapes() {
        let cases: Vec<_> = tactics::cases().filter(|case| [5, 7, 9].contains(&case.vcf_plies)).collect();
        assert!(cases.len() >= 10);

        let engine = Engine::new(Rule::Freestyle, 0);
        for case in &cases {
            assert_wins_against_every_reply(&engine, case);
        }
    }

    #[test]
    fn a_lone_open_three_is_no_win_once_it_can_be_blocked() {
        let engine = Engine::new(Rule::Freestyle, 0);
        let game = Game::new(Rule::Freestyle, 15).after("h8a1i8o1").unwrap();
        assert_eq!(solver(&engine, &game, AMPLE_NODES).quickest_win(5), Ok(None));
        assert_eq!(solver(&engine, &game, 3).quickest_win(5), Err(GaveUp));
    }
}
