//! A game's review: the winning chances at each step, a grade and a reason for each move, and the turning points.

mod assess;
mod fault;
mod grade;
mod merit;
mod reason;
mod sequence;
pub mod stored;
#[cfg(test)]
mod tests;

pub use assess::{Assessment, REVIEW_NODES};
pub use fault::Fault;
pub use grade::{Grade, grade};
pub use merit::Merit;
pub use reason::{Plan, Reason, Sequel};
pub use sequence::Later;

use super::{Analyst, Attack, Line, Outlook, Shape};
use crate::gomoku::engine::{Engine, Watcher};
use crate::gomoku::record::{GameResult, NodeId, Record};
use crate::gomoku::{Game, Rule, Spot, Stone, Symmetry};
use grade::INACCURACY_LOSS;

/// More than any board has points.
const MAX_STEPS: usize = 500;
/// Each loss of so many points halves a move's accuracy.
const ACCURACY_HALVING_LOSS: f32 = 15.0;

/// A position of the game.
struct Step {
    node: NodeId,
    /// Of the move that led here, passes included.
    number: usize,
    game: Game,
    assessment: Option<Assessment>,
    /// The move from here is a little worse than the best, for no reason that could be put into words.
    is_excused: bool,
}

/// What the review says about one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub number: usize,
    pub spot: Spot,
    /// The position in which it was played, and in which both lines begin.
    pub game: Game,
    pub grade: Grade,
    /// It may begin with the move that was played.
    pub best: Line,
    pub played: Line,
    /// Only for a move that was not good.
    pub reason: Option<Reason>,
    /// Only for the move with which the winning attack began.
    pub attack: Option<Attack>,
}

impl Remark {
    /// The line that bears out what is said of the move.
    pub fn evidence(&self) -> &Line {
        match &self.reason {
            Some(reason) if reason.is_about_missed_win() => &self.best,
            _ => &self.played,
        }
    }
}

/// A step is the index of a position. A move is known by the step that it leads to.
///
/// The review works back from the end, so that each search knows how the game went on.
pub struct Review {
    /// The record's nodes, from its root.
    line: Vec<NodeId>,
    steps: Vec<Step>,
    /// The same for every mirror image of the game, so that each gets the same grades.
    symmetry: Symmetry,
    /// As the record has it, which after a resignation or a loss on time the board may not show.
    stated_winner: Option<Stone>,
    losing_step: Option<usize>,
}

// Making it.
impl Review {
    /// It starts after any opening that was laid down. None if the line has no moves from there.
    pub fn new(record: &Record, line: Vec<NodeId>) -> Option<Review> {
        let is_move = |node: NodeId| record.node(node).play().is_some();
        let is_pass = |node: NodeId| record.node(node).play().is_some_and(|play| play.spot.is_none());
        let &first_move = line.iter().filter(|&&node| is_move(node)).nth(record.opening())?;
        let start = record.node(first_move).parent();

        let mut steps = Vec::new();
        for (&node, game) in line.iter().zip(record.games_along(&line)) {
            if node == start || (!steps.is_empty() && is_move(node)) {
                steps.push(Step {
                    node,
                    number: record.opening() + steps.len(),
                    game,
                    assessment: None,
                    is_excused: false,
                });
            }
            if steps.len() == MAX_STEPS {
                break;
            }
        }
        // Passes at the end change nothing that could be graded.
        while steps.len() > 2 && steps.last().is_some_and(|last| is_pass(last.node)) {
            steps.pop();
        }
        let stated_winner = match record.stated_result() {
            Some(GameResult::Won(winner)) if line.last() == Some(&record.main_line_end()) => Some(winner),
            _ => None,
        };
        let boards: Vec<_> = steps.iter().map(|step| step.game.board()).collect();
        Some(Review { symmetry: Symmetry::canonical(&boards), line, steps, stated_winner, losing_step: None })
    }

    fn next_step(&self) -> Option<usize> {
        self.steps.iter().rposition(|step| step.assessment.is_none())
    }

