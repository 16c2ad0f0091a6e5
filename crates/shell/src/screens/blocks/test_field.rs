//! A small game beside a menu, on which a change can be felt at once. It starts again when it ends.

use super::input::controls::{self, Keys};
use super::view::game_view::GameView;
use super::view::well::Well;
use crate::blocks::{Game, Handling, Setup};
use crate::gfx::{Canvas, Rect};
use crate::input::{Event, Key};
use crate::screens::Context;
use crate::screens::place::paint_stage;
use crate::text::{common, handling as text};
use crate::ui::{Hint, Hints, Page, Ui};

pub struct TestField {
    game: Game,
    view: GameView,
    keys: Keys,
    /// The keys play instead of working the menu.
    is_tried: bool,
}

impl TestField {
    /// It takes a seed of its own.
    pub fn new(setup: Setup, keys: Keys, cx: &mut Context) -> TestField {
        let mut game = Game::new(Setup { seed: cx.fresh_seed(), ..setup });
        game.tick_until(game.setup().ready_ticks());
        TestField { view: GameView::new(&game, cx), game, keys, is_tried: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_tried(&self) -> bool {
        self.is_tried
    }

    pub fn set_handling(&mut self, handling: Handling) {
        self.game.set_handling(handling);
    }

    /// Where there is no room beside the menu, the field takes its place while it is being tried.
    pub fn area(&self, page: &Page, ui: &Ui) -> Option<Rect> {
        if page.preview.is_none() && self.is_tried { Some(page.body(ui)) } else { page.preview }
    }

    /// Returns whether that used the event up.
    pub fn handle(&mut self, event: Event, page: &Page, enter_starts: bool, cx: &mut Context) -> bool {
        let key = event.key();
        let is_clicked = matches!(event, Event::Click(_))
            && self.area(page, &cx.ui).is_some_and(|area| cx.ui.points_at(area));
        if event == Event::FocusLost || (self.is_tried && matches!(key, Some(Key::Escape | Key::Enter))) {
            self.set_tried(false, cx);
        } else if is_clicked || (key == Some(Key::Enter) && enter_starts) {
            self.set_tried(!self.is_tried, cx);
        } else if self.is_tried && matches!(event, Event::Press(_) | Event::Release(_)) {
            if let Some(input) = self.keys.input(event, cx) {
                self.game.input(input.action, input.down);
                self.observe(cx);
            }
        } else {
            return false;
        }
        true
    }

    fn set_tried(&mut self, is_tried: bool, cx: &mut Context) {
        self.is_tried = is_tried;
        self.game.forget_keys();
        self.view = GameView::new(&self.game, cx);
    }

    fn observe(&mut self, cx: &mut Context) {
        self.view.observe(&self.game, cx);
        if self.game.is_over() {
            let setup = Setup { handling: self.game.handling(), ..self.game.setup().clone() };
            *self = TestField { is_tried: true, ..TestField::new(setup, self.keys, cx) };
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if self.is_tried {
            self.view.tick(cx);
            self.game.tick();
            self.observe(cx);
        }
    }

    pub fn ticks_to_change(&self) -> Option<u32> {
        if self.is_tried { self.view.ticks_to_change(&self.game) } else { None }
    }

    /// The panel, with its caption. Returns the room inside.
    pub fn paint_frame(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) -> Rect {
        let (edge, caption, color) = if self.is_tried {
            (ui.theme.accent, text::TRYING, ui.theme.accent)
        } else {
            (ui.theme.edge, text::TRY_ADVICE, ui.theme.dim)
        };
        ui.edged_panel(canvas, area, edge, ui.theme.panel);
        let mut inside = area.inset(ui.px(6));
        canvas.text(inside.cut_bottom(ui.px(22)), ui.small().colored(color).centred(), ui.say(caption));
        inside
    }

    pub fn paint_field(&self, canvas: &mut Canvas, area: Rect, cx: &Context) -> Well {
        canvas.clipped(area, |canvas| paint_stage(canvas, area, cx));
        cx.ui.sunken_frame(canvas, area);
        let well = Well::for_game(&self.game, area, cx);
        self.view.paint_field(canvas, &well, &self.game, 0, cx);
        well
    }

    /// `other` is the screen's own, for when the menu has the keys.
    pub fn hints(&self, other: Option<Hint>, cx: &Context) -> Hints {
        let back = Hint::new(Key::Escape, common::BACK);
        if self.is_tried {
            return [back].into_iter().chain(controls::hints(self.keys, self.game.rules(), cx)).collect();
        }
        let menu = [
            Hint::pair(Key::Up, Key::Down, common::MOVE),
            Hint::pair(Key::Left, Key::Right, common::CHANGE),
            Hint::new(Key::Enter, text::TRY),
        ];
        menu.into_iter().chain(other).chain([back]).collect()
    }
}
