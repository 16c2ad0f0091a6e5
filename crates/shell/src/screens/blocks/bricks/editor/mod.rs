//! The brick editor. Every change is saved as it is made, and chooses the set.

mod draft;
mod layout;
mod prompts;
mod target;
mod view;

use draft::Draft;
use layout::Layout;
use target::{EditorButton, GridMode, Target};
use view::EditorView;

use super::trial;
use crate::blocks::{Brick, COLORS, Setup};
use crate::gfx::{Canvas, Point};
use crate::input::{Button, Command, Event, Key, Press, Scope};
use crate::screens::blocks::input::stroke::cells_between;
use crate::screens::{Context, Navigation, Route, Screen};
use crate::services::bricks::SetWriter;
use crate::services::jobs::Mailbox;
use crate::store::blocks::brick_sets::{self, BrickSet};
use crate::text::{bricks as text, common};
use crate::ui::{Focus, Hint, Hints};

/// A drag of the mouse over the grid.
struct Stroke {
    /// If not, it empties the cells that it crosses.
    fills: bool,
    last_cell: Point,
}

pub struct Editor {
    name: String,
    comments: Vec<String>,
    draft: Draft,
    /// As they were opened or last saved.
    saved_bricks: Vec<Brick>,
    writer: SetWriter,
    focus: Focus<Target>,
    mode: GridMode,
    stroke: Option<Stroke>,
    /// The current brick as a prompt has changed it.
    changed_brick: Mailbox<Brick>,
}

impl Editor {
    pub fn new(set: BrickSet) -> Editor {
        Editor {
            writer: SetWriter::new(&set),
            name: set.name,
            comments: set.comments,
            draft: Draft::new(set.bricks.clone()),
            saved_bricks: set.bricks,
            focus: Focus::default(),
            mode: GridMode::Cells,
            stroke: None,
            changed_brick: Mailbox::default(),
        }
    }

    /// The set without its blank bricks; none if all are blank.
    fn playable_set(&self) -> Option<BrickSet> {
        let bricks: Vec<_> =
            self.draft.bricks().iter().filter(|brick| !brick.shape.is_empty()).cloned().collect();
        if bricks.is_empty() {
            return None;
        }
        Some(BrickSet { comments: self.comments.clone(), ..BrickSet::new(self.name.clone(), bricks) })
    }

    /// While all the bricks are blank, the file keeps what it had.
    fn save(&mut self, cx: &mut Context) {
        let Some(set) = self.playable_set() else { return };
        if set.bricks != self.saved_bricks {
            self.saved_bricks.clone_from(&set.bricks);
            cx.bricks.choose(set.clone(), cx.rules.current(&cx.settings), &mut cx.settings, &mut cx.notices);
            cx.bricks.save(set, &self.writer, &mut cx.autosave);
        }
    }

    /// An edit made in another program becomes one more step, which can be undone.
    fn take_outside_edit(&mut self, cx: &Context) {
        let stored = match cx.bricks.chosen() {
            Some(chosen) if chosen.name == self.name => Some(chosen.clone()),
            // A new set is not chosen yet, but a file may have taken its name.
            _ if cx.autosave.has_saved(&self.name) => brick_sets::load(&cx.store, &self.name).ok(),
            _ => None,
        };
        let Some(stored) = stored else { return };
        if stored.bricks != self.saved_bricks {
            self.writer = SetWriter::new(&stored);
            self.draft.replace_all(stored.bricks.clone());
            self.saved_bricks = stored.bricks;
        }
        self.comments = stored.comments;
    }

    fn press(&mut self, target: Target, cx: &mut Context) {
        match target {
            Target::Cell { column, row } => {
                self.draft.edit(|brick| brick.shape = brick.shape.toggled(column, row));
            }
            Target::Pivot(pivot) => {
                self.draft.edit(|brick| brick.pivot = pivot);
                self.mode = GridMode::Cells;
            }
            Target::Code => cx.open(prompts::code(self.draft.current(), &self.changed_brick)),
            Target::Color(index) => self.draft.edit(|brick| brick.color = COLORS[index]),
            Target::OtherColor => {
                cx.open(prompts::color(self.draft.current(), self.draft.index(), &self.changed_brick))
            }
            Target::Brick(index) | Target::Page(index) => {
                self.draft.select(index);
                self.focus.choose(Target::Brick(index));
            }
            Target::Button(button) => self.press_button(button, cx),
        }
    }

    fn press_button(&mut self, button: EditorButton, cx: &mut Context) {
        match button {
            EditorButton::Add => {
                self.draft.add_blank();
                self.focus = Focus::default();
                self.mode = GridMode::Cells;
            }
            EditorButton::Duplicate => self.draft.duplicate(),
            EditorButton::Delete => self.draft.delete(),
            EditorButton::Undo => self.draft.undo(),
            EditorButton::Name => cx.open(prompts::name(self.draft.current(), &self.changed_brick)),
            EditorButton::Pivot => self.toggle_mode(),
            EditorButton::Try => self.start_trial(Route::TryBricks, cx),
            EditorButton::Watch => self.start_trial(Route::WatchComputer, cx),
        }
    }

