//! A match of versus, against the computer or a person at the same keyboard.

use super::game_menu::GameMenu;
use super::input::computer::Computer;
use super::input::controls::{self, Keys};
use super::input::countdown::Countdown;
use super::results::keep_replay;
use super::view::figures::Figure;
use super::view::game_view::GameView;
use super::view::sides;
use crate::blocks::Rival;
use crate::blocks::bot::{BotController, Skill};
use crate::blocks::{Action, End, Game, Handling, Replay, Round, Setup, Side};
use crate::gfx::{Canvas, Rect, Size};
use crate::input::{Command, Event, Key, PadUse, Scope};
use crate::player::Player;
use crate::screens::NewBlocksGame;
use crate::screens::{Context, Navigation, Route, Screen};
use crate::sound::Mood;
use crate::store::blocks::replays;
use crate::store::settings::VersusSettings;
use crate::text::{Phrase, blocks, bot as text, common, gomoku};
use crate::tick::TICKS_PER_SECOND;
use crate::ui::{Hint, Hints, Ui, theme};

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

/// Over the finished rounds of a match.
#[derive(Clone, Copy, Default)]
struct Totals {
    wins: u32,
    attack: u32,
    pieces: u32,
    ticks: u32,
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
    /// The last finished round, and the start of its file's name.
    last_round: Option<(Replay, String)>,
    state: State,
}

fn handlings(terms: VersusSettings, cx: &Context) -> [Handling; 2] {
    [
        cx.settings.handling,
        if terms.opponent.is_computer() { BotController::handling() } else { cx.settings.versus.handling },
    ]
}

fn new_round(setup: &Setup, terms: VersusSettings, cx: &Context) -> Round {
    Round::new(
        setup,
        [0, 1].map(|side| Side { handling: handlings(terms, cx)[side], handicap: terms.handicaps[side] }),
    )
}

/// The computer is not heard, nor is the loser of two people as the round ends.
fn note(views: &mut [GameView; 2], has_computer: bool, side: usize, game: &Game, cx: &mut Context) {
    let is_silent = if has_computer { side == 1 } else { game.outcome() == Some(End::ToppedOut) };
    if is_silent { views[side].observe_silently(game, cx) } else { views[side].observe(game, cx) }
}

impl Versus {
    pub fn new(start: NewBlocksGame, cx: &mut Context) -> Versus {
        let terms = VersusSettings {
            opponent: start.opponent.unwrap_or(cx.settings.versus.opponent),
            ..cx.settings.versus
        };
        let round = new_round(&start.setup, terms, cx);
        Versus { fixed_seed: start.fixed_seed, ..Versus::of(round, start.setup, terms, cx) }
    }

    /// One round, from the middle of a replay, against the same opponent.
    pub fn taken_over(round: Round, opponent: Player, cx: &mut Context) -> Versus {
        let setup = Setup { taken_over: false, board: String::new(), ..round.game(0).setup().clone() };
        let mut versus =
            Versus::of(round, setup, VersusSettings { opponent, rounds: 1, ..cx.settings.versus }, cx);
        versus.choose(Choice::Resume, cx);
        versus
    }

