//! For tests: shapes and wins by brute force over `Game`, with none of the coach's or the engine's code.

use std::collections::HashSet;

use crate::gomoku::{Game, Outcome, Spot, Stone};

/// The game after a stone of either colour. None if that is not allowed.
pub fn with_stone(game: &Game, stone: Stone, spot: Spot) -> Option<Game> {
    let mut after = game.clone();
    after.set_to_move(stone);
    after.play(spot).ok()?;
    Some(after)
}

/// The empty points that could share a five with `spot`, by line.
fn lines_through(game: &Game, spot: Spot) -> [Vec<Spot>; 4] {
    [(1, 0), (0, 1), (1, 1), (1, -1)].map(|(dx, dy)| {
        let points = (-4..=4).map(|count| spot.moved(count * dx, count * dy));
        points.filter(|&point| game.board().is_free(point)).collect()
    })
}

/// How many stones of a colour lie in a run of five points that holds `spot` and none of the other colour.
pub fn partners(game: &Game, stone: Stone, spot: Spot) -> usize {
    let board = game.board();
    let mut partners = HashSet::new();
    for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
        for start in -4..=0 {
            let run = Vec::from_iter((start..start + 5).map(|count| spot.moved(count * dx, count * dy)));
            if run.iter().all(|&point| board.contains(point) && board.get(point) != Some(stone.other())) {
                partners.extend(
                    run.iter().filter(|&&point| !board.is_free(point)).map(|point| (point.x, point.y)),
                );
            }
        }
    }
    partners.len()
}

fn makes_five(game: &Game, stone: Stone, spot: Spot) -> bool {
    with_stone(game, stone, spot).is_some_and(|after| after.winner() == Some(stone))
}

pub fn five_points(game: &Game, stone: Stone) -> Vec<Spot> {
    game.board().spots().filter(|&spot| makes_five(game, stone, spot)).collect()
}

/// How many of the `points` would make a five that holds the stone on `spot`.
fn fives_through(game: &Game, stone: Stone, spot: Spot, points: &[Spot]) -> Vec<Spot> {
    let holds_spot = |&point: &Spot| match with_stone(game, stone, point).and_then(|after| after.outcome()) {
        Some(Outcome::Won { line: [from, to], .. }) => {
            let is_in_line = (spot.x - from.x) * (to.y - from.y) == (spot.y - from.y) * (to.x - from.x);
            is_in_line && (spot.x - from.x) * (spot.x - to.x) + (spot.y - from.y) * (spot.y - to.y) <= 0
        }
        _ => false,
    };
    points.iter().copied().filter(holds_spot).collect()
}

/// How many lines through a stone hold each shape.
#[derive(Debug, Default, PartialEq)]
pub struct Counts {
    pub open_fours: usize,
    pub fours: usize,
    pub open_threes: usize,
    pub closed_threes: usize,
    pub open_twos: usize,
}

pub fn counts(game: &Game, spot: Spot) -> Counts {
    let stone = game.board().get(spot).unwrap();
    let mut counts = Counts::default();
    for line in lines_through(game, spot) {
        let fives = |game: &Game| fives_through(game, stone, spot, &line);
        let is_open_four = |game: &Game| matches!(fives(game)[..], [one, other] if one.x.abs_diff(other.x).max(one.y.abs_diff(other.y)) == 5);
        // Whether a stone is allowed matters only to an open three.
        let put = |game: &Game, &point: &Spot| {
            let mut grown = game.clone();
            grown.put(point, Some(stone));
            Some(grown).filter(|grown| grown.outcome().is_none())
        };
        let is_open_three = |game: &Game| {
            line.iter().filter_map(|&point| with_stone(game, stone, point)).any(|four| is_open_four(&four))
        };

        if is_open_four(game) {
            counts.open_fours += 1;
        } else if !fives(game).is_empty() {
            counts.fours += fives(game).len();
        } else if is_open_three(game) {
            counts.open_threes += 1;
        } else if line.iter().filter_map(|point| put(game, point)).any(|four| !fives(&four).is_empty()) {
            counts.closed_threes += 1;
        } else if line.iter().filter_map(|point| put(game, point)).any(|three| is_open_three(&three)) {
            counts.open_twos += 1;
        }
    }
    counts
}

/// Whether the side to move wins in so many moves, of which the first is `first`. Every reply is tried.
///
/// After the first move the attacker plays only fours and the blocks of fours, so this proves short wins only.
pub fn wins_with(game: &Game, first: Spot, moves: u32) -> bool {
    let attacker = game.to_move();
    let Some(after) = with_stone(game, attacker, first) else { return false };
    if after.winner().is_some() || moves <= 1 {
        return after.winner().is_some();
    }
    let fives = five_points(&after, attacker);
    after.board().spots().filter_map(|reply| with_stone(&after, attacker.other(), reply)).all(|answered| {
        let has_five_left = fives.iter().any(|&five| makes_five(&answered, attacker, five));
        answered.outcome().is_none() && (has_five_left || wins_by_fours(&answered, moves - 1))
    })
}

fn wins_by_fours(game: &Game, moves: u32) -> bool {
    let attacker = game.to_move();
    let makes_four = |&spot: &Spot| {
        with_stone(game, attacker, spot).is_some_and(|after| {
            lines_through(&after, spot).concat().iter().any(|&point| makes_five(&after, attacker, point))
        })
    };
    let blocks = five_points(game, attacker.other());
    let tries = if blocks.is_empty() { game.board().spots().filter(makes_four).collect() } else { blocks };
    moves > 1 && tries.into_iter().any(|spot| wins_with(game, spot, moves))
}
