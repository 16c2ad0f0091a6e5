//! Making a puzzle of a position: its goal and its bricks are chosen, and the prover says whether it can be solved.

use std::sync::Arc;

use crate::blocks::school::{Goal, Progress, Proof, Task, TaskSet, file, prove};
use crate::blocks::{Game, Setup};
use crate::gfx::Canvas;
use crate::input::{Event, Key};
use crate::screens::blocks::view::goals;
use crate::screens::blocks::view::well::Well;
use crate::screens::dialogs::form::cycled;
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::screens::{Context, Navigation, Screen};
use crate::services::jobs::{Lane, Mailbox};
use crate::store::paths;
use crate::text::blocks::{self, practice as text};
use crate::text::{Msg, Phrase};
use crate::ui::{Hints, Menu, Page, Row, Step};

/// The most that a goal's number can be made here. A file may ask for more.
const MAX_NUMBER: u32 = 20;

#[derive(Clone, Copy)]
enum Choice {
    Goal,
    Number,
    Bricks,
    Save,
    Copy,
}

pub struct Maker {
    /// With every brick that is known to come.
    position: Setup,
    /// The position with those that the puzzle deals.
    game: Game,
    goal: Goal,
    menu: Menu,
    proving: Mailbox<Proof>,
    proof: Option<Proof>,
    was_copied: Mailbox<bool>,
}

impl Maker {
    /// The error says why the position cannot be a puzzle.
    pub fn new(game: &Game, cx: &Context) -> Result<Maker, Msg> {
        let mut position = Setup { trainer: false, ..game.position() };
        if position.rules.id().built_in().is_none() {
            return Err(text::NO_OWN_RULES);
        }
        position.queue.truncate(file::MAX_BRICKS);
        let mut maker = Maker {
            game: Game::with_last_brick(position.clone()),
            position,
            goal: Goal::ALL[0],
            menu: Menu::default(),
            proving: Mailbox::default(),
            proof: None,
            was_copied: Mailbox::default(),
        };
        maker.deal(1 + game.rules().previews, cx);
        if file::read(&file::write(&maker.set())).is_err() { Err(text::CANNOT_BE_PUZZLE) } else { Ok(maker) }
    }

    fn set(&self) -> TaskSet {
        TaskSet { tasks: vec![Task::new(self.game.setup().clone(), self.goal)], ..TaskSet::default() }
    }

    fn brick_count(&self) -> usize {
        self.game.setup().queue.len()
    }

    /// Takes so many bricks, and proves the puzzle anew.
    fn deal(&mut self, bricks: usize, cx: &Context) {
        let queue = self.position.queue.iter().copied().take(bricks).collect();
        self.game = Game::with_last_brick(Setup { queue, ..self.position.clone() });
        let mut start = Progress::new(&self.set().tasks[0].first_deal());
        start.view.physics.stops_midway = true;
        self.proof = None;
        self.proving = cx.jobs.stream(Lane::Thinking, move |sender| {
            sender.send(prove(&start, Proof::THOROUGH, &|| sender.is_wanted()))
        });
    }

    fn rows(&self) -> Vec<Row<Choice>> {
        let mut rows = vec![
            Row::button(blocks::GOAL, Choice::Goal).choice(goals::name(self.goal)).help(text::GOAL_HELP),
        ];
        if let Some(number) = self.goal.number() {
            rows.push(
                Row::button(text::HOW_MANY, Choice::Number)
                    .choice(Phrase::of(number))
                    .help(text::HOW_MANY_HELP),
            );
        }
        rows.push(
            Row::button(text::BRICKS, Choice::Bricks)
                .choice(Phrase::of(self.brick_count()))
                .help(text::BRICKS_HELP),
        );
        rows.push(Row::button(text::SAVE, Choice::Save).help(text::SAVE_HELP));
        rows.push(Row::button(text::COPY, Choice::Copy).help(text::COPY_HELP));
        rows
    }

