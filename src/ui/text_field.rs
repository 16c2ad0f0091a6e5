//! One line of editable text.

use super::{Ui, theme};
use crate::gfx::{Canvas, Rect, Size};
use crate::input::{Event, Key};

const MOST_BYTES: usize = 1 << 20;

pub struct TextField {
    before_caret: String,
    after_caret: String,
    /// All of it is selected, so typing replaces it.
    selected: bool,
}

impl TextField {
    pub fn holding(text: &str) -> TextField {
        TextField { before_caret: text.to_owned(), after_caret: String::new(), selected: true }
    }

    pub fn text(&self) -> String {
        [self.before_caret.as_str(), &self.after_caret].concat()
    }

    pub fn insert(&mut self, text: &str) {
        self.delete_selection();
        let room = MOST_BYTES.saturating_sub(self.before_caret.len() + self.after_caret.len());
        self.before_caret += &text[..text.floor_char_boundary(room)].replace(char::is_control, " ");
    }

    /// Returns whether the event was one for the field.
    pub fn handle(&mut self, event: Event) -> bool {
        let press = match event {
            // The Space that opened a dialog also types, and must not wipe what the dialog offers.
            Event::Text(' ') if self.selected => return true,
            Event::Text(character) => {
                self.insert(character.encode_utf8(&mut [0; 4]));
                return true;
            }
            Event::Press(press) => press,
            _ => return false,
        };
        let first_after = |after: &mut String| (!after.is_empty()).then(|| after.remove(0));
        match press.key {
            Key::Space => return true,
            Key::Char('A') if press.ctrl => {}
            Key::Backspace | Key::Delete if self.selected => self.delete_selection(),
            Key::Backspace => _ = self.before_caret.pop(),
            Key::Delete => _ = first_after(&mut self.after_caret),
            Key::Left => self
                .before_caret
                .pop()
                .into_iter()
                .for_each(|character| self.after_caret.insert(0, character)),
            Key::Right => self.before_caret.extend(first_after(&mut self.after_caret)),
            Key::Home => (self.after_caret, self.before_caret) = (self.text(), String::new()),
            Key::End => (self.before_caret, self.after_caret) = (self.text(), String::new()),
            _ => return false,
        }
        self.selected = press.key == Key::Char('A');
        true
    }

    fn delete_selection(&mut self) {
        if std::mem::take(&mut self.selected) {
            self.before_caret.clear();
            self.after_caret.clear();
        }
    }

    /// Long text scrolls so that the caret shows. The caret does not blink: a still screen costs nothing.
    pub fn paint(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        ui.edged_panel(canvas, area, theme::ACCENT, theme::GROUND);
        let (font, mut line) = (ui.small().colored(theme::TEXT), area.inset_xy(ui.px(8), ui.px(6)));
        let mut room = line.w - ui.px(16);
        let hidden = self.before_caret.char_indices().rev().find(|&(_, character)| {
            room -= font.width(character);
            room < 0
        });
        let before =
            &self.before_caret[hidden.map_or(0, |(index, character)| index + character.len_utf8())..];
        let after = font.shorten(&self.after_caret, line.w - font.width(before));
        if self.selected {
            canvas.fill(Rect { w: font.width(before) + font.width(&after), ..line }, theme::EDGE);
        }
        canvas.text(line.cut_left(font.width(before)), font, before);
        canvas.text(line, font, after);
        canvas.fill(Rect::at(line.origin(), Size::new(ui.px(2), line.h)), theme::ACCENT);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Press;

    #[test]
    fn typing_replaces_the_offer_and_then_edits_at_the_caret() {
        let mut field = TextField::holding("offer");
        field.insert("a砖\nc");
        for key in [Key::Left, Key::Backspace, Key::Home, Key::Delete, Key::Right] {
            field.handle(Event::Press(Press::plain(key)));
        }
        field.handle(Event::Text('块'));
        assert_eq!(field.text(), "砖块c");
    }
}
