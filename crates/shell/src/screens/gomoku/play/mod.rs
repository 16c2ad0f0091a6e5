//! Playing Gomoku, with another person at the same mouse or keyboard, or against the computer.

pub mod banner;
pub mod ending;
pub mod layout;
pub mod opening;
mod opponent;
mod score_sheet;
pub mod sidebar;
pub mod turning_point;

use super::archive;
use super::thinking::{Decision, Thinking};
use super::view::cursor::{self, Cursor, CursorMode};
use super::view::sparkles::Sparkles;
use super::view::status;
use crate::gfx::Canvas;
use crate::gomoku::{Act, Call, Concession, Contest, Spot};
use crate::input::{Button, Command, Event, Key, PadUse};
use crate::screens::{Context, Navigation, Place, Screen};
use crate::services::shelves;
use crate::sound::Mood;
use crate::text::{Msg, common, gomoku as text, opening as opening_text};
use crate::tick::TICKS_PER_SECOND;
use crate::ui::{Focus, Hint, Hints, Ui, colors};
use banner::{Banner, Choice, Subject};
use layout::{Action, Layout};
use opponent::Opponent;
use turning_point::TurningPoint;

/// The computer agrees to no draw before there are so many stones.
const MIN_STONES_FOR_DRAW: usize = 20;

pub struct Play {
    contest: Contest,
    cursor: Cursor,
    /// While the banner shows, what it is about and which of its buttons is chosen.
    banner: Option<(Subject, Focus<Choice>)>,
    turning_point: Option<TurningPoint>,
    /// For the computer's move, a hint, or the answer to an offer of a draw.
    thinking: Option<Thinking<Decision>>,
    opponent: Opponent,
    hint: Option<Spot>,
    sparkles: Sparkles,
    /// The clocks stand still while the window is in the background.
    is_focused: bool,
    /// It was begun from the study board, to which Esc leads back.
    is_from_study: bool,
}

impl Play {
    /// An unfinished game is set aside.
    pub fn start(contest: Contest, cx: &mut Context) -> Play {
        set_aside_unfinished_game(cx);
        Play::new(contest, cx)
    }

    pub fn start_from_study(contest: Contest, cx: &mut Context) -> Play {
        Play { is_from_study: true, ..Play::start(contest, cx) }
    }

    pub fn new(contest: Contest, cx: &mut Context) -> Play {
        let mut play = Play {
            cursor: Cursor::new(&contest.game, CursorMode::Keys),
            contest,
            banner: None,
            turning_point: None,
            thinking: None,
            opponent: Opponent::default(),
            hint: None,
            sparkles: Sparkles::default(),
            is_focused: true,
            is_from_study: false,
        };
        play.follow_contest(cx);
        play
    }

    fn switch_to(&mut self, contest: Contest, cx: &mut Context) {
        *self = Play { is_from_study: self.is_from_study, ..Play::new(contest, cx) };
    }

    fn is_computers_turn(&self) -> bool {
        !self.contest.is_over() && self.contest.is_computer(self.contest.to_act())
    }

    /// A person is to place or to offer a stone.
    fn awaits_stone(&self) -> bool {
        !self.contest.is_over() && !self.is_computers_turn() && self.contest.choices().is_empty()
    }

    fn is_enabled(&self, action: Action) -> bool {
        let contest = &self.contest;
        match action {
            Action::Command(Command::Redo) => contest.can_redo(),
            Action::Command(Command::Hint) => self.thinking.is_none(),
            Action::Command(Command::Review) => true,
            Action::OfferDraw => contest.conceder() == Some(contest.to_act()),
            Action::Resign => contest.conceder().is_some(),
            _ => !contest.game.moves().is_empty(),
        }
    }

    /// The ticks left on the clock that is running, if one is.
    fn running_clock(&self) -> Option<u32> {
        if self.is_focused { self.contest.running_clock() } else { None }
    }

    /// Every change goes through here, so that no search outlives the position that it is about.
    fn change(&mut self, change: impl FnOnce(&mut Contest), cx: &mut Context) {
        let moves_before = self.contest.game.moves().len();
        let calls_before = self.contest.procedure().calls().len();
        let was_over = self.contest.is_over() && self.contest.tallied;
        change(&mut self.contest);

        self.sparkles = Sparkles::default();
        opening::announce_calls(calls_before, &self.contest, cx);
        if self.contest.game.moves().len() > moves_before {
            cx.sound.play(status::stone_cue(&self.contest.game));
            if ending::has_person_won(&self.contest) {
                self.sparkles = Sparkles::start(cx);
            }
        }
        if self.contest.is_over() && !was_over {
            cx.sound.play(ending::cue(&self.contest));
        }
        self.start_turn(cx);
        if self.contest.is_over() {
            ending::add_to_tally_once(&mut self.contest, cx);
            archive::save(&mut self.contest, cx);
        }
        cx.shelves.gomoku.set_current(&self.contest);
        cx.ui.repaint();
    }

