//! Practice: no gravity, unlimited undo, a field to paint, a queue to set and fumen pages to step through.

mod brush;
mod history;
mod maker;
mod page_view;
mod restart;
mod shortcut;
mod tools;

use std::mem::discriminant;
use std::rc::Rc;

use brush::Brush;
use history::{History, Source};
use maker::Maker;
use shortcut::{CtrlRollback, Shortcut};
use tools::{Choice, ToolResult, Tools};

use super::adviser::{Adviser, Question};
use super::game_menu::GameMenu;
use super::input::controls::{self, Keys};
use super::shelf;
use super::view::game_view::{GameView, paint_banner};
use super::view::layout::{Layout, SideButton};
use crate::blocks::formats::fumen::{self, Page};
use crate::blocks::{Game, Run, Setup};
use crate::gfx::{Canvas, Point, Size};
use crate::input::{Button, Command, Event, Key, PadUse, Press};
use crate::screens::{Context, Navigation, Place, Route, Screen};
use crate::sound::Mood;
use crate::text::blocks::{self as text, coach, practice};
use crate::text::common;
use crate::ui::{Hint, Hints, Symbol, colors};

pub struct Practice {
    history: History,
    view: GameView,
    ctrl_rollback: CtrlRollback,
    brush: Brush,
    menu: Option<GameMenu<Choice>>,
    tools: Tools,
    /// What the adviser is asked, while it is switched on.
    question: Option<Question<'static>>,
    adviser: Adviser,
}

impl Practice {
    pub fn new(setup: Setup, pages: Vec<Page>, cx: &mut Context) -> Practice {
        let game = Game::new(Setup { handling: cx.settings.handling, ..setup });
        let view = GameView::new(&game, cx);
        let source = Source { pages: pages.into(), ..Source::default() };
        page_view::announce_comment(&source, &game, cx);

        let practice = Practice {
            history: History::new(game, source),
            view,
            ctrl_rollback: CtrlRollback::default(),
            brush: Brush::default(),
            menu: None,
            tools: Tools::default(),
            question: None,
            adviser: Adviser::default(),
        };
        practice.save(cx);
        practice
    }

    /// Only the position is saved for Continue, not the steps that led to it.
    fn save(&self, cx: &mut Context) {
        cx.shelves.blocks.set_current(&Run::new(self.history.game().position()));
    }

    /// Gives the game an input or a tick.
    fn play(&mut self, play: impl FnOnce(&mut Game), cx: &mut Context) {
        let completed_step = self.history.play(play);
        if completed_step {
            self.save(cx);
        }
        self.view.observe(self.history.game(), cx);
    }

    /// Changes the position by any means other than play.
    fn change(&mut self, change: impl FnOnce(&mut History), cx: &mut Context) {
        let old_size = self.field_size();
        change(&mut self.history);
        // A fumen, or the undoing of one, may bring a field of another size.
        if self.field_size() != old_size {
            self.brush.reset_position();
        }
        self.view = GameView::new(self.history.game(), cx);
        self.save(cx);
        cx.ui.repaint();
    }

    fn field_size(&self) -> Size {
        let field = self.history.game().field();
        Size::new(field.columns(), field.rows())
    }

    fn replace_game(&mut self, game: Game, source: Source, cx: &mut Context) {
        self.change(|history| history.replace(game, source), cx);
    }

    /// Starts from a page, or with no pages from the set-up with new bricks.
    fn start_page(&mut self, pages: Rc<[Page]>, page_index: usize, seed: u64, cx: &mut Context) {
        let is_turn = page_index != self.history.source().page_index
            && Rc::ptr_eq(&pages, &self.history.source().pages);
        let mut setup = Setup { seed, ..self.history.game().setup().clone() };
        if page_index < pages.len() {
            setup = fumen::setup(&pages, page_index, setup);
        }
        let source = Source { pages, page_index, ..Source::default() };
        if is_turn {
            self.change(|history| history.turn_page(Game::new(setup), source), cx);
        } else {
            self.replace_game(Game::new(setup), source, cx);
        }
        page_view::announce_comment(self.history.source(), self.history.game(), cx);
    }

    /// Does nothing past the first page or the last.
    fn turn_page(&mut self, step: isize, cx: &mut Context) {
        let source = self.history.source();
        if let Some(index) = source.page_index.checked_add_signed(step)
            && index < source.pages.len()
        {
            self.start_page(Rc::clone(&source.pages), index, cx.fresh_seed(), cx);
        }
    }

    fn start_again(&mut self, cx: &mut Context) {
        let source = self.history.source().clone();
        let fresh_bags = cx.settings.fresh_bags;
        let Some(edited) = &source.edited else {
            let seed = if fresh_bags { cx.fresh_seed() } else { self.history.game().setup().seed };
            return self.start_page(source.pages, source.page_index, seed, cx);
        };
        let (game, source) = restart::again(edited, &source, fresh_bags, cx.fresh_seed());
        self.replace_game(game, source, cx);
    }

