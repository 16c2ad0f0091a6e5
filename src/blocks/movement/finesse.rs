//! The fewest presses that bring a brick to each column and turn, found by search on an empty field.

use super::piece_set::PieceSet;
use crate::blocks::{Action, BrickId, Field, Piece};

/// One press. The half turn is left out and counts as two, so that no one is faulted for not using it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Tap(Action),
    /// Held until the brick meets the wall.
    Hold(Action),
}

const STROKES: [Stroke; 6] = [
    Stroke::Tap(Action::Left),
    Stroke::Tap(Action::Right),
    Stroke::Hold(Action::Left),
    Stroke::Hold(Action::Right),
    Stroke::Tap(Action::Clockwise),
    Stroke::Tap(Action::Anticlockwise),
];

#[derive(Debug)]
pub struct Route {
    pub to: Piece,
    pub strokes: Vec<Stroke>,
}

impl PieceSet {
    /// Shortest first. `field` gives only its size, which is the same for all of a game.
    pub fn all_routes(&self, field: &Field, brick: BrickId) -> &[Route] {
        self.routes(brick).get_or_init(|| self.search(&Field::new(field.columns(), field.rows()), brick))
    }

    /// The shortest way to put a piece's cells over the same columns.
    pub fn shortest_route(&self, field: &Field, piece: Piece) -> Option<&[Stroke]> {
        let outline = |piece: Piece| (piece.x + self.form_of(piece).left, self.form_of(piece).rows);
        self.all_routes(field, piece.brick)
            .iter()
            .find(|route| outline(route.to) == outline(piece))
            .map(|route| &route.strokes[..])
    }

    fn search(&self, empty: &Field, brick: BrickId) -> Vec<Route> {
        let mut routes = vec![Route { to: self.spawned(empty, brick), strokes: Vec::new() }];
        let mut next = 0;
        while let Some(from) = routes.get(next).map(|route| route.to) {
            for stroke in STROKES {
                let Some(to) = self.after(empty, from, stroke) else { continue };
                if routes.iter().all(|route| (route.to.x, route.to.turn) != (to.x, to.turn)) {
                    routes.push(Route { to, strokes: [&routes[next].strokes[..], &[stroke]].concat() });
                }
            }
            next += 1;
        }
        routes
    }

    fn after(&self, field: &Field, piece: Piece, stroke: Stroke) -> Option<Piece> {
        let (Stroke::Tap(action) | Stroke::Hold(action)) = stroke;
        match (stroke, action.shift(), action.quarter_turns()) {
            _ if !self.rules.allows(action) => None,
            (Stroke::Hold(_), Some(dx), _) => Some(self.slid(field, piece, dx, 0)),
            (_, Some(dx), _) => self.stepped(field, piece, dx, 0),
            (_, _, quarters) => self.turned(field, piece, quarters?),
        }
    }
}
