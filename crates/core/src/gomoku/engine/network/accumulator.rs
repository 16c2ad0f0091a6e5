//! Keeps the network's sums in step with a search. It catches up only when it is asked, as most moves of a VCF never are.

use std::sync::Arc;

use fearless_simd::{Level, Simd, dispatch};

use super::Network;
use super::cache::ScoreCache;
use super::file::ROW_UNIT;
use super::head::{Hidden, QUERY_UNIT};
use super::sight::REACH;
use super::sums::{PointState, Sums};
use crate::gomoku::Stone;
use crate::gomoku::engine::grid::Lines;
use crate::gomoku::engine::patterns::ThreatCounts;
use crate::gomoku::engine::points::{DIRECTIONS, GRID_POINTS, Point, STEPS, line_numbers, line_places};
use crate::gomoku::engine::position::Position;
use crate::gomoku::engine::search::context::MoveContext;
use crate::gomoku::engine::weights::{MAX_STATIC_SCORE, PRIORITY_UNIT};

/// The points that a stone can be seen from.
const MAX_CHANGES: usize = DIRECTIONS * 2 * REACH;

/// One sight of one point.
#[derive(Clone, Copy, Default)]
struct Change {
    point: u16,
    direction: u16,
    sight: u16,
}

/// How things stand after one move.
struct Frame {
    sums: Sums,
    played: Point,
    /// The sights as they were before it, of which `change_count` are in use.
    changes: [Change; MAX_CHANGES],
    change_count: usize,
    /// The head's first layer, once it has been worked out.
    hidden: Option<Hidden>,
}

pub struct Accumulator {
    network: Arc<Network>,
    /// The best vector instructions that this processor has.
    level: Level,
    lines: Lines,
    points: Box<[PointState; GRID_POINTS]>,
    /// The root's comes first. Those after `depth` are only room for more.
    frames: Vec<Frame>,
    depth: usize,
    root_mover: Stone,
    cache: ScoreCache,
}

impl Accumulator {
    /// For a search of so many nodes. No move must have been played in the position since it was made.
    pub fn new(network: Arc<Network>, root: &Position, nodes: u64, level: Level) -> Accumulator {
        let lines = root.lines().clone();
        let mut points = Box::new([PointState::default(); GRID_POINTS]);
        let mut frame = Frame::new(root.size());
        for point in root.empty_points().iter() {
            let sights = line_places(point).map(|place| network.sights.lookup(lines.get(place), place.index));
            points[point] = PointState { sights, lines: line_numbers(point, root.size()) };
            dispatch!(level, simd => frame.sums.count(simd, &points[point], 1, &network.rows));
        }
        Accumulator {
            network,
            level,
            lines,
            points,
            frames: vec![frame],
            depth: 0,
            root_mover: root.to_move(),
            cache: ScoreCache::new(nodes),
        }
    }

