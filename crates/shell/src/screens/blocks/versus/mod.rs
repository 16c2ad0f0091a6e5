//! A match of versus, against the computer or a person at the same keyboard.

mod hints;
mod menu;
pub mod totals;

use menu::Choice;

use crate::blocks::bot::{BotController, Skill, tbp};
use crate::blocks::{Action, ActionInput, End, Game, Handling, Match, MatchTerms, Replay, Rival, Round};
use crate::gfx::Canvas;
use crate::input::{Command, Event, PadUse, Scope};
use crate::player::Player;
use crate::screens::blocks::career::counter::Counter;
use crate::screens::blocks::career::versus_medal;
use crate::screens::blocks::game_menu::GameMenu;
use crate::screens::blocks::input::computer::Computer;
use crate::screens::blocks::input::controls::{self, Keys};
use crate::screens::blocks::input::countdown::Countdown;
use crate::screens::blocks::results::save_replay;
use crate::screens::blocks::shelf::TICKS_BETWEEN_SAVES;
use crate::screens::blocks::view::game_view::GameView;
use crate::screens::blocks::view::{medals, sides};
use crate::screens::{Context, Navigation, NewBlocksGame, Place, Route, Screen};
use crate::services::shelves;
use crate::sound::Mood;
use crate::store::blocks::replays;
use crate::text::bot;
use crate::ui::Hints;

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
    was_forfeited: bool,
}

pub struct Versus {
    contest: Match,
    views: [GameView; 2],
    computer: Option<Computer>,
    /// Of the first player's games.
    counter: Counter,
    last_round: Option<FinishedRound>,
    state: State,
}

fn handlings(contest: &Match, cx: &Context) -> [Handling; 2] {
    handlings_for(contest.terms, &contest.outside_bot, cx)
}

fn handlings_for(terms: MatchTerms, outside_bot: &[String], cx: &Context) -> [Handling; 2] {
    let opponent = match terms.opponent {
        Player::Person => cx.settings.versus.handling,
        Player::Computer { .. } if outside_bot.is_empty() => BotController::handling(),
        Player::Computer { .. } => BotController::outside_handling(),
    };
    [cx.settings.handling, opponent]
}

