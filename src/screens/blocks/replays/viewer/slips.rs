//! The costliest placements of a replay, which the computer looks for while it plays.

use crate::blocks::bot::coach::{self, Slip};
use crate::blocks::{Game, Run};
use crate::gfx::{Canvas, Rect};
use crate::screens::Context;
use crate::screens::blocks::view::advice;
use crate::screens::blocks::view::well::Well;
use crate::services::jobs::{Lane, Mailbox};
use crate::text::{Msg, Phrase, bot as text};
use crate::ui::colors;

pub struct Slips {
    search: Mailbox<Vec<Slip>>,
    /// None until the search ends.
    found: Option<Vec<Slip>>,
}

impl Slips {
    pub fn start_search(run: Run, cx: &Context) -> Slips {
        let search = cx.jobs.stream(Lane::Waiting, move |sender| {
            let slips = coach::slips(&run, || sender.is_wanted());
            sender.send(slips);
        });
        Slips { search, found: None }
    }

    pub fn collect(&mut self, cx: &mut Context) {
        if let Some(found) = self.search.take() {
            self.found = Some(found);
            cx.ui.repaint();
        }
    }

    pub fn found(&self) -> &[Slip] {
        self.found.as_deref().unwrap_or_default()
    }

    /// The first slip follows the last. The error says why there is none.
    pub fn next_tick(&self, now: u32) -> Result<u32, Msg> {
        let slips = self.found.as_ref().ok_or(text::STILL_LOOKING)?;
        let first = slips.first().ok_or(text::NO_SLIPS)?;
        Ok(slips.iter().find(|slip| slip.tick > now).unwrap_or(first).tick)
    }

    /// As `next_tick`, but backwards.
    pub fn previous_tick(&self, now: u32) -> Result<u32, Msg> {
        let slips = self.found.as_ref().ok_or(text::STILL_LOOKING)?;
        let last = slips.last().ok_or(text::NO_SLIPS)?;
        Ok(slips.iter().rfind(|slip| slip.tick < now).unwrap_or(last).tick)
    }

    /// If the falling brick is about to be misplaced, marks where it went and where it should have gone.
    pub fn paint(&self, canvas: &mut Canvas, well: &Well, card_area: Rect, game: &Game, cx: &Context) {
        if game.piece().is_none() {
            return;
        }
        let slips = self.found();
        let Some(index) = slips.iter().position(|slip| slip.placed == game.tally().pieces) else { return };
        let slip = &slips[index];
        advice::mark(canvas, well, game, slip.played, colors::CORAL);
        advice::mark_better(canvas, well, game, slip.better.placement.piece);

        let title = text::SLIP_OF.with([Phrase::of(index + 1), Phrase::of(slips.len())]);
        let better = if slip.better.holds { text::BETTER_HELD } else { text::BETTER };
        let lines = [text::SLIP_LEGEND.into(), better.into()];
        advice::paint_card_near(canvas, well, card_area, title, &lines, &cx.ui);
    }
}
