//! Playing Gomoku, with another person at the same mouse or keyboard, or against the computer.

pub mod banner;
pub mod sidebar;

use super::archive;
use super::thinking::{Decision, Thinking};
use super::view::cursor::{self, Aim, Cursor};
use super::view::status;
use crate::gfx::Canvas;
use crate::gomoku::{Contest, IllegalMove, Seat, Spot};
use crate::input::{Button, Command, Event, Key, PadUse};
use crate::screens::{Context, Navigation, Route, Screen};
use crate::services::shelves;
use crate::sound::{Cue, Mood};
use crate::store::gomoku::library;
use crate::store::gomoku::tally::PlayerResult;
use crate::text::{common, gomoku as text};
use crate::tick::TICKS_PER_SECOND;
use crate::ui::{Focus, Hint, Hints, theme};
use banner::{Answer, Banner};
use sidebar::Layout;

pub struct Play {
    contest: Contest,
    cursor: Cursor,
    /// While the banner shows, which of its buttons is chosen.
    banner: Option<Focus<Answer>>,
    /// For the computer's move, or for a hint.
    thinking: Option<Thinking<Decision>>,
    hint: Option<Spot>,
    /// The clocks stand still while the window is in the background.
    focused: bool,
    /// It was begun from the study board, to which Esc leads back.
    is_from_study: bool,
}

fn set_aside(cx: &mut Context) {
    if cx.shelves.gomoku.set_aside() {
        shelves::tell_of_set_aside(&cx.settings.keys, &mut cx.notices);
    }
}

impl Play {
    /// An unfinished game is set aside.
    pub fn start(contest: Contest, cx: &mut Context) -> Play {
        set_aside(cx);
        Play::new(contest, cx)
    }

    pub fn start_from_study(contest: Contest, cx: &mut Context) -> Play {
        Play { is_from_study: true, ..Play::start(contest, cx) }
    }

    pub fn new(contest: Contest, cx: &mut Context) -> Play {
        let cursor = Cursor::new(&contest.game, Aim::Keys);
        let mut play = Play {
            contest,
            cursor,
            banner: None,
            thinking: None,
            hint: None,
            focused: true,
            is_from_study: false,
        };
        play.change(|_| {}, cx);
        play
    }

    fn replace(&mut self, contest: Contest, cx: &mut Context) {
        *self = Play { is_from_study: self.is_from_study, ..Play::new(contest, cx) };
    }

    fn is_computers_turn(&self) -> bool {
        !self.contest.is_over() && self.contest.is_computer(self.contest.to_act())
    }

    fn awaits_stone(&self) -> bool {
        !self.contest.is_over() && !self.is_computers_turn() && self.contest.choices().is_empty()
    }

    /// Every change goes through here, so no thought outlives the position that it was about.
    fn change(&mut self, change: impl FnOnce(&mut Contest), cx: &mut Context) {
        let (moves, was_over) =
            (self.contest.game.moves().len(), self.contest.is_over() && self.contest.tallied);
        change(&mut self.contest);
        if self.contest.game.moves().len() > moves {
            cx.sound.play(status::stone_cue(&self.contest.game));
        }
        if self.contest.is_over() && !was_over {
            cx.sound.play(if self.contest.winner().is_some_and(|seat| !self.contest.is_computer(seat)) {
                Cue::Win
            } else {
                Cue::GameOver
            });
        }
        self.hint = None;
        self.thinking = self.is_computers_turn().then(|| Thinking::begin(&self.contest, cx));
        self.banner = (!self.awaits_stone() && !self.is_computers_turn()).then(Focus::default);
        if self.contest.is_over() && !std::mem::replace(&mut self.contest.tallied, true) {
            self.add_to_tally(cx);
        }
        if self.contest.is_over() {
            archive::keep(&mut self.contest, cx);
        }
        cx.shelves.gomoku.set_current(&self.contest);
        cx.ui.repaint();
    }

