//! RenLib's `.lib`: a tree of moves on 15 lines, with comments and labels.
//!
//! After the header come the nodes, depth first: a point, flags, perhaps two more bytes of flags, and then its texts.

mod reader;
mod writer;

pub use reader::read;
pub use writer::{Unfit, write};

use crate::gomoku::Spot;

const SIZE: i32 = 15;
/// Then come the version, in two bytes, and padding.
const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;

/// As the first node it is the root, and later a pass.
const NO_POINT: u8 = 0;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const HAS_COMMENT: u8 = 0x08;
/// The node only carries a label.
const IS_NO_MOVE: u8 = 0x02;
const HAS_MORE_FLAGS: u8 = 0x01;
/// In the second byte of those.
const HAS_LABEL: u8 = 0x01;
/// The flags for a marked move and for the position to start at, each with the SGF property that keeps it.
const KEPT_FLAGS: [(u8, &str); 2] = [(0x10, "HO"), (0x04, "RLS")];

/// It parts a comment's title from its body.
const END_OF_TITLE: char = '\u{8}';

pub fn has_header(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

/// The high half is the row from the top, from 0, and the low half the column, from 1.
fn decode_point(byte: u8) -> Option<Spot> {
    if byte == NO_POINT {
        None
    } else {
        Some(Spot { x: i32::from(byte - 1) % 16, y: SIZE - 1 - i32::from(byte - 1) / 16 })
    }
}

fn encode_point(spot: Option<Spot>) -> u8 {
    spot.map_or(NO_POINT, |spot| (16 * (SIZE - 1 - spot.y) + spot.x + 1) as u8)
}
