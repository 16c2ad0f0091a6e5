//! Playing the tasks of a lesson, a drill or a set of puzzles, in the real field and with no gravity.

use std::rc::Rc;

use super::course::{Course, Kind};
use super::guide;
use crate::blocks::school::{Attempt, Deal, Goal, TaskSet, Verdict};
use crate::blocks::{Action, Game};
use crate::gfx::{Canvas, Rect, Size};
use crate::input::{Button, Command, Event, Key, PadUse, Scope};
use crate::random::{Random, Stream};
use crate::screens::blocks::adviser::{Adviser, Question};
use crate::screens::blocks::input::controls::{self, Keys};
use crate::screens::blocks::view::classroom::{Classroom, GoalCard};
use crate::screens::blocks::view::figures::labelled;
use crate::screens::blocks::view::game_view::{GameView, paint_banner};
use crate::screens::blocks::view::layout::SideButton;
use crate::screens::blocks::view::{advice, goals, medals};
use crate::screens::{Context, Navigation, Place, Screen};
use crate::services::jobs::{Lane, Mailbox};
use crate::sound::{Cue, Mood};
use crate::text::blocks::{practice, school as text};
use crate::text::{Phrase, common};
use crate::ui::{Hint, Hints, Symbol, colors};

/// How long a drill shows a success before it deals the next try.
const PRAISE_TICKS: u32 = 45;
/// What a task's words call each of `Action::ALL`. The player's own keys take their place.
const KEY_NAMES: [&str; 8] =
    ["{left}", "{right}", "{soft_drop}", "{drop}", "{clockwise}", "{anticlockwise}", "{half_turn}", "{hold}"];

pub struct TaskScreen {
    course: Course,
    deal: Deal,
    /// A drawn queue is on its way. Meanwhile the last try stays on show.
    next_deal: Mailbox<Option<Deal>>,
    attempt: Attempt,
    /// The try as it was before each move, and as it is before the one in hand.
    checkpoints: Vec<Attempt>,
    view: GameView,
    adviser: Adviser,
    shows_hint: bool,
    /// A hint has been shown for this deal.
    was_helped: bool,
    /// Until a drill's next try.
    ticks_left: Option<u32>,
}

impl TaskScreen {
    pub fn of_puzzles(set: TaskSet, cx: &mut Context) -> TaskScreen {
        TaskScreen::new(Course::new(Kind::Puzzles, Rc::new(set), cx), cx)
    }

    pub(super) fn new(course: Course, cx: &mut Context) -> TaskScreen {
        let deal = course.task().first_deal();
        let attempt = Attempt::new(&deal, cx.settings.handling);
        let mut screen = TaskScreen {
            view: GameView::new(attempt.game(), cx),
            course,
            deal,
            next_deal: Mailbox::default(),
            checkpoints: vec![attempt.clone()],
            attempt,
            adviser: Adviser::default(),
            shows_hint: false,
            was_helped: false,
            ticks_left: None,
        };
        screen.go_to_task(screen.course.index, cx);
        screen
    }

    fn verdict(&self) -> Verdict {
        self.attempt.progress().verdict
    }

    fn is_open(&self) -> bool {
        self.verdict() == Verdict::Open && !self.next_deal.is_expecting()
    }

    fn go_to_task(&mut self, index: usize, cx: &mut Context) {
        let mut random = Random::new(cx.fresh_seed(), Stream::Pieces);
        self.course.index =
            if self.course.is_drill() { random.below(self.course.set.tasks.len()) } else { index };
        self.ticks_left = None;
        let task = self.course.task().clone();
        if task.is_drawn() {
            self.next_deal = cx.jobs.stream(Lane::Thinking, move |sender| {
                sender.send(task.draw(&mut random, &|| sender.is_wanted()))
            });
        } else {
            self.next_deal = Mailbox::default();
            self.take_deal(task.first_deal(), cx);
        }
    }

