//! A game's review: the winning chances at each step, and a grade for each move.

use super::grade::assess;
use super::{Finding, Goal, Grade, Puzzle, Remark};
use crate::gomoku::engine::{Engine, Watcher};
use crate::gomoku::{Game, Spot, Stone};

/// It works back from the end, so that each search knows how the game went on.
pub struct Review {
    games: Vec<Game>,
    findings: Vec<Option<Finding>>,
}

impl Review {
    /// Of the positions along a line, from its start.
    pub fn new(games: Vec<Game>) -> Review {
        Review { findings: vec![None; games.len()], games }
    }

    /// The positions done, and all of them.
    pub fn progress(&self) -> (usize, usize) {
        (self.findings.iter().flatten().count(), self.games.len())
    }

    fn next_step(&self) -> Option<usize> {
        self.findings.iter().rposition(Option::is_none)
    }

    /// The next piece of work, which may be done on any thread and then given to `add`.
    pub fn next_task(&self) -> Option<impl FnOnce(&mut Engine, &mut dyn Watcher) -> Finding + Send + use<>> {
        let step = self.next_step()?;
        let (game, next) =
            (self.games[step].clone(), self.played(step).zip(self.findings.get(step + 1).copied().flatten()));
        Some(move |engine: &mut Engine, watcher: &mut dyn Watcher| assess(engine, &game, next, watcher))
    }

    pub fn add(&mut self, finding: Finding) {
        if let Some(step) = self.next_step() {
            self.findings[step] = Some(finding);
        }
    }

    /// The move from one position to the next, unless a pass or set-up stones lie between them.
    fn played(&self, step: usize) -> Option<Spot> {
        let (game, next) = (&self.games[step], self.games.get(step + 1)?);
        let (mut again, spot) = (game.clone(), *next.moves().last()?);
        (again.play_allowing_foul(spot).is_ok()
            && again.board() == next.board()
            && again.to_move() == next.to_move())
        .then_some(spot)
    }

    pub fn blacks_chance(&self, step: usize) -> Option<f32> {
        let chance = (*self.findings.get(step)?)?.chance;
        Some(if self.games[step].to_move() == Stone::Black { chance } else { 1.0 - chance })
    }

    /// On the move that led to a position.
    pub fn remark(&self, step: usize) -> Option<Remark> {
        (*self.findings.get(step.checked_sub(1)?)?)?.remark
    }

    fn remarks_on(&self, stone: Stone) -> impl Iterator<Item = (usize, Remark)> {
        let steps = (1..self.games.len()).filter(move |step| self.games[step - 1].to_move() == stone);
        steps.filter_map(|step| Some((step, self.remark(step)?)))
    }

    /// Out of 100. A move that gives away nothing scores 100, and each 15 points of chance halve that.
    pub fn accuracy(&self, stone: Stone) -> Option<u32> {
        let losses: Vec<_> = self.remarks_on(stone).filter_map(|(_, remark)| remark.loss).collect();
        let total: f32 = losses.iter().map(|loss| 100.0 * 0.5_f32.powf(loss / 0.15)).sum();
        (!losses.is_empty()).then(|| (total / losses.len() as f32).round() as u32)
    }

    /// The moves at which these colours went wrong and had something better, in the game's order.
    pub fn mistaken_steps(&self, stones: &[Stone]) -> Vec<usize> {
        let remarks = stones.iter().flat_map(|&stone| self.remarks_on(stone));
        let mistakes = remarks.filter(|(_, remark)| remark.grade >= Grade::Mistake && remark.loss.is_some());
        let mut steps: Vec<_> = mistakes.map(|(step, _)| step).collect();
        steps.sort_unstable();
        steps
    }

    /// The positions before those moves.
    pub fn mistakes(&self, stones: &[Stone]) -> Vec<Puzzle> {
        let puzzle = |step: usize| {
            let (verdict, played) = (self.findings[step - 1]?.verdict?, self.played(step - 1)?);
            let goal = match verdict.moves_to_win() {
                Some(moves) if self.remark(step)?.grade == Grade::MissedWin => Goal::Win(moves),
                _ => Goal::Improve { played, best: verdict.spot, chance: verdict.chance() },
            };
            Some(Puzzle { game: self.games[step - 1].clone(), goal })
        };
        self.mistaken_steps(stones).into_iter().filter_map(puzzle).collect()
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
        let (blunder, missed) = (review.remark(7).unwrap(), review.remark(8).unwrap());
        assert!(matches!(blunder.reason, Some(Reason::Allows(Shape::OpenFour, _))), "{blunder:?}");
        assert_eq!(
            (missed.grade, missed.reason),
            (Grade::MissedWin, Some(Reason::Misses(Shape::OpenFour, missed.best)))
        );
        assert!(["g1", "k1"].contains(&missed.best.to_string().as_str()));
        assert_eq!(review.blacks_chance(7), Some(0.0));
        assert_eq!(review.mistakes(&[Stone::White]).last().map(|puzzle| puzzle.goal), Some(Goal::Win(2)));
    }

    #[test]
    fn overlooking_a_five_is_pointed_out_even_if_the_win_remains() {
        let remark = reviewed("h8a1i8a3j8a5k8a7o1").remark(9).unwrap();
        assert_eq!(
            (remark.grade, remark.reason),
            (Grade::Inaccuracy, Some(Reason::Misses(Shape::Five, remark.best)))
        );
    }

    #[test]
    fn the_winner_of_a_one_sided_game_is_the_more_accurate() {
        let review = reviewed("h8a1i8a15j8o1k8o15l8");
        assert!(review.accuracy(Stone::Black) > review.accuracy(Stone::White));
        assert_eq!((review.remark(9).unwrap().grade, review.blacks_chance(9)), (Grade::Good, Some(1.0)));
    }
}
