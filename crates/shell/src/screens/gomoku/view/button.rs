//! Buttons that bear a picture as well as words, or in their place.

use super::marks::paint_stone_icon;
use crate::gfx::{Canvas, Font, Rect, Size};
use crate::gomoku::Stone;
use crate::screens::Context;
use crate::text::Phrase;
use crate::ui::{ButtonState, Symbol, Ui};

// In unscaled pixels.
const PICTURE_SIDE: i32 = 18;
const PICTURE_GAP: i32 = 6;
const PADDING: i32 = 6;

pub struct ButtonLabel {
    text: Phrase,
    /// It is always shown. A symbol beside words is shown only where there is room.
    stone: Option<Stone>,
    symbol: Option<Symbol>,
    pub state: ButtonState,
}

impl ButtonLabel {
    pub fn new(text: impl Into<Phrase>) -> ButtonLabel {
        ButtonLabel { text: text.into(), stone: None, symbol: None, state: ButtonState::Plain }
    }

    pub fn wordless(symbol: Symbol) -> ButtonLabel {
        ButtonLabel::new(Phrase::default()).with_symbol(symbol)
    }

    pub fn with_stone(self, stone: Stone) -> ButtonLabel {
        ButtonLabel { stone: Some(stone), ..self }
    }

    pub fn with_symbol(self, symbol: Symbol) -> ButtonLabel {
        ButtonLabel { symbol: Some(symbol), ..self }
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

    /// The width that its picture takes beside its words.
    fn picture_room(&self, shows_symbols: bool, ui: &Ui) -> i32 {
        let has_picture = self.stone.is_some() || (shows_symbols && self.symbol.is_some());
        if has_picture { ui.px(PICTURE_SIDE + PICTURE_GAP) } else { 0 }
    }

    fn paint(&self, canvas: &mut Canvas, area: Rect, font: Font, shows_symbols: bool, cx: &Context) {
        let ui = &cx.ui;
        let text = ui.phrase(&self.text);
        let color = ui.blank_button(canvas, area, self.state);
        let symbol_color = ui.symbol_color(self.state, color);
        if let Some(symbol) = self.symbol
            && text.is_empty()
        {
            return ui.symbol(canvas, area, symbol, symbol_color);
        }

        let room = self.picture_room(shows_symbols, ui);
        let mut line =
            area.inset_xy(ui.px(4), 0).centred_at_most(Size::new(room + font.width(&text), area.h));
        let side = ui.px(PICTURE_SIDE);
        let picture = line.cut_left(room).cut_left(side).centred(Size::square(side));
        match (self.stone, self.symbol) {
            (Some(stone), _) => paint_stone_icon(canvas, picture, stone, cx),
            (None, Some(symbol)) if shows_symbols => ui.symbol(canvas, picture, symbol, symbol_color),
            _ => {}
        }
        canvas.text(line, font.colored(color), &text);
    }
}

/// All in one font, and with symbols only if all have room for them.
pub fn paint_buttons(canvas: &mut Canvas, buttons: &[(ButtonLabel, Rect)], cx: &Context) {
    let ui = &cx.ui;
    let texts: Vec<String> = buttons.iter().map(|(label, _)| ui.phrase(&label.text)).collect();
    let rooms =
        buttons.iter().map(|(label, area)| Rect { w: area.w - label.picture_room(false, ui), ..*area });
    let font = ui.button_font(rooms.zip(texts.iter().map(String::as_str)));
    let shows_symbols = buttons.iter().zip(&texts).all(|((label, area), text)| {
        font.width(text) + label.picture_room(true, ui) <= area.w - 2 * ui.px(PADDING)
    });
    for (label, area) in buttons {
        label.paint(canvas, *area, font, shows_symbols, cx);
    }
}

/// Round a card on the table. It has two colours, because either alone is lost in some theme.
pub fn paint_focus(canvas: &mut Canvas, area: Rect, ui: &Ui) {
    canvas.outline(area.inset(-ui.px(3)), ui.px(4), ui.theme.accent);
    canvas.outline(area.inset(ui.px(1)), ui.px(2), ui.theme.on_accent);
}