    fn take_deal(&mut self, deal: Deal, cx: &mut Context) {
        self.checkpoints = vec![Attempt::new(&deal, cx.settings.handling)];
        self.deal = deal;
        self.shows_hint = false;
        self.was_helped = false;
        self.restore(cx);
    }

    /// Goes back to the last checkpoint.
    fn restore(&mut self, cx: &mut Context) {
        let Some(checkpoint) = self.checkpoints.last() else { return };
        self.attempt = checkpoint.clone();
        self.attempt.forget_keys(cx.settings.handling);
        self.view = GameView::new(self.attempt.game(), cx);
        self.adviser = Adviser::default();
        self.ticks_left = None;
        cx.ui.repaint();
    }

    /// Keeps so many checkpoints, and at least the first. Giving up a try that has begun is a miss.
    fn go_back(&mut self, checkpoints: usize, cx: &mut Context) {
        if self.is_open() && self.checkpoints.len() > 1 {
            self.course.count_miss();
        }
        self.checkpoints.truncate(checkpoints.max(1));
        self.restore(cx);
    }

    fn toggle_hint(&mut self, cx: &mut Context) {
        self.shows_hint = !self.shows_hint || !self.is_open();
        if self.verdict() != Verdict::Open {
            self.go_back(1, cx);
        }
        if self.shows_hint && !std::mem::replace(&mut self.was_helped, true) {
            self.course.count_miss();
        }
    }

    /// What Enter does once a try is decided.
    fn go_on(&mut self, cx: &mut Context) {
        let needs_own_try = self.was_helped && self.course.kind == Kind::Puzzles;
        match (self.verdict(), self.course.next_index()) {
            (Verdict::Solved, _) if needs_own_try => self.take_deal(self.deal.clone(), cx),
            (Verdict::Solved, Some(index)) => self.go_to_task(index, cx),
            (Verdict::Solved, None) => cx.go(Navigation::Back),
            _ => self.go_back(1, cx),
        }
    }

    /// Gives the game an input or a tick.
    fn play(&mut self, play: &dyn Fn(&mut Game), cx: &mut Context) {
        if !self.is_open() {
            return;
        }
        let faults = self.attempt.game().tally().faults;
        let has_moved = self.attempt.play(play);
        self.view.observe_task(self.attempt.game(), cx);
        if self.attempt.game().tally().faults > faults && self.attempt.game().setup().trainer {
            self.course.count_miss();
        }
        if has_moved {
            self.checkpoints.push(self.attempt.clone());
        }
        match self.verdict() {
            Verdict::Open => {}
            Verdict::Solved => {
                cx.sound.play(Cue::PassedBest);
                self.course.count_success(self.was_helped, cx);
                self.ticks_left = (self.course.is_drill() && !self.was_helped).then_some(PRAISE_TICKS);
            }
            Verdict::Failed(_) => {
                cx.sound.play(Cue::Refusal);
                self.course.count_miss();
            }
        }
    }

    fn command(&self, event: Event, cx: &Context) -> Option<Command> {
        if event != Event::Click(Button::Left) {
            return controls::command(event, !self.is_open(), &[Scope::Blocks], cx);
        }
        match self.classroom(cx).layout.pointed_button(&cx.ui)? {
            SideButton::Upper => Some(Command::Hint),
            SideButton::Lower => Some(Command::NewGame),
        }
    }

    fn obey(&mut self, event: Event, cx: &mut Context) {
        let count = self.course.set.tasks.len();
        let may_browse = !self.course.is_drill() && count > 1;
        match (self.command(event, cx), event.key()) {
            (Some(Command::Pause), _) => cx.go(Navigation::Back),
            _ if self.next_deal.is_expecting() => {}
            (None, Some(Key::PageUp)) if may_browse => {
                self.go_to_task((self.course.index + count - 1) % count, cx)
            }
            (None, Some(Key::PageDown)) if may_browse => self.go_to_task((self.course.index + 1) % count, cx),
            (None, Some(Key::Enter)) if self.verdict() != Verdict::Open => self.go_on(cx),
            // A drill's success must not be played again for the streak.
            _ if self.verdict() == Verdict::Solved && self.course.is_drill() => {}
            (Some(Command::Hint), _) => self.toggle_hint(cx),
            (Some(Command::NewGame), _) => self.go_back(1, cx),
            (Some(Command::Undo), _) => self.go_back(self.checkpoints.len() - 1, cx),
            _ => {
                if let Some(input) = Keys::Usual.input(event, cx) {
                    self.play(&|game| game.input(input.action, input.down), cx);
                }
            }
        }
    }

