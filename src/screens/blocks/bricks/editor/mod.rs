//! The brick editor. Every change is saved as it is made.

mod draft;
mod view;

use draft::Draft;
use view::Layout;

use super::trial;
use crate::blocks::formats::brick_file;
use crate::blocks::{Brick, COLORS, Pivot};
use crate::gfx::Canvas;
use crate::input::{Button, Command, Event, Key, Scope};
use crate::screens::blocks::input::stroke::cells_between;
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::screens::dialogs::prompts::color_prompt;
use crate::screens::{Context, Navigation, Route, Screen};
use crate::services::jobs::Mailbox;
use crate::store::blocks::brick_sets::{self, BrickSet};
use crate::text::{bricks as text, common};
use crate::ui::{Focus, Hint, Hints};

#[derive(Clone, Copy, PartialEq)]
enum Target {
    /// Column and row from the top left.
    Cell(i32, i32),
    Pivot(Pivot),
    Code,
    Color(usize),
    OtherColor,
    Brick(usize),
    /// An arrow that leads to this brick on another page.
    Page(usize),
    Add,
    Duplicate,
    Delete,
    Undo,
    Name,
    PivotMode,
    Try,
    Watch,
}

pub struct Editor {
    name: String,
    comments: Vec<String>,
    draft: Draft,
    focus: Focus<Target>,
    placing_pivot: bool,
    /// While the mouse is dragged, whether it fills cells, and the last cell that it was on.
    stroke: Option<(bool, (i32, i32))>,
    /// The current brick as a prompt has changed it.
    typed: Mailbox<Brick>,
}

impl Editor {
    pub fn new(set: BrickSet) -> Editor {
        let (focus, typed) = Default::default();
        Editor {
            name: set.name,
            comments: set.comments,
            draft: Draft::new(set.bricks),
            focus,
            placing_pivot: false,
            stroke: None,
            typed,
        }
    }

    /// The bricks that have cells; none if there are no such.
    fn playable(&self) -> Option<BrickSet> {
        let bricks: Vec<_> =
            self.draft.bricks().iter().filter(|brick| !brick.shape.is_empty()).cloned().collect();
        (!bricks.is_empty()).then(|| BrickSet {
            name: self.name.clone(),
            bricks,
            comments: self.comments.clone(),
        })
    }

    /// A set with no cells at all is not a set, so the file then keeps what it had.
    pub fn save(&self, cx: &mut Context) {
        if let Some(set) = self.playable().filter(|set| cx.bricks.chosen() != Some(set)) {
            cx.bricks.choose(set.clone(), &mut cx.settings, &mut cx.notices);
            cx.autosave.add_write(self.name.clone(), move |store| brick_sets::save(store, &set));
        }
    }

    fn press(&mut self, target: Target, cx: &mut Context) {
        let (brick, typed) = (self.draft.current().clone(), self.typed.clone());
        match target {
            Target::Cell(column, row) => {
                self.draft.edit(|brick| brick.shape = brick.shape.toggled(column, row))
            }
            Target::Pivot(pivot) => {
                self.draft.edit(|brick| brick.pivot = pivot);
                self.placing_pivot = false;
            }
            Target::Code => cx.open(Prompt::for_text(
                text::CODE,
                text::CODE_ADVICE,
                &format!("{:#}", brick.shape),
                move |code, _| {
                    let read = brick_file::parse(&code).map_err(|error| brick_sets::explain(error.kind))?;
                    typed.put(Brick { shape: read[0].shape, ..brick.clone() });
                    Ok(Accepted::Done)
                },
            )),
            Target::Color(index) => self.draft.edit(|brick| brick.color = COLORS[index]),
            Target::OtherColor => {
                cx.open(color_prompt(text::COLOR, brick.color, move |color, _| {
                    typed.put(Brick { color, ..brick.clone() })
                }));
            }
            Target::Name => cx.open(Prompt::for_text(
                text::NAME,
                text::NAME_ADVICE,
                &brick.name.clone(),
                move |name, _| {
                    if name.chars().count() > brick_sets::MAX_NAME_CHARS {
                        return Err(text::NAME_TOO_LONG.of(brick_sets::MAX_NAME_CHARS));
                    }
                    typed.put(Brick { name, ..brick.clone() });
                    Ok(Accepted::Done)
                },
            )),
            Target::Brick(index) | Target::Page(index) => {
                self.draft.select(index);
                self.focus.choose(Target::Brick(index));
            }
            Target::Add => {
                self.draft.add_blank();
                (self.focus, self.placing_pivot) = (Focus::default(), false);
            }
            Target::Duplicate => self.draft.duplicate(),
            Target::Delete => self.draft.delete(),
            Target::Undo => self.draft.undo(),
            Target::PivotMode => {
                self.placing_pivot ^= true;
                if self.placing_pivot {
                    self.focus.choose(Target::Pivot(brick.pivot));
                    cx.notices.inform(text::PIVOT_ADVICE);
                }
            }
            Target::Try | Target::Watch => match self.playable() {
                Some(set) => {
                    let setup = trial::setup(&set, cx);
                    cx.go_to(if target == Target::Watch {
                        Route::WatchComputer(setup)
                    } else {
                        Route::TryBricks(setup)
                    });
                }
                None => cx.notices.inform(text::DRAW_FIRST),
            },
        }
    }

