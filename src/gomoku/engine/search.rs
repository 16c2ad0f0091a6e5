//! The tree below the first move: hard pruning, and at the leaves a look for a win by fours.

use super::Watcher;
use super::moves::{MOST_PLIES, Moves};
use super::points::{Point, in_line};
use super::position::Position;
use super::threats::Threat;
use super::transposition::{Bound, Memory, Note};
use super::weights::{APPEAL_UNIT, PLY, Part};

/// The score of a five on the board; a win in n more moves, both sides', is n less.
pub const WIN: i32 = 30_000;
pub const PROVEN: i32 = WIN - 1000;
const MOST_FOURS: i32 = 14;

pub struct Search<'a> {
    pub position: Position,
    pub memory: &'a mut Memory,
    pub watcher: &'a mut dyn Watcher,
    pub moves: Moves,
    pub nodes: u64,
    pub most_nodes: u64,
    pub next_look: u64,
    pub stopped: bool,
    pub thorough: bool,
}

/// What is asked of a node.
#[derive(Clone, Copy)]
pub struct Task {
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
    pub ply: i32,
    /// The move that led here is expected to fail.
    pub refuting: bool,
}

impl Task {
    fn is_main_line(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same question, from the other side of a move.
    fn turned(self) -> Task {
        let refuting = !self.refuting && !self.is_main_line();
        Task { alpha: -self.beta, beta: -self.alpha, ply: self.ply + 1, refuting, ..self }
    }
}

impl Search<'_> {
    fn margin(&self, part: Part) -> i32 {
        self.position.tables().weights[part]
    }

    /// The first move has no `cut`. The rest are expected to fail, and get a narrow window and less depth.
    pub fn try_move(&mut self, point: Point, task: Task, cut: Option<i32>) -> i32 {
        self.play(point);
        let narrow = Task { beta: task.alpha + 1, ..task }.turned();
        let score = match cut {
            None => -self.search(task.turned()),
            Some(cut) => {
                let mut score = -self.search(Task { depth: task.depth - cut, refuting: true, ..narrow });
                if score > task.alpha && cut > 0 {
                    score = -self.search(narrow);
                }
                if score > task.alpha && score < task.beta { -self.search(task.turned()) } else { score }
            }
        };
        self.position.undo();
        score
    }

    fn play(&mut self, point: Point) {
        self.position.play(point);
        self.nodes += 1;
        if self.nodes >= self.next_look {
            self.next_look = (self.nodes + 256).min(self.most_nodes);
            self.stopped |= self.nodes >= self.most_nodes || self.watcher.must_stop();
        }
    }

    /// A result that can be read from the counts of threats.
    pub fn settled(&self, ply: i32) -> Option<i32> {
        let [own, other] = self.position.holdings();
        let has_fork = || {
            (own.has(Threat::FourThree) || own.has(Threat::DoubleThree))
                && !self.position.is_restricted(self.position.to_move())
        };
        match other.count(Threat::Five) {
            _ if own.has(Threat::Five) => Some(WIN - ply - 1),
            2.. => Some(ply + 2 - WIN),
            0 if own.has(Threat::OpenFour) => Some(WIN - ply - 3),
            0 if !other.has_four_or_better() && has_fork() => Some(WIN - ply - 5),
            _ => None,
        }
    }

    fn four_to_block(&self) -> Option<Point> {
        self.position.find(self.position.to_move().other(), Threat::Five)
    }

    fn search(&mut self, task: Task) -> i32 {
        let Task { depth, alpha, beta, ply, .. } = task;
        if let Some(score) = self.settled(ply) {
            return score;
        }
        if ply >= MOST_PLIES || self.stopped {
            return self.position.score();
        }
        // The answer to a four is no choice, so it costs no depth.
        if let Some(block) = self.four_to_block() {
            return if self.position.allows(block) {
                self.try_move(block, task, None)
            } else {
                ply + 2 - WIN
            };
        }
        // Any quicker win would have been read from the counts.
        if alpha >= WIN - ply - 5 {
            return alpha;
        }
        let (standing, is_threatened) =
            (self.position.score(), self.position.holdings()[1].has(Threat::OpenFour));
        if depth <= -i32::from(is_threatened) * self.margin(Part::Overtime) {
            return if standing >= beta { standing } else { self.standing_or_fours(standing, ply) };
        }
        let note = self.memory.recall(self.position.hash());
        if let Some(score) = self.without_search(task, note, standing, is_threatened) {
            return score;
        }
        let remembered = note.and_then(|note| note.best);
        let unknown = i32::from(remembered.is_none() && depth >= 3 * PLY) * self.margin(Part::UnknownCut);
        let (best, score) = self.search_moves(Task { depth: depth - unknown, ..task }, remembered);
        if !self.stopped {
            let bound = match score {
                _ if score >= beta => Bound::AtLeast,
                _ if score > alpha => Bound::Exact,
                _ => Bound::AtMost,
            };
            let note = Note { best: best.or(remembered), score: from_here(score, ply), depth, bound };
            self.memory.note(self.position.hash(), note);
        }
        score
    }

    fn standing_or_fours(&mut self, standing: i32, ply: i32) -> i32 {
        self.win_by_fours(ply, MOST_FOURS, None).unwrap_or(standing)
    }

