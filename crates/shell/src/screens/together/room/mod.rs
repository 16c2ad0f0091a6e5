//! The screen of a meeting. It keeps the link going, and shows the game that is played over it, or the wait for one.

mod blocks;
mod blocks_menu;
mod gomoku;
mod phrases;
mod presence;
mod waiting;

use blocks::BlocksStage;
use gomoku::GomokuStage;
use presence::{Presence, Wish};
use waiting::Waiting;

use super::joining::code_prompt;
use crate::commentary::gomoku as commentary;
use crate::gfx::Canvas;
use crate::input::{Event, Key, PadUse};
use crate::net::Trouble;
use crate::screens::blocks::game_menu::GameMenu;
use crate::screens::{Context, Navigation, Place, Screen};
use crate::sound::{Cue, Mood};
use crate::text::{Phrase, together as text};
use crate::together::{Activity, Meeting, News, explain};
use crate::ui::Hints;

/// Outside a round of blocks, which looks at the link on every tick.
const TICKS_BETWEEN_POLLS: u32 = 3;
/// When the friend or the network opens a dialog, keys that were meant for the game must not answer it.
const TICKS_TO_NOTICE: u32 = 24;
const TICKS_TO_CONFIRM: u32 = 180;

/// The screen's side of the meeting's `Activity`.
enum Stage {
    Empty,
    Blocks(Box<BlocksStage>),
    Gomoku(Box<GomokuStage>),
}

pub struct Room {
    meeting: Meeting,
    stage: Stage,
    /// As it was last painted.
    presence: Presence,
    /// Over the game, while there is no friend to play it with.
    waiting: Option<Waiting>,
    phrases: Option<GameMenu<usize>>,
    /// The tick at which a dialog opened that the player did not ask for, while it is open.
    interrupted_at: Option<u32>,
    /// A match begins paused if the window is in the background.
    is_waited_for: bool,
    is_focused: bool,
    /// Until this tick, the key that would leave a game does so.
    may_leave_until: u32,
}

impl Room {
    pub fn new(meeting: Meeting, is_waited_for: bool, cx: &mut Context) -> Room {
        let presence = Presence::of(&meeting);
        let mut room = Room {
            meeting,
            stage: Stage::Empty,
            presence,
            waiting: None,
            phrases: None,
            interrupted_at: None,
            is_waited_for,
            is_focused: true,
            may_leave_until: 0,
        };
        room.set_stage(cx);
        room.follow_link(cx);
        room
    }

    fn set_stage(&mut self, cx: &mut Context) {
        self.stage = match &self.meeting.activity {
            Activity::None => Stage::Empty,
            Activity::Blocks(duel) => {
                Stage::Blocks(Box::new(BlocksStage::new(duel, self.is_waited_for && !self.is_focused, cx)))
            }
            Activity::Gomoku(table) => Stage::Gomoku(Box::new(GomokuStage::new(table))),
        };
        self.phrases = None;
        cx.ui.repaint();
    }

    fn poll(&mut self, cx: &mut Context) {
        self.meeting.session.poll();
        while let Some(news) = self.meeting.next_news(&|| &cx.progress.games_together.get().games) {
            let friend = Presence::of(&self.meeting).names[1].into();
            match news {
                News::Began => {
                    self.set_stage(cx);
                    cx.notices.remove_info();
                    // Our clock must not run in a game that a review hides.
                    cx.go(Navigation::Uncover);
                }
                News::Dropped(table) => {
                    self.set_stage(cx);
                    gomoku::forget(*table, cx);
                }
                News::MatchLost => {
                    self.set_stage(cx);
                    cx.notices.warn(text::MATCH_LOST);
                }
                News::Moved => {}
                News::Declined(request) => cx.notices.inform(gomoku::declined(request).with([friend])),
                News::Said(phrase) => phrases::show(friend, phrase, cx),
            }
            self.follow_table(cx);
        }
        if let Some(trouble) = self.meeting.session.take_turned_away() {
            cx.notices.warn(self.explain(&trouble));
        }
    }

    fn explain(&self, trouble: &Trouble) -> Phrase {
        explain(trouble, self.meeting.session.venue(), self.presence.names[1].into())
    }

    /// After anything that may have changed a game of Gomoku.
    fn follow_table(&mut self, cx: &mut Context) {
        if let (Stage::Gomoku(stage), Activity::Gomoku(table)) = (&mut self.stage, &mut self.meeting.activity)
            && stage.follow(table, cx)
        {
            self.keep_game(false, cx);
        }
    }

    fn keep_game(&self, is_closing: bool, cx: &mut Context) {
        if let Some(game) = self.meeting.saved_game(is_closing) {
            cx.progress.games_together.change(Box::new(move |kept| kept.put(game.clone())), &mut cx.autosave);
        }
    }

