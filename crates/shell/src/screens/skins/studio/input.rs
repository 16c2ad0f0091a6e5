//! Moving among the studio's parts, and using them.

use super::layout::{Layout, TitleButton};
use super::rows::Setting;
use super::workbench::{Part, View, Workbench};
use crate::input::{Button, Command, Event, Key, Press, Scope};
use crate::screens::Context;
use crate::text::{common, studio as text};
use crate::ui::{Arrow, Hint, Hints, MenuCue, Ui};

/// What only the screen can do.
pub enum Request {
    Close,
    AddPictures,
}

impl Workbench {
    pub fn handle(&mut self, event: Event, cx: &mut Context) -> Option<Request> {
        let layout = Layout::new(self, &cx.ui);
        match event {
            Event::ClickEnded | Event::FocusLost => self.drag = None,
            Event::PointerMoved if self.drag.is_some() => self.continue_drag(&layout, &mut cx.ui),
            // A key could change what is being dragged.
            _ if self.drag.is_some() => {}
            Event::PointerMoved | Event::Click(_) | Event::Wheel(_) => {
                let part = self.pointed_part(&layout, &cx.ui)?;
                if part != self.focus {
                    self.focus = part;
                    cx.ui.repaint();
                }
                return self.use_focused(event, &layout, cx);
            }
            Event::Press(press) => return self.press(press, &layout, cx),
            _ => {}
        }
        None
    }

    fn pointed_part(&self, layout: &Layout, ui: &Ui) -> Option<Part> {
        let panels = [(Part::Source, layout.source), (Part::Strip, layout.strip), (Part::List, layout.list)];
        let panel = panels.into_iter().find(|&(_, area)| ui.points_at(area)).map(|(part, _)| part);
        layout.bar.pointed_button(ui).map(Part::Button).or(panel)
    }

    fn press(&mut self, press: Press, layout: &Layout, cx: &mut Context) -> Option<Request> {
        let command =
            if press.key.is_menu_key() { None } else { cx.settings.keys.command(press.key, Scope::Both) };
        match press.key {
            Key::Escape => return self.use_button(TitleButton::Done, cx),
            Key::Char('Z') if press.ctrl && !press.shift => self.undo(cx),
            Key::Char('Y' | 'Z') if press.ctrl => self.redo(),
            _ if command == Some(Command::Undo) => self.undo(cx),
            _ if command == Some(Command::Redo) => self.redo(),
            Key::PageUp if self.view() == View::Crop => self.zoom(1),
            Key::PageDown if self.view() == View::Crop => self.zoom(-1),
            Key::Delete if self.view() == View::Tiles => self.draft.clear(self.takers[self.taker].role),
            Key::Tab => self.step_focus(if press.shift { -1 } else { 1 }, layout, &mut cx.ui),
            _ if self.focus == Part::Source && self.press_on_source(press, layout) => {}
            _ => match self.way_out(press, cx) {
                Some(step) => self.step_focus(step, layout, &mut cx.ui),
                None => return self.use_focused(Event::Press(press), layout, cx),
            },
        }
        None
    }

    /// Whether a key leads to the part before or the part after. A held key stays in its part.
    fn way_out(&self, press: Press, cx: &Context) -> Option<i32> {
        let is_last_row = self.menu.index() + 1 >= self.rows(cx).len();
        match (press.key, self.focus) {
            _ if press.repeat => None,
            (Key::Up, Part::List) if self.menu.index() > 0 => None,
            (Key::Down, Part::List) if !is_last_row => None,
            (Key::Up, _) => Some(-1),
            (Key::Down, _) | (Key::Right | Key::Enter, Part::Source) => Some(1),
            // The taker is chosen, and its tile comes next.
            (Key::Enter | Key::Space, Part::Strip) => Some(-1),
            _ => None,
        }
    }

    fn step_focus(&mut self, step: i32, layout: &Layout, ui: &mut Ui) {
        let mut parts = vec![Part::Button(layout.buttons.len() - 1), Part::Source, Part::Strip, Part::List];
        parts.retain(|&part| part != Part::Strip || self.strip_length() > 0);
        let place = parts.iter().position(|&part| part == self.focus).unwrap_or(0);
        self.focus = parts[(place as i32 + step).rem_euclid(parts.len() as i32) as usize];
        if self.focus == Part::List && step > 0 {
            self.menu.select_index(0);
        }
        ui.cue = Some(MenuCue::Moved);
    }

