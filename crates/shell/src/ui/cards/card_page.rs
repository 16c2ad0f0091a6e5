//! A page of cards beside a preview, with buttons in its title line. It may have tools under the preview, and a few
//! rows under the cards.

use crate::gfx::{Canvas, Rect, Size};
use crate::input::{Button, Event, Key, Press};
use crate::text::{Msg, Phrase, common};
use crate::ui::{
    ButtonBar, ButtonState, Grid, GridLayout, Hint, Hints, Menu, MenuCue, Page, PageParts, Row, Step, Symbol,
    Ui,
};

// Lengths in unscaled pixels.
const MIN_CARD: Size = Size::new(112, 72);
const MIN_CARD_BESIDE_SQUARE: Size = Size::new(112, 64);
const GAP: i32 = 6;
const LIST_PADDING: i32 = 6;
const TOOL_HEIGHT: i32 = 28;
const TOOL_GAP: i32 = 4;

/// More would be slivers.
const MAX_LINES_IN_ONE_COLUMN: usize = 3;
const EMPTY_PLACE_ALPHA: u8 = 110;

/// What a page offers just now. `A` is whatever the screen wants back.
pub struct Choices<A> {
    pub title: Phrase,
    pub buttons: Vec<(Msg, A)>,
    /// Never empty.
    pub cards: Vec<A>,
    /// No more than four.
    pub tools: Vec<Tool<A>>,
    pub rows: Vec<Row<A>>,
    /// Its rows never come or go.
    pub keeps_rows: bool,
    /// Such a page keeps its rows too, if it has any.
    pub square_preview: bool,
}

impl<A> Default for Choices<A> {
    fn default() -> Self {
        Choices {
            title: Phrase::default(),
            buttons: Vec::new(),
            cards: Vec::new(),
            tools: Vec::new(),
            rows: Vec::new(),
            keeps_rows: false,
            square_preview: false,
        }
    }
}

pub struct Tool<A> {
    pub label: Phrase,
    pub symbol: Symbol,
    pub action: A,
}

pub struct CardPage<A> {
    /// Choices come and go, so the highlight is known by its meaning and not by its place.
    highlighted: A,
    grid: Grid,
    menu: Menu,
}

pub struct CardPageLayout {
    pub page: Page,
    pub grid: GridLayout,
    bar: ButtonBar,
    tools: Vec<Rect>,
    /// Empty if there are no rows.
    list: Rect,
}

#[derive(Clone, Copy, PartialEq)]
enum Spot {
    Button(usize),
    Card(usize),
    Tool(usize),
    Row(usize),
}

impl<A: Clone + PartialEq> Choices<A> {
    fn find(&self, choice: &A) -> Option<Spot> {
        let button = self.buttons.iter().position(|(_, other)| other == choice).map(Spot::Button);
        let card = self.cards.iter().position(|other| other == choice).map(Spot::Card);
        let row = self.rows.iter().position(|row| row.action == *choice).map(Spot::Row);
        let tool = self.tools.iter().position(|tool| tool.action == *choice).map(Spot::Tool);
        button.or(card).or(tool).or(row)
    }

    fn at(&self, spot: Spot) -> A {
        match spot {
            Spot::Button(index) => self.buttons[index].1.clone(),
            Spot::Card(index) => self.cards[index].clone(),
            Spot::Tool(index) => self.tools[index].action.clone(),
            Spot::Row(index) => self.rows[index].action.clone(),
        }
    }
}

impl<A: Clone + PartialEq> CardPage<A> {
    pub fn new(highlighted: A) -> CardPage<A> {
        CardPage { highlighted, grid: Grid::default(), menu: Menu::default() }
    }

    pub fn highlighted(&self) -> &A {
        &self.highlighted
    }

    /// If there is no such choice, the highlight goes to the card that had it last.
    pub fn highlight(&mut self, choice: A, choices: &Choices<A>) {
        self.highlighted = choice;
        self.move_to(self.spot(choices), choices);
    }

    fn move_to(&mut self, spot: Spot, choices: &Choices<A>) {
        self.highlighted = choices.at(spot);
        match spot {
            Spot::Button(_) | Spot::Tool(_) => {}
            Spot::Card(index) => self.grid.select_index(index),
            Spot::Row(index) => self.menu.select_index(index),
        }
    }

    fn spot(&self, choices: &Choices<A>) -> Spot {
        choices.find(&self.highlighted).unwrap_or(self.last_card(choices))
    }

    fn last_card(&self, choices: &Choices<A>) -> Spot {
        Spot::Card(self.grid.index().min(choices.cards.len() - 1))
    }

