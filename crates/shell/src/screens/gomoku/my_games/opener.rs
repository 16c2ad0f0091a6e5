//! Opens a record from a file or from the clipboard. A job reads it, because it may be huge.

use std::path::PathBuf;
use std::sync::Arc;

use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::screens::{Context, Route};
use crate::services::desktop::Desktop;
use crate::services::jobs::{Lane, Mailbox};
use crate::services::typed_path::typed_path;
use crate::store::Store;
use crate::store::gomoku::games;
use crate::store::gomoku::study_file::{OpenRecord, Opened};
use crate::text::{Phrase, study as text};

#[derive(Default)]
pub struct Opener {
    /// A file that waits for the saves under way, which may hold its last edits.
    waiting: Option<PathBuf>,
    opened: Mailbox<Result<Opened, Phrase>>,
    /// From the prompt, which shows a failure itself.
    picked: Mailbox<Opened>,
}

impl Opener {
    pub fn is_busy(&self) -> bool {
        self.waiting.is_some() || self.opened.is_expecting()
    }

    /// Forgets the record that is on its way, so that it does not open later, unasked.
    pub fn cancel(&mut self) {
        *self = Opener::default();
    }

    pub fn open_file(&mut self, path: PathBuf, cx: &mut Context) {
        if !self.is_busy() {
            self.waiting = Some(path);
            self.refresh(cx);
        }
    }

    pub fn paste(&mut self, cx: &Context) {
        if !self.is_busy() {
            let store = cx.store.clone();
            let desktop = Arc::clone(&cx.desktop);
            self.opened = cx.jobs.start(Lane::Waiting, move || read_clipboard(&store, &*desktop));
        }
    }

    pub fn ask_for_file(&mut self, cx: &mut Context) {
        self.cancel();
        let picked = self.picked.clone();
        cx.open(Prompt::for_file(text::OPEN_RECORD, move |path, cx| {
            let store = cx.store.clone();
            let picked = picked.clone();
            let reply = cx.jobs.stream(Lane::Waiting, move |prompt| {
                let result = Opened::load(&store, &path);
                if prompt.is_wanted() {
                    prompt.send(result.map(|record| picked.put(record)));
                }
            });
            Ok(Accepted::Writing(reply))
        }));
    }

    /// Goes to the study board if the record has come.
    pub fn refresh(&mut self, cx: &mut Context) {
        if let Some(path) = self.waiting.take_if(|_| !cx.autosave.is_busy()) {
            let store = cx.store.clone();
            self.opened = cx.jobs.start(Lane::Waiting, move || {
                Opened::load(&store, &path).map_err(|problem| problem.short_message())
            });
        }
        match self.picked.take().map(Ok).or_else(|| self.opened.take()) {
            Some(Ok(Opened::Record(record))) => cx.go_to(Route::Study(record)),
            Some(Ok(Opened::Collection(collection))) => cx.go_to(Route::Collection(collection.into(), None)),
            Some(Err(reason)) => cx.notices.warn(reason),
            None => {}
        }
    }
}

/// The clipboard may hold a record, or the path of one.
fn read_clipboard(store: &Store, desktop: &dyn Desktop) -> Result<Opened, Phrase> {
    let pasted = desktop.paste()?;
    let path = typed_path(&pasted, desktop.home_folder());
    if path.is_absolute() && store.exists(&path) {
        return Ok(Opened::load(store, &path)?);
    }
    let record = games::parse(&pasted).map_err(|cause| text::ON_CLIPBOARD.with([cause]))?;
    Ok(Opened::Record(Box::new(OpenRecord::new(record, None))))
}
