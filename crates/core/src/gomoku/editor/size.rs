//! How much of each limit a record uses, kept for every subtree so that an edit need not count it all again.

use crate::gomoku::formats::sgf::{GENERATED_PROPERTIES, NODES_PER_LINE, OPTIONAL_PROPERTIES};
use crate::gomoku::record::node::EDITED_PROPERTIES;
use crate::gomoku::record::{Node, NodeId, ROOT, Record};

/// The brackets round a value or a variation.
const BRACKET_BYTES: usize = 2;

/// Of a subtree or of a whole file, as it is written in SGF.
#[derive(Clone, Copy, Default)]
pub struct Size {
    pub nodes: u32,
    pub values: u32,
    /// A subtree leaves out the names of the properties that no edit adds, so deleting it frees at least this.
    pub bytes: u32,
    /// The most forks on any line.
    pub nesting: u32,
}

/// The size of each subtree of one game, by the `NodeId` of its top.
pub struct SubtreeSizes(Vec<Size>);

impl SubtreeSizes {
    pub fn new(game: &Record) -> SubtreeSizes {
        let mut sizes = SubtreeSizes(vec![Size::default(); game.node_count()]);
        // A node always comes after its parent.
        for node in (0..game.node_count()).rev() {
            sizes.measure(game, node);
        }
        sizes
    }

    /// Follows a change to a node's properties or children.
    pub fn update(&mut self, game: &Record, mut node: NodeId) {
        self.0.resize(game.node_count(), Size::default());
        while node != ROOT {
            self.measure(game, node);
            node = game.node(node).parent();
        }
        self.measure(game, ROOT);
    }

    /// With what the writer adds: the header's values, and the line breaks.
    pub fn of_game(&self, game: &Record) -> Size {
        let mut size = self.0[ROOT];
        for name in GENERATED_PROPERTIES.into_iter().chain(OPTIONAL_PROPERTIES) {
            if game.node(ROOT).values(name).next().is_none() {
                size.values += 1;
            }
        }
        size.bytes += (size.nodes - 1).div_ceil(NODES_PER_LINE as u32);
        size
    }

    /// Its children must have been measured.
    fn measure(&mut self, game: &Record, id: NodeId) {
        let node = game.node(id);
        let mut size =
            Size { nodes: 1, values: node.value_count() as u32, bytes: own_bytes(node), nesting: 0 };
        for &child in node.children() {
            let subtree = self.0[child];
            size.nodes += subtree.nodes;
            size.values += subtree.values;
            size.bytes += subtree.bytes;
            size.nesting = size.nesting.max(subtree.nesting);
        }
        if node.children().len() > 1 {
            size.nesting += 1;
            size.bytes += (node.children().len() * BRACKET_BYTES) as u32;
        }
        self.0[id] = size;
    }
}

fn own_bytes(node: &Node) -> u32 {
    let mut bytes = match node.play() {
        Some(play) if play.spot.is_some() => ";B[hh]".len(),
        Some(_) => ";B[]".len(),
        None => ";".len(),
    };
    for property in &node.properties {
        bytes += property.value.len() + BRACKET_BYTES;
    }
    for name in EDITED_PROPERTIES {
        if node.values(name).next().is_some() {
            bytes += name.len();
        }
    }
    bytes as u32
}
