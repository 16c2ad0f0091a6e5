//! Watching the computer play, with its opinion of the brick set.

use crate::blocks::bot::{BotController, Skill, drop_game};
use crate::blocks::{ActionInput, Game, Replay, Run, Setup};
use crate::gfx::Canvas;
use crate::input::{Button, Command, Event, Key, Scope};
use crate::screens::blocks::input::computer::Computer;
use crate::screens::blocks::results::save_replay;
use crate::screens::blocks::view::figures::Figure;
use crate::screens::blocks::view::game_view::{GameView, paint_banner};
use crate::screens::blocks::view::layout::{Layout, SideButton};
use crate::screens::{Context, Navigation, Screen};
use crate::services::jobs::{Lane, Mailbox};
use crate::sound::Mood;
use crate::text::{blocks, bot as text, common};
use crate::tick::TICKS_PER_SECOND;
use crate::ui::{Hint, Hints, theme};

/// Ticks a brick.
const PACES: [u32; 5] = [90, 45, 24, 12, 5];
const TICKS_BETWEEN_GAMES: u32 = 3 * TICKS_PER_SECOND;

/// The computer may play for ever, so only the start of its game is kept for a replay.
const RECORDED_MINUTES: u32 = 10;

pub struct Watch {
    game: Game,
    recorded: Run,
    view: GameView,
    computer: Computer,
    pace: usize,
    paused: bool,
    /// Since the game ended.
    waited: u32,
    rating: Option<usize>,
    awaited_rating: Mailbox<usize>,
}

impl Watch {
    pub fn new(setup: Setup, cx: &mut Context) -> Watch {
        let bricks = setup.bricks.clone();
        let awaited_rating = cx.jobs.start(Lane::Loading, move || drop_game::difficulty(&bricks));
        let recorded = Run::new(Setup {
            handling: BotController::handling(),
            trainer: false,
            taken_over: true,
            ..setup
        });
        let game = recorded.game().clone();
        let (view, computer) = (GameView::new(&game, cx), Computer::new(Skill::best(PACES[2]), 0));
        Watch {
            game,
            recorded,
            view,
            computer,
            pace: 2,
            paused: false,
            waited: 0,
            rating: None,
            awaited_rating,
        }
    }

    fn is_recording(&self) -> bool {
        self.recorded.game().clock() < RECORDED_MINUTES * 60 * TICKS_PER_SECOND
    }

    fn start_again(&mut self, cx: &mut Context) {
        self.recorded = Run::new(Setup { seed: cx.fresh_seed(), ..self.game.setup().clone() });
        self.game = self.recorded.game().clone();
        (self.view, self.computer) =
            (GameView::new(&self.game, cx), Computer::new(self.computer.controller.skill, 0));
        self.waited = 0;
        cx.ui.repaint();
    }

    fn press(&mut self, key: Key, cx: &mut Context) {
        match key {
            Key::Escape => cx.go(Navigation::Back),
            Key::Space => self.paused ^= true,
            Key::Up => self.pace = (self.pace + 1).min(PACES.len() - 1),
            Key::Down => self.pace = self.pace.saturating_sub(1),
            Key::Char('S') | Key::Insert => {
                save_replay(Replay { run: self.recorded.clone(), rival: None }, cx);
                let is_whole = self.is_recording();
                cx.notices.inform(if is_whole {
                    text::REPLAY_SAVED.into()
                } else {
                    text::START_SAVED.of(RECORDED_MINUTES)
                });
            }
            _ if cx.settings.keys.command(key, Scope::Both) == Some(Command::NewGame) => self.start_again(cx),
            _ => {}
        }
        if std::mem::replace(&mut self.computer.controller.skill.ticks_per_brick, PACES[self.pace])
            != PACES[self.pace]
        {
            cx.notices.inform(text::PACE.of(Figure::per_second(1, PACES[self.pace])));
        }
    }
}

impl Screen for Watch {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if let Some(rating) = self.awaited_rating.take() {
            self.rating = Some(rating);
            cx.ui.repaint();
        }
        match event {
            Event::Press(press) if !press.repeat => self.press(press.key, cx),
            Event::Click(Button::Left) => match Layout::new(&self.game, cx).pointed_button(&cx.ui) {
                Some(SideButton::Upper) => self.press(Key::Space, cx),
                Some(SideButton::Lower) => self.press(Key::Escape, cx),
                None => {}
            },
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.paused {
            return;
        }
        self.view.tick(cx);
        self.game.tick();
        if self.is_recording() {
            self.recorded.tick();
        }
        self.view.observe(&self.game, cx);
        while let Some(ActionInput { action, down }) = self.computer.next_input(&self.game, cx) {
            self.game.input(action, down);
            if self.is_recording() {
                self.recorded.input(action, down);
            }
            self.view.observe(&self.game, cx);
        }
        self.waited += u32::from(self.game.is_over());
        if self.waited == TICKS_BETWEEN_GAMES {
            self.start_again(cx);
        }
    }

    fn ticks_to_change(&self) -> Option<u32> {
        (!self.paused).then_some(1)
    }

    fn is_game(&self) -> bool {
        true
    }

    fn mood(&self) -> Option<Mood> {
        (!self.paused && !self.game.is_over()).then(|| self.view.mood())
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, game) = (&cx.ui, &self.game);
        let layout = Layout::new(game, cx);
        // The rating takes the place of the pace, which means nothing for the computer.
        self.view.paint(canvas, &Layout { pace: Default::default(), ..layout }, game, 0, cx);
        self.view.paint_figures(canvas, &layout, game, Figure::Blank, cx);
        if let Some(rating) = self.rating.filter(|_| !layout.pace.is_empty()) {
            let (name, area) = (
                ui.say([text::EASY, text::NORMAL, text::HARD, text::VERY_HARD, text::BRUTAL][rating]),
                layout.pace,
            );
            let part = |index| {
                if area.w > 4 * area.h {
                    area.column(index, 2, 0)
                } else {
                    area.inset(ui.px(14)).row(index, 2, 0)
                }
            };
            ui.panel(canvas, area);
            canvas.text(part(0), ui.small().centred(), ui.say(text::RATING));
            canvas.text(part(1), ui.body().colored(theme::ACCENT).centred(), name);
        }
        let labels = [if self.paused { blocks::PLAY } else { blocks::PAUSE }, common::BACK];
        for (area, label) in layout.buttons.into_iter().flatten().zip(labels) {
            ui.mouse_button(canvas, area, ui.say(label), true);
        }
        if game.is_over() {
            paint_banner(canvas, layout.well.area, blocks::GAME_OVER, theme::DANGER, cx);
        }
    }

    fn hints(&self, cx: &Context) -> Hints {
        Hints::from_iter([
            Hint::new(Key::Space, if self.paused { blocks::PLAY } else { blocks::PAUSE }),
            Hint::pair(Key::Down, Key::Up, blocks::SPEED),
            Hint::new(cx.settings.keys.main_key(Command::NewGame), common::NEW_GAME),
            Hint::new(Key::Char('S'), text::SAVE_REPLAY),
            Hint::new(Key::Escape, common::BACK),
        ])
    }
}
