//! While it is switched on, shows where the computer would put each brick.

use crate::blocks::Game;
use crate::blocks::bot::coach::{Advice, AdviceRequest};
use crate::gfx::Canvas;
use crate::screens::Context;
use crate::screens::blocks::view::advice;
use crate::screens::blocks::view::layout::Layout;
use crate::services::jobs::{Lane, Mailbox};
use crate::text::bot as text;

#[derive(Default)]
pub struct Adviser {
    is_on: bool,
    /// The position that the advice is, or will be, for. Steering changes only the keys that are left.
    request: Option<AdviceRequest>,
    answer: Mailbox<Option<Advice>>,
    advice: Option<Advice>,
}

impl Adviser {
    pub fn toggle(&mut self) {
        *self = Adviser { is_on: !self.is_on, ..Adviser::default() };
    }

    /// To be called after each event or tick.
    pub fn update(&mut self, game: &Game, cx: &mut Context) {
        let request = if self.is_on { AdviceRequest::new(game) } else { None };
        let is_out_of_reach = self.advice.is_some_and(|advice| advice.presses(game).is_none());
        if request != self.request || is_out_of_reach {
            self.ask(request, cx);
        }

        if let Some(advice) = self.answer.take() {
            if advice.is_none() {
                cx.notices.inform(text::NO_ADVICE);
            }
            self.advice = advice;
            cx.ui.repaint();
        }
    }

    /// Drops the advice, and any answer that is still on its way.
    fn ask(&mut self, request: Option<AdviceRequest>, cx: &mut Context) {
        self.answer = match request.clone() {
            Some(request) => cx.jobs.start(Lane::Thinking, move || request.advise()),
            None => Mailbox::default(),
        };
        self.request = request;
        self.advice = None;
        cx.ui.repaint();
    }

    pub fn paint(&self, canvas: &mut Canvas, layout: &Layout, game: &Game, cx: &Context) {
        let Some(advice) = self.advice else { return };
        let Some(presses) = advice.presses(game) else { return };
        advice::mark_better(canvas, &layout.well, game, advice.piece());
        let lines = advice::key_lines(&presses, advice.piece(), game, cx);
        advice::paint_card_near(canvas, &layout.well, layout.notes, text::ITS_KEYS.into(), &lines, &cx.ui);
    }
}