    fn update_hint(&mut self, cx: &mut Context) {
        let question =
            (self.shows_hint && self.is_open()).then_some(Question::WayToGoal(self.attempt.progress()));
        self.adviser.update(question, self.attempt.game(), cx);
    }

    /// What the teacher says while the task is open.
    fn instruction(&self, cx: &Context) -> String {
        let (task, language) = (self.course.task(), cx.ui.language);
        let mut words = goals::say(&task.say, language).to_owned();
        for (name, action) in KEY_NAMES.into_iter().zip(Action::ALL) {
            if words.contains(name) {
                words = words.replace(name, &cx.ui.phrase(&advice::cap(action, cx)));
            }
        }
        if !words.is_empty() {
            return words;
        }
        let about = goals::say(&self.course.set.about, language);
        let about = if about.is_empty() { goals::name(task.goal) } else { Phrase::of(about) };
        let name = Some(Phrase::of(format_args!("{}:", task.name))).filter(|_| !task.name.is_empty());
        let fades = (self.course.is_drill() && !task.guide.is_empty()).then(|| text::GUIDE_FADES.into());
        cx.ui.phrase(&Phrase::paragraph(name.into_iter().chain([about]).chain(fades)))
    }

    fn classroom(&self, cx: &Context) -> Classroom {
        Classroom::new(self.attempt.game(), &self.instruction(cx), cx)
    }

    fn paint_goal(&self, canvas: &mut Canvas, room: &Classroom, cx: &Context) {
        let ui = &cx.ui;
        let (course, progress) = (&self.course, self.attempt.progress());
        let mut title = goals::say(&course.set.title, ui.language).to_owned();
        if !course.is_drill() && course.set.tasks.len() > 1 {
            let was_solved =
                course.kind == Kind::Puzzles && cx.progress.career.get().solved.contains(&course.task().id());
            let number = format!(
                "{}{}/{}",
                if was_solved { "★" } else { "" },
                course.index + 1,
                course.set.tasks.len()
            );
            let with_number = format!("{title} {number}");
            title = if ui.small().width(&with_number) < room.layout.figures.w - ui.px(8) {
                with_number
            } else {
                number
            };
        }
        let figure = if course.is_drill() {
            labelled(text::STREAK, course.streak)
        } else {
            labelled(text::BRICKS_LEFT, progress.bricks_left() as u32)
        };
        let is_counted = !matches!(progress.goal, Goal::Spin(_));
        let bar = progress
            .goal
            .number()
            .filter(|&number| number > 1 && is_counted)
            .map(|number| (progress.count, number));
        room.paint_goal(
            canvas,
            &GoalCard { title: &title, goal: &ui.phrase(&goals::name(progress.goal)), bar, figure },
            ui,
        );
    }

    /// In the upper half of the field, where it hides none of the stack.
    fn paint_verdict(&self, canvas: &mut Canvas, field: Rect, cx: &Context) {
        let mut area = field.row(0, 2, 0);
        if self.verdict() != Verdict::Solved {
            return paint_banner(canvas, area, text::MISSED, colors::CORAL, cx);
        }
        if let Some(medal) = self.course.earned_medal() {
            let picture = area.cut_top(area.h * 3 / 5);
            medals::paint(canvas, picture.centred(Size::square(picture.h.min(picture.w) * 4 / 5)), medal);
        }
        paint_banner(canvas, area, text::SOLVED, colors::GOLD, cx);
    }
}

