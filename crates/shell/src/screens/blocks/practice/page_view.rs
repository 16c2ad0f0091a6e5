//! What a fumen's page shows besides its field: its comment, and the place for its piece.

use super::history::Source;
use crate::blocks::formats::fumen::PagePiece;
use crate::blocks::{Game, Paint};
use crate::gfx::{Canvas, Rect};
use crate::screens::Context;
use crate::screens::blocks::view::layout::Layout;
use crate::screens::blocks::view::well::{Well, tile_of};
use crate::text::Phrase;
use crate::ui::Ui;

const QUIZ_PREFIX: &str = "#Q=";

/// A quiz does not count as a comment, because it shows as the queue.
fn comment(source: &Source) -> Option<&str> {
    let comment = source.page()?.comment.trim();
    if comment.is_empty() || comment.starts_with(QUIZ_PREFIX) { None } else { Some(comment) }
}

/// Shows the comment as a notice, if there is no room for it beside the field.
pub fn announce_comment(source: &Source, game: &Game, cx: &mut Context) {
    let Some(comment) = comment(source) else { return };
    if Layout::new(game, cx).notes.is_empty() {
        cx.notices.inform(Phrase::of(comment));
    }
}

pub fn paint_comment(canvas: &mut Canvas, area: Rect, source: &Source, ui: &Ui) {
    let Some(comment) = comment(source) else { return };
    if !area.is_empty() {
        ui.panel(canvas, area);
        ui.paragraph(canvas, area.inset(ui.px(7)), ui.small().colored(ui.theme.text), comment);
    }
}

/// Marks where the page puts its piece, for as long as the field is still the page's.
pub fn paint_target(canvas: &mut Canvas, well: &Well, source: &Source, game: &Game, cx: &Context) {
    let Some(page) = source.page() else { return };
    let Some(PagePiece { letter, cells }) = page.piece else { return };
    if game.tally().pieces > 0 || page.board != game.setup().board {
        return;
    }

    let tile = tile_of(game, Paint::Letter(letter));
    for (x, y) in cells {
        let cell = well.cell_at(x, y);
        canvas.clipped(well.area, |canvas| cx.skins.tiles.paint(canvas, cell.inset(cell.w / 4), tile));
    }
}