    /// Does all that follows a change, for a contest that is new to the screen or has run out of time.
    fn follow_contest(&mut self, cx: &mut Context) {
        self.change(|_| {}, cx);
    }

    fn start_turn(&mut self, cx: &mut Context) {
        self.hint = None;
        self.thinking = if self.is_computers_turn() {
            Some(self.opponent.start_thinking(&mut self.contest, cx))
        } else {
            None
        };

        let needs_banner = !self.awaits_stone() && !self.is_computers_turn();
        // A question about giving up stays open while the computer moves.
        let question = self
            .banner
            .take()
            .filter(|&(subject, _)| subject == Subject::GivingUp && self.contest.has_computer());
        self.banner = if needs_banner {
            Some((Subject::Contest, Focus::default()))
        } else {
            question.filter(|_| self.contest.conceder().is_some())
        };
        self.turning_point = TurningPoint::seek(&self.contest, cx);
    }

    fn show_banner(&mut self, subject: Subject) {
        self.banner = Some((subject, Focus::default()));
    }

    fn lay_out_banner(&self, subject: Subject, layout: &Layout, ui: &Ui) -> Banner {
        Banner::new(
            subject,
            self.turning_point.as_ref().map(TurningPoint::words),
            &self.contest,
            &layout.board,
            ui,
        )
    }

    fn open_review(&mut self, cx: &mut Context) {
        ending::open_review(&mut self.turning_point, &mut self.contest, cx);
    }

    fn ask_about_giving_up(&mut self) {
        if self.contest.conceder().is_some() {
            self.show_banner(Subject::GivingUp);
        }
    }

    fn concede(&mut self, concession: Concession, cx: &mut Context) {
        self.change(|contest| contest.concession = Some(concession), cx);
    }

    fn offer_draw(&mut self, cx: &mut Context) {
        self.banner = None;
        if !self.contest.has_computer() {
            self.show_banner(Subject::DrawOffer);
        } else if self.is_computers_turn() {
            cx.notices.inform(text::DRAW_IN_YOUR_TURN);
        } else if self.contest.game.board().stones().count() < MIN_STONES_FOR_DRAW {
            self.decline_draw(text::DRAW_TOO_EARLY, cx);
        } else {
            self.thinking = Some(Thinking::about_draw(&self.contest.game, cx));
        }
    }

    /// For the computer, in the person's turn.
    fn decline_draw(&mut self, answer: Msg, cx: &mut Context) {
        self.thinking = None;
        cx.notices
            .inform(answer.with([status::player_name(self.contest.to_act().other(), &self.contest).into()]));
        cx.ui.repaint();
    }