    /// Returns whether the key was a shortcut. The keys that move the focus never are.
    fn shortcut(&mut self, key: Key, ctrl: bool, cx: &mut Context) -> bool {
        match (key, cx.settings.keys.command(key, Scope::Both).filter(|_| !key.is_menu_key())) {
            (Key::Escape, _) if self.placing_pivot => self.placing_pivot = false,
            (Key::Escape, _) => cx.go(Navigation::Back),
            (Key::Delete, _) => self.press(Target::Delete, cx),
            (Key::PageUp, _) => self.draft.select(self.draft.index().saturating_sub(1)),
            (Key::PageDown, _) => self.draft.select(self.draft.index() + 1),
            (Key::Char('Z'), _) if ctrl => self.draft.undo(),
            (_, Some(Command::Undo)) => self.draft.undo(),
            (_, Some(Command::Redo)) => self.draft.redo(),
            (_, Some(Command::NewGame)) => self.press(Target::Try, cx),
            _ => return false,
        }
        true
    }

    fn point(&mut self, event: Event, cx: &mut Context) {
        let layout = Layout::new(self, &cx.ui);
        if let (Event::Click(Button::Right), Some(pivot)) = (event, layout.pointed_pivot(&cx.ui)) {
            return self.press(Target::Pivot(pivot), cx);
        }
        let pressed = self.focus.handle(event, &layout.targets, &mut cx.ui);
        if let Some(target) = pressed {
            self.press(target, cx);
        }
        let Some(Target::Cell(column, row)) = self.focus.current(&layout.targets) else { return };
        let filled = self.draft.current().shape.has(column, row);
        match event {
            Event::Click(Button::Left) if matches!(pressed, Some(Target::Cell(..))) => {
                self.stroke = Some((filled, (column, row)))
            }
            Event::PointerMoved => {
                let Some((fills, last)) = self.stroke.filter(|&(_, last)| last != (column, row)) else {
                    return;
                };
                for (x, y) in cells_between(last, (column, row)) {
                    if self.draft.current().shape.has(x, y) != fills {
                        self.draft.continue_edit(|brick| brick.shape = brick.shape.toggled(x, y));
                    }
                }
                self.stroke = Some((fills, (column, row)));
                cx.ui.repaint();
            }
            _ => {}
        }
    }

    /// An edit made in another program becomes one more step, which can be undone.
    fn follow_file(&mut self, cx: &Context) {
        if let Some(set) = cx
            .bricks
            .chosen()
            .cloned()
            .filter(|set| set.name == self.name && self.playable().is_some_and(|own| own != *set))
        {
            self.draft.replace_all(set.bricks);
            self.comments = set.comments;
        }
    }
}

impl Screen for Editor {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let before = self.draft.bricks().to_vec();
        match event {
            Event::Refresh | Event::FocusGained => {
                self.follow_file(cx);
                if let Some(typed) = self.typed.take() {
                    self.draft.edit(|brick| *brick = typed);
                }
            }
            Event::ClickEnded | Event::FocusLost => self.stroke = None,
            Event::Press(press) if self.shortcut(press.key, press.ctrl, cx) => {}
            _ => self.point(event, cx),
        }
        if self.draft.bricks() != before {
            self.save(cx);
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        Layout::new(self, &cx.ui).paint(canvas, self, cx);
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
