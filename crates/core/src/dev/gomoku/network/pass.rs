//! The network in floating point: forwards to the loss of one sample, and backwards to its gradient.
//!
//! A *view* is 0 for the mover and 1 for the opponent. A name that ends in `_slope` is the loss's derivative by that.

use super::lanes::{Lanes, add_scaled, dot};
use super::sample::Sample;
use super::weights::{Row, SideWeights};
use crate::dev::gomoku::samples::sigmoid;
use crate::gomoku::engine::grid::Lines;
use crate::gomoku::engine::network::file::{HIDDEN, HeadWeights, MOVE_FEATURES, POOL_SCALE, POOLS, SECOND};
use crate::gomoku::engine::network::sight::{SIGHTS, SightTable, sees_stone, swap_colours};
use crate::gomoku::engine::patterns::ThreatCounts;
use crate::gomoku::engine::points::{DIRECTIONS, GRID_POINTS, PointSet, line_numbers, line_places, to_point};
use crate::gomoku::engine::weights::PRIORITY_UNIT;
use crate::gomoku::{Board, Stone};

const SIZE: i32 = Board::DEFAULT_SIZE;
const LINES: usize = 6 * SIZE as usize;
// Where the engine cuts these off, so that their products fit.
const MAX_SENT: f32 = 4.0;
const MAX_LINE: f32 = 8.0;
/// How much the choice of move counts, beside the winning chance.
const POLICY_SHARE: f32 = 0.15;

#[derive(Clone, Copy, Default)]
pub struct Loss {
    /// The Kullback-Leibler divergence of the winning chance.
    pub value: f32,
    /// The cross-entropy of a softmax over the candidates.
    pub policy: f32,
}

/// An empty point that sees a stone, or is a candidate.
#[derive(Default)]
struct Seen {
    /// By view.
    sights: [[u16; DIRECTIONS]; 2],
    lines: [u8; DIRECTIONS],
    is_pooled: bool,
    /// By view: the sent and kept features and, for a candidate, what its lines bring it and the last two together.
    features: [[Lanes; 4]; 2],
    /// 0 unless it is a candidate.
    logit_slope: f32,
}

/// The state of one sample's pass. It is used again for the next.
pub struct Pass {
    table: SightTable,
    swapped: Vec<u16>,
    board: PointSet,
    empty_lines: Lines,

    points: Vec<Seen>,
    /// For each candidate, its place in `points`.
    candidates: Vec<usize>,
    /// By line and view.
    lines: [[Lanes; 2]; LINES],
    pools: [f32; POOLS],
    hidden: [f32; HIDDEN],
    query: [f32; MOVE_FEATURES],
    logit_slope: f32,
}

impl Pass {
    pub fn new() -> Pass {
        let mut board = PointSet::default();
        for spot in Board::new(SIZE).spots() {
            board.insert(to_point(spot));
        }
        Pass {
            table: SightTable::new(),
            swapped: (0..SIGHTS).map(|sight| swap_colours(sight) as u16).collect(),
            board,
            empty_lines: Lines::new(board),
            points: Vec::new(),
            candidates: Vec::new(),
            lines: [Default::default(); LINES],
            pools: [0.0; POOLS],
            hidden: [0.0; HIDDEN],
            query: [0.0; MOVE_FEATURES],
            logit_slope: 0.0,
        }
    }

    /// `sides` are by view.
    pub fn forwards(&mut self, sample: &Sample, sides: [&SideWeights; 2]) -> Loss {
        self.look(sample);
        self.pool(sides);

        let head = &sides[0].head;
        self.hidden = head.hidden(&self.pools, &ThreatCounts::features(sample.threats[0], sample.threats[1]));
        let chance = sigmoid(dot(&head.to_logit, &head.second(&self.hidden)));
        self.logit_slope = chance - sample.chance;
        let value = divergence(sample.chance, chance) + divergence(1.0 - sample.chance, 1.0 - chance);
        Loss { value, policy: self.rank_moves(sample, sides) }
    }

    /// Finds the points that matter, and their sights.
    fn look(&mut self, sample: &Sample) {
        let mut lines = self.empty_lines.clone();
        let mut empty = self.board;
        // The table gives Black's sights, so the mover is made Black.
        for (age, &point) in sample.moves.iter().rev().enumerate() {
            lines.toggle_stone(point.into(), Stone::BOTH[1 - age % 2]);
            empty.remove(point.into());
        }
        let mut places = [None; GRID_POINTS];
        for (place, candidate) in sample.candidates.iter().enumerate() {
            places[usize::from(candidate.point)] = Some(place as u8);
        }

        self.points.clear();
        self.candidates.resize(sample.candidates.len(), 0);
        for point in empty.iter() {
            let sights = line_places(point).map(|place| self.table.lookup(lines.get(place), place.index));
            if let Some(place) = places[point] {
                self.candidates[usize::from(place)] = self.points.len();
            } else if !sees_stone(sights) {
                continue;
            }
            self.points.push(Seen {
                sights: [sights, sights.map(|sight| self.swapped[usize::from(sight)])],
                lines: line_numbers(point, SIZE),
                is_pooled: sees_stone(sights),
                ..Seen::default()
            });
        }
    }

