//! Which moves a node tries, and in what order.

use wide::i16x32;

use super::lines::Line;
use super::points::{GRID, MARGIN, Point, Points, STEPS, STRIDE, apart};
use super::position::{Position, TAKEN};
use super::threats::Threat;
use super::weights::{APPEAL_UNIT, OFFSETS, PLY, Part, pair};

pub const MOST_PLIES: i32 = 200;
const FULL_HISTORY: i32 = 1 << 12;

/// The only moves that may stop an open four or a four-three, if the other side is about to make one.
pub fn answers(position: &Position) -> Option<Points> {
    let ([own, other], [_, theirs]) = (position.sides(), position.holdings());
    if theirs.has(Threat::OpenFour) {
        return Some(position.fours(own).or(position.fours(other)));
    }
    // Black's three may be false in renju.
    let fork = position.find(other, Threat::FourThree).filter(|_| !position.is_restricted(other))?;
    let line = |stone, point, direction: usize| position.lines(stone, point)[direction];
    let along = |point: Point, direction: usize| {
        let line = (0..9).map(move |place| point + place * STEPS[direction] - 4 * STEPS[direction]);
        line.filter(|&point| position.is_empty(point))
    };
    let mut answers = position.fours(own);
    for direction in (0..4).filter(|&direction| line(other, fork, direction) >= Line::OpenThree) {
        for point in along(fork, direction).filter(|&point| line(other, point, direction) >= Line::Three) {
            answers.set(point, true);
            // The four may have to be blocked here, and a block that is itself a four spoils the fork.
            if point == fork || line(other, point, direction) < Line::Four {
                continue;
            }
            if position.threat(own, point) >= Threat::Four {
                return None;
            }
            for across in (0..4).filter(|&across| line(own, point, across) >= Line::Three) {
                along(point, across).for_each(|point| answers.set(point, true));
            }
        }
    }
    Some(answers)
}

/// What a closer look at a move takes into account besides the move.
pub struct Situation {
    ranks: [usize; 2],
    last_moves: [Option<Point>; 2],
}

impl Situation {
    pub fn of(position: &Position) -> Situation {
        let [own, other] = position.holdings();
        Situation { ranks: [own.rank(), other.rank()], last_moves: position.last_moves() }
    }

    /// The weights that a closer look adds to a move's appeal.
    #[inline]
    pub fn features(&self, position: &Position, point: Point) -> [usize; 12] {
        let [own, other] = position.sides();
        let (made, blocked) = (position.threat(own, point) as usize, position.threat(other, point) as usize);
        let offset = |earlier: Option<Point>| {
            let (dx, dy) = apart(point, earlier.unwrap_or(0));
            if earlier.is_some() { pair(dx, dy).min(OFFSETS - 1) } else { OFFSETS - 1 }
        };
        let shapes = |stone, part: Part| {
            let [a, b, c, d] = position.shapes(stone, point);
            [part.at(a), part.at(b), part.at(c), part.at(d)]
        };
        let ([a, b, c, d], [e, f, g, h]) = (shapes(own, Part::OwnShape), shapes(other, Part::OtherShape));
        let last = Part::FromLast.at(self.ranks[1] * OFFSETS + offset(self.last_moves[0]));
        let previous = Part::FromPrevious.at(made * OFFSETS + offset(self.last_moves[1]));
        let answering = Part::Answering.at((self.ranks[1] * Threat::COUNT + made) * Threat::COUNT + blocked);
        let pressing = Part::Pressing.at(self.ranks[0] * Threat::COUNT + made);
        [a, b, c, d, e, f, g, h, last, previous, answering, pressing]
    }
}

/// One node's progress through its moves. Most stop early, so each batch is listed only when it is needed.
pub struct Queue {
    next: Batch,
    start: usize,
    ply: usize,
    remembered: Option<Point>,
    /// How far a move's appeal may lag behind the best one's for it to be likely.
    pub most_lag: i32,
    /// The least appeal at a glance that gets a closer look.
    floor: i16,
    top: Option<i32>,
    /// Every empty point is a move, not only those that make or block something.
    thorough: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Batch {
    Remembered,
    Likely,
    Unlikely,
    None,
}

/// The moves of every node on the way to the current one, and what has been learnt about their order.
pub struct Moves {
    /// Each is its appeal times `GRID`, plus its point.
    listed: Vec<i32>,
    /// By ply, the last move that refuted something.
    killers: [Point; MOST_PLIES as usize + 1],
    /// By colour and point, how often a move was the best of those tried.
    history: [[i16; GRID]; 2],
}

impl Moves {
    pub fn new() -> Moves {
        Moves { listed: Vec::new(), killers: [0; MOST_PLIES as usize + 1], history: [[0; GRID]; 2] }
    }

