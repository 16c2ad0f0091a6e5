//! Move generation and ordering: which moves a node tries, and in what order.

use super::context::MoveContext;
use crate::gomoku::engine::defence::defences;
use crate::gomoku::engine::network::Accumulator;
use crate::gomoku::engine::points::{GRID_POINTS, MARGIN, Point, STRIDE};
use crate::gomoku::engine::position::{Position, UNPLAYABLE};
use crate::gomoku::engine::weights::{PLY, PRIORITY_UNIT, Parameters, Part};

/// The search goes no further from the root.
pub const MAX_PLY: i32 = 200;

/// History scores stay within this on either side of 0.
const MAX_HISTORY: i32 = 1 << 12;
/// A cutoff changes history scores by this much for each unit of depth, up to `MAX_HISTORY_DEPTH`.
const HISTORY_PER_DEPTH: i32 = 3;
const MAX_HISTORY_DEPTH: i32 = 16 * PLY;
/// The context may raise a move whose base priority is too low by this much.
const CONTEXT_MARGIN: i32 = PRIORITY_UNIT / 2;

/// A priority and a point, packed in one number so that the best of a list is quick to find.
#[derive(Clone, Copy)]
struct ListedMove(i32);

impl ListedMove {
    fn new(point: Point, priority: i32) -> ListedMove {
        ListedMove(priority * GRID_POINTS as i32 + point as i32)
    }

    fn point(self) -> Point {
        self.0 as Point % GRID_POINTS
    }

    fn priority(self) -> i32 {
        self.0 >> GRID_POINTS.ilog2()
    }
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub point: Point,
    /// How far its priority is below that of the node's best listed move.
    pub gap: i32,
}

/// Which moves a node still wants.
#[derive(Clone, Copy, PartialEq)]
pub enum Breadth {
    Likely,
    /// Unlikely ones too, because every move so far loses.
    All,
}

/// Most nodes stop early, so each stage's moves are listed only when they are needed.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    HashMove,
    Likely,
    Unlikely,
    Done,
}

/// One node's progress through its moves.
pub struct MovePicker {
    next_stage: Stage,
    /// Where the node's moves begin on the stack.
    start: usize,
    ply: usize,
    hash_move: Option<Point>,
    /// The greatest gap of a likely move.
    max_gap: i32,
    /// The least base priority of a likely move.
    min_base_priority: i16,
    best_priority: Option<i32>,
}

/// The untried moves of every node from the root to the current one, and what cutoffs have taught.
pub struct MoveOrdering {
    stack: Vec<ListedMove>,
    /// Room for the moves that are being given their priorities.
    weighed: Vec<(Point, i32)>,
    /// By ply, the last move that caused a cutoff.
    killers: [Point; MAX_PLY as usize + 1],
    /// By colour and point, how often a move caused a cutoff rather than failing to.
    history: [[i16; GRID_POINTS]; 2],
    /// Every empty point is a move, not only those that make or block something.
    thorough: bool,
    parameters: Parameters,
}

impl MoveOrdering {
    pub fn new(thorough: bool, parameters: Parameters) -> MoveOrdering {
        MoveOrdering {
            stack: Vec::new(),
            weighed: Vec::new(),
            killers: [0; MAX_PLY as usize + 1],
            history: [[0; GRID_POINTS]; 2],
            thorough,
            parameters,
        }
    }

    /// The picker must be given to `finish_node` before the parent node picks again.
    pub fn start_node(&self, ply: i32, hash_move: Option<Point>, max_gap: i32) -> MovePicker {
        MovePicker {
            next_stage: Stage::HashMove,
            start: self.stack.len(),
            ply: ply as usize,
            hash_move,
            max_gap,
            min_base_priority: UNPLAYABLE,
            best_priority: None,
        }
    }

    pub fn finish_node(&mut self, picker: MovePicker) {
        self.stack.truncate(picker.start);
    }

    /// The best move that is left. It may be a forbidden one.
    pub fn pick(
        &mut self,
        picker: &mut MovePicker,
        position: &Position,
        network: &mut Option<Accumulator>,
        breadth: Breadth,
    ) -> Option<Candidate> {
        if picker.next_stage == Stage::HashMove {
            picker.next_stage = Stage::Likely;
            if let Some(point) = picker.hash_move
                && position.is_empty(point)
            {
                return Some(Candidate { point, gap: 0 });
            }
        }

        loop {
            while self.stack.len() == picker.start {
                match picker.next_stage {
                    Stage::Likely => {
                        self.list_likely(picker, position);
                        self.assign_priorities(picker, position, network);
                    }
                    Stage::Unlikely if breadth == Breadth::All => self.list_unlikely(picker, position),
                    _ => return None,
                }
            }

            let best = self.take_best(picker)?;
            let best_priority = *picker.best_priority.get_or_insert(best.priority());
            if picker.hash_move == Some(best.point()) {
                continue;
            }
            let gap = (best_priority - best.priority()).max(0);
            if breadth == Breadth::Likely && gap > picker.max_gap {
                return None;
            }
            return Some(Candidate { point: best.point(), gap });
        }
    }

