//! Playing: a game is run, paused, resumed, ended and begun again.

use super::career::counter::Counter;
use super::chase::Chase;
use super::game_menu::{GameMenu, Item};
use super::ghost::Ghost;
use super::input::controls::{self, Keys};
use super::input::countdown::Countdown;
use super::results::Results;
use super::shelf::{self, TICKS_BETWEEN_SAVES};
use super::view::figures::summary;
use super::view::game_view::{GameView, paint_end};
use super::view::layout::{Layout, SideButton};
use crate::blocks::career::daily;
use crate::blocks::{ActionInput, End, Replay, Run, Setup};
use crate::gfx::{Canvas, Rect};
use crate::input::{Button, Command, Event, Key, PadUse, Scope};
use crate::screens::{Context, Navigation, Place, Route, Screen};
use crate::services::shelves;
use crate::sound::Mood;
use crate::store::blocks::replays;
use crate::text::{blocks as text, bricks, common};
use crate::ui::{Hint, Hints, Symbol};

/// The stack greys in the first half. The wait also keeps a last frantic press off the menu.
const ENDING_TICKS: u32 = 80;

const END_TRIAL: Item = Item::new(Symbol::Brick, bricks::END_TRIAL, text::END_TRIAL_HELP);

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Ordinary,
    FixedSeed,
    /// A try of a brick set, which leaves the unfinished game on its shelf and stores nothing.
    Trial,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Resume,
    NewGame,
    Watch,
    Review,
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
    chase: Chase,
    ghost: Option<Box<Ghost>>,
    counter: Counter,
    results: Option<Results>,
    /// The tick at which the game was last put on the shelf.
    saved_at: u32,
    /// It is saved as the unfinished game. False for a trial, and once an earlier game has been brought back.
    is_shelved: bool,
}

impl Play {
    pub fn new(run: Run, kind: Kind, cx: &mut Context) -> Play {
        let mut play = Play::with_no_best(run, kind, cx);
        play.look_up_best(cx);
        play
    }

    /// The same game as an earlier run, beside its ghost.
    pub fn racing(earlier: Run, cx: &mut Context) -> Play {
        let setup =
            Setup { handling: cx.settings.handling, taken_over: false, ..earlier.game().setup().clone() };
        Play { ghost: Some(Box::new(Ghost::new(earlier))), ..Play::new(Run::new(setup), Kind::FixedSeed, cx) }
    }

    fn with_no_best(mut run: Run, kind: Kind, cx: &mut Context) -> Play {
        // A game saved in mid-play may have keys down that no one is holding now.
        run.release_all();
        let game = run.game();
        let view = GameView::new(game, cx);
        let chase = Chase::new(&run, kind != Kind::Trial);
        let saved_at = game.tally().ticks;
        // A board may leave no room even for the first brick.
        let state = if game.is_over() { State::Ending { ticks_left: ENDING_TICKS } } else { State::Playing };
        let is_shelved = kind != Kind::Trial;
        let counter = Counter::new(game);
        Play { run, kind, state, view, chase, ghost: None, counter, results: None, saved_at, is_shelved }
    }

    pub fn count_down(&mut self, cx: &mut Context) {
        self.run.set_handling(cx.settings.handling);
        self.state = State::Countdown(Countdown::default());
    }

    pub fn pause(&mut self, cx: &mut Context) {
        self.run.release_all();
        self.save(cx);
        self.view = GameView::new(self.run.game(), cx);
        self.state = State::Menu(Box::new(self.menu(cx).with_set(self.run.game().setup())));
        if let Some(results) = &mut self.results {
            results.reveal(cx);
        }
        cx.keyboard.stop_repeating();
    }

