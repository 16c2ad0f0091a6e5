//! Opening a replay's file in the viewer.

use std::path::Path;

use crate::screens::{Context, Route};
use crate::store::blocks::replays;
use crate::store::{Folder, Problem, file_name};

pub fn file(path: &Path, cx: &mut Context) -> Result<(), Problem> {
    let replay = Box::new(replays::load(&cx.store, path)?);
    let is_in_replays_folder = path.parent() == Some(&cx.store.folder(Folder::Replays));
    let file = if is_in_replays_folder { Some(file_name(path)) } else { None };
    cx.go_to(Route::Replay { replay, file });
    Ok(())
}

/// Opens a file in `replays/`. A problem becomes a notice.
pub fn named(name: &str, cx: &mut Context) {
    let name = replays::current_name(&cx.store, name);
    if let Err(problem) = file(&cx.store.folder(Folder::Replays).join(name), cx) {
        cx.notices.warn(problem.short_message());
    }
}
