//! The menu of Practice, and those of its tools that work through a prompt or the clipboard.

use std::sync::Arc;

use crate::blocks::formats::fumen::{self, Page};
use crate::blocks::{BrickId, Game, Setup};
use crate::decode;
use crate::gfx::Size;
use crate::screens::Context;
use crate::screens::blocks::game_menu::{GameMenu, Item};
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::services::jobs::{Lane, Mailbox};
use crate::store::blocks::fumens;
use crate::text::{Phrase, blocks as text};
use crate::ui::Symbol;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Resume,
    SetQueue,
    OpenFumen,
    CopyFumen,
    PaintWithKeys,
    StartAgain,
    ClearField,
    BringBack,
    Options,
    Home,
}

pub fn menu(cx: &Context) -> GameMenu<Choice> {
    let mut choices = vec![
        (Item::RESUME, Choice::Resume),
        (Item::new(Symbol::Brick, text::SET_QUEUE, text::SET_QUEUE_HELP), Choice::SetQueue),
        (Item::new(Symbol::Folder, text::OPEN_FUMEN, text::OPEN_FUMEN_HELP), Choice::OpenFumen),
        (Item::new(Symbol::Copy, text::COPY_FUMEN, text::COPY_FUMEN_HELP), Choice::CopyFumen),
        (Item::new(Symbol::Brush, text::PAINT_WITH_KEYS, text::PAINT_WITH_KEYS_HELP), Choice::PaintWithKeys),
        (Item::new(Symbol::Again, text::START_AGAIN, text::START_AGAIN_HELP), Choice::StartAgain),
        (Item::new(Symbol::Bin, text::CLEAR_FIELD, text::CLEAR_FIELD_HELP), Choice::ClearField),
    ];
    if cx.shelves.blocks.can_bring_back() {
        choices.push((Item::BRING_BACK, Choice::BringBack));
    }
    choices.push((Item::OPTIONS, Choice::Options));
    choices.push((Item::HOME, Choice::Home));
    GameMenu::new(text::PRACTICE, choices, Size::new(500, 0))
}

pub enum ToolResult {
    Queue { held: Option<BrickId>, queue: Vec<BrickId> },
    Pages(Vec<Page>),
    Copied,
    Failed(Phrase),
}

/// Each tool finishes later, and leaves a result to be taken on `Event::Refresh`.
#[derive(Default)]
pub struct Tools {
    results: Mailbox<ToolResult>,
    pasted: Mailbox<ToolResult>,
}

impl Tools {
    pub fn take_result(&self) -> Option<ToolResult> {
        self.results.take().or_else(|| self.pasted.take())
    }

    pub fn queue_prompt(&self, game: &Game) -> Prompt {
        let results = self.results.clone();
        let setup = game.setup().clone();
        Prompt::for_text(text::SET_QUEUE, text::QUEUE_ADVICE, &format_queue(game), move |typed, _| {
            results.put(parse_queue(&typed, &setup)?);
            Ok(Accepted::Done)
        })
    }

    pub fn fumen_prompt(&self) -> Prompt {
        let results = self.results.clone();
        Prompt::for_text(text::OPEN_FUMEN, text::FUMEN_ADVICE, "", move |typed, _| {
            results.put(ToolResult::Pages(fumens::read(&typed)?));
            Ok(Accepted::Done)
        })
    }

    pub fn copy_fumen(&self, game: &Game, cx: &mut Context) {
        let Some(fumen) = fumen::write(game) else {
            cx.notices.warn(text::NO_FUMEN_FOR_THIS);
            return;
        };
        let results = self.results.clone();
        let desktop = Arc::clone(&cx.desktop);
        cx.jobs.start(Lane::Waiting, move || {
            if desktop.copy(&fumen) {
                results.put(ToolResult::Copied);
            } else {
                results.put(ToolResult::Failed(text::NOT_COPIED.of(fumen)));
            }
        });
    }

    /// Does nothing while a slow clipboard is still being read.
    pub fn paste_fumen(&mut self, cx: &Context) {
        if self.pasted.is_expecting() {
            return;
        }
        let desktop = Arc::clone(&cx.desktop);
        self.pasted = cx.jobs.start(Lane::Waiting, move || {
            match desktop.paste().and_then(|pasted| fumens::read(&pasted)) {
                Ok(pages) => ToolResult::Pages(pages),
                Err(reason) => ToolResult::Failed(reason),
            }
        });
    }
}

/// As `parse_queue` reads it.
fn format_queue(game: &Game) -> String {
    let queue = letters(&game.queue(), game);
    match game.held_brick() {
        Some(held) => format!("[{}]{queue}", letters(&[held.brick], game)),
        None => queue,
    }
}

/// Bricks that have no letter are left out.
fn letters(bricks: &[BrickId], game: &Game) -> String {
    bricks.iter().filter_map(|&brick| game.letter(brick)).map(|letter| letter.to_char()).collect()
}

/// `[T]IOSZ` puts T in hold and deals the rest.
fn parse_queue(typed: &str, setup: &Setup) -> Result<ToolResult, Phrase> {
    let typed = decode::narrowed(typed);
    let bracketed = typed.strip_prefix('[').and_then(|rest| rest.split_once(']'));
    let (held_letters, queue_letters) = bracketed.unwrap_or(("", &typed));
    if queue_letters.len() > Setup::MAX_QUEUE_LENGTH {
        return Err(text::QUEUE_TOO_LONG.of(Setup::MAX_QUEUE_LENGTH));
    }

    let parse = |letters| setup.parse_queue(letters).map_err(|letter| text::NO_SUCH_BRICK.of(letter));
    let held = parse(held_letters)?.first().copied();
    let queue = parse(queue_letters)?;
    Ok(ToolResult::Queue { held, queue })
}
