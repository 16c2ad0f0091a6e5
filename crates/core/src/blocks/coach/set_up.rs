//! Hindsight: whether a placement that looks bad was part of a set-up that the player completed.

use super::cause::{buried_by_column, buried_cells};
use super::turn::Turn;
use crate::blocks::rules::scoring::QUAD_LINES;
use crate::blocks::{Clear, Spin};

/// The bricks within which each kind of set-up must pay off. A four-wide well takes the longest to build.
const TUCK_BRICKS: usize = 2;
const OPENER_BRICKS: u32 = 8;
const PERFECT_CLEAR_BRICKS: usize = 10;
const SPIN_BRICKS: usize = 21;
const COMBO_BRICKS: usize = 35;
/// So many clears in a row are worth building for.
const COMBO_CLEARS: usize = 5;
/// One brick can fill so many cells under a roof, and still reach out from under it.
const MAX_TUCKED_CELLS: u32 = 3;
/// A brick that buries more than this must be undone by the very spin that it is credited with.
const MAX_BURIED_ON_THE_WAY: u32 = 2;

/// `turns` begins with the placement, here and below.
pub fn ends_in_perfect_clear(turns: &[Turn]) -> bool {
    turns.iter().take(PERFECT_CLEAR_BRICKS).any(|turn| turn.clear.perfect)
}

/// It led to a tuck, a spin or a long combo, with no line burnt on the way.
pub fn is_completed(turns: &[Turn]) -> bool {
    let unburnt = &turns[..turns.iter().take(COMBO_BRICKS).take_while(|turn| !is_burn(turn.clear)).count()];
    let buried = buried_cells(&turns[0].view, turns[0].played);
    // The brick that freed the last of the buried cells.
    let undoing = bricks_to_uncover(unburnt).filter(|_| buried > 0);
    let is_tucked = undoing.is_some_and(|index| {
        index <= TUCK_BRICKS && buried <= MAX_TUCKED_CELLS && unburnt[index].clear.lines == 0
    });
    // A large gap that other bricks had to be tucked into was mended, not planned.
    let was_mended =
        |index: usize| buried > MAX_TUCKED_CELLS && unburnt[..index].iter().skip(1).any(is_plain_tuck);
    let is_spun_out = undoing
        .is_some_and(|index| index < SPIN_BRICKS && is_spin(unburnt[index].clear) && !was_mended(index));
    if is_tucked || is_spun_out || is_in_opener(unburnt) {
        return true;
    }

    let spin = (0..unburnt.len().min(SPIN_BRICKS))
        .find(|&index| is_spin(turns[index].clear) && is_clean_after(turns, index));
    let combo = turns[unburnt.len()..].iter().take_while(|turn| turn.clear.lines > 0).count();
    let has_combo = combo >= COMBO_CLEARS && is_clean_after(turns, unburnt.len() + combo - 1);
    buried <= MAX_BURIED_ON_THE_WAY && (spin.is_some() || has_combo)
}

/// An opener may leave holes under its first spin, for a second.
fn is_in_opener(unburnt: &[Turn]) -> bool {
    unburnt.iter().take_while(|turn| turn.tally.pieces < OPENER_BRICKS).any(|turn| is_spin(turn.clear))
}

/// A turn leaves no more holes than there were before the first, but for those that came with garbage.
fn is_clean_after(turns: &[Turn], index: usize) -> bool {
    let holes_after = |turn: &Turn| turn.view_after().board.hole_count();
    let with_garbage = turns[..=index]
        .windows(2)
        .map(|pair| pair[1].view.board.hole_count().saturating_sub(holes_after(&pair[0])));
    holes_after(&turns[index]) <= turns[0].view.board.hole_count() + with_garbage.sum::<u32>()
}

fn is_plain_tuck(turn: &Turn) -> bool {
    let piece = turn.played.placement.piece;
    let mut cells = turn.view.physics.piece_set.piece_form(piece).cells();
    !is_spin(turn.clear)
        && cells.any(|(x, y, _)| turn.view.board.column_height((piece.x + x) as usize) > piece.y + y)
}

fn is_spin(clear: Clear) -> bool {
    clear.spin == Spin::Full && clear.lines > 0
}

fn is_burn(clear: Clear) -> bool {
    (1..QUAD_LINES).contains(&clear.lines) && clear.spin == Spin::None
}

/// How many more bricks were placed until none of the cells that it buried was a hole. None if some stayed so.
pub fn bricks_to_uncover(turns: &[Turn]) -> Option<usize> {
    let first = turns.first()?;
    let buried = buried_by_column(&first.view, first.played);
    let mut cells = Vec::new();
    for (x, &count) in buried.iter().enumerate() {
        let bottom = first.view.board.column_height(x);
        cells.extend((bottom..bottom + count as i32).map(|y| (x, y)));
    }

    for (index, turn) in turns.iter().enumerate() {
        let piece = turn.played.placement.piece;
        let physics = &turn.view.physics;
        let mut after = turn.view.board.clone();
        let cleared = physics.place(&turn.view.board, piece, &mut after).brick_rows;
        let bottom = physics.piece_set.bottom_row(piece);
        let is_cleared = |y: i32| (0..8).contains(&(y - bottom)) && (cleared >> (y - bottom)) & 1 == 1;

        let holes = after.holes();
        cells.retain_mut(|(x, y)| {
            let was_cleared = is_cleared(*y);
            *y -= (bottom..*y).filter(|&row| is_cleared(row)).count() as i32;
            !was_cleared && holes.get(*y as usize).is_some_and(|row| (row >> *x) & 1 == 1)
        });
        if cells.is_empty() {
            return Some(index);
        }
        let risen = turns.get(index + 1).map_or(0, |next| next.view.board.height() - after.height());
        for (_, y) in &mut cells {
            *y += risen;
        }
    }
    None
}
