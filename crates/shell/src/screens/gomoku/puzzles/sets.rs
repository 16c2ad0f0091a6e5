//! Opens the player's own files as sets of puzzles. A job reads each, because it may be huge.

use std::path::PathBuf;

use crate::gomoku::coach::puzzles::Puzzle;
use crate::screens::Context;
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::services::jobs::{Lane, Mailbox};
use crate::store::gomoku::puzzle_sets;
use crate::text::{Phrase, puzzles as text};

/// Its name in `puzzles/`, and its puzzles.
pub type Set = (String, Vec<Puzzle>);

#[derive(Default)]
pub struct SetOpener {
    opened: Mailbox<Result<Set, Phrase>>,
    /// From the prompt, which shows a failure itself.
    picked: Mailbox<Set>,
}

impl SetOpener {
    pub fn is_busy(&self) -> bool {
        self.opened.is_expecting()
    }

    pub fn open(&mut self, path: PathBuf, cx: &Context) {
        let store = cx.store.clone();
        self.opened = cx.jobs.start(Lane::Waiting, move || Ok(puzzle_sets::open(&store, &path)?));
    }

    pub fn ask_for_file(&mut self, cx: &mut Context) {
        *self = SetOpener::default();
        let picked = self.picked.clone();
        cx.open(Prompt::for_file(text::OPEN_SET, move |path, cx| {
            let (store, picked) = (cx.store.clone(), picked.clone());
            Ok(Accepted::Writing(cx.jobs.stream(Lane::Waiting, move |prompt| {
                let result = puzzle_sets::open(&store, &path);
                if prompt.is_wanted() {
                    prompt.send(result.map(|set| picked.put(set)));
                }
            })))
        }));
    }

    /// A failure becomes a notice.
    pub fn take(&self, cx: &mut Context) -> Option<Set> {
        let result = self.picked.take().map(Ok).or_else(|| self.opened.take())?;
        result.map_err(|reason| cx.notices.warn(reason)).ok()
    }
}