    /// The static score, for the side to move.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        if let Some(score) = self.cache.get(position.hash()) {
            return score;
        }
        let hidden = self.hidden(position);
        let head = &self.network.heads[position.to_move() as usize];
        let score = dispatch!(self.level, simd => head.score(simd, &hidden))
            .clamp(-MAX_STATIC_SCORE, MAX_STATIC_SCORE);
        self.cache.set(position.hash(), score);
        score
    }

    /// To the second number of each pair, adds what the network makes of the move that the first is.
    pub fn add_priorities(&mut self, position: &Position, moves: &mut [(Point, i32)]) {
        let hidden = self.hidden(position);
        dispatch!(self.level, simd => self.add_matches(simd, position, &hidden, moves));
    }

    #[inline(always)]
    fn add_matches<S: Simd>(
        &self,
        simd: S,
        position: &Position,
        hidden: &Hidden,
        moves: &mut [(Point, i32)],
    ) {
        let head = &self.network.heads[position.to_move() as usize];
        let query = head.query(simd, hidden);
        let context = MoveContext::new(position);
        for (point, priority) in moves {
            let product = self.frames[self.depth].sums.match_with(
                simd,
                &self.points[*point],
                &query,
                &self.network.rows,
            );
            *priority += product / (ROW_UNIT * QUERY_UNIT / PRIORITY_UNIT);
            for (offsets, (urgency, offset)) in head.offsets.iter().zip(context.urgencies_and_offsets(*point))
            {
                *priority += i32::from(offsets[urgency][offset]);
            }
        }
    }

    fn hidden(&mut self, position: &Position) -> Hidden {
        self.catch_up(position);
        let Frame { sums, hidden, .. } = &mut self.frames[self.depth];
        *hidden.get_or_insert_with(|| {
            let head = &self.network.heads[position.to_move() as usize];
            let threats = ThreatCounts::features(position.own_threats(), position.opponent_threats());
            dispatch!(self.level, simd => head.hidden(simd, &sums.pools(simd), &threats))
        })
    }

    fn catch_up(&mut self, position: &Position) {
        let frames = &self.frames[1..=self.depth];
        let shared = position.moves().zip(frames).take_while(|(point, frame)| *point == frame.played).count();
        while self.depth > shared {
            self.take_back();
        }
        for point in position.moves().skip(shared) {
            if self.depth + 1 == self.frames.len() {
                self.frames.push(Frame::new(position.size()));
            }
            dispatch!(self.level, simd => self.play(simd, point));
        }
    }

    fn mover(&self) -> Stone {
        if self.depth.is_multiple_of(2) { self.root_mover } else { self.root_mover.other() }
    }

    fn take_back(&mut self) {
        let frame = &self.frames[self.depth];
        for change in &frame.changes[..frame.change_count] {
            self.points[change.point()].sights[change.direction()] = change.sight;
        }
        self.depth -= 1;
        self.lines.toggle_stone(frame.played, self.mover());
    }

    #[inline(always)]
    fn play<S: Simd>(&mut self, simd: S, played: Point) {
        self.lines.toggle_stone(played, self.mover());
        self.depth += 1;
        let [.., parent, frame] = &mut self.frames[..=self.depth] else { return };
        frame.sums.copy_from(&parent.sums);
        frame.played = played;
        frame.hidden = None;
        frame.list_changes(&self.lines, &self.points, &self.network);

        let rows = self.network.rows.as_slice();
        frame.sums.count(simd, &self.points[played], -1, rows);
        for change in &mut frame.changes[..frame.change_count] {
            let point = &mut self.points[change.point()];
            frame.sums.replace(simd, point, change.direction(), change.sight, rows);
            std::mem::swap(&mut point.sights[change.direction()], &mut change.sight);
        }
    }
}

// The remainders spare the bounds checks.
impl Change {
    #[inline(always)]
    fn point(self) -> Point {
        usize::from(self.point) % GRID_POINTS
    }

    #[inline(always)]
    fn direction(self) -> usize {
        usize::from(self.direction) % DIRECTIONS
    }
}

impl Frame {
    fn new(size: i32) -> Frame {
        Frame {
            sums: Sums::new(size),
            played: 0,
            changes: [Change::default(); MAX_CHANGES],
            change_count: 0,
            hidden: None,
        }
    }

    /// Lists the new sights that its move gives to empty points.
    fn list_changes(&mut self, lines: &Lines, points: &[PointState; GRID_POINTS], network: &Network) {
        let mut count = 0;
        for (direction, place) in line_places(self.played).into_iter().enumerate() {
            // With the stone at a fixed index, every shift is a constant once the loop is unrolled.
            let line = lines.get(place).rotated(place.index, 2 * REACH);
            let first_point = self.played - REACH * STEPS[direction];
            for step in 0..2 * REACH + 1 {
                if step == REACH {
                    continue;
                }
                let point = (first_point + step * STEPS[direction]) % GRID_POINTS;
                let sight = network.sights.lookup(line, REACH + step);
                // A branch here could not be predicted, so a slot is always written and only sometimes kept.
                self.changes[count % MAX_CHANGES] =
                    Change { point: point as u16, direction: direction as u16, sight };
                count +=
                    usize::from((sight != points[point].sights[direction]) & line.is_empty_at(REACH + step));
            }
        }
        self.change_count = count;
    }
}
