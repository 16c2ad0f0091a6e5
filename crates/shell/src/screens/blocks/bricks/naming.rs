//! The names of the brick sets, and the prompts that ask for a new one.

use super::editor::Editor;
use crate::blocks::Brick;
use crate::screens::Context;
use crate::screens::blocks::view::names;
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::store::Folder;
use crate::store::blocks::brick_sets::{self, BrickSet};
use crate::text::{Phrase, bricks as text};

const MAX_TITLE_NUMBER: u32 = 999;

/// The built-in sets come first. The chosen set is listed even if its file could not be saved.
pub fn list_sets(cx: &Context) -> Vec<String> {
    let mut names = Vec::from(brick_sets::BUILT_IN.map(str::to_owned));
    for name in cx.store.list(Folder::Bricks) {
        if !brick_sets::is_built_in(&name) && !name.ends_with(".damaged") {
            names.push(name);
        }
    }
    if let Some(chosen) = cx.bricks.chosen()
        && !names.contains(&chosen.name)
    {
        names.push(chosen.name.clone());
    }
    names
}

/// Names a new set of these bricks, and opens it in the editor. Nothing is saved or chosen until it is changed there.
pub fn new_set_prompt(title: &str, bricks: Vec<Brick>, cx: &Context) -> Prompt {
    let suggestion = first_unused_title(title, &list_sets(cx)).unwrap_or_default();
    Prompt::for_text(text::SET_NAME, text::SET_NAME_ADVICE, &suggestion, move |title, cx| {
        let name = unused_file_name(&title, &list_sets(cx))?;
        cx.open(Editor::new(BrickSet::new(name, bricks.clone())));
        Ok(Accepted::Done)
    })
}

pub fn rename_prompt(set: BrickSet, cx: &Context) -> Prompt {
    let old_title = cx.ui.phrase(&names::of_set(&set.name));
    Prompt::for_text(text::SET_NAME, text::SET_NAME_ADVICE, &old_title.clone(), move |title, cx| {
        if title == old_title {
            return Ok(Accepted::Done);
        }
        let mut others = list_sets(cx);
        others.retain(|name| *name != set.name);
        let name = unused_file_name(&title, &others)?;
        // A save that is still to be made would bring the old name back.
        if cx.autosave.is_pending(&set.name) {
            return Err(text::NOT_SAVED_YET.into());
        }
        Ok(Accepted::Writing(cx.bricks.rename(set.clone(), name)))
    })
}

/// `title` itself, or else "`title` 2", "`title` 3" and so on.
fn first_unused_title(title: &str, taken: &[String]) -> Option<String> {
    let is_unused = |title: &str| unused_file_name(title, taken).is_ok();
    if is_unused(title) {
        return Some(title.to_owned());
    }
    (2..=MAX_TITLE_NUMBER).map(|number| format!("{title} {number}")).find(|title| is_unused(title))
}

/// Case is ignored, as some file systems ignore it.
fn unused_file_name(title: &str, taken: &[String]) -> Result<String, Phrase> {
    let name = brick_sets::title_to_file_name(title)?;
    if taken.iter().any(|taken| taken.to_lowercase() == name.to_lowercase()) {
        return Err(text::NAME_TAKEN.into());
    }
    Ok(name)
}
