//! Every place where a brick can come to rest, found with the game's own moves.

use super::piece_set::PieceSet;
use crate::blocks::{BrickId, Field, Paint, Piece, Setup};

/// How far outside the field the corner of a piece's box can be.
const MARGIN: i32 = 12;

/// Distinct sets of cells, reached by shifts, single steps down and quarter turns, with no clock.
fn placements(piece_set: &PieceSet, field: &Field, brick: BrickId) -> Vec<Piece> {
    let spawned = piece_set.spawned(field, brick);
    if !piece_set.fits(field, spawned) {
        return Vec::new();
    }
    // Well above the stack every turn and column can be reached anyway, so the search starts there.
    let start = Piece { y: spawned.y.min(field.height() + 3), ..spawned };
    let mut seen = vec![[0_u64; 4]; (field.ceiling() + 2 * MARGIN) as usize];
    let mut is_new = |piece: &Piece| {
        let row = &mut seen[(piece.y + MARGIN) as usize][usize::from(piece.turn)];
        std::mem::replace(row, *row | 1 << (piece.x + MARGIN)) >> (piece.x + MARGIN) & 1 == 0
    };
    let cells = |piece| piece_set.outline(piece);
    is_new(&start);
    let (mut open, mut resting) = (vec![start], Vec::new());
    while let Some(piece) = open.pop() {
        let down = piece_set.stepped(field, piece, 0, -1);
        if down.is_none() && !resting.iter().any(|&other| cells(other) == cells(piece)) {
            resting.push(piece);
        }
        let [left, right] = [-1, 1].map(|dx| piece_set.stepped(field, piece, dx, 0));
        let moves = [down, left, right, piece_set.turned(field, piece, 1), piece_set.turned(field, piece, 3)];
        open.extend(moves.into_iter().flatten().filter(&mut is_new));
    }
    resting
}

/// The number of ways to place a set-up's whole queue on its board, with no hold.
pub fn perft(setup: &Setup) -> u64 {
    count(&PieceSet::new(&setup.bricks, setup.rules.ruleset()), &setup.field(), &setup.queue)
}

fn count(piece_set: &PieceSet, field: &Field, queue: &[BrickId]) -> u64 {
    let Some((&brick, rest)) = queue.split_first() else { return 1 };
    let placements = placements(piece_set, field, brick);
    if rest.is_empty() {
        return placements.len() as u64;
    }
    let count_after = |piece: Piece| {
        let mut field = field.clone();
        field.place(piece_set.form_of(piece), piece.x, piece.y, Paint::Brick(brick));
        field.clear_full_rows();
        count(piece_set, &field, rest)
    };
    placements.into_iter().map(count_after).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::Rules;
    use crate::blocks::movement::piece_set::tests::cases;

    fn counted(queue: &str, board: &str) -> String {
        let setup = Setup::standard(Rules::Modern, 0);
        perft(&Setup { queue: setup.queue_from(queue).unwrap(), board: board.into(), ..setup }).to_string()
    }

    /// Returns the number of cases.
    fn check_perft(wanted: fn(u64) -> bool) -> usize {
        let chosen = cases(include_str!("../../../tests/data/blocks-perft.tsv"))
            .filter(|case| wanted(case[2].parse().unwrap()));
        chosen.map(|case| assert_eq!(counted(case[0], ""), case[2], "{}", case[0])).count()
    }

    #[test]
    fn placements_agree_with_independent_engines() {
        let all = cases(include_str!("../../../tests/data/blocks-placements.tsv"));
        assert!(all.map(|case| assert_eq!(counted(case[1], case[0]), case[2], "{case:?}")).count() > 100);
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