    fn run_command(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Undo => {
                // What was said of the last move or swap no longer holds.
                cx.notices.remove_info();
                // The shelf may hold a game that was begun from this one's review.
                if self.contest.is_over() {
                    set_aside_unfinished_game(cx);
                }
                self.change(Contest::undo, cx);
            }
            Command::Redo if self.contest.can_redo() => self.change(Contest::redo, cx),
            Command::Hint if !self.contest.is_over() && self.thinking.is_none() => {
                self.thinking = Some(Thinking::start(&self.contest, cx));
            }
            Command::MoveNow => {
                if let Some(thinking) = &self.thinking {
                    thinking.hurry();
                }
            }
            Command::Review if self.contest.is_over() => self.open_review(cx),
            Command::NewGame => self.start_rematch(cx),
            Command::BringBack => self.bring_back(cx),
            _ => {}
        }
    }

    fn start_rematch(&mut self, cx: &mut Context) {
        self.leave(cx);
        set_aside_unfinished_game(cx);
        self.switch_to(self.contest.rematch(), cx);
    }

    fn bring_back(&mut self, cx: &mut Context) {
        self.leave(cx);
        if let Some(contest) = cx.shelves.gomoku.bring_back() {
            self.switch_to(contest, cx);
            shelves::announce_brought_back(&cx.shelves.gomoku, &mut cx.notices);
        }
    }

    fn place_stone(&mut self, spot: Spot, cx: &mut Context) {
        if !self.awaits_stone() {
            return;
        }
        match self.contest.act_at(spot) {
            Ok(act) => self.perform(&[act], cx),
            Err(objection) => opening::announce_objection(objection, spot, &self.contest, cx),
        }
    }

    /// An illegal one is skipped: the rules check the computer's acts as they do anyone's.
    fn perform(&mut self, acts: &[Act], cx: &mut Context) {
        let perform_all = |contest: &mut Contest| {
            for &act in acts {
                _ = contest.perform(act);
            }
        };
        self.change(perform_all, cx);
    }

    fn collect_decision(&mut self, cx: &mut Context) {
        match self.thinking.as_ref().and_then(Thinking::take) {
            Some(Decision::Acts(acts)) if self.is_computers_turn() => self.perform(&acts, cx),
            Some(Decision::Acts(acts)) => self.show_hint(acts.first().copied(), cx),
            Some(Decision::Failure(forfeit)) => {
                self.opponent.take_over(forfeit, &mut self.contest, cx);
                self.follow_contest(cx);
            }
            Some(Decision::AcceptsDraw(true)) => self.concede(Concession::DrawAgreed, cx),
            Some(Decision::AcceptsDraw(false)) => self.decline_draw(text::DRAW_DECLINED, cx),
            None => {}
        }
        if self.turning_point.as_mut().is_some_and(TurningPoint::collect) {
            cx.ui.repaint();
        }
    }

    fn show_hint(&mut self, act: Option<Act>, cx: &mut Context) {
        self.thinking = None;
        self.hint = match act {
            Some(Act::Stone(spot) | Act::Call(Call::Offer(spot))) => Some(spot),
            Some(Act::Call(call)) => {
                if let Some((Subject::Contest, focus)) = &mut self.banner {
                    focus.choose(Choice::Call(call));
                }
                cx.notices.inform(opening_text::HINT.with([opening::help(call, &self.contest)]));
                None
            }
            None => None,
        };
        if let Some(spot) = self.hint
            && self.cursor.mode == CursorMode::Keys
        {
            self.cursor.spot = spot;
        }
        cx.ui.repaint();
    }

    fn handle_escape(&mut self, cx: &mut Context) {
        if self.banner.is_some() && (self.contest.is_over() || self.contest.choices().is_empty()) {
            self.banner = None;
        } else if self.is_from_study {
            cx.go(Navigation::Back);
        } else {
            cx.go(Navigation::Home);
        }
    }

    fn handle_input(&mut self, event: Event, cx: &mut Context) {
        let layout = Layout::new(&self.contest, cx);
        let command = match event {
            Event::Press(press) if self.banner.is_some() && press.key.is_menu_key() => None,
            Event::Click(Button::Left) => match layout.button_under_pointer(&cx.ui) {
                Some(Action::Command(command)) => Some(command),
                Some(Action::OfferDraw) if self.contest.conceder().is_some() => return self.offer_draw(cx),
                Some(Action::Resign) => return self.ask_about_giving_up(),
                _ => None,
            },
            _ => cursor::key_command(event, cx),
        };
        if self.banner.is_none() && command.is_none() && event.key() == Some(Key::Tab) {
            return self.ask_about_giving_up();
        }
        if self.banner.is_some() && command.is_none() {
            return self.handle_in_banner(event, &layout, cx);
        }
        if self.banner.is_none() && command == Some(Command::Place) && self.contest.is_over() {
            return self.show_banner(Subject::Contest);
        }

        if let Some(command) = command {
            self.run_command(command, cx);
        }
        if let Some(spot) = self.cursor.handle(event, &layout.board, cx) {
            self.place_stone(spot, cx);
        }
    }

    fn handle_in_banner(&mut self, event: Event, layout: &Layout, cx: &mut Context) {
        let Some((subject, _)) = self.banner else { return };
        let banner = self.lay_out_banner(subject, layout, &cx.ui);
        match self.banner.as_mut().and_then(|(_, focus)| focus.handle(event, &banner.buttons, &mut cx.ui)) {
            Some(Choice::SeeBoard | Choice::PlayOn | Choice::Decline) => self.banner = None,
            Some(Choice::Review) => self.open_review(cx),
            Some(Choice::OfferDraw) => self.offer_draw(cx),
            Some(Choice::Accept) => self.concede(Concession::DrawAgreed, cx),
            Some(Choice::Resign) => {
                if let Some(seat) = self.contest.conceder() {
                    self.concede(Concession::Resigned(seat), cx);
                }
            }
            Some(Choice::PlayAgain | Choice::Rematch) => self.start_rematch(cx),
            Some(Choice::Call(call)) => self.perform(&[Act::Call(call)], cx),
            None => {}
        }
    }
}