    fn use_focused(&mut self, event: Event, layout: &Layout, cx: &mut Context) -> Option<Request> {
        let is_use =
            event == Event::Click(Button::Left) || matches!(event.key(), Some(Key::Enter | Key::Space));
        let last_button = layout.buttons.len() - 1;
        match (self.focus, event) {
            (Part::Button(index), _) if is_use => {
                cx.ui.cue = Some(MenuCue::Used);
                return self.use_button(layout.buttons[index.min(last_button)], cx);
            }
            (Part::Button(index), _) => match event.key() {
                Some(Key::Left) => self.focus = Part::Button(index.saturating_sub(1)),
                Some(Key::Right) => self.focus = Part::Button(last_button.min(index + 1)),
                _ => {}
            },
            (Part::Source, Event::Click(button)) => self.click_source(button, layout, &mut cx.ui),
            (Part::Source, Event::Wheel(notches)) if self.view() == View::Crop => self.zoom(-notches),
            (Part::Source, Event::PointerMoved) => self.point_at_source(layout, &mut cx.ui),
            (Part::Source, _) => {}
            (Part::Strip, _) => self.use_strip(event, layout, &mut cx.ui),
            (Part::List, _) => {
                let rows = self.rows(cx);
                let (setting, step) = self.menu.handle(event, rows, layout.list, &mut cx.ui)?;
                if setting == Setting::AddPictures {
                    return Some(Request::AddPictures);
                }
                self.change(setting, step, cx);
            }
        }
        None
    }

    fn use_strip(&mut self, event: Event, layout: &Layout, ui: &mut Ui) {
        if self.strip_length() == 0 {
            return;
        }
        let strip = layout.strip_cards(self, ui);
        let target = match event {
            Event::Click(_) => strip.pointed_card(ui),
            _ if event.key() == Some(Key::Left) => Some(strip.neighbour(Arrow::Left)),
            _ if event.key() == Some(Key::Right) => Some(strip.neighbour(Arrow::Right)),
            _ => None,
        };
        let Some(index) = target else { return };
        ui.cue = Some(MenuCue::Moved);
        self.choose_in_strip(index);
        if event == Event::Click(Button::Right) && self.pen.is_none() {
            self.draft.clear(self.takers[index].role);
        }
    }

    fn use_button(&mut self, button: TitleButton, cx: &mut Context) -> Option<Request> {
        cx.ui.refuses_second_click = button != TitleButton::Undo;
        match button {
            TitleButton::Undo => self.undo(cx),
            TitleButton::TouchUp if self.can_touch_up() => self.start_touching_up(),
            TitleButton::TouchUp => cx.notices.inform(text::NO_TOUCH_UP),
            TitleButton::Done if self.pen.is_some() => self.put_pen_down(),
            TitleButton::Done => return Some(Request::Close),
        }
        None
    }

    fn undo(&mut self, cx: &mut Context) {
        if !self.draft.undo() {
            cx.notices.inform(text::NOTHING_TO_UNDO);
        }
        self.follow_history();
    }

    fn redo(&mut self) {
        self.draft.redo();
        self.follow_history();
    }

    /// The tile under the pen may now be cut differently, or be gone.
    fn follow_history(&mut self) {
        if let Some((tile, cursor)) = self.pen.as_ref().map(|pen| (pen.tile, pen.cursor)) {
            self.take_pen_to(tile);
            if let Some(pen) = self.pen.as_mut().filter(|pen| cursor.x.max(cursor.y) < pen.side()) {
                pen.cursor = cursor;
            }
        }
    }

    pub fn hints(&self) -> Hints {
        let view = self.view();
        let in_view = |wanted: View, key: Key| if view == wanted { Some(key) } else { None };
        let enter = match (self.focus, view) {
            (Part::Source, View::Tiles) => text::GIVE,
            (Part::Source, View::Dots) => text::PAINT,
            _ => common::SELECT,
        };
        Hints::from_iter([
            Hint::arrows(common::MOVE),
            Hint::new(Key::Enter, enter),
            Hint::new(Key::Tab, text::NEXT_PART),
            Hint::new(Key::Escape, TitleButton::Done.label_and_help(view).0),
            Hint::pair(in_view(View::Crop, Key::PageUp), in_view(View::Crop, Key::PageDown), text::ZOOM),
            Hint::new(in_view(View::Tiles, Key::Delete), text::CLEAR),
        ])
    }
}