    #[inline]
    fn take_best(&mut self, picker: &MovePicker) -> Option<ListedMove> {
        let moves = &self.stack[picker.start..];
        let best = moves.iter().map(|listed| listed.0).max()?;
        let index = moves.iter().position(|listed| listed.0 == best)?;
        Some(self.stack.swap_remove(picker.start + index))
    }

    fn list_likely(&mut self, picker: &mut MovePicker, position: &Position) {
        if let Some(defences) = defences(position) {
            self.stack.extend(defences.iter().map(|point| ListedMove::new(point, 0)));
            picker.next_stage = Stage::Done;
        } else {
            self.list_by_base_priority(picker, position);
            picker.next_stage = Stage::Unlikely;
        }
    }

    /// Lists the moves whose base priority is near the highest.
    fn list_by_base_priority(&mut self, picker: &mut MovePicker, position: &Position) {
        let (grid_rows, _) = position.base_priorities().as_chunks::<STRIDE>();
        let rows = &grid_rows[MARGIN..][..position.size() as usize];

        let highest = rows.as_flattened().iter().copied().fold(UNPLAYABLE, i16::max);
        let minimum = i32::from(highest) - picker.max_gap - CONTEXT_MARGIN;
        picker.min_base_priority = minimum.max(i32::from(UNPLAYABLE) + 1) as i16;

        for (y, row) in rows.iter().enumerate() {
            // Most rows have none, and this test compiles to a few vector instructions.
            if row.iter().copied().fold(UNPLAYABLE, i16::max) < picker.min_base_priority {
                continue;
            }
            for (x, &priority) in row.iter().enumerate() {
                if priority >= picker.min_base_priority {
                    self.stack.push(ListedMove::new((MARGIN + y) * STRIDE + x, 0));
                }
            }
        }
    }

    fn assign_priorities(
        &mut self,
        picker: &MovePicker,
        position: &Position,
        network: &mut Option<Accumulator>,
    ) {
        let moves = &mut self.stack[picker.start..];
        let history = &self.history[position.to_move() as usize];
        let killer = self.killers[picker.ply];
        self.weighed.clear();
        for point in moves.iter().map(|listed| listed.point()) {
            let mut priority = i32::from(position.base_priorities()[point]);
            priority += i32::from(history[point]) * self.parameters[Part::HistoryBonus] / MAX_HISTORY;
            if point == killer {
                priority += self.parameters[Part::KillerBonus];
            }
            self.weighed.push((point, priority));
        }

        match network {
            Some(network) => network.add_priorities(position, &mut self.weighed),
            None => MoveContext::new(position).add_priorities(position, &mut self.weighed),
        }
        for (listed, &(point, priority)) in moves.iter_mut().zip(&self.weighed) {
            *listed = ListedMove::new(point, priority);
        }
    }

    fn list_unlikely(&mut self, picker: &mut MovePicker, position: &Position) {
        for point in position.empty_points().iter() {
            let priority = position.base_priorities()[point];
            if priority < picker.min_base_priority && (self.thorough || position.is_relevant(point)) {
                self.stack.push(ListedMove::new(point, priority.into()));
            }
        }
        picker.next_stage = Stage::Done;
    }

    /// Favours the move that caused a cutoff over those that `failed` to before it.
    pub fn record_cutoff(
        &mut self,
        picker: &MovePicker,
        position: &Position,
        cutoff_move: Point,
        failed: &[u16],
        depth: i32,
    ) {
        self.killers[picker.ply] = cutoff_move;

        let history = &mut self.history[position.to_move() as usize];
        let bonus = (depth + PLY).clamp(1, MAX_HISTORY_DEPTH) * HISTORY_PER_DEPTH;
        update_history(&mut history[cutoff_move], bonus);
        for &point in failed {
            update_history(&mut history[usize::from(point)], -bonus);
        }
    }
}

/// A bonus counts for less as the score nears its limit.
fn update_history(score: &mut i16, bonus: i32) {
    *score += (bonus - i32::from(*score) * bonus.abs() / MAX_HISTORY) as i16;
}
