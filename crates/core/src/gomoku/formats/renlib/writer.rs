//! Writes a record as a library. The games of a file become one tree. Nothing here is recursive.

use encoding_rs::{Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};

use super::reader::guess_encoding;
use super::{
    END_OF_TITLE, HAS_COMMENT, HAS_LABEL, HAS_MORE_FLAGS, HAS_SIBLING, HEADER_BYTES, IS_LEAF, IS_NO_MOVE,
    KEPT_FLAGS, MAGIC, SIZE, encode_point,
};
use crate::gomoku::record::{COMMENT, Node, ROOT, Record};
use crate::gomoku::{Board, Spot, Stone};

/// The first that writes the root as a node.
const VERSION: [u8; 2] = [3, 4];
const PADDING: u8 = 0xff;
/// RenLib knows only the code page of the computer that it runs on. These are the likely ones.
const CODE_PAGES: [&Encoding; 4] = [WINDOWS_1252, WINDOWS_1251, GBK, SHIFT_JIS];

/// What a library cannot hold.
#[derive(Debug, PartialEq, Eq)]
pub enum Unfit {
    Size,
    /// Set-up stones, or moves out of turn.
    SetUp,
}

#[derive(Default)]
struct LibraryNode {
    spot: Option<Spot>,
    /// Those that do not follow from the rest.
    flags: u8,
    comment: String,
    label: String,
    children: Vec<usize>,
}

/// The root comes first.
struct Library(Vec<LibraryNode>);

pub fn write(record: &Record) -> Result<Vec<u8>, Unfit> {
    let mut library = Library(vec![LibraryNode::default()]);
    for index in 0..record.game_count() {
        library.add_game(record.nth_game(index))?;
    }
    let encoding = library.encoding();

    let mut bytes = [MAGIC, &VERSION].concat();
    bytes.resize(HEADER_BYTES, PADDING);
    let mut pending = vec![(0, false)];
    while let Some((index, has_sibling)) = pending.pop() {
        let node = &library.0[index];
        node.write(has_sibling, encoding, &mut bytes);
        pending
            .extend(node.children.iter().rev().enumerate().map(|(from_last, &child)| (child, from_last > 0)));
    }
    Ok(bytes)
}

impl Library {
    fn add_game(&mut self, game: &Record) -> Result<(), Unfit> {
        if game.size != SIZE {
            return Err(Unfit::Size);
        }
        let mut labelled = Vec::new();
        // A node of the game, its parent in the library, and whose turn it is there.
        let mut pending = vec![(ROOT, 0, Stone::Black)];
        while let Some((id, mut index, mut to_move)) = pending.pop() {
            let node = game.node(id);
            if node.changes_position() || node.play().is_some_and(|play| play.stone != to_move) {
                return Err(Unfit::SetUp);
            }
            if let Some(play) = node.play() {
                index = self.child(index, play.spot);
                self.0[index].flags &= !IS_NO_MOVE;
                to_move = to_move.other();
            }
            self.0[index].take_notes_from(node);
            labelled.push((index, node));
            pending.extend(node.children().iter().rev().map(|&child| (child, index, to_move)));
        }

        // Last, as a label goes on the move that it stands for, if there is one.
        let board = Board::new(SIZE);
        for (index, node) in labelled {
            for (spot, label) in node.labels(SIZE).filter(|&(spot, _)| board.contains(spot)) {
                let child = self.child(index, Some(spot));
                self.0[child].label = label.filter(|letter| !letter.is_control()).collect();
            }
        }
        Ok(())
    }

    /// The child at a spot. If there is none, one is added that is not yet a move.
    fn child(&mut self, parent: usize, spot: Option<Spot>) -> usize {
        if let Some(&child) = self.0[parent].children.iter().find(|&&child| self.0[child].spot == spot) {
            return child;
        }
        let child = self.0.len();
        self.0.push(LibraryNode { spot, flags: IS_NO_MOVE, ..LibraryNode::default() });
        self.0[parent].children.push(child);
        child
    }

    /// A code page that holds every text and would be guessed when the file is read, or else UTF-8.
    fn encoding(&self) -> &'static Encoding {
        let texts = Vec::from_iter(
            self.0.iter().flat_map(|node| [&node.comment, &node.label]).filter(|text| !text.is_ascii()),
        );
        let suits = |&encoding: &&'static Encoding| {
            let encoded = Vec::from_iter(texts.iter().map(|text| encoding.encode(text).0));
            let guessed = guess_encoding(encoded.iter().map(|bytes| &**bytes));
            encoded
                .iter()
                .zip(&texts)
                .all(|(bytes, &text)| guessed.decode_without_bom_handling(bytes).0 == *text)
        };
        CODE_PAGES.into_iter().find(suits).unwrap_or(UTF_8)
    }
}

impl LibraryNode {
    fn take_notes_from(&mut self, node: &Node) {
        let comment = node.text(COMMENT).replace(|mark: char| mark.is_control() && mark != '\n', " ");
        let comment = comment.trim().replace('\n', "\r\n");
        if !comment.is_empty() {
            // The first has no title.
            self.comment += &if self.comment.is_empty() {
                format!("{END_OF_TITLE}{comment}")
            } else {
                format!("\r\n{comment}")
            };
        }
        for (flag, property) in KEPT_FLAGS {
            if node.values(property).next().is_some() {
                self.flags |= flag;
            }
        }
    }

    fn write(&self, has_sibling: bool, encoding: &'static Encoding, bytes: &mut Vec<u8>) {
        let mut flags = self.flags;
        for (flag, is_set) in [
            (HAS_SIBLING, has_sibling),
            (IS_LEAF, self.children.is_empty()),
            (HAS_COMMENT, !self.comment.is_empty()),
            (HAS_MORE_FLAGS, !self.label.is_empty()),
        ] {
            if is_set {
                flags |= flag;
            }
        }
        bytes.extend([encode_point(self.spot), flags]);
        if !self.label.is_empty() {
            bytes.extend([0, HAS_LABEL]);
        }
        for text in [&self.comment, &self.label].into_iter().filter(|text| !text.is_empty()) {
            bytes.extend(&*encoding.encode(text).0);
            bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
        }
    }
}
