//! Unfinished games: the one to continue, and the one before it in case a new game was started by mistake.

/// A game shorter than this does not replace a longer previous one, so that a second mistake costs nothing either.
const MIN_PROGRESS_TO_REPLACE: usize = 5;

/// A game that can be left and continued later.
pub trait Unfinished {
    /// The bricks or stones played so far. None if there is nothing to continue.
    fn progress(&self) -> Option<usize>;

    fn is_same_as(&self, other: &Self) -> bool;
}

/// The contents of a shelf, and of its file.
#[derive(Clone)]
pub struct Slots<G> {
    pub current: Option<G>,
    pub previous: Option<G>,
}

/// The unfinished games of one kind, and whether they need saving.
pub struct Shelf<G> {
    slots: Slots<G>,
    unsaved: bool,
    /// False if its file must not be written.
    may_save: bool,
}

impl<G: Unfinished + Clone> Shelf<G> {
    /// Drops any game that has nothing to continue.
    pub fn new(current: Option<G>, previous: Option<G>) -> Self {
        let can_continue = |game: &G| game.progress().is_some();
        let slots = Slots { current: current.filter(can_continue), previous: previous.filter(can_continue) };
        Self { slots, unsaved: false, may_save: true }
    }

    pub fn empty() -> Self {
        Self::new(None, None)
    }

    pub fn never_saved() -> Self {
        Self { may_save: false, ..Self::empty() }
    }

    /// A copy of the games, if they have changed since this was last called.
    pub fn take_unsaved(&mut self) -> Option<Slots<G>> {
        let needs_saving = self.unsaved && self.may_save;
        self.unsaved = false;
        if needs_saving { Some(self.slots.clone()) } else { None }
    }

    pub fn current(&self) -> Option<&G> {
        self.slots.current.as_ref()
    }

    pub fn has_previous(&self) -> bool {
        self.slots.previous.is_some()
    }

    /// Takes a copy of the game being played, or empties the slot if it has nothing to continue.
    pub fn set_current(&mut self, game: &G) {
        // An idle copy of the program must not save over what another has played since.
        if self.current().is_some_and(|current| current.is_same_as(game)) {
            return;
        }
        if game.progress().is_some() {
            self.slots.current = Some(game.clone());
            self.unsaved = true;
        } else if self.slots.current.is_some() {
            self.slots.current = None;
            self.unsaved = true;
        }
    }

    /// Makes way for a new game. Returns whether the current one became the previous one.
    pub fn set_aside(&mut self) -> bool {
        let Some(current) = self.slots.current.take() else { return false };
        self.unsaved = true;
        let previous_progress = self.slots.previous.as_ref().and_then(G::progress).unwrap_or(0);
        let needed = previous_progress.clamp(1, MIN_PROGRESS_TO_REPLACE);
        if current.progress().unwrap_or(0) < needed {
            return false;
        }
        self.slots.previous = Some(current);
        true
    }

    /// Swaps the current game with the previous one, and returns the latter.
    pub fn bring_back(&mut self) -> Option<G> {
        if !self.has_previous() {
            return None;
        }
        self.unsaved = true;
        std::mem::swap(&mut self.slots.current, &mut self.slots.previous);
        self.slots.current.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Unfinished for usize {
        fn progress(&self) -> Option<usize> {
            if *self > 0 { Some(*self) } else { None }
        }

        fn is_same_as(&self, other: &Self) -> bool {
            self == other
        }
    }

    #[test]
    fn a_long_game_survives_several_false_starts_but_not_a_real_new_game() {
        let mut shelf = Shelf::empty();
        for (progress, becomes_previous) in [(300_usize, true), (0, false), (2, false)] {
            shelf.set_current(&progress);
            assert_eq!(shelf.set_aside(), becomes_previous);
        }
        shelf.set_current(&3);
        assert_eq!(shelf.bring_back(), Some(300));
        assert_eq!(shelf.bring_back(), Some(3));
        shelf.set_current(&40);
        assert!(shelf.set_aside());
        assert_eq!(shelf.bring_back(), Some(40));
    }
}
