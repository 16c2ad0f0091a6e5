//! Slips as puzzles: the same position, one brick to place, and the coach's verdict on it.

use crate::blocks::coach::{Cause, MoveWatcher, Slip, keys_for};
use crate::blocks::{Game, Setup};
use crate::commentary::blocks::slips;
use crate::gfx::Canvas;
use crate::input::{Button, Command, Event, Key, PadUse, Scope};
use crate::screens::blocks::input::controls::{self, Keys};
use crate::screens::blocks::view::advice;
use crate::screens::blocks::view::classroom::{Classroom, GoalCard};
use crate::screens::blocks::view::figures::labelled;
use crate::screens::blocks::view::game_view::GameView;
use crate::screens::blocks::view::layout::SideButton;
use crate::screens::{Context, Navigation, Place, Screen};
use crate::services::jobs::{Lane, Mailbox};
use crate::sound::Cue;
use crate::text::blocks::{coach as text, school};
use crate::text::{Phrase, common};
use crate::ui::{Hint, Hints, Symbol, colors};

enum State {
    Playing(MoveWatcher),
    Judging(Mailbox<Option<Cause>>),
    /// With what is wrong with the move, if anything.
    Judged(Option<Cause>),
}

pub struct Retry {
    slips: Vec<Slip>,
    index: usize,
    game: Game,
    view: GameView,
    state: State,
    shows_hint: bool,
}

impl Retry {
    pub fn new(slips: Vec<Slip>, index: usize, cx: &mut Context) -> Retry {
        let game = Game::with_last_brick(Setup { handling: cx.settings.handling, ..slips[index].position() });
        let view = GameView::new(&game, cx);
        Retry { slips, index, game, view, state: State::Playing(MoveWatcher::default()), shows_hint: false }
    }

    fn begin(&mut self, index: usize, cx: &mut Context) {
        *self = Retry::new(std::mem::take(&mut self.slips), index, cx);
    }

    fn go_on(&mut self, cx: &mut Context) {
        if self.is_last() { cx.go(Navigation::Back) } else { self.begin(self.index + 1, cx) }
    }

    fn is_last(&self) -> bool {
        self.index + 1 == self.slips.len()
    }

    /// Gives the game an input or a tick.
    fn play(&mut self, play: &dyn Fn(&mut Game), cx: &mut Context) {
        let State::Playing(watcher) = &mut self.state else { return };
        play(&mut self.game);
        self.view.observe_task(&self.game, cx);
        if let Some(placement) = watcher.observe(&self.game) {
            let slip = &self.slips[self.index];
            let (judge, better) = (slip.judge.clone(), slip.better_plan);
            self.state =
                State::Judging(cx.jobs.start(Lane::Thinking, move || judge.objection(placement, better)));
        }
    }

    fn command(&self, event: Event, cx: &Context) -> Option<Command> {
        if event != Event::Click(Button::Left) {
            return controls::command(event, false, &[Scope::Blocks], cx);
        }
        match self.classroom(cx).layout.pointed_button(&cx.ui)? {
            SideButton::Upper => Some(Command::Hint),
            SideButton::Lower => Some(Command::NewGame),
        }
    }

    fn classroom(&self, cx: &Context) -> Classroom {
        Classroom::new(&self.game, &cx.ui.phrase(&self.task()), cx)
    }

    fn task(&self) -> Phrase {
        Phrase::paragraph([
            text::WAS_PLAYED.with([slips::cause(self.slips[self.index].cause)]),
            text::FIND_BETTER.into(),
        ])
    }
}

