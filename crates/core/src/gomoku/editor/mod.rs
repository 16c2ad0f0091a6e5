//! Edits the games of a file, with undo, and refuses an edit after which the file could not be read again.
//!
//! An edit costs time for its own line, and memory for what it changes, however large the file is.

mod size;
#[cfg(test)]
mod tests;
mod undo;

use super::formats::sgf;
use super::record::header::RESULT;
use super::record::{COMMENT, MAX_NESTING, MAX_NODES, MAX_VALUES, NodeId, ROOT, Record};
use super::{IllegalMove, Spot};
use size::{Size, SubtreeSizes};
use undo::Undo;

/// Kept free in an edited game, because the writer adds the result that the board shows.
const RESULT_BYTES: u32 = "RE[B+]".len() as u32;

/// Why an edit was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(IllegalMove),
    TooManyNodes,
    TooManyValues,
    TooManyBytes,
    TooDeep,
}

/// One edit, as what it takes to undo it.
struct Step {
    /// Where it was made.
    node: NodeId,
    /// The lowest node whose properties or children have changed. None if any may have.
    changed: Option<NodeId>,
    changes: Vec<Undo>,
    file_size: Size,
}

pub struct Editor {
    file: Record,
    /// The game that is being edited, by its place in the file.
    current: usize,
    /// For each game.
    subtrees: Vec<SubtreeSizes>,
    /// Its nesting is that of the game last edited.
    file_size: Size,
    max_bytes: u64,
    steps: Vec<Step>,
    has_changed: bool,
}

impl Editor {
    /// Goes through the whole file, so for a large one this is work for a job.
    pub fn new(file: Record, max_bytes: u64) -> Editor {
        let mut file_size = Size { bytes: sgf::write(&file).len() as u32, ..Size::default() };
        let mut subtrees = Vec::with_capacity(file.game_count());
        for index in 0..file.game_count() {
            let game = file.nth_game(index);
            let sizes = SubtreeSizes::new(game);
            let size = sizes.of_game(game);
            file_size.nodes += size.nodes;
            file_size.values += size.values;
            subtrees.push(sizes);
        }
        Editor { file, current: 0, subtrees, file_size, max_bytes, steps: Vec::new(), has_changed: false }
    }

    /// All the games, in the order in which they were read.
    pub fn file(&self) -> &Record {
        &self.file
    }

    /// The game that is being edited.
    pub fn game(&self) -> &Record {
        self.file.nth_game(self.current)
    }

    fn game_mut(&mut self) -> &mut Record {
        self.file.nth_game_mut(self.current)
    }

    /// Its place in the file.
    pub fn game_index(&self) -> usize {
        self.current
    }

    /// After the last comes the first. The edits of the game that is left can no longer be undone.
    pub fn go_to_game(&mut self, index: usize) {
        let index = index % self.file.game_count();
        if index != self.current {
            self.current = index;
            self.steps.clear();
        }
    }

    /// Whether the file has changed since this was last asked.
    pub fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    /// With no spot, a pass. Returns the move's node, which may have been there already.
    pub fn play(&mut self, at: NodeId, spot: Option<Spot>) -> Result<NodeId, Refusal> {
        let old_size = self.game_size();
        let old_count = self.game().node_count();
        let node = self.game_mut().play(at, spot).map_err(Refusal::Illegal)?;
        if node >= old_count {
            self.finish(at, Some(node), vec![Undo::Added(node)], old_size)?;
        }
        Ok(node)
    }

    pub fn set_comment(&mut self, node: NodeId, comment: &str) -> Result<(), Refusal> {
        if self.game().node(node).text(COMMENT) == comment {
            return Ok(());
        }
        let old_size = self.game_size();
        let game = self.game_mut();
        let change = Undo::clear(game, node, COMMENT);
        game.node_mut(node).set_text(COMMENT, comment);
        self.finish(node, Some(node), vec![change], old_size)
    }

