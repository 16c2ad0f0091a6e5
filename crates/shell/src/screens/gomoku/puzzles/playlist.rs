//! Which puzzle is being solved, and which comes next.

use std::rc::Rc;

use super::progress::today;
use super::tabs::theme_name;
use crate::commentary::gomoku as commentary;
use crate::gomoku::coach::puzzles::{Puzzle, training};
use crate::screens::Context;
use crate::text::{Phrase, puzzles as text};

pub enum Kind {
    /// With its name.
    Set(Phrase),
    /// Of a game. Their progress is not saved.
    Mistakes,
    /// Shipped ones that the player has missed.
    Missed,
    /// It has no end: each is chosen by the player's rating.
    Rated,
    /// With its day.
    Daily(i32),
}

pub struct Playlist {
    pub kind: Kind,
    pub puzzles: Rc<[Puzzle]>,
    /// Indexes of `puzzles`.
    order: Vec<usize>,
    /// In `order`.
    place: usize,
}

impl Playlist {
    pub fn in_order(kind: Kind, puzzles: Rc<[Puzzle]>, place: usize) -> Playlist {
        Playlist { kind, order: (0..puzzles.len()).collect(), puzzles, place }
    }

    pub fn rated(shipped: Rc<[Puzzle]>, cx: &Context) -> Playlist {
        Playlist { kind: Kind::Rated, order: vec![next_rated(&shipped, &[], cx)], puzzles: shipped, place: 0 }
    }

    pub fn daily(shipped: Rc<[Puzzle]>, cx: &Context) -> Playlist {
        Playlist {
            kind: Kind::Daily(today(cx)),
            order: vec![training::daily(&shipped, today(cx))],
            puzzles: shipped,
            place: 0,
        }
    }

    pub fn current(&self) -> &Puzzle {
        &self.puzzles[self.order[self.place]]
    }

    pub fn is_last(&self) -> bool {
        self.place + 1 == self.order.len() && !matches!(self.kind, Kind::Rated)
    }

    /// Returns whether there was one.
    pub fn go_back(&mut self) -> bool {
        let has_earlier = self.place > 0;
        self.place = self.place.saturating_sub(1);
        has_earlier
    }

    /// It must not be at the last.
    pub fn go_on(&mut self, cx: &Context) {
        self.place += 1;
        if self.place == self.order.len() {
            // The last few are left out, so that a puzzle that was skipped does not come straight back.
            let recent =
                &self.order[self.order.len().saturating_sub(training::TRIES_UNTIL_RETURN as usize)..];
            self.order.push(next_rated(&self.puzzles, recent, cx));
        }
    }

    pub fn subtitle(&self) -> Phrase {
        let numbers = [self.place + 1, self.order.len()].map(Phrase::of);
        match (&self.kind, self.current().rated) {
            (Kind::Mistakes, _) => text::MISTAKE_OF.with(numbers),
            (Kind::Daily(_), _) => text::DAILY.into(),
            (Kind::Rated, Some(rated)) => theme_name(rated.theme).into(),
            (_, Some(_)) => text::PUZZLE.with(numbers),
            // A file may not have named its rule.
            (_, None) => text::UNDER_RULE
                .with([text::PUZZLE.with(numbers), commentary::rule(self.current().game.rule()).into()]),
        }
    }
}

pub fn next_rated(shipped: &[Puzzle], skipped: &[usize], cx: &Context) -> usize {
    cx.progress.training.choose(shipped, &cx.progress.puzzles.solved, skipped, today(cx))
}
