//! The costliest placements of a replay, which the computer looks for while it plays.

use crate::blocks::bot::coach::{self, Slip};
use crate::blocks::{Game, Run};
use crate::gfx::Canvas;
use crate::screens::Context;
use crate::screens::blocks::view::advice;
use crate::screens::blocks::view::layout::Layout;
use crate::services::jobs::{Lane, Mailbox};
use crate::text::{Msg, Phrase, bot as text};
use crate::ui::theme;

pub struct Slips {
    awaited: Mailbox<Vec<Slip>>,
    found: Option<Vec<Slip>>,
}

impl Slips {
    pub fn look_in(run: Run, cx: &mut Context) -> Slips {
        let awaited = cx
            .jobs
            .stream(Lane::Waiting, move |sender| sender.send(coach::slips(&run, || sender.is_wanted())));
        Slips { awaited, found: None }
    }

    pub fn collect(&mut self, cx: &mut Context) {
        if let Some(found) = self.awaited.take() {
            self.found = Some(found);
            cx.ui.repaint();
        }
    }

    pub fn found(&self) -> &[Slip] {
        self.found.as_deref().unwrap_or_default()
    }

    /// The tick of the next one, or of the one before, going round at the ends.
    pub fn next(&self, now: u32, backwards: bool) -> Result<u32, Msg> {
        let mut ticks = self.found.as_ref().ok_or(text::STILL_LOOKING)?.iter().map(|slip| slip.tick);
        let next = match backwards {
            true => ticks.clone().rfind(|&tick| tick < now).or(ticks.next_back()),
            false => ticks.clone().find(|&tick| tick > now).or(ticks.next()),
        };
        next.ok_or(text::NO_SLIPS)
    }

    /// If the brick that is falling is one of them.
    pub fn paint(&self, canvas: &mut Canvas, layout: &Layout, game: &Game, cx: &Context) {
        let is_falling =
            |(_, slip): &(usize, &Slip)| slip.placed == game.tally().pieces && game.piece().is_some();
        let Some((index, slip)) = self.found().iter().enumerate().find(is_falling) else { return };
        advice::mark(canvas, &layout.well, game, slip.played, theme::DANGER);
        advice::mark_better(canvas, &layout.well, game, slip.better.placement.piece);
        let title = text::SLIP_OF.with([index + 1, self.found().len()].map(Phrase::of));
        let lines = [text::SLIP_LEGEND, if slip.better.holds { text::BETTER_HELD } else { text::BETTER }]
            .map(Phrase::from);
        advice::paint_card_near(canvas, &layout.well, layout.notes, title, &lines, &cx.ui);
    }
}
