//! The pieces that every screen is painted from: backdrop, panels, buttons and paragraphs.

use std::ops::Range;

use super::{Ui, theme};
use crate::gfx::{Canvas, Color, Font, Rect, Size};

const MORTAR_ALPHA: u8 = 70;
const SHADOW_ALPHA: u8 = 110;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonState {
    Plain,
    Selected,
    Disabled,
}

impl ButtonState {
    pub fn selected_if(selected: bool) -> ButtonState {
        if selected { ButtonState::Selected } else { ButtonState::Plain }
    }
}

/// The way that an arrow points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Left,
    Right,
}

impl Ui {
    /// A night sky over a faint brick wall.
    pub fn backdrop(&self, canvas: &mut Canvas) {
        let window = self.window();
        canvas.gradient(window, theme::SKY, theme::GROUND);

        let brick = Size::new(self.px(56), self.px(24));
        let mortar = self.px(2);
        for (row, y) in (0..window.h).step_by(brick.h as usize).enumerate() {
            canvas.blend(Rect::new(0, y, window.w, mortar), theme::GROUND, MORTAR_ALPHA);
            let first_joint = if row % 2 == 0 { 0 } else { brick.w / 2 };
            for x in (first_joint..window.w).step_by(brick.w as usize) {
                canvas.blend(Rect::new(x, y + mortar, mortar, brick.h - mortar), theme::GROUND, MORTAR_ALPHA);
            }
        }
    }

    /// A rectangle with its corner pixels left out.
    pub fn plate(&self, canvas: &mut Canvas, mut area: Rect, color: Color) {
        let corner = self.px(2);
        canvas.fill(area.cut_top(corner).inset_xy(corner, 0), color);
        canvas.fill(area.cut_bottom(corner).inset_xy(corner, 0), color);
        canvas.fill(area, color);
    }

    pub fn panel(&self, canvas: &mut Canvas, area: Rect) {
        self.edged_panel(canvas, area, theme::EDGE, theme::PANEL);
    }

    pub fn edged_panel(&self, canvas: &mut Canvas, area: Rect, edge: Color, face: Color) {
        canvas.cover_text(area);
        self.frame(canvas, area, edge);
        canvas.outline(area.inset(self.px(2)), self.px(2), edge);
        self.plate(canvas, area.inset(self.px(2)), face);
    }

    /// A border with its corner pixels left out, and a shadow below.
    pub fn frame(&self, canvas: &mut Canvas, area: Rect, color: Color) {
        let border = self.px(2);
        let mut top_and_bottom = area.inset_xy(border, 0);
        let mut left_and_right = area.inset_xy(0, border);

        let shadow = Rect::new(top_and_bottom.x, area.bottom(), top_and_bottom.w, self.px(3));
        canvas.blend(shadow, Color::BLACK, SHADOW_ALPHA);
        canvas.fill(top_and_bottom.cut_top(border), color);
        canvas.fill(top_and_bottom.cut_bottom(border), color);
        canvas.fill(left_and_right.cut_left(border), color);
        canvas.fill(left_and_right.cut_right(border), color);
    }

    /// One font for a group of buttons: the body font if every label fits in it, or else the small one.
    pub fn button_font<'a>(&self, buttons: impl IntoIterator<Item = (Rect, &'a str)>) -> Font {
        let all_fit =
            buttons.into_iter().all(|(area, label)| self.body().width(label) <= area.w - self.px(8));
        if all_fit { self.body() } else { self.small() }
    }

    pub fn button(&self, canvas: &mut Canvas, area: Rect, label: &str, state: ButtonState) {
        self.button_with_font(self.button_font([(area, label)]), canvas, area, label, state);
    }

    pub fn button_with_font(
        &self,
        font: Font,
        canvas: &mut Canvas,
        area: Rect,
        label: &str,
        state: ButtonState,
    ) {
        let (edge, face, text) = match state {
            ButtonState::Plain => (theme::EDGE, theme::RAISED, theme::TEXT),
            ButtonState::Selected => (theme::ACCENT, theme::RAISED, theme::ACCENT),
            ButtonState::Disabled => (theme::RAISED, theme::PANEL, theme::EDGE),
        };
        self.edged_panel(canvas, area, edge, face);
        canvas.text(area.inset_xy(self.px(4), 0), font.colored(text).centred(), label);
    }

    /// A button for the mouse lights up under the pointer.
    pub fn mouse_button_state(&self, area: Rect, enabled: bool) -> ButtonState {
        if enabled { ButtonState::selected_if(self.hovers(area)) } else { ButtonState::Disabled }
    }

    pub fn mouse_button(&self, canvas: &mut Canvas, area: Rect, label: &str, enabled: bool) {
        self.button(canvas, area, label, self.mouse_button_state(area, enabled));
    }

    /// A small triangle in the middle of `area`.
    pub fn arrow(&self, canvas: &mut Canvas, area: Rect, arrow: Arrow, color: Color) {
        let direction = match arrow {
            Arrow::Left => -1,
            Arrow::Right => 1,
        };
        let step = self.px(2);
        for column in 0..3 {
            let slice = Rect::around(area.centre(), Size::new(step, step * (5 - 2 * column)));
            canvas.fill(slice.moved(direction * (column - 1) * step, 0), color);
        }
    }

    /// For a list of `count` items, of which `shown` are in view. Paints nothing if all of them are.
    pub fn scroll_bar(&self, canvas: &mut Canvas, bar: Rect, shown: Range<usize>, count: usize) {
        if shown.len() >= count {
            return;
        }
        let hidden_count = count - shown.len();
        let thumb_height = ((i64::from(bar.h) * shown.len() as i64 / count as i64) as i32).max(self.px(12));
        let thumb_offset =
            (i64::from(bar.h - thumb_height) * shown.start as i64 / hidden_count as i64) as i32;
        self.plate(canvas, bar, theme::GROUND);
        self.plate(canvas, Rect::new(bar.x, bar.y + thumb_offset, bar.w, thumb_height), theme::FRAME);
    }

    pub fn line_height(&self, font: Font) -> i32 {
        font.height() + self.px(3)
    }

    pub fn paragraph_height(&self, font: Font, text: &str, width: i32) -> i32 {
        font.wrap(text, width).len() as i32 * self.line_height(font)
    }

    /// Wrapped text from the top of `area`. If it does not all fit, its last line ends in an ellipsis.
    pub fn paragraph(&self, canvas: &mut Canvas, mut area: Rect, font: Font, text: &str) {
        let lines = font.wrap(text, area.w);
        let line_height = self.line_height(font);
        let max_lines = (area.h / line_height) as usize;
        for (index, &line) in lines.iter().enumerate().take(max_lines) {
            // The last line that fits takes all the rest, to be shortened.
            let line = if index + 1 == max_lines { &lines[index..].join(" ") } else { line };
            canvas.text(area.cut_top(line_height), font, font.shorten(line, area.w));
        }
    }
}
