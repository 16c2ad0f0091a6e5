//! The moves that can stop an open four or a four-three.

use super::patterns::{Pattern, Threat};
use super::points::{DIRECTIONS, FIVE_SPAN, Point, PointSet, STEPS};
use super::position::Position;

/// The only moves worth trying if the opponent is about to make an open four or a four-three.
///
/// None if there is no such threat, or if the defences against it cannot be narrowed down.
pub fn defences(position: &Position) -> Option<PointSet> {
    let opponent = position.opponent();
    if position.opponent_threats().has(Threat::OpenFour) {
        return Some(position.fours(position.to_move()).union(position.fours(opponent)));
    }

    let fork = position.find_threat(opponent, Threat::FourThree)?;
    // In renju, Black's three may be a false one.
    if position.is_restricted(opponent) {
        return None;
    }
    four_three_defences(position, fork)
}

/// `fork` is where the opponent would make the four-three.
fn four_three_defences(position: &Position, fork: Point) -> Option<PointSet> {
    let own = position.to_move();
    let opponent = position.opponent();
    let mut defences = position.fours(own);

    for direction in 0..DIRECTIONS {
        if position.cross(opponent, fork).pattern(direction) < Pattern::OpenThree {
            continue;
        }
        for point in empty_points_along(position, fork, direction) {
            let pattern = position.cross(opponent, point).pattern(direction);
            if pattern >= Pattern::Three {
                defences.insert(point);
            }

            // The four would be blocked here, and a block that is itself a four spoils the fork.
            if pattern >= Pattern::Four && point != fork {
                if position.threat(own, point) >= Threat::Four {
                    return None;
                }
                add_counter_four_setups(position, point, &mut defences);
            }
        }
    }
    Some(defences)
}

/// Adds the moves after which a stone at `block` may make a four.
fn add_counter_four_setups(position: &Position, block: Point, defences: &mut PointSet) {
    let cross = position.cross(position.to_move(), block);
    for direction in 0..DIRECTIONS {
        if cross.pattern(direction) >= Pattern::Three {
            for point in empty_points_along(position, block, direction) {
                defences.insert(point);
            }
        }
    }
}

/// Those that could be in one five with `centre`, which is among them.
fn empty_points_along(position: &Position, centre: Point, direction: usize) -> impl Iterator<Item = Point> {
    let step = STEPS[direction];
    let first = centre - FIVE_SPAN * step;
    (0..2 * FIVE_SPAN + 1).map(move |index| first + index * step).filter(|&point| position.is_empty(point))
}
