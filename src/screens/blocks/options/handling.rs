//! The handling settings, beside a field on which each change can be felt at once.

use super::timeline;
use crate::blocks::{Buffering, Game, Handling, Rules, Setup};
use crate::gfx::{Canvas, Rect};
use crate::input::{Event, Key, PadUse};
use crate::screens::blocks::input::controls::{self, Keys};
use crate::screens::blocks::view::game_view::GameView;
use crate::screens::blocks::view::names;
use crate::screens::blocks::view::well::Well;
use crate::screens::dialogs::form::{Rows, cycled, row};
use crate::screens::place::paint_stage;
use crate::screens::{Context, Navigation, Screen};
use crate::text::{Msg, common, handling as text};
use crate::ui::{Hint, Hints, Menu, Page, Step, Ui};

/// In milliseconds. Each is a whole number of ticks, since the game counts in those.
const DELAYS: [u32; 19] =
    [0, 17, 33, 50, 67, 83, 100, 117, 133, 150, 167, 183, 200, 217, 233, 267, 300, 400, 500];
const REPEATS: [u32; 12] = [0, 4, 8, 17, 25, 33, 50, 67, 83, 100, 150, 200];
/// Settings store an instant soft drop as 0, but in the menu it comes after the fastest.
const INSTANT: u32 = u32::MAX;
const FACTORS: [u32; 10] = [1, 2, 3, 5, 6, 10, 15, 20, 40, INSTANT];

pub struct HandlingScreen {
    /// Whose handling: 1 is the second player in versus.
    side: usize,
    menu: Menu,
    game: Game,
    view: GameView,
    /// The keys play instead of working the menu.
    trying: bool,
}

fn test_game(side: usize, cx: &mut Context) -> Game {
    let seed = cx.fresh_seed();
    Game::new(Setup {
        rows: 12,
        handling: cx.settings.handling(side),
        ..Setup::standard(Rules::Modern, seed)
    })
}

/// The nearest offered value above or below, which also serves a value that was typed into the file.
fn nudged(offered: &[u32], value: u32, step: Step) -> u32 {
    let mut offered = offered.iter().copied();
    let next = if step == Step::Next {
        offered.find(|&other| other > value)
    } else {
        offered.rfind(|&other| other < value)
    };
    next.unwrap_or(value)
}

fn nudged_factor(factor: u32, step: Step) -> u32 {
    let place = if factor == 0 { INSTANT } else { factor };
    match nudged(&FACTORS, place, step) {
        INSTANT => 0,
        next => next,
    }
}

fn buffering_name(buffering: Buffering) -> Msg {
    match buffering {
        Buffering::Off => text::OFF,
        Buffering::Taps => text::TAPS,
        Buffering::Held => text::HELD,
    }
}

fn rows(side: usize, cx: &Context) -> Rows {
    let mut handling = cx.settings.handling(side);
    let mut time = |label, offered: &'static [u32], zero: Msg, setting: fn(&mut Handling) -> &mut u32| {
        let value = *setting(&mut handling);
        row(label, move |cx, step| *setting(cx.settings.handling_mut(side)) = nudged(offered, value, step))
            .choice(if value == 0 { zero.into() } else { text::MILLISECONDS.of(value) })
    };
    let Handling { soft_drop_factor: factor, buffering, recharge, .. } = cx.settings.handling(side);
    let change_factor = move |cx: &mut Context, step| {
        cx.settings.handling_mut(side).soft_drop_factor = nudged_factor(factor, step);
    };
    vec![
        time(text::DAS, &DELAYS, text::INSTANT, |handling| &mut handling.das_ms).help(text::DAS_HELP),
        time(text::ARR, &REPEATS, text::INSTANT, |handling| &mut handling.arr_ms).help(text::ARR_HELP),
        row(text::SOFT_DROP, change_factor)
            .choice(if factor == 0 { text::INSTANT.into() } else { text::TIMES.of(factor) })
            .help(text::SOFT_DROP_HELP),
        time(text::DAS_CUT, &DELAYS, text::OFF, |handling| &mut handling.das_cut_ms).help(text::DAS_CUT_HELP),
        row(text::RECHARGE, move |cx, _| cx.settings.handling_mut(side).recharge = !recharge)
            .toggle(recharge)
            .help(text::RECHARGE_HELP),
        row(text::BUFFERING, move |cx, step| {
            cx.settings.handling_mut(side).buffering = cycled(&Buffering::ALL, &buffering, step)
        })
        .choice(buffering_name(buffering))
        .help(text::BUFFERING_HELP),
        time(text::DROP_GUARD, &DELAYS, text::OFF, |handling| &mut handling.drop_guard_ms)
            .help(text::DROP_GUARD_HELP),
        time(text::LATE_GUARD, &DELAYS, text::OFF, |handling| &mut handling.late_drop_guard_ms)
            .help(text::LATE_GUARD_HELP),
        time(text::SOFT_GUARD, &DELAYS, text::OFF, |handling| &mut handling.soft_drop_guard_ms)
            .help(text::SOFT_GUARD_HELP),
        row(text::RESET, move |cx, _| {
            let handling = cx.settings.handling_mut(side);
            *handling = Handling { drop_locks: handling.drop_locks, ..Handling::default() }
        })
        .help(text::RESET_HELP),
    ]
}

