//! The three-way merge that lets copies of the program share a file of unfinished games.

use super::slots::Slots;

/// What the file should hold, given what it holds (`theirs`) and our games as we last read or wrote them (`base`).
///
/// A game that has been played on counts as removed, and its new state as added. So if two copies play on from the
/// same game, both continuations are kept.
pub fn merge<G: Clone + PartialEq>(base: &Slots<G>, ours: &Slots<G>, theirs: &Slots<G>) -> Slots<G> {
    let mut merged = ours.clone();
    merged.retain(|game| !base.contains(game) || theirs.contains(game));

    let is_added_by_them = |game: &&G| !base.contains(game) && !ours.contains(game);
    merged.others.splice(..0, theirs.iter().filter(is_added_by_them).cloned());
    merged
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The current game, the previous one and then the others, with `-` for an empty slot.
    fn slots(games: &str) -> Slots<char> {
        let mut games = games.chars();
        let mut slots = Slots { current: games.next(), previous: games.next(), others: games.collect() };
        slots.retain(|&game| game != '-');
        slots
    }

    #[test]
    fn what_either_side_adds_is_kept_and_what_either_removes_is_gone() {
        for [base, ours, theirs, expected] in [
            ["ab", "ca", "ab", "ca"],
            ["--", "b-", "a-", "b-a"],
            ["b-", "--", "a-b", "--a"],
            ["ap", "bp", "cp", "bpc"],
            ["ap", "ap", "-p", "-p"],
            ["a-x", "b-x", "y-a", "b-y"],
            ["--", "a-", "a-", "a-"],
        ] {
            let merged = merge(&slots(base), &slots(ours), &slots(theirs));
            assert_eq!(merged, slots(expected), "{base} {ours} {theirs}");
        }
    }
}