    fn follow_link(&mut self, cx: &mut Context) {
        let before = self.presence;
        self.presence = before.updated(&self.meeting);
        if self.presence != before {
            cx.ui.repaint();
        }
        if self.presence.is_on && !before.is_on {
            self.greet_friend(cx);
        }
        if before.is_on
            && self.meeting.is_game_over()
            && let Some(trouble) = self.meeting.session.trouble()
        {
            cx.notices.warn(self.explain(trouble));
        }

        // After the end, the player may want to stay although the friend has gone.
        if self.presence.is_on || self.meeting.is_game_over() {
            self.waiting = None;
        } else if self.waiting.as_ref().is_none_or(|waiting| !waiting.is_up_to_date(&self.meeting)) {
            self.waiting = Some(Waiting::new(&self.meeting, self.presence));
            cx.ui.repaint();
        }
        self.follow_interruption(cx);
    }

    fn greet_friend(&self, cx: &mut Context) {
        let greeting = if self.meeting.has_open_game() { text::GOES_ON } else { text::IS_HERE };
        let mut sentences = vec![greeting.with([self.presence.names[1].into()])];
        if let Activity::Gomoku(table) = &self.meeting.activity {
            sentences.push(text::RULE_IS.with([commentary::rule(table.contest.game.rule()).into()]));
        }
        cx.notices.inform(Phrase::paragraph(sentences));
        cx.sound.play(Cue::LevelUp);
    }

    fn follow_interruption(&mut self, cx: &mut Context) {
        let (is_interrupted, has_time_to_talk) = match &self.stage {
            Stage::Empty => (false, false),
            Stage::Blocks(stage) => (self.waiting.is_some() || stage.is_interrupted(), stage.has_menu()),
            Stage::Gomoku(stage) => {
                (self.waiting.is_some() || stage.is_interrupted(), !stage.is_interrupted())
            }
        };
        self.interrupted_at =
            if is_interrupted { self.interrupted_at.or(Some(self.meeting.session.now())) } else { None };
        if !(has_time_to_talk && self.presence.is_on) && self.phrases.take().is_some() {
            cx.ui.repaint();
        }
    }

    fn handle_in_waiting(&mut self, event: Event, cx: &mut Context) {
        match self.waiting.as_mut().and_then(|waiting| waiting.handle(event, cx)) {
            Some(waiting::Choice::Copy) => waiting::copy_invitation(&self.meeting, cx),
            Some(waiting::Choice::OtherCode) => {
                cx.go(Navigation::Back);
                cx.open(code_prompt(self.meeting.session.venue().clone()));
            }
            Some(waiting::Choice::Leave) if matches!(self.stage, Stage::Empty) => cx.go(Navigation::Back),
            Some(waiting::Choice::Leave) => self.leave_game(event.key().is_none(), cx),
            Some(waiting::Choice::Reopen) => {
                if let Err(trouble) = self.meeting.session.reopen() {
                    cx.notices.warn(self.explain(&trouble));
                }
                self.follow_link(cx);
            }
            None => {}
        }
    }

    fn handle_in_phrases(&mut self, event: Event, cx: &mut Context) {
        if event.key() == Some(Key::Escape) {
            self.phrases = None;
        } else if let Some(phrase) = self.phrases.as_mut().and_then(|menu| menu.handle(event, cx)) {
            self.phrases = None;
            cx.ui.refuses_second_click = true;
            if self.meeting.say(phrase) {
                phrases::show(self.presence.names[0].into(), phrase, cx);
            } else {
                cx.notices.inform(text::NOT_SO_FAST);
            }
        }
    }

    fn handle_in_game(&mut self, event: Event, cx: &mut Context) {
        let wish = match (&mut self.stage, &mut self.meeting.activity) {
            (Stage::Blocks(stage), Activity::Blocks(duel)) => stage.handle(event, duel, self.presence, cx),
            (Stage::Gomoku(stage), Activity::Gomoku(table)) => stage.handle(event, table, self.presence, cx),
            _ => None,
        };
        match (wish, self.meeting.session.trouble()) {
            (Some(Wish::Leave), _) => {
                self.leave_game(event.key() == Some(Key::Enter) || event.key().is_none(), cx)
            }
            (Some(Wish::Say | Wish::Friend), Some(trouble)) => cx.notices.inform(self.explain(trouble)),
            (Some(Wish::Say), None) => self.phrases = Some(phrases::menu()),
            _ => {}
        }
        self.follow_table(cx);
    }

    /// A key that may have been meant for the game has to be pressed twice.
    fn leave_game(&mut self, is_surely_meant: bool, cx: &mut Context) {
        let now = self.meeting.session.now();
        if is_surely_meant || self.meeting.session.has_ended() || now < self.may_leave_until {
            cx.notices.remove_info();
            cx.go(Navigation::Home);
        } else {
            self.may_leave_until = now + TICKS_TO_CONFIRM;
            cx.notices.inform(text::AGAIN_TO_LEAVE);
        }
    }

    fn is_too_soon(&self) -> bool {
        self.interrupted_at.is_some_and(|tick| self.meeting.session.now() < tick + TICKS_TO_NOTICE)
    }

