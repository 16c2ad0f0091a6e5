//! Practice: no gravity, unlimited undo, a field to paint, a queue to set and fumen pages to step through.

mod adviser;
mod brush;
mod history;
mod tools;

use std::rc::Rc;

use adviser::Adviser;
use brush::Brush;
use history::{History, Source};
use tools::{Choice, News};

use super::game_menu::GameMenu;
use super::input::controls::{self, Keys};
use super::input::stroke::cells_between;
use super::view::game_view::{GameView, paint_banner};
use super::view::layout::{Layout, SideButton};
use super::view::well::tile_of;
use crate::blocks::formats::fumen::{self, Page, PagePiece};
use crate::blocks::{Game, Paint, Run, Setup};
use crate::gfx::Canvas;
use crate::input::{Button, Command, Event, Key, PadUse, Press, Scope};
use crate::services::jobs::Mailbox;

use crate::screens::{Context, Screen};
use crate::sound::Mood;

use crate::text::{Phrase, blocks as text, bot, common};
use crate::ui::{Hint, Hints, theme};

pub struct Practice {
    history: History,
    view: GameView,
    /// The game before Ctrl was last pressed, in case that was the start of a shortcut and not a turn.
    before_ctrl: Option<Game>,
    brush: Brush,
    /// While the mouse is dragged: what it paints, and the last cell that it was on.
    stroke: Option<(Option<Paint>, (i32, i32))>,
    menu: Option<GameMenu<Choice>>,
    news: Mailbox<News>,
    adviser: Adviser,
}

impl Practice {
    pub fn new(setup: Setup, pages: Vec<Page>, cx: &mut Context) -> Practice {
        let game = Game::new(Setup { handling: cx.settings.handling, ..setup });
        let (view, (brush, news)) = (GameView::new(&game, cx), Default::default());
        let practice = Practice {
            history: History::new(game, Source { pages: pages.into(), ..Source::default() }),
            view,
            before_ctrl: None,
            brush,
            stroke: None,
            menu: None,
            news,
            adviser: Adviser::default(),
        };
        practice.tell_comment(cx);
        practice.keep(cx);
        practice
    }

    /// Only the position is kept for Continue, not the steps that led to it.
    fn keep(&self, cx: &mut Context) {
        cx.shelves.blocks.set_current(&Run::new(self.history.game().position()));
    }

    fn play(&mut self, play: impl FnOnce(&mut Game), cx: &mut Context) {
        if self.history.play(play) {
            self.keep(cx);
        }
        self.view.observe(self.history.game(), cx);
    }

    fn change(&mut self, change: impl FnOnce(&mut History), cx: &mut Context) {
        let size = |history: &History| (history.game().field().columns(), history.game().field().rows());
        let old_size = size(&self.history);
        change(&mut self.history);
        // A fumen, or the undoing of one, may bring a field of another size.
        if size(&self.history) != old_size {
            (self.brush.cursor, self.stroke) = (self.brush.cursor.and(Some((0, 0))), None);
        }
        self.view = GameView::new(self.history.game(), cx);
        self.keep(cx);
        cx.ui.repaint();
    }

    /// Starts from a page, or with no pages from the set-up with new bricks.
    fn start_page(&mut self, pages: Rc<[Page]>, page: usize, cx: &mut Context) {
        let setup = Setup { seed: cx.fresh_seed(), ..self.history.game().setup().clone() };
        let setup = if page < pages.len() { fumen::setup(&pages, page, setup) } else { setup };
        self.change(|history| history.replace(Game::new(setup), Source { pages, page, edited: None }), cx);
        self.tell_comment(cx);
    }

    fn page(&self) -> Option<&Page> {
        self.history.source().pages.get(self.history.source().page)
    }

    /// A quiz is not one: it shows as the queue.
    fn comment(&self) -> Option<&str> {
        self.page()
            .map(|page| page.comment.trim())
            .filter(|text| !text.is_empty() && !text.starts_with("#Q="))
    }

    /// Where there is no room for it beside the field, it comes as a notice.
    fn tell_comment(&self, cx: &mut Context) {
        if let Some(comment) =
            self.comment().filter(|_| Layout::new(self.history.game(), cx).notes.is_empty())
        {
            cx.notices.inform(Phrase::of(comment));
        }
    }

