//! The handling settings, beside a field on which each change can be felt at once.

use super::timeline;
use crate::blocks::{Buffering, Handling, Rules, Setup};
use crate::gfx::Canvas;
use crate::input::{Event, Key, PadUse};
use crate::screens::blocks::input::controls::Keys;
use crate::screens::blocks::test_field::TestField;
use crate::screens::blocks::view::names;
use crate::screens::dialogs::form::{Rows, cycled, nudged, row};
use crate::screens::{Context, Navigation, Screen};
use crate::text::{Msg, handling as text};
use crate::ui::{Hints, Menu, Page, Step};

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
    field: TestField,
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
        let setup =
            Setup { rows: 12, handling: cx.settings.handling(side), ..Setup::standard(Rules::Modern, 0) };
        let keys = if side == 0 { Keys::Usual } else { Keys::Shared(side) };
        HandlingScreen { side, menu: Menu::filling(), field: TestField::new(setup, keys, cx) }
    }

    fn is_on_reset(&self, cx: &Context) -> bool {
        self.menu.index() + 1 == rows(self.side, cx).len()
    }
}

impl Screen for HandlingScreen {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let page = Page::with_preview(&cx.ui);
        if self.field.handle(event, &page, !self.is_on_reset(cx), cx) {
            return;
        }
        if event.key() == Some(Key::Escape) {
            return cx.go(Navigation::Back);
        }
        if let Some((change, step)) = self.menu.handle(event, rows(self.side, cx), page.menu, &mut cx.ui) {
            change(cx, step);
        }
        self.field.set_handling(cx.settings.handling(self.side));
    }

    fn tick(&mut self, cx: &mut Context) {
        self.field.tick(cx);
    }

    fn ticks_to_change(&self) -> Option<u32> {
        self.field.ticks_to_change()
    }

    fn pad_use(&self) -> PadUse {
        if !self.field.is_tried() {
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
        let Some(area) = self.field.area(&page, ui) else { return };
        let mut inside = self.field.paint_frame(canvas, area, ui);
        let timeline = inside.cut_top(ui.px(timeline::HEIGHT)).inset_xy(ui.px(4), 0);
        timeline::paint(canvas, timeline, cx.settings.handling(self.side), ui);
        self.field.paint_field(canvas, inside, cx);
    }

    fn hints(&self, cx: &Context) -> Hints {
        if self.is_on_reset(cx) && !self.field.is_tried() {
            return self.menu.hints(&rows(self.side, cx));
        }
        self.field.hints(None, cx)
    }
}
