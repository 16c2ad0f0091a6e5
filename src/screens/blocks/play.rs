//! Playing: a game is run, paused, resumed, ended and begun again.

use super::game_menu::GameMenu;
use super::input::controls::{self, Keys};
use super::input::countdown::Countdown;
use super::results::Results;
use super::shelf;
use super::view::figures::Figure;
use super::view::game_view::{GameView, paint_banner};
use super::view::layout::{Layout, SideButton};
use crate::blocks::{End, Replay, Run, Setup};
use crate::gfx::Canvas;
use crate::input::{Button, Command, Event, Key, PadUse, Scope};
use crate::screens::{Context, Navigation, Route, Screen};
use crate::services::shelves;
use crate::sound::Mood;
use crate::store::blocks::replays;
use crate::store::blocks::scores::Category;
use crate::text::{blocks as text, bricks, common};
use crate::tick::TICKS_PER_SECOND;
use crate::ui::{Hint, Hints, theme};

const TICKS_BETWEEN_SAVES: u32 = 2 * TICKS_PER_SECOND;

/// The stack greys in the first half. The wait also keeps a last frantic press off the menu.
const ENDING_TICKS: u32 = 80;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Ordinary,
    FixedSeed,
    /// A try of a brick set, which leaves the unfinished game on its shelf.
    Trial,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Resume,
    NewGame,
    Watch,
    BringBack,
    Options,
    Leave,
}

enum State {
    Playing,
    Countdown(Countdown),
    Ending { ticks_left: u32 },
    Menu(Box<GameMenu<Choice>>),
}

pub struct Play {
    run: Run,
    kind: Kind,
    state: State,
    view: GameView,
    category: Category,
    best: Figure,
    results: Option<Results>,
    /// The tick at which the game was last put on the shelf.
    kept_at: u32,
    /// Not a trial, nor a game that another has replaced on the shelf.
    is_shelved: bool,
}

impl Play {
    pub fn new(mut run: Run, kind: Kind, cx: &mut Context) -> Play {
        // A game saved in mid-play may have keys down that no one is holding now.
        run.release_all();
        let game = run.game();
        let (view, category, kept_at) =
            (GameView::new(game, cx), Category::new(game.setup()), game.tally().ticks);
        // A board may leave no room even for the first brick.
        let state = if game.is_over() { State::Ending { ticks_left: ENDING_TICKS } } else { State::Playing };
        let is_shelved = kind != Kind::Trial;
        let mut play = Play {
            run,
            kind,
            state,
            view,
            category,
            best: Figure::Blank,
            results: None,
            kept_at,
            is_shelved,
        };
        play.look_up_best(cx);
        play
    }

    pub fn count_down(&mut self, cx: &mut Context) {
        self.run.set_handling(cx.settings.handling);
        self.state = State::Countdown(Countdown::default());
    }

    pub fn pause(&mut self, cx: &mut Context) {
        self.run.release_all();
        self.keep(cx);
        self.view = GameView::new(self.run.game(), cx);
        let (over, trial) = (self.run.game().is_over(), self.kind == Kind::Trial);
        let choices = [
            (!over).then_some((text::RESUME, Choice::Resume)),
            Some((if over { common::PLAY_AGAIN } else { common::NEW_GAME }, Choice::NewGame)),
            over.then_some((text::WATCH, Choice::Watch)),
            (cx.shelves.blocks.has_previous() && !trial)
                .then_some((common::BRING_BACK_LONG, Choice::BringBack)),
            Some((common::OPTIONS, Choice::Options)),
            Some((if trial { bricks::END_TRIAL } else { common::HOME }, Choice::Leave)),
        ];
        let title =
            self.results.as_ref().map_or(if over { text::GAME_OVER } else { text::PAUSED }, Results::title);
        self.state =
            State::Menu(GameMenu::new(title, choices.into_iter().flatten(), self.results.clone()).into());
        cx.keyboard.stop_repeating();
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        let trial = self.kind == Kind::Trial;
        match choice {
            Choice::Resume => self.count_down(cx),
            Choice::NewGame => self.restart(cx),
            Choice::Watch => {
                let file =
                    self.results.as_ref().and_then(|results| replays::find(&cx.store, results.replay_stem()));
                let replay = Box::new(Replay { run: self.run.clone(), rival: None });
                cx.go_to(Route::Replay { replay, file });
            }
            Choice::BringBack if !trial => {
                self.keep(cx);
                self.is_shelved = !shelf::bring_back(cx);
            }
            Choice::BringBack => {}
            Choice::Options => cx.go_to(Route::Options),
            Choice::Leave => cx.go(if trial { Navigation::Back } else { Navigation::Home }),
        }
    }

