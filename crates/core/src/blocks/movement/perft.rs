//! Perft: counts placements with the game's own single moves. It is slow and plain, to be compared with other programs.

use super::piece_set::PieceSet;
use crate::blocks::{BrickId, Field, Paint, Piece, Setup};

/// How far outside the field the corner of a piece's box can be.
const MARGIN: i32 = 12;

/// The positions that a search has seen: for each row and rotation state, one bit a column.
struct Visited(Vec<[u64; 4]>);

impl Visited {
    fn new(field: &Field) -> Visited {
        Visited(vec![[0; 4]; (field.ceiling() + 2 * MARGIN) as usize])
    }

    /// Returns whether the position is new.
    fn insert(&mut self, piece: Piece) -> bool {
        let columns = &mut self.0[(piece.y + MARGIN) as usize][usize::from(piece.turn)];
        let bit = 1 << (piece.x + MARGIN);
        let is_new = *columns & bit == 0;
        *columns |= bit;
        is_new
    }
}

/// The distinct sets of cells in which a piece can lock, by shifts, single steps down and quarter turns.
/// Gravity and the lock delay play no part.
fn placements(piece_set: &PieceSet, field: &Field, brick: BrickId) -> Vec<Piece> {
    let spawned = piece_set.spawned(field, brick);
    if !piece_set.fits(field, spawned) {
        return Vec::new();
    }
    // Well above the stack every rotation state and column can be reached anyway, so the search starts there.
    let start = Piece { y: spawned.y.min(field.height() + 3), ..spawned };
    let mut visited = Visited::new(field);
    visited.insert(start);
    let mut open = vec![start];
    let mut placements = Vec::new();
    while let Some(piece) = open.pop() {
        let down = piece_set.stepped(field, piece, 0, -1);
        let covers_same_cells = |&other: &Piece| piece_set.footprint(other) == piece_set.footprint(piece);
        if down.is_none() && !placements.iter().any(covers_same_cells) {
            placements.push(piece);
        }
        let moves = [
            down,
            piece_set.stepped(field, piece, -1, 0),
            piece_set.stepped(field, piece, 1, 0),
            piece_set.rotated(field, piece, 1),
            piece_set.rotated(field, piece, 3),
        ];
        for next in moves.into_iter().flatten() {
            if visited.insert(next) {
                open.push(next);
            }
        }
    }
    placements
}

/// The number of ways to place a set-up's whole queue on its board, with no hold.
pub fn perft(setup: &Setup) -> u64 {
    let piece_set = PieceSet::new(&setup.bricks, &setup.rules);
    count_sequences(&piece_set, &setup.field(), &setup.queue)
}

fn count_sequences(piece_set: &PieceSet, field: &Field, queue: &[BrickId]) -> u64 {
    let Some((&brick, rest)) = queue.split_first() else { return 1 };
    let placements = placements(piece_set, field, brick);
    if rest.is_empty() {
        return placements.len() as u64;
    }
    let mut count = 0;
    for piece in placements {
        let mut next_field = field.clone();
        next_field.place(piece_set.piece_form(piece), piece.x, piece.y, Paint::Brick(brick));
        next_field.clear_full_rows();
        count += count_sequences(piece_set, &next_field, rest);
    }
    count
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::Rules;
    use crate::blocks::movement::piece_set::tests::cases;

    fn modern_perft(queue: &str, board: &str) -> u64 {
        let setup = Setup::standard(Rules::Modern, 0);
        perft(&Setup { queue: setup.parse_queue(queue).unwrap(), board: board.into(), ..setup })
    }

    /// Checks the cases whose count of nodes is wanted, and returns how many there were.
    fn check_perft(is_wanted: fn(u64) -> bool) -> usize {
        let mut checked = 0;
        for case in cases(include_str!("../../../../../tests/data/blocks-perft.tsv")) {
            let queue = case[0];
            let nodes = case[2].parse().unwrap();
            if is_wanted(nodes) {
                assert_eq!(modern_perft(queue, ""), nodes, "{queue}");
                checked += 1;
            }
        }
        checked
    }

    #[test]
    fn placements_agree_with_independent_engines() {
        let mut checked = 0;
        for case in cases(include_str!("../../../../../tests/data/blocks-placements.tsv")) {
            let [board, letter, count, ..] = case[..] else { panic!("too few columns: {case:?}") };
            assert_eq!(modern_perft(letter, board).to_string(), count, "{case:?}");
            checked += 1;
        }
        assert!(checked > 100);
    }

    #[test]
    fn perft_agrees_with_independent_engines() {
        assert_eq!(check_perft(|nodes| nodes < 1_000_000), 37);
    }

    #[test]
    #[ignore = "takes most of a minute"]
    fn deep_perft_agrees_with_independent_engines() {
        assert_eq!(check_perft(|nodes| nodes >= 1_000_000), 9);
    }
}
