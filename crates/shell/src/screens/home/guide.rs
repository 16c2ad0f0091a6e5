//! How to play: a page with three pictures for each subject.

use super::art;
use crate::gfx::{Canvas, Rect, Size};
use crate::input::{Command, Event, Key};
use crate::screens::key_names::key_label;
use crate::screens::{Context, Navigation, Screen};
use crate::text::{Msg, blocks, common, gomoku, guide as text};
use crate::ui::{Card, Hint, Hints, Page, Tabs, Ui};

struct Section {
    title: Msg,
    text: Msg,
    captions: [Msg; 3],
    /// Rows are split by `/`, and marked as `art` says.
    diagrams: [&'static str; 3],
    paint_diagram: fn(&mut Canvas, Rect, &[&str], &Context),
}

const SECTIONS: [Section; 4] = [
    Section {
        title: blocks::NAME,
        text: text::BLOCKS,
        captions: [text::STEER, text::FILL, text::CLEAR],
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
        captions: [text::OPEN_THREE, text::OPEN_FOUR, text::FIVE],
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
        captions: [text::DOUBLE_THREE, text::DOUBLE_FOUR, text::OVERLINE],
        diagrams: [
            "......./....x../....x../..xx!../......./......./.......",
            "....o../....x../....x../....x../oxxx!../......./.......",
            "......./......./..o..../xxx!xx./...o.../......./.......",
        ],
        paint_diagram: paint_stones,
    },
    Section {
        title: text::SWAP2_TITLE,
        text: text::SWAP2,
        captions: [text::THREE_STONES, text::PLAY_ON, text::ADD_TWO],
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

/// Of a card's border and caption, and of the panel of text, in unscaled pixels.
const CARD_TRIM: Size = Size::new(10, 33);
const TEXT_HEIGHT: i32 = 96;

#[derive(Default)]
pub struct Guide {
    section: usize,
}

struct Layout {
    cards: [Rect; 3],
    text: Rect,
}

impl Layout {
    /// The cards stand in a row, or in a tall window in a column.
    fn new(page: &Page, ui: &Ui) -> Layout {
        let gap = ui.px(6);
        let body = page.body(ui);
        let mut area = Rect { h: page.help.bottom() - body.y, ..body };
        let text_height = ui.px(TEXT_HEIGHT);
        let trim = Size::new(ui.px(CARD_TRIM.w), ui.px(CARD_TRIM.h));
        if area.h > area.w * 5 / 4 {
            let text = area.cut_bottom_and_gap(text_height, gap);
            return Layout { cards: [0, 1, 2].map(|index| area.row(index, 3, gap)), text };
        }
        let card_height = (area.column(0, 3, gap).w - trim.w + trim.h).min(area.h - text_height - gap);
        let row = area.cut_top_and_gap(card_height, gap);
        Layout { cards: [0, 1, 2].map(|index| row.column(index, 3, gap)), text: area }
    }
}

impl Section {
    /// Its text, with the player's own keys.
    fn paint_text(&self, canvas: &mut Canvas, panel: Rect, cx: &Context) {
        let ui = &cx.ui;
        let commands = [Command::Left, Command::Right, Command::Clockwise, Command::Drop];
        let caps = commands.map(|command| key_label(cx.settings.keys.main_key(command)));
        let paragraph = ui.phrase(&self.text.with(caps));

        ui.panel(canvas, panel);
        let inside = panel.inset_xy(ui.px(16), ui.px(8));
        let fits = ui.paragraph_height(ui.body(), &paragraph, inside.w) <= inside.h;
        let font = if fits { ui.body() } else { ui.small().colored(ui.theme.text) };
        let height = ui.paragraph_height(font, &paragraph, inside.w);
        ui.paragraph(canvas, inside.centred_at_most(Size::new(inside.w, height)), font, &paragraph);
    }
}

fn paint_bricks(canvas: &mut Canvas, area: Rect, rows: &[&str], cx: &Context) {
    // The field is no wider than the diagram, so that a full row looks full.
    let cell = area.w.min(area.h) / CELLS;
    art::paint_field(canvas, area.centred(Size::square(cell * CELLS)), cell, rows, cx);
}

fn paint_stones(canvas: &mut Canvas, area: Rect, rows: &[&str], cx: &Context) {
    art::paint_position(canvas, area, area.w.min(area.h) / CELLS, rows, &cx.skins.own_board, &cx.ui);
}

impl Guide {
    fn tabs(&self, page: &Page, ui: &Ui) -> Tabs<'static> {
        const TITLES: [Msg; 4] = [SECTIONS[0].title, SECTIONS[1].title, SECTIONS[2].title, SECTIONS[3].title];
        Tabs::beside_title(page.title, text::TITLE, &TITLES, self.section, ui)
    }
}

impl Screen for Guide {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let last = SECTIONS.len() - 1;
        if let Some(section) = self.tabs(&Page::new(&cx.ui), &cx.ui).handle(event, &mut cx.ui) {
            self.section = section;
        }
        if let Event::Wheel(notches) = event {
            self.section = self.section.saturating_add_signed(notches.signum() as isize).min(last);
        }
        match event.key() {
            Some(Key::Escape | Key::Enter) => cx.go(Navigation::Back),
            Some(Key::Left | Key::Up) => self.section = self.section.saturating_sub(1),
            Some(Key::Right | Key::Down) => self.section = last.min(self.section + 1),
            _ => {}
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let page = Page::new(ui);
        let layout = Layout::new(&page, ui);
        let section = &SECTIONS[self.section];
        page.paint_veil(canvas, ui);
        ui.title_bar(canvas, page.title, ui.say(text::TITLE));
        self.tabs(&page, ui).paint(canvas, ui);
        for (index, area) in layout.cards.into_iter().enumerate() {
            let rows: Vec<&str> = section.diagrams[index].split('/').collect();
            let card =
                Card { name: ui.say(section.captions[index]), note: "", chosen: false, focused: false };
            card.paint_illustration(canvas, area, ui, |canvas, picture| {
                (section.paint_diagram)(canvas, picture, &rows, cx)
            });
        }
        section.paint_text(canvas, layout.text, cx);
    }

    fn hints(&self, _: &Context) -> Hints {
        Hints::from_iter([
            Hint::pair(Key::Left, Key::Right, common::PAGE),
            Hint::new(Key::Escape, common::BACK),
        ])
    }
}
