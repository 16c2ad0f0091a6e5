//! How to play, on one page with pictures.

use crate::gfx::{Canvas, Rect, Size};
use crate::gomoku::{Board, Spot, Stone};
use crate::input::{Command, Event, Key};
use crate::screens::blocks::view::preview::paint_diagram;
use crate::screens::gomoku::view::thumbnail::Thumbnail;
use crate::screens::key_names::key_label;
use crate::screens::{Context, Navigation, Screen};
use crate::text::{Msg, blocks, common, gomoku, guide as text};
use crate::ui::{Hint, Hints, colors};

struct Section {
    title: Msg,
    text: Msg,
    /// Rows are split by `/`. Bricks are letters, small for the ghost. Stones are `x` and `o`; `*` is a point to
    /// look at, and `!` a forbidden one.
    diagrams: [&'static str; 3],
    paint_diagram: fn(&mut Canvas, Rect, &[&str], &Context),
}

const SECTIONS: [Section; 4] = [
    Section {
        title: blocks::NAME,
        text: text::BLOCKS,
        diagrams: [
            "..TTT../...T.../......./......./......./J.ttt.L/JJJtLLL",
            "......./......./......./......./......./J.TTT.L/JJJTLLL",
            "......./......./......./......./......./......./J.TTT.L",
        ],
        paint_diagram: paint_bricks,
    },
    Section {
        title: gomoku::NAME,
        text: text::GOMOKU,
        diagrams: [
            "......./......./..o..../.*xxx*./...o.../......./.......",
            "......./....o../..o..../*xxxx*./...o.../......./.......",
            "......./....o../..o..../oxxxxx./...o.../......./.......",
        ],
        paint_diagram: paint_stones,
    },
    Section {
        title: text::RENJU_TITLE,
        text: text::RENJU,
        diagrams: [
            "......./....x../....x../..xx!../......./......./.......",
            "....o../....x../....x../....x../oxxx!../......./.......",
            "......./......./..o..../xxx!xx./...o.../......./.......",
        ],
        paint_diagram: paint_stones,
    },
    Section {
        title: gomoku::SWAP2,
        text: text::SWAP2,
        diagrams: [
            "......./......./....o../...x.../......./..x..../.......",
            "......./......./....o../...x.../..*..../..x..../.......",
            "......./.....x./....o../...x.../.o...../..x..../.......",
        ],
        paint_diagram: paint_stones,
    },
];

/// The side of a diagram.
const CELLS: i32 = 7;

#[derive(Default)]
pub struct Guide {
    /// Where the window is too small for all, the first section that is shown.
    first: usize,
}

struct Layout {
    title: Rect,
    page: Rect,
    diagram_side: i32,
    /// How many sections have room.
    shown: usize,
}

impl Layout {
    fn new(cx: &Context) -> Layout {
        let ui = &cx.ui;
        let content = ui.content().inset_xy(ui.px(10), ui.px(6));
        let mut page = content.centred_at_most(Size::new(ui.px(780), ui.px(720)));
        let title = page.cut_top(ui.px(40)).cut_top(ui.px(36));
        let is_roomy = page.w >= ui.px(740) && page.h >= ui.px(420);
        let diagram_side = CELLS * ui.px(if is_roomy { 12 } else { 9 });

        let text_width = page.w - 3 * (diagram_side + ui.px(4)) - ui.px(28);
        let mut tallest = 0;
        for section in &SECTIONS {
            tallest = tallest.max(ui.paragraph_height(ui.small(), &section.paragraph(cx), text_width));
        }
        let shown = (page.h / (tallest + ui.px(34))).clamp(1, SECTIONS.len() as i32) as usize;
        Layout { title, page, diagram_side, shown }
    }

    fn hidden(&self) -> usize {
        SECTIONS.len() - self.shown
    }
}

impl Section {
    /// Its text, with the player's own keys.
    fn paragraph(&self, cx: &Context) -> String {
        let commands = [Command::Left, Command::Right, Command::Clockwise, Command::Drop];
        let caps = commands.map(|command| key_label(cx.settings.keys.main_key(command)));
        cx.ui.phrase(&self.text.with(caps))
    }

    fn paint(&self, canvas: &mut Canvas, panel: Rect, diagram_side: i32, cx: &Context) {
        let ui = &cx.ui;
        ui.panel(canvas, panel);
        let mut inside = panel.inset_xy(ui.px(10), ui.px(4));
        for diagram in self.diagrams {
            let column = inside.cut_left(diagram_side + ui.px(4)).cut_left(diagram_side);
            let rows: Vec<&str> = diagram.split('/').collect();
            (self.paint_diagram)(canvas, column.centred(Size::square(diagram_side)), &rows, cx);
        }

        inside.cut_left(ui.px(8));
        let paragraph = self.paragraph(cx);
        let height = ui.px(22) + ui.paragraph_height(ui.small(), &paragraph, inside.w);
        let mut text_area = inside.centred(Size::new(inside.w, height));
        canvas.text(text_area.cut_top(ui.px(22)), ui.body().colored(ui.theme.accent), ui.say(self.title));
        ui.paragraph(canvas, text_area, ui.small().colored(ui.theme.text), &paragraph);
    }
}

fn paint_bricks(canvas: &mut Canvas, area: Rect, rows: &[&str], cx: &Context) {
    canvas.fill(area, colors::WELL);
    paint_diagram(canvas, area.origin(), area.w / CELLS, rows, cx);
}

fn paint_stones(canvas: &mut Canvas, area: Rect, rows: &[&str], _: &Context) {
    let mark = |spot: Spot| rows[(CELLS - 1 - spot.y) as usize].as_bytes()[spot.x as usize];
    let mut board = Board::new(CELLS);
    for spot in board.spots() {
        match mark(spot) {
            b'x' => board.set(spot, Some(Stone::Black)),
            b'o' => board.set(spot, Some(Stone::White)),
            _ => {}
        }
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

impl Guide {
    fn scroll(&mut self, sections: isize, cx: &Context) {
        self.first = self.first.saturating_add_signed(sections).min(Layout::new(cx).hidden());
    }
}

impl Screen for Guide {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if let Event::Wheel(notches) = event {
            self.scroll(notches.signum() as isize, cx);
        }
        match event.key() {
            Some(Key::Escape | Key::Enter) => cx.go(Navigation::Back),
            Some(Key::Up) => self.scroll(-1, cx),
            Some(Key::Down) => self.scroll(1, cx),
            _ => {}
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let layout = Layout::new(cx);
        let first = self.first.min(layout.hidden());
        let shown = first..first + layout.shown;
        canvas.shadowed_text(layout.title, ui.title(), ui.say(text::TITLE));
        for (place, section) in SECTIONS[shown.clone()].iter().enumerate() {
            let panel = layout.page.row(place, layout.shown, ui.px(4));
            section.paint(canvas, panel, layout.diagram_side, cx);
        }
        let bar = Rect { x: layout.page.right() + ui.px(2), w: ui.px(6), ..layout.page };
        ui.scroll_bar(canvas, bar, shown, SECTIONS.len());
    }

    fn hints(&self, cx: &Context) -> Hints {
        let back = Hint::new(Key::Escape, common::BACK);
        if Layout::new(cx).hidden() == 0 {
            return Hints::from_iter([back]);
        }
        Hints::from_iter([Hint::pair(Key::Up, Key::Down, text::SCROLL), back])
    }
}