    fn add_to_tally(&self, cx: &mut Context) {
        let seat = if self.contest.is_computer(Seat::First) { Seat::First } else { Seat::Second };
        let Some(level) = self.contest.player(seat).computer_level() else { return };
        let ending = self.contest.winner().map_or(PlayerResult::Drawn, |winner| {
            if winner == seat { PlayerResult::Lost } else { PlayerResult::Won }
        });
        cx.progress.count_gomoku_game(level, ending, &mut cx.autosave);
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Undo => self.change(Contest::undo, cx),
            Command::Redo if self.contest.game.can_redo() => self.change(Contest::redo, cx),
            Command::Hint if self.awaits_stone() && self.thinking.is_none() => {
                self.thinking = Some(Thinking::begin(&self.contest, cx))
            }
            Command::MoveNow => self.thinking.iter().for_each(Thinking::hurry),
            Command::Review if self.contest.is_over() => self.review(cx),
            Command::NewGame => {
                self.leave(cx);
                set_aside(cx);
                self.replace(self.contest.rematch(), cx);
            }
            Command::BringBack => {
                self.leave(cx);
                if let Some(contest) = cx.shelves.gomoku.bring_back() {
                    self.replace(contest, cx);
                    cx.notices.inform(common::BROUGHT_BACK);
                }
            }
            _ => {}
        }
    }

    fn review(&mut self, cx: &mut Context) {
        let (path, latest) = archive::record_of(&mut self.contest, cx);
        let library::GameFile { path, record } = library::merge_with_file(&cx.store, &path, &latest);
        let people = Seat::BOTH.into_iter().filter(|&seat| !self.contest.is_computer(seat));
        let pupils = people.filter_map(|seat| self.contest.colour(seat)).collect();
        cx.go_to(Route::Review { record, path, pupils });
    }

    fn place(&mut self, spot: Spot, cx: &mut Context) {
        match self.contest.game.check(spot) {
            _ if !self.awaits_stone() => {}
            Ok(()) => self.change(|contest| _ = contest.game.play(spot), cx),
            Err(IllegalMove::Forbidden(foul)) => status::refuse(foul, cx),
            // The stone that is there already says why.
            Err(_) => {}
        }
    }

    fn collect_thinking(&mut self, cx: &mut Context) {
        match self.thinking.as_ref().and_then(Thinking::take) {
            Some(Decision::Stones(spots)) if !self.is_computers_turn() => {
                (self.thinking, self.hint) = (None, spots.first().copied());
                if let Some(hint) = self.hint.filter(|_| self.cursor.aim == Aim::Keys) {
                    self.cursor.spot = hint;
                }
                cx.ui.repaint();
            }
            // The rules check the computer's moves as they do anyone's.
            Some(Decision::Stones(spots)) => {
                self.change(|contest| spots.into_iter().for_each(|spot| _ = contest.game.play(spot)), cx)
            }
            Some(Decision::Swap(swap)) => self.change(|contest| _ = contest.choose(swap), cx),
            None => {}
        }
    }

    fn command(&self, event: Event, layout: &Layout, cx: &Context) -> Option<Command> {
        match event {
            Event::Press(press) if self.banner.is_some() && press.key.is_menu_key() => None,
            Event::Click(Button::Left) => {
                layout.buttons.iter().find(|(_, area)| cx.ui.points_at(*area)).map(|&(command, _)| command)
            }
            _ => cursor::command(event, cx),
        }
    }
}

