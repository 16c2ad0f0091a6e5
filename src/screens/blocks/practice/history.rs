//! A game with every earlier state of it: one for each brick placed and each change made by hand.

use std::rc::Rc;

use crate::blocks::formats::fumen::Page;
use crate::blocks::{Game, GameEvent};

/// Where a position came from.
#[derive(Clone, Default)]
pub struct Source {
    pub pages: Rc<[Page]>,
    pub page: usize,
    /// The game as it was last changed by hand, if it has been.
    pub edited: Option<Rc<Game>>,
}

#[derive(Clone)]
struct Step {
    game: Game,
    source: Source,
}

pub struct History {
    game: Game,
    /// How things stood when the brick in play appeared, or when they were last changed by hand.
    mark: Step,
    past: Vec<Step>,
    future: Vec<Step>,
    /// A brick has locked, and the next has yet to appear.
    between_bricks: bool,
}

impl History {
    pub fn new(game: Game, source: Source) -> History {
        History {
            mark: Step { game: game.clone(), source },
            game,
            past: Vec::new(),
            future: Vec::new(),
            between_bricks: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn source(&self) -> &Source {
        &self.mark.source
    }

    /// Gives the game an input or a tick. Returns whether that has completed a step.
    pub fn play(&mut self, play: impl FnOnce(&mut Game)) -> bool {
        play(&mut self.game);
        if self.game.events().iter().any(|event| matches!(event, GameEvent::Locked(_))) {
            self.begin_step();
            self.between_bricks = true;
        }
        let is_done = self.between_bricks && (self.game.piece().is_some() || self.game.is_over());
        if is_done {
            (self.mark.game, self.between_bricks) = (self.game.clone(), false);
        }
        is_done
    }

    /// Puts another game in this one's place, as a step that can be undone.
    pub fn replace(&mut self, game: Game, source: Source) {
        self.begin_step();
        self.go_to(Step { game, source });
    }

    pub fn edit(&mut self, edit: impl FnOnce(&mut Game)) {
        self.begin_step();
        self.continue_edit(edit);
    }

    /// Goes on with the last edit, so that one undo takes back a whole stroke of the mouse.
    pub fn continue_edit(&mut self, edit: impl FnOnce(&mut Game)) {
        edit(&mut self.game);
        (self.mark.game, self.mark.source.edited) = (self.game.clone(), Some(self.game.clone().into()));
    }

    fn begin_step(&mut self) {
        self.past.push(self.mark.clone());
        self.future.clear();
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            let game = if self.between_bricks { &self.game } else { &self.mark.game }.clone();
            self.future.push(Step { game, source: self.source().clone() });
            self.go_to(earlier);
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push(self.mark.clone());
            self.go_to(later);
        }
    }

    fn go_to(&mut self, mut step: Step) {
        step.game.set_handling(self.game.handling());
        step.game.forget_keys();
        self.between_bricks = step.game.piece().is_none() && !step.game.is_over();
        (self.game, self.mark) = (step.game.clone(), step);
    }
}
