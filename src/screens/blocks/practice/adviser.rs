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
    asked: Option<AdviceRequest>,
    answer: Mailbox<Option<Advice>>,
    advice: Option<Advice>,
}

impl Adviser {
    pub fn toggle(&mut self) {
        *self = Adviser { is_on: !self.is_on, ..Adviser::default() };
    }

    pub fn follow(&mut self, game: &Game, cx: &mut Context) {
        let question = self.is_on.then(|| AdviceRequest::new(game)).flatten();
        let is_out_of_reach = self.advice.is_some_and(|advice| advice.presses(game).is_none());
        if question != self.asked || is_out_of_reach {
            self.answer = question
                .clone()
                .map(|question| cx.jobs.start(Lane::Thinking, move || question.advise()))
                .unwrap_or_default();
            (self.asked, self.advice) = (question, None);
            cx.ui.repaint();
        }
        if let Some(advice) = self.answer.take() {
            if advice.is_none() {
                cx.notices.inform(text::NO_ADVICE);
            }
            self.advice = advice;
            cx.ui.repaint();
        }
    }

    pub fn paint(&self, canvas: &mut Canvas, layout: &Layout, game: &Game, cx: &Context) {
        if let Some((advice, presses)) = self.advice.and_then(|advice| Some((advice, advice.presses(game)?)))
        {
            advice::mark_better(canvas, &layout.well, game, advice.piece());
            advice::paint_card_near(
                canvas,
                &layout.well,
                layout.notes,
                text::ITS_KEYS.into(),
                &advice::key_lines(&presses, advice.piece(), game, cx),
                &cx.ui,
            );
        }
    }
}
