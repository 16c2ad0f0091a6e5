//! A match of versus, against the computer or a person at the same keyboard.

mod totals;

use totals::Totals;

use crate::screens::blocks::game_menu::GameMenu;
use crate::screens::blocks::input::computer::Computer;
use crate::screens::blocks::input::controls::{self, Keys};
use crate::screens::blocks::input::countdown::Countdown;
use crate::screens::blocks::results::save_replay;

use crate::screens::blocks::view::game_view::GameView;
use crate::screens::blocks::view::sides;

use crate::blocks::bot::{BotController, Skill};
use crate::blocks::{Action, ActionInput, End, Game, Handling, Replay, Rival, Round, Setup, Side};
use crate::gfx::{Canvas, Size};
use crate::input::{Command, Event, Key, PadUse, Scope};
use crate::player::Player;
use crate::screens::NewBlocksGame;
use crate::screens::{Context, Navigation, Route, Screen};
use crate::sound::Mood;
use crate::store::blocks::replays;
use crate::store::settings::VersusSettings;
use crate::text::{Msg, Phrase, blocks, bot as text, common, gomoku};
use crate::tick::TICKS_PER_SECOND;
use crate::ui::{Hint, Hints};

const TICKS_BETWEEN_ROUNDS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    NewMatch,
    Watch,
    Options,
    Home,
}

enum State {
    Playing,
    Countdown(Countdown),
    RoundOver { ticks_left: u32 },
    Menu(Box<GameMenu<Choice>>),
}

struct FinishedRound {
    replay: Replay,
    /// The start of its file's name.
    stem: String,
}

pub struct Versus {
    setup: Setup,
    fixed_seed: bool,
    terms: VersusSettings,
    round: Round,
    views: [GameView; 2],
    names: [Phrase; 2],
    computer: Option<Computer>,
    totals: [Totals; 2],
    last_round: Option<FinishedRound>,
    state: State,
}

fn handlings(terms: VersusSettings, cx: &Context) -> [Handling; 2] {
    let opponent =
        if terms.opponent.is_computer() { BotController::handling() } else { cx.settings.versus.handling };
    [cx.settings.handling, opponent]
}

fn new_round(setup: &Setup, terms: VersusSettings, cx: &Context) -> Round {
    let handlings = handlings(terms, cx);
    Round::new(setup, [0, 1].map(|side| Side { handling: handlings[side], handicap: terms.handicaps[side] }))
}

/// The computer is not heard, nor is the loser of two people as the round ends.
fn observe(views: &mut [GameView; 2], has_computer: bool, side: usize, game: &Game, cx: &mut Context) {
    let is_silent = if has_computer { side == 1 } else { game.outcome() == Some(End::ToppedOut) };
    if is_silent {
        views[side].observe_silently(game, cx);
    } else {
        views[side].observe(game, cx);
    }
}

impl Versus {
    pub fn new(start: NewBlocksGame, cx: &mut Context) -> Versus {
        let terms = VersusSettings {
            opponent: start.opponent.unwrap_or(cx.settings.versus.opponent),
            ..cx.settings.versus
        };
        let round = new_round(&start.setup, terms, cx);
        Versus { fixed_seed: start.fixed_seed, ..Versus::with_round(round, start.setup, terms, cx) }
    }

    /// One round, from the middle of a replay, against the same opponent.
    pub fn taken_over(round: Round, opponent: Player, cx: &mut Context) -> Versus {
        let setup = Setup { taken_over: false, board: String::new(), ..round.game(0).setup().clone() };
        let terms = VersusSettings { opponent, rounds: 1, ..cx.settings.versus };
        let mut versus = Versus::with_round(round, setup, terms, cx);
        versus.choose(Choice::Resume, cx);
        versus
    }

    fn with_round(round: Round, setup: Setup, terms: VersusSettings, cx: &mut Context) -> Versus {
        Versus {
            views: [0, 1].map(|side| GameView::new(round.game(side), cx)),
            names: [0, 1].map(|side| sides::name(terms.players(), side)),
            computer: terms
                .opponent
                .computer_level()
                .map(|level| Computer::new(Skill::level(level), setup.seed)),
            setup,
            fixed_seed: false,
            terms,
            round,
            totals: Default::default(),
            last_round: None,
            state: State::Playing,
        }
    }

    fn next_round(&mut self, totals: [Totals; 2], cx: &mut Context) {
        let rounds = u64::from(totals[0].wins + totals[1].wins);
        let seed = if self.fixed_seed { self.setup.seed.wrapping_add(rounds) } else { cx.fresh_seed() };
        let round = new_round(&Setup { seed, ..self.setup.clone() }, self.terms, cx);
        let next = Versus::with_round(round, self.setup.clone(), self.terms, cx);
        *self = Versus { totals, fixed_seed: self.fixed_seed, last_round: self.last_round.take(), ..next };
        self.press_held_keys(cx);
        cx.ui.repaint();
    }

