//! The offsets that a blocked turn tries: tables for the seven tetrominoes, and a rule for any other shape.

use std::collections::HashMap;

use serde::Deserialize;

use crate::blocks::{Form, Letter};

pub type Offset = (i32, i32);

/// By the states before and after, such as `0R`.
#[derive(Debug, Deserialize)]
pub struct KickTables {
    usual: HashMap<String, Vec<Offset>>,
    /// For the I.
    long: HashMap<String, Vec<Offset>>,
}

impl KickTables {
    /// `standard` names the tetromino that the brick is, if it also turns exactly as that does.
    pub fn offsets(
        &self,
        forms: &[Form; 4],
        standard: Option<Letter>,
        from: usize,
        to: usize,
    ) -> Vec<Offset> {
        let name: String = [from, to].map(|state| ['0', 'R', '2', 'L'][state]).iter().collect();
        let table = if standard == Some(Letter::I) { &self.long } else { &self.usual };
        let mut offsets = table[&name].clone();
        if standard.is_none() {
            let extra = nudges(&forms[from], &forms[to], (from + 1) % 4 == to);
            offsets.extend(extra.into_iter().filter(|nudge| !table[&name].contains(nudge)));
        }
        offsets
    }
}

/// Every offset up to those that line the new form up with the old one's sides and bottom, nearest first.
/// So a turn against a flat wall or floor always works, whatever the shape and its pivot.
fn nudges(from: &Form, to: &Form, clockwise: bool) -> Vec<Offset> {
    let (left, right) = (from.left - to.left, from.left + from.width - to.left - to.width);
    let across = left.min(right).min(0)..=left.max(right).max(0);
    let mut offsets: Vec<_> = (0..=(from.bottom - to.bottom).max(0))
        .flat_map(|dy| across.clone().map(move |dx| (dx, dy)))
        .collect();
    offsets.sort_by_key(|&(dx, dy)| (dx.abs() + dy, dy, (dx > 0) == clockwise));
    offsets.split_off(1)
}