    fn pool(&mut self, sides: [&SideWeights; 2]) {
        let mut pools = [[Lanes::default(); 3]; 2];
        self.lines.fill(Default::default());
        for point in &mut self.points {
            for (view, pools) in pools.iter_mut().enumerate() {
                let [a, b, c, d] = point.rows(view, sides);
                let sent = (a[0] + b[0] + c[0] + d[0]).above(0.0).within(MAX_SENT);
                let kept = (a[1] + b[1] + c[1] + d[1]).above(0.0);
                point.features[view][0] = sent;
                point.features[view][1] = kept;
                if point.is_pooled {
                    pools[0] += sent;
                    pools[1] += kept;
                    for (line, row) in point.lines.into_iter().zip([a, b, c, d]) {
                        self.lines[usize::from(line)][view] += sent * row[2];
                    }
                }
            }
        }
        for line in &self.lines {
            for view in 0..2 {
                pools[view][2] += line[view].above(1.0);
            }
        }
        self.pools = bytemuck::cast(pools.map(|view| view.map(|pool| pool * POOL_SCALE)));
    }

    /// Returns the loss.
    fn rank_moves(&mut self, sample: &Sample, sides: [&SideWeights; 2]) -> f32 {
        let head = &sides[0].head;
        let urgencies = sample.threats.map(ThreatCounts::urgency);
        self.query = head.query(&self.hidden);
        let mut logits = Vec::with_capacity(self.candidates.len());
        for (candidate, &place) in sample.candidates.iter().zip(&self.candidates) {
            let point = &mut self.points[place];
            for view in 0..2 {
                let mut brought = Lanes::default();
                for (line, row) in point.lines.into_iter().zip(point.rows(view, sides)) {
                    brought += self.lines[usize::from(line)][view].within(MAX_LINE) * row[2];
                }
                point.features[view][2] = brought;
                point.features[view][3] = (point.features[view][1] + brought).above(1.0);
            }
            let mut logit = f32::from(candidate.base_priority) / PRIORITY_UNIT as f32;
            for (side, &urgency) in urgencies.iter().enumerate() {
                logit += head.offsets[side][urgency][usize::from(candidate.offsets[side])];
            }
            logits.push(logit + dot(bytemuck::cast_slice(&point.features), &self.query));
        }

        let Some(highest) = logits.iter().copied().reduce(f32::max) else { return 0.0 };
        let odds = Vec::from_iter(logits.iter().map(|logit| (logit - highest).exp()));
        let total: f32 = odds.iter().sum();
        for (rank, &place) in self.candidates.iter().enumerate() {
            let label = if rank == 0 { 1.0 } else { 0.0 };
            self.points[place].logit_slope = POLICY_SHARE * (odds[rank] / total - label);
        }
        total.ln() + highest - logits[0]
    }

    /// Adds to the `gradients` of the sides at the places that `by_view` gives. It must follow `forwards`.
    pub fn backwards(
        &self,
        sample: &Sample,
        sides: [&SideWeights; 2],
        gradients: &mut [SideWeights],
        by_view: [usize; 2],
    ) {
        let pool_slopes = self.back_through_head(sample, &sides[0].head, &mut gradients[by_view[0]].head);
        let query: [[Lanes; 4]; 2] = bytemuck::cast(self.query);
        for view in 0..2 {
            self.back_through_rows(
                view,
                sides,
                pool_slopes[view],
                query[view],
                &mut gradients[by_view[view]].rows,
            );
        }
    }