    pub fn layout(&self, choices: &Choices<A>, ui: &Ui) -> CardPageLayout {
        let mut page = Page::with(
            PageParts { preview: true, square_preview: choices.square_preview, ..PageParts::default() },
            ui,
        );
        let labels = choices.buttons.iter().map(|&(label, _)| ui.say(label).to_owned()).collect();
        let bar = ButtonBar::cut_from(&mut page.title, labels, false, ui);
        let mut area = page.body(ui);
        let tools = match &mut page.preview {
            Some(preview) if !ui.is_narrow() => cut_tools(preview, choices.tools.len(), 2, ui),
            _ => cut_tools(&mut area, choices.tools.len(), 4, ui),
        };
        let min_card = if choices.square_preview { MIN_CARD_BESIDE_SQUARE } else { MIN_CARD };
        let whole = area;
        let mut list = Rect::default();
        if !choices.rows.is_empty() {
            let height = Menu::height(choices.rows.len(), ui) + 2 * ui.px(LIST_PADDING);
            list = area.cut_bottom_and_gap(height, ui.px(GAP)).inset(ui.px(LIST_PADDING));
        }
        // Where rows come and go, the cards must stay in their columns meanwhile.
        let shaped = if choices.keeps_rows || choices.square_preview { area } else { whole };
        let (columns, lines) = filling_shape(shaped, choices.cards.len(), min_card, ui);
        let lines = lines.min(Grid::capacity(area, min_card, ui).1);
        let grid = self.grid.layout_in((columns, lines), area, choices.cards.len(), ui);
        CardPageLayout { page, grid, bar, tools, list }
    }

    /// Returns a choice that was used, and how.
    pub fn handle(&mut self, event: Event, choices: &Choices<A>, ui: &mut Ui) -> Option<(A, Step)> {
        let before = self.spot(choices);
        self.move_to(before, choices);
        let layout = self.layout(choices, ui);
        if let Event::Press(press) = event
            && let Some(spot) = self.leap(press, choices, &layout.grid)
        {
            self.move_to(spot, choices);
            ui.cue = Some(MenuCue::Moved);
            return None;
        }

        let mut spot = match event {
            Event::Press(_) => before,
            Event::Wheel(_) => self.last_card(choices),
            Event::PointerMoved | Event::Click(_) => self.pointed_part(event, choices, &layout, ui)?,
            _ => return None,
        };
        let mut step = None;
        match &mut spot {
            Spot::Button(_) | Spot::Tool(_) => {
                if event == Event::Click(Button::Left) || matches!(event.key(), Some(Key::Enter | Key::Space))
                {
                    ui.cue = Some(MenuCue::Used);
                    step = Some(Step::Next);
                }
            }
            Spot::Card(index) => {
                step = self.grid.handle(event, &layout.grid, ui).map(|_| Step::Next);
                *index = self.grid.index();
            }
            Spot::Row(index) => {
                let rows = &choices.rows;
                step = self.menu.handle_lazily(event, rows.len(), |index| &rows[index], layout.list, ui);
                *index = self.menu.index();
            }
        }
        if spot != before {
            self.move_to(spot, choices);
            ui.repaint();
        }
        ui.refuses_second_click = !matches!(spot, Spot::Row(_));
        Some((self.highlighted.clone(), step?))
    }

    /// The grid and the list find out for themselves where in them the pointer is.
    fn pointed_part(
        &self,
        event: Event,
        choices: &Choices<A>,
        layout: &CardPageLayout,
        ui: &Ui,
    ) -> Option<Spot> {
        if let Some(index) = layout.bar.pointed_button(ui) {
            return Some(Spot::Button(index));
        }
        if let Some(index) = layout.tools.iter().position(|&area| ui.points_at(area)) {
            return Some(Spot::Tool(index));
        }
        if ui.points_at(layout.list) {
            return Some(Spot::Row(0));
        }
        // A click may be on the scroll bar.
        let is_click_in_grid = event != Event::PointerMoved && ui.points_at(layout.page.body(ui));
        if is_click_in_grid || layout.grid.pointed_card(ui).is_some() {
            return Some(self.last_card(choices));
        }
        None
    }

