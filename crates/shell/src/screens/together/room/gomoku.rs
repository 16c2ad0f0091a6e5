//! A game of Gomoku against a friend at another computer. It has no hints, and an undo or a draw must be asked for.

use super::presence::{Presence, Wish};
use crate::gfx::Canvas;
use crate::gomoku::{Act, Concession, Seat, Spot};
use crate::input::{Button, Command, Event, Key};
use crate::screens::Context;
use crate::screens::gomoku::archive;
use crate::screens::gomoku::play::banner::{Banner, Choice, Subject};
use crate::screens::gomoku::play::layout::{Action, Layout};
use crate::screens::gomoku::play::turning_point::TurningPoint;
use crate::screens::gomoku::play::{ending, opening, sidebar};
use crate::screens::gomoku::view::cursor::{self, Cursor, CursorMode};
use crate::screens::gomoku::view::sparkles::Sparkles;
use crate::screens::gomoku::view::status;
use crate::sound::Cue;
use crate::text::{Msg, Phrase, common, gomoku, together as text};
use crate::tick::TICKS_PER_SECOND;
use crate::together::{Deed, Request, Table};
use crate::ui::{Focus, Hint, Hints, Ui};

const TICKS_BETWEEN_SAVES: u32 = 2 * TICKS_PER_SECOND;

/// What the screen has followed of the table.
#[derive(Clone, Copy, PartialEq)]
struct Seen {
    step: usize,
    stones: usize,
    calls: usize,
    is_over: bool,
    concession: Option<Concession>,
    is_in_step: bool,
    question: Option<(Seat, Request)>,
    friend_wants_again: bool,
    /// Counts up as our clock runs, so that killing the program wins back little time.
    clock_saves: u32,
}

impl Seen {
    fn of(table: &Table) -> Seen {
        Seen {
            step: table.step(),
            stones: table.contest.game.moves().len(),
            calls: table.contest.procedure().calls().len(),
            is_over: table.contest.is_over(),
            concession: table.contest.concession,
            is_in_step: table.is_in_step(),
            question: table.question(),
            friend_wants_again: table.wants_again(table.seat.other()),
            clock_saves: table.contest.time_used[table.seat as usize] / TICKS_BETWEEN_SAVES,
        }
    }
}

pub struct GomokuStage {
    cursor: Cursor,
    /// While the banner shows, what it is about and which of its buttons is chosen.
    banner: Option<(Subject, Focus<Choice>)>,
    turning_point: Option<TurningPoint>,
    sparkles: Sparkles,
    seen: Seen,
}

pub fn declined(request: Request) -> Msg {
    match request {
        Request::Undo => text::UNDO_DECLINED,
        Request::Draw => text::DRAW_DECLINED,
    }
}

pub fn leave(table: &mut Table, cx: &mut Context) {
    if !table.contest.is_over() {
        archive::save(&mut table.contest, cx);
    }
}

pub fn forget(mut table: Table, cx: &mut Context) {
    archive::save(&mut table.contest, cx);
    let Table { id, seat, .. } = table;
    cx.progress.games_together.change(Box::new(move |kept| kept.forget(id, seat)), &mut cx.autosave);
}

fn friend(table: &Table) -> Phrase {
    status::player_name(table.seat.other(), &table.contest).into()
}

impl GomokuStage {
    pub fn new(table: &Table) -> GomokuStage {
        GomokuStage {
            cursor: Cursor::new(&table.contest.game, CursorMode::Keys),
            banner: None,
            turning_point: None,
            sparkles: Sparkles::default(),
            // So that the first `follow` saves the game, and shows how it stands.
            seen: Seen { is_in_step: false, is_over: false, ..Seen::of(table) },
        }
    }

    pub fn has_banner(&self) -> bool {
        self.banner.is_some()
    }

    pub fn is_interrupted(&self) -> bool {
        matches!(self.banner, Some((Subject::DrawOffer | Subject::UndoRequest, _)))
    }

    pub fn ticks_to_change(&self) -> Option<u32> {
        self.sparkles.ticks_to_change()
    }

    /// Does all that follows a change at the table, whoever made it. Returns whether there was one.
    pub fn follow(&mut self, table: &mut Table, cx: &mut Context) -> bool {
        let (before, now) = (self.seen, Seen::of(table));
        if before == now {
            return false;
        }
        self.seen = now;
        if now.stones > before.stones {
            cx.sound.play(status::stone_cue(&table.contest.game));
        }
        opening::announce_calls(before.calls, &table.contest, cx);
        if now.stones + now.calls < before.stones + before.calls
            && before.question == Some((table.seat, Request::Undo))
        {
            cx.notices.inform(text::UNDO_GRANTED.with([friend(table)]));
        }
        if now.friend_wants_again && !before.friend_wants_again {
            cx.notices.inform(text::WANTS_AGAIN.with([friend(table)]));
        }

        let has_new_end = !before.is_over || now.step != before.step || now.concession != before.concession;
        if now.is_over && has_new_end {
            self.show_end(table, cx);
        } else if !now.is_over {
            self.ask_player(table, now.step != before.step, cx);
        }
        cx.ui.repaint();
        true
    }