    /// Returns the slopes of the pools, by view.
    fn back_through_head(
        &self,
        sample: &Sample,
        head: &HeadWeights,
        gradient: &mut HeadWeights,
    ) -> [[Lanes; 3]; 2] {
        let urgencies = sample.threats.map(ThreatCounts::urgency);
        let mut query_slope = [0.0; MOVE_FEATURES];
        for (candidate, &place) in sample.candidates.iter().zip(&self.candidates) {
            let point = &self.points[place];
            add_scaled(&mut query_slope, bytemuck::cast_slice(&point.features), point.logit_slope);
            for (side, &urgency) in urgencies.iter().enumerate() {
                gradient.offsets[side][urgency][usize::from(candidate.offsets[side])] += point.logit_slope;
            }
        }
        add_scaled(&mut gradient.query_bias, &query_slope, 1.0);

        let second = head.second(&self.hidden);
        let second_slope: [f32; SECOND] =
            (Lanes(head.to_logit) * self.logit_slope).where_positive(Lanes(second)).0;
        add_scaled(&mut gradient.to_logit, &second, self.logit_slope);
        add_scaled(&mut gradient.second_bias, &second_slope, 1.0);

        let mut hidden_slope = [0.0; HIDDEN];
        for (unit, &input) in self.hidden.iter().enumerate().filter(|&(_, &input)| input > 0.0) {
            hidden_slope[unit] =
                dot(&head.to_second[unit], &second_slope) + dot(&head.to_query[unit], &query_slope);
            add_scaled(&mut gradient.to_second[unit], &second_slope, input);
            add_scaled(&mut gradient.to_query[unit], &query_slope, input);
        }
        for threat in ThreatCounts::features(sample.threats[0], sample.threats[1]) {
            add_scaled(&mut gradient.from_threats[threat], &hidden_slope, 1.0);
        }

        let mut pool_slopes = [0.0; POOLS];
        for (pool, &input) in self.pools.iter().enumerate() {
            pool_slopes[pool] = dot(&head.from_pools[pool], &hidden_slope) * POOL_SCALE;
            add_scaled(&mut gradient.from_pools[pool], &hidden_slope, input);
        }
        bytemuck::cast(pool_slopes)
    }

    fn back_through_rows(
        &self,
        view: usize,
        sides: [&SideWeights; 2],
        pool_slopes: [Lanes; 3],
        query: [Lanes; 4],
        gradient: &mut [Row; SIGHTS],
    ) {
        let mut line_slopes = [Lanes::default(); LINES];
        for (slope, line) in line_slopes.iter_mut().zip(&self.lines) {
            *slope = pool_slopes[2].where_positive(line[view].above(1.0));
        }

        for point in self.candidates.iter().map(|&place| &self.points[place]) {
            let [sent, kept, _, together] = point.features[view];
            let together_slope = (query[3] * point.logit_slope).where_positive(together);
            let brought_slope = query[2] * point.logit_slope + together_slope;
            let sent_slope = (query[0] * point.logit_slope).where_positive(sent).where_within(sent, MAX_SENT);
            let kept_slope = (query[1] * point.logit_slope + together_slope).where_positive(kept);
            for (direction, row) in point.rows(view, sides).into_iter().enumerate() {
                let line = usize::from(point.lines[direction]);
                line_slopes[line] += (brought_slope * row[2]).where_within(self.lines[line][view], MAX_LINE);
                let slopes =
                    [sent_slope, kept_slope, brought_slope * self.lines[line][view].within(MAX_LINE)];
                add_row(&mut gradient[usize::from(point.sights[view][direction])], slopes);
            }
        }

        for point in self.points.iter().filter(|point| point.is_pooled) {
            let [sent, kept, ..] = point.features[view];
            let mut sent_slope = pool_slopes[0];
            for (line, row) in point.lines.into_iter().zip(point.rows(view, sides)) {
                sent_slope += line_slopes[usize::from(line)] * row[2];
            }
            let (sent_slope, kept_slope) = (
                sent_slope.where_positive(sent).where_within(sent, MAX_SENT),
                pool_slopes[1].where_positive(kept),
            );
            for (line, sight) in point.lines.into_iter().zip(point.sights[view]) {
                add_row(
                    &mut gradient[usize::from(sight)],
                    [sent_slope, kept_slope, line_slopes[usize::from(line)] * sent],
                );
            }
        }
    }
}

impl Seen {
    #[inline(always)]
    fn rows<'a>(&self, view: usize, sides: [&'a SideWeights; 2]) -> [&'a Row; DIRECTIONS] {
        let [a, b, c, d] = self.sights[view];
        let rows = &sides[view].rows;
        [&rows[usize::from(a)], &rows[usize::from(b)], &rows[usize::from(c)], &rows[usize::from(d)]]
    }
}

#[inline(always)]
fn add_row(sums: &mut Row, [sent, kept, gate]: Row) {
    sums[0] += sent;
    sums[1] += kept;
    sums[2] += gate;
}

fn divergence(label: f32, estimate: f32) -> f32 {
    const LEAST: f32 = 1e-6;
    label * (label.max(LEAST) / estimate.max(LEAST)).ln()
}