    fn menu(&self, cx: &Context) -> GameMenu<Choice> {
        let is_over = self.run.game().is_over();
        let is_trial = self.kind == Kind::Trial;
        let mut choices = if is_over {
            vec![
                (Item::PLAY_AGAIN, Choice::NewGame),
                (Item::WATCH, Choice::Watch),
                (Item::REVIEW, Choice::Review),
            ]
        } else {
            vec![(Item::RESUME, Choice::Resume), (Item::NEW_GAME, Choice::NewGame)]
        };
        if cx.shelves.blocks.can_bring_back() && !is_trial {
            choices.push((Item::BRING_BACK, Choice::BringBack));
        }
        choices.push((Item::OPTIONS, Choice::Options));
        choices.push((if is_trial { END_TRIAL } else { Item::HOME }, Choice::Leave));
        match &self.results {
            Some(results) => GameMenu::for_results(results.title(), choices, Results::SIZE),
            None => {
                GameMenu::new(if is_over { text::GAME_OVER } else { text::PAUSED }, choices, summary::SIZE)
            }
        }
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
            Choice::Review => {
                cx.go_to(Route::BlocksReview(Box::new(Replay { run: self.run.clone(), rival: None })))
            }
            Choice::BringBack if !trial => {
                self.save(cx);
                self.is_shelved = !shelf::bring_back(cx);
            }
            Choice::BringBack => {}
            Choice::Options => cx.go_to(Route::Options),
            Choice::Leave => cx.go(if trial { Navigation::Back } else { Navigation::Home }),
        }
    }

    fn restart(&mut self, cx: &mut Context) {
        if self.kind != Kind::Trial {
            self.save(cx);
            // Against the clock, starting again is the routine and needs no notice.
            if cx.shelves.blocks.set_aside() && !self.run.game().setup().mode.is_timed() {
                shelves::announce_set_aside(&cx.settings.keys, &mut cx.notices);
            }
        }
        self.count(cx);
        let old = self.run.game().setup();
        // A daily game that was continued is still the daily game.
        let keeps_seed = self.kind == Kind::FixedSeed || daily::day_of(old, cx.desktop.today()).is_some();
        let seed = if keeps_seed { old.seed } else { cx.fresh_seed() };
        let setup = Setup { seed, handling: cx.settings.handling, taken_over: false, ..old.clone() };
        if self.results.as_ref().is_some_and(Results::is_new_best) {
            self.chase.adopt_as_best(cx);
        }
        let mut next = Play::with_no_best(Run::new(setup), self.kind, cx);
        next.chase.inherit(&mut self.chase);
        next.ghost = self.ghost.take();
        *self = next;
        self.follow_with_ghost(cx);
        self.look_up_best(cx);
        self.press_held_keys(cx);
    }

    fn count(&mut self, cx: &mut Context) {
        if self.kind != Kind::Trial {
            self.counter.count(self.run.game(), cx);
        }
    }

    fn follow_with_ghost(&mut self, cx: &mut Context) {
        if let Some(ghost) = &mut self.ghost {
            ghost.follow(self.run.game(), &mut cx.ui);
        }
    }

    /// With the ghost's room, if there is a ghost.
    fn layout(&self, cx: &Context) -> (Layout, Rect) {
        let mut area = cx.ui.content();
        let ghost_area =
            if self.ghost.is_some() { Ghost::cut_from(&mut area, &cx.ui) } else { Rect::default() };
        (Layout::within(area, self.run.game(), cx), ghost_area)
    }

    fn finish(&mut self, cx: &mut Context) {
        // The totals come first, so that the score is not taken for one from before they began.
        self.count(cx);
        if let Some(ghost) = &self.ghost {
            cx.notices.inform(ghost.verdict(self.run.game()));
        }
        let is_trial = self.kind == Kind::Trial;
        self.results =
            Some(if is_trial { Results::unstored(&self.run, cx) } else { Results::store(&self.run, cx) });
        self.state = State::Ending { ticks_left: ENDING_TICKS };
    }

    fn save(&mut self, cx: &mut Context) {
        self.saved_at = self.run.game().tally().ticks;
        if self.is_shelved {
            cx.shelves.blocks.set_current(&self.run);
        }
    }

    fn end_countdown(&mut self, cx: &mut Context) {
        let State::Countdown(countdown) = std::mem::replace(&mut self.state, State::Playing) else { return };
        for ActionInput { action, down } in countdown.first_inputs(0, Keys::Usual, cx) {
            self.run.input(action, down);
        }
        if countdown.is_charged(0, Keys::Usual, cx.settings.handling, cx) {
            self.run.charge_held_directions();
        }
        self.after_change(cx);
    }

    fn press_held_keys(&mut self, cx: &Context) {
        for action in Keys::Usual.held_directions(cx) {
            self.run.input(action, true);
        }
    }

    fn after_change(&mut self, cx: &mut Context) {
        let game = self.run.game();
        self.view.observe(game, cx);
        if self.chase.observe(game) {
            self.view.announce_new_best(cx);
        }
        let is_due_for_saving = game.tally().ticks >= self.saved_at + TICKS_BETWEEN_SAVES;
        let is_over = game.is_over();
        self.follow_with_ghost(cx);
        if is_over {
            self.finish(cx);
        }
        if is_over || is_due_for_saving {
            self.save(cx);
            self.look_up_best(cx);
        }
    }

    /// The command that a key or an on-screen button gives.
    fn command(&self, event: Event, cx: &Context) -> Option<Command> {
        let in_menu = matches!(self.state, State::Menu(_));
        if event == Event::Click(Button::Left) && !in_menu {
            return match self.layout(cx).0.pointed_button(&cx.ui)? {
                SideButton::Upper => Some(Command::Pause),
                SideButton::Lower => Some(Command::NewGame),
            };
        }
        controls::command(event, in_menu, &[Scope::Blocks], cx)
    }

    fn handle_in_menu(&mut self, event: Event, command: Option<Command>, cx: &mut Context) {
        let State::Menu(menu) = &mut self.state else { return };
        if command == Some(Command::Pause) && !self.run.game().is_over() {
            self.choose(Choice::Resume, cx);
        } else if event.key() == Some(Key::Escape) {
            self.choose(Choice::Leave, cx);
        } else if let Some(choice) = menu.handle(event, cx) {
            self.choose(choice, cx);
        }
    }

    fn steer(&mut self, event: Event, cx: &mut Context) {
        if matches!(self.state, State::Ending { .. }) {
            return;
        }
        let Some(input) = Keys::Usual.input(event, cx) else { return };
        if let State::Countdown(countdown) = &mut self.state {
            countdown.input(0, input, cx.settings.handling);
        } else {
            self.run.input(input.action, input.down);
            self.after_change(cx);
        }
    }

    /// A game that is over goes on showing the best that it was played against.
    fn look_up_best(&mut self, cx: &mut Context) {
        if self.results.is_none() {
            self.chase.look_up_best(cx);
        }
    }

    /// A stack that has topped out turns grey from the bottom up.
    fn grey_rows(&self) -> i32 {
        if self.run.game().outcome() != Some(End::ToppedOut) {
            return 0;
        }
        let rows = self.run.game().field().ceiling();
        match self.state {
            State::Ending { ticks_left } => rows * (ENDING_TICKS - ticks_left) as i32 / ENDING_TICKS as i32,
            _ => rows,
        }
    }
}

