//! Buttons that bear a picture as well as words, or in their place.

use super::marks::paint_stone_icon;
use crate::gfx::{Canvas, Color, Font, Rect, Size};
use crate::gomoku::Stone;
use crate::screens::Context;
use crate::text::Phrase;
use crate::ui::{Arrow, ButtonState, Ui};

/// In unscaled pixels.
const STONE_SIDE: i32 = 18;
const STONE_GAP: i32 = 5;
/// The columns of a step's triangle.
const TRIANGLE_LENGTH: i32 = 5;

#[derive(Clone, Copy)]
pub enum Icon {
    Stone(Stone),
    /// One move.
    Step(Arrow),
    /// As far as it goes.
    Skip(Arrow),
}

pub struct ButtonLabel {
    text: Phrase,
    icon: Option<Icon>,
    pub state: ButtonState,
}

impl ButtonLabel {
    pub fn new(text: impl Into<Phrase>) -> ButtonLabel {
        ButtonLabel { text: text.into(), icon: None, state: ButtonState::Plain }
    }

    pub fn icon(icon: Icon) -> ButtonLabel {
        ButtonLabel { icon: Some(icon), ..ButtonLabel::new(Phrase::default()) }
    }

    pub fn with_stone(self, stone: Stone) -> ButtonLabel {
        ButtonLabel { icon: Some(Icon::Stone(stone)), ..self }
    }

    pub fn enabled_if(self, is_enabled: bool) -> ButtonLabel {
        if is_enabled { self } else { ButtonLabel { state: ButtonState::Disabled, ..self } }
    }

    pub fn selected_if(self, is_selected: bool) -> ButtonLabel {
        if is_selected && self.state == ButtonState::Plain {
            ButtonLabel { state: ButtonState::Selected, ..self }
        } else {
            self
        }
    }

    fn stone_width(&self, ui: &Ui) -> i32 {
        if matches!(self.icon, Some(Icon::Stone(_))) { ui.px(STONE_SIDE + STONE_GAP) } else { 0 }
    }

    fn paint(&self, canvas: &mut Canvas, area: Rect, font: Font, cx: &Context) {
        let ui = &cx.ui;
        let text = ui.phrase(&self.text);
        let Some(icon) = self.icon else {
            return ui.button_with_font(font, canvas, area, &text, self.state);
        };
        let color = ui.blank_button(canvas, area, self.state);
        match icon {
            Icon::Stone(stone) => {
                let width = self.stone_width(ui) + font.width(&text);
                let mut line = area.centred(Size::new(width, ui.px(STONE_SIDE)));
                paint_stone_icon(canvas, line.cut_left(self.stone_width(ui)).cut_left(line.h), stone, cx);
                canvas.text(line, font.colored(color), &text);
            }
            Icon::Step(arrow) => paint_triangle(canvas, area, arrow, false, color, ui),
            Icon::Skip(arrow) => paint_triangle(canvas, area, arrow, true, color, ui),
        }
    }
}

/// All in one font.
pub fn paint_buttons(canvas: &mut Canvas, buttons: &[(ButtonLabel, Rect)], cx: &Context) {
    let ui = &cx.ui;
    let texts: Vec<String> = buttons.iter().map(|(label, _)| ui.phrase(&label.text)).collect();
    let rooms = buttons.iter().map(|(label, area)| Rect { w: area.w - label.stone_width(ui), ..*area });
    let font = ui.button_font(rooms.zip(texts.iter().map(String::as_str)));
    for (label, area) in buttons {
        label.paint(canvas, *area, font, cx);
    }
}

/// Round a card on the table. It has two colours, because either alone is lost in some theme.
pub fn paint_focus(canvas: &mut Canvas, area: Rect, ui: &Ui) {
    canvas.outline(area.inset(-ui.px(3)), ui.px(4), ui.theme.accent);
    canvas.outline(area.inset(ui.px(1)), ui.px(2), ui.theme.on_accent);
}

fn paint_triangle(canvas: &mut Canvas, area: Rect, arrow: Arrow, has_bar: bool, color: Color, ui: &Ui) {
    let dot = Size::new(ui.px(2), (ui.px(3) / 2).max(2));
    let direction = if arrow == Arrow::Left { -1 } else { 1 };
    let columns = TRIANGLE_LENGTH + i32::from(has_bar);
    for column in 0..columns {
        let half_height =
            if column < TRIANGLE_LENGTH { TRIANGLE_LENGTH - 1 - column } else { TRIANGLE_LENGTH - 1 };
        let slice = Rect::around(area.centre(), Size::new(dot.w, dot.h * (2 * half_height + 1)));
        canvas.fill(slice.moved(direction * (column - columns / 2) * dot.w, 0), color);
    }
}
