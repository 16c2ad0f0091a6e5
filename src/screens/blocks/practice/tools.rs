//! The menu of Practice, and what its tools do.

use std::sync::Arc;

use super::Practice;
use super::history::Source;
use crate::blocks::formats::fumen::{self, Page};
use crate::blocks::{BrickId, Game, Setup};
use crate::input::{Command, Event, Key, Scope};
use crate::screens::blocks::game_menu::GameMenu;
use crate::screens::blocks::shelf;
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::screens::{Context, Navigation, Route};
use crate::services::jobs::{Lane, Mailbox};
use crate::store::blocks::fumens;
use crate::text::{Msg, Phrase, blocks as text, common};

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Resume,
    Queue,
    OpenFumen,
    CopyFumen,
    PaintWithKeys,
    StartAgain,
    Clear,
    BringBack,
    Options,
    Home,
}

const TOOLS: [(Msg, Choice); 10] = [
    (text::RESUME, Choice::Resume),
    (text::SET_QUEUE, Choice::Queue),
    (text::OPEN_FUMEN, Choice::OpenFumen),
    (text::COPY_FUMEN, Choice::CopyFumen),
    (text::PAINT_WITH_KEYS, Choice::PaintWithKeys),
    (text::START_AGAIN, Choice::StartAgain),
    (text::CLEAR_FIELD, Choice::Clear),
    (common::BRING_BACK_LONG, Choice::BringBack),
    (common::OPTIONS, Choice::Options),
    (common::HOME, Choice::Home),
];

/// What a prompt or the clipboard has brought.
pub enum News {
    Queue(Option<BrickId>, Vec<BrickId>),
    Pages(Vec<Page>),
    Copied,
    Trouble(Phrase),
}

impl Practice {
    pub(super) fn choose(&mut self, choice: Choice, cx: &mut Context) {
        self.menu = None;
        self.history.play(|game| game.set_handling(cx.settings.handling));
        let (game, news, desktop) = (self.history.game(), self.news.clone(), Arc::clone(&cx.desktop));
        match choice {
            Choice::Resume => {}
            Choice::Queue => cx.open(queue_prompt(game, news)),
            Choice::OpenFumen => {
                cx.open(Prompt::for_text(text::OPEN_FUMEN, text::FUMEN_ADVICE, "", move |typed, _| {
                    news.put(News::Pages(fumens::read(&typed)?));
                    Ok(Accepted::Done)
                }))
            }
            Choice::CopyFumen => match fumen::write(game) {
                Some(written) => {
                    _ = cx.jobs.start(Lane::Waiting, move || {
                        news.put(if desktop.copy(&written) {
                            News::Copied
                        } else {
                            News::Trouble(text::NOT_COPIED.of(written))
                        });
                    })
                }
                None => cx.notices.warn(text::NO_FUMEN_FOR_THIS),
            },
            Choice::PaintWithKeys => self.brush.cursor = Some((0, 0)),
            Choice::StartAgain => match self.history.source().clone() {
                Source { edited: Some(game), .. } => {
                    self.change(|history| history.replace(Game::clone(&game), history.source().clone()), cx)
                }
                Source { pages, page, .. } => self.start_page(pages, page, cx),
            },
            Choice::Clear => {
                let setup =
                    Setup { board: String::new(), queue: Vec::new(), held_brick: None, ..game.position() };
                self.change(|history| history.replace(Game::new(setup), Source::default()), cx);
            }
            Choice::BringBack => _ = shelf::bring_back(cx),
            Choice::Options => {
                self.open_menu(cx);
                cx.go_to(Route::Options);
            }
            Choice::Home => cx.go(Navigation::Home),
        }
    }

    pub(super) fn open_menu(&mut self, cx: &Context) {
        self.history.play(Game::forget_keys);
        let offered = TOOLS
            .into_iter()
            .filter(|&(_, choice)| choice != Choice::BringBack || cx.shelves.blocks.has_previous());
        self.menu = Some(GameMenu::new(text::PRACTICE, offered));
    }

    pub(super) fn work_menu(&mut self, event: Event, cx: &mut Context) {
        let is_pause = |key: Key| {
            !key.is_menu_key() && cx.settings.keys.command(key, Scope::Blocks) == Some(Command::Pause)
        };
        let choice = match event.key() {
            Some(key) if key == Key::Escape || is_pause(key) => Some(Choice::Resume),
            _ => self.menu.as_mut().and_then(|menu| menu.handle(event, cx)),
        };
        choice.into_iter().for_each(|choice| self.choose(choice, cx));
    }

    pub(super) fn paste(&self, cx: &mut Context) {
        let (news, desktop) = (self.news.clone(), Arc::clone(&cx.desktop));
        cx.jobs.start(Lane::Waiting, move || {
            news.put(
                fumens::read(&desktop.paste().unwrap_or_default()).map_or_else(News::Trouble, News::Pages),
            )
        });
    }

    pub(super) fn collect(&mut self, cx: &mut Context) {
        while let Some(news) = self.news.take() {
            match news {
                News::Queue(held, queue) => {
                    self.change(|history| history.edit(|game| game.replace_queue(held, &queue)), cx)
                }
                News::Pages(pages) => self.start_page(pages.into(), 0, cx),
                News::Copied => cx.notices.inform(text::COPIED),
                News::Trouble(trouble) => cx.notices.warn(trouble),
            }
        }
    }
}

/// `[T]IOSZ` puts T in hold and deals the rest.
fn queue_prompt(game: &Game, news: Mailbox<News>) -> Prompt {
    let letters = |bricks: &[BrickId]| {
        bricks.iter().filter_map(|&brick| Some(game.letter(brick)?.to_char())).collect::<String>()
    };
    let held = game.held_brick().map(|held| format!("[{}]", letters(&[held.brick]))).unwrap_or_default();
    let setup = game.setup().clone();
    Prompt::for_text(
        text::SET_QUEUE,
        text::QUEUE_ADVICE,
        &(held + &letters(&game.queue())),
        move |typed, _| {
            let typed = crate::decode::narrowed(&typed);
            let (held, rest) =
                typed.strip_prefix('[').and_then(|rest| rest.split_once(']')).unwrap_or(("", &typed));
            let read = |letters| setup.parse_queue(letters).map_err(|letter| text::NO_SUCH_BRICK.of(letter));
            if rest.len() > Setup::MAX_QUEUE_LENGTH {
                return Err(text::QUEUE_TOO_LONG.of(Setup::MAX_QUEUE_LENGTH));
            }
            news.put(News::Queue(read(held)?.first().copied(), read(rest)?));
            Ok(Accepted::Done)
        },
    )
}
