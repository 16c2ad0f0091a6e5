//! The study board's menu: playing on, editing the record, and taking it elsewhere.

use std::path::PathBuf;
use std::sync::Arc;

use super::Study;
use super::arrange::Arrange;
use crate::gfx::{Canvas, Size};
use crate::gomoku::engine::Level;
use crate::gomoku::formats;
use crate::gomoku::record::{ROOT, Record};
use crate::gomoku::{Contest, Game, Seat, Terms};
use crate::input::{Event, Key};
use crate::player::Player;
use crate::screens::dialogs::form::cycled;
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::screens::{Context, Route};

use crate::screens::gomoku::archive;
use crate::screens::gomoku::view::status::level_title;
use crate::services::jobs::Lane;
use crate::store::gomoku::games::Format;
use crate::text::{Msg, coach, files, gomoku, study as text};
use crate::ui::{Dialog, Row};

#[derive(Clone, Copy)]
pub enum Choice {
    PlayOn,
    Level,
    Review,
    Retry,
    Numbers,
    Threats,
    SetUp,
    Pass,
    Comment,
    Promote,
    Delete,
    NextGame,
    Copy,
    Save(Format),
}

/// From a job, or from a screen that was opened over this one.
pub enum News {
    Comment(String),
    Arranged(Game),
    Notice(Msg),
}

fn title(format: Format) -> Msg {
    [text::SAVE_SGF, text::SAVE_PSQ, text::SAVE_TEXT, text::SAVE_DIAGRAM][format as usize]
}

impl Study {
    pub(super) fn rows(&self, cx: &Context) -> Vec<Row<Choice>> {
        let only_if = |wanted: bool, label: Msg, choice| wanted.then(|| Row::button(label, choice));
        let is_reviewed = self.reviewing.as_ref().is_some_and(|reviewing| reviewing.is_done());
        let rows = [
            Some(Row::button(text::PLAY_ON, Choice::PlayOn)),
            Some(Row::button(gomoku::OPPONENT, Choice::Level).choice(level_title(self.level)).indented()),
            only_if(is_reviewed, coach::RETRY_MISTAKES, Choice::Retry),
            only_if(is_reviewed && self.step().is_none(), text::REVIEW_LINE, Choice::Review),
            Some(Row::button(gomoku::MOVE_NUMBERS, Choice::Numbers).toggle(cx.settings.move_numbers)),
            Some(Row::button(gomoku::MARK_THREATS, Choice::Threats).toggle(cx.settings.mark_threats)),
            Some(Row::button(text::SET_UP, Choice::SetUp)),
            Some(Row::button(text::PASS, Choice::Pass)),
            Some(Row::button(text::COMMENT, Choice::Comment)),
            only_if(self.is_in_variation(), text::PROMOTE, Choice::Promote),
            only_if(self.node != ROOT, text::DELETE_MOVES, Choice::Delete),
            only_if(!self.record.others.is_empty(), text::NEXT_GAME, Choice::NextGame),
            Some(Row::button(text::COPY_MOVES, Choice::Copy)),
        ];
        rows.into_iter()
            .flatten()
            .chain(Format::ALL.map(|format| Row::button(title(format), Choice::Save(format))))
            .collect()
    }

    fn dialog(&self, cx: &Context) -> Dialog {
        Dialog::new(&cx.ui, Size::new(380, 0), self.rows(cx).len())
    }

    pub(super) fn paint_menu(&self, canvas: &mut Canvas, cx: &Context) {
        if let Some(menu) = &self.menu {
            let dialog = self.dialog(cx);
            dialog.paint(canvas, cx.ui.say(text::STUDY_BOARD), &cx.ui);
            menu.paint(canvas, &self.rows(cx), dialog.menu, &cx.ui);
        }
    }

    pub(super) fn handle_in_menu(&mut self, event: Event, cx: &mut Context) {
        let (rows, dialog) = (self.rows(cx), self.dialog(cx));
        if event.key() == Some(Key::Escape) || dialog.is_clicked_away(event, &cx.ui) {
            self.menu = None;
        } else if let Some((choice, step)) =
            self.menu.as_mut().and_then(|menu| menu.handle(event, rows, dialog.menu, &mut cx.ui))
        {
            self.menu.take_if(|_| !matches!(choice, Choice::Level | Choice::Numbers | Choice::Threats));
            self.choose(choice, step, cx);
        }
    }

