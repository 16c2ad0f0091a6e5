//! The unfinished games of one kind, as this copy of the program has them.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::file::SaveFile;
use super::slots::Slots;
use super::unfinished::Unfinished;
use crate::store::{Loaded, Problem, Store};
use crate::text::Phrase;

/// A game shorter than this does not replace a longer previous one, so that a second mistake costs nothing either.
const MIN_PROGRESS_TO_REPLACE: usize = 5;

#[derive(Clone)]
pub struct Shelf<G: Unfinished> {
    slots: Slots<Entry<G>>,
    unsaved: bool,
    /// A new game is on screen, but nothing has been played in it. The current one makes way only once something is.
    is_making_way: bool,

    /// Why the current game is held as it stood some time ago.
    over_limit: Option<Phrase>,
    /// Shared with the job that saves.
    file: Arc<Mutex<SaveFile<G>>>,
}

#[derive(Clone)]
struct Entry<G> {
    game: Arc<G>,
    claim: Claim,
}

/// Whether a save puts the game back into the file if another copy has taken it out.
#[derive(Clone, Copy, PartialEq)]
enum Claim {
    /// No. The other copy has played on from it, finished it or replaced it.
    None,
    /// Yes, because it is being played here.
    OnScreen,
    /// Once more, because it has just left the screen.
    Leaving,
}

/// The games.
impl<G: Unfinished> Shelf<G> {
    pub fn current(&self) -> Option<&G> {
        self.slots.current.as_ref().map(|entry| &*entry.game)
    }

    /// With the current one.
    pub fn count(&self) -> usize {
        self.slots.count()
    }

    pub fn can_bring_back(&self) -> bool {
        self.is_making_way || self.slots.previous.is_some() || !self.slots.others.is_empty()
    }

    /// Takes a copy of the game being played, or empties the slot if it has nothing to continue.
    pub fn set_current(&mut self, game: &G) {
        // A game that was only looked at must not come back after another copy has played on from it.
        if self.current().is_some_and(|current| current.is_same_as(game)) {
            return;
        }
        if self.is_making_way {
            if game.progress().unwrap_or(0) == 0 {
                return;
            }
            self.make_way();
        }

        if game.progress().is_none() {
            if self.slots.current.is_some() {
                self.replace_current(None);
            }
        } else if let Err(cause) = game.check_limits() {
            self.over_limit = Some(cause);
            self.unsaved = true;
        } else {
            self.replace_current(Some(Arc::new(game.clone())));
        }
    }

    /// For when a new game is put on screen. Returns whether the current one will be kept as the previous one.
    pub fn set_aside(&mut self) -> bool {
        self.leave_current();
        self.is_making_way = self.slots.current.is_some();
        self.is_current_worth_keeping()
    }

    fn is_current_worth_keeping(&self) -> bool {
        let progress =
            |slot: &Option<Entry<G>>| slot.as_ref().and_then(|entry| entry.game.progress()).unwrap_or(0);
        progress(&self.slots.current) >= progress(&self.slots.previous).clamp(1, MIN_PROGRESS_TO_REPLACE)
    }

    fn make_way(&mut self) {
        let is_worth_keeping = self.is_current_worth_keeping();
        let left = self.replace_current(None);
        if is_worth_keeping {
            self.slots.previous = left;
        }
    }

    /// Makes the next earlier game the current one, and returns it. Repeated, this goes round them all.
    pub fn bring_back(&mut self) -> Option<G> {
        if self.is_making_way {
            if self.is_current_worth_keeping() || self.count() == 1 {
                self.is_making_way = false;
                return self.current().cloned();
            }
            self.make_way();
        }

        let earlier = match self.slots.previous.take() {
            Some(previous) => previous,
            None if self.slots.others.is_empty() => return None,
            None => self.slots.others.remove(0),
        };
        let left = self.replace_current(Some(earlier.game));
        if self.slots.others.is_empty() {
            self.slots.previous = left;
        } else {
            self.slots.others.extend(left);
        }
        self.current().cloned()
    }

    /// For when no game is on screen any more.
    pub fn leave_current(&mut self) {
        self.is_making_way = false;
        if let Some(entry) = &mut self.slots.current
            && entry.claim == Claim::OnScreen
        {
            entry.claim = Claim::Leaving;
            self.unsaved = true;
        }
    }

    fn replace_current(&mut self, game: Option<Arc<G>>) -> Option<Entry<G>> {
        self.leave_current();
        self.unsaved = true;
        self.over_limit = None;
        let entry = game.map(|game| Entry { game, claim: Claim::OnScreen });
        std::mem::replace(&mut self.slots.current, entry)
    }
}

/// Their file.
impl<G: Unfinished> Shelf<G> {
    /// A damaged file is set aside.
    pub fn load(store: &Store) -> Loaded<Shelf<G>> {
        let mut shelf = Shelf {
            slots: Slots::default(),
            unsaved: false,
            is_making_way: false,
            over_limit: None,
            file: Arc::default(),
        };
        let problem = match shelf.read(store) {
            Ok(()) => None,
            Err(problem) if problem.forbids_writing => Some(problem),
            Err(problem) => Some(store.set_aside(problem).unwrap_or_else(|failure| failure)),
        };
        Loaded { value: shelf, problem }
    }

    /// Takes in what other copies have saved, and returns whether there was anything. No game of this kind may be
    /// on screen, and no save under way. A bad file is left for the next save to report.
    pub fn reload_if_changed(&mut self, store: &Store) -> bool {
        let has_changed = !self.unsaved && self.file().differs_from_shelf(store);
        has_changed && self.read(store).is_ok()
    }

    fn read(&mut self, store: &Store) -> Result<(), Problem> {
        let mut games = self.file().read(store)?;
        games.retain(|game| game.progress().is_some());
        self.slots = games.map(|game| Entry { game: Arc::new(game.clone()), claim: Claim::None });
        self.over_limit = None;
        Ok(())
    }

    /// A snapshot for a job to `save`, if the games have changed since this was last called.
    pub fn take_unsaved(&mut self) -> Option<Shelf<G>> {
        if !std::mem::take(&mut self.unsaved) {
            return None;
        }
        let snapshot = self.clone();
        for entry in self.slots.iter_mut() {
            if entry.claim == Claim::Leaving {
                entry.claim = Claim::None;
            }
        }
        Some(snapshot)
    }

    /// Returns what the player should be told, if anything.
    pub fn save(&self, store: &Store) -> Result<Option<Problem>, Problem> {
        let stored = self.slots.map(|entry| entry.game.to_stored());
        let mut file = self.file();
        for (entry, stored) in self.slots.iter().zip(stored.iter()) {
            if entry.claim != Claim::None {
                file.count_as_new(stored);
            }
        }
        let notice = file.write(store, stored)?;
        match &self.over_limit {
            Some(cause) => Ok(Some(Problem::new(&SaveFile::<G>::path(store), cause.clone()).while_saving())),
            None => Ok(notice),
        }
    }

    fn file(&self) -> MutexGuard<'_, SaveFile<G>> {
        self.file.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