    fn choose(&mut self, choice: Choice, step: Step, cx: &mut Context) {
        let mut bricks = self.brick_count();
        match choice {
            Choice::Goal => {
                let mut kinds = Goal::ALL.to_vec();
                kinds.retain(|&goal| goal != Goal::Shape && goal.is_possible_under(self.game.rules()));
                let current = kinds.iter().find(|kind| kind.id() == self.goal.id()).unwrap_or(&self.goal);
                self.goal = cycled(&kinds, current, step);
            }
            Choice::Number => {
                let goals: Vec<_> =
                    (1..=MAX_NUMBER).filter_map(|number| self.goal.with_number(number)).collect();
                self.goal = cycled(&goals, &self.goal, step);
            }
            Choice::Bricks => {
                bricks = cycled(&(1..=self.position.queue.len()).collect::<Vec<_>>(), &bricks, step)
            }
            Choice::Save => return cx.open(self.name_prompt(cx)),
            Choice::Copy => {
                let mut set = self.set();
                set.title.english = cx.ui.say(text::MY_PUZZLE).to_owned();
                let (desktop, text) = (Arc::clone(&cx.desktop), file::write(&set));
                self.was_copied = cx.jobs.start(Lane::Waiting, move || desktop.copy(&text));
                return;
            }
        }
        self.deal(bricks, cx);
    }

    fn name_prompt(&self, cx: &Context) -> Prompt {
        let set = self.set();
        Prompt::for_text(
            text::MAKE_PUZZLE,
            text::NAME_ADVICE,
            cx.ui.say(text::MY_PUZZLE),
            move |typed, cx| {
                let mut set = set.clone();
                set.title.english = paths::checked_title(&typed)?.to_owned();
                Ok(Accepted::Writing(cx.files.save_puzzles(set.title.english.clone(), set)))
            },
        )
    }
}

impl Screen for Maker {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if let Some(proof) = self.proving.take() {
            self.proof = Some(proof);
            cx.ui.repaint();
        }
        match self.was_copied.take() {
            Some(true) => cx.notices.inform(text::TEXT_COPIED),
            Some(false) => cx.notices.warn(text::NO_CLIPBOARD),
            None => {}
        }
        let area = Page::with_preview(&cx.ui).menu;
        if event.key() == Some(Key::Escape) {
            cx.go(Navigation::Back);
        } else if let Some((choice, step)) = self.menu.handle(event, self.rows(), area, &mut cx.ui) {
            self.choose(choice, step, cx);
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let page = Page::with_preview(ui);
        let rows = self.rows();
        page.paint(canvas, ui.say(text::MAKE_PUZZLE), &self.menu, &rows, ui);

        let (status, color) = match &self.proof {
            None => (text::PROVING.into(), ui.theme.dim),
            Some(Proof::Found(plans)) => (text::PROVED.of(plans.len()), ui.theme.accent),
            Some(Proof::Impossible) => (text::IMPOSSIBLE.into(), ui.theme.text),
            Some(Proof::Unknown) => (text::UNPROVED.into(), ui.theme.text),
        };
        let mut below_rows = page.menu;
        below_rows.cut_top(Menu::height(rows.len(), ui) + ui.px(6));
        ui.paragraph(
            canvas,
            below_rows.inset_xy(ui.px(8), 0),
            ui.small().colored(color).centred(),
            &ui.phrase(&status),
        );

        if let Some(mut area) = page.preview {
            let setup = self.game.setup();
            let line = area.cut_bottom_and_gap(ui.px(28), ui.px(4));
            let font = ui.small().colored(ui.theme.text).centred();
            ui.panel(canvas, line);
            canvas.text(line, font, font.shorten(&setup.supply_names(" "), line.w - ui.px(10)));
            Well::fit(setup.columns, setup.rows, area, cx).paint_position(
                canvas,
                &self.game,
                self.game.field(),
                None,
                cx,
            );
        }
    }

    fn hints(&self, _: &Context) -> Hints {
        self.menu.hints(&self.rows())
    }
}
