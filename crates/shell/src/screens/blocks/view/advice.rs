//! Showing a place for a brick, and the keys that lead there.

use super::well::Well;
use crate::blocks::{Action, Game, Piece, Stroke};
use crate::gfx::{Canvas, Color, Point, Rect, Size};
use crate::screens::Context;
use crate::screens::blocks::input::controls::Keys;
use crate::screens::key_names::key_label;
use crate::text::Phrase;
use crate::text::blocks::{self, coach as text};
use crate::ui::{Ui, colors};

/// In unscaled pixels.
const CARD_WIDTH: i32 = 146;

/// A square in each of the cells of `piece`.
pub fn mark(canvas: &mut Canvas, well: &Well, game: &Game, piece: Piece, color: Color) {
    for (cell, _) in well.piece_cells(game, piece) {
        canvas.clipped(well.area, |canvas| canvas.blend(cell.inset(well.cell / 5), color, 170));
    }
}

/// As `mark`, with an outline, so that the two differ in more than colour.
pub fn mark_better(canvas: &mut Canvas, well: &Well, game: &Game, piece: Piece) {
    for (cell, _) in well.piece_cells(game, piece) {
        canvas.clipped(well.area, |canvas| {
            canvas.blend(cell, colors::GREEN, 70);
            canvas.outline(cell, (well.cell / 8).max(1), colors::GREEN);
        });
    }
}

/// The key that the player has for an action.
pub fn cap(action: Action, cx: &Context) -> Phrase {
    key_label(Keys::Usual.bound_key(action, cx))
}

fn card_size(lines: usize, ui: &Ui) -> Size {
    Size::new(ui.px(CARD_WIDTH), ui.px(20) * (lines as i32 + 1) + ui.px(12))
}

pub fn paint_card(canvas: &mut Canvas, centre: Point, edge: Color, title: Phrase, lines: &[Phrase], ui: &Ui) {
    let size = card_size(lines.len(), ui);
    let room = ui.content();
    let wanted = Rect::around(centre, size);
    let panel = Rect { y: wanted.y.min(room.bottom() - size.h).max(room.y), ..wanted };
    fill_card(canvas, panel, edge, title, lines, ui);
}

fn fill_card(canvas: &mut Canvas, panel: Rect, edge: Color, title: Phrase, lines: &[Phrase], ui: &Ui) {
    ui.edged_panel(canvas, panel, edge, ui.theme.panel);
    let mut inside = panel.inset(ui.px(6));
    let font = ui.small().colored(ui.theme.text).centred();
    canvas.text(inside.cut_top(ui.px(20)), font.colored(ui.theme.accent), ui.phrase(&title));
    for line in lines {
        canvas.text(inside.cut_top(ui.px(20)), font, ui.phrase(line));
    }
}

/// Beside the field if `beside` has room, and otherwise over its top.
pub fn paint_card_near(
    canvas: &mut Canvas,
    well: &Well,
    beside: Rect,
    title: Phrase,
    lines: &[Phrase],
    ui: &Ui,
) {
    let size = card_size(lines.len(), ui);
    if beside.w >= size.w && beside.h >= size.h {
        // A card of two lines or more hides the whole of the panel that may be there.
        let panel = Rect { h: size.h, ..beside };
        canvas.cover_text(panel);
        fill_card(canvas, panel, colors::GREEN, title, lines, ui);
    } else {
        let centre = Point::new(well.area.centre().x, well.area.y + 3 * well.cell + size.h / 2);
        paint_card(canvas, centre, colors::GREEN, title, lines, ui);
    }
}

/// A title over a sentence, at the top of `area` and always within the window.
pub fn paint_note(canvas: &mut Canvas, area: Rect, title: Phrase, sentence: &Phrase, ui: &Ui) {
    let room = ui.content();
    let font = ui.small().colored(ui.theme.text).centred();
    let sentence = ui.phrase(sentence);
    let width = area.w.clamp(ui.px(CARD_WIDTH), 2 * ui.px(CARD_WIDTH));
    let height = ui.px(32) + ui.paragraph_height(font, &sentence, width - ui.px(12));
    let x = (area.centre().x - width / 2).min(room.right() - width).max(room.x);
    let panel = Rect::new(x, area.y.min(area.bottom() - height).max(room.y), width, height);

    canvas.cover_text(panel);
    fill_card(canvas, panel, colors::GREEN, title, &[], ui);
    let mut inside = panel.inset(ui.px(6));
    inside.cut_top(ui.px(20));
    ui.paragraph(canvas, inside, font, &sentence);
}

/// The press that locks the brick: a hard drop, or else a soft drop.
fn last_line(game: &Game, cx: &Context) -> Phrase {
    if game.rules().has_hard_drop() {
        blocks::DROP.into()
    } else if game.rules().has_sonic_drop() {
        blocks::TAP.with([cap(Action::SoftDrop, cx)])
    } else {
        blocks::HOLD_TO_WALL.with([cap(Action::SoftDrop, cx)])
    }
}

/// One line for each run of the same press, and the drop.
pub fn key_lines(strokes: &[Stroke], game: &Game, cx: &Context) -> Vec<Phrase> {
    let mut lines = Vec::new();
    for run in strokes.chunk_by(Stroke::eq) {
        let line = match run[0] {
            Stroke::Tap(action) => blocks::TAP.with([cap(action, cx)]),
            // A soft drop would lock the brick as it lands.
            Stroke::Hold(Action::SoftDrop) if game.rules().has_sonic_drop() => {
                blocks::TAP.with([cap(Action::Drop, cx)])
            }
            Stroke::Hold(action) => blocks::HOLD_TO_WALL.with([cap(action, cx)]),
        };
        lines.push(if run.len() == 1 { line } else { text::TIMES.with([line, Phrase::of(run.len())]) });
    }
    if game.rules().has_sonic_drop() {
        lines.push(blocks::rules::SONIC.into());
    }
    lines.push(last_line(game, cx));
    lines
}
