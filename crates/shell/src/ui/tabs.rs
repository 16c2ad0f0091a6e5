//! A row of tabs at the right of a page's title.

use super::{ButtonState, Frames, Hint, MenuCue, Ui};
use crate::gfx::{Canvas, Rect};
use crate::input::{Button, Event, Key};
use crate::text::{Msg, common};

// Lengths in unscaled pixels.
const GAP: i32 = 3;
const MAX_TAB_WIDTH: i32 = 124;

pub struct Tabs<'a> {
    area: Rect,
    labels: &'a [Msg],
    chosen: usize,
}

impl Tabs<'_> {
    /// They take what the title leaves of `bar`.
    pub fn beside_title<'a>(
        mut bar: Rect,
        title: Msg,
        labels: &'a [Msg],
        chosen: usize,
        ui: &Ui,
    ) -> Tabs<'a> {
        bar.cut_left(ui.title_bar_width(ui.say(title)));
        let area = bar.inset(ui.px(4)).cut_right(labels.len() as i32 * ui.px(MAX_TAB_WIDTH));
        Tabs { area, labels, chosen }
    }

    fn tab(&self, index: usize, ui: &Ui) -> Rect {
        self.area.column(index, self.labels.len(), ui.px(GAP))
    }

    /// Returns the tab that the event turns to.
    pub fn handle(&self, event: Event, ui: &mut Ui) -> Option<usize> {
        let count = self.labels.len();
        let target = match event {
            Event::Click(Button::Left) => (0..count).find(|&index| ui.points_at(self.tab(index, ui)))?,
            Event::Press(press) => match press.key {
                Key::Tab if press.shift => (self.chosen + count - 1) % count,
                Key::PageUp => (self.chosen + count - 1) % count,
                Key::Tab | Key::PageDown => (self.chosen + 1) % count,
                _ => return None,
            },
            _ => return None,
        };
        ui.cue = Some(MenuCue::Moved);
        Some(target)
    }

    pub fn paint(&self, canvas: &mut Canvas, ui: &Ui) {
        // A desktop's title bar has the colour of the chosen tab.
        if ui.theme.frames == Frames::Bevelled {
            canvas.fill(self.area.inset_xy(-ui.px(GAP) / 2, 0), ui.theme.panel);
        }
        let mut font = ui.body();
        for &label in self.labels {
            font = font.fitted(ui.small().size(), ui.say(label), self.tab(0, ui).w - ui.px(12));
        }
        for (index, &label) in self.labels.iter().enumerate() {
            let state = ButtonState::selected_if(index == self.chosen);
            ui.button_with_font(font, canvas, self.tab(index, ui), ui.say(label), state);
        }
    }

    pub fn hint() -> Hint {
        Hint::pair(Key::PageUp, Key::PageDown, common::PAGE)
    }
}
