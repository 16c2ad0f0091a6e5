//! A game's review: the winning chances at each step, and a grade for each move.

use super::grade::{Assessment, Grade, PlayedMove, Remark, assess};
use super::puzzle::{Goal, Puzzle};
use crate::gomoku::engine::{Engine, Watcher};
use crate::gomoku::{Game, Spot, Stone};

/// Each loss of this much winning chance halves a move's accuracy.
const ACCURACY_HALVING_LOSS: f32 = 0.15;

/// A step is the index of a position. A move is known by the step that it leads to.
///
/// The review works back from the end, so that each search knows how the game went on.
pub struct Review {
    games: Vec<Game>,
    assessments: Vec<Option<Assessment>>,
}

impl Review {
    /// `games` are the positions along a line, from its start.
    pub fn new(games: Vec<Game>) -> Review {
        Review { assessments: vec![None; games.len()], games }
    }

    pub fn step_count(&self) -> usize {
        self.games.len()
    }

    pub fn steps_done(&self) -> usize {
        self.assessments.iter().flatten().count()
    }

    fn next_step(&self) -> Option<usize> {
        self.assessments.iter().rposition(Option::is_none)
    }

    fn assessment(&self, step: usize) -> Option<Assessment> {
        *self.assessments.get(step)?
    }

    /// The next piece of work. It may be done on any thread, and its result must be given to `add`.
    pub fn next_task(
        &self,
    ) -> Option<impl FnOnce(&mut Engine, &mut dyn Watcher) -> Assessment + Send + use<>> {
        let step = self.next_step()?;
        let game = self.games[step].clone();
        let played = match (self.move_from(step), self.assessment(step + 1)) {
            (Some(spot), Some(after)) => Some(PlayedMove { spot, after }),
            _ => None,
        };
        Some(move |engine: &mut Engine, watcher: &mut dyn Watcher| assess(engine, &game, played, watcher))
    }

    pub fn add(&mut self, assessment: Assessment) {
        if let Some(step) = self.next_step() {
            self.assessments[step] = Some(assessment);
        }
    }

    /// The move from one position to the next, unless a pass or set-up stones lie between them.
    fn move_from(&self, step: usize) -> Option<Spot> {
        let next = self.games.get(step + 1)?;
        let spot = *next.moves().last()?;

        let mut replayed = self.games[step].clone();
        replayed.play_allowing_foul(spot).ok()?;
        let leads_to_next = replayed.board() == next.board() && replayed.to_move() == next.to_move();
        if leads_to_next { Some(spot) } else { None }
    }

    pub fn blacks_chance(&self, step: usize) -> Option<f32> {
        let chance = self.assessment(step)?.chance;
        Some(match self.games[step].to_move() {
            Stone::Black => chance,
            Stone::White => 1.0 - chance,
        })
    }

    /// On the move that led to a position.
    pub fn remark(&self, step: usize) -> Option<Remark> {
        self.assessment(step.checked_sub(1)?)?.remark
    }

    /// The steps that the moves of these colours lead to.
    fn steps_played_by(&self, stones: &[Stone]) -> impl Iterator<Item = usize> {
        (1..self.games.len()).filter(|step| stones.contains(&self.games[step - 1].to_move()))
    }

    /// The mean over a colour's moves, out of 100. None if it never had a real choice.
    pub fn accuracy(&self, stone: Stone) -> Option<u32> {
        let losses: Vec<_> =
            self.steps_played_by(&[stone]).filter_map(|step| self.remark(step)?.loss).collect();
        if losses.is_empty() {
            return None;
        }
        let total: f32 = losses.iter().map(|loss| 100.0 * 0.5_f32.powf(loss / ACCURACY_HALVING_LOSS)).sum();
        Some((total / losses.len() as f32).round() as u32)
    }

    /// The moves at which these colours went wrong and had something better, in the game's order.
    pub fn mistaken_steps(&self, stones: &[Stone]) -> Vec<usize> {
        let is_mistake = |remark: Remark| remark.grade >= Grade::Mistake && remark.loss.is_some();
        self.steps_played_by(stones).filter(|&step| self.remark(step).is_some_and(is_mistake)).collect()
    }

    /// A puzzle for each of the `mistaken_steps`.
    pub fn mistakes(&self, stones: &[Stone]) -> Vec<Puzzle> {
        self.mistaken_steps(stones).into_iter().filter_map(|step| self.retry_puzzle(step)).collect()
    }

    /// The position before a move, to be played again.
    fn retry_puzzle(&self, step: usize) -> Option<Puzzle> {
        let before = step - 1;
        let best = self.assessment(before)?.best?;
        let played = self.move_from(before)?;
        let goal = match best.moves_to_win() {
            Some(moves) if self.remark(step)?.grade == Grade::MissedWin => Goal::Win(moves),
            _ => Goal::Improve { played, best: best.spot, chance: best.chance() },
        };
        Some(Puzzle { game: self.games[before].clone(), goal })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gomoku::Rule;
    use crate::gomoku::coach::{Reason, Shape};
    use crate::gomoku::record::{ROOT, Record};

    fn reviewed(moves: &str) -> Review {
        let record = Record::from_game(&Game::new(Rule::Freestyle, 15).after(moves).unwrap());
        let mut review = Review::new(record.games_along(&record.line_through(ROOT)).collect());
        let mut engine = Engine::new(Rule::Freestyle, 1 << 22);
        while let Some(task) = review.next_task() {
            review.add(task(&mut engine, &mut ()));
        }
        review
    }

    #[test]
    fn an_unblocked_three_is_named_and_not_using_it_is_a_missed_win() {
        let review = reviewed("b2h1o1i1a15j1o15o8");

        let blunder = review.remark(7).unwrap();
        assert!(matches!(blunder.reason, Some(Reason::Allows(Shape::OpenFour, _))), "{blunder:?}");
        assert_eq!(review.blacks_chance(7), Some(0.0));

        let missed = review.remark(8).unwrap();
        assert_eq!(missed.grade, Grade::MissedWin);
        assert_eq!(missed.reason, Some(Reason::Misses(Shape::OpenFour, missed.best)));
        assert!(["g1", "k1"].contains(&missed.best.to_string().as_str()));
        assert_eq!(review.mistakes(&[Stone::White]).last().map(|puzzle| puzzle.goal), Some(Goal::Win(2)));
    }

    #[test]
    fn overlooking_a_five_is_pointed_out_even_if_the_win_remains() {
        let remark = reviewed("h8a1i8a3j8a5k8a7o1").remark(9).unwrap();
        assert_eq!(remark.grade, Grade::Inaccuracy);
        assert_eq!(remark.reason, Some(Reason::Misses(Shape::Five, remark.best)));
    }

    #[test]
    fn the_winner_of_a_one_sided_game_is_the_more_accurate() {
        let review = reviewed("h8a1i8a15j8o1k8o15l8");
        assert!(review.accuracy(Stone::Black) > review.accuracy(Stone::White));
        assert_eq!(review.remark(9).unwrap().grade, Grade::Good);
        assert_eq!(review.blacks_chance(9), Some(1.0));
    }
}