    /// Switches a question on, or off if it is on.
    fn toggle(&mut self, question: Question<'static>) {
        let is_on = self.question.is_some_and(|asked| discriminant(&asked) == discriminant(&question));
        self.question = if is_on { None } else { Some(question) };
        self.adviser = Adviser::default();
    }

    fn clear_field(&mut self, cx: &mut Context) {
        let position = self.history.game().position();
        let setup = Setup { board: String::new(), queue: Vec::new(), held_brick: None, ..position };
        self.replace_game(Game::new(setup), Source::default(), cx);
    }

    fn open_menu(&mut self, cx: &Context) {
        self.history.play(Game::forget_keys);
        self.menu = Some(tools::menu(cx));
    }

    fn handle_in_menu(&mut self, event: Event, cx: &mut Context) {
        let Some(menu) = &mut self.menu else { return };
        if event.key().is_some_and(|key| shortcut::closes_menu(key, cx)) {
            self.choose(Choice::Resume, cx);
        } else if let Some(choice) = menu.handle(event, cx) {
            self.choose(choice, cx);
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        self.menu = None;
        self.history.play(|game| game.set_handling(cx.settings.handling));
        match choice {
            Choice::Resume => {}
            Choice::SetQueue => cx.open(self.tools.queue_prompt(self.history.game())),
            Choice::OpenFumen => cx.open(self.tools.fumen_prompt()),
            Choice::CopyFumen => self.tools.copy_fumen(self.history.game(), cx),
            Choice::CopyText => self.tools.copy_text(self.history.game(), cx),
            Choice::Solve => self.toggle(Question::PerfectClear),
            Choice::Mirror => {
                let (game, source) = restart::mirrored(self.history.game(), self.history.source());
                self.replace_game(game, source, cx);
            }
            Choice::FreshBags => {
                cx.settings.fresh_bags = !cx.settings.fresh_bags;
                self.menu = Some(tools::menu(cx).focused_on(Choice::FreshBags));
            }
            Choice::MakePuzzle => match Maker::new(self.history.game(), cx) {
                Ok(maker) => cx.open(maker),
                Err(reason) => cx.notices.warn(reason),
            },
            Choice::PaintWithKeys => self.brush.cursor = Some(Point::new(0, 0)),
            Choice::StartAgain => self.start_again(cx),
            Choice::ClearField => self.clear_field(cx),
            Choice::BringBack => {
                shelf::bring_back(cx);
            }
            Choice::Options => {
                self.open_menu(cx);
                cx.go_to(Route::Options);
            }
            Choice::Home => cx.go(Navigation::Home),
        }
    }

    fn collect_tool_results(&mut self, cx: &mut Context) {
        while let Some(result) = self.tools.take_result() {
            match result {
                ToolResult::Queue { held, pattern } => {
                    let (game, source) = restart::with_pattern(
                        self.history.game(),
                        held,
                        Rc::new(pattern),
                        self.history.source(),
                        cx.fresh_seed(),
                    );
                    self.replace_game(game, source, cx);
                }
                ToolResult::Pages(pages) => self.start_page(pages.into(), 0, cx.fresh_seed(), cx),
                ToolResult::Puzzles => cx.opener.paste(&mut cx.notices),
                ToolResult::Copied(notice) => cx.notices.inform(notice),
                ToolResult::Failed(reason) => cx.notices.warn(reason),
            }
        }
    }

    fn press(&mut self, press: Press, cx: &mut Context) {
        if self.handle_cursor_key(press.key, cx) {
            return;
        }
        self.ctrl_rollback.observe(press, &mut self.history);
        match Shortcut::from_press(press, cx) {
            Some(shortcut) => self.run_shortcut(shortcut, cx),
            None => self.steer(Event::Press(press), cx),
        }
    }

    /// Returns whether the key was one of the cursor's.
    fn handle_cursor_key(&mut self, key: Key, cx: &mut Context) -> bool {
        let Some(cursor) = self.brush.cursor else { return false };
        if let Some((right, down)) = key.arrow() {
            self.brush.move_cursor(right, down, self.field_size());
            return true;
        }
        match key {
            Key::Space | Key::Enter => {
                let paint = self.brush.paint_to_apply(self.history.game(), cursor);
                self.change(|history| history.edit(|game| game.paint(cursor.x, cursor.y, paint)), cx);
            }
            Key::Tab => self.brush.select_next_paint(),
            Key::Escape => self.brush.cursor = None,
            _ => return false,
        }
        true
    }

    fn run_shortcut(&mut self, shortcut: Shortcut, cx: &mut Context) {
        match shortcut {
            Shortcut::OpenMenu => self.open_menu(cx),
            Shortcut::Undo => self.change(History::undo, cx),
            Shortcut::Redo => self.change(History::redo, cx),
            Shortcut::Copy => self.choose(Choice::CopyFumen, cx),
            Shortcut::Paste => self.tools.paste_fumen(cx),
            Shortcut::StartAgain => self.choose(Choice::StartAgain, cx),
            Shortcut::BringBack => self.choose(Choice::BringBack, cx),
            Shortcut::ToggleAdvice => self.toggle(Question::BestPlace),
            Shortcut::ToggleSolver => self.toggle(Question::PerfectClear),
            Shortcut::PreviousPage => self.turn_page(-1, cx),
            Shortcut::NextPage => self.turn_page(1, cx),
        }
    }

    fn steer(&mut self, event: Event, cx: &mut Context) {
        if self.brush.cursor.is_some() {
            return;
        }
        if let Some(input) = Keys::Usual.input(event, cx) {
            self.play(|game| game.input(input.action, input.down), cx);
        }
    }

    fn click(&mut self, button: Button, cx: &mut Context) {
        let layout = Layout::new(self.history.game(), cx);
        if let Some((x, y)) = layout.well.pointed_cell(&cx.ui) {
            let paint = self.brush.begin_stroke(self.history.game(), Point::new(x, y), button);
            self.change(|history| history.edit(|game| game.paint(x, y, paint)), cx);
            return;
        }
        match layout.pointed_button(&cx.ui) {
            Some(SideButton::Upper) => self.change(History::undo, cx),
            Some(SideButton::Lower) => self.open_menu(cx),
            None => self.brush.select_pointed_paint(layout.figures, &cx.ui),
        }
    }

    fn drag(&mut self, cx: &mut Context) {
        let layout = Layout::new(self.history.game(), cx);
        let Some((x, y)) = layout.well.pointed_cell(&cx.ui) else { return };
        if let Some(segment) = self.brush.extend_stroke(Point::new(x, y)) {
            self.change(|history| history.continue_edit(|game| segment.apply(game)), cx);
        }
    }
}

impl Screen for Practice {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Refresh => self.collect_tool_results(cx),
            Event::ClickEnded | Event::FocusLost => self.brush.end_stroke(),
            _ if self.menu.is_some() => self.handle_in_menu(event, cx),
            Event::Click(button) => self.click(button, cx),
            Event::PointerMoved => self.drag(cx),
            Event::Press(press) => self.press(press, cx),
            _ => self.steer(event, cx),
        }
        self.adviser.update(self.question, self.history.game(), cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.view.tick(cx);
        self.play(Game::tick, cx);
        self.adviser.update(self.question, self.history.game(), cx);
    }

