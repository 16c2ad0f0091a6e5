//! One line of editable text.

use super::Ui;
use crate::gfx::{Canvas, Font, Rect, Size};
use crate::input::{Event, Key, Press};

pub struct TextField {
    before_caret: String,
    after_caret: String,
    /// All of it is selected, so typing replaces it.
    selected: bool,
}

impl TextField {
    pub const MAX_MEGABYTES: usize = 1;

    /// The initial text is selected.
    pub fn new(text: &str) -> TextField {
        TextField { before_caret: text.to_owned(), after_caret: String::new(), selected: true }
    }

    pub fn text(&self) -> String {
        [self.before_caret.as_str(), &self.after_caret].concat()
    }

    pub fn is_empty(&self) -> bool {
        self.before_caret.is_empty() && self.after_caret.is_empty()
    }

    /// Whether the text can be inserted without passing `MAX_MEGABYTES`.
    pub fn has_room_for(&self, text: &str) -> bool {
        let kept = if self.selected { 0 } else { self.before_caret.len() + self.after_caret.len() };
        kept + text.len() <= TextField::MAX_MEGABYTES << 20
    }

    /// Control characters become spaces. Does nothing if there is no room for it all.
    pub fn insert(&mut self, text: &str) {
        if self.has_room_for(text) {
            self.delete_selection();
            self.before_caret += &text.replace(char::is_control, " ");
        }
    }

    /// Returns whether the event was one for the field.
    pub fn handle(&mut self, event: Event) -> bool {
        match event {
            // The Space that opened a dialog also types, and must not wipe the initial text.
            Event::Text(' ') if self.selected => true,
            Event::Text(character) => {
                self.insert(character.encode_utf8(&mut [0; 4]));
                true
            }
            Event::Press(press) => self.handle_press(press),
            _ => false,
        }
    }

    /// Long text scrolls so that the caret shows. The caret does not blink, so an idle screen is not
    /// repainted.
    pub fn paint(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        ui.edged_panel(canvas, area, ui.theme.accent, ui.theme.ground);

        let mut font = ui.small().colored(ui.theme.text);
        let mut line = area.inset_xy(ui.px(8), ui.px(6));
        let before = fitting_end(&self.before_caret, font, line.w - ui.px(16));
        let before_width = font.width(before);
        let after = font.shorten(&self.after_caret, line.w - before_width);
        if self.selected {
            canvas.fill(Rect { w: before_width + font.width(&after), ..line }, ui.theme.accent);
            font = font.colored(ui.theme.on_accent);
        }
        canvas.text(line.cut_left(before_width), font, before);
        canvas.text(line, font, after);

        let caret = Rect::at(line.origin(), Size::new(ui.px(2), line.h));
        canvas.fill(caret, ui.theme.accent);
    }

    fn handle_press(&mut self, press: Press) -> bool {
        let selects_all = press.ctrl && press.key == Key::Char('A');
        if selects_all {
            self.selected = true;
            return true;
        }
        match press.key {
            // The space itself arrives as `Event::Text`.
            Key::Space => return true,
            Key::Backspace | Key::Delete if self.selected => self.delete_selection(),
            Key::Backspace => {
                self.before_caret.pop();
            }
            Key::Delete => {
                pop_first(&mut self.after_caret);
            }
            Key::Left => {
                if let Some(character) = self.before_caret.pop() {
                    self.after_caret.insert(0, character);
                }
            }
            Key::Right => {
                if let Some(character) = pop_first(&mut self.after_caret) {
                    self.before_caret.push(character);
                }
            }
            Key::Home => {
                self.after_caret = self.text();
                self.before_caret.clear();
            }
            Key::End => {
                self.before_caret = self.text();
                self.after_caret.clear();
            }
            _ => return false,
        }
        self.selected = false;
        true
    }

    fn delete_selection(&mut self) {
        if self.selected {
            self.before_caret.clear();
            self.after_caret.clear();
            self.selected = false;
        }
    }
}

fn pop_first(text: &mut String) -> Option<char> {
    if text.is_empty() { None } else { Some(text.remove(0)) }
}

/// As much of the end of `text` as fits in `width`.
fn fitting_end(text: &str, font: Font, width: i32) -> &str {
    let mut used = 0;
    for (index, character) in text.char_indices().rev() {
        used += font.width(character);
        if used > width {
            return &text[index + character.len_utf8()..];
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_replaces_the_initial_text_and_then_edits_at_the_caret() {
        let mut field = TextField::new("offer");
        field.insert("a砖\nc");
        for key in [Key::Left, Key::Backspace, Key::Home, Key::Delete, Key::Right] {
            field.handle(Event::Press(Press::plain(key)));
        }
        field.handle(Event::Text('块'));
        assert_eq!(field.text(), "砖块c");
    }
}
