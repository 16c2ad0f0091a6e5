//! Reasons to come back: today's game, the medals of each mode, and lifetime totals.

pub mod counter;
mod daily;
mod medal_table;
mod totals;

use medal_table::MedalTable;
pub use medal_table::versus_medal;

use crate::gfx::Canvas;
use crate::input::{Event, Key};
use crate::screens::{Context, Navigation, Screen};
use crate::text::blocks::{self, career as text};
use crate::text::{Msg, common};
use crate::ui::{Hint, Hints, Page, Tabs, Ui};

const TABS: [Msg; 3] = [text::DAILY, text::MEDALS, text::TOTALS];

enum Tab {
    Daily,
    Medals(MedalTable),
    Totals,
}

pub struct CareerScreen {
    tab: Tab,
}

impl CareerScreen {
    pub fn daily(cx: &mut Context) -> CareerScreen {
        cx.progress.career.warn_if_unreadable(&mut cx.notices);
        CareerScreen { tab: Tab::Daily }
    }

    pub fn medals(cx: &mut Context) -> CareerScreen {
        cx.progress.career.warn_if_unreadable(&mut cx.notices);
        CareerScreen { tab: Tab::Medals(MedalTable::new(cx)) }
    }

    fn tabs(&self, page: &Page, ui: &Ui) -> Tabs<'static> {
        let chosen = match self.tab {
            Tab::Daily => 0,
            Tab::Medals(_) => 1,
            Tab::Totals => 2,
        };
        Tabs::beside_title(page.title, blocks::NAME, &TABS, chosen, ui)
    }
}

impl Screen for CareerScreen {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let page = Page::new(&cx.ui);
        if event.key() == Some(Key::Escape) {
            return cx.go(Navigation::Back);
        }
        match (self.tabs(&page, &cx.ui).handle(event, &mut cx.ui), &mut self.tab) {
            (Some(0), _) => self.tab = Tab::Daily,
            (Some(1), _) => self.tab = Tab::Medals(MedalTable::new(cx)),
            (Some(_), _) => self.tab = Tab::Totals,
            (None, Tab::Daily) => daily::handle(event, page.menu, cx),
            (None, Tab::Medals(table)) => table.handle(event, page.menu, cx),
            (None, Tab::Totals) => {}
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let page = Page::new(ui);
        let help = match &self.tab {
            Tab::Daily => text::DAILY_HELP.into(),
            Tab::Medals(table) => table.help(page.menu, ui),
            Tab::Totals => text::TOTALS_HELP.into(),
        };
        page.paint_frame(canvas, ui.say(blocks::NAME), &ui.phrase(&help), ui);
        self.tabs(&page, ui).paint(canvas, ui);
        match &self.tab {
            Tab::Daily => daily::paint(canvas, page.menu, cx),
            Tab::Medals(table) => table.paint(canvas, page.menu, ui),
            Tab::Totals => totals::paint(canvas, page.menu, cx),
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        let own = match self.tab {
            Tab::Daily => Some(Hint::new(Key::Enter, common::START)),
            Tab::Medals(_) => Some(Hint::arrows(common::MOVE)),
            Tab::Totals => None,
        };
        own.into_iter().chain([Tabs::hint(), Hint::new(Key::Escape, common::BACK)]).collect()
    }
}