    /// The sides that people play, with their keys.
    fn people(&self) -> &'static [(usize, Keys)] {
        if self.computer.is_some() {
            &[(0, Keys::Usual)]
        } else {
            &[(0, Keys::Shared(0)), (1, Keys::Shared(1))]
        }
    }

    /// Of the match.
    fn winner(&self) -> Option<usize> {
        self.totals.iter().position(|totals| totals.wins >= self.terms.rounds)
    }

    fn input(&mut self, side: usize, ActionInput { action, down }: ActionInput, cx: &mut Context) {
        self.round.input(side, action, down, |side, game| {
            observe(&mut self.views, self.computer.is_some(), side, game, cx)
        });
    }

    fn press_held_keys(&mut self, cx: &mut Context) {
        for &(side, keys) in self.people() {
            let held: Vec<Action> = keys.held_directions(cx).collect();
            for action in held {
                self.input(side, ActionInput { action, down: true }, cx);
            }
        }
    }

    fn end_countdown(&mut self, cx: &mut Context) {
        let State::Countdown(countdown) = std::mem::replace(&mut self.state, State::Playing) else { return };
        for &(side, keys) in self.people() {
            for input in countdown.first_inputs(side, keys, cx) {
                self.input(side, input, cx);
            }
            if countdown.is_charged(side, keys, handlings(self.terms, cx)[side], cx) {
                self.round.charge_held_directions(side);
            }
        }
    }

    fn finish_round_if_over(&mut self, cx: &mut Context) {
        if !self.round.is_over() || !matches!(self.state, State::Playing) {
            return;
        }
        for (side, totals) in self.totals.iter_mut().enumerate() {
            totals.add(&self.round, side);
        }
        let [run, rival] = self.round.runs().clone();
        let replay = Replay { run, rival: Some(Rival { run: rival, player: self.terms.opponent }) };
        let stem = save_replay(replay.clone(), cx);
        self.last_round = Some(FinishedRound { replay, stem });
        self.state = State::RoundOver { ticks_left: TICKS_BETWEEN_ROUNDS };
        cx.ui.repaint();
    }

    fn menu_title(&self) -> Msg {
        match self.winner() {
            None => blocks::PAUSED,
            Some(0) if self.computer.is_some() => gomoku::YOU_WIN,
            Some(_) if self.computer.is_some() => gomoku::YOU_LOSE,
            Some(0) => text::FIRST_WINS,
            Some(_) => text::SECOND_WINS,
        }
    }

    fn menu(&self) -> GameMenu<Choice> {
        let is_decided = self.winner().is_some();
        let mut choices = if is_decided {
            vec![(common::PLAY_AGAIN, Choice::NewMatch)]
        } else {
            vec![(blocks::RESUME, Choice::Resume), (text::NEW_MATCH, Choice::NewMatch)]
        };
        if self.last_round.is_some() {
            choices.push((text::WATCH_ROUND, Choice::Watch));
        }
        choices.push((common::OPTIONS, Choice::Options));
        choices.push((common::HOME, Choice::Home));
        let body_height = if is_decided { totals::HEIGHT } else { 0 };
        GameMenu::new(self.menu_title(), choices).with_body(Size::new(360, body_height))
    }

    fn pause(&mut self, cx: &mut Context) {
        self.state = State::Menu(Box::new(self.menu()));
        self.views = [0, 1].map(|side| GameView::new(self.round.game(side), cx));
        cx.keyboard.stop_repeating();
        cx.ui.repaint();
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        match choice {
            Choice::Resume if self.round.is_over() => self.next_round(self.totals, cx),
            Choice::Resume => {
                self.round.resume_after_pause(handlings(self.terms, cx));
                if let Some(computer) = &mut self.computer {
                    computer.controller.forget_held_key();
                }
                self.state = State::Countdown(Countdown::default());
            }
            Choice::NewMatch => self.next_round(Default::default(), cx),
            Choice::Watch => {
                if let Some(round) = &self.last_round {
                    let file = replays::find(&cx.store, &round.stem);
                    cx.go_to(Route::Replay { replay: Box::new(round.replay.clone()), file });
                }
            }
            Choice::Options => cx.go_to(Route::Options),
            Choice::Home => cx.go(Navigation::Home),
        }
    }

    /// A key that one of two players has for a brick is not also a command.
    fn command(&self, event: Event, cx: &Context) -> Option<Command> {
        let scopes: &[_] =
            if self.computer.is_some() { &[Scope::Blocks] } else { &[Scope::Shared, Scope::Blocks] };
        controls::command(event, matches!(self.state, State::Menu(_)), scopes, cx)
    }

    fn handle_in_menu(&mut self, event: Event, command: Option<Command>, cx: &mut Context) {
        if command == Some(Command::Pause) {
            let choice = if self.winner().is_some() { Choice::Home } else { Choice::Resume };
            self.choose(choice, cx);
        } else if let State::Menu(menu) = &mut self.state
            && let Some(choice) = menu.handle(event, cx)
        {
            self.choose(choice, cx);
        }
    }

    fn steer(&mut self, event: Event, cx: &mut Context) {
        if matches!(self.state, State::RoundOver { .. }) {
            return;
        }
        for &(side, keys) in self.people() {
            let Some(input) = keys.input(event, cx) else { continue };
            if let State::Countdown(countdown) = &mut self.state {
                countdown.input(side, input, handlings(self.terms, cx)[side]);
            } else {
                self.input(side, input, cx);
            }
        }
        self.finish_round_if_over(cx);
    }

    fn tick_round(&mut self, cx: &mut Context) {
        self.round.tick(|side, game| observe(&mut self.views, self.computer.is_some(), side, game, cx));
        while let Some(computer) = &mut self.computer
            && let Some(input) = computer.next_input(self.round.game(1), cx)
        {
            self.input(1, input, cx);
        }
        self.finish_round_if_over(cx);
    }

    /// For one of two people at the keyboard.
    fn side_hints(&self, side: usize, cx: &Context) -> [Hint; 3] {
        let key = |action| Keys::Shared(side).allowed_key(action, self.round.game(0).rules(), cx);
        let name = if side == 0 { text::FIRST } else { text::SECOND };
        [
            Hint::four([Action::Left, Action::Drop, Action::SoftDrop, Action::Right].map(key), name),
            Hint::pair(key(Action::Anticlockwise), key(Action::Clockwise), blocks::TURN),
            Hint::new(key(Action::Hold), blocks::HOLD),
        ]
    }

    fn games(&self) -> [(&GameView, &Game); 2] {
        [0, 1].map(|side| (&self.views[side], self.round.game(side)))
    }
}