    fn restart(&mut self, cx: &mut Context) {
        if self.kind != Kind::Trial {
            self.keep(cx);
            // Against the clock, starting again is the routine and needs no word.
            if cx.shelves.blocks.set_aside() && !self.category.mode.is_timed() {
                shelves::tell_of_set_aside(&cx.settings.keys, &mut cx.notices);
            }
        }
        let old = self.run.game().setup();
        let seed = if self.kind == Kind::FixedSeed { old.seed } else { cx.fresh_seed() };
        let setup = Setup { seed, handling: cx.settings.handling, taken_over: false, ..old.clone() };
        *self = Play::new(Run::new(setup), self.kind, cx);
        self.press_held_keys(cx);
    }

    fn keep(&mut self, cx: &mut Context) {
        self.kept_at = self.run.game().tally().ticks;
        if self.is_shelved {
            cx.shelves.blocks.set_current(&self.run);
        }
    }

    fn end_countdown(&mut self, cx: &mut Context) {
        let State::Countdown(countdown) = std::mem::replace(&mut self.state, State::Playing) else { return };
        for (action, down) in countdown.first_inputs(0, Keys::Usual, cx) {
            self.run.input(action, down);
        }
        if countdown.is_charged(0, Keys::Usual, cx.settings.handling, cx) {
            self.run.charge_held_directions();
        }
        self.after_change(cx);
    }

    fn press_held_keys(&mut self, cx: &Context) {
        Keys::Usual.held_directions(cx).for_each(|action| self.run.input(action, true));
    }

    fn after_change(&mut self, cx: &mut Context) {
        let game = self.run.game();
        self.view.observe(game, cx);
        if game.is_over() {
            self.results = Some(Results::store(&self.run, cx));
            self.state = State::Ending { ticks_left: ENDING_TICKS };
        }
        if game.is_over() || game.tally().ticks >= self.kept_at + TICKS_BETWEEN_SAVES {
            self.keep(cx);
            self.look_up_best(cx);
        }
    }

    /// The command that a key or an on-screen button gives.
    fn command(&self, event: Event, cx: &Context) -> Option<Command> {
        let in_menu = matches!(self.state, State::Menu(_));
        match event {
            Event::Click(Button::Left) if !in_menu => {
                Layout::new(self.run.game(), cx).pointed_button(&cx.ui).map(|button| match button {
                    SideButton::Upper => Command::Pause,
                    SideButton::Lower => Command::NewGame,
                })
            }
            _ => controls::command_of(event, in_menu, &[Scope::Blocks], cx),
        }
    }

    fn look_up_best(&mut self, cx: &mut Context) {
        let best = cx.progress.scores.best(&self.category).map_or(Figure::Blank, Figure::result);
        if std::mem::replace(&mut self.best, best) != best {
            cx.ui.repaint();
        }
    }

    fn grey_rows(&self) -> i32 {
        let rows = self.run.game().field().ceiling();
        match self.state {
            _ if self.run.game().outcome() != Some(End::ToppedOut) => 0,
            State::Ending { ticks_left } => rows * (ENDING_TICKS - ticks_left) as i32 / ENDING_TICKS as i32,
            _ => rows,
        }
    }
}

