//! Scores a placement and the stack that it leaves, as a weighted sum of features. Higher is better.

mod features;
pub mod t_slots;

use features::{HoleFeatures, StackFeatures, SurfaceFeatures, count_covering_cells, lowest_column, popcount};
use t_slots::TSlot;

use super::view::BotView;
use super::weights::Feature::*;
use super::weights::Weights;
use crate::blocks::movement::bitboard::{Bitboard, Cleared};
use crate::blocks::rules::scoring::QUAD_LINES;
use crate::blocks::rules::scoring::Streaks;
use crate::blocks::{Clear, Form, Letter, Spin};

/// What counts in a placement's score besides what it cleared.
#[derive(Clone, Copy)]
pub struct ClearContext {
    pub letter: Option<Letter>,
    pub was_back_to_back: bool,
    pub is_tuck: bool,
    pub dug_rows: i32,
    /// The bricks that the search has placed before this one.
    pub ply: i32,
}

/// What counts in a stack's score besides its cells.
#[derive(Clone, Copy, Default)]
pub struct StackContext {
    /// The field's rows, less the garbage that is coming.
    pub usable_rows: i32,
    pub held: Option<Letter>,
    pub streaks: Streaks,
    pub rows_to_dig: i32,
}

impl StackContext {
    /// The square of how far a height reaches into the top two fifths of the field.
    fn danger(self, height: i32) -> i32 {
        (height - self.usable_rows * 3 / 5).max(0).pow(2)
    }
}

// A feature that takes a pass of its own is measured only if it has a weight.
impl Weights {
    /// About what one new hole costs. It is a unit that means the same under any weights.
    pub fn hole_cost(&self) -> i32 {
        let transitions = 2 * self[ColumnTransitions] + 2 * self[RowTransitions];
        -(self[Holes] + self[RowsWithHoles] + self[CoveringCells] + self[TopHoleDepth] + transitions)
    }

    /// Makes a clear that goes on with a combo no burn, so that a combo is seen through once it has begun.
    pub fn favour_combos(&mut self) {
        if self[Combo] != 0 {
            let single = self[Burn] + self[BurntLines];
            self.0[Combo as usize] -= single / 2;
            self.0[LiveCombo as usize] -= single;
        }
    }

    pub fn score_landing(&self, form: &Form, bottom: i32, cleared: Cleared) -> i32 {
        let middle_in_half_rows = 2 * bottom + form.height;
        let eroded_cells = (cleared.lines * cleared.brick_cells) as i32;
        self[LandingHeight] * middle_in_half_rows + self[ErodedCells] * eroded_cells
    }

    pub fn score_clear(&self, clear: Clear, context: ClearContext) -> i32 {
        let mut score = if context.is_tuck { self[Tuck] } else { 0 };
        match context.letter {
            Some(Letter::T) if clear.spin != Spin::Full || clear.lines == 0 => score += self[WastedT],
            Some(Letter::I) if clear.lines < QUAD_LINES => score += self[WastedI],
            _ => {}
        }
        if clear.lines == 0 {
            return score;
        }

        score += (self[Attack] + self[LateAttack] * context.ply) * clear.attack as i32
            + self[Combo] * clear.combo as i32
            + self[DugRows] * context.dug_rows
            + self[PerfectClear] * i32::from(clear.perfect);
        score += match (clear.spin, clear.lines) {
            (Spin::None, QUAD_LINES..) => self[Quad],
            (Spin::None, lines) => {
                let broken_chain = self[BrokenBackToBack] * i32::from(context.was_back_to_back);
                self[Burn] + self[BurntLines] * lines as i32 + broken_chain
            }
            (Spin::Mini, _) => self[MiniSpin],
            (Spin::Full, 1) => self[SpinSingle],
            (Spin::Full, 3) => self[SpinTriple],
            (Spin::Full, _) => 0,
        };
        score
    }

    /// The score of a position by itself, whatever has led to it.
    pub fn score_position(&self, view: &BotView) -> i32 {
        let context = StackContext {
            usable_rows: view.physics.visible_rows,
            held: view.held.and_then(|brick| view.physics.piece_set.letter(brick)),
            streaks: view.streaks,
            rows_to_dig: view.rows_to_dig,
        };
        self.score_stack(&mut view.board.clone(), context)
    }

    pub fn score_risk(&self, board: &Bitboard, context: StackContext) -> i32 {
        self[Risk] * context.danger(board.height())
    }

