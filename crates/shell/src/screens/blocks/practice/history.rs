//! A game with every earlier state of it: one for each brick placed and each change made by hand.

use std::rc::Rc;

use crate::blocks::formats::fumen::Page;
use crate::blocks::solver::Pattern;
use crate::blocks::{Game, GameEvent};

/// Where a position came from.
#[derive(Clone, Default)]
pub struct Source {
    /// Empty unless it came from a fumen.
    pub pages: Rc<[Page]>,
    pub page_index: usize,
    /// The game as it was last changed by hand, if it has been.
    pub edited: Option<Rc<Game>>,
    /// The queue that was last typed.
    pub pattern: Option<Rc<Pattern>>,
}

impl Source {
    pub fn page(&self) -> Option<&Page> {
        self.pages.get(self.page_index)
    }
}

#[derive(Clone)]
struct Step {
    game: Rc<Game>,
    source: Source,
}

pub struct History {
    game: Game,
    /// How things stood when the brick in play appeared, or when they were last changed by hand.
    checkpoint: Step,
    past: Vec<Step>,
    future: Vec<Step>,
    /// A brick has locked, and the next has yet to appear.
    between_bricks: bool,
    /// The last step was the turning of a page.
    is_browsing: bool,
}

impl History {
    pub fn new(game: Game, source: Source) -> History {
        History {
            checkpoint: Step { game: Rc::new(game.clone()), source },
            game,
            past: Vec::new(),
            future: Vec::new(),
            between_bricks: false,
            is_browsing: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn source(&self) -> &Source {
        &self.checkpoint.source
    }

    /// Gives the game an input or a tick. Returns whether that has completed a step.
    pub fn play(&mut self, play: impl FnOnce(&mut Game)) -> bool {
        play(&mut self.game);
        if self.game.events().iter().any(|event| matches!(event, GameEvent::Locked(_))) {
            self.begin_step();
            self.between_bricks = true;
        }

        let completed_step = self.between_bricks && (self.game.piece().is_some() || self.game.is_over());
        if completed_step {
            self.checkpoint.game = Rc::new(self.game.clone());
            self.between_bricks = false;
        }
        completed_step
    }

    /// Puts another game in this one's place, as a step that can be undone.
    pub fn replace(&mut self, game: Game, source: Source) {
        self.begin_step();
        self.restore(Step { game: Rc::new(game), source });
    }

    /// As `replace`, but pages turned in a row are one step, so that looking through a long fumen keeps nothing.
    pub fn turn_page(&mut self, game: Game, source: Source) {
        if !self.is_browsing {
            self.begin_step();
        }
        self.restore(Step { game: Rc::new(game), source });
        self.is_browsing = true;
    }

    pub fn edit(&mut self, edit: impl FnOnce(&mut Game)) {
        self.begin_step();
        self.continue_edit(edit);
    }

    /// Goes on with the last edit, so that one undo takes back a whole stroke of the mouse.
    pub fn continue_edit(&mut self, edit: impl FnOnce(&mut Game)) {
        edit(&mut self.game);
        self.checkpoint.game = Rc::new(self.game.clone());
        self.checkpoint.source.edited = Some(Rc::clone(&self.checkpoint.game));
        self.is_browsing = false;
    }

    fn begin_step(&mut self) {
        self.past.push(self.checkpoint.clone());
        self.future.clear();
        self.is_browsing = false;
    }

    pub fn undo(&mut self) {
        let Some(earlier) = self.past.pop() else { return };
        // Between bricks, the checkpoint does not yet have the brick that has locked.
        let game =
            if self.between_bricks { Rc::new(self.game.clone()) } else { Rc::clone(&self.checkpoint.game) };
        self.future.push(Step { game, source: self.source().clone() });
        self.restore(earlier);
    }

    pub fn redo(&mut self) {
        let Some(later) = self.future.pop() else { return };
        self.past.push(self.checkpoint.clone());
        self.restore(later);
    }

    fn restore(&mut self, step: Step) {
        let handling = self.game.handling();
        self.game = Game::clone(&step.game);
        self.game.set_handling(handling);
        self.game.forget_keys();
        self.between_bricks = self.game.piece().is_none() && !self.game.is_over();
        self.is_browsing = false;
        self.checkpoint = step;
    }
}
