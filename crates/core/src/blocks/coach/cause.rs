//! What is wrong with a placement, read from the board beside the better one.

use crate::blocks::bot::t_slots::TSlot;
use crate::blocks::bot::{Aim, BotView, Plan};
use crate::blocks::movement::bitboard::Bitboard;
use crate::blocks::movement::generator::MoveGenerator;
use crate::blocks::rules::scoring::QUAD_LINES;
use crate::blocks::{Clear, Letter, Spin};

/// A gap of one column that is this deep takes only an I.
const WELL_DEPTH: i32 = 3;
/// Nobody is blamed for missing a perfect clear that is further off than this.
const MAX_PERFECT_CLEAR_BRICKS: usize = 2;
/// A stack is a tower only if the better move leaves it this much lower.
const MIN_TOWER_ROWS: i32 = 2;

/// Columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// No later brick can save the game.
    TopsOut,
    CoversWell {
        cells: u32,
    },
    Buries {
        cells: u32,
    },
    MissesPerfectClear {
        bricks: usize,
    },
    /// The T went elsewhere, although a spin for this many lines was ready.
    MissesSpin {
        lines: u32,
    },
    /// A slot for a spin of this many lines is gone.
    SpoilsSlot {
        lines: u32,
    },
    /// The I went elsewhere, although a quad was ready.
    MissesQuad,
    /// The I cleared fewer than four lines.
    SpendsI {
        lines: u32,
    },
    /// It cleared no garbage, although this many rows could be.
    MissesDig {
        rows: u32,
    },
    /// It put this many more cells over the highest hole.
    PilesOnHole {
        cells: u32,
        column: i32,
    },
    BreaksChain {
        lines: u32,
    },
    /// A small clear, where the better line gets a quad.
    Burns {
        lines: u32,
    },
    SecondWell {
        depth: i32,
        column: i32,
    },
    Tower {
        height: i32,
        better_height: i32,
    },
}

impl Cause {
    /// It passes up something that was ready, rather than harming the stack.
    pub fn is_missed_chance(self) -> bool {
        matches!(
            self,
            Cause::MissesPerfectClear { .. }
                | Cause::MissesSpin { .. }
                | Cause::MissesQuad
                | Cause::MissesDig { .. }
        )
    }

    pub fn buried_cells(self) -> u32 {
        match self {
            Cause::CoversWell { cells } | Cause::Buries { cells } => cells,
            _ => 0,
        }
    }
}

/// A line of play, and the position after its first move.
struct Sequel {
    first: Plan,
    after: BotView,
    clears: Vec<Clear>,
}

impl Sequel {
    fn new(view: &BotView, plans: &[Plan]) -> Sequel {
        let mut end = view.clone();
        let clears = plans.iter().map(|&plan| end.play(plan)).collect();
        Sequel { first: plans[0], after: view.after(plans[0]).0, clears }
    }

    fn has_spin(&self) -> bool {
        self.clears.iter().any(|clear| clear.is_t_spin() && clear.lines > 0)
    }

    fn has_quad(&self) -> bool {
        self.clears.iter().any(|clear| clear.lines >= QUAD_LINES)
    }
}

struct Comparison<'a> {
    view: &'a BotView,
    played: Sequel,
    better: Sequel,
}

/// `played` is the placement with the best that could follow it. None if the two differ in nothing that can be named.
pub fn find(view: &BotView, played: &[Plan], better: &[Plan]) -> Option<Cause> {
    let comparison =
        Comparison { view, played: Sequel::new(view, played), better: Sequel::new(view, better) };
    comparison
        .burial()
        .or_else(|| comparison.missed_chance())
        .or_else(|| comparison.pile_on_hole())
        .or_else(|| comparison.wasteful_clear())
        .or_else(|| comparison.bad_shape())
}

