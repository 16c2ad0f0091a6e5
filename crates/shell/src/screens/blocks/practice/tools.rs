//! The menu of Practice, and those of its tools that work through a prompt or the clipboard.

use std::sync::Arc;

use crate::blocks::formats::fumen::{self, Page};
use crate::blocks::formats::text_field;
use crate::blocks::solver::Pattern;
use crate::blocks::{BrickId, Game, Setup, school};
use crate::decode;
use crate::gfx::Size;
use crate::screens::Context;
use crate::screens::blocks::game_menu::{GameMenu, Item};
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::services::jobs::{Lane, Mailbox};
use crate::store::blocks::positions;
use crate::text::blocks::{self as text, practice};
use crate::text::{Msg, Phrase};
use crate::ui::Symbol;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Resume,
    SetQueue,
    OpenFumen,
    CopyFumen,
    CopyText,
    Solve,
    Mirror,
    FreshBags,
    MakePuzzle,
    PaintWithKeys,
    StartAgain,
    ClearField,
    BringBack,
    Options,
    Home,
}

pub fn menu(cx: &Context) -> GameMenu<Choice> {
    let fresh_bags = if cx.settings.fresh_bags { practice::FRESH_BAGS_ON } else { practice::FRESH_BAGS_OFF };
    let mut choices = vec![
        (Item::RESUME, Choice::Resume),
        (Item::new(Symbol::Brick, text::SET_QUEUE, text::SET_QUEUE_HELP), Choice::SetQueue),
        (Item::new(Symbol::Folder, text::OPEN_FUMEN, text::OPEN_FUMEN_HELP), Choice::OpenFumen),
        (Item::new(Symbol::Copy, text::COPY_FUMEN, text::COPY_FUMEN_HELP), Choice::CopyFumen),
        (Item::new(Symbol::Brush, text::PAINT_WITH_KEYS, text::PAINT_WITH_KEYS_HELP), Choice::PaintWithKeys),
        (Item::new(Symbol::Letters, practice::COPY_TEXT, practice::COPY_TEXT_HELP), Choice::CopyText),
        (Item::new(Symbol::Lens, practice::SOLVE, practice::SOLVE_HELP), Choice::Solve),
        (Item::new(Symbol::Disk, practice::MAKE_PUZZLE, practice::MAKE_PUZZLE_HELP), Choice::MakePuzzle),
        (Item::new(Symbol::Again, text::START_AGAIN, text::START_AGAIN_HELP), Choice::StartAgain),
        (Item::new(Symbol::Parcel, fresh_bags, practice::FRESH_BAGS_HELP), Choice::FreshBags),
        (Item::new(Symbol::Bin, text::CLEAR_FIELD, text::CLEAR_FIELD_HELP), Choice::ClearField),
        (Item::new(Symbol::Corners, practice::MIRROR, practice::MIRROR_HELP), Choice::Mirror),
    ];
    if cx.shelves.blocks.can_bring_back() {
        choices.push((Item::BRING_BACK, Choice::BringBack));
    }
    choices.push((Item::OPTIONS, Choice::Options));
    choices.push((Item::HOME, Choice::Home));
    GameMenu::new(text::PRACTICE, choices, Size::new(500, 0))
}

pub enum ToolResult {
    Queue {
        held: Option<BrickId>,
        pattern: Pattern,
    },
    Pages(Vec<Page>),
    /// The clipboard holds puzzles, which have a screen of their own.
    Puzzles,
    /// With the notice.
    Copied(Msg),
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
            results.put(ToolResult::Pages(positions::read(&typed)?));
            Ok(Accepted::Done)
        })
    }

    pub fn copy_fumen(&self, game: &Game, cx: &mut Context) {
        match fumen::write(game) {
            Some(fumen) => self.copy(fumen.clone(), text::COPIED, text::NOT_COPIED.of(fumen), cx),
            None => cx.notices.warn(text::NO_FUMEN_FOR_THIS),
        }
    }

    pub fn copy_text(&self, game: &Game, cx: &mut Context) {
        match text_field::write(&game.position().field()) {
            Some(field) => self.copy(field, practice::TEXT_COPIED, practice::NO_CLIPBOARD.into(), cx),
            None => cx.notices.warn(practice::NO_TEXT_FOR_THIS),
        }
    }

    fn copy(&self, copied: String, success: Msg, failure: Phrase, cx: &Context) {
        let results = self.results.clone();
        let desktop = Arc::clone(&cx.desktop);
        cx.jobs.start(Lane::Waiting, move || {
            results.put(if desktop.copy(&copied) {
                ToolResult::Copied(success)
            } else {
                ToolResult::Failed(failure)
            });
        });
    }

    /// Does nothing while a slow clipboard is still being read.
    pub fn paste_fumen(&mut self, cx: &Context) {
        if self.pasted.is_expecting() {
            return;
        }
        let desktop = Arc::clone(&cx.desktop);
        self.pasted = cx.jobs.start(Lane::Waiting, move || {
            let pasted = desktop.paste();
            if pasted.as_deref().is_ok_and(school::file::is_task_set) {
                return ToolResult::Puzzles;
            }
            match pasted.and_then(|pasted| positions::read(&pasted)) {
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
    bricks.iter().filter_map(|&brick| game.setup().brick_letter(brick)).collect()
}

/// `[T]IO,*p2` puts T in hold and deals the rest. In a pattern, one letter in brackets would say no more than without.
fn parse_queue(typed: &str, setup: &Setup) -> Result<ToolResult, Phrase> {
    let typed = decode::narrowed(typed);
    let is_hold =
        |&(held, rest): &(&str, &str)| held.trim().chars().count() <= 1 && !rest.starts_with(['p', '!']);
    let bracketed = typed.trim().strip_prefix('[').and_then(|rest| rest.split_once(']')).filter(is_hold);
    let (held_letter, queue) = bracketed.unwrap_or(("", &typed));

    let parse = |text| {
        Pattern::parse(text, setup)
            .map_err(|error| practice::BAD_QUEUE.with([positions::explain_pattern(error)]))
    };
    Ok(ToolResult::Queue { held: parse(held_letter)?.queue(0).first().copied(), pattern: parse(queue)? })
}