    /// The next piece of work. It may be done on any thread, and its result must be given to `add`.
    pub fn next_task(
        &self,
    ) -> Option<impl FnOnce(&mut Engine, &mut dyn Watcher) -> Assessment + Send + use<>> {
        let step = self.next_step()?;
        let game = self.steps[step].game.clone();
        let played = match (self.move_from(step), self.assessment(step + 1)) {
            (Some(spot), Some(after)) => Some(after.best.preceded_by(spot)),
            _ => None,
        };
        let is_first_task = step + 1 == self.steps.len();
        let symmetry = self.symmetry;
        Some(move |engine: &mut Engine, watcher: &mut dyn Watcher| {
            if is_first_task {
                engine.renew_table();
            }
            assess::assess(&mut Analyst::new(engine, watcher).turned(symmetry), &game, played)
        })
    }

    pub fn add(&mut self, assessment: Assessment) {
        if let Some(step) = self.next_step() {
            self.steps[step].is_excused = is_matter_of_taste(&self.steps[step].game, &assessment);
            self.steps[step].assessment = Some(assessment);
            self.losing_step = self.find_losing_step();
        }
    }

    /// Does all the work that is left.
    pub fn finish(&mut self, engine: &mut Engine) {
        while let Some(task) = self.next_task() {
            self.add(task(engine, &mut ()));
        }
    }

    /// The move from one position to the next, unless a pass or set-up stones lie between them.
    fn move_from(&self, step: usize) -> Option<Spot> {
        let next = &self.steps.get(step + 1)?.game;
        let spot = *next.moves().last()?;

        let mut replayed = self.steps[step].game.clone();
        replayed.play_allowing_foul(spot).ok()?;
        let leads_to_next = replayed.board() == next.board() && replayed.to_move() == next.to_move();
        if leads_to_next { Some(spot) } else { None }
    }

    /// The earliest move into a proved loss that the winner never let slip.
    fn find_losing_step(&self) -> Option<usize> {
        let winner = self.winner().filter(|_| self.thrown_win().is_none())?;
        let mut losing_step = None;
        for step in (1..self.steps.len()).rev() {
            let Some((best, played)) = self.lines(step) else { continue };
            if self.mover(step) == winner && grade(best, played) > Grade::Inaccuracy {
                break;
            }
            let turns_to_loss = played.outlook.is_loss() && !best.outlook.is_loss();
            if self.mover(step) != winner && turns_to_loss && best.first() != played.first() {
                losing_step = Some(step);
            }
        }
        losing_step
    }
}

// Reading it.
impl Review {
    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    pub fn rule(&self) -> Rule {
        self.steps[0].game.rule()
    }

    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    pub fn steps_done(&self) -> usize {
        self.steps.iter().filter(|step| step.assessment.is_some()).count()
    }

    pub fn is_done(&self) -> bool {
        self.next_step().is_none()
    }

    pub fn find_step(&self, node: NodeId) -> Option<usize> {
        self.steps.iter().position(|step| step.node == node)
    }

    pub fn node_at(&self, step: usize) -> NodeId {
        self.steps[step].node
    }

    fn assessment(&self, step: usize) -> Option<&Assessment> {
        self.steps.get(step)?.assessment.as_ref()
    }

    /// The best line and the played one, for the move that led to a position.
    fn lines(&self, step: usize) -> Option<(&Line, &Line)> {
        let before = self.assessment(step.checked_sub(1)?)?;
        Some((&before.best, before.played.as_ref()?))
    }

    fn mover(&self, step: usize) -> Stone {
        self.steps[step - 1].game.to_move()
    }

    /// Whether a win is proved in the position before the first graded move.
    pub fn begins_decided(&self) -> bool {
        self.assessment(0).is_some_and(|first| first.best.outlook.length().is_some())
    }

    /// By the board, or else by the record.
    fn winner(&self) -> Option<Stone> {
        self.proved_winner().or(self.stated_winner)
    }

    /// The side that has a proved win at the end, if it lost all the same.
    pub fn thrown_win(&self) -> Option<Stone> {
        let is_open = self.steps[self.steps.len() - 1].game.outcome().is_none();
        self.proved_winner().filter(|&stone| is_open && self.stated_winner == Some(stone.other()))
    }

    /// Who has won, or has a proved win, at the end.
    pub fn proved_winner(&self) -> Option<Stone> {
        match self.blacks_chance(self.steps.len() - 1)? {
            100 => Some(Stone::Black),
            0 => Some(Stone::White),
            _ => None,
        }
    }

    /// In percent.
    pub fn blacks_chance(&self, step: usize) -> Option<u32> {
        let (line, first) = match self.lines(step) {
            Some((_, played)) => (played, self.mover(step)),
            None => (&self.assessment(step)?.best, self.steps[step].game.to_move()),
        };
        let percent = line.outlook.percent();
        Some(if first == Stone::Black { percent } else { 100 - percent })
    }