    fn ticks_to_change(&self) -> Option<u32> {
        self.view.ticks_to_change(self.history.game())
    }

    fn pastes_itself(&self) -> bool {
        self.menu.is_none()
    }

    fn is_lively(&self) -> bool {
        self.menu.is_none()
    }

    fn place(&self) -> Place {
        Place::Stage
    }

    fn mood(&self) -> Option<Mood> {
        if self.menu.is_some() { None } else { Some(Mood::Blocks) }
    }

    fn pad_use(&self) -> PadUse {
        if self.menu.is_some() || self.brush.cursor.is_some() { PadUse::Menu } else { PadUse::Blocks }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let game = self.history.game();
        let source = self.history.source();
        let layout = Layout::new(game, cx);

        self.view.paint(canvas, &layout, game, 0, cx);
        page_view::paint_target(canvas, &layout.well, source, game, cx);
        self.brush.paint_palette(canvas, layout.figures, source, game, cx);
        self.brush.paint_cursor(canvas, &layout.well, ui);
        page_view::paint_comment(canvas, layout.notes, source, ui);
        self.adviser.paint(canvas, &layout, game, cx);
        layout.paint_button(canvas, SideButton::Upper, (Symbol::Undo, common::UNDO), self.menu.is_none(), ui);
        layout.paint_button(
            canvas,
            SideButton::Lower,
            (Symbol::Sliders, text::TOOLS),
            self.menu.is_none(),
            ui,
        );

        if let Some(menu) = &self.menu {
            menu.paint(canvas, cx);
        } else if game.is_over() {
            paint_banner(canvas, layout.well.area, text::NO_ROOM, colors::CORAL, cx);
        }
    }

    fn hints(&self, cx: &Context) -> Hints {
        if let Some(menu) = &self.menu {
            return menu.hints();
        }
        let key = |command| cx.settings.keys.main_key(command);
        let undo_redo = Hint::pair(key(Command::Undo), key(Command::Redo), text::UNDO_REDO);
        if self.brush.cursor.is_some() {
            return Hints::from_iter([
                Hint::arrows(common::MOVE),
                Hint::new(Key::Space, text::PAINT),
                Hint::new(Key::Tab, text::NEXT_PAINT),
                undo_redo,
                Hint::new(Key::Escape, common::BACK),
            ]);
        }

        let own = [
            Hint::new(Key::Escape, text::TOOLS),
            Hint::new(key(Command::Hint), coach::ADVICE),
            Hint::new(key(Command::Solve), practice::SOLVE),
            undo_redo,
        ];
        let has_pages = self.history.source().pages.len() > 1;
        let pages = if has_pages { Some(Hint::pair(Key::PageUp, Key::PageDown, text::PAGES)) } else { None };
        let steering = controls::hints(Keys::Usual, self.history.game().rules(), cx);
        own.into_iter().chain(pages).chain(steering).collect()
    }
}
