//! The latest moves, on ruled lines: a number, Black's move and White's. The opening's name heads them.

use crate::commentary::gomoku::opening;
use crate::gfx::{Align, Canvas, Rect};
use crate::gomoku::{Game, NamedOpening, Stone};
use crate::text::gomoku as text;
use crate::ui::Ui;

// In unscaled pixels.
const ROW_HEIGHT: i32 = 21;
const PADDING: i32 = 6;

/// The heading gives way to moves in a panel of fewer rows.
const MIN_ROWS_FOR_HEADING: i32 = 5;

/// Whether the area has room for the opening's name above a row of moves.
pub fn shows_name(area: Rect, ui: &Ui) -> bool {
    area.inset(ui.px(PADDING)).h >= 2 * ui.px(ROW_HEIGHT)
}

/// Paints nothing if there is no room for a row.
pub fn paint(canvas: &mut Canvas, area: Rect, game: &Game, ui: &Ui) {
    let row_height = ui.px(ROW_HEIGHT);
    let mut inside = area.inset(ui.px(PADDING));
    if inside.h < row_height {
        return;
    }
    ui.panel(canvas, area);
    if shows_name(area, ui)
        && let Some(named) = NamedOpening::of(game)
    {
        let font = ui.small().colored(ui.theme.accent).centred();
        canvas.text(
            inside.cut_top(row_height),
            font,
            format_args!("{named} {}", ui.say(opening::name(named))),
        );
    }
    if inside.h >= MIN_ROWS_FOR_HEADING * row_height {
        let heading = inside.cut_top(row_height);
        canvas.text(heading.column(1, 3, 0), ui.small().centred(), ui.say(text::BLACK));
        canvas.text(heading.column(2, 3, 0), ui.small().centred(), ui.say(text::WHITE));
    }

    let visible_rows = (inside.h / row_height) as usize;
    let row_count = (blank_cells(game) + game.moves().len()).div_ceil(2);
    let first_row = row_count.saturating_sub(visible_rows);
    for place in 0..visible_rows {
        let line = inside.row(place, visible_rows, 0);
        if (first_row + place).is_multiple_of(2) {
            canvas.fill(line, ui.theme.raised);
        }
        paint_move_row(canvas, line, first_row + place, game, ui);
    }
}

fn paint_move_row(canvas: &mut Canvas, area: Rect, row: usize, game: &Game, ui: &Ui) {
    let blanks = blank_cells(game);
    let number = (2 * row + 1 - blanks).max(1);
    canvas.text(area.column(0, 3, ui.px(12)), ui.small().aligned(Align::Right), format_args!("{number}."));

    for column in 0..2 {
        if let Some(index) = (2 * row + column).checked_sub(blanks)
            && let Some(spot) = game.moves().get(index)
        {
            let color = if game.moves().last() == Some(spot) { ui.theme.accent } else { ui.theme.text };
            canvas.text(area.column(column + 1, 3, 0), ui.body().colored(color).centred(), spot);
        }
    }
}

/// From a set-up position White may begin, which leaves Black's first cell in the table blank.
fn blank_cells(game: &Game) -> usize {
    match game.moves().first() {
        Some(&first) if game.board().get(first) == Some(Stone::White) => 1,
        _ => 0,
    }
}