    fn show_end(&mut self, table: &mut Table, cx: &mut Context) {
        let contest = &mut table.contest;
        cx.sound.play(ending::cue(contest));
        if ending::has_person_won(contest) && contest.game.outcome().is_some() {
            self.sparkles = Sparkles::start(cx);
        }
        archive::save(contest, cx);
        self.turning_point = TurningPoint::seek(contest, cx);
        self.show_banner(Subject::Contest);
    }

    /// Shows the friend's question or the choice in the opening, if there is one.
    fn ask_player(&mut self, table: &Table, has_new_step: bool, cx: &mut Context) {
        let shown = self.banner.as_ref().map(|&(subject, _)| subject);
        let wanted = match table.question() {
            Some((asker, Request::Draw)) if asker != table.seat => Some(Subject::DrawOffer),
            Some((asker, Request::Undo)) if asker != table.seat => Some(Subject::UndoRequest),
            _ if table.is_our_turn() && !table.contest.choices().is_empty() => Some(Subject::Contest),
            _ => shown.filter(|&subject| subject == Subject::GivingUp && table.contest.may_concede()),
        };
        // One choice may follow another, and the button that was chosen for the first is not meant for it.
        if wanted != shown || has_new_step && wanted == Some(Subject::Contest) {
            self.banner = wanted.map(|subject| (subject, Focus::default()));
            if self.is_interrupted() {
                cx.sound.play(Cue::MenuSelect);
            }
        }
    }

    fn show_banner(&mut self, subject: Subject) {
        self.banner = Some((subject, Focus::default()));
    }

    /// The clocks stand still while there is no link.
    pub fn tick(&mut self, table: &mut Table, presence: Presence, cx: &mut Context) {
        self.sparkles.tick(&mut cx.ui);
        if presence.is_on {
            let turns_a_second =
                table.running_clock().is_some_and(|left| left > 1 && left % TICKS_PER_SECOND == 1);
            table.tick();
            if turns_a_second {
                cx.ui.repaint();
            }
        }
    }

    pub fn handle(
        &mut self,
        event: Event,
        table: &mut Table,
        presence: Presence,
        cx: &mut Context,
    ) -> Option<Wish> {
        if event == Event::Refresh {
            if self.turning_point.as_mut().is_some_and(TurningPoint::collect) {
                cx.ui.repaint();
            }
            return None;
        }
        if event.key() == Some(Key::Escape) {
            return self.handle_escape(table);
        }
        let layout = Layout::new(&table.contest, cx);
        if let Some(action) = self.action_of(event, &layout, cx) {
            return self.act(action, table, presence, cx);
        }
        if let Some((subject, _)) = self.banner {
            let banner = self.lay_out_banner(subject, table, &layout, &cx.ui);
            let (_, focus) = self.banner.as_mut()?;
            let choice = focus.handle(event, &banner.buttons, &mut cx.ui)?;
            return self.choose(choice, table, presence, cx);
        }
        if table.contest.is_over() && cursor::key_command(event, cx) == Some(Command::Place) {
            self.show_banner(Subject::Contest);
        } else if let Some(spot) = self.cursor.handle(event, &layout.board, cx) {
            place_stone(spot, table, cx);
        }
        None
    }

    fn handle_escape(&mut self, table: &mut Table) -> Option<Wish> {
        match self.banner {
            Some((Subject::DrawOffer | Subject::UndoRequest, _)) => table.answer(false),
            Some((Subject::GivingUp, _)) => self.banner = None,
            Some(_) if table.contest.is_over() => self.banner = None,
            _ => return Some(Wish::Leave),
        }
        None
    }

    /// Of a button beside the board, or of the key that stands for it.
    fn action_of(&self, event: Event, layout: &Layout, cx: &Context) -> Option<Action> {
        match event {
            Event::Click(Button::Left) => layout.button_under_pointer(&cx.ui),
            Event::Press(press) if press.repeat || (self.has_banner() && press.key.is_menu_key()) => None,
            _ => match cursor::key_command(event, cx) {
                Some(Command::Hint) => Some(Action::Say),
                Some(Command::NewGame) => Some(Action::Rematch),
                Some(command @ (Command::Undo | Command::Review)) => Some(Action::Command(command)),
                None if event.key() == Some(Key::Tab) => Some(Action::Resign),
                _ => None,
            },
        }
    }

    fn act(
        &mut self,
        action: Action,
        table: &mut Table,
        presence: Presence,
        cx: &mut Context,
    ) -> Option<Wish> {
        match action {
            _ if self.is_interrupted() => {}
            Action::Say => return Some(Wish::Say),
            Action::Command(Command::Undo) => ask(Request::Undo, table, cx),
            Action::OfferDraw => ask(Request::Draw, table, cx),
            _ if !is_enabled(action, table) => {}
            Action::Resign => self.show_banner(Subject::GivingUp),
            Action::Rematch => return self.choose(Choice::Rematch, table, presence, cx),
            Action::Command(_) => return self.choose(Choice::Review, table, presence, cx),
        }
        None
    }