impl Screen for Play {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let command = self.command(event, cx);
        if event == Event::Refresh {
            self.look_up_best(cx);
        } else if command == Some(Command::NewGame) {
            self.choose(Choice::NewGame, cx);
        } else if command == Some(Command::BringBack) {
            self.choose(Choice::BringBack, cx);
        } else if matches!(self.state, State::Menu(_)) {
            self.handle_in_menu(event, command, cx);
        } else if command == Some(Command::Pause) || event == Event::FocusLost {
            self.pause(cx);
        } else {
            self.steer(event, cx);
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
            State::Menu(_) => {
                if let Some(results) = &mut self.results {
                    results.confetti.tick(&mut cx.ui);
                }
            }
        }
    }

    fn ticks_to_change(&self) -> Option<u32> {
        match &self.state {
            State::Playing if self.ghost.as_ref().is_some_and(|ghost| ghost.is_moving()) => Some(1),
            State::Playing => self.view.ticks_to_change(self.run.game()),
            State::Countdown(countdown) => Some(countdown.ticks_to_change()),
            State::Ending { .. } => Some(1),
            State::Menu(_) if self.results.as_ref().is_some_and(|results| results.confetti.is_falling()) => {
                Some(1)
            }
            State::Menu(_) => None,
        }
    }

    fn is_lively(&self) -> bool {
        !matches!(self.state, State::Menu(_))
    }

    fn place(&self) -> Place {
        Place::Stage
    }

    fn leave(&mut self, cx: &mut Context) {
        self.count(cx);
        self.save(cx);
    }

    fn mood(&self) -> Option<Mood> {
        match self.state {
            State::Playing => Some(self.view.mood()),
            _ => None,
        }
    }

    fn pad_use(&self) -> PadUse {
        if matches!(self.state, State::Menu(_)) { PadUse::Menu } else { PadUse::Blocks }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let game = self.run.game();
        let (layout, ghost_area) = self.layout(cx);
        if let (State::Menu(menu), Some(results)) = (&self.state, &self.results) {
            // The panels would only stick out from behind the results.
            self.view.paint_field(canvas, &layout.well, game, self.grey_rows(), cx);
            let body = menu.paint(canvas, cx);
            return results.paint(canvas, body, cx);
        }

        self.view.paint(canvas, &layout, game, self.grey_rows(), cx);
        let live = self.view.live_figures();
        self.view.paint_figures(canvas, &layout, game, self.chase.standing(live.clock), cx);
        if let Some(ghost) = &self.ghost {
            ghost.paint(canvas, ghost_area, live.clock, cx);
        }
        let has_menu = matches!(self.state, State::Menu(_));
        layout.paint_button(canvas, SideButton::Upper, (Symbol::Pause, text::PAUSE), !has_menu, ui);
        layout.paint_button(canvas, SideButton::Lower, (Symbol::Again, common::NEW_GAME), !has_menu, ui);

        let field = layout.well.area;
        match &self.state {
            State::Playing => {}
            State::Countdown(countdown) => countdown.paint(canvas, field, ui),
            State::Ending { .. } => paint_end(canvas, field, game, cx),
            State::Menu(menu) => {
                let body = menu.paint(canvas, cx);
                summary::paint(canvas, body, game, live, ui);
            }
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