impl Screen for Play {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let (command, over) = (self.command(event, cx), self.run.game().is_over());
        match (&mut self.state, command) {
            _ if event == Event::Refresh => self.look_up_best(cx),
            (_, Some(Command::NewGame)) => self.choose(Choice::NewGame, cx),
            (_, Some(Command::BringBack)) => self.choose(Choice::BringBack, cx),
            (State::Menu(_), Some(Command::Pause)) if !over => self.choose(Choice::Resume, cx),
            (State::Menu(_), _) if event.key() == Some(Key::Escape) => self.choose(Choice::Leave, cx),
            (State::Menu(menu), _) => {
                menu.handle(event, cx).into_iter().for_each(|choice| self.choose(choice, cx))
            }
            (_, Some(Command::Pause)) => self.pause(cx),
            _ if event == Event::FocusLost => self.pause(cx),
            (State::Playing, _) => {
                if let Some((action, down)) = Keys::Usual.action_of(event, cx) {
                    self.run.input(action, down);
                    self.after_change(cx);
                }
            }
            (State::Countdown(countdown), _) => {
                if let Some(input) = Keys::Usual.action_of(event, cx) {
                    countdown.hear(0, input, cx.settings.handling);
                }
            }
            (State::Ending { .. }, _) => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.view.tick(cx);
        match &mut self.state {
            State::Playing => {
                self.run.tick();
                self.after_change(cx);
            }
            State::Countdown(countdown) => {
                if countdown.tick(&mut cx.ui) {
                    self.end_countdown(cx);
                }
            }
            State::Ending { ticks_left } => {
                *ticks_left -= 1;
                cx.ui.repaint();
                if *ticks_left == 0 {
                    self.pause(cx);
                }
            }
            State::Menu(_) => {}
        }
    }

    fn ticks_to_change(&self) -> Option<u32> {
        match &self.state {
            State::Playing => self.view.ticks_to_change(self.run.game()),
            State::Countdown(countdown) => Some(countdown.ticks_to_change()),
            State::Ending { .. } => Some(1),
            State::Menu(_) => None,
        }
    }

    fn is_game(&self) -> bool {
        true
    }

    fn leave(&mut self, cx: &mut Context) {
        self.keep(cx);
    }

    fn mood(&self) -> Option<Mood> {
        matches!(self.state, State::Playing).then(|| self.view.mood())
    }

    fn pad_use(&self) -> PadUse {
        if matches!(self.state, State::Menu(_)) { PadUse::Menu } else { PadUse::Blocks }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, game) = (&cx.ui, self.run.game());
        let layout = Layout::new(game, cx);
        self.view.paint(canvas, &layout, game, self.grey_rows(), cx);
        self.view.paint_figures(canvas, &layout, game, self.best, cx);
        for (area, label) in layout.buttons.into_iter().flatten().zip([text::PAUSE, common::NEW_GAME]) {
            ui.mouse_button(canvas, area, ui.say(label), !matches!(self.state, State::Menu(_)));
        }
        match (&self.state, game.outcome()) {
            (State::Playing, _) => {}
            (State::Countdown(countdown), _) => countdown.paint(canvas, layout.well.area, ui),
            (State::Ending { .. }, Some(End::Finished)) => {
                paint_banner(canvas, layout.well.area, text::FINISHED, theme::ACCENT, cx)
            }
            (State::Ending { .. }, _) => {
                paint_banner(canvas, layout.well.area, text::GAME_OVER, theme::DANGER, cx)
            }
            (State::Menu(menu), _) => menu.paint(canvas, cx),
        }
    }

    fn hints(&self, cx: &Context) -> Hints {
        if let State::Menu(menu) = &self.state {
            return menu.hints();
        }
        let key = |command| cx.settings.keys.main_key(command);
        let own = [
            Hint::new(key(Command::Pause).or(Some(Key::Escape)), text::PAUSE),
            Hint::new(key(Command::NewGame), common::NEW_GAME),
        ];
        controls::hints(Keys::Usual, self.run.game().rules(), cx).into_iter().chain(own).collect()
    }
}
