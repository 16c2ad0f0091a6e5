//! What a list shows of one game.

use crate::commentary::gomoku::opening::code_and_name;
use crate::gfx::{Align, Canvas, Rect};
use crate::gomoku::Stone;
use crate::gomoku::collection::Summary;
use crate::gomoku::record::GameResult;
use crate::screens::gomoku::view::describe;
use crate::text::{Phrase, collection as text, study};
use crate::ui::Ui;

// In unscaled pixels.
const RESULT_WIDTH: i32 = 40;
const OPENING_WIDTH: i32 = 34;
const GAP: i32 = 8;
/// The date and the event are cut to this length in the help.
const MAX_CHARS: usize = 60;

/// The players, the opening's code and the result.
pub fn paint(canvas: &mut Canvas, mut area: Rect, game: &Summary, ui: &Ui) {
    area.cut_right(ui.px(GAP));
    let result = match game.result {
        _ if game.is_faulty => "!",
        Some(GameResult::Won(Stone::Black)) => "1-0",
        Some(GameResult::Won(Stone::White)) => "0-1",
        Some(GameResult::Drawn) => "=",
        None => "",
    };
    canvas.text(area.cut_right(ui.px(RESULT_WIDTH)), ui.small().colored(ui.theme.accent).centred(), result);
    let opening = area.cut_right_and_gap(ui.px(OPENING_WIDTH), ui.px(GAP));
    if let Some(code) = game.opening {
        canvas.text(opening, ui.small().aligned(Align::Right), code);
    }

    let font = ui.small().colored(ui.theme.text);
    for (column, name) in names(game).iter().enumerate() {
        let cell = area.column(column, 2, ui.px(GAP));
        canvas.text(cell, font, font.shorten(&ui.phrase(name), cell.w));
    }
}

fn names(game: &Summary) -> [Phrase; 2] {
    Stone::BOTH.map(|stone| describe::player_named(game.names[stone as usize], stone))
}

/// Two lines, with what the row has no room for.
pub fn details(game: &Summary) -> Phrase {
    let mut result =
        study::RESULT_AFTER.with([describe::result(game.result).into(), Phrase::of(game.stones)]);
    if game.is_faulty {
        result = text::FAULTY.into();
    } else if let Some(opening) = game.opening {
        result = text::TWO_PARTS.with([code_and_name(opening), result]);
    }
    let occasion = Phrase::of(format!("{} {}", game.date, game.event).trim()).abridged(MAX_CHARS);
    text::TWO_LINES.with([result, occasion])
}
