//! Finds the fewest presses that take a piece to a placement on a real stack, by breadth-first search.

use super::bitboard::{Bitboard, MAX_ROWS};
use super::finesse;
use super::generator::MAX_CLIMB;
use super::physics::{Physics, Placement};
use crate::blocks::{Action, Piece, Spin, Stroke};

/// In the order in which they are tried, which decides between routes of equal length.
const TAPS: [Stroke; 5] = [
    Stroke::Tap(Action::Clockwise),
    Stroke::Tap(Action::Anticlockwise),
    Stroke::Tap(Action::HalfTurn),
    Stroke::Tap(Action::Left),
    Stroke::Tap(Action::Right),
];
const SPIN_KINDS: usize = 3;

/// Whose fingers a route is for.
#[derive(Clone, Copy)]
pub enum Style {
    /// The bot's, which tap every key.
    Taps,
    /// A person's: the presses that the finesse trainer accepts.
    Finesse,
}

#[derive(Clone, Copy)]
struct Node {
    piece: Piece,
    spin: Spin,
    /// The index of the node before, and the press from there. None for the start.
    reached_by: Option<(usize, Stroke)>,
}

pub struct RouteFinder<'a> {
    pub physics: &'a Physics,
    pub board: &'a Bitboard,
    pub start: Piece,
    /// What the piece would score if it locked at its start.
    pub spin: Spin,
}

impl RouteFinder<'_> {
    /// The presses after which only the drop is left. None if the placement is out of reach.
    pub fn route(&self, target: Placement, style: Style) -> Option<Vec<Stroke>> {
        // Each harder kind of press is used only where the easier ones cannot do it.
        let [mut strokes, harder] = match style {
            Style::Taps => [TAPS.to_vec(), vec![Stroke::Hold(Action::SoftDrop)]],
            Style::Finesse => [
                finesse::STROKES.to_vec(),
                vec![Stroke::Hold(Action::SoftDrop), Stroke::Tap(Action::HalfTurn)],
            ],
        };
        let midway = if self.physics.stops_midway { Some(Stroke::Tap(Action::SoftDrop)) } else { None };
        let mut route = self.search(target, &strokes);
        for stroke in harder.into_iter().chain(midway) {
            if route.is_none() {
                strokes.push(stroke);
                route = self.search(target, &strokes);
            }
        }
        route
    }

    fn search(&self, target: Placement, strokes: &[Stroke]) -> Option<Vec<Stroke>> {
        let piece_set = &self.physics.piece_set;
        if !self.physics.fits(self.board, self.start) {
            return None;
        }
        let highest_bottom = (0..4).map(|turn| piece_set.form(self.start.brick, turn).bottom).max()?;
        let top = self.start.y + highest_bottom + MAX_CLIMB;

        // The list of nodes is also the queue.
        let mut nodes = vec![self.settled(Node { piece: self.start, spin: self.spin, reached_by: None })];
        let mut visited = vec![[[0_u64; 4]; SPIN_KINDS]; MAX_ROWS];
        let mut next = 0;
        while let Some(&node) = nodes.get(next) {
            if self.ends_at(node, target) {
                return Some(strokes_to(node, &nodes));
            }
            for &stroke in strokes {
                let Some((piece, spin)) = self.after_stroke(node.piece, stroke) else { continue };
                let child = self.settled(Node { piece, spin, reached_by: Some((next, stroke)) });
                let place = piece_set.footprint(child.piece);
                let seen = &mut visited[place.bottom as usize][child.spin as usize][usize::from(piece.turn)];
                if place.bottom <= top && (*seen >> place.left) & 1 == 0 {
                    *seen |= 1 << place.left;
                    nodes.push(child);
                }
            }
            next += 1;
        }
        None
    }

    fn ends_at(&self, node: Node, target: Placement) -> bool {
        let piece_set = &self.physics.piece_set;
        let wanted = piece_set.footprint(target.piece);
        node.spin == target.spin
            && piece_set.footprint(node.piece).left == wanted.left
            && piece_set.footprint(self.landing(node.piece)) == wanted
    }

    /// Applies instant gravity. A spin counts only where the piece rests.
    fn settled(&self, node: Node) -> Node {
        if !self.physics.fits(self.board, node.piece.moved(0, -1)) {
            return node;
        }
        let piece = if self.physics.has_instant_gravity { self.landing(node.piece) } else { node.piece };
        Node { piece, spin: Spin::None, ..node }
    }

    fn landing(&self, piece: Piece) -> Piece {
        self.physics.slid(self.board, piece, 0, -1)
    }

    /// None if the press is not allowed, or moves nothing.
    fn after_stroke(&self, from: Piece, stroke: Stroke) -> Option<(Piece, Spin)> {
        let (Stroke::Tap(action) | Stroke::Hold(action)) = stroke;
        let RouteFinder { physics, board, .. } = *self;
        if !physics.allows(action) {
            return None;
        }
        if let Some(quarters) = action.quarter_turns() {
            let is_blocked = |x, y| board.is_blocked(x, y);
            let to = physics.piece_set.rotated_with(
                |piece| physics.fits(board, piece),
                is_blocked,
                from,
                quarters,
            )?;
            return Some((to, physics.piece_set.spin(is_blocked, from, to)));
        }

        let (dx, dy) = action.shift().map_or((0, -1), |dx| (dx, 0));
        let mut to = from;
        while physics.fits(board, to.moved(dx, dy)) {
            to = to.moved(dx, dy);
            if stroke == Stroke::Tap(action) {
                break;
            }
            if physics.has_instant_gravity {
                to = self.landing(to);
            }
        }
        if to == from { None } else { Some((to, Spin::None)) }
    }
}

fn strokes_to(mut node: Node, nodes: &[Node]) -> Vec<Stroke> {
    let mut strokes = Vec::new();
    while let Some((parent, stroke)) = node.reached_by {
        strokes.push(stroke);
        node = nodes[parent];
    }
    strokes.reverse();
    strokes
}
