//! The strip of key hints. Clicking a hint presses its key, so every key is open to the mouse.

use super::{Ui, theme};
use crate::gfx::{Canvas, Rect};
use crate::input::Key;
use crate::text::Msg;

#[derive(Clone, Copy)]
pub struct Hint {
    keys: [Option<Key>; 4],
    label: Msg,
}

impl Hint {
    pub fn new(key: impl Into<Option<Key>>, label: Msg) -> Hint {
        Hint::pair(key, None, label)
    }

    pub fn pair(first: impl Into<Option<Key>>, second: impl Into<Option<Key>>, label: Msg) -> Hint {
        Hint::four([first.into(), second.into(), None, None], label)
    }

    pub fn four(keys: [Option<Key>; 4], label: Msg) -> Hint {
        Hint { keys, label }
    }

    pub fn arrows(label: Msg) -> Hint {
        Hint::four([Key::Left, Key::Up, Key::Down, Key::Right].map(Some), label)
    }

    fn width(&self, ui: &Ui) -> i32 {
        let caps: i32 = self.keys.iter().flatten().map(|&key| cap_width(key, ui) + ui.px(2)).sum();
        caps + ui.px(3) + ui.small().width(ui.say(self.label))
    }

    /// The place of each key cap, and then of the label.
    fn parts(&self, mut area: Rect, ui: &Ui) -> ([Option<(Key, Rect)>; 4], Rect) {
        let caps = self.keys.map(|key| {
            let cap = area.cut_left(cap_width(key?, ui));
            area.cut_left(ui.px(2));
            Some((key?, cap))
        });
        area.cut_left(ui.px(3));
        (caps, area)
    }
}

fn cap_width(key: Key, ui: &Ui) -> i32 {
    ui.small().width(key.cap()) + ui.px(8)
}

/// Of fixed size, so that painting allocates nothing. The most needed come first: the rest may not fit.
pub struct Hints([Option<Hint>; 12]);

impl FromIterator<Hint> for Hints {
    fn from_iter<I: IntoIterator<Item = Hint>>(hints: I) -> Self {
        let mut bound = hints.into_iter().filter(|hint| hint.keys != [None; 4]).fuse();
        Hints(std::array::from_fn(|_| bound.next()))
    }
}

impl Hints {
    pub fn paint(&self, canvas: &mut Canvas, ui: &Ui) {
        canvas.fill(ui.footer(), theme::GROUND);
        canvas.fill(ui.footer().cut_top(ui.px(1)), theme::RAISED);
        self.lay_out(ui, |hint, area| {
            let (caps, label) = hint.parts(area, ui);
            let hovered = ui.hovers(area);
            for (key, cap) in caps.into_iter().flatten() {
                ui.plate(canvas, cap, if hovered { theme::EDGE } else { theme::RAISED });
                canvas.text(cap, ui.small().colored(theme::TEXT).centred(), key.cap());
            }
            let color = if hovered { theme::ACCENT } else { theme::DIM };
            canvas.text(label, ui.small().colored(color), ui.say(hint.label));
        });
    }

    pub fn key_under_pointer(&self, ui: &Ui) -> Option<Key> {
        let mut found = None;
        self.lay_out(ui, |hint, area| {
            if ui.points_at(area) {
                let caps = hint.parts(area, ui).0.into_iter().flatten();
                let pointed = caps.clone().find(|&(_, cap)| ui.points_at(cap));
                found = pointed.or(caps.last()).map(|(key, _)| key);
            }
        });
        found
    }

    fn lay_out(&self, ui: &Ui, mut place: impl FnMut(&Hint, Rect)) {
        let (area, gap, line_height) = (ui.footer().inset_xy(ui.px(6), ui.px(3)), ui.px(12), ui.px(22));
        let hints = || self.0.iter().flatten();
        let total: i32 = hints().map(|hint| hint.width(ui) + gap).sum::<i32>() - gap;
        let lines = if total <= area.w { 1 } else { ui.footer_lines() };
        let mut next = 0;
        for line in 0..lines {
            // The first of two lines stops once it holds half, which balances them.
            let enough = if line + 1 < lines { total / 2 } else { area.w };
            let (mut count, mut width) = (0, -gap);
            for hint in hints().skip(next) {
                if width >= enough || width + gap + hint.width(ui) > area.w {
                    break;
                }
                (count, width) = (count + 1, width + gap + hint.width(ui));
            }
            let y = area.y + (area.h - lines * line_height) / 2 + line * line_height + ui.px(2);
            let mut x = area.x + (area.w - width) / 2;
            for hint in hints().skip(next).take(count) {
                place(hint, Rect::new(x, y, hint.width(ui), ui.px(19)));
                x += hint.width(ui) + gap;
            }
            next += count;
        }
    }
}
