//! What Records and Replays show while they are empty.

use super::view::preview::paint_diagram;
use crate::gfx::{Canvas, Rect, Size};
use crate::screens::{Context, Navigation, Route};
use crate::skin::Icon;
use crate::text::Msg;
use crate::ui::colors;

/// The height of either picture.
const PICTURE_CELLS: i32 = 7;
const PODIUM: [&str; 3] = ["....OOOO....", "JJJJOOOO....", "JJJJOOOOLLLL"];
const FRAMES: [[&str; 5]; 3] = [
    [".TTT.", "..T..", ".....", "L...J", "LL.JJ"],
    [".....", ".....", ".TTT.", "L.T.J", "LL.JJ"],
    [".....", ".....", ".....", "LTTTJ", "LLTJJ"],
];

pub enum Illustration {
    /// A trophy waits on it.
    Podium,
    /// Three frames in which a brick falls into place.
    Film,
}

/// A picture over a heading and a line.
pub fn paint(canvas: &mut Canvas, picture: Illustration, area: Rect, heading: Msg, line: Msg, cx: &Context) {
    let ui = &cx.ui;
    let words_height = ui.px(58);
    let cell = ((area.h - words_height) / PICTURE_CELLS).min(area.w / 20).min(ui.px(24));
    let mut whole = area.centred(Size::new(area.w, words_height + cell * PICTURE_CELLS));
    let mut words = whole.cut_bottom(words_height);
    match picture {
        Illustration::Podium => paint_podium(canvas, whole, cell, cx),
        Illustration::Film => paint_film(canvas, whole, cell, cx),
    }

    let last_line = words.cut_bottom(ui.px(20));
    canvas.text(
        words.cut_bottom(ui.px(30)),
        ui.heading().colored(ui.theme.accent).centred(),
        ui.say(heading),
    );
    canvas.text(last_line, ui.small().centred(), ui.say(line));
}

fn paint_podium(canvas: &mut Canvas, mut area: Rect, cell: i32, cx: &Context) {
    let size = Size::new(cell * PODIUM[0].len() as i32, cell * PODIUM.len() as i32);
    paint_diagram(canvas, area.cut_bottom(size.h).centred(size).origin(), cell, &PODIUM, cx);
    // Cut to a whole zoom, so that it stands on the top step.
    let height = Icon::LARGE_TROPHY.size().h;
    Icon::LARGE_TROPHY.paint(canvas, area.cut_bottom((area.h / height).max(1) * height));
}

fn paint_film(canvas: &mut Canvas, area: Rect, cell: i32, cx: &Context) {
    let frame_cells = FRAMES[0].len() as i32;
    let length = FRAMES.len() as i32 * (frame_cells + 1) + 1;
    let film = area.centred(Size::new(length * cell, area.h));
    canvas.fill(film, colors::RUBBLE.shade());
    for x in 0..length {
        for y in [film.y, film.bottom() - cell] {
            canvas.fill(Rect::new(film.x + x * cell, y, cell, cell).inset(cell * 3 / 10), colors::CHALK);
        }
    }
    for (index, rows) in (0..).zip(FRAMES) {
        let left = film.x + (1 + index * (frame_cells + 1)) * cell;
        let frame = Rect::new(left, film.y + cell, frame_cells * cell, frame_cells * cell);
        canvas.fill(frame, colors::WELL);
        paint_diagram(canvas, frame.origin(), cell, &rows, cx);
    }
}

/// Leaves the list for the choice of a game.
pub fn accept(cx: &mut Context) {
    cx.go(Navigation::Home);
    cx.go_to(Route::BlocksSetup);
}
