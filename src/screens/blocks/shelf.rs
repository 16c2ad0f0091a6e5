//! Setting the unfinished game aside for a new one, and bringing it back.

use crate::screens::{Context, Navigation, Route};
use crate::services::shelves;
use crate::text::common;

pub fn set_aside(cx: &mut Context) {
    if cx.shelves.blocks.set_aside() {
        shelves::announce_set_aside(&cx.settings.keys, &mut cx.notices);
    }
}

/// Swaps the game on screen, which must be on the shelf, for the one before it. Returns whether there was one.
pub fn bring_back(cx: &mut Context) -> bool {
    let Some(run) = cx.shelves.blocks.bring_back() else { return false };
    cx.go(Navigation::Back);
    cx.go_to(Route::PausedBlocks(Box::new(run)));
    cx.notices.inform(common::BROUGHT_BACK);
    true
}