    /// The board is spoilt: the rows that a T is about to clear are taken out, so that their roof counts as no fault.
    pub fn score_stack(&self, board: &mut Bitboard, context: StackContext) -> i32 {
        let height = board.height();
        let mut score = self[Height] * height
            + self[Danger] * context.danger(height)
            + self[Tallness] * (height - context.usable_rows * 2 / 5).max(0)
            + self[BackToBack] * i32::from(context.streaks.last_was_difficult)
            + self[LiveCombo] * context.streaks.clears as i32;
        match context.held {
            Some(Letter::T) => score += self[HeldT],
            Some(Letter::I) => score += self[HeldI],
            _ => {}
        }
        if self[CellsOverGarbage] != 0 {
            let rows = board.rows().iter().skip(context.rows_to_dig as usize);
            score += self[CellsOverGarbage] * rows.map(|&row| popcount(row)).sum::<i32>();
        }
        if self[TSlot2] != 0 {
            score += self.score_and_cut_out_slot(board, context);
        }
        score + self.score_shape(board, context)
    }

    fn score_and_cut_out_slot(&self, board: &mut Bitboard, context: StackContext) -> i32 {
        let Some(slot) = TSlot::find(board) else { return 0 };
        let mut score = match (slot.rows, slot.lines) {
            (2, 0) => self[TSlot0],
            (2, 1) => self[TSlot1],
            (2, _) => self[TSlot2],
            (_, 0 | 1) => self[TripleSlot1],
            (_, 2) => self[TripleSlot2],
            _ => self[TripleSlot3],
        };
        if slot.lines == slot.rows {
            board.remove_rows(slot.bottom, slot.rows);
            if let Some(second) = TSlot::find(board) {
                score += self[SecondSlot] * (1 + second.lines as i32);
            }
            if context.held == Some(Letter::T) {
                score += self[SlotForHeldT];
            }
        }
        score
    }

    fn score_shape(&self, board: &Bitboard, context: StackContext) -> i32 {
        let stack = StackFeatures::measure(board);
        let heights = stack.packed_heights.map(u64::to_le_bytes);
        let heights = &heights.as_flattened()[..board.columns as usize];

        let mut score = self[RowTransitions] * stack.row_transitions
            + self[ColumnTransitions] * stack.column_transitions
            + self[Holes] * stack.holes
            + self[RowsWithHoles] * stack.rows_with_holes
            + self[WellCells] * stack.well_cells
            + self[WellCells2Deep] * stack.well_cells_2_deep
            + self[WellCells3Deep] * stack.well_cells_3_deep
            + self.score_surface(board, heights);
        if self[MiddleDanger] != 0 {
            let middle = heights.iter().skip((heights.len() / 2).saturating_sub(2)).take(4);
            score += self[MiddleDanger] * context.danger(middle.max().map_or(0, |&height| height.into()));
        }
        if stack.holes > 0 {
            score += self[CoveringCells] * count_covering_cells(board);
        }
        if stack.holes > 0 && self[TopHoleDepth] != 0 {
            let holes = HoleFeatures::measure(board);
            score += self[TopHoleDepth] * holes.top_hole_depth
                + self[OpenHoles] * holes.open_holes
                + self[CleanGarbage] * holes.clean_garbage;
        }
        score
    }

    fn score_surface(&self, board: &Bitboard, heights: &[u8]) -> i32 {
        let well = lowest_column(heights);
        let surface = SurfaceFeatures::measure(heights, well);
        let mut score = self[Bumpiness] * surface.bumpiness
            + self[BumpinessSquared] * surface.bumpiness_squared
            + self[PatternDiversity] * surface.pattern_diversity
            + self[WellHeight] * i32::from(heights[well]);

        if self[QuadReadyRows] != 0 {
            let rows = board.rows()[usize::from(heights[well])..].iter().take(2 * QUAD_LINES as usize);
            let ready_rows = rows.take_while(|&&row| row | (1 << well) == board.full_row()).count() as i32;
            let spare_rows = (ready_rows - QUAD_LINES as i32).max(0);
            score += self[QuadReadyRows] * (ready_rows - spare_rows) + self[SpareQuadRows] * spare_rows;
        }

        let distance_to_wall = well.min(heights.len() - 1 - well);
        let by_distance = [WellAtWall, WellNearWall, WellTwoFromWall, WellThreeFromWall];
        score + by_distance.get(distance_to_wall).map_or(0, |&feature| self[feature])
    }
}