impl Screen for Play {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Refresh => self.collect_decision(cx),
            Event::FocusLost => self.is_focused = false,
            Event::FocusGained => self.is_focused = true,
            _ if event.key() == Some(Key::Escape) => self.handle_escape(cx),
            _ => self.handle_input(event, cx),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(thinking) = &mut self.thinking {
            thinking.tick(&mut cx.ui);
        }
        self.sparkles.tick(&mut cx.ui);
        if let Some(ticks_left) = self.running_clock() {
            self.contest.tick();
            if ticks_left == 1 {
                self.follow_contest(cx);
            } else if ticks_left % TICKS_PER_SECOND == 1 {
                cx.ui.repaint();
            }
        }
        self.collect_decision(cx);
    }

    fn ticks_to_change(&self) -> Option<u32> {
        let next_second = self.running_clock().map(|ticks_left| (ticks_left - 1) % TICKS_PER_SECOND + 1);
        let next_dot = self.thinking.as_ref().map(Thinking::ticks_to_change);
        [next_second, next_dot, self.sparkles.ticks_to_change()].into_iter().flatten().min()
    }

    fn place(&self) -> Place {
        Place::Table
    }

    fn leave(&mut self, cx: &mut Context) {
        // After a game has ended, the shelf may hold one that was begun from its review.
        if !self.contest.is_over() {
            archive::save(&mut self.contest, cx);
            cx.shelves.gomoku.set_current(&self.contest);
        }
    }

    fn mood(&self) -> Option<Mood> {
        if self.contest.is_over() { None } else { Some(Mood::Calm) }
    }

    fn pad_use(&self) -> PadUse {
        if self.banner.is_some() { PadUse::Menu } else { PadUse::Gomoku }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let game = &self.contest.game;
        let layout = Layout::new(&self.contest, cx);

        layout.board.paint(canvas, game, cx);
        opening::paint_marks(canvas, &layout.board, &self.contest, cx);
        if self.awaits_stone() {
            layout.board.paint_fouls(canvas, game);
            if let Some(hint) = self.hint {
                layout.board.paint_ring(canvas, hint, colors::GREEN);
            }
            self.cursor.paint(
                canvas,
                &layout.board,
                opening::ghost_stone(self.cursor.spot, &self.contest),
                cx,
            );
        } else if !self.contest.is_over() {
            self.cursor.paint(canvas, &layout.board, None, cx);
        }

        if let Some(turning_point) = &self.turning_point {
            turning_point.paint(canvas, &layout.board);
        }

        let status = sidebar::Status {
            headline: status::headline(&self.contest),
            thinking_step: self.thinking.as_ref().map(Thinking::animation_step),
            is_enabled: &|action| self.is_enabled(action),
        };
        sidebar::paint(canvas, &layout, &self.contest, &status, cx);
        self.sparkles.paint(canvas, &layout.board, game);
        if let Some((subject, focus)) = &self.banner {
            self.lay_out_banner(*subject, &layout, ui).paint(canvas, &self.contest, focus, cx);
        }
    }

    fn hints(&self, cx: &Context) -> Hints {
        let key = |command| cx.settings.keys.main_key(command);
        let [movement, selection] = cursor::hints_on_board(self.banner.is_some(), self.contest.is_over(), cx);
        let help = if self.thinking.is_some() {
            Hint::new(key(Command::MoveNow), text::MOVE_NOW)
        } else if self.contest.is_over() {
            Hint::new(key(Command::Review), text::REVIEW)
        } else {
            Hint::new(key(Command::Hint), text::HINT)
        };
        let bring_back_key = if cx.shelves.gomoku.can_bring_back() { key(Command::BringBack) } else { None };
        Hints::from_iter([
            movement,
            selection,
            Hint::new(key(Command::Undo), text::UNDO),
            Hint::new(key(Command::Redo), common::REDO),
            help,
            Hint::new(key(Command::NewGame), text::RESTART),
            Hint::new(Key::Escape, common::BACK),
            Hint::new(self.contest.conceder().map(|_| Key::Tab), text::END_GAME),
            Hint::new(bring_back_key, common::BRING_BACK),
        ])
    }
}

fn set_aside_unfinished_game(cx: &mut Context) {
    shelves::set_aside(&mut cx.shelves.gomoku, &cx.settings.keys, &mut cx.notices);
}
