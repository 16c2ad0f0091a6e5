//! A record's tree of nodes: walking it, and adding, removing and reordering variations.

use super::node::{Move, Node, NodeId, ROOT};
use crate::gomoku::{IllegalMove, Rule, Spot};

/// A game with its variations. Every line of it is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(in crate::gomoku) size: i32,
    pub(in crate::gomoku) rule: Rule,
    /// A node that is removed from the tree stays here, so that no `NodeId` changes.
    pub(in crate::gomoku) nodes: Vec<Node>,
    /// What its SGF file says in words before its tree and, if it is the last game, after it.
    pub(in crate::gomoku) note_before: String,
    pub(in crate::gomoku) note_after: String,
    /// The other games of its file.
    pub others: Vec<Record>,
}

impl Record {
    pub(in crate::gomoku) fn empty(size: i32) -> Record {
        Record {
            size,
            rule: Rule::Freestyle,
            nodes: vec![Node::default()],
            note_before: String::new(),
            note_after: String::new(),
            others: Vec::new(),
        }
    }

    /// Removed nodes are counted too.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node]
    }

    pub fn node_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node]
    }

    /// The nodes from the root to `node`, both included.
    pub(super) fn path_to(&self, mut node: NodeId) -> Vec<NodeId> {
        let mut path = vec![node];
        while node != ROOT {
            node = self.nodes[node].parent;
            path.push(node);
        }
        path.reverse();
        path
    }

    /// The nodes from the root through `node`, and on by first children to the end.
    pub fn line_through(&self, mut node: NodeId) -> Vec<NodeId> {
        let mut line = self.path_to(node);
        while let Some(&child) = self.nodes[node].children.first() {
            line.push(child);
            node = child;
        }
        line
    }

    pub(super) fn main_line_end(&self) -> NodeId {
        let mut node = ROOT;
        while let Some(&child) = self.nodes[node].children.first() {
            node = child;
        }
        node
    }

    /// Whether a line from the root is still part of the tree.
    pub fn contains_line(&self, line: &[NodeId]) -> bool {
        line.windows(2)
            .all(|pair| self.nodes.get(pair[0]).is_some_and(|node| node.children.contains(&pair[1])))
    }

    /// Counted from 1, passes included.
    pub(in crate::gomoku) fn move_number(&self, node: NodeId) -> usize {
        self.path_to(node).iter().filter(|&&node| self.nodes[node].play.is_some()).count()
    }

    /// Plays a move for the side to move, or a pass if `spot` is None. A move that is there already is reused.
    pub fn play(&mut self, at: NodeId, spot: Option<Spot>) -> Result<NodeId, IllegalMove> {
        let game = self.game_at(at);
        let play = Move { stone: game.to_move(), spot };
        if let Some(child) = self.find_child(at, play) {
            return Ok(child);
        }

        if game.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        if let Some(spot) = spot {
            game.check(spot)?;
        }
        Ok(self.add_child(at, Some(play)))
    }

    /// Of several children with this move, the first that has children of its own is preferred.
    pub(super) fn find_child(&self, parent: NodeId, play: Move) -> Option<NodeId> {
        self.children_playing(parent, play).min_by_key(|&child| self.is_leaf(child))
    }

    pub(super) fn children_playing(&self, parent: NodeId, play: Move) -> impl Iterator<Item = NodeId> {
        self.nodes[parent].children.iter().copied().filter(move |&child| self.nodes[child].play == Some(play))
    }

    pub(super) fn is_leaf(&self, node: NodeId) -> bool {
        self.nodes[node].children.is_empty()
    }

    /// The move is not checked.
    pub(in crate::gomoku) fn add_child(&mut self, parent: NodeId, play: Option<Move>) -> NodeId {
        let child = self.nodes.len();
        self.nodes.push(Node { parent, play, ..Node::default() });
        self.nodes[parent].children.push(child);
        child
    }

    /// Applies a change to the tree. If the main line then ends elsewhere, the stated result no longer holds.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Record) -> T) -> T {
        let old_end = self.main_line_end();
        let output = change(self);
        if self.main_line_end() != old_end {
            self.set_result(self.result_on_board());
        }
        output
    }

    /// Removes a node and all that follows it. Returns its parent.
    pub fn remove(&mut self, node: NodeId) -> NodeId {
        let parent = self.nodes[node].parent;
        self.nodes[parent].children.retain(|&child| child != node);
        parent
    }

    /// Makes the path to a node the main line.
    pub fn promote(&mut self, node: NodeId) {
        for node in self.path_to(node) {
            let parent = self.nodes[node].parent;
            let siblings = &mut self.nodes[parent].children;
            if let Some(index) = siblings.iter().position(|&sibling| sibling == node) {
                siblings[..=index].rotate_right(1);
            }
        }
    }

    /// Becomes the next game of its file. This game goes last among the others.
    pub fn switch_to_next_game(&mut self) {
        if self.others.is_empty() {
            return;
        }
        let mut others = std::mem::take(&mut self.others);
        let next = others.remove(0);
        others.push(std::mem::replace(self, next));
        self.others = others;
    }
}
