//! Finds the gaps into which a T can spin.

use crate::blocks::movement::bitboard::Bitboard;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TSlot {
    pub bottom: usize,
    /// 2 for a T that points down, and 3 for one that is kicked in upright.
    pub rows: usize,
    /// How many of those the T would fill.
    pub lines: usize,
}

impl TSlot {
    /// The highest slot that is open from above.
    #[inline]
    pub fn find(board: &Bitboard) -> Option<TSlot> {
        let rows = board.rows();
        let full_row = board.full_row();
        // The columns that are filled in the roof's row or above it, and those filled above it.
        let mut covered = 0;
        for roof in (2..rows.len()).rev() {
            let covered_above = covered;
            covered |= rows[roof];
            if covered_above == full_row {
                break;
            }
            // Either kind has a roof with nothing under it.
            if rows[roof] & !rows[roof - 1] == 0 {
                continue;
            }
            let open = !covered & full_row;
            let slot =
                upright(rows, roof, open, full_row).or_else(|| pointing_down(rows, roof, open, full_row));
            if slot.is_some() {
                return slot;
            }
        }
        None
    }
}

/// A roof over one arm, and none over the rest. Each mask has a bit for each column that could be the T's middle.
fn pointing_down(rows: &[u64], roof: usize, open: u64, full_row: u64) -> Option<TSlot> {
    let [stem_row, arm_row, roof_row] = [rows[roof - 2], rows[roof - 1], rows[roof]];
    let empty = !arm_row & full_row;
    let fits_stem = !stem_row & (stem_row << 1) & (stem_row >> 1);
    let fits_arms = empty & (empty << 1) & (empty >> 1);
    let has_one_roof = ((roof_row << 1) & (open >> 1)) | ((roof_row >> 1) & (open << 1));
    let slots = fits_stem & fits_arms & open & has_one_roof;
    if slots == 0 {
        return None;
    }

    let stem = 1 << slots.trailing_zeros();
    let arms = (stem << 1) | stem | (stem >> 1);
    let lines = usize::from(stem_row | stem == full_row) + usize::from(arm_row | arms == full_row);
    Some(TSlot { bottom: roof - 2, rows: 2, lines })
}

/// The T lies under the roof, on a ledge, and the last kick takes it two rows down:
///
/// ```text
/// #X..
/// #...
/// #.XX
/// #..X
/// #.XX
/// ```
fn upright(rows: &[u64], roof: usize, open: u64, full_row: u64) -> Option<TSlot> {
    let bottom = roof.checked_sub(4)?;
    let [low, middle, ledge, entry] = [0, 1, 2, 3].map(|y| rows[bottom + y]);
    // Each mask has a bit for each column that could hold the T's long side.
    let spines = rows[roof] & !(low | middle | ledge | entry);
    if spines == 0 {
        return None;
    }
    let noses = ledge & !middle & !entry & open;
    let way_in = !entry & open;
    let pointing_right = spines & (noses >> 1) & (way_in >> 2);
    let pointing_left = spines & (noses << 1) & (way_in << 2);
    if pointing_right | pointing_left == 0 {
        return None;
    }

    let spine = 1 << (pointing_right | pointing_left).trailing_zeros();
    let nose = if pointing_right & spine != 0 { spine << 1 } else { spine >> 1 };
    let filled = [low | spine, middle | spine | nose, ledge | spine];
    Some(TSlot { bottom, rows: 3, lines: filled.iter().filter(|&&row| row == full_row).count() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::Field;

    fn slot(diagram: &str) -> Option<(usize, usize, usize)> {
        let field = Field::from_diagram(10, 20, diagram).unwrap();
        TSlot::find(&Bitboard::new(10, field.filled_rows())).map(|slot| (slot.bottom, slot.rows, slot.lines))
    }

    #[test]
    fn slots_are_found_on_either_side_with_the_lines_that_they_clear() {
        assert_eq!(slot("XXXX....../XXX...XXXX/XXXX.XXXXX"), Some((0, 2, 2)));
        assert_eq!(slot(".....X..../XXX...XXX./XXXX.XXXXX"), Some((0, 2, 1)));
        assert_eq!(slot("XX......../X........./X.XXXXXXXX/X..XXXXXXX/X.XXXXXXXX"), Some((0, 3, 3)));
        assert_eq!(slot("........XX/.........X/.XXXXXXX.X/XXXXXXX..X/XXXXXXXX.X"), Some((0, 3, 2)));
    }

    #[test]
    fn a_gap_with_no_roof_or_with_no_way_in_is_no_slot() {
        assert_eq!(slot("XXX......./XXX...XXXX/XXXX.XXXXX"), None);
        assert_eq!(slot("XXXX.X..../XXX...XXXX/XXXX.XXXXX"), None);
        assert_eq!(slot("XX.X....../X........./X.XXXXXXXX/X..XXXXXXX/X.XXXXXXXX"), None);
    }
}
