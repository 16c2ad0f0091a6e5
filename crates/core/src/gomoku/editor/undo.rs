//! Each change to a tree, as what it takes to reverse it.

use crate::gomoku::record::node::Property;
use crate::gomoku::record::{NodeId, Record};

pub enum Undo {
    /// It is the newest node.
    Added(NodeId),
    /// It was reordered or removed. `index` is the place that it had among its siblings.
    Moved { node: NodeId, index: usize },
    /// A property was set. `old` holds its former values, each with its place in the node.
    Set { node: NodeId, name: &'static str, old: Vec<(usize, Property)> },
    /// The whole game was replaced. This is the old one, which shares most of its memory.
    Replaced(Box<Record>),
}

impl Undo {
    /// Takes a node, and so all that follows it, out of the tree.
    pub fn detach(game: &mut Record, node: NodeId) -> Undo {
        let index = game.sibling_index(node);
        let parent = game.node(node).parent;
        game.node_mut(parent).children.remove(index);
        Undo::Moved { node, index }
    }

    /// Removes a property, so that it can be set anew.
    pub fn clear(game: &mut Record, node: NodeId, name: &'static str) -> Undo {
        let mut old = Vec::new();
        let properties = &mut game.node_mut(node).properties;
        for (index, property) in std::mem::take(properties).into_iter().enumerate() {
            if *property.name == *name {
                old.push((index, property));
            } else {
                properties.push(property);
            }
        }
        Undo::Set { node, name, old }
    }

    /// Every later change must have been undone.
    pub fn apply(self, game: &mut Record) {
        match self {
            Undo::Added(node) => {
                Undo::detach(game, node);
                game.nodes.pop();
            }
            Undo::Moved { node, index } => {
                let parent = game.node(node).parent;
                let siblings = &mut game.node_mut(parent).children;
                siblings.retain(|&sibling| sibling != node);
                siblings.insert(index, node);
            }
            Undo::Replaced(old) => *game = *old,
            Undo::Set { node, name, old } => {
                let node = game.node_mut(node);
                node.set_text(name, "");
                for (index, property) in old {
                    node.properties.insert(index, property);
                }
            }
        }
    }
}
