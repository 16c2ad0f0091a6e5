//! Painting the places that a task's bricks should fill.

use crate::blocks::school::Guide;
use crate::blocks::{Game, Paint};
use crate::gfx::Canvas;
use crate::screens::Context;
use crate::screens::blocks::view::well::{Well, tile_of};
use crate::ui::colors;

/// Up to this streak each brick is shown. After it only the outline is, and that fades.
const LAST_STREAK_IN_COLOUR: u32 = 1;
const OUTLINE_ALPHAS: [u8; 4] = [90, 60, 35, 18];

pub fn paint(canvas: &mut Canvas, well: &Well, guide: &Guide, streak: u32, game: &Game, cx: &Context) {
    let fading = streak.saturating_sub(LAST_STREAK_IN_COLOUR + 1);
    let Some(&alpha) = OUTLINE_ALPHAS.get(fading as usize) else { return };
    for &(x, y, letter) in &guide.cells {
        let cell = well.cell_at(x, y);
        match letter.filter(|_| streak <= LAST_STREAK_IN_COLOUR) {
            Some(letter) => {
                cx.skins.tiles.paint(canvas, cell.inset(well.cell / 4), tile_of(game, Paint::Letter(letter)))
            }
            None => canvas.blend(cell.inset(well.cell / 8), colors::RUBBLE.light(), alpha),
        }
    }
}