    fn toggle_mode(&mut self) {
        match self.mode {
            GridMode::Pivots => self.mode = GridMode::Cells,
            GridMode::Cells => {
                self.mode = GridMode::Pivots;
                self.focus.choose(Target::Pivot(self.draft.current().pivot));
            }
        }
    }

    fn start_trial(&self, route: fn(Setup) -> Route, cx: &mut Context) {
        let Some(set) = self.playable_set() else {
            cx.notices.inform(text::DRAW_FIRST);
            return;
        };
        let setup = trial::setup(&set, cx);
        cx.go_to(route(setup));
    }

    /// Returns whether the key was a shortcut. The keys that move the focus never are.
    fn handle_shortcut(&mut self, press: Press, cx: &mut Context) -> bool {
        match press.key {
            Key::Escape if self.mode == GridMode::Pivots => self.mode = GridMode::Cells,
            Key::Escape => cx.go(Navigation::Back),
            Key::Delete => self.draft.delete(),
            Key::PageUp => self.draft.select(self.draft.index().saturating_sub(1)),
            Key::PageDown => self.draft.select(self.draft.index() + 1),
            Key::Char('Z') if press.ctrl => self.draft.undo(),
            key if key.is_menu_key() => return false,
            key => match cx.settings.keys.command(key, Scope::Both) {
                Some(Command::Undo) => self.draft.undo(),
                Some(Command::Redo) => self.draft.redo(),
                Some(Command::NewGame) => self.start_trial(Route::TryBricks, cx),
                _ => return false,
            },
        }
        true
    }

    /// Moves the focus, presses what it is on, and draws with the mouse.
    fn handle_on_targets(&mut self, event: Event, cx: &mut Context) {
        let layout = Layout::new(&self.draft, self.mode, &cx.ui);
        if event == Event::Click(Button::Right)
            && let Some(pivot) = layout.pointed_pivot(&cx.ui)
        {
            self.press(Target::Pivot(pivot), cx);
            return;
        }

        let pressed = self.focus.handle(event, &layout.targets, &mut cx.ui);
        if let Some(target) = pressed {
            self.press(target, cx);
        }

        let Some(Target::Cell { column, row }) = self.focus.current(&layout.targets) else { return };
        let cell = Point::new(column, row);
        if event == Event::Click(Button::Left) && matches!(pressed, Some(Target::Cell { .. })) {
            let fills = self.draft.current().shape.has(column, row);
            self.stroke = Some(Stroke { fills, last_cell: cell });
        } else if event == Event::PointerMoved {
            self.extend_stroke(cell, cx);
        }
    }

    fn extend_stroke(&mut self, cell: Point, cx: &mut Context) {
        let Some(stroke) = &mut self.stroke else { return };
        if stroke.last_cell == cell {
            return;
        }
        for (column, row) in cells_between((stroke.last_cell.x, stroke.last_cell.y), (cell.x, cell.y)) {
            if self.draft.current().shape.has(column, row) != stroke.fills {
                self.draft.continue_edit(|brick| brick.shape = brick.shape.toggled(column, row));
            }
        }
        stroke.last_cell = cell;
        cx.ui.repaint();
    }
}

impl Screen for Editor {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let old_bricks = self.draft.bricks().to_vec();
        match event {
            Event::Refresh | Event::FocusGained => {
                while let Some(name) = self.writer.new_name.take() {
                    self.name = name;
                }
                self.take_outside_edit(cx);
                if let Some(changed) = self.changed_brick.take() {
                    self.draft.edit(|brick| *brick = changed);
                }
            }
            Event::ClickEnded | Event::FocusLost => self.stroke = None,
            Event::Press(press) => {
                if !self.handle_shortcut(press, cx) {
                    self.handle_on_targets(event, cx);
                }
            }
            _ => self.handle_on_targets(event, cx),
        }
        if self.draft.bricks() != old_bricks {
            self.save(cx);
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let layout = Layout::new(&self.draft, self.mode, &cx.ui);
        let focused = self.focus.current(&layout.targets);
        let view = EditorView { set_name: &self.name, draft: &self.draft, mode: self.mode, focused };
        view.paint(canvas, &layout, cx);
    }

    fn hints(&self, cx: &Context) -> Hints {
        let key = |command| cx.settings.keys.main_key(command).filter(|key| !key.is_menu_key());
        Hints::from_iter([
            Hint::arrows(common::MOVE),
            Hint::new(Key::Space, text::DRAW),
            Hint::new(Key::Escape, common::BACK),
            Hint::pair(Key::PageUp, Key::PageDown, text::BRICK),
            Hint::new(key(Command::Undo), common::UNDO),
            Hint::new(key(Command::Redo), common::REDO),
            Hint::new(key(Command::NewGame), text::TRY),
        ])
    }
}