    /// Where a key takes the highlight. None if the key is for the grid or the list.
    fn leap(&self, press: Press, choices: &Choices<A>, grid: &GridLayout) -> Option<Spot> {
        let buttons = choices.buttons.first().map(|_| Spot::Button(0));
        let rows = choices.rows.first().map(|_| Spot::Row(0));
        let tools = choices.tools.first().map(|_| Spot::Tool(0));
        let cards = self.last_card(choices);
        // A fresh press wraps round; a held key stops at the end.
        let top = if press.repeat { None } else { buttons.or(Some(Spot::Card(0))) };
        match (press.key, self.spot(choices)) {
            (Key::Left, Spot::Button(index)) => index.checked_sub(1).map(Spot::Button),
            (Key::Right | Key::Tab, Spot::Button(index)) if index + 1 < choices.buttons.len() => {
                Some(Spot::Button(index + 1))
            }
            (Key::Down, Spot::Button(_)) if !grid.is_in_first_line(self.grid.index()) => Some(Spot::Card(0)),
            (Key::Down | Key::Tab, Spot::Button(_)) => Some(cards),
            (Key::Up, Spot::Card(index)) if grid.is_in_first_line(index) => buttons,
            (Key::Down, Spot::Card(index)) if grid.is_in_last_line(index) => rows.or(tools).or(top),
            (Key::Tab, Spot::Card(_)) => rows.or(tools).or(buttons),
            (Key::Left | Key::Up, Spot::Tool(0)) => Some(cards),
            (Key::Left | Key::Up, Spot::Tool(index)) => Some(Spot::Tool(index - 1)),
            (Key::Right | Key::Down | Key::Tab, Spot::Tool(index)) if index + 1 < choices.tools.len() => {
                Some(Spot::Tool(index + 1))
            }
            (Key::Down | Key::Tab, Spot::Tool(_)) => top,
            (Key::Up, Spot::Row(0)) => Some(cards),
            (Key::Down | Key::Tab, Spot::Row(index)) if index + 1 == choices.rows.len() => tools.or(top),
            _ => None,
        }
    }

    /// Paints all but the cards and the preview.
    pub fn paint(
        &self,
        canvas: &mut Canvas,
        choices: &Choices<A>,
        layout: &CardPageLayout,
        help: &str,
        ui: &Ui,
    ) {
        let spot = self.spot(choices);
        layout.page.paint_veil(canvas, ui);
        ui.title_bar(canvas, layout.page.title, &ui.phrase(&choices.title));
        layout.bar.paint(canvas, if let Spot::Button(index) = spot { Some(index) } else { None }, ui);
        for (index, (tool, &area)) in choices.tools.iter().zip(&layout.tools).enumerate() {
            let state = ButtonState::selected_if(spot == Spot::Tool(index));
            let label = ui.phrase(&tool.label);
            let label = ui.small().shorten(&label, area.w - ui.px(8)).to_string();
            ui.symbol_button(canvas, area, tool.symbol, &label, state);
        }
        layout.grid.paint_scroll_bar(canvas, ui);
        for place in layout.grid.empty_places() {
            canvas.blend(place, ui.theme.panel, EMPTY_PLACE_ALPHA);
            canvas.outline(place, ui.px(1), ui.theme.edge.mix(ui.theme.panel, EMPTY_PLACE_ALPHA));
        }
        if !choices.rows.is_empty() {
            ui.panel(canvas, layout.list.inset(-ui.px(LIST_PADDING)));
            match spot {
                Spot::Row(_) => self.menu.paint(canvas, &choices.rows, layout.list, ui),
                _ => self.menu.paint_unfocused(canvas, &choices.rows, layout.list, ui),
            }
        }
        layout.page.paint_help(canvas, help, ui);
    }

    pub fn hints(&self, choices: &Choices<A>) -> Hints {
        if let Spot::Row(_) = self.spot(choices) {
            return self.menu.hints(&choices.rows);
        }
        Hints::from_iter([
            Hint::arrows(common::MOVE),
            Hint::new(Key::Enter, common::SELECT),
            Hint::new(Key::Tab, common::OPTIONS),
            Hint::new(Key::Escape, common::BACK),
        ])
    }
}

/// From the bottom of `area`, in lines of no more than `max_columns`.
fn cut_tools(area: &mut Rect, count: usize, max_columns: usize, ui: &Ui) -> Vec<Rect> {
    if count == 0 {
        return Vec::new();
    }
    let gap = ui.px(TOOL_GAP);
    let columns = count.min(max_columns);
    let lines = count.div_ceil(columns);
    let block = area.cut_bottom_and_gap(lines as i32 * (ui.px(TOOL_HEIGHT) + gap) - gap, ui.px(GAP));
    (0..count)
        .map(|index| block.row(index / columns, lines, gap).column(index % columns, columns, gap))
        .collect()
}

/// The columns and lines that show all the cards and leave the fewest places empty, or else the most that fit.
fn filling_shape(area: Rect, count: usize, min_card: Size, ui: &Ui) -> (usize, usize) {
    let (max_columns, max_lines) = Grid::capacity(area, min_card, ui);
    // How much larger than the smallest a card is, in percent.
    let growth = |columns: usize, lines: usize| {
        (100 * area.w / columns as i32 / min_card.w).min(100 * area.h / lines as i32 / min_card.h)
    };
    let shapes = (1..=max_columns).map(|columns| (columns, count.div_ceil(columns)));
    shapes
        .filter(|&(columns, lines)| lines <= max_lines && (columns > 1 || lines <= MAX_LINES_IN_ONE_COLUMN))
        .min_by_key(|&(columns, lines)| (columns * lines, -growth(columns, lines)))
        .unwrap_or((max_columns, max_lines))
}
