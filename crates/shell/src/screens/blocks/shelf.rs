//! Setting the unfinished game aside for a new one, and bringing it back.

use crate::screens::{Context, Navigation, Route};
use crate::services::shelves;
use crate::tick::TICKS_PER_SECOND;

pub const TICKS_BETWEEN_SAVES: u32 = 2 * TICKS_PER_SECOND;

pub fn set_aside(cx: &mut Context) {
    shelves::set_aside(&mut cx.shelves.blocks, &cx.settings.keys, &mut cx.notices);
}

/// Swaps the game on screen, which must be on the shelf, for the one before it. Returns whether there was one.
pub fn bring_back(cx: &mut Context) -> bool {
    let Some(run) = cx.shelves.blocks.bring_back() else { return false };
    cx.go(Navigation::Back);
    cx.go_to(Route::PausedBlocks(Box::new(run)));
    shelves::announce_brought_back(&cx.shelves.blocks, &mut cx.notices);
    true
}
