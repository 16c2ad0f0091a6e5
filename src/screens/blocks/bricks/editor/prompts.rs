//! The prompts that change a brick. Each puts a changed copy of it in a mailbox.

use crate::blocks::Brick;
use crate::blocks::formats::brick_file;
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::screens::dialogs::prompts::color_prompt;
use crate::services::jobs::Mailbox;
use crate::store::blocks::brick_sets::{self, MAX_NAME_CHARS};
use crate::text::bricks as text;

pub fn code(brick: &Brick, changed: &Mailbox<Brick>) -> Prompt {
    let old_code = format!("{:#}", brick.shape);
    let brick = brick.clone();
    let changed = changed.clone();
    Prompt::for_text(text::CODE, text::CODE_ADVICE, &old_code, move |code, _| {
        let parsed = brick_file::parse(&code).map_err(|error| brick_sets::explain(error.kind))?;
        changed.put(Brick { shape: parsed[0].shape, ..brick.clone() });
        Ok(Accepted::Done)
    })
}

pub fn color(brick: &Brick, changed: &Mailbox<Brick>) -> Prompt {
    let brick = brick.clone();
    let changed = changed.clone();
    color_prompt(text::COLOR, brick.color, move |color, _| changed.put(Brick { color, ..brick.clone() }))
}

pub fn name(brick: &Brick, changed: &Mailbox<Brick>) -> Prompt {
    let old_name = &brick.name;
    let brick = brick.clone();
    let changed = changed.clone();
    Prompt::for_text(text::NAME, text::NAME_ADVICE, old_name, move |name, _| {
        if name.chars().count() > MAX_NAME_CHARS {
            return Err(text::NAME_TOO_LONG.of(MAX_NAME_CHARS));
        }
        changed.put(Brick { name, ..brick.clone() });
        Ok(Accepted::Done)
    })
}
