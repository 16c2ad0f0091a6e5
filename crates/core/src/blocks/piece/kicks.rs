//! Wall kicks, the offsets that a blocked rotation tries: tables for the tetrominoes, and a rule for other shapes.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::rotation::{Form, Offset};
use super::shape::Letter;

/// The usual names of the four rotation states.
const STATE_NAMES: [char; 4] = ['0', 'R', '2', 'L'];

/// Keyed by the rotation states before and after, such as `0R`. `any` serves for those that are left out.
type KickTable = BTreeMap<String, Vec<Offset>>;

#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct KickTables {
    /// For every brick but the I.
    usual: KickTable,
    /// For the I.
    long: KickTable,
    /// The arcade's rule: a J, L or T that lies flat does not kick if its middle column is what blocks it first.
    pub centre_column: bool,
}

impl KickTables {
    pub fn climb(&self) -> bool {
        self.usual.values().flatten().any(|&(_, dy)| dy > 0)
    }

    /// The kicks from one rotation state to another, in the order in which they are tried.
    /// `standard` names the tetromino that the brick is, if it also rotates exactly as that does.
    pub fn offsets(
        &self,
        forms: &[Form; 4],
        standard: Option<Letter>,
        from: usize,
        to: usize,
    ) -> Vec<Offset> {
        let table = if standard == Some(Letter::I) { &self.long } else { &self.usual };
        let key = format!("{}{}", STATE_NAMES[from], STATE_NAMES[to]);
        let mut offsets = table.get(&key).or(table.get("any")).cloned().unwrap_or_default();
        if standard.is_none() {
            let clockwise = (from + 1) % 4 == to;
            for kick in fallback_kicks(&forms[from], &forms[to], clockwise) {
                if !offsets.contains(&kick) {
                    offsets.push(kick);
                }
            }
        }
        offsets
    }
}

/// Every offset up to those that line the new form up with the old one's sides and bottom, nearest first.
/// So a rotation against a flat wall or floor always works, whatever the shape and its pivot.
fn fallback_kicks(from: &Form, to: &Form, clockwise: bool) -> Vec<Offset> {
    let align_left = from.left - to.left;
    let align_right = (from.left + from.width) - (to.left + to.width);
    let align_bottom = from.bottom - to.bottom;
    let min_dx = align_left.min(align_right).min(0);
    let max_dx = align_left.max(align_right).max(0);

    let mut kicks = Vec::new();
    for dy in 0..=align_bottom.max(0) {
        for dx in min_dx..=max_dx {
            if (dx, dy) != (0, 0) {
                kicks.push((dx, dy));
            }
        }
    }
    // Of two that are equally near, the lower comes first; then the left one if the rotation is clockwise.
    kicks.sort_by_key(|&(dx, dy)| (dx.abs() + dy, dy, (dx > 0) == clockwise));
    kicks
}