    /// Returns whether the press was a command. A shortcut does not also act as its plain key.
    fn obey(&mut self, press: Press, cx: &mut Context) -> bool {
        let shortcut =
            if let (true, Key::Char(letter)) = (press.ctrl, press.key) { Some(letter) } else { None };
        let is_ctrl = matches!(press.key, Key::LeftCtrl | Key::RightCtrl);
        let before_ctrl =
            std::mem::replace(&mut self.before_ctrl, is_ctrl.then(|| self.history.game().clone()));
        if let Some(mut before) = before_ctrl.filter(|before| {
            matches!(shortcut, Some('C' | 'V' | 'Y' | 'Z'))
                && before.tally().pieces == self.history.game().tally().pieces
        }) {
            before.forget_keys();
            self.history.play(|game| *game = before);
        }
        let Source { pages, page, .. } = self.history.source().clone();
        match (shortcut, cx.settings.keys.command(press.key, Scope::Blocks), press.key) {
            (_, _, Key::Escape) | (_, Some(Command::Pause), _) => self.open_menu(cx),
            (Some('Z'), ..) | (_, Some(Command::Undo), _) => self.change(History::undo, cx),
            (Some('Y'), ..) | (_, Some(Command::Redo), _) => self.change(History::redo, cx),
            (Some('C'), ..) => self.choose(Choice::CopyFumen, cx),
            (Some('V'), ..) => self.paste(cx),
            (_, Some(Command::NewGame), _) => self.choose(Choice::StartAgain, cx),
            (_, Some(Command::BringBack), _) => self.choose(Choice::BringBack, cx),
            (_, Some(Command::Hint), _) => self.adviser.toggle(),
            (_, None, Key::PageUp) if page > 0 => self.start_page(pages, page - 1, cx),
            (_, None, Key::PageDown) if page + 1 < pages.len() => self.start_page(pages, page + 1, cx),
            _ => return false,
        }
        true
    }

    /// Returns whether the key was one of the cursor's.
    fn paint_with_key(&mut self, key: Key, cx: &mut Context) -> bool {
        let Some((x, y)) = self.brush.cursor else { return false };
        let field = self.history.game().field();
        match (key, key.arrow()) {
            (_, Some((dx, dy))) => {
                self.brush.cursor =
                    Some(((x + dx).clamp(0, field.columns() - 1), (y - dy).clamp(0, field.rows() - 1)))
            }
            (Key::Space | Key::Enter, _) => {
                let paint = self.brush.paint_for(self.history.game(), (x, y));
                self.change(|history| history.edit(|game| game.paint(x, y, paint)), cx);
            }
            (Key::Tab, _) => self.brush.next_paint(),
            (Key::Escape, _) => self.brush.cursor = None,
            _ => return false,
        }
        true
    }

    fn point(&mut self, event: Event, cx: &mut Context) {
        let layout = Layout::new(self.history.game(), cx);
        match (event, layout.well.pointed_cell(&cx.ui), self.stroke) {
            (Event::Click(button), Some((x, y)), _) => {
                let paint =
                    self.brush.paint_for(self.history.game(), (x, y)).filter(|_| button == Button::Left);
                self.stroke = Some((paint, (x, y)));
                self.change(|history| history.edit(|game| game.paint(x, y, paint)), cx);
            }
            (Event::Click(_), None, _) => match layout.pointed_button(&cx.ui) {
                Some(SideButton::Upper) => self.change(History::undo, cx),
                Some(SideButton::Lower) => self.open_menu(cx),
                None => self.brush.pick(layout.figures, &cx.ui),
            },
            (Event::PointerMoved, Some(cell), Some((paint, last))) if cell != last => {
                self.stroke = Some((paint, cell));
                let stroke =
                    |game: &mut Game| cells_between(last, cell).for_each(|(x, y)| game.paint(x, y, paint));
                self.change(|history| history.continue_edit(stroke), cx);
            }
            _ => {}
        }
    }

