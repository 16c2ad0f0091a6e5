//! Wearing, taking off, removing and exporting packs. They are writes, so each is finished even if the window is closed.

use std::path::PathBuf;

use super::writes::{Writer, Writes};
use crate::store::packs::manifest::Part;
use crate::store::packs::pack::Pack;
use crate::store::packs::{export, wearing};
use crate::store::paths::title;
use crate::store::settings::Difference;
use crate::store::{Problem, Settings, Store, file_name, settings};
use crate::text::{Phrase, packs as text};
use crate::ui::Notices;

struct Outcome {
    /// Only these are changed, so that the player may change other settings meanwhile. A failure may have some too.
    differences: Vec<Difference>,
    result: Result<Done, Problem>,
}

struct Done {
    notice: Phrase,
    /// A pack that is now in `packs/`.
    kept: Option<Kept>,
}

pub struct Kept {
    /// In `packs/`.
    pub name: String,
    /// What it was copied from. Empty for one that was exported.
    pub origin: Vec<PathBuf>,
}

pub struct PackLibrary {
    store: Store,
    writes: Writes<Outcome>,
    latest: Option<Kept>,
}

impl PackLibrary {
    pub fn new(store: &Store, writer: &Writer) -> PackLibrary {
        PackLibrary { store: store.clone(), writes: writer.writes(), latest: None }
    }

    /// The next change would start from settings that this one is about to change.
    pub fn is_busy(&self) -> bool {
        self.writes.is_pending()
    }

    /// The pack that was last worn or exported, once.
    pub fn take_latest(&mut self) -> Option<Kept> {
        self.latest.take()
    }

    pub fn wear(&self, pack: &Pack, parts: Vec<Part>, settings: &Settings) {
        let origin = pack.origin.clone();
        let notice = text::NOW_WORN.of(&pack.manifest.name);
        self.start(settings, move |store, settings| {
            let name = wearing::wear(store, &origin, &parts, settings)?;
            Ok(Done { kept: Some(Kept { name, origin }), notice })
        });
    }

    pub fn take_off(&self, name: String, settings: &Settings) {
        self.start(settings, move |store, settings| {
            wearing::take_off(store, &name, settings)?;
            Ok(Done { kept: None, notice: text::TAKEN_OFF.of(title(&name)) })
        });
    }

    pub fn remove(&self, name: String, settings: &Settings) {
        self.start(settings, move |store, settings| {
            wearing::remove(store, &name, settings)?;
            Ok(Done { kept: None, notice: text::REMOVED.of(title(&name)) })
        });
    }

    pub fn export(&self, name: String, parts: Vec<Part>, settings: &Settings) {
        self.start(settings, move |store, settings| {
            let path = export::export(store, settings, &name, &parts)?;
            Ok(Done {
                kept: Some(Kept { name: file_name(&path), origin: Vec::new() }),
                notice: text::EXPORTED.of(path.display()),
            })
        });
    }

    fn start(
        &self,
        before: &Settings,
        work: impl FnOnce(&Store, &mut Settings) -> Result<Done, Problem> + Send + 'static,
    ) {
        let store = self.store.clone();
        let before = before.clone();
        self.writes.start(move || {
            let mut after = before.clone();
            let result = work(&store, &mut after);
            Ok(Outcome { differences: settings::differences(&before, &after), result })
        });
    }

    /// Returns whether files may have come or gone.
    pub fn update(&mut self, settings: &mut Settings, notices: &mut Notices) -> bool {
        let outcomes = self.writes.collect();
        let has_changed = !outcomes.is_empty();
        for Outcome { differences, result } in outcomes {
            for difference in differences {
                difference.apply(settings);
            }
            match result {
                Ok(Done { notice, kept }) => {
                    notices.inform(notice);
                    self.latest = kept;
                }
                Err(problem) => notices.warn(problem),
            }
        }
        has_changed
    }
}
