//! The strip of key hints. Clicking a hint presses its key, so the mouse can do all that the keys can.

use super::cap::Cap;
use crate::gfx::{Canvas, Rect};
use crate::input::{Key, PadButton};
use crate::text::Msg;
use crate::ui::Ui;

const MAX_HINTS: usize = 12;

// Lengths in unscaled pixels.
const LINE_HEIGHT: i32 = 22;
const HINT_HEIGHT: i32 = 19;
const HINT_GAP: i32 = 12;
const CAP_GAP: i32 = 2;
const LABEL_GAP: i32 = 3;

/// Up to four key caps, and a label that says what the keys do.
#[derive(Clone, Copy)]
pub struct Hint {
    caps: [Option<Cap>; 4],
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
        Hint { caps: keys.map(|key| Some(Cap { key: key?, button: None })), label }
    }

    pub fn arrows(label: Msg) -> Hint {
        Hint::four([Key::Left, Key::Up, Key::Down, Key::Right].map(Some), label)
    }

    fn caps(&self) -> impl Iterator<Item = Cap> {
        self.caps.into_iter().flatten()
    }

    fn has_keys(&self) -> bool {
        self.caps.iter().any(Option::is_some)
    }

    fn width(&self, ui: &Ui) -> i32 {
        let caps: i32 = self.caps().map(|cap| cap.width(ui) + ui.px(CAP_GAP)).sum();
        caps + ui.px(LABEL_GAP) + ui.small().width(ui.say(self.label))
    }

    fn paint(&self, canvas: &mut Canvas, mut area: Rect, ui: &Ui) {
        let hovered = ui.hovers(area);
        let cap_color = if hovered { ui.theme.accent } else { ui.theme.edge };
        let label_color = if hovered { ui.theme.accent } else { ui.theme.dim };

        for cap in self.caps() {
            cap.paint(canvas, cut_cap(&mut area, cap, ui), cap_color, ui);
        }
        area.cut_left(ui.px(LABEL_GAP));
        canvas.text(area, ui.small().colored(label_color), ui.say(self.label));
    }

    /// The key whose cap is under the pointer. The rest of the hint stands for its last key.
    fn key_under_pointer(&self, mut area: Rect, ui: &Ui) -> Option<Key> {
        for cap in self.caps() {
            if ui.points_at(cut_cap(&mut area, cap, ui)) {
                return Some(cap.key);
            }
        }
        Some(self.caps().last()?.key)
    }
}

/// Removes a key's cap and the gap after it from the left of `area`, and returns the cap.
fn cut_cap(area: &mut Rect, cap: Cap, ui: &Ui) -> Rect {
    area.cut_left_and_gap(cap.width(ui), ui.px(CAP_GAP))
}

/// A screen's hints, the most needed first, because the last may not fit.
/// It is an array so that painting allocates nothing.
pub struct Hints([Option<Hint>; MAX_HINTS]);

impl FromIterator<Hint> for Hints {
    /// Leaves out hints that have no key.
    fn from_iter<I: IntoIterator<Item = Hint>>(hints: I) -> Self {
        let mut slots = [None; MAX_HINTS];
        for (slot, hint) in slots.iter_mut().zip(hints.into_iter().filter(Hint::has_keys)) {
            *slot = Some(hint);
        }
        Hints(slots)
    }
}

/// The hints that share one line of the footer.
struct Line {
    hint_count: usize,
    width: i32,
}

impl Hints {
    pub fn and(&self, last: Hint) -> Hints {
        self.iter().copied().chain([last]).collect()
    }

    /// With a pad's buttons in place of the keys, and without what no button does.
    pub fn for_pad(&self, button_for: impl Fn(Key) -> Option<PadButton>) -> Hints {
        let on_pad = |cap: Option<Cap>| Some(Cap { button: Some(button_for(cap?.key)?), ..cap? });
        self.iter().map(|hint| Hint { caps: hint.caps.map(on_pad), ..*hint }).collect()
    }

    pub fn paint(&self, canvas: &mut Canvas, ui: &Ui) {
        canvas.fill(ui.footer(), ui.theme.panel);
        canvas.fill(ui.footer().cut_top(ui.px(2)), ui.theme.edge);
        self.lay_out(ui, |hint, area| hint.paint(canvas, area, ui));
    }

    pub fn key_under_pointer(&self, ui: &Ui) -> Option<Key> {
        let mut key = None;
        self.lay_out(ui, |hint, area| {
            if ui.points_at(area) {
                key = hint.key_under_pointer(area, ui);
            }
        });
        key
    }

    fn iter(&self) -> impl Iterator<Item = &Hint> {
        self.0.iter().flatten()
    }

    /// Calls `visit` with each hint that fits, and its area. Each line is centred.
    fn lay_out(&self, ui: &Ui, mut visit: impl FnMut(&Hint, Rect)) {
        let area = ui.footer().inset_xy(ui.px(6), ui.px(3));
        let gap = ui.px(HINT_GAP);
        let line_height = ui.px(LINE_HEIGHT);
        let total_width = self.iter().map(|hint| hint.width(ui) + gap).sum::<i32>() - gap;
        let line_count = if total_width <= area.w { 1 } else { ui.footer_lines() };

        let mut first = 0;
        let mut y = area.y + (area.h - line_count * line_height) / 2 + ui.px(3);
        for line_number in 1..=line_count {
            // The first of two lines stops as near to half as it can, which balances them.
            let target_width = if line_number < line_count { total_width / 2 } else { area.w };
            let line = self.fill_line(first, target_width, area.w, ui);

            let mut x = area.x + (area.w - line.width) / 2;
            for hint in self.iter().skip(first).take(line.hint_count) {
                let width = hint.width(ui);
                visit(hint, Rect::new(x, y, width, ui.px(HINT_HEIGHT)));
                x += width + gap;
            }
            first += line.hint_count;
            y += line_height;
        }
    }

    /// Takes hints from index `first` on, while each fits and brings the line nearer to `target_width`.
    fn fill_line(&self, first: usize, target_width: i32, max_width: i32, ui: &Ui) -> Line {
        let gap = ui.px(HINT_GAP);
        // No gap comes before the first hint.
        let mut line = Line { hint_count: 0, width: -gap };
        for hint in self.iter().skip(first) {
            let width = line.width + gap + hint.width(ui);
            let overshoots = width - target_width > target_width - line.width;
            if overshoots || width > max_width {
                break;
            }
            line.hint_count += 1;
            line.width = width;
        }
        line
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Size;
    use crate::text::{Language, blocks, bot};

    #[test]
    fn two_players_each_have_a_line() {
        let of_player = |name| {
            let turn = Hint::pair(Key::Home, Key::End, blocks::TURN);
            [Hint::arrows(name), turn, Hint::new(Key::Tab, blocks::HOLD)]
        };
        let players = of_player(bot::FIRST).into_iter().chain(of_player(bot::SECOND));
        let hints: Hints = players.chain([Hint::new(Key::Escape, blocks::PAUSE)]).collect();
        for language in [Language::English, Language::Chinese] {
            let mut ui = Ui::new(language, 100);
            ui.resize(Size::new(640, 480));
            let mut tops = Vec::new();
            hints.lay_out(&ui, |_, area| tops.push(area.y));
            let lines: Vec<_> = tops.chunk_by(|a, b| a == b).map(<[i32]>::len).collect();
            assert_eq!(lines, [3, 4], "{language:?}");
        }
    }
}