impl Screen for TaskScreen {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        match self.next_deal.take() {
            Some(Some(deal)) => {
                self.next_deal = Mailbox::default();
                self.take_deal(deal, cx);
            }
            Some(None) => {
                self.next_deal = Mailbox::default();
                cx.notices.warn(text::NO_DEAL);
                self.take_deal(self.course.task().first_deal(), cx);
            }
            None => {}
        }
        self.obey(event, cx);
        self.update_hint(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.view.tick(cx);
        match self.ticks_left {
            Some(1) => self.go_on(cx),
            Some(ticks) => self.ticks_left = Some(ticks - 1),
            None => self.play(&Game::tick, cx),
        }
        self.update_hint(cx);
    }

    fn ticks_to_change(&self) -> Option<u32> {
        if self.is_open() {
            self.view.ticks_to_change(self.attempt.game())
        } else {
            self.view.ticks_to_effect().or(self.ticks_left)
        }
    }

    fn is_lively(&self) -> bool {
        true
    }

    fn place(&self) -> Place {
        Place::Stage
    }

    fn mood(&self) -> Option<Mood> {
        Some(Mood::Blocks)
    }

    fn pad_use(&self) -> PadUse {
        if self.verdict() == Verdict::Open || self.ticks_left.is_some() {
            PadUse::Blocks
        } else {
            PadUse::Menu
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let game = self.attempt.game();
        let room = self.classroom(cx);
        let layout = &room.layout;
        self.view.paint(canvas, layout, game, 0, cx);
        if let Some(shape) = self.attempt.progress().guides.first() {
            // After a miss the streak is 0, so the guide is back to show what was wanted.
            guide::paint(
                canvas,
                &layout.well,
                shape,
                if self.course.is_drill() { self.course.streak } else { 0 },
                game,
                cx,
            );
        }
        self.paint_goal(canvas, &room, cx);
        layout.paint_button(canvas, SideButton::Upper, (Symbol::Bulb, text::HINT), true, ui);
        layout.paint_button(canvas, SideButton::Lower, (Symbol::Again, text::AGAIN), true, ui);
        self.adviser.paint(canvas, layout, game, cx);

        let (words, color) = match self.verdict() {
            Verdict::Open if self.next_deal.is_expecting() => {
                (ui.say(practice::PROVING).to_owned(), ui.theme.edge)
            }
            Verdict::Open => (self.instruction(cx), ui.theme.edge),
            Verdict::Solved => (ui.phrase(&self.course.praise(self.was_helped)), ui.theme.good),
            Verdict::Failed(failure) => (
                ui.phrase(&Phrase::paragraph([
                    goals::of_failure(failure).into(),
                    text::ENTER_RETRIES.into(),
                ])),
                ui.theme.danger,
            ),
        };
        room.paint_words(canvas, &words, color, ui);
        if self.verdict() != Verdict::Open {
            self.paint_verdict(canvas, layout.well.area, cx);
        }
    }

    fn hints(&self, cx: &Context) -> Hints {
        let key = |command| cx.settings.keys.main_key(command);
        let may_browse = !self.course.is_drill() && self.course.set.tasks.len() > 1;
        let browse = may_browse.then(|| Hint::pair(Key::PageUp, Key::PageDown, text::OTHER_TASK));
        let own = [
            Hint::new(key(Command::Hint), text::HINT),
            Hint::new(key(Command::Undo), common::UNDO),
            Hint::new(Key::Escape, common::BACK),
        ];
        let enter = match self.verdict() {
            Verdict::Open => {
                let steering = controls::hints(Keys::Usual, self.attempt.game().rules(), cx);
                return own.into_iter().chain(steering).chain(browse).collect();
            }
            Verdict::Solved => Hint::new(Key::Enter, common::CONTINUE),
            Verdict::Failed(_) => Hint::new(Key::Enter, text::AGAIN),
        };
        [enter].into_iter().chain(own).chain(browse).collect()
    }
}
