//! Finesse: the fewest presses that bring a piece to each column and rotation state on an empty field.

use super::piece_set::PieceSet;
use super::route::{Route, Stroke};
use crate::blocks::{Action, BrickId, Field, Piece};

/// The half turn is left out and counts as two presses, so that not using it is never a fault.
pub(super) const STROKES: [Stroke; 6] = [
    Stroke::Tap(Action::Left),
    Stroke::Tap(Action::Right),
    Stroke::Hold(Action::Left),
    Stroke::Hold(Action::Right),
    Stroke::Tap(Action::Clockwise),
    Stroke::Tap(Action::Anticlockwise),
];

impl PieceSet {
    /// Shortest first. Only the size of `field` matters, which is the same throughout a game.
    pub fn all_routes(&self, field: &Field, brick: BrickId) -> &[Route] {
        self.route_cache(brick).get_or_init(|| {
            let empty = Field::new(field.columns(), field.rows());
            self.search_routes(&empty, brick)
        })
    }

    /// The fewest presses that give the same shape as `piece` in the same columns.
    pub fn shortest_route(&self, field: &Field, piece: Piece) -> Option<&[Stroke]> {
        let column_and_shape = |piece: Piece| {
            let form = self.piece_form(piece);
            (piece.x + form.left, form.rows)
        };
        let target = column_and_shape(piece);
        let routes = self.all_routes(field, piece.brick);
        let route = routes.iter().find(|route| column_and_shape(route.to) == target)?;
        Some(&route.strokes)
    }

    /// A breadth-first search, in which the list of routes is also the queue.
    fn search_routes(&self, empty: &Field, brick: BrickId) -> Vec<Route> {
        let mut routes = vec![Route { to: self.spawned(empty, brick), strokes: Vec::new() }];
        let mut next = 0;
        while next < routes.len() {
            for stroke in STROKES {
                let Some(to) = self.after_stroke(empty, routes[next].to, stroke) else { continue };
                let is_known = routes.iter().any(|route| route.to.x == to.x && route.to.turn == to.turn);
                if !is_known {
                    let mut strokes = routes[next].strokes.clone();
                    strokes.push(stroke);
                    routes.push(Route { to, strokes });
                }
            }
            next += 1;
        }
        routes
    }

    fn after_stroke(&self, field: &Field, piece: Piece, stroke: Stroke) -> Option<Piece> {
        let (Stroke::Tap(action) | Stroke::Hold(action)) = stroke;
        if !self.rules.allows(action) {
            return None;
        }
        if let Some(quarters) = action.quarter_turns() {
            return self.rotated(field, piece, quarters);
        }
        let dx = action.shift()?;
        match stroke {
            Stroke::Tap(_) => self.stepped(field, piece, dx, 0),
            Stroke::Hold(_) => Some(self.slid(field, piece, dx, 0)),
        }
    }
}