    /// Makes the path to a node the main line.
    pub fn promote(&mut self, node: NodeId) -> Result<(), Refusal> {
        let old_size = self.game_size();
        let game = self.game_mut();
        let mut changes = Vec::new();
        for (node, index) in game.promote(node) {
            changes.push(Undo::Moved { node, index });
        }
        if changes.is_empty() {
            return Ok(());
        }
        changes.push(renew_result(game));
        self.finish(node, Some(ROOT), changes, old_size)
    }

    /// Removes a node and all that follows it. Returns its parent.
    pub fn delete(&mut self, node: NodeId) -> Result<NodeId, Refusal> {
        if node == ROOT {
            return Ok(ROOT);
        }
        let old_size = self.game_size();
        let game = self.game_mut();
        let parent = game.node(node).parent();
        let old_end = game.main_line_end();
        let mut changes = vec![Undo::detach(game, node)];
        if game.main_line_end() != old_end {
            changes.push(renew_result(game));
        }
        self.finish(node, Some(parent), changes, old_size)?;
        Ok(parent)
    }

    /// Many changes as one edit, made at `node`. `game` is a changed clone of the current one.
    ///
    /// Unlike the other edits, it takes time for the whole game.
    pub fn replace_game(&mut self, node: NodeId, game: Record) -> Result<(), Refusal> {
        let old_size = self.game_size();
        let old = std::mem::replace(self.game_mut(), game);
        self.finish(node, None, vec![Undo::Replaced(Box::new(old))], old_size)
    }

    /// Returns the node at which the edit was made. None if there is nothing to undo.
    pub fn undo(&mut self) -> Option<NodeId> {
        let step = self.steps.pop()?;
        let node = step.node;
        self.reverse(step);
        self.has_changed = true;
        Some(node)
    }

    /// Keeps the changes as one step, or reverses them if the file has passed a limit.
    fn finish(
        &mut self,
        node: NodeId,
        changed: Option<NodeId>,
        changes: Vec<Undo>,
        old: Size,
    ) -> Result<(), Refusal> {
        let step = Step { node, changed, changes, file_size: self.file_size };
        self.measure_from(changed);

        let new = self.game_size();
        let size = &mut self.file_size;
        size.nodes = size.nodes + new.nodes - old.nodes;
        size.values = size.values + new.values - old.values;
        size.bytes = (size.bytes + new.bytes).saturating_sub(old.bytes);
        size.nesting = new.nesting;
        if self.steps.is_empty() {
            size.bytes += RESULT_BYTES;
        }

        if let Some(refusal) = self.passed_limit() {
            self.reverse(step);
            return Err(refusal);
        }
        self.steps.push(step);
        self.has_changed = true;
        Ok(())
    }

    fn reverse(&mut self, step: Step) {
        for change in step.changes.into_iter().rev() {
            change.apply(self.game_mut());
        }
        // A node that was added is gone, and the change was then to its parent.
        let is_gone = step.changed >= Some(self.game().node_count());
        self.measure_from(if is_gone { Some(step.node) } else { step.changed });
        self.file_size = step.file_size;
    }

    fn measure_from(&mut self, node: Option<NodeId>) {
        let game = self.file.nth_game(self.current);
        match node {
            Some(node) => self.subtrees[self.current].update(game, node),
            None => self.subtrees[self.current] = SubtreeSizes::new(game),
        }
    }

    fn game_size(&self) -> Size {
        self.subtrees[self.current].of_game(self.game())
    }

    fn passed_limit(&self) -> Option<Refusal> {
        let size = self.file_size;
        if size.nodes as usize > MAX_NODES {
            Some(Refusal::TooManyNodes)
        } else if size.values as usize > MAX_VALUES {
            Some(Refusal::TooManyValues)
        } else if size.nesting as usize > MAX_NESTING {
            Some(Refusal::TooDeep)
        } else if u64::from(size.bytes) > self.max_bytes {
            Some(Refusal::TooManyBytes)
        } else {
            None
        }
    }
}

/// The main line ends elsewhere, so the stated result no longer holds.
fn renew_result(game: &mut Record) -> Undo {
    let change = Undo::clear(game, ROOT, RESULT);
    game.set_result(game.result_on_board());
    change
}
