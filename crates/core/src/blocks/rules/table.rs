//! Look-up in the tables of a rule set, whose last entry holds for everything beyond it.

pub fn entry_or_last<T: Copy>(table: &[T], index: u32) -> T {
    table[(index as usize).min(table.len() - 1)]
}