impl Comparison<'_> {
    fn burial(&self) -> Option<Cause> {
        let buried = buried_by_column(self.view, self.played.first);
        let cells = buried.iter().sum();
        if cells <= buried_cells(self.view, self.better.first) {
            return None;
        }
        let heights = heights(&self.view.board);
        let is_well =
            |x: usize| well_depth(&heights, x) >= WELL_DEPTH && Some(&heights[x]) == heights.iter().min();
        let covers_well = (0..heights.len()).any(|x| is_well(x) && 2 * buried[x] > cells);
        Some(if covers_well { Cause::CoversWell { cells } } else { Cause::Buries { cells } })
    }

    fn missed_chance(&self) -> Option<Cause> {
        match self.view.aim {
            Aim::Dig => {
                let [played_left, better_left] =
                    [&self.played, &self.better].map(|line| line.after.rows_to_dig);
                let is_missed = played_left == self.view.rows_to_dig && better_left < played_left;
                is_missed.then(|| Cause::MissesDig { rows: (played_left - better_left) as u32 })
            }
            Aim::Survival | Aim::Speed => None,
            Aim::Quads => self.wasted_brick(),
            Aim::Attack | Aim::Score => {
                self.missed_perfect_clear().or_else(|| self.wasted_brick()).or_else(|| self.spoilt_slot())
            }
        }
    }

    /// The better line need not take the chance at once: it may keep the brick in hold for it.
    fn wasted_brick(&self) -> Option<Cause> {
        let ready = passed_up_clear(self.view, self.played.first)?;
        if ready.is_t_spin() {
            self.better.has_spin().then_some(Cause::MissesSpin { lines: ready.lines })
        } else {
            self.better.has_quad().then_some(Cause::MissesQuad)
        }
    }

    fn missed_perfect_clear(&self) -> Option<Cause> {
        let bricks = 1 + self.better.clears.iter().position(|clear| clear.perfect)?;
        let is_missed =
            bricks <= MAX_PERFECT_CLEAR_BRICKS && !self.played.clears.iter().any(|clear| clear.perfect);
        is_missed.then_some(Cause::MissesPerfectClear { bricks })
    }

    fn spoilt_slot(&self) -> Option<Cause> {
        let slot = TSlot::find(&self.view.board).filter(|slot| slot.lines == slot.rows)?;
        let is_gone = TSlot::find(&self.played.after.board).is_none() && !self.played.has_spin();
        (is_gone && self.better.has_spin()).then_some(Cause::SpoilsSlot { lines: slot.lines as u32 })
    }

    fn pile_on_hole(&self) -> Option<Cause> {
        let holes = self.view.board.holes();
        let row = holes.iter().rposition(|&holes| holes != 0)?;
        let piled = |plan: Plan| {
            lasting_cells(self.view, plan).filter(|&(x, y)| (holes[row] >> x) & 1 == 1 && y > row as i32)
        };
        let (column, _) = piled(self.played.first).next()?;
        let is_worse = piled(self.better.first).count() == 0 && self.played.clears[0].lines == 0;
        let cells = piled(self.played.first).filter(|&(x, _)| x == column).count() as u32;
        is_worse.then_some(Cause::PilesOnHole { cells, column })
    }

    fn wasteful_clear(&self) -> Option<Cause> {
        let clear = self.played.clears[0];
        let is_burn = (1..QUAD_LINES).contains(&clear.lines) && clear.spin == Spin::None && !clear.perfect;
        if !is_burn || !matches!(self.view.aim, Aim::Attack | Aim::Score | Aim::Quads) {
            return None;
        }
        let lines = clear.lines;
        let letter = |line: &Sequel| self.view.physics.piece_set.letter(line.first.placement.piece.brick);
        if letter(&self.played) == Some(Letter::I) && self.better.clears[0].lines == 0 {
            Some(Cause::SpendsI { lines })
        } else if self.view.streaks.last_was_difficult
            && self.better.clears.iter().any(|clear| clear.back_to_back)
        {
            self.better.after.streaks.last_was_difficult.then_some(Cause::BreaksChain { lines })
        } else {
            (self.better.has_quad() && !self.played.has_quad()).then_some(Cause::Burns { lines })
        }
    }

    fn bad_shape(&self) -> Option<Cause> {
        let [before, played, better] =
            [self.view, &self.played.after, &self.better.after].map(|view| heights(&view.board));
        let wells =
            |heights: &[i32]| (0..heights.len()).filter(|&x| well_depth(heights, x) >= WELL_DEPTH).count();
        let is_new_well =
            |&x: &usize| well_depth(&played, x) >= WELL_DEPTH && well_depth(&before, x) < WELL_DEPTH;
        if wells(&played) > wells(&better).max(1)
            && let Some(column) = (0..played.len()).find(is_new_well)
        {
            return Some(Cause::SecondWell { depth: well_depth(&played, column), column: column as i32 });
        }

        let [height, better_height] = [&self.played, &self.better].map(|line| line.after.board.height());
        let is_high = 5 * (height + self.view.incoming_garbage) > 3 * self.view.physics.visible_rows;
        let is_tower =
            is_high && height > self.view.board.height() && height >= better_height + MIN_TOWER_ROWS;
        is_tower.then_some(Cause::Tower { height, better_height })
    }
}