    fn choose(&mut self, choice: Choice, step: i32, cx: &mut Context) {
        match choice {
            Choice::PlayOn => self.play_on(cx),
            Choice::Level => self.level = cycled(&Vec::from_iter(1..=Level::COUNT), &self.level, step),
            Choice::Review => self.begin_review(cx),
            Choice::Retry => self.retry(cx),
            Choice::Numbers => cx.settings.move_numbers ^= true,
            Choice::Threats => cx.settings.mark_threats ^= true,
            Choice::SetUp => {
                let news = self.news.clone();
                cx.open(Arrange::new(&self.game, move |game| news.put(News::Arranged(game))));
            }
            Choice::Pass => self.play(None, cx),
            Choice::Comment => self.ask_for_comment(cx),
            Choice::Promote => {
                self.change(|record, node| record.edit(|record| (record.promote(node), node).1), cx)
            }
            Choice::Delete => {
                self.change(|record, node| record.edit(|record| record.remove(node)), cx);
                cx.notices.inform(text::DELETED);
            }
            Choice::NextGame => {
                let mut record = self.record.clone();
                record.switch_to_next_game();
                *self = Study::new(record, self.file.take(), cx);
            }
            Choice::Copy => self.copy(cx),
            Choice::Save(format) => self.ask_where_to_save(format, cx),
        }
    }

    pub(super) fn hear(&mut self, news: News, cx: &mut Context) {
        match news {
            News::Comment(comment) => {
                self.change(|record, node| (record.node_mut(node).set_text("C", &comment), node).1, cx)
            }
            // A new position is a new record, so that the old one is left whole.
            News::Arranged(game) => {
                let mut record = Record::from_game(&game);
                archive::stamp_date(&mut record, cx);
                *self = Study::new(record, None, cx);
                self.keep(cx);
            }
            News::Notice(message) => cx.notices.inform(message),
        }
    }

    /// The player takes the side to move.
    fn play_on(&self, cx: &mut Context) {
        if self.game.outcome().is_some() {
            return cx.notices.inform(text::NOTHING_TO_PLAY);
        }
        let seat = Seat::BOTH[self.game.to_move().other() as usize];
        let terms = Terms::against(Player::Computer { level: self.level }, seat);
        let mut contest = Contest::new(self.game.clone().normalized(), terms);
        contest.tallied = true;
        cx.go_to(Route::GomokuFromStudy(contest));
    }

    fn ask_for_comment(&self, cx: &mut Context) {
        let (news, shown) = (self.news.clone(), self.record.node(self.node).single_line("C"));
        cx.open(Prompt::for_text(text::COMMENT, text::COMMENT_ADVICE, &shown.clone(), move |comment, _| {
            // The field has one line, so a comment that was not changed keeps its own.
            if comment != shown {
                news.put(News::Comment(comment));
            }
            Ok(Accepted::Done)
        }));
    }

    /// The moves up to the position that is shown.
    fn copy(&self, cx: &mut Context) {
        let Ok(moves) = formats::text::write(&Record::from_game(&self.game.clone().normalized())) else {
            return cx.notices.warn(files::NEEDS_SGF);
        };
        let (desktop, news) = (Arc::clone(&cx.desktop), self.news.clone());
        cx.jobs.start(Lane::Waiting, move || {
            news.put(News::Notice(if desktop.copy(moves.trim()) { text::COPIED } else { text::NOT_COPIED }));
        });
    }

    /// A diagram is of the position that is shown; the other formats hold the game.
    fn ask_where_to_save(&self, format: Format, cx: &mut Context) {
        let shown = || Record::from_game(&self.game.clone().normalized());
        let record = if format == Format::Diagram { shown() } else { self.record.clone() };
        let name = self.file.as_ref().and_then(|file| file.path.file_name()).unwrap_or("gomoku".as_ref());
        let folder = cx.desktop.home_folder().unwrap_or_else(|| cx.store.data_folder.clone());
        let suggested = folder.join(name).with_extension(format.extension());
        cx.open(Prompt::for_new_file(title(format), &suggested, move |path: PathBuf, cx: &mut Context| {
            let path = if Format::from_path(&path) == Some(format) {
                path
            } else {
                path.with_added_extension(format.extension())
            };
            Ok(Accepted::Writing(cx.files.save_game_as(path, record.clone(), format)))
        }));
    }
}
