//! While it is switched on, searches each new position on another thread, and shows where the brick should go.

use super::view::advice;
use super::view::layout::Layout;
use super::view::well::tile_of;
use crate::blocks::bot::Plan;
use crate::blocks::coach::{self, AdviceRequest};
use crate::blocks::school::{Progress, Proof, prove};
use crate::blocks::solver::Solver;
use crate::blocks::{BrickId, Game, Paint};
use crate::commentary::blocks::clears;
use crate::gfx::Canvas;
use crate::screens::Context;
use crate::services::jobs::{Lane, Mailbox};
use crate::text::blocks::{coach as text, practice, school};
use crate::text::{Msg, Phrase};

/// With this many positions, the solver answers in a few seconds at worst.
const MAX_SOLVER_POSITIONS: u64 = 3_000_000;

#[derive(Clone, Copy)]
pub enum Question<'a> {
    BestPlace,
    PerfectClear,
    WayToGoal(&'a Progress),
}

#[derive(Default)]
struct Answer {
    /// None if there is no way.
    plan: Option<Plan>,
    /// The cells of the whole solution, if it is to be shown.
    solution: Vec<(i32, i32, BrickId)>,
    title: Phrase,
    /// They follow the keys.
    notes: Vec<Phrase>,
}

impl Answer {
    fn in_words(title: Msg, note: Msg) -> Answer {
        Answer { title: title.into(), notes: vec![note.into()], ..Answer::default() }
    }
}

#[derive(Default)]
pub struct Adviser {
    /// The position that the answer is, or will be, for. Steering changes only the keys that are left.
    request: Option<AdviceRequest>,
    mailbox: Mailbox<Option<Answer>>,
    answer: Option<Answer>,
}

impl Adviser {
    /// To be called after each event or tick. For another kind of question, use a new adviser.
    pub fn update(&mut self, question: Option<Question>, game: &Game, cx: &mut Context) {
        let request = question.and_then(|_| AdviceRequest::new(game));
        let plan = self.answer.as_ref().and_then(|answer| answer.plan);
        // The other questions have the same answer wherever the brick is.
        let is_out_of_reach = matches!(question, Some(Question::BestPlace))
            && plan.is_some_and(|plan| coach::keys_for(plan, game).is_none());
        if request != self.request || is_out_of_reach {
            self.mailbox = question
                .zip(request.clone())
                .map(|(question, request)| ask(question, request, cx))
                .unwrap_or_default();
            self.request = request;
            // Only the solver can take long enough to need a word meanwhile.
            let is_solving = matches!(question, Some(Question::PerfectClear)) && self.request.is_some();
            self.answer = is_solving.then(|| Answer::in_words(practice::SOLVE, practice::SOLVING));
            cx.ui.repaint();
        }

        if let Some(answer) = self.mailbox.take() {
            if answer.is_none() {
                cx.notices.inform(text::NO_ADVICE);
            }
            self.answer = answer;
            cx.ui.repaint();
        }
    }

    pub fn paint(&self, canvas: &mut Canvas, layout: &Layout, game: &Game, cx: &Context) {
        let Some(answer) = &self.answer else { return };
        let well = &layout.well;
        for &(x, y, brick) in &answer.solution {
            let cell = well.cell_at(x, y).inset(well.cell / 4);
            canvas.clipped(well.area, |canvas| {
                cx.skins.tiles.paint(canvas, cell, tile_of(game, Paint::Brick(brick)))
            });
        }

        let mut lines = Vec::new();
        if let Some(plan) = answer.plan {
            advice::mark_better(canvas, well, game, plan.placement.piece);
            lines = coach::keys_for(plan, game)
                .map(|keys| advice::key_lines(&keys, game, cx))
                .unwrap_or_default();
        }
        lines.extend(answer.notes.iter().cloned());
        advice::paint_card_near(canvas, well, layout.notes, answer.title.clone(), &lines, &cx.ui);
    }
}

fn ask(question: Question, request: AdviceRequest, cx: &Context) -> Mailbox<Option<Answer>> {
    let wants_clear = matches!(question, Question::PerfectClear);
    let mut progress =
        if let Question::WayToGoal(progress) = question { Some(progress.clone()) } else { None };
    cx.jobs.stream(Lane::Thinking, move |sender| {
        let is_wanted = || sender.is_wanted();
        sender.send(match &mut progress {
            Some(progress) => {
                progress.view.physics.stops_midway = request.view.physics.stops_midway;
                Some(way_to_goal(progress, &is_wanted))
            }
            None if wants_clear => Some(perfect_clear(request, &is_wanted)),
            None => best_place(&request),
        });
    })
}

fn best_place(request: &AdviceRequest) -> Option<Answer> {
    let advice = request.advise()?;
    let mut notes = Vec::new();
    if let Some((clear, bricks)) = advice.prospect {
        notes.push(if bricks == 1 { text::PROSPECT_NOW.into() } else { text::PROSPECT.of(bricks) });
        notes.extend(clears::name(clear));
    }
    Some(Answer { plan: Some(advice.plan), title: text::ITS_KEYS.into(), notes, ..Answer::default() })
}

fn perfect_clear(AdviceRequest { view }: AdviceRequest, is_wanted: &dyn Fn() -> bool) -> Answer {
    let mut solver = Solver::new(&view.physics);
    solver.max_positions = MAX_SOLVER_POSITIONS;
    solver.is_wanted = is_wanted;
    match solver.solve_view(&view) {
        Ok(Some(plans)) => Answer {
            plan: plans.first().copied(),
            solution: coach::overlay(&view, &plans),
            title: practice::CLEAR_IN.of(plans.len()),
            notes: Vec::new(),
        },
        Ok(None) => Answer::in_words(practice::NO_CLEAR, practice::WITH_THESE),
        Err(_) => Answer::in_words(practice::GAVE_UP, practice::TO_SEARCH),
    }
}

fn way_to_goal(progress: &Progress, is_wanted: &dyn Fn() -> bool) -> Answer {
    match prove(progress, Proof::THOROUGH, is_wanted) {
        Proof::Found(plans) => {
            Answer { plan: plans.first().copied(), title: school::HINT.into(), ..Answer::default() }
        }
        Proof::Impossible => Answer::in_words(school::NO_WAY, school::UNDO_OR_AGAIN),
        Proof::Unknown => Answer::in_words(school::NO_WAY_FOUND, school::UNDO_OR_AGAIN),
    }
}
