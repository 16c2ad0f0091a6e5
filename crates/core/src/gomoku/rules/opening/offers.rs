//! Which moves are the same by symmetry, and so may not both be offered.
//!
//! A mirror or a turn need not pass through the centre of the board: it only has to carry the stones onto
//! stones of their own colours. The edge of the board is ignored.

use crate::gomoku::{Spot, Symmetry};

/// `moves` are those on the board, in turn from Black.
pub fn are_symmetrical(moves: &[Spot], one: Spot, other: Spot) -> bool {
    Symmetry::all().any(|symmetry| {
        let turned = |spot| symmetry.spot(spot, 1);
        let shift = Spot { x: other.x - turned(one).x, y: other.y - turned(one).y };
        // The only map of this kind that takes `one` to `other`.
        let image = |spot| turned(spot).moved(shift.x, shift.y);
        moves.iter().enumerate().all(|(index, &spot)| {
            let mut same_colour = moves.iter().skip(index % 2).step_by(2);
            same_colour.any(|&stone| stone == image(spot))
        })
    })
}

/// Of each group of symmetrical spots, the first.
pub fn distinct_spots(moves: &[Spot], spots: impl IntoIterator<Item = Spot>) -> Vec<Spot> {
    let mut distinct = Vec::new();
    for spot in spots {
        if !distinct.iter().any(|&kept| are_symmetrical(moves, kept, spot)) {
            distinct.push(spot);
        }
    }
    distinct
}
