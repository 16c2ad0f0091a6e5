//! One row of a menu: its label, its control and how they are painted.

use super::controls::{self, KeyCap};
use crate::gfx::{Align, Canvas, Color, Rect};
use crate::input::{Button, Key, Press};
use crate::text::Phrase;
use crate::ui::{Arrow, Symbol, Ui};

// Widths in unscaled pixels.
pub(super) const ARROW_WIDTH: i32 = 22;
const SYMBOL_MARGIN: i32 = 29;
const INDENT: i32 = 56;
const MIN_CHOICE_WIDTH: i32 = 92;
const KEY_CAP_WIDTH: i32 = 88;

/// `A` is whatever the screen wants back when the row is used.
pub struct Row<A> {
    label: Phrase,
    pub help: Phrase,
    control: Control,
    indented: bool,
    symbol: Option<Symbol>,
    pub action: A,
}

/// How a row was used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Previous,
    /// Also the plain use of a button.
    Next,
    /// The player wants a palette for a swatch.
    Edit,
}

impl Step {
    /// How far it moves in a list of values.
    pub fn offset(self) -> i32 {
        match self {
            Step::Previous => -1,
            Step::Next => 1,
            Step::Edit => 0,
        }
    }
}

enum Control {
    Button,
    /// One of a form's main buttons, which it shows in its title line.
    Primary,
    /// Opens another screen, and may show what was chosen there.
    Link(Phrase),
    /// A value that is only shown.
    Note(Phrase),
    Choice(Phrase),
    /// A choice of a number from 0 to `max`, which is also shown as bars.
    Level {
        shown: Phrase,
        value: u32,
        max: u32,
    },
    Toggle(bool),
    Swatch(Color),
    Keys([KeyCap; 2]),
}

/// The areas of a row, from left to right. Those that its control lacks are empty.
struct Parts {
    label: Rect,
    previous_arrow: Rect,
    value: Rect,
    next_arrow: Rect,
}

impl<A> Row<A> {
    pub fn button(label: impl Into<Phrase>, action: A) -> Self {
        Row {
            label: label.into(),
            help: Phrase::default(),
            control: Control::Button,
            indented: false,
            symbol: None,
            action,
        }
    }

    pub fn primary(self) -> Self {
        Row { control: Control::Primary, ..self }
    }

    pub fn link(self, value: impl Into<Phrase>) -> Self {
        Row { control: Control::Link(value.into()), ..self }
    }

    pub fn note(self, value: Phrase) -> Self {
        Row { control: Control::Note(value), ..self }
    }

    pub fn choice(self, value: impl Into<Phrase>) -> Self {
        Row { control: Control::Choice(value.into()), ..self }
    }

    pub fn level(self, shown: Phrase, value: u32, max: u32) -> Self {
        Row { control: Control::Level { shown, value, max }, ..self }
    }

    pub fn toggle(self, on: bool) -> Self {
        Row { control: Control::Toggle(on), ..self }
    }

    pub fn swatch(self, color: Color) -> Self {
        Row { control: Control::Swatch(color), ..self }
    }

    pub fn keys(self, caps: [KeyCap; 2]) -> Self {
        Row { control: Control::Keys(caps), ..self }
    }

    pub fn help(self, help: impl Into<Phrase>) -> Self {
        Row { help: help.into(), ..self }
    }

    /// It stands before the label, in the cursor's place.
    pub fn symbol(self, symbol: Symbol) -> Self {
        Row { symbol: Some(symbol), ..self }
    }

    /// Shows that it belongs to the row above.
    pub fn indented(self) -> Self {
        Row { indented: true, ..self }
    }

    /// None unless it is a main button.
    pub fn primary_label(&self) -> Option<&Phrase> {
        if matches!(self.control, Control::Primary) { Some(&self.label) } else { None }
    }

    /// Whether Left and Right change it.
    pub(super) fn is_adjustable(&self) -> bool {
        matches!(
            self.control,
            Control::Choice(_) | Control::Level { .. } | Control::Toggle(_) | Control::Swatch(_)
        )
    }

    /// None if the key does not use the row.
    pub(super) fn key_step(&self, press: Press) -> Option<Step> {
        let is_toggle = matches!(self.control, Control::Toggle(_));
        match press.key {
            Key::Enter | Key::Space => Some(self.default_step()),
            // A held key would make a toggle flicker.
            Key::Left | Key::Right if press.repeat && is_toggle => None,
            Key::Left if self.is_adjustable() => Some(Step::Previous),
            Key::Right if self.is_adjustable() => Some(Step::Next),
            _ => None,
        }
    }

    /// None if the click does not use the row.
    pub(super) fn click_step(&self, button: Button, area: Rect, ui: &Ui) -> Option<Step> {
        let parts = self.parts(area, ui);
        match button {
            Button::Left if self.is_adjustable() && ui.points_at(parts.previous_arrow) => {
                Some(Step::Previous)
            }
            Button::Left if ui.points_at(parts.next_arrow) => Some(Step::Next),
            Button::Left => Some(self.default_step()),
            Button::Right if self.is_adjustable() => Some(Step::Previous),
            Button::Right => None,
        }
    }

    fn default_step(&self) -> Step {
        match self.control {
            Control::Swatch(_) => Step::Edit,
            _ => Step::Next,
        }
    }