impl Screen for Versus {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let command = self.command(event, cx);
        if command == Some(Command::NewGame) {
            self.choose(Choice::NewMatch, cx);
        } else if matches!(self.state, State::Menu(_)) {
            self.handle_in_menu(event, command, cx);
        } else if command == Some(Command::Pause) || event == Event::FocusLost {
            self.pause(cx);
        } else {
            self.steer(event, cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        for view in &mut self.views {
            view.tick(cx);
        }
        let is_decided = self.winner().is_some();
        match &mut self.state {
            State::Playing => self.tick_round(cx),
            State::Countdown(countdown) => {
                if countdown.tick(&mut cx.ui) {
                    self.end_countdown(cx);
                }
            }
            State::RoundOver { ticks_left: 1 } if is_decided => self.pause(cx),
            State::RoundOver { ticks_left: 1 } => self.next_round(self.totals, cx),
            State::RoundOver { ticks_left } => *ticks_left -= 1,
            State::Menu(_) => {}
        }
    }

    fn ticks_to_change(&self) -> Option<u32> {
        match self.state {
            State::Menu(_) => None,
            _ => Some(1),
        }
    }

    fn is_game(&self) -> bool {
        true
    }

    fn mood(&self) -> Option<Mood> {
        if !matches!(self.state, State::Playing) {
            return None;
        }
        let is_hurried = self.views.iter().any(|view| view.mood() == Mood::Hurried);
        Some(if is_hurried { Mood::Hurried } else { Mood::Blocks })
    }

    fn pad_use(&self) -> PadUse {
        match self.state {
            State::Menu(_) => PadUse::Menu,
            _ if self.computer.is_some() => PadUse::Blocks,
            _ => PadUse::BlocksForTwo,
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        for (side, half) in sides::paint(canvas, ui.content(), self.games(), cx).iter().enumerate() {
            half.paint_heading(canvas, &self.names[side], self.totals[side].wins, self.terms.rounds, ui);
            if let State::Countdown(countdown) = &self.state {
                countdown.paint(canvas, half.layout.well.area, ui);
            }
        }
        if let State::Menu(menu) = &self.state {
            menu.paint(canvas, cx);
            if let Some(winner) = self.winner() {
                totals::paint(canvas, menu.dialog(cx).body, &self.totals, &self.names, winner, ui);
            }
        }
    }

    fn hints(&self, cx: &Context) -> Hints {
        if let State::Menu(menu) = &self.state {
            return menu.hints();
        }
        let pause = Hint::new(Key::Escape, blocks::PAUSE);
        if self.computer.is_some() {
            let rules = self.round.game(0).rules();
            return controls::hints(Keys::Usual, rules, cx).into_iter().chain([pause]).collect();
        }
        self.side_hints(0, cx).into_iter().chain(self.side_hints(1, cx)).chain([pause]).collect()
    }
}
