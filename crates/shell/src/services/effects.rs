//! Keeps the player's own sound effects decoded, while the settings ask for them.

use std::path::Path;
use std::sync::Arc;

use super::autosave::warn_in_one_notice;
use super::jobs::{Jobs, Lane, Mailbox};
use super::unplayable::explain;
use crate::sound::{Clips, Cue};
use crate::store::collection::Collection;
use crate::store::{Problem, Settings, Stamp, Store};
use crate::text::music as text;
use crate::ui::Notices;

/// The names of the files, and their stamps.
type Listing = Vec<(String, Option<Stamp>)>;

pub struct EffectLoader {
    store: Store,
    jobs: Jobs,
    pub clips: Arc<Clips>,
    /// The pack in the settings at the last update, which is empty for the player's folder. None if they are off.
    pack: Option<String>,
    /// What the clips were made from.
    listing: Option<Listing>,
    loading: Mailbox<Option<Loaded>>,
}

struct Loaded {
    clips: Clips,
    listing: Listing,
    problems: Vec<Problem>,
}

impl EffectLoader {
    pub fn new(store: &Store, jobs: &Jobs) -> EffectLoader {
        EffectLoader {
            store: store.clone(),
            jobs: jobs.clone(),
            clips: Arc::default(),
            pack: None,
            listing: None,
            loading: Mailbox::default(),
        }
    }

    pub fn update(&mut self, settings: &Settings, notices: &mut Notices) {
        let wanted = if settings.sound.own_effects { Some(&settings.effects_pack) } else { None };
        if wanted != self.pack.as_ref() {
            *self = EffectLoader { pack: wanted.cloned(), ..EffectLoader::new(&self.store, &self.jobs) };
            self.look_for_changes();
        }
        if let Some(Some(Loaded { clips, listing, problems })) = self.loading.take() {
            if listing.is_empty() && problems.is_empty() {
                notices.inform(text::NO_OWN_EFFECTS);
            }
            warn_in_one_notice(problems, notices);
            self.clips = Arc::new(clips);
            self.listing = Some(listing);
        }
    }

    pub fn look_for_changes(&mut self) {
        let Some(pack) = &self.pack else { return };
        let collection = Collection::effects(pack);
        let store = self.store.clone();
        let known = self.listing.clone();
        self.loading = self.jobs.start(Lane::Loading, move || load_if_changed(&store, &collection, known));
    }
}

fn load_if_changed(store: &Store, collection: &Collection, known: Option<Listing>) -> Option<Loaded> {
    let mut problems = Vec::new();
    let names = collection.list(store).map_err(|problem| problems.push(problem)).unwrap_or_default();
    let stamped = |name: String| (name.clone(), store.disk.stamp(&collection.path(store, &name)));
    let listing: Listing = names.into_iter().map(stamped).collect();
    if known.as_ref() == Some(&listing) {
        return None;
    }
    let mut clips = Clips::default();
    for (name, _) in &listing {
        let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
        let Some(stem) = Cue::file_stem_like(&stem) else { continue };
        let added = collection.read(store, name).and_then(|file| {
            clips.add(stem, file.bytes).map_err(|cause| Problem::new(&file.path, explain(cause)))
        });
        problems.extend(added.err());
    }
    Some(Loaded { clips, listing, problems })
}