    fn parts(&self, mut area: Rect, ui: &Ui) -> Parts {
        area.cut_left(ui.px(self.left_margin()));
        let (previous_width, next_width) = match self.control {
            Control::Link(_) => (6, ARROW_WIDTH),
            Control::Note(_) => (6, 8),
            Control::Choice(_) | Control::Level { .. } | Control::Swatch(_) => (ARROW_WIDTH, ARROW_WIDTH),
            _ => (0, 0),
        };
        let wanted_width = self.wanted_value_width(area.w, ui);
        let next_arrow = area.cut_right(ui.px(next_width));

        // A long label leaves the value at least a third of the row.
        let label_width = ui.body().width(ui.phrase(&self.label));
        let max_value_width = (area.w - label_width - ui.px(previous_width)).max(area.w / 3);
        let value = area.cut_right(wanted_width.min(max_value_width));
        let previous_arrow = area.cut_right(ui.px(previous_width));
        Parts { label: area, previous_arrow, value, next_arrow }
    }

    /// The space before the label, in unscaled pixels.
    fn left_margin(&self) -> i32 {
        if self.indented {
            INDENT
        } else if self.symbol.is_some() {
            SYMBOL_MARGIN
        } else {
            ARROW_WIDTH
        }
    }

    fn wanted_value_width(&self, row_width: i32, ui: &Ui) -> i32 {
        match &self.control {
            Control::Link(value) | Control::Note(value) => ui.body().width(ui.phrase(value)),
            // With no label, the value has the row to itself.
            Control::Choice(_) if self.label == Phrase::default() => row_width,
            Control::Choice(value) => ui.body().width(ui.phrase(value)).max(ui.px(MIN_CHOICE_WIDTH)),
            Control::Level { .. } | Control::Swatch(_) => ui.px(MIN_CHOICE_WIDTH),
            _ => 0,
        }
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, area: Rect, selected: bool, ui: &Ui) {
        if let Some(symbol) = self.symbol {
            if selected {
                paint_selected_plate(canvas, area, ui);
            }
            let color = if selected { ui.theme.accent } else { ui.theme.frame };
            ui.symbol(canvas, Rect { w: ui.px(SYMBOL_MARGIN), ..area }, symbol, color);
        } else if selected {
            paint_selection(canvas, area, ui);
        }

        let parts = self.parts(area, ui);
        let label_color = if selected {
            ui.theme.accent
        } else if self.indented {
            ui.theme.dim
        } else {
            ui.theme.text
        };
        paint_fitted(canvas, parts.label, &self.label, label_color, Align::Left, ui);
        self.paint_control(canvas, area, &parts, selected, ui);
    }

    fn paint_control(&self, canvas: &mut Canvas, row: Rect, parts: &Parts, selected: bool, ui: &Ui) {
        let value_color = if selected { ui.theme.text } else { ui.theme.dim };
        let arrow_color = if selected { ui.theme.accent } else { ui.theme.frame };
        if matches!(self.control, Control::Choice(_) | Control::Level { .. } | Control::Swatch(_)) {
            ui.arrow(canvas, parts.previous_arrow, Arrow::Left, arrow_color);
            ui.arrow(canvas, parts.next_arrow, Arrow::Right, arrow_color);
        }
        match &self.control {
            Control::Button | Control::Primary => {}
            Control::Link(value) => {
                paint_fitted(canvas, parts.value, value, value_color, Align::Right, ui);
                ui.arrow(canvas, parts.next_arrow, Arrow::Right, arrow_color);
            }
            Control::Note(value) => paint_fitted(canvas, parts.value, value, value_color, Align::Right, ui),
            Control::Choice(value) => {
                paint_fitted(canvas, parts.value, value, value_color, Align::Centre, ui)
            }
            Control::Level { shown, value, max } => {
                paint_fitted(canvas, parts.value, shown, value_color, Align::Centre, ui);
                controls::paint_bars(canvas, parts.label, *value, *max, ui);
            }
            Control::Toggle(on) => controls::paint_switch(canvas, row, *on, ui),
            Control::Swatch(color) => {
                ui.edged_panel(canvas, parts.value.inset_xy(ui.px(8), ui.px(5)), ui.theme.frame, *color);
            }
            Control::Keys(caps) => {
                for (cap, area) in caps.iter().zip(key_cap_areas(row, ui)) {
                    controls::paint_key_cap(canvas, area, cap, selected, ui);
                }
            }
        }
    }
}

/// The plate and the cursor of the selected row.
pub(super) fn paint_selection(canvas: &mut Canvas, mut row: Rect, ui: &Ui) {
    paint_selected_plate(canvas, row, ui);
    ui.arrow(canvas, row.cut_left(ui.px(ARROW_WIDTH)), Arrow::Right, ui.theme.accent);
}

fn paint_selected_plate(canvas: &mut Canvas, row: Rect, ui: &Ui) {
    let plate = row.inset_xy(0, ui.px(1));
    ui.plate(canvas, plate, ui.theme.accent);
    ui.plate(canvas, plate.inset(ui.px(1)), ui.theme.raised);
}

pub(super) fn key_cap_areas(mut row: Rect, ui: &Ui) -> [Rect; 2] {
    let second = row.cut_right(ui.px(KEY_CAP_WIDTH));
    let first = row.cut_right(ui.px(KEY_CAP_WIDTH));
    [first, second]
}

/// Text that is too wide gets the small font, and then an ellipsis.
fn paint_fitted(canvas: &mut Canvas, area: Rect, phrase: &Phrase, color: Color, align: Align, ui: &Ui) {
    let text = ui.phrase(phrase);
    let font = ui.body().or_smaller(ui.small(), &text, area.w);
    canvas.text(area, font.colored(color).aligned(align), font.shorten(&text, area.w));
}