impl Screen for Play {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        let layout = Layout::new(&self.contest, cx);
        let (command, is_escape) = (self.command(event, &layout, cx), event.key() == Some(Key::Escape));
        match (&mut self.banner, command) {
            _ if event == Event::Refresh => self.collect_thinking(cx),
            _ if matches!(event, Event::FocusLost | Event::FocusGained) => {
                self.focused = event == Event::FocusGained
            }
            (Some(_), _) if is_escape && self.contest.is_over() => self.banner = None,
            _ if is_escape => cx.go(if self.is_from_study { Navigation::Back } else { Navigation::Home }),
            (Some(focus), None) => match focus.handle(
                event,
                &Banner::new(&self.contest, &layout.board, &cx.ui).buttons,
                &mut cx.ui,
            ) {
                Some(Answer::SeeBoard) => self.banner = None,
                Some(Answer::Review) => self.review(cx),
                Some(Answer::PlayAgain) => self.obey(Command::NewGame, cx),
                Some(Answer::Swap(swap)) => self.change(|contest| _ = contest.choose(swap), cx),
                None => {}
            },
            (None, Some(Command::Place)) if self.contest.is_over() => self.banner = Some(Focus::default()),
            (_, command) => {
                command.into_iter().for_each(|command| self.obey(command, cx));
                if let Some(spot) = self.cursor.handle(event, &layout.board, cx) {
                    self.place(spot, cx);
                }
            }
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.thinking.iter_mut().for_each(|thinking| thinking.tick(&mut cx.ui));
        if let Some(left) = self.contest.running_clock().filter(|_| self.focused) {
            self.contest.tick();
            if left == 1 {
                self.change(|_| {}, cx);
            } else if left % TICKS_PER_SECOND == 1 {
                cx.ui.repaint();
            }
        }
        self.collect_thinking(cx);
    }

    fn ticks_to_change(&self) -> Option<u32> {
        let next_second = self
            .contest
            .running_clock()
            .filter(|_| self.focused)
            .map(|left| (left - 1) % TICKS_PER_SECOND + 1);
        next_second.into_iter().chain(self.thinking.as_ref().map(Thinking::ticks_to_beat)).min()
    }

    fn is_game(&self) -> bool {
        true
    }

    fn leave(&mut self, cx: &mut Context) {
        // After a game has ended, the shelf may hold one that was begun from its review.
        if !self.contest.is_over() {
            archive::keep(&mut self.contest, cx);
            cx.shelves.gomoku.set_current(&self.contest);
        }
    }

    fn mood(&self) -> Option<Mood> {
        (!self.contest.is_over()).then_some(Mood::Calm)
    }

    fn pad_use(&self) -> PadUse {
        if self.banner.is_some() { PadUse::Menu } else { PadUse::Gomoku }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, game, layout) = (&cx.ui, &self.contest.game, Layout::new(&self.contest, cx));
        ui.backdrop(canvas);
        layout.board.paint(canvas, game, cx);
        if self.awaits_stone() {
            layout.board.paint_fouls(canvas, game);
            self.hint.into_iter().for_each(|hint| layout.board.paint_ring(canvas, hint, theme::GREEN));
        }
        if !self.contest.is_over() {
            let stone =
                Some(game.to_move()).filter(|_| self.awaits_stone() && game.check(self.cursor.spot).is_ok());
            self.cursor.paint(canvas, &layout.board, stone, cx);
        }
        layout.paint(canvas, &self.contest, self.thinking.as_ref().map(Thinking::beat), cx);
        if let Some(focus) = &self.banner {
            Banner::new(&self.contest, &layout.board, ui).paint(canvas, &self.contest, focus, ui);
        }
    }

    fn hints(&self, cx: &Context) -> Hints {
        let key = |command| cx.settings.keys.main_key(command);
        let first = match self.banner {
            Some(_) => {
                [Hint::pair(Key::Left, Key::Right, common::MOVE), Hint::new(Key::Enter, common::SELECT)]
            }
            None => Cursor::hints(cx),
        };
        let rest = [
            Hint::new(key(Command::Undo), text::UNDO),
            Hint::new(key(Command::Redo), common::REDO),
            if self.thinking.is_some() {
                Hint::new(key(Command::MoveNow), text::MOVE_NOW)
            } else if self.contest.is_over() {
                Hint::new(key(Command::Review), text::REVIEW)
            } else {
                Hint::new(key(Command::Hint), text::HINT)
            },
            Hint::new(key(Command::NewGame), text::RESTART),
            Hint::new(Key::Escape, common::BACK),
            Hint::new(
                key(Command::BringBack).filter(|_| cx.shelves.gomoku.has_previous()),
                common::BRING_BACK,
            ),
        ];
        first.into_iter().chain(rest).collect()
    }
}
