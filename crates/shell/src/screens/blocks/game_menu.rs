//! The dialog over a game that is paused or over: room for a picture of it, and a button for each choice.

use super::view::set_label;
use crate::blocks::Setup;
use crate::gfx::{Canvas, Rect, Size};
use crate::input::{Event, Key};
use crate::screens::Context;
use crate::text::{Msg, blocks as text, common};
use crate::ui::{ButtonState, Dialog, Focus, Hint, Hints, MenuCue, Symbol, Ui};

// Lengths in unscaled pixels.
const BUTTON_PITCH: i32 = 32;
const GAP: i32 = 4;
const HELP_HEIGHT: i32 = 22;
/// In a lower window the results need the room that the help would take.
const MIN_HEIGHT_FOR_HELP: i32 = 400;
const MIN_WIDTH_FOR_COLUMNS: i32 = 440;

/// What a button shows, and what is said of it while it is selected.
#[derive(Clone, Copy)]
pub struct Item {
    symbol: Symbol,
    label: Msg,
    help: Msg,
}

impl Item {
    pub const RESUME: Item = Item::new(Symbol::Play, text::RESUME, text::RESUME_HELP);
    pub const NEW_GAME: Item = Item::new(Symbol::Again, common::NEW_GAME, text::AGAIN_HELP);
    pub const PLAY_AGAIN: Item = Item::NEW_GAME.labelled(common::PLAY_AGAIN);
    pub const WATCH: Item = Item::new(Symbol::Film, text::WATCH, text::WATCH_HELP);
    pub const REVIEW: Item = Item::new(Symbol::Lens, text::coach::REVIEW, text::coach::REVIEW_HELP);
    pub const BRING_BACK: Item = Item::new(Symbol::Undo, common::BRING_BACK_LONG, text::BRING_BACK_HELP);
    pub const OPTIONS: Item = Item::new(Symbol::Sliders, common::OPTIONS, text::OPTIONS_HELP);
    pub const HOME: Item = Item::new(Symbol::Home, common::HOME, text::HOME_HELP);

    pub const fn new(symbol: Symbol, label: Msg, help: Msg) -> Item {
        Item { symbol, label, help }
    }

    pub const fn labelled(self, label: Msg) -> Item {
        Item { label, ..self }
    }
}

pub struct GameMenu<A> {
    title: Msg,
    choices: Vec<(Item, A)>,
    /// The room above the choices, in unscaled pixels. A wide one puts them in two columns.
    body: Size,
    shows_results: bool,
    /// Shown under the title, in a line of this height.
    set_name: String,
    set_height: i32,
    /// An index into `choices`.
    focus: Focus<usize>,
}

struct Parts {
    dialog: Dialog,
    body: Rect,
    buttons: Vec<(usize, Rect)>,
    help: Rect,
}

impl<A: Copy> GameMenu<A> {
    pub fn new(title: Msg, choices: Vec<(Item, A)>, body: Size) -> Self {
        GameMenu {
            title,
            choices,
            body,
            shows_results: false,
            set_name: String::new(),
            set_height: 0,
            focus: Focus::default(),
        }
    }

    pub fn for_results(title: Msg, choices: Vec<(Item, A)>, body: Size) -> Self {
        GameMenu { shows_results: true, ..GameMenu::new(title, choices, body) }
    }

    /// With the name of the game's brick set, if it has one of its own.
    pub fn with_set(self, setup: &Setup) -> Self {
        let set_height = if setup.set_name.is_empty() { 0 } else { set_label::HEIGHT };
        GameMenu { set_name: setup.set_name.clone(), set_height, ..self }
    }

    pub fn focused_on(mut self, action: A) -> Self
    where
        A: PartialEq,
    {
        self.focus.choose(self.choices.iter().position(|&(_, other)| other == action).unwrap_or(0));
        self
    }

    /// Where the window is too low, it is the body that gives way.
    fn parts(&self, ui: &Ui) -> Parts {
        let columns = if self.body.w >= MIN_WIDTH_FOR_COLUMNS { 2 } else { 1 };
        let rows = self.choices.len().div_ceil(columns);
        let has_help = !self.shows_results || ui.content().h >= ui.px(MIN_HEIGHT_FOR_HELP);
        let help_height = if has_help { HELP_HEIGHT } else { 0 };
        let buttons_height = rows as i32 * BUTTON_PITCH;
        let size = Size::new(self.body.w, self.body.h + buttons_height + help_height);
        let dialog = Dialog::with_subtitle(ui, self.set_height, size, 0);

        let gap = ui.px(GAP);
        let mut body = dialog.body;
        let help = body.cut_bottom(ui.px(help_height)).moved(0, gap);
        let mut grid = body.cut_bottom(ui.px(buttons_height));
        grid.cut_top(gap);
        body.cut_bottom(gap);
        let mut buttons = Vec::new();
        for index in 0..self.choices.len() {
            let row = grid.row(index / columns, rows, gap);
            let is_alone = index + 1 == self.choices.len() && index % columns == 0;
            buttons.push((index, if is_alone { row } else { row.column(index % columns, columns, gap) }));
        }
        Parts { dialog, body, buttons, help }
    }

    pub fn handle(&mut self, event: Event, cx: &mut Context) -> Option<A> {
        // A player who is still hammering the drop key should get to see the results.
        if self.shows_results && event.key() == Some(Key::Space) {
            return None;
        }
        let buttons = self.parts(&cx.ui).buttons;
        let before = self.focus.current(&buttons);
        if let Some(index) = self.focus.handle(event, &buttons, &mut cx.ui) {
            return Some(self.choices[index].1);
        }

        // As in a list, a fresh press at an end wraps round.
        let Event::Press(press) = event else { return None };
        let wraps = self.focus.current(&buttons) == before && !press.repeat;
        match press.key {
            Key::Home | Key::PageUp => self.focus.choose(0),
            Key::Down if wraps => self.focus.choose(0),
            Key::End | Key::PageDown => self.focus.choose(buttons.len() - 1),
            Key::Up if wraps => self.focus.choose(buttons.len() - 1),
            _ => return None,
        }
        cx.ui.cue = Some(MenuCue::Moved);
        None
    }

    pub fn hints(&self) -> Hints {
        let has_columns = self.body.w >= MIN_WIDTH_FOR_COLUMNS;
        Hints::from_iter([
            if has_columns {
                Hint::arrows(common::MOVE)
            } else {
                Hint::pair(Key::Up, Key::Down, common::MOVE)
            },
            Hint::new(Key::Enter, common::SELECT),
            Hint::new(Key::Escape, common::BACK),
        ])
    }

    /// Returns the body, for the caller to paint.
    pub fn paint(&self, canvas: &mut Canvas, cx: &Context) -> Rect {
        let ui = &cx.ui;
        let Parts { dialog, body, buttons, help } = self.parts(ui);
        dialog.paint(canvas, ui.say(self.title), ui);
        set_label::paint(canvas, dialog.subtitle, &self.set_name, ui);

        let selected = self.focus.current(&buttons).unwrap_or(0);
        for (&(item, _), (index, area)) in self.choices.iter().zip(buttons) {
            ui.symbol_button(
                canvas,
                area,
                item.symbol,
                ui.say(item.label),
                ButtonState::selected_if(index == selected),
            );
        }
        if !help.is_empty() {
            canvas.text(help, ui.small().centred(), ui.say(self.choices[selected].0.help));
        }
        body
    }
}
