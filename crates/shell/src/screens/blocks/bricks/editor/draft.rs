//! A set that is being edited, with every earlier state of it.

use crate::blocks::formats::brick_file::MAX_BRICKS;
use crate::blocks::{Brick, Shape};

const MAX_UNDO_STEPS: usize = 500;

#[derive(Clone, PartialEq)]
struct State {
    /// Never empty, though a brick may be.
    bricks: Vec<Brick>,
    current: usize,
}

pub struct Draft {
    state: State,
    past: Vec<State>,
    future: Vec<State>,
}

impl Draft {
    pub fn new(bricks: Vec<Brick>) -> Draft {
        Draft { state: State { bricks, current: 0 }, past: Vec::new(), future: Vec::new() }
    }

    pub fn bricks(&self) -> &[Brick] {
        &self.state.bricks
    }

    pub fn index(&self) -> usize {
        self.state.current
    }

    pub fn current(&self) -> &Brick {
        &self.state.bricks[self.state.current]
    }

    pub fn select(&mut self, index: usize) {
        self.state.current = index.min(self.bricks().len() - 1);
    }

    pub fn edit(&mut self, edit: impl FnOnce(&mut Brick)) {
        self.change(|state| edit(&mut state.bricks[state.current]));
    }

    /// Goes on with the last edit, so that one undo takes back a whole stroke of the mouse.
    pub fn continue_edit(&mut self, edit: impl FnOnce(&mut Brick)) {
        edit(&mut self.state.bricks[self.state.current]);
    }

    pub fn can_grow(&self) -> bool {
        self.bricks().len() < MAX_BRICKS
    }

    pub fn add_blank(&mut self) {
        self.insert(Brick::plain(Shape::default(), self.bricks().len()));
    }

    pub fn duplicate(&mut self) {
        self.insert(self.current().clone());
    }

    fn insert(&mut self, brick: Brick) {
        if self.can_grow() {
            self.change(|state| {
                state.current += 1;
                state.bricks.insert(state.current, brick);
            });
        }
    }

    /// Deleting the only brick leaves a blank one.
    pub fn delete(&mut self) {
        self.change(|state| {
            state.bricks.remove(state.current);
            if state.bricks.is_empty() {
                state.bricks.push(Brick::plain(Shape::default(), 0));
            }
        });
    }

    pub fn replace_all(&mut self, bricks: Vec<Brick>) {
        self.change(|state| state.bricks = bricks);
    }

    /// Makes a step that can be undone, unless nothing changes.
    fn change(&mut self, change: impl FnOnce(&mut State)) {
        let before = self.state.clone();
        change(&mut self.state);
        // The current brick may be gone.
        self.select(self.state.current);
        if self.state == before {
            return;
        }

        let excess = self.past.len().saturating_sub(MAX_UNDO_STEPS);
        self.past.drain(..excess);
        self.past.push(before);
        self.future.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.state, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.state, later));
        }
    }
}
