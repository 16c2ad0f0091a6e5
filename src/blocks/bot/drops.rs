//! The plain game of the research literature: one known brick, dropped straight down, with no hold or clock.
//!
//! It ends when a placed brick sticks out above the top, before any rows are removed.

use super::grid::{Grid, MOST_COLUMNS};
use super::judge::{Outlook, Weights};
use crate::blocks::{Brick, Form};
use crate::random::{Random, Stream};

/// With the stack this near the top, the best few places are each tried against every brick that may come.
const WARY_ROWS: i32 = 3;
const WARY_PLACES: usize = 2;
const DEATH: i32 = -1_000_000;

pub struct DropGame {
    /// Each brick's different turns.
    bricks: Vec<Vec<Form>>,
    columns: i32,
    rows: i32,
    pub weights: Weights,
    pub is_wary: bool,
}

#[derive(Clone, Copy, Default, Debug, PartialEq, Eq)]
pub struct Survival {
    pub pieces: u64,
    pub lines: u64,
}

#[derive(Clone, Copy)]
struct Drop<'a> {
    worth: i32,
    form: &'a Form,
    left: i32,
    bottom: i32,
}

impl DropGame {
    pub fn new(bricks: &[Brick], columns: i32, rows: i32) -> DropGame {
        let turns = |brick| {
            let mut forms = Form::all_states(brick, None).to_vec();
            forms.sort_unstable_by_key(|form| form.rows);
            forms.dedup_by_key(|form| form.rows);
            forms
        };
        DropGame {
            bricks: bricks.iter().map(turns).collect(),
            columns,
            rows,
            weights: Weights::survival(),
            is_wary: true,
        }
    }

    pub fn play(&self, seed: u64, most_pieces: u64) -> Survival {
        let (mut random, mut survival) = (Random::new(seed, Stream::Pieces), Survival::default());
        let [mut grid, mut next, mut scratch] = [(); 3].map(|()| Grid::new(self.columns, &[]));
        let (mut grid, mut next, mut drops) = (&mut grid, &mut next, Vec::new());
        while survival.pieces < most_pieces {
            drops.clear();
            self.each_drop(grid, &self.bricks[random.below(self.bricks.len())], &mut scratch, |drop| {
                drops.push(drop)
            });
            let mut best = drops.iter().copied().max_by_key(|drop| drop.worth);
            if self.is_wary && grid.rows().len() as i32 >= self.rows - WARY_ROWS {
                drops.sort_by_cached_key(|drop| -drop.worth);
                best = drops
                    .iter()
                    .copied()
                    .take(WARY_PLACES)
                    .max_by_key(|&drop| self.prospects(grid, drop, next, &mut scratch));
            }
            let Some(Drop { form, left, bottom, .. }) = best else { break };
            let lines = next.become_after(grid, form, left, bottom as usize).lines;
            survival = Survival { pieces: survival.pieces + 1, lines: survival.lines + u64::from(lines) };
            std::mem::swap(&mut grid, &mut next);
        }
        survival
    }

    /// The worth of a drop once the next brick is placed too, summed over all that it may be.
    fn prospects(&self, grid: &Grid, drop: Drop, after: &mut Grid, scratch: &mut Grid) -> i64 {
        let removal = after.become_after(grid, drop.form, drop.left, drop.bottom as usize);
        let best = |forms: &Vec<Form>| {
            let mut best = DEATH;
            self.each_drop(after, forms, scratch, |next| best = best.max(next.worth));
            i64::from(best + self.weights.of_landing(drop.form, drop.bottom, removal))
        };
        self.bricks.iter().map(best).sum()
    }

    fn each_drop<'a>(
        &self,
        grid: &Grid,
        forms: &'a [Form],
        scratch: &mut Grid,
        mut take: impl FnMut(Drop<'a>),
    ) {
        let (outlook, mut heights) =
            (Outlook { room: self.rows, ..Outlook::default() }, [0; MOST_COLUMNS + 4]);
        for (x, height) in heights.iter_mut().enumerate().take(self.columns as usize) {
            *height = grid.rows().iter().rposition(|row| row >> x & 1 == 1).map_or(0, |top| top as i32 + 1);
        }
        for form in forms {
            // A column with no cell of the brick rests on nothing.
            let lift =
                |x: u8| form.rows.iter().position(|row| row >> x & 1 == 1).map_or(i32::MAX, |y| y as i32);
            let lifts = [0, 1, 2, 3, 4].map(lift);
            for left in 0..=self.columns - form.width {
                let mut bottom = 0;
                for x in 0..lifts.len() {
                    bottom = bottom.max(heights[left as usize + x] - lifts[x]);
                }
                if bottom + form.height <= self.rows {
                    let removal = scratch.become_after(grid, form, left, bottom as usize);
                    let worth = self.weights.of_landing(form, bottom, removal)
                        + self.weights.of_stack(scratch, outlook);
                    take(Drop { worth, form, left, bottom });
                }
            }
        }
    }
}

/// How hard a set is, from 0 to 4, by how long it can be kept going on a low field. The tetrominoes are 1.
pub fn difficulty(bricks: &[Brick]) -> usize {
    const GAMES: u64 = 24;
    const LEAST_PIECES: [u64; 4] = [2000, 200, 40, 15];
    let game = DropGame { is_wary: false, ..DropGame::new(bricks, 10, 7) };
    let mean = (0..GAMES).map(|seed| game.play(seed, 3000).pieces).sum::<u64>() / GAMES;
    LEAST_PIECES.iter().filter(|&&least| mean < least).count()
}