    pub fn open(&self, ply: i32, remembered: Option<Point>, most_lag: i32, thorough: bool) -> Queue {
        let (start, ply) = (self.listed.len(), ply as usize);
        Queue { next: Batch::Remembered, start, ply, remembered, most_lag, floor: TAKEN, top: None, thorough }
    }

    pub fn close(&mut self, queue: Queue) {
        self.listed.truncate(queue.start);
    }

    /// The next move and its lag. Unlikely ones come only to a node that is desperate.
    pub fn next(&mut self, queue: &mut Queue, position: &Position, desperate: bool) -> Option<(Point, i32)> {
        while self.listed.len() == queue.start {
            match queue.next {
                Batch::Remembered => {
                    queue.next = Batch::Likely;
                    if let Some(point) = queue.remembered.filter(|&point| position.is_empty(point)) {
                        return Some((point, 0));
                    }
                }
                Batch::Likely => self.list_likely(queue, position),
                Batch::Unlikely if desperate => self.list_unlikely(queue, position),
                _ => return None,
            }
        }
        let best = *self.listed[queue.start..].iter().max()?;
        let index = self.listed[queue.start..].iter().position(|&listed| listed == best)?;
        self.listed.swap_remove(queue.start + index);
        let (appeal, point) = (best >> GRID.ilog2(), best as Point % GRID);
        let lag = (*queue.top.get_or_insert(appeal) - appeal).max(0);
        if queue.remembered == Some(point) {
            return self.next(queue, position, desperate);
        }
        Some((point, lag)).filter(|_| desperate || lag <= queue.most_lag)
    }

    fn list_likely(&mut self, queue: &mut Queue, position: &Position) {
        if let Some(answers) = answers(position) {
            self.listed.extend(answers.iter().map(|point| point as i32));
            queue.next = Batch::None;
        } else {
            self.list_by_glance(queue, position);
            queue.next = Batch::Unlikely;
        }
        let (situation, weights) = (Situation::of(position), &position.tables().weights);
        let history = &self.history[position.to_move() as usize];
        for listed in &mut self.listed[queue.start..] {
            let point = *listed as Point % GRID;
            let (features, mut closer) = (situation.features(position, point), 0);
            for &feature in &features {
                closer += weights.0[feature];
            }
            let learnt = i32::from(point == self.killers[queue.ply]) * weights[Part::Killer]
                + i32::from(history[point]) * weights[Part::History] / FULL_HISTORY;
            *listed += (i32::from(position.glances()[point]) + closer + learnt) * GRID as i32;
        }
    }

    fn list_by_glance(&mut self, queue: &mut Queue, position: &Position) {
        let size = position.size() as usize;
        let rows = &position.glances().as_chunks::<STRIDE>().0[MARGIN..][..size];
        let top =
            rows.iter().fold(const { i16x32::splat(TAKEN) }, |tops, &row| tops.max(row.into())).reduce_max();
        // A closer look may raise a move that a glance puts a little too low.
        queue.floor = (i32::from(top) - queue.most_lag - APPEAL_UNIT / 2).max(i32::from(TAKEN) + 1) as i16;
        let unlikely = i16x32::splat(queue.floor - 1);
        for (y, &row) in rows.iter().enumerate() {
            let mut likely = i16x32::from_array(row).simd_gt(unlikely).to_bitmask();
            while likely != 0 {
                self.listed.push(((y + MARGIN) * STRIDE) as i32 + likely.trailing_zeros() as i32);
                likely &= likely - 1;
            }
        }
    }

    fn list_unlikely(&mut self, queue: &mut Queue, position: &Position) {
        let glances = position.glances();
        let is_left =
            |&point: &Point| glances[point] < queue.floor && (queue.thorough || position.matters(point));
        let left = position.empty().iter().filter(is_left);
        self.listed.extend(left.map(|point| i32::from(glances[point]) * GRID as i32 + point as i32));
        queue.next = Batch::None;
    }

    /// `failed` are those that were tried before the move that refuted.
    pub fn learn(&mut self, queue: &Queue, position: &Position, best: Point, failed: &[u16], depth: i32) {
        self.killers[queue.ply] = best;
        let (history, step) =
            (&mut self.history[position.to_move() as usize], (depth + PLY).clamp(1, 256) * 3);
        let mut nudge = |point: Point, by: i32| {
            history[point] += (by - i32::from(history[point]) * by.abs() / FULL_HISTORY) as i16;
        };
        nudge(best, step);
        failed.iter().for_each(|&point| nudge(point.into(), -step));
    }
}
