//! Works out what was dropped on the window or pasted into it. A job does that, because it may be huge.

use std::sync::Arc;

use super::desktop::Desktop;
use super::jobs::{Jobs, Lane, Mailbox};
use super::typed_path::typed_path;
use crate::store::Store;
use crate::store::incoming::brought::{Brought, Sorted};
use crate::store::incoming::identify::Content;
use crate::text::{Phrase, common};
use crate::ui::Notices;

/// More lines than this are not looked at as paths.
const MAX_PASTED_PATHS: usize = 1000;

pub struct Arrival {
    pub brought: Brought,
    pub sorted: Result<Sorted, Phrase>,
}

impl Arrival {
    fn new(mut brought: Brought, store: &Store, desktop: &dyn Desktop) -> Arrival {
        if let Brought::Text(text) = &brought {
            let lines = text.lines().filter(|line| !line.trim().is_empty()).take(MAX_PASTED_PATHS);
            let paths: Vec<_> = lines.map(|line| typed_path(line, desktop.home_folder())).collect();
            // A missing file is worth an error of its own.
            if paths
                .first()
                .is_some_and(|path| path.is_absolute() && (paths.len() == 1 || store.exists(path)))
            {
                brought = Brought::Files(paths);
            }
        }
        Arrival { sorted: brought.sort(store), brought }
    }

    /// As `pictures`, even if their names would make a pack of them.
    pub fn pictures_of_any_name(&self) -> Option<Brought> {
        match &self.sorted {
            Ok(Sorted::Other(Content::Pack(pack), _))
                if pack.files.iter().all(|(_, kind)| kind.is_picture()) =>
            {
                Some(self.brought.clone())
            }
            _ => self.pictures(),
        }
    }

    /// None unless it is one or more pictures.
    pub fn pictures(&self) -> Option<Brought> {
        if matches!(self.sorted, Ok(Sorted::Pictures)) { Some(self.brought.clone()) } else { None }
    }
}

pub struct Opener {
    store: Store,
    desktop: Arc<dyn Desktop>,
    jobs: Jobs,
    /// The error says why the clipboard gave nothing.
    arrivals: Mailbox<Result<Arrival, Phrase>>,
}

impl Opener {
    pub fn new(store: &Store, desktop: &Arc<dyn Desktop>, jobs: &Jobs) -> Opener {
        Opener {
            store: store.clone(),
            desktop: Arc::clone(desktop),
            jobs: jobs.clone(),
            arrivals: Mailbox::default(),
        }
    }

    /// It takes the place of anything that is still being read.
    pub fn bring(&mut self, brought: Brought, notices: &mut Notices) {
        self.start(notices, |store, desktop| Ok(Arrival::new(brought, store, desktop)));
    }

    pub fn paste(&mut self, notices: &mut Notices) {
        if self.arrivals.is_expecting() {
            notices.inform(common::OPENING);
        } else {
            self.start(notices, read_clipboard);
        }
    }

    fn start(
        &mut self,
        notices: &mut Notices,
        read: impl FnOnce(&Store, &dyn Desktop) -> Result<Arrival, Phrase> + Send + 'static,
    ) {
        notices.remove_shown();
        notices.inform(common::OPENING);
        let store = self.store.clone();
        let desktop = Arc::clone(&self.desktop);
        self.arrivals = self.jobs.start(Lane::Waiting, move || read(&store, &*desktop));
    }

    pub fn take(&self, notices: &mut Notices) -> Option<Arrival> {
        let result = self.arrivals.take()?;
        notices.remove_info();
        result.map_err(|reason| notices.warn(reason)).ok()
    }
}

/// Programs offer several forms of what was copied. A picture's is often its address too, and a text's a picture of it.
fn read_clipboard(store: &Store, desktop: &dyn Desktop) -> Result<Arrival, Phrase> {
    let files = desktop.clipboard_files();
    if !files.is_empty() {
        return Ok(Arrival::new(Brought::Files(files), store, desktop));
    }
    let from_text = desktop.paste().map(|text| Arrival::new(Brought::Text(text), store, desktop));
    if from_text.as_ref().is_ok_and(|arrival| arrival.sorted.is_ok()) {
        return from_text;
    }
    match (desktop.clipboard_picture(), from_text) {
        (Some(bytes), _) => Ok(Arrival::new(Brought::Picture(bytes.into()), store, desktop)),
        (None, Err(reason)) if reason == common::NOTHING_TO_PASTE.into() => {
            Err(common::CLIPBOARD_EMPTY.into())
        }
        (None, from_text) => from_text,
    }
}
