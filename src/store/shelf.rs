//! Unfinished games: the one to continue, and the one before it in case a new game was a slip.

use crate::tick::TICKS_PER_SECOND;
use crate::{blocks, gomoku};

pub trait Unfinished {
    /// The bricks or stones played so far; none if there is nothing to go on with.
    fn progress(&self) -> Option<usize>;

    fn is_same_as(&self, other: &Self) -> bool;
}

impl Unfinished for blocks::Run {
    fn progress(&self) -> Option<usize> {
        let (game, tally) = (self.game(), self.game().tally());
        // A position from Practice has no presses behind it, only its board.
        let on_board = game.setup().board.matches(char::is_alphabetic).count().div_ceil(4);
        let has_begun = game.clock() >= TICKS_PER_SECOND || !self.inputs().is_empty() || on_board > 0;
        (has_begun && !game.is_over()).then_some(tally.pieces as usize + on_board)
    }

    fn is_same_as(&self, other: &Self) -> bool {
        let state = |run: &Self| (run.game().tally(), run.inputs().len());
        state(self) == state(other) && self.game().setup() == other.game().setup()
    }
}

impl Unfinished for gomoku::Contest {
    fn progress(&self) -> Option<usize> {
        Some(self.game.board().stones().count())
            .filter(|&stones| (stones > 0 || self.game.can_redo()) && !self.is_over())
    }

    fn is_same_as(&self, other: &Self) -> bool {
        self == other
    }
}

pub struct Shelf<G> {
    current: Option<G>,
    previous: Option<G>,
    unsaved: bool,
    /// False if its file must be left alone.
    may_save: bool,
}

impl<G: Unfinished + Clone> Shelf<G> {
    /// A game this short does not push out a longer one, so that a second slip costs nothing either.
    const SHORT: usize = 5;

    pub fn holding(current: Option<G>, previous: Option<G>) -> Self {
        let unfinished = |game: Option<G>| game.filter(|game| game.progress().is_some());
        Self { current: unfinished(current), previous: unfinished(previous), unsaved: false, may_save: true }
    }

    pub fn never_saved() -> Self {
        Self { may_save: false, ..Self::holding(None, None) }
    }

    /// The current and the previous game, if they have changed since this was last called.
    pub fn take_unsaved(&mut self) -> Option<[Option<G>; 2]> {
        (std::mem::take(&mut self.unsaved) && self.may_save)
            .then(|| [self.current.clone(), self.previous.clone()])
    }

    pub fn current(&self) -> Option<&G> {
        self.current.as_ref()
    }

    pub fn has_previous(&self) -> bool {
        self.previous.is_some()
    }

    /// Notes the state of the game being played.
    pub fn keep(&mut self, game: &G) {
        // An idle copy of the program must not save over what another has played since.
        if self.current.as_ref().is_some_and(|current| current.is_same_as(game)) {
            return;
        }
        self.unsaved |= self.current.is_some() || game.progress().is_some();
        self.current = game.progress().map(|_| game.clone());
    }

    /// Makes way for a new game. Returns whether the current one can now be brought back.
    pub fn set_aside(&mut self) -> bool {
        let progress = |game: &Option<G>| game.as_ref().and_then(G::progress);
        let current = self.current.take();
        self.unsaved |= current.is_some();
        let worth_it = progress(&current) >= progress(&self.previous).clamp(Some(1), Some(Self::SHORT));
        if worth_it {
            self.previous = current;
        }
        worth_it
    }

    /// Swaps the current game with the previous one, and returns the latter.
    pub fn bring_back(&mut self) -> Option<G> {
        self.previous.as_ref()?;
        self.unsaved = true;
        std::mem::swap(&mut self.current, &mut self.previous);
        self.current.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Unfinished for usize {
        fn progress(&self) -> Option<usize> {
            (*self > 0).then_some(*self)
        }

        fn is_same_as(&self, other: &Self) -> bool {
            self == other
        }
    }

    #[test]
    fn a_long_game_survives_several_slips_but_not_a_real_new_game() {
        let mut shelf = Shelf::holding(None, None);
        for (progress, set_aside) in [(300_usize, true), (0, false), (2, false)] {
            shelf.keep(&progress);
            assert_eq!(shelf.set_aside(), set_aside);
        }
        shelf.keep(&3);
        assert_eq!([shelf.bring_back(), shelf.bring_back()], [Some(300), Some(3)]);
        shelf.keep(&40);
        assert!(shelf.set_aside());
        assert_eq!(shelf.bring_back(), Some(40));
    }
}
