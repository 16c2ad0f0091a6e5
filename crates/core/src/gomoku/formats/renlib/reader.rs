//! Reads a library. Nothing here is recursive.

use std::collections::BTreeMap;

use encoding_rs::Encoding;

use super::{
    END_OF_TITLE, HAS_COMMENT, HAS_LABEL, HAS_MORE_FLAGS, HAS_OLD_COMMENT, HAS_SIBLING, HEADER_BYTES,
    IS_LEAF, IS_NO_MOVE, KEPT_FLAGS, NO_POINT, SIZE, decode_point, has_header,
};
use crate::decode;
use crate::gomoku::Stone;
use crate::gomoku::record::{MAX_NODES, Move, NodeId, ROOT, Record, RecordError};

/// The oldest files have no header, and begin with this point, h8.
const CENTRE: u8 = 0x78;

struct StoredNode<'a> {
    point: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

pub fn read(bytes: &[u8]) -> Result<Record, RecordError> {
    let body = match bytes {
        _ if has_header(bytes) => bytes.get(HEADER_BYTES..).ok_or(RecordError::CutOff)?,
        [CENTRE, _, ..] => bytes,
        _ => return Err(RecordError::NotRenLib),
    };
    let nodes = split_nodes(body)?;
    let encoding = guess_encoding(nodes.iter().flat_map(|node| [node.comment, node.label]));

    let mut record = Record::empty(SIZE);
    // The next node's parent, and whose turn it is there.
    let mut place = (ROOT, Stone::Black);
    let mut forks = Vec::new();
    // Any number of stored nodes may have a comment for the same move.
    let mut comments: BTreeMap<NodeId, Vec<String>> = BTreeMap::new();
    let mut awaits_sibling = false;
    for (index, stored) in nodes.iter().enumerate() {
        let (parent, stone) = place;
        if stored.flags & HAS_SIBLING != 0 {
            forks.push(place);
        }
        let spot = decode_point(stored.point);
        let is_root = index == 0 && stored.point == NO_POINT;
        if !is_root && stored.flags & IS_NO_MOVE == 0 {
            place = (record.add_child(parent, Some(Move { stone, spot })), stone.other());
            for (_, property) in KEPT_FLAGS.into_iter().filter(|(flag, _)| stored.flags & flag != 0) {
                record.nodes[place.0].set_text(property, "1");
            }
        }

        let comment = plain_text(stored.comment, encoding);
        if !comment.is_empty() {
            comments.entry(place.0).or_default().push(comment);
        }
        // A label shows where its move could be played.
        let label = plain_text(stored.label, encoding);
        if let Some(spot) = spot.filter(|spot| !label.is_empty() && spot.x < SIZE && spot.y >= 0) {
            record.nodes[parent].add_label(spot, &label, SIZE);
        }
        awaits_sibling = !forks.is_empty();
        if stored.flags & IS_LEAF != 0 {
            place = forks.pop().unwrap_or((ROOT, Stone::Black));
        }
    }
    for (node, lines) in comments {
        record.nodes[node].append_comment(&lines.join("\n"));
    }
    if awaits_sibling { Err(RecordError::CutOff) } else { record.validated_preferring_renju() }
}

/// A last odd byte is ignored, as some files end in a line break.
fn split_nodes(mut rest: &[u8]) -> Result<Vec<StoredNode<'_>>, RecordError> {
    let mut nodes = Vec::new();
    while let Some(&[point, flags]) = take_pair(&mut rest) {
        let has_label = flags & HAS_MORE_FLAGS != 0
            && take_pair(&mut rest).ok_or(RecordError::CutOff)?[1] & HAS_LABEL != 0;
        let comment = if flags & (HAS_COMMENT | HAS_OLD_COMMENT) != 0 { take_text(&mut rest)? } else { &[] };
        let label = if has_label { take_text(&mut rest)? } else { &[] };
        nodes.push(StoredNode { point, flags, comment, label });
        if nodes.len() >= MAX_NODES {
            return Err(RecordError::TooLarge);
        }
    }
    Ok(nodes)
}

fn take_pair<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8; 2]> {
    let (pair, after) = rest.split_first_chunk()?;
    *rest = after;
    Some(pair)
}

/// It ends in a NUL, and is padded to an even length.
fn take_text<'a>(rest: &mut &'a [u8]) -> Result<&'a [u8], RecordError> {
    let length = rest.iter().position(|&byte| byte == 0).ok_or(RecordError::CutOff)?;
    let text = &rest[..length];
    *rest = rest.get((length + 1).next_multiple_of(2)..).unwrap_or_default();
    Ok(text)
}

/// The texts are in their writer's code page, which the file does not name.
pub(super) fn guess_encoding<'a>(texts: impl Iterator<Item = &'a [u8]>) -> &'static Encoding {
    let foreign = Vec::from_iter(texts.filter(|text| !text.is_ascii()));
    decode::encoding(&foreign.join(&b' '), b"")
}

fn plain_text(bytes: &[u8], encoding: &'static Encoding) -> String {
    let (text, _) = encoding.decode_without_bom_handling(bytes);
    decode::with_plain_line_ends(&text).replace(END_OF_TITLE, "\n").trim().to_owned()
}