impl Screen for Retry {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if let State::Judging(mailbox) = &self.state
            && let Some(objection) = mailbox.take()
        {
            cx.sound.play(if objection.is_some() { Cue::Refusal } else { Cue::PassedBest });
            self.state = State::Judged(objection);
            cx.ui.repaint();
        }
        match (self.command(event, cx), &self.state) {
            (Some(Command::Pause), _) => cx.go(Navigation::Back),
            (Some(Command::NewGame | Command::Undo), _) => self.begin(self.index, cx),
            (Some(Command::Hint), State::Playing(_)) => self.shows_hint = !self.shows_hint,
            (Some(Command::Hint), _) => {
                self.begin(self.index, cx);
                self.shows_hint = true;
            }
            (_, State::Judged(None)) if event.key() == Some(Key::Enter) => self.go_on(cx),
            (_, State::Judged(Some(_))) if event.key() == Some(Key::Enter) => self.begin(self.index, cx),
            _ => {
                if let Some(input) = Keys::Usual.input(event, cx) {
                    self.play(&|game| game.input(input.action, input.down), cx);
                }
            }
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.view.tick(cx);
        self.play(&Game::tick, cx);
    }

    fn ticks_to_change(&self) -> Option<u32> {
        if matches!(self.state, State::Playing(_)) {
            self.view.ticks_to_change(&self.game)
        } else {
            self.view.ticks_to_effect()
        }
    }

    fn place(&self) -> Place {
        Place::Stage
    }

    fn pad_use(&self) -> PadUse {
        if matches!(self.state, State::Playing(_)) { PadUse::Blocks } else { PadUse::Menu }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let slip = &self.slips[self.index];
        let room = self.classroom(cx);
        let layout = &room.layout;
        self.view.paint(canvas, layout, &self.game, 0, cx);

        let (words, color) = match self.state {
            State::Playing(_) => (self.task(), ui.theme.edge),
            State::Judging(_) => (text::JUDGING.into(), ui.theme.edge),
            State::Judged(Some(cause)) => {
                (Phrase::paragraph([slips::cause(cause), school::ENTER_RETRIES.into()]), ui.theme.danger)
            }
            State::Judged(None) => {
                let next = if self.is_last() { school::SET_DONE } else { school::ENTER_GOES_ON };
                (Phrase::paragraph([text::THAT_IS_BETTER.into(), next.into()]), ui.theme.good)
            }
        };
        room.paint_words(canvas, &ui.phrase(&words), color, ui);
        let title = ui.phrase(&text::SLIP_OF.with([self.index + 1, self.slips.len()].map(Phrase::of)));
        let figure = labelled(text::BRICK, slip.number());
        room.paint_goal(
            canvas,
            &GoalCard { title: &title, goal: ui.say(text::DO_BETTER), bar: None, figure },
            ui,
        );
        layout.paint_button(canvas, SideButton::Upper, (Symbol::Bulb, school::HINT), true, ui);
        layout.paint_button(canvas, SideButton::Lower, (Symbol::Again, school::AGAIN), true, ui);

        if matches!(self.state, State::Playing(_)) {
            advice::mark(canvas, &layout.well, &self.game, slip.played[0].piece, colors::CORAL);
        }
        if self.shows_hint && matches!(self.state, State::Playing(_)) {
            let mut plan = slip.better_plan;
            plan.holds = self.game.piece().is_some_and(|piece| piece.brick != plan.placement.piece.brick);
            advice::mark_better(canvas, &layout.well, &self.game, plan.placement.piece);
            let lines = keys_for(plan, &self.game)
                .map(|keys| advice::key_lines(&keys, &self.game, cx))
                .unwrap_or_default();
            advice::paint_card_near(canvas, &layout.well, layout.notes, school::HINT.into(), &lines, ui);
        }
    }

    fn hints(&self, cx: &Context) -> Hints {
        let key = |command| cx.settings.keys.main_key(command);
        let own = [Hint::new(key(Command::Hint), school::HINT), Hint::new(Key::Escape, common::BACK)];
        match self.state {
            State::Judged(None) => [Hint::new(Key::Enter, common::CONTINUE)].into_iter().chain(own).collect(),
            State::Judged(Some(_)) => [Hint::new(Key::Enter, school::AGAIN)].into_iter().chain(own).collect(),
            _ => own.into_iter().chain(controls::hints(Keys::Usual, self.game.rules(), cx)).collect(),
        }
    }
}
