//! The review of a game: each slip with the better line beside the real one, and the pace of every brick.

mod pace_page;
mod retry;
pub mod search;
mod slip_page;

use pace_page::PacePage;
use search::{Search, SlipId};
use slip_page::SlipPage;

use super::view::seat::Seat;
use crate::blocks::{Game, Replay};
use crate::commentary::blocks::slips;
use crate::gfx::{Canvas, Rect};
use crate::input::{Event, Key};
use crate::screens::blocks::invitation::{self, Illustration};
use crate::screens::{Context, Navigation, Screen};
use crate::text::blocks::coach as text;
use crate::text::{Caption, Msg, common};
use crate::ui::{Hint, Hints, Page, Tabs, Ui};

const TABS: [Msg; 2] = [text::SLIPS, text::PACE];
const PACE_TAB: usize = 1;

pub struct ReviewScreen {
    /// The first player's, for its bricks and its field.
    game: Game,
    /// In versus, who played each side.
    names: Option<[Caption; 2]>,
    search: Search,
    tab: usize,
    slips: SlipPage,
    pace: PacePage,
}

impl ReviewScreen {
    pub fn of_replay(replay: &Replay, cx: &Context) -> ReviewScreen {
        let names = replay.rival.as_ref().map(|rival| [0, 1].map(|side| Seat::of_replay(rival, side).name));
        let runs = [&replay.run].into_iter().chain(replay.rival.as_ref().map(|rival| &rival.run));
        ReviewScreen::new(replay.run.game(), names, Search::start(runs.cloned().collect(), cx), None)
    }

    /// With no slip to begin at, it begins at the worst.
    pub fn new(
        game: &Game,
        names: Option<[Caption; 2]>,
        search: Search,
        first_slip: Option<SlipId>,
    ) -> ReviewScreen {
        ReviewScreen {
            game: game.clone(),
            names,
            search,
            tab: 0,
            slips: SlipPage::new(first_slip),
            pace: PacePage::default(),
        }
    }

    fn tabs(&self, page: &Page, ui: &Ui) -> Tabs<'static> {
        Tabs::beside_title(page.title, text::REVIEW, &TABS, self.tab, ui)
    }

    fn paint_without_slips(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let ui = &cx.ui;
        ui.panel(canvas, area);
        let mut inside = area.inset(ui.px(12));
        let Some(reviews) = self.search.reviews() else {
            return invitation::paint(
                canvas,
                Illustration::Film,
                inside,
                text::REVIEW,
                text::STILL_LOOKING,
                cx,
            );
        };
        canvas.text(inside.cut_bottom(ui.px(22)), ui.small().centred(), ui.say(slips::aim(reviews[0].aim)));
        invitation::paint(canvas, Illustration::Podium, inside, text::NO_SLIPS, text::CLEAN_GAME, cx);
    }
}

/// All of a page that is under its title.
fn body(page: &Page, ui: &Ui) -> Rect {
    let body = page.body(ui);
    Rect { h: page.help.bottom() - body.y, ..body }
}

impl Screen for ReviewScreen {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        self.search.collect(cx);
        let page = Page::new(&cx.ui);
        let area = body(&page, &cx.ui);
        if event.key() == Some(Key::Escape) {
            cx.go(Navigation::Back);
        } else if let Some(tab) = self.tabs(&page, &cx.ui).handle(event, &mut cx.ui) {
            self.tab = tab;
            self.slips.stop();
        } else if let Some(reviews) = self.search.reviews() {
            if self.tab == PACE_TAB {
                self.pace.handle(event, &reviews[0].pace, area, &mut cx.ui);
            } else {
                self.slips.handle(event, reviews, area, cx);
            }
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(reviews) = self.search.reviews() {
            self.slips.tick(reviews, &mut cx.ui);
        }
    }

    fn ticks_to_change(&self) -> Option<u32> {
        self.slips.ticks_to_change()
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let page = Page::new(ui);
        let area = body(&page, ui);
        ui.title_bar(canvas, page.title, ui.say(text::REVIEW));
        self.tabs(&page, ui).paint(canvas, ui);
        match self.search.reviews() {
            Some(reviews) if self.tab == PACE_TAB => {
                self.pace.paint(canvas, area, &reviews[0].pace, &self.game, cx)
            }
            Some(reviews) if !reviews.slips().is_empty() => {
                self.slips.paint(canvas, area, reviews, self.names, cx)
            }
            _ => self.paint_without_slips(canvas, area, cx),
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        let own: &[Hint] = match self.search.reviews() {
            Some(_) if self.tab == PACE_TAB => &PacePage::hints(),
            Some(reviews) if !reviews.slips().is_empty() => &SlipPage::hints(),
            _ => &[],
        };
        let other_tab = Hint::new(Key::Tab, TABS[1 - self.tab]);
        own.iter().copied().chain([other_tab, Hint::new(Key::Escape, common::BACK)]).collect()
    }
}