impl HandlingScreen {
    pub fn new(side: usize, cx: &mut Context) -> HandlingScreen {
        let game = test_game(side, cx);
        let view = GameView::new(&game, cx);
        HandlingScreen { side, menu: Menu::filling(), game, view, trying: false }
    }

    fn keys(&self) -> Keys {
        if self.side == 0 { Keys::Usual } else { Keys::Shared(self.side) }
    }

    fn is_on_reset(&self, cx: &Context) -> bool {
        self.menu.index() + 1 == rows(self.side, cx).len()
    }

    /// Where there is no room beside the menu, the field takes its place while it is being tried.
    fn test_area(&self, page: &Page, ui: &Ui) -> Option<Rect> {
        if page.preview.is_none() && self.trying { Some(page.body(ui)) } else { page.preview }
    }

    fn set_trying(&mut self, trying: bool, cx: &mut Context) {
        self.trying = trying;
        self.game.forget_keys();
        self.view = GameView::new(&self.game, cx);
    }

    fn play(&mut self, play: impl FnOnce(&mut Game), cx: &mut Context) {
        play(&mut self.game);
        self.view.observe(&self.game, cx);
        if self.game.is_over() {
            self.game = test_game(self.side, cx);
            self.view = GameView::new(&self.game, cx);
        }
    }
}

impl Screen for HandlingScreen {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let page = Page::with_preview(&cx.ui);
        let key = event.key();
        let clicks_field = matches!(event, Event::Click(_))
            && self.test_area(&page, &cx.ui).is_some_and(|area| cx.ui.points_at(area));
        if event == Event::FocusLost || (self.trying && matches!(key, Some(Key::Escape | Key::Enter))) {
            self.set_trying(false, cx);
        } else if key == Some(Key::Escape) {
            cx.go(Navigation::Back);
        } else if clicks_field || (key == Some(Key::Enter) && !self.is_on_reset(cx)) {
            self.set_trying(!self.trying, cx);
        } else if self.trying && matches!(event, Event::Press(_) | Event::Release(_)) {
            if let Some(input) = self.keys().input(event, cx) {
                self.play(|game| game.input(input.action, input.down), cx);
            }
        } else {
            if let Some((change, step)) = self.menu.handle(event, rows(self.side, cx), page.menu, &mut cx.ui)
            {
                change(cx, step);
            }
            self.game.set_handling(cx.settings.handling(self.side));
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.trying {
            self.view.tick(cx);
            self.play(Game::tick, cx);
        }
    }

    fn ticks_to_change(&self) -> Option<u32> {
        if self.trying { self.view.ticks_to_change(&self.game) } else { None }
    }

    fn pad_use(&self) -> PadUse {
        if !self.trying {
            PadUse::Menu
        } else if self.side == 0 {
            PadUse::Blocks
        } else {
            PadUse::BlocksForTwo
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let page = Page::with_preview(ui);
        page.paint(canvas, ui.say(names::of_handling(self.side)), &self.menu, &rows(self.side, cx), ui);
        let Some(area) = self.test_area(&page, ui) else { return };
        ui.edged_panel(
            canvas,
            area,
            if self.trying { ui.theme.accent } else { ui.theme.edge },
            ui.theme.panel,
        );
        let mut inside = area.inset(ui.px(6));
        let timeline = inside.cut_top(ui.px(timeline::HEIGHT)).inset_xy(ui.px(4), 0);
        timeline::paint(canvas, timeline, cx.settings.handling(self.side), ui);
        let (caption, color) =
            if self.trying { (text::TRYING, ui.theme.accent) } else { (text::TRY_ADVICE, ui.theme.dim) };
        canvas.text(inside.cut_bottom(ui.px(22)), ui.small().colored(color).centred(), ui.say(caption));
        canvas.clipped(inside, |canvas| paint_stage(canvas, inside, cx));
        ui.sunken_frame(canvas, inside);
        self.view.paint_field(canvas, &Well::for_game(&self.game, inside, cx), &self.game, 0, cx);
    }

    fn hints(&self, cx: &Context) -> Hints {
        let back = Hint::new(Key::Escape, common::BACK);
        if self.trying {
            return [back].into_iter().chain(controls::hints(self.keys(), self.game.rules(), cx)).collect();
        }
        if self.is_on_reset(cx) {
            return self.menu.hints(&rows(self.side, cx));
        }
        Hints::from_iter([
            Hint::pair(Key::Up, Key::Down, common::MOVE),
            Hint::pair(Key::Left, Key::Right, common::CHANGE),
            Hint::new(Key::Enter, text::TRY),
            back,
        ])
    }
}
