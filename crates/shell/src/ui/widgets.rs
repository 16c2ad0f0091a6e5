//! The small pieces that screens are painted from: titles, buttons, bars and paragraphs.

use std::ops::Range;

use super::{Frames, Ui};
use crate::gfx::{Canvas, Color, Font, Rect, Size};

const MORTAR_ALPHA: u8 = 40;
/// In unscaled pixels.
const TITLE_MARGIN: i32 = 14;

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
    /// The plain backdrop: under a carved theme, a faint brick wall.
    pub fn backdrop(&self, canvas: &mut Canvas) {
        let window = self.window();
        canvas.fill(window, self.theme.sky);
        if self.theme.frames != Frames::Carved {
            return;
        }

        let brick = Size::new(self.px(56), self.px(24));
        let mortar = self.px(2);
        for (row, y) in (0..window.h).step_by(brick.h as usize).enumerate() {
            canvas.blend(Rect::new(0, y, window.w, mortar), Color::BLACK, MORTAR_ALPHA);
            let first_joint = if row % 2 == 0 { 0 } else { brick.w / 2 };
            for x in (first_joint..window.w).step_by(brick.w as usize) {
                canvas.blend(Rect::new(x, y + mortar, mortar, brick.h - mortar), Color::BLACK, MORTAR_ALPHA);
            }
        }
    }

    /// A screen's title, at the left of `area`: on a plaque, or on the bar of a desktop's window.
    pub fn title_bar(&self, canvas: &mut Canvas, mut area: Rect, title: &str) {
        let theme = &self.theme;
        let margin = self.px(TITLE_MARGIN);
        let font = self.heading().fitted(self.small().size(), title, area.w - 2 * margin);
        let mut color = theme.accent;
        if theme.frames == Frames::Bevelled {
            self.panel(canvas, area);
            canvas.fill(area.inset(self.px(4)), theme.accent);
            color = theme.on_accent;
        } else {
            area.w = area.w.min(self.title_bar_width(title));
            self.panel(canvas, area);
        }
        let line = area.inset_xy(margin, 0);
        canvas.text(line, font.colored(color), font.shorten(title, line.w));
    }

    /// What a title needs of its bar.
    pub fn title_bar_width(&self, title: &str) -> i32 {
        self.heading().width(title) + 2 * self.px(TITLE_MARGIN)
    }

    /// A count or a few words, at the right end of a title's `area`.
    pub fn title_note(&self, canvas: &mut Canvas, area: Rect, note: &str) {
        let font = self.small().colored(self.theme.text).centred();
        let plaque = area.inset(self.px(4)).cut_right(font.width(note) + self.px(20));
        self.edged_panel(canvas, plaque, self.theme.edge, self.theme.panel);
        canvas.text(plaque, font, note);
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
        let color = self.blank_button(canvas, area, state);
        canvas.text(area.inset_xy(self.px(4), 0), font.colored(color).centred(), label);
    }

    /// Returns the colour for what is painted on it.
    pub fn blank_button(&self, canvas: &mut Canvas, area: Rect, state: ButtonState) -> Color {
        let theme = &self.theme;
        let (edge, face, text) = match state {
            ButtonState::Plain => (theme.edge, theme.raised, theme.text),
            ButtonState::Selected => (theme.accent, theme.accent, theme.on_accent),
            // It lies flat, with no frame to press.
            ButtonState::Disabled => {
                self.plate(canvas, area, theme.edge.mix(theme.panel, 110));
                self.plate(canvas, area.inset(self.px(1)), theme.panel);
                return theme.dim;
            }
        };
        self.edged_panel(canvas, area, edge, face);
        text
    }

    /// A button for the mouse lights up under the pointer.
    pub fn mouse_button_state(&self, area: Rect, enabled: bool) -> ButtonState {
        if enabled { ButtonState::selected_if(self.hovers(area)) } else { ButtonState::Disabled }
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
        self.plate(canvas, bar, self.theme.ground);
        self.plate(canvas, Rect::new(bar.x, bar.y + thumb_offset, bar.w, thumb_height), self.theme.frame);
    }

    /// The item whose place along the bar the pointer is at, or near.
    pub fn pointed_item_of_scroll_bar(&self, bar: Rect, count: usize) -> Option<isize> {
        self.item_level_with_pointer(bar, count).filter(|_| self.points_at(bar.inset(-self.px(4))))
    }

    /// As `pointed_item_of_scroll_bar`, however far a drag has strayed from the bar.
    pub fn item_level_with_pointer(&self, bar: Rect, count: usize) -> Option<isize> {
        Some((self.pointer()?.y - bar.y) as isize * count as isize / bar.h.max(1) as isize)
    }

    /// A bar that is filled as far as `done` is of `total`.
    pub fn progress_bar(&self, canvas: &mut Canvas, area: Rect, done: usize, total: usize, color: Color) {
        self.sunken(canvas, area);
        let inside = area.inset(self.px(2));
        let width = inside.w as usize * done.min(total) / total.max(1);
        canvas.fill(Rect { w: width as i32, ..inside }, color);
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
