//! The simplified game of the research literature: one known brick, dropped straight down, with no hold or clock.
//!
//! It ends when a placed brick sticks out above the top, before any rows are cleared.

use std::cmp::Reverse;

use super::aim::Aim;
use super::evaluation::StackContext;
use super::weights::Weights;
use crate::blocks::movement::bitboard::{Bitboard, Cleared, MAX_BRICK_WIDTH, MAX_COLUMNS};
use crate::blocks::{Brick, Form};
use crate::random::{Random, Stream};

/// The lookahead is used when the stack is within this many rows of the top.
const LOOKAHEAD_ROWS: i32 = 3;
/// The lookahead compares this many of the best drops.
const LOOKAHEAD_DROPS: usize = 2;
const TOP_OUT_SCORE: i32 = -1_000_000;

pub struct DropGame {
    /// Each brick's distinct forms.
    bricks: Vec<Vec<Form>>,
    columns: i32,
    rows: i32,
    pub weights: Weights,
    /// Near the top, it tries the best few drops against every brick that may come next.
    pub looks_ahead: bool,
}

/// How long a game lasted.
#[derive(Clone, Copy, Default, Debug, PartialEq, Eq)]
pub struct Survival {
    pub pieces: u64,
    pub lines: u64,
}

#[derive(Clone, Copy)]
struct ScoredDrop<'a> {
    score: i32,
    form: &'a Form,
    left: i32,
    bottom: i32,
}

impl ScoredDrop<'_> {
    fn apply(self, before: &Bitboard, after: &mut Bitboard) -> Cleared {
        after.copy_and_place(before, self.form, self.left, self.bottom as usize)
    }
}

impl DropGame {
    pub fn new(bricks: &[Brick], columns: i32, rows: i32) -> DropGame {
        let bricks = bricks.iter().map(distinct_forms).collect();
        DropGame { bricks, columns, rows, weights: Aim::Survival.weights(), looks_ahead: true }
    }

    pub fn play(&self, seed: u64, max_pieces: u64) -> Survival {
        let mut random = Random::new(seed, Stream::Pieces);
        let mut survival = Survival::default();
        let mut drops = Vec::new();
        // These two are references, so that swapping them copies no rows.
        let mut board = &mut Bitboard::new(self.columns, &[]);
        let mut next_board = &mut Bitboard::new(self.columns, &[]);
        let mut scratch = Bitboard::new(self.columns, &[]);

        while survival.pieces < max_pieces {
            let forms = &self.bricks[random.below(self.bricks.len())];
            drops.clear();
            self.score_drops(board, forms, &mut scratch, |drop| drops.push(drop));

            let best = if self.looks_ahead && board.height() >= self.rows - LOOKAHEAD_ROWS {
                drops.sort_by_key(|drop| Reverse(drop.score));
                drops.truncate(LOOKAHEAD_DROPS);
                drops.iter().max_by_key(|&&drop| self.lookahead_score(board, drop, next_board, &mut scratch))
            } else {
                drops.iter().max_by_key(|drop| drop.score)
            };
            let Some(best) = best else { break };

            let cleared = best.apply(board, next_board);
            std::mem::swap(&mut board, &mut next_board);
            survival.pieces += 1;
            survival.lines += u64::from(cleared.lines);
        }
        survival
    }

    /// A drop's score once the next brick is placed too, summed over every brick that may be next.
    fn lookahead_score(
        &self,
        board: &Bitboard,
        drop: ScoredDrop,
        after: &mut Bitboard,
        scratch: &mut Bitboard,
    ) -> i64 {
        let cleared = drop.apply(board, after);
        let landing_score = self.weights.score_landing(drop.form, drop.bottom, cleared);
        let mut total = 0;
        for forms in &self.bricks {
            let mut best = TOP_OUT_SCORE;
            self.score_drops(after, forms, scratch, |next| best = best.max(next.score));
            total += i64::from(landing_score + best);
        }
        total
    }

    /// Calls `visit` with each drop of a brick that does not end the game.
    fn score_drops<'a>(
        &self,
        board: &Bitboard,
        forms: &'a [Form],
        scratch: &mut Bitboard,
        mut visit: impl FnMut(ScoredDrop<'a>),
    ) {
        let context = StackContext { usable_rows: self.rows, ..StackContext::default() };
        // The padding lets a narrow form at the right wall be treated like the widest.
        let mut heights = [0; MAX_COLUMNS + MAX_BRICK_WIDTH - 1];
        for (x, height) in heights[..self.columns as usize].iter_mut().enumerate() {
            *height = board.column_height(x);
        }

        for form in forms {
            let underside = underside(form);
            for left in 0..=self.columns - form.width {
                let mut bottom = 0;
                for x in 0..MAX_BRICK_WIDTH {
                    bottom = bottom.max(heights[left as usize + x] - underside[x]);
                }
                if bottom + form.height > self.rows {
                    continue;
                }
                let cleared = scratch.copy_and_place(board, form, left, bottom as usize);
                let score = self.weights.score_landing(form, bottom, cleared)
                    + self.weights.score_stack(scratch, context);
                visit(ScoredDrop { score, form, left, bottom });
            }
        }
    }
}

fn distinct_forms(brick: &Brick) -> Vec<Form> {
    let mut forms = Form::all_states(brick, None).to_vec();
    forms.sort_unstable_by_key(|form| form.rows);
    forms.dedup_by_key(|form| form.rows);
    forms
}

/// The row of the lowest cell in each of a form's columns. An empty column gets one too high to rest on anything.
fn underside(form: &Form) -> [i32; MAX_BRICK_WIDTH] {
    std::array::from_fn(|x| {
        let lowest = form.rows.iter().position(|row| (row >> x) & 1 == 1);
        lowest.map_or(i32::MAX, |y| y as i32)
    })
}

/// Rates a set from 0 (easy) to 4, by how long games with it last on a low field. The tetrominoes get 1.
pub fn difficulty(bricks: &[Brick]) -> usize {
    const COLUMNS: i32 = 10;
    const ROWS: i32 = 7;
    const GAMES: u64 = 24;
    const MAX_PIECES: u64 = 3000;
    /// The rating is the number of these that the mean game falls short of.
    const THRESHOLDS: [u64; 4] = [2000, 200, 40, 15];

    let game = DropGame { looks_ahead: false, ..DropGame::new(bricks, COLUMNS, ROWS) };
    let total_pieces: u64 = (0..GAMES).map(|seed| game.play(seed, MAX_PIECES).pieces).sum();
    let mean_pieces = total_pieces / GAMES;
    THRESHOLDS.iter().filter(|&&threshold| mean_pieces < threshold).count()
}
