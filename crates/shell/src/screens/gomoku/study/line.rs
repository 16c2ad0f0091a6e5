//! The line of a record that is being followed, and the place in it.

use crate::gomoku::record::{Move, NodeId, Record};

/// Its figures are counted once, so that painting need not walk a long line.
#[derive(Default)]
pub struct Line {
    /// From the root, through the current node, to the end.
    pub nodes: Vec<NodeId>,
    /// Of the current node.
    pub index: usize,
    pub move_count: usize,
    pub moves_played: usize,
    pub last_move: Option<Move>,
    /// The way to the current node leaves the main line.
    pub is_variation: bool,
    /// The index of the branch taken at the next move, or else at the last fork before it.
    branch: Option<usize>,
}

impl Line {
    /// The line through `through`, which must be `current` or come after it.
    pub fn new(record: &Record, current: NodeId, through: NodeId) -> Line {
        let nodes = record.line_through(through);
        // A node always comes after its parent.
        let mut line = Line { index: nodes.partition_point(|&node| node < current), ..Line::default() };
        let mut siblings: &[NodeId] = &[];
        for (index, &id) in nodes.iter().enumerate() {
            let node = record.node(id);
            if node.play().is_some() {
                line.move_count += 1;
            }
            if index <= line.index {
                line.moves_played = line.move_count;
                line.last_move = node.play().or(line.last_move);
                line.is_variation |= siblings.len() > 1 && siblings[0] != id;
            }
            if index <= line.index + 1 && siblings.len() > 1 {
                line.branch = Some(index);
            }
            siblings = node.children();
        }
        Line { nodes, ..line }
    }

    pub fn is_at_end(&self) -> bool {
        self.index + 1 == self.nodes.len()
    }

    pub fn has_fork(&self) -> bool {
        self.branch.is_some()
    }

    /// It stops at either end.
    pub fn node_after(&self, steps: isize) -> NodeId {
        self.nodes[self.index.saturating_add_signed(steps).min(self.nodes.len() - 1)]
    }

    /// The next (1) or previous (-1) sibling of the branch that is being followed.
    pub fn neighbouring_branch(&self, record: &Record, direction: isize) -> Option<NodeId> {
        let node = self.nodes[self.branch?];
        let siblings = record.node(record.node(node).parent()).children();
        let neighbour = (record.sibling_index(node) as isize + direction).rem_euclid(siblings.len() as isize);
        Some(siblings[neighbour as usize])
    }
}