    fn of(round: Round, setup: Setup, terms: VersusSettings, cx: &mut Context) -> Versus {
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
        let next = Versus::of(round, self.setup.clone(), self.terms, cx);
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

    fn champion(&self) -> Option<usize> {
        self.totals.iter().position(|totals| totals.wins >= self.terms.rounds)
    }

    fn input(&mut self, side: usize, (action, down): (Action, bool), cx: &mut Context) {
        self.round.input(side, action, down, |side, game| {
            note(&mut self.views, self.computer.is_some(), side, game, cx)
        });
    }

    fn press_held_keys(&mut self, cx: &mut Context) {
        for &(side, keys) in self.people() {
            keys.held_directions(cx)
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|action| self.input(side, (action, true), cx));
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

    fn note_any_ending(&mut self, cx: &mut Context) {
        if !self.round.is_over() || !matches!(self.state, State::Playing) {
            return;
        }
        for (side, totals) in self.totals.iter_mut().enumerate() {
            let game = self.round.game(side);
            totals.wins += u32::from(self.round.winner() == Some(side));
            totals.attack += game.tally().attack;
            totals.pieces += game.tally().pieces;
            totals.ticks += game.clock();
        }
        let [run, rival] = self.round.runs().clone();
        let replay = Replay { run, rival: Some(Rival { run: rival, player: self.terms.opponent }) };
        self.last_round = Some((replay.clone(), keep_replay(replay, cx)));
        self.state = State::RoundOver { ticks_left: TICKS_BETWEEN_ROUNDS };
        cx.ui.repaint();
    }

    fn pause(&mut self, cx: &mut Context) {
        let (champion, is_alone) = (self.champion(), self.computer.is_some());
        let choices = [
            champion.is_none().then_some((blocks::RESUME, Choice::Resume)),
            Some((if champion.is_some() { common::PLAY_AGAIN } else { text::NEW_MATCH }, Choice::NewMatch)),
            self.last_round.as_ref().map(|_| (text::WATCH_ROUND, Choice::Watch)),
            Some((common::OPTIONS, Choice::Options)),
            Some((common::HOME, Choice::Home)),
        ];
        let titles = if is_alone {
            [gomoku::YOU_WIN, gomoku::YOU_LOSE]
        } else {
            [text::FIRST_WINS, text::SECOND_WINS]
        };
        let menu = GameMenu::new(
            champion.map_or(blocks::PAUSED, |side| titles[side]),
            choices.into_iter().flatten(),
            None,
        );
        self.state =
            State::Menu(menu.with_body(Size::new(360, if champion.is_some() { 118 } else { 0 })).into());
        self.views = [0, 1].map(|side| GameView::new(self.round.game(side), cx));
        cx.keyboard.stop_repeating();
        cx.ui.repaint();
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        match choice {
            Choice::Resume if self.round.is_over() => self.next_round(self.totals, cx),
            Choice::Resume => {
                self.round.resume_after_pause(handlings(self.terms, cx));
                self.computer.iter_mut().for_each(|computer| computer.controller.forget_held_key());
                self.state = State::Countdown(Countdown::default());
            }
            Choice::NewMatch => self.next_round(Default::default(), cx),
            Choice::Watch => {
                if let Some((replay, stem)) = self.last_round.clone() {
                    let file = replays::find(&cx.store, &stem);
                    cx.go_to(Route::Replay { replay: Box::new(replay), file });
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
        controls::command_of(event, matches!(self.state, State::Menu(_)), scopes, cx)
    }

    fn paint_results(&self, canvas: &mut Canvas, mut area: Rect, ui: &Ui) {
        area.cut_bottom(ui.px(8));
        ui.plate(canvas, area, theme::GROUND);
        let cell = |column: usize, row: usize| area.inset(ui.px(6)).column(column, 3, 0).row(row, 5, 0);
        for (row, label) in (1..).zip([text::ROUNDS_WON, text::PER_MINUTE, text::ATTACK, blocks::PER_SECOND])
        {
            canvas.text(cell(0, row), ui.small(), ui.say(label));
        }
        for (side, Totals { wins, attack, pieces, ticks }) in self.totals.into_iter().enumerate() {
            let color = if self.champion() == Some(side) { theme::ACCENT } else { theme::TEXT };
            canvas.text(cell(1 + side, 0), ui.small().colored(color).centred(), ui.phrase(&self.names[side]));
            let figures = [
                wins.into(),
                sides::attack_per_minute(attack, ticks),
                attack.into(),
                Figure::per_second(pieces, ticks),
            ];
            (1..).zip(figures).for_each(|(row, figure)| {
                canvas.text(cell(1 + side, row), ui.body().colored(color).centred(), figure)
            });
        }
    }

    fn games(&self) -> [(&GameView, &Game); 2] {
        [0, 1].map(|side| (&self.views[side], self.round.game(side)))
    }
}

impl Screen for Versus {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let (command, is_decided, people) =
            (self.command(event, cx), self.champion().is_some(), self.people());
        match (&mut self.state, command) {
            (_, Some(Command::NewGame)) => self.choose(Choice::NewMatch, cx),
            (State::Menu(_), Some(Command::Pause)) => {
                self.choose(if is_decided { Choice::Home } else { Choice::Resume }, cx)
            }
            (State::Menu(menu), _) => {
                menu.handle(event, cx).into_iter().for_each(|choice| self.choose(choice, cx))
            }
            (_, Some(Command::Pause)) => self.pause(cx),
            _ if event == Event::FocusLost => self.pause(cx),
            (State::Countdown(countdown), _) => {
                for &(side, keys) in people {
                    if let Some(input) = keys.action_of(event, cx) {
                        countdown.hear(side, input, handlings(self.terms, cx)[side]);
                    }
                }
            }
            (State::Playing, _) => {
                for &(side, keys) in people {
                    keys.action_of(event, cx).into_iter().for_each(|press| self.input(side, press, cx));
                }
                self.note_any_ending(cx);
            }
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.views.iter_mut().for_each(|view| view.tick(cx));
        let is_decided = self.champion().is_some();
        match &mut self.state {
            State::Playing => {
                self.round.tick(|side, game| note(&mut self.views, self.computer.is_some(), side, game, cx));
                while let Some(press) =
                    self.computer.as_mut().and_then(|computer| computer.press(self.round.game(1), cx))
                {
                    self.input(1, press, cx);
                }
                self.note_any_ending(cx);
            }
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
        (!matches!(self.state, State::Menu(_))).then_some(1)
    }

    fn is_game(&self) -> bool {
        true
    }

    fn mood(&self) -> Option<Mood> {
        let moods = self.views.each_ref().map(GameView::mood);
        matches!(self.state, State::Playing).then_some(if moods.contains(&Mood::Hurried) {
            Mood::Hurried
        } else {
            Mood::Blocks
        })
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
            if self.champion().is_some() {
                self.paint_results(canvas, menu.dialog(cx).body, ui);
            }
        }
    }

    fn hints(&self, cx: &Context) -> Hints {
        let (rules, pause) = (self.round.game(0).rules(), Hint::new(Key::Escape, blocks::PAUSE));
        let of_one_of_two = |&(side, keys): &(usize, Keys)| {
            let key = |action| keys.key_for(action, cx).filter(|_| rules.allows(action));
            [
                Hint::four(
                    [Action::Left, Action::Drop, Action::SoftDrop, Action::Right].map(key),
                    [text::FIRST, text::SECOND][side],
                ),
                Hint::pair(key(Action::Anticlockwise), key(Action::Clockwise), blocks::TURN),
                Hint::new(key(Action::Hold), blocks::HOLD),
            ]
        };
        match &self.state {
            State::Menu(menu) => menu.hints(),
            _ if self.computer.is_some() => {
                controls::hints(Keys::Usual, rules, cx).into_iter().chain([pause]).collect()
            }
            _ => self.people().iter().flat_map(of_one_of_two).chain([pause]).collect(),
        }
    }
}