    /// Of the move that led to a position.
    pub fn grade(&self, step: usize) -> Option<Grade> {
        let (best, played) = self.lines(step)?;
        if self.losing_step == Some(step) {
            return Some(Grade::Losing);
        }
        Some(if self.steps[step - 1].is_excused { Grade::Good } else { grade(best, played) })
    }

    pub fn is_flagged(&self, step: usize) -> bool {
        self.grade(step).is_some_and(|grade| grade != Grade::Good)
    }

    /// It is known as soon as the review has come back to it, though an earlier one may yet be found.
    pub fn losing_step(&self) -> Option<usize> {
        self.losing_step
    }

    /// The winner's first move that keeps a proved win, after the game was lost.
    pub fn attack_step(&self) -> Option<usize> {
        let winner = self.winner()?;
        let keeps_win = |&step: &usize| {
            self.mover(step) == winner && self.lines(step).is_some_and(|(_, played)| played.outlook.is_win())
        };
        let step = (self.losing_step?..self.steps.len()).find(keeps_win)?;
        // A five that was left open takes no attack.
        if self.lines(step)?.1.outlook == Outlook::Wins(1) { None } else { Some(step) }
    }

    /// On the move that led to a position.
    pub fn remark(&self, step: usize) -> Option<Remark> {
        let (best, played) = self.lines(step)?;
        let game = &self.steps[step - 1].game;
        let threats = &self.assessment(step - 1)?.threats;
        Some(Remark {
            number: self.steps[step].number,
            spot: played.first()?,
            game: game.clone(),
            grade: self.grade(step)?,
            best: best.clone(),
            played: played.clone(),
            reason: if self.is_flagged(step) { Reason::find(game, best, played, threats) } else { None },
            attack: if self.attack_step() == Some(step) { Attack::along(game, played) } else { None },
        })
    }

    /// On each move that was not good, in the game's order.
    pub fn flagged(&self) -> impl Iterator<Item = Remark> {
        (1..self.steps.len()).filter(|&step| self.is_flagged(step)).filter_map(|step| self.remark(step))
    }

    /// None where there was no real choice: a four had to be blocked, or the game was lost.
    fn loss(&self, step: usize) -> Option<u32> {
        let (best, played) = self.lines(step)?;
        let is_forced = || {
            best.first() == played.first() && played.first().is_some_and(|spot| self.blocks_four(step, spot))
        };
        if best.outlook.is_loss() || is_forced() {
            return None;
        }
        let least = if self.is_flagged(step) { INACCURACY_LOSS } else { 0 };
        Some(grade::loss(best, played).max(least))
    }

    fn blocks_four(&self, step: usize, spot: Spot) -> bool {
        let game = &self.steps[step - 1].game;
        Shape::all_made_by(game.board(), game.rule(), game.to_move().other(), spot) == [Shape::Five]
    }

    /// The steps that the moves of these colours lead to.
    fn steps_played_by(&self, stones: &[Stone]) -> impl Iterator<Item = usize> {
        (1..self.steps.len()).filter(|&step| stones.contains(&self.mover(step)))
    }

    /// The mean over a colour's moves, out of 100. None if it never had a real choice.
    pub fn accuracy(&self, stone: Stone) -> Option<u32> {
        let losses: Vec<_> = self.steps_played_by(&[stone]).filter_map(|step| self.loss(step)).collect();
        if losses.is_empty() {
            return None;
        }
        let score = |&loss: &u32| 100.0 * 0.5_f32.powf(loss as f32 / ACCURACY_HALVING_LOSS);
        Some((losses.iter().map(score).sum::<f32>() / losses.len() as f32).round() as u32)
    }

    /// The moves at which these colours went wrong and had something better, in the game's order.
    pub fn mistaken_steps(&self, stones: &[Stone]) -> Vec<usize> {
        self.steps_played_by(stones).filter(|&step| self.grade(step) >= Some(Grade::Mistake)).collect()
    }
}

/// The estimates are too rough to blame a move for so little, with nothing to show for it.
fn is_matter_of_taste(game: &Game, Assessment { best, played, threats }: &Assessment) -> bool {
    played.as_ref().is_some_and(|played| {
        grade(best, played) == Grade::Inaccuracy
            && Reason::find(game, best, played, threats).is_some_and(|reason| reason.is_vague())
    })
}