    fn has_dialog(&self) -> bool {
        self.waiting.is_some() || self.phrases.is_some()
    }
}

impl Screen for Room {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event == Event::Refresh {
            self.handle_in_game(event, cx);
        } else if let Event::FocusLost | Event::FocusGained = event {
            self.is_focused = event == Event::FocusGained;
        } else if self.is_too_soon() {
            return;
        } else if self.waiting.is_some() {
            self.handle_in_waiting(event, cx);
        } else if self.phrases.is_some() {
            self.handle_in_phrases(event, cx);
        } else {
            self.handle_in_game(event, cx);
        }
        self.meeting.flush();
    }

    fn tick(&mut self, cx: &mut Context) {
        self.meeting.session.tick();
        if matches!(self.stage, Stage::Blocks(_))
            || self.meeting.session.now().is_multiple_of(TICKS_BETWEEN_POLLS)
        {
            self.poll(cx);
        }
        let presence = Presence::of(&self.meeting);
        let outcome = match (&mut self.stage, &mut self.meeting.activity) {
            // Nothing that the rules have refused may count.
            _ if self.meeting.session.trouble() == Some(&Trouble::Violation) => Ok(()),
            (Stage::Blocks(stage), Activity::Blocks(duel)) => stage.tick(duel, presence, cx),
            (Stage::Gomoku(stage), Activity::Gomoku(table)) => {
                stage.tick(table, presence, cx);
                Ok(())
            }
            _ => Ok(()),
        };
        if let Err(trouble) = outcome {
            self.meeting.end(trouble);
        }
        self.follow_table(cx);
        self.meeting.flush();
        self.follow_link(cx);
    }

    fn ticks_to_change(&self) -> Option<u32> {
        let session = &self.meeting.session;
        let next_poll = TICKS_BETWEEN_POLLS - session.now() % TICKS_BETWEEN_POLLS;
        let in_game = match &self.stage {
            Stage::Blocks(stage) if self.waiting.is_none() && !stage.has_menu() => Some(1),
            Stage::Gomoku(stage) => stage.ticks_to_change(),
            _ => None,
        };
        let needs_polls = !session.has_ended() || self.is_too_soon();
        [needs_polls.then_some(next_poll), in_game].into_iter().flatten().min()
    }

    fn is_meeting(&self) -> bool {
        true
    }

    fn is_lively(&self) -> bool {
        self.waiting.is_none() && matches!(&self.stage, Stage::Blocks(stage) if !stage.has_menu())
    }

    fn place(&self) -> Place {
        match self.stage {
            Stage::Empty => Place::Menus,
            Stage::Blocks(_) => Place::Stage,
            Stage::Gomoku(_) => Place::Table,
        }
    }

    fn mood(&self) -> Option<Mood> {
        match &self.stage {
            _ if self.waiting.is_some() || self.meeting.is_game_over() => None,
            Stage::Empty => None,
            Stage::Blocks(stage) => stage.mood(),
            Stage::Gomoku(_) => Some(Mood::Calm),
        }
    }

    fn pad_use(&self) -> PadUse {
        match &self.stage {
            Stage::Blocks(stage) if !self.has_dialog() && !stage.has_menu() => PadUse::Blocks,
            Stage::Gomoku(stage) if !self.has_dialog() && !stage.has_banner() => PadUse::Gomoku,
            _ => PadUse::Menu,
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        match (&mut self.stage, &mut self.meeting.activity) {
            (Stage::Blocks(stage), Activity::Blocks(duel)) => stage.leave(duel, cx),
            (Stage::Gomoku(_), Activity::Gomoku(table)) => gomoku::leave(table, cx),
            _ => {}
        }
        self.keep_game(true, cx);
        self.meeting.end(Trouble::Left);
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let is_on_top = !self.has_dialog();
        match (&self.stage, &self.meeting.activity) {
            (Stage::Blocks(stage), Activity::Blocks(duel)) => {
                stage.paint(canvas, duel, self.presence, is_on_top, cx)
            }
            (Stage::Gomoku(stage), Activity::Gomoku(table)) => {
                stage.paint(canvas, table, self.presence, is_on_top, cx)
            }
            _ => {}
        }
        if let Some(waiting) = &self.waiting {
            waiting.paint(canvas, cx);
        } else if let Some(phrases) = &self.phrases {
            phrases.paint(canvas, cx);
        }
    }

    fn hints(&self, cx: &Context) -> Hints {
        match (&self.waiting, &self.phrases, &self.stage, &self.meeting.activity) {
            (Some(waiting), ..) => waiting.hints(),
            (_, Some(phrases), ..) => phrases.hints(),
            (.., Stage::Blocks(stage), Activity::Blocks(duel)) => stage.hints(duel, cx),
            (.., Stage::Gomoku(stage), Activity::Gomoku(table)) => stage.hints(table, cx),
            _ => Hints::from_iter([]),
        }
    }
}