/// A quad, or a T-spin of two lines or more, that the brick of a move could have made in its place.
pub fn passed_up_clear(view: &BotView, plan: Plan) -> Option<Clear> {
    let is_large = |clear: &Clear| clear.lines >= QUAD_LINES || (clear.is_t_spin() && clear.lines >= 2);
    let made = view.after(plan).1;
    if is_large(&made) || made.spin == Spin::Full || made.perfect {
        return None;
    }
    let mut generator = MoveGenerator::new();
    let clears = view
        .placements(plan.holds, &mut generator)
        .iter()
        .map(|&placement| view.after(Plan { placement, ..plan }).1);
    clears.filter(is_large).max_by_key(|clear| clear.lines)
}

pub fn heights(board: &Bitboard) -> Vec<i32> {
    (0..board.columns as usize).map(|x| board.column_height(x)).collect()
}

/// How far a column lies below the lower of its neighbours.
pub fn well_depth(heights: &[i32], x: usize) -> i32 {
    let neighbours = [x.checked_sub(1).map(|left| heights[left]), heights.get(x + 1).copied()];
    neighbours.into_iter().flatten().min().unwrap_or(0) - heights[x]
}

/// The cells of a placed brick that are in no row that it clears, where they lie before the clear.
fn lasting_cells(view: &BotView, plan: Plan) -> impl Iterator<Item = (i32, i32)> + use<> {
    let piece = plan.placement.piece;
    let form = *view.physics.piece_set.piece_form(piece);
    let cleared = view.physics.place(&view.board, piece, &mut view.board.clone()).brick_rows;
    let lasting = form.cells().filter(move |&(_, y, _)| (cleared >> (y - form.bottom)) & 1 == 0);
    lasting.map(move |(x, y, _)| (piece.x + x, piece.y + y))
}

pub fn buried_cells(view: &BotView, plan: Plan) -> u32 {
    buried_by_column(view, plan).iter().sum()
}

/// For each column, the cells that were open from above and that a move leaves empty under its brick.
pub fn buried_by_column(view: &BotView, plan: Plan) -> Vec<u32> {
    let piece = plan.placement.piece;
    let form = view.physics.piece_set.piece_form(piece);
    let mut buried = vec![0; view.board.columns as usize];
    for (x, roof) in lasting_cells(view, plan) {
        let is_empty = |&y: &i32| !form.cells().any(|(dx, dy, _)| (piece.x + dx, piece.y + dy) == (x, y));
        let count = (view.board.column_height(x as usize)..roof).filter(is_empty).count() as u32;
        buried[x as usize] = buried[x as usize].max(count);
    }
    buried
}
