//! A record's tree of nodes: walking it, and adding and reordering variations.

use super::node::{Move, Node, NodeId, ROOT};
use super::shared_list::SharedList;
use crate::gomoku::{IllegalMove, Rule, Spot};

/// A game with its variations. Every line of it is legal. A clone shares its memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(in crate::gomoku) size: i32,
    pub(in crate::gomoku) rule: Rule,
    /// The file named no rule, so the first that fits was taken.
    pub(in crate::gomoku) is_rule_assumed: bool,
    /// A node that is removed from the tree stays here, so that no `NodeId` changes.
    pub(in crate::gomoku) nodes: SharedList<Node>,
    /// What its SGF file says in words before its tree and, if it is the last game, after it.
    pub(in crate::gomoku) note_before: String,
    pub(in crate::gomoku) note_after: String,
    /// The other games of its file.
    pub others: SharedList<Record>,
}

impl Record {
    pub(in crate::gomoku) fn empty(size: i32) -> Record {
        Record {
            size,
            rule: Rule::Freestyle,
            is_rule_assumed: false,
            nodes: SharedList::from_iter([Node::default()]),
            note_before: String::new(),
            note_after: String::new(),
            others: SharedList::new(),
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

    pub fn main_line_end(&self) -> NodeId {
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

    pub(in crate::gomoku) fn children_playing(
        &self,
        parent: NodeId,
        play: Move,
    ) -> impl Iterator<Item = NodeId> {
        self.nodes[parent].children.iter().copied().filter(move |&child| self.nodes[child].play == Some(play))
    }

    pub(in crate::gomoku) fn is_leaf(&self, node: NodeId) -> bool {
        self.nodes[node].children.is_empty()
    }

    /// The move is not checked.
    pub(in crate::gomoku) fn add_child(&mut self, parent: NodeId, play: Option<Move>) -> NodeId {
        let child = self.nodes.len();
        self.nodes.push(Node { parent, play, ..Node::default() });
        self.nodes[parent].children.push(child);
        child
    }

    /// Its place among its parent's children.
    pub fn sibling_index(&self, node: NodeId) -> usize {
        let siblings = &self.nodes[self.nodes[node].parent].children;
        siblings.iter().position(|&sibling| sibling == node).unwrap_or(0)
    }

    /// Makes the path to a node the main line. Returns each node that has moved, with its former `sibling_index`.
    pub(in crate::gomoku) fn promote(&mut self, mut node: NodeId) -> Vec<(NodeId, usize)> {
        let mut moved = Vec::new();
        while node != ROOT {
            let parent = self.nodes[node].parent;
            let index = self.sibling_index(node);
            if index > 0 {
                self.nodes[parent].children[..=index].rotate_right(1);
                moved.push((node, index));
            }
            node = parent;
        }
        moved
    }

    /// The ways from the root to an end.
    pub fn line_count(&self) -> usize {
        let mut pending = vec![ROOT];
        let mut count = 0;
        while let Some(node) = pending.pop() {
            pending.extend(&self.nodes[node].children);
            count += usize::from(self.is_leaf(node));
        }
        count
    }

    /// In its file, this one included.
    pub fn game_count(&self) -> usize {
        self.others.len() + 1
    }

    /// Without the other games of its file.
    pub(in crate::gomoku) fn alone(&self) -> Record {
        Record { others: SharedList::new(), ..self.clone() }
    }

    /// This one is game 0 of its file.
    pub(in crate::gomoku) fn nth_game(&self, index: usize) -> &Record {
        if index == 0 { self } else { &self.others[index - 1] }
    }

    pub(in crate::gomoku) fn nth_game_mut(&mut self, index: usize) -> &mut Record {
        if index == 0 { self } else { &mut self.others[index - 1] }
    }
}
