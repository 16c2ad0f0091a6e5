//! The names in `records/`. A job reads them, because there may be many thousands.

use crate::screens::Context;
use crate::services::jobs::{Lane, Mailbox};
use crate::store::gomoku::my_games;

#[derive(Default)]
pub struct Listing {
    /// None until the folder has first been read.
    names: Option<Vec<String>>,
    loading: Mailbox<Vec<String>>,
    is_current: bool,
    was_saving: bool,
}

impl Listing {
    pub fn names(&self) -> &[String] {
        self.names.as_deref().unwrap_or_default()
    }

    pub fn is_known_to_be_empty(&self) -> bool {
        self.names.as_ref().is_some_and(Vec::is_empty)
    }

    /// The next `refresh` reads the folder again.
    pub fn outdate(&mut self) {
        self.is_current = false;
    }

    pub fn refresh(&mut self, cx: &Context) {
        if let Some(names) = self.loading.take() {
            self.names = Some(names);
        }
        // A save may have made a new file.
        let has_saved = self.was_saving && !cx.autosave.is_busy();
        self.was_saving = cx.autosave.is_busy();
        if has_saved || !self.is_current {
            self.is_current = true;
            let store = cx.store.clone();
            // Not on the loading lane, where it would wait for the card of a huge record.
            self.loading = cx.jobs.start(Lane::Waiting, move || my_games::list(&store));
        }
    }
}