fn set_aside_unfinished_match(cx: &mut Context) {
    shelves::set_aside(&mut cx.shelves.versus, &cx.settings.keys, &mut cx.notices);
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
    /// An unfinished match is set aside.
    pub fn new(start: NewBlocksGame, cx: &mut Context) -> Versus {
        set_aside_unfinished_match(cx);
        let settings = cx.settings.versus;
        let terms = MatchTerms {
            opponent: start.opponent.unwrap_or(settings.opponent),
            rounds: settings.rounds,
            handicaps: settings.handicaps,
            fixed_seed: if start.fixed_seed { Some(start.setup.seed) } else { None },
        };
        let mut outside_bot = Vec::new();
        if terms.opponent.is_computer() && tbp::suits(&start.setup) {
            outside_bot = start.outside_bot.unwrap_or_else(|| cx.progress.outside_bot.get().command.clone());
        }
        let contest = Match::new(&start.setup, terms, handlings_for(terms, &outside_bot, cx));
        Versus::playing(Match { outside_bot, ..contest }, cx)
    }

    /// One round, from the middle of a replay, against the same opponent.
    pub fn taken_over(round: Round, opponent: Player, cx: &mut Context) -> Versus {
        set_aside_unfinished_match(cx);
        let terms =
            MatchTerms { opponent, rounds: 1, handicaps: cx.settings.versus.handicaps, fixed_seed: None };
        Versus::resumed(Match { terms, round, totals: Default::default(), outside_bot: Vec::new() }, cx)
    }

    /// A new round has a pause of its own, so only one that is under way needs a countdown.
    pub fn resumed(contest: Match, cx: &mut Context) -> Versus {
        let mut versus = Versus::playing(contest, cx);
        if versus.contest.round.is_over() {
            versus.next_round(cx);
        } else {
            versus.count_down(cx);
        }
        versus
    }

    fn playing(contest: Match, cx: &mut Context) -> Versus {
        let seed = contest.round.game(0).setup().seed;
        let level = contest.terms.opponent.computer_level();
        let mut computer = level.map(|level| Computer::new(Skill::level(level), seed));
        if let Some(computer) = &mut computer
            && !contest.outside_bot.is_empty()
            && !contest.round.is_over()
        {
            computer.invite(&contest.outside_bot, cx);
        }
        Versus {
            views: [0, 1].map(|side| GameView::new(contest.round.game(side), cx)),
            computer,
            counter: Counter::new(contest.round.game(0)),
            contest,
            last_round: None,
            state: State::Playing,
        }
    }

    fn next_round(&mut self, cx: &mut Context) {
        self.contest.start_next_round(cx.fresh_seed(), handlings(&self.contest, cx));
        self.begin_round(cx);
    }

    fn new_match(&mut self, cx: &mut Context) {
        self.save_and_count(cx);
        set_aside_unfinished_match(cx);
        self.contest.restart(cx.fresh_seed(), handlings(&self.contest, cx));
        self.begin_round(cx);
    }

    fn begin_round(&mut self, cx: &mut Context) {
        *self = Versus { last_round: self.last_round.take(), ..Versus::playing(self.contest.clone(), cx) };
        self.press_held_keys(cx);
        cx.ui.repaint();
    }

    fn bring_back(&mut self, cx: &mut Context) {
        self.save_and_count(cx);
        if let Some(contest) = cx.shelves.versus.bring_back() {
            *self = Versus::playing(contest, cx);
            self.pause(cx);
            shelves::announce_brought_back(&cx.shelves.versus, &mut cx.notices);
        }
    }

    fn save(&self, cx: &mut Context) {
        cx.shelves.versus.set_current(&self.contest);
    }

    fn save_and_count(&mut self, cx: &mut Context) {
        self.counter.count(self.contest.round.game(0), cx);
        self.save(cx);
    }

    /// For a round that is over or is left. An outside bot is started anew for each round.
    fn end_play(&mut self, cx: &mut Context) {
        self.save_and_count(cx);
        if let Some(computer) = &mut self.computer {
            computer.dismiss_guest();
        }
    }

    /// The sides that people play, with their keys.
    fn people(&self) -> &'static [(usize, Keys)] {
        if self.computer.is_some() {
            &[(0, Keys::Usual)]
        } else {
            &[(0, Keys::Shared(0)), (1, Keys::Shared(1))]
        }
    }

    fn input(&mut self, side: usize, ActionInput { action, down }: ActionInput, cx: &mut Context) {
        self.contest.round.input(side, action, down, |side, game| {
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

    fn count_down(&mut self, cx: &Context) {
        self.contest.round.resume_after_pause(handlings(&self.contest, cx));
        if let Some(computer) = &mut self.computer {
            computer.controller.forget_held_key();
        }
        self.state = State::Countdown(Countdown::default());
    }

    fn end_countdown(&mut self, cx: &mut Context) {
        let State::Countdown(countdown) = std::mem::replace(&mut self.state, State::Playing) else { return };
        for &(side, keys) in self.people() {
            for input in countdown.first_inputs(side, keys, cx) {
                self.input(side, input, cx);
            }
            if countdown.is_charged(side, keys, handlings(&self.contest, cx)[side], cx) {
                self.contest.round.charge_held_directions(side);
            }
        }
    }

    fn finish_round_if_over(&mut self, cx: &mut Context) {
        if !self.contest.round.is_over() || !matches!(self.state, State::Playing) {
            return;
        }
        self.contest.count_round();
        self.end_play(cx);
        // A round that was taken over had been decided once already.
        let is_outside_bot = !self.contest.outside_bot.is_empty();
        if let Some(winner) = self.contest.winner()
            && !self.contest.round.game(0).setup().taken_over
            && !is_outside_bot
        {
            let before = versus_medal(cx);
            cx.progress.count_match(self.contest.terms.opponent, winner, &mut cx.autosave);
            medals::announce(before, versus_medal(cx), bot::VERSUS.into(), cx);
        }

        let [run, rival] = self.contest.round.runs().clone();
        let replay = Replay {
            run,
            rival: Some(Rival {
                run: rival,
                player: self.contest.terms.opponent,
                is_outside_bot,
                names: None,
            }),
        };
        let stem = save_replay(replay.clone(), cx);
        let was_forfeited = self.computer.as_ref().is_some_and(|computer| computer.has_forfeited);
        self.last_round = Some(FinishedRound { replay, stem, was_forfeited });
        self.state = State::RoundOver { ticks_left: sides::TICKS_BETWEEN_ROUNDS };
        cx.ui.repaint();
    }

    fn pause(&mut self, cx: &mut Context) {
        self.save(cx);
        let last_round = match &self.last_round {
            None => menu::LastRound::None,
            Some(round) if round.was_forfeited => menu::LastRound::Forfeited,
            Some(_) => menu::LastRound::Played,
        };
        let menu = menu::new(&self.contest, last_round, cx);
        self.state = State::Menu(Box::new(menu.with_set(self.contest.round.game(0).setup())));
        self.views = [0, 1].map(|side| GameView::new(self.contest.round.game(side), cx));
        cx.keyboard.stop_repeating();
        cx.ui.repaint();
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        match choice {
            Choice::Resume if self.contest.round.is_over() => self.next_round(cx),
            Choice::Resume => self.count_down(cx),
            Choice::NewMatch => self.new_match(cx),
            Choice::BringBack => self.bring_back(cx),
            Choice::Watch => {
                if let Some(round) = &self.last_round {
                    let file = replays::find(&cx.store, &round.stem);
                    cx.go_to(Route::Replay { replay: Box::new(round.replay.clone()), file });
                }
            }
            Choice::Review => {
                if let Some(round) = &self.last_round {
                    cx.go_to(Route::BlocksReview(Box::new(round.replay.clone())));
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
            let choice = if self.contest.winner().is_some() { Choice::Home } else { Choice::Resume };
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
                countdown.input(side, input, handlings(&self.contest, cx)[side]);
            } else {
                self.input(side, input, cx);
            }
        }
        self.finish_round_if_over(cx);
    }

    fn tick_round(&mut self, cx: &mut Context) {
        self.contest
            .round
            .tick(|side, game| observe(&mut self.views, self.computer.is_some(), side, game, cx));
        while let Some(computer) = &mut self.computer
            && let Some(input) = computer.next_input(self.contest.round.game(1), cx)
        {
            self.input(1, input, cx);
        }
        self.finish_round_if_over(cx);
        if self.contest.round.game(0).tally().ticks.is_multiple_of(TICKS_BETWEEN_SAVES) {
            self.save(cx);
        }
    }

    fn games(&self) -> [(&GameView, &Game); 2] {
        [0, 1].map(|side| (&self.views[side], self.contest.round.game(side)))
    }
}

impl Screen for Versus {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let command = self.command(event, cx);
        if command == Some(Command::NewGame) {
            self.choose(Choice::NewMatch, cx);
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
        for view in &mut self.views {
            view.tick(cx);
        }
        let is_decided = self.contest.winner().is_some();
        match &mut self.state {
            State::Playing => self.tick_round(cx),
            State::Countdown(countdown) => {
                if countdown.tick(&mut cx.ui) {
                    self.end_countdown(cx);
                }
            }
            State::RoundOver { ticks_left: 1 } if is_decided => self.pause(cx),
            State::RoundOver { ticks_left: 1 } => self.next_round(cx),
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

    fn is_lively(&self) -> bool {
        !matches!(self.state, State::Menu(_))
    }

    fn place(&self) -> Place {
        Place::Stage
    }

    fn leave(&mut self, cx: &mut Context) {
        self.end_play(cx);
    }

    fn mood(&self) -> Option<Mood> {
        if !matches!(self.state, State::Playing) {
            return None;
        }
        Some(sides::mood(&self.views))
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
        for half in sides::paint(canvas, ui.content(), self.games(), totals::seats(&self.contest), cx) {
            if let State::Countdown(countdown) = &self.state {
                countdown.paint(canvas, half.layout.well.area, ui);
            }
        }
        if let State::Menu(menu) = &self.state {
            let body = menu.paint(canvas, cx);
            let matches_won = cx.progress.versus.against(self.contest.terms.opponent);
            totals::paint(canvas, body, &self.contest, totals::seats(&self.contest), matches_won, cx);
        }
    }

    fn hints(&self, cx: &Context) -> Hints {
        match &self.state {
            State::Menu(menu) => menu.hints(),
            _ => hints::in_play(&self.contest, cx),
        }
    }
}