    /// Where the fumen's page puts its piece, for as long as the field is still the page's.
    fn paint_target(&self, canvas: &mut Canvas, layout: &Layout, cx: &Context) {
        let game = self.history.game();
        let is_fresh = |page: &&Page| game.tally().pieces == 0 && page.board == game.setup().board;
        let Some(PagePiece { letter, cells }) = self.page().filter(is_fresh).and_then(|page| page.piece)
        else {
            return;
        };
        let tile = tile_of(game, Paint::Letter(letter));
        for cell in cells.map(|(x, y)| layout.well.cell_at(x, y)) {
            canvas.clipped(layout.well.area, |canvas| {
                cx.skins.tiles.paint(canvas, cell.inset(cell.w / 4), tile)
            });
        }
    }
}

impl Screen for Practice {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Refresh => self.collect(cx),
            Event::ClickEnded | Event::FocusLost => self.stroke = None,
            _ if self.menu.is_some() => self.work_menu(event, cx),
            Event::Click(_) | Event::PointerMoved => self.point(event, cx),
            Event::Press(press) if self.paint_with_key(press.key, cx) || self.obey(press, cx) => {}
            _ if self.brush.cursor.is_some() => {}
            _ => {
                if let Some(input) = Keys::Usual.input(event, cx) {
                    self.play(|game| game.input(input.action, input.down), cx);
                }
            }
        }
        self.adviser.follow(self.history.game(), cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.view.tick(cx);
        self.play(Game::tick, cx);
        self.adviser.follow(self.history.game(), cx);
    }

    fn ticks_to_change(&self) -> Option<u32> {
        self.view.ticks_to_change(self.history.game())
    }

    fn is_game(&self) -> bool {
        true
    }

    fn mood(&self) -> Option<Mood> {
        self.menu.is_none().then_some(Mood::Blocks)
    }

    fn pad_use(&self) -> PadUse {
        if self.menu.is_some() || self.brush.cursor.is_some() { PadUse::Menu } else { PadUse::Blocks }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, game) = (&cx.ui, self.history.game());
        let layout = Layout::new(game, cx);
        self.view.paint(canvas, &layout, game, 0, cx);
        self.paint_target(canvas, &layout, cx);
        self.brush.paint(
            canvas,
            layout.figures,
            &layout.well,
            game,
            [self.history.source().page + 1, self.history.source().pages.len()],
            cx,
        );
        if let Some(comment) = self.comment().filter(|_| !layout.notes.is_empty()) {
            ui.panel(canvas, layout.notes);
            ui.paragraph(canvas, layout.notes.inset(ui.px(7)), ui.small().colored(theme::TEXT), comment);
        }
        self.adviser.paint(canvas, &layout, game, cx);
        for (area, label) in layout.buttons.into_iter().flatten().zip([common::UNDO, text::TOOLS]) {
            ui.mouse_button(canvas, area, ui.say(label), self.menu.is_none());
        }
        match &self.menu {
            Some(menu) => menu.paint(canvas, cx),
            None if game.is_over() => {
                paint_banner(canvas, layout.well.area, text::NO_ROOM, theme::DANGER, cx)
            }
            None => {}
        }
    }

    fn hints(&self, cx: &Context) -> Hints {
        let key = |command| cx.settings.keys.main_key(command);
        let history = Hint::pair(key(Command::Undo), key(Command::Redo), text::UNDO_REDO);
        match (&self.menu, self.brush.cursor) {
            (Some(menu), _) => menu.hints(),
            (None, Some(_)) => Hints::from_iter([
                Hint::arrows(common::MOVE),
                Hint::new(Key::Space, text::PAINT),
                Hint::new(Key::Tab, text::NEXT_PAINT),
                history,
                Hint::new(Key::Escape, common::BACK),
            ]),
            (None, None) => {
                let pages = (self.history.source().pages.len() > 1)
                    .then(|| Hint::pair(Key::PageUp, Key::PageDown, text::PAGES));
                let own = [
                    Hint::new(Key::Escape, text::TOOLS),
                    Hint::new(key(Command::Hint), bot::ADVICE),
                    history,
                ]
                .into_iter()
                .chain(pages);
                own.chain(controls::hints(Keys::Usual, self.history.game().rules(), cx)).collect()
            }
        }
    }
}