    /// Off the main line, memory or a wide margin may answer.
    fn without_search(
        &mut self,
        task: Task,
        note: Option<Note>,
        standing: i32,
        is_threatened: bool,
    ) -> Option<i32> {
        let Task { depth, alpha, beta, ply, .. } = Some(task).filter(|task| !task.is_main_line())?;
        let mut standing = standing;
        if let Some(note) = note {
            let score = from_here(note.score, -ply);
            let says =
                |than: i32| note.bound == Bound::Exact || (note.bound == Bound::AtLeast) == (score >= than);
            let is_proof = score.abs() >= PROVEN && says(0);
            if (note.depth >= depth || is_proof) && says(beta) {
                return Some(score);
            }
            standing = if says(standing) && score.abs() < PROVEN { score } else { standing };
        }
        let lead = self.margin(Part::Lead) + self.margin(Part::LeadPerPly) * depth / PLY;
        let deficit =
            self.margin(Part::Deficit) + self.margin(Part::DeficitPerPly) * depth * depth / (PLY * PLY);
        match () {
            _ if beta.abs() >= PROVEN => None,
            _ if standing - lead >= beta && !is_threatened => Some(standing),
            _ => (standing + deficit < alpha).then(|| self.standing_or_fours(standing, ply)),
        }
    }

    fn search_moves(&mut self, mut task: Task, remembered: Option<Point>) -> (Option<Point>, i32) {
        let (depth, [own, other]) = (task.depth.max(0), self.position.sides());
        let theirs = self.position.holdings()[1];
        let is_threatened = theirs.has(Threat::OpenFour) || theirs.has(Threat::FourThree);
        let most_lag = self.margin(Part::Lag) + self.margin(Part::LagPerPly) * depth / PLY;
        let most_tried = (self.margin(Part::Moves) + self.margin(Part::MovesPerPly) * depth / PLY) / 16;
        let mut queue = self.moves.open(task.ply, remembered, most_lag, self.thorough);
        let (mut best, mut best_score, mut tried, mut failed) = (None, -WIN, 0, [0; 8]);
        // Nothing is pruned until some move is known not to lose, which guards against false wins.
        while best_score <= -PROVEN || tried < most_tried {
            let Some((point, lag)) = self.moves.next(&mut queue, &self.position, best_score <= -PROVEN)
            else {
                break;
            };
            if !self.position.allows(point) {
                continue;
            }
            let is_delay = || {
                self.position.threat(own, point).makes_four()
                    && self.position.threat(other, point) < Threat::Four
            };
            let cost = self.margin(match is_threatened {
                true if is_delay() => Part::DelayCost,
                true => Part::AnswerCost,
                false => Part::FreeCost,
            });
            let cut = (tried > 0).then(|| self.cut(task, tried, lag).min(task.depth - cost).max(0));
            let score = self.try_move(point, Task { depth: task.depth - cost, ..task }, cut);
            best_score = best_score.max(score);
            if score > task.alpha {
                (task.alpha, best) = (score, Some(point));
            }
            if score >= task.beta || self.stopped {
                self.moves.learn(
                    &queue,
                    &self.position,
                    point,
                    &failed[..failed.len().min(tried as usize)],
                    depth,
                );
                break;
            }
            failed[tried as usize % failed.len()] = point as u16;
            tried += 1;
        }
        self.moves.close(queue);
        // With no move at all, a threat cannot be stopped; if there is none, the game is a draw.
        let stuck = if is_threatened { task.ply + 4 - WIN } else { 0 };
        (best, if best_score == -WIN { stuck } else { best_score })
    }

    /// The depth that a move loses for being unlikely.
    fn cut(&self, task: Task, tried: i32, lag: i32) -> i32 {
        let doublings = (tried + 1).ilog2() as i32;
        lag * self.margin(Part::LagCut) / APPEAL_UNIT
            + doublings * self.margin(Part::PlaceCut)
            + task.depth * self.margin(Part::DepthCut) / (8 * PLY)
            + i32::from(task.refuting) * self.margin(Part::RefutingCut)
            - i32::from(task.is_main_line()) * self.margin(Part::MainLineRelief)
    }

    /// A win by fours alone, each in line with the one before.
    fn win_by_fours(&mut self, ply: i32, fours_left: i32, last: Option<Point>) -> Option<i32> {
        if let Some(score) = self.settled(ply) {
            return Some(score).filter(|&score| score > 0);
        }
        if !self.position.holdings()[0].has_four_or_better() {
            return None;
        }
        let (own, forced) = (self.position.to_move(), self.four_to_block());
        // Against renju's Black any four may win, by leaving only a forbidden block.
        let weakest = if forced.is_some() || self.position.is_restricted(own.other()) {
            Threat::Four
        } else {
            Threat::FourAndMore
        };
        for point in self.position.fours(own).iter().filter(|_| fours_left > 0) {
            let threat = self.position.threat(own, point);
            let follows = forced.map_or(
                threat >= Threat::FourThree || last.is_none_or(|last| in_line(last, point)),
                |forced| forced == point,
            );
            if !follows || threat < weakest || !threat.makes_four() || self.stopped {
                continue;
            }
            self.play(point);
            let win = match (self.settled(ply + 1), self.four_to_block()) {
                (Some(score), _) => Some(-score).filter(|&score| score > 0),
                (None, Some(block)) if self.position.allows(block) => {
                    self.play(block);
                    let win = self.win_by_fours(ply + 2, fours_left - 1, Some(point));
                    self.position.undo();
                    win
                }
                (None, _) => Some(WIN - ply - 3),
            };
            self.position.undo();
            if win.is_some() {
                return win;
            }
        }
        None
    }
}

/// A win is remembered by its distance from its own position, not from the root.
fn from_here(score: i32, ply: i32) -> i32 {
    if score.abs() >= PROVEN { score + score.signum() * ply } else { score }
}