    fn choose(
        &mut self,
        choice: Choice,
        table: &mut Table,
        presence: Presence,
        cx: &mut Context,
    ) -> Option<Wish> {
        match choice {
            Choice::SeeBoard | Choice::PlayOn => self.banner = None,
            Choice::Review => {
                ending::open_review(&mut self.turning_point, &mut table.contest, cx);
            }
            Choice::PlayAgain | Choice::Rematch if !presence.is_on => return Some(Wish::Friend),
            Choice::PlayAgain | Choice::Rematch => {
                table.ask_for_another_game();
                if !table.wants_again(table.seat.other()) {
                    cx.notices.inform(text::ASKED.with([friend(table)]));
                }
            }
            Choice::Call(call) => table.play(Deed::Act(Act::Call(call))),
            Choice::Resign => table.resign(),
            Choice::OfferDraw => {
                self.banner = None;
                ask(Request::Draw, table, cx);
            }
            Choice::Accept => table.answer(true),
            Choice::Decline => table.answer(false),
        }
        None
    }

    fn lay_out_banner(&self, subject: Subject, table: &Table, layout: &Layout, ui: &Ui) -> Banner {
        Banner::new(
            subject,
            self.turning_point.as_ref().map(TurningPoint::words),
            &table.contest,
            &layout.board,
            ui,
        )
    }

    /// Its banner shows only if it `is_on_top`.
    pub fn paint(
        &self,
        canvas: &mut Canvas,
        table: &Table,
        presence: Presence,
        is_on_top: bool,
        cx: &Context,
    ) {
        let contest = &table.contest;
        let game = &contest.game;
        let layout = Layout::new(contest, cx);
        layout.board.paint(canvas, game, cx);
        opening::paint_marks(canvas, &layout.board, contest, cx);
        let awaits_stone = table.is_our_turn() && contest.choices().is_empty();
        if awaits_stone {
            layout.board.paint_fouls(canvas, game);
        }
        if !contest.is_over() {
            self.cursor.paint(
                canvas,
                &layout.board,
                opening::ghost_stone(self.cursor.spot, contest).filter(|_| awaits_stone),
                cx,
            );
        }
        if let Some(turning_point) = &self.turning_point {
            turning_point.paint(canvas, &layout.board);
        }

        let is_asking = table.question().is_some_and(|(asker, _)| asker == table.seat);
        let headline = if presence.is_late && !contest.is_over() {
            text::LATE
        } else if is_asking {
            text::AWAITING_ANSWER
        } else {
            status::headline(contest)
        };
        let status = sidebar::Status {
            headline,
            thinking_step: None,
            is_enabled: &|action| is_enabled(action, table),
        };
        sidebar::paint(canvas, &layout, contest, &status, cx);
        self.sparkles.paint(canvas, &layout.board, game);
        if is_on_top && let Some((subject, focus)) = &self.banner {
            self.lay_out_banner(*subject, table, &layout, &cx.ui).paint(canvas, contest, focus, cx);
        }
    }

    pub fn hints(&self, table: &Table, cx: &Context) -> Hints {
        let is_over = table.contest.is_over();
        let is_choosing = !is_over && matches!(self.banner, Some((Subject::Contest, _)));
        let key_if = |is_shown: bool, command| cx.settings.keys.main_key(command).filter(|_| is_shown);
        let [movement, selection] = cursor::hints_on_board(self.has_banner(), is_over, cx);
        Hints::from_iter([
            movement,
            selection,
            Hint::new(key_if(!is_over, Command::Undo), gomoku::UNDO),
            Hint::new(key_if(true, Command::Hint), text::SAY),
            Hint::new(key_if(is_over, Command::Review), gomoku::REVIEW),
            Hint::new(key_if(is_over, Command::NewGame), text::REMATCH),
            Hint::new(
                Key::Escape,
                if self.has_banner() && !is_choosing { common::BACK } else { text::LEAVE },
            ),
            Hint::new(table.contest.conceder().map(|_| Key::Tab), gomoku::END_GAME),
        ])
    }
}

fn is_enabled(action: Action, table: &Table) -> bool {
    match action {
        Action::Say => true,
        Action::Command(Command::Undo) => table.may_ask(Request::Undo),
        Action::OfferDraw => table.may_ask(Request::Draw),
        Action::Resign => table.contest.may_concede(),
        Action::Rematch | Action::Command(_) => table.contest.is_over(),
    }
}

fn ask(request: Request, table: &mut Table, cx: &mut Context) {
    if table.may_ask(request) {
        table.ask(request);
    } else if table.question().is_some() {
        cx.notices.inform(text::ASKED.with([friend(table)]));
    } else if !table.contest.is_over() {
        cx.notices.inform(text::CANNOT_ASK);
    }
}

fn place_stone(spot: Spot, table: &mut Table, cx: &mut Context) {
    match table.contest.act_at(spot) {
        Ok(act) => table.play(Deed::Act(act)),
        Err(objection) if table.is_our_turn() => {
            opening::announce_objection(objection, spot, &table.contest, cx)
        }
        Err(_) => {}
    }
}
