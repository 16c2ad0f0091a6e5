//! How to play, on one page with pictures.

use crate::gfx::{Canvas, Rect, Size};
use crate::gomoku::{Board, Spot, Stone};
use crate::input::{Command, Event, Key};
use crate::screens::blocks::view::preview::paint_preview;
use crate::screens::gomoku::view::thumbnail::Thumbnail;
use crate::screens::key_names::cap_of;
use crate::screens::{Context, Navigation, Screen};
use crate::text::{Msg, blocks, common, gomoku, guide as text};
use crate::ui::{Hint, Hints, theme};

/// Rows are split by `/`. Bricks are letters, small for the ghost. Stones are `x` and `o`; `*` is a point to
/// look at, and `!` a forbidden one.
const SECTIONS: [(Msg, Msg, [&str; 3]); 4] = [
    (
        blocks::NAME,
        text::BLOCKS,
        [
            "..TTT../...T.../......./......./......./J.ttt.L/JJJtLLL",
            "......./......./......./......./......./J.TTT.L/JJJTLLL",
            "......./......./......./......./......./......./J.TTT.L",
        ],
    ),
    (
        gomoku::NAME,
        text::GOMOKU,
        [
            "......./......./..o..../.*xxx*./...o.../......./.......",
            "......./....o../..o..../*xxxx*./...o.../......./.......",
            "......./....o../..o..../oxxxxx./...o.../......./.......",
        ],
    ),
    (
        text::RENJU_TITLE,
        text::RENJU,
        [
            "......./....x../....x../..xx!../......./......./.......",
            "....o../....x../....x../....x../oxxx!../......./.......",
            "......./......./..o..../xxx!xx./...o.../......./.......",
        ],
    ),
    (
        gomoku::SWAP2,
        text::SWAP2,
        [
            "......./......./....o../...x.../......./..x..../.......",
            "......./......./....o../...x.../..*..../..x..../.......",
            "......./.....x./....o../...x.../.o...../..x..../.......",
        ],
    ),
];
const CELLS: i32 = 7;

#[derive(Default)]
pub struct Guide {
    /// Where the window is too small for all, the first section that is shown.
    first: usize,
}

fn words(message: Msg, cx: &Context) -> String {
    let cap = |command| cap_of(cx.settings.keys.main_key(command));
    cx.ui.phrase(&message.with([Command::Left, Command::Right, Command::Clockwise, Command::Drop].map(cap)))
}

struct Layout {
    title: Rect,
    page: Rect,
    picture: i32,
    /// How many sections have room.
    shown: usize,
}

impl Layout {
    fn new(cx: &Context) -> Layout {
        let (ui, content) = (&cx.ui, cx.ui.content().inset_xy(cx.ui.px(10), cx.ui.px(6)));
        let mut page = content.centred_at_most(Size::new(ui.px(780), ui.px(720)));
        let title = page.cut_top(ui.px(40)).cut_top(ui.px(36));
        let picture = CELLS * ui.px(if page.w >= ui.px(740) && page.h >= ui.px(420) { 12 } else { 9 });
        let width = page.w - 3 * (picture + ui.px(4)) - ui.px(28);
        let tallest = SECTIONS
            .iter()
            .map(|&(_, message, _)| ui.paragraph_height(ui.small(), &words(message, cx), width))
            .max();
        let shown = (page.h / (tallest.unwrap_or(0) + ui.px(34))).clamp(1, SECTIONS.len() as i32) as usize;
        Layout { title, page, picture, shown }
    }

    fn hidden(&self) -> usize {
        SECTIONS.len() - self.shown
    }
}

fn paint_picture(canvas: &mut Canvas, area: Rect, diagram: &str, is_bricks: bool, cx: &Context) {
    let rows: Vec<_> = diagram.split('/').collect();
    if is_bricks {
        canvas.fill(area, theme::WELL);
        return paint_preview(canvas, area.origin(), area.w / CELLS, &rows, cx);
    }
    let (mut board, mark) =
        (Board::new(CELLS), |spot: Spot| rows[(CELLS - 1 - spot.y) as usize].as_bytes()[spot.x as usize]);
    for spot in board.spots() {
        board.set(spot, Stone::BOTH.into_iter().find(|&stone| b"xo"[stone as usize] == mark(spot)));
    }
    let thumbnail = Thumbnail::paint(canvas, area, &board);
    for spot in board.spots() {
        match mark(spot) {
            b'*' => thumbnail.dot(canvas, spot),
            b'!' => thumbnail.cross(canvas, spot),
            _ => {}
        }
    }
}

impl Screen for Guide {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let by = match (event, event.key()) {
            (_, Some(Key::Escape | Key::Enter)) => return cx.go(Navigation::Back),
            (Event::Wheel(notches), _) => notches.signum(),
            (_, key) => key.and_then(Key::arrow).map_or(0, |(_, dy)| dy),
        };
        if by != 0 {
            self.first = self.first.saturating_add_signed(by as isize).min(Layout::new(cx).hidden());
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, layout) = (&cx.ui, Layout::new(cx));
        let first = self.first.min(layout.hidden());
        ui.backdrop(canvas);
        canvas.shadowed_text(layout.title, ui.title(), ui.say(text::TITLE));
        for (place, (title, message, diagrams)) in
            SECTIONS.into_iter().skip(first).take(layout.shown).enumerate()
        {
            let panel = layout.page.row(place, layout.shown, ui.px(4));
            ui.panel(canvas, panel);
            let (mut inside, words) = (panel.inset_xy(ui.px(10), ui.px(4)), words(message, cx));
            for diagram in diagrams {
                let area = inside
                    .cut_left(layout.picture + ui.px(4))
                    .cut_left(layout.picture)
                    .centred(Size::square(layout.picture));
                paint_picture(canvas, area, diagram, title == blocks::NAME, cx);
            }
            inside.cut_left(ui.px(8));
            let mut inside = inside
                .centred(Size::new(inside.w, ui.px(22) + ui.paragraph_height(ui.small(), &words, inside.w)));
            canvas.text(inside.cut_top(ui.px(22)), ui.body().colored(theme::ACCENT), ui.say(title));
            ui.paragraph(canvas, inside, ui.small().colored(theme::TEXT), &words);
        }
        let bar = Rect { x: layout.page.right() + ui.px(2), w: ui.px(6), ..layout.page };
        ui.scroll_bar(canvas, bar, first..first + layout.shown, SECTIONS.len());
    }

    fn hints(&self, cx: &Context) -> Hints {
        let scroll = (Layout::new(cx).hidden() > 0).then(|| Hint::pair(Key::Up, Key::Down, text::SCROLL));
        scroll.into_iter().chain([Hint::new(Key::Escape, common::BACK)]).collect()
    }
}
