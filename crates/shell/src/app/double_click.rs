//! Many players double-click. If the first click opens a screen or a menu, or closes one, the second must not press
//! what has come under it.

use std::time::Duration;

use crate::gfx::Point;

const MAX_INTERVAL: Duration = Duration::from_millis(350);
/// How far a hand slips between the two, in pixels.
const MAX_SLIP: i32 = 3;

#[derive(Default)]
pub struct DoubleClickGuard {
    last_click: Option<(Point, Duration)>,
    refuses_second: bool,
}

impl DoubleClickGuard {
    /// If the last click is followed by a second, that is dropped.
    pub fn refuse_second(&mut self) {
        self.refuses_second = true;
    }

    /// Clicks with a key between them are no pair.
    pub fn note_key(&mut self) {
        self.last_click = None;
    }

    /// Nor are those between which the pointer has been elsewhere.
    pub fn note_pointer(&mut self, pointer: Option<Point>) {
        let is_near =
            |first: Point, at: Point| (at.x - first.x).abs().max((at.y - first.y).abs()) <= MAX_SLIP;
        self.last_click = self.last_click.filter(|&(first, _)| pointer.is_some_and(|at| is_near(first, at)));
    }

    /// Returns whether this click should be acted on.
    pub fn admit(&mut self, pointer: Option<Point>, now: Duration) -> bool {
        let is_second = self.last_click.is_some_and(|(_, time)| now <= time + MAX_INTERVAL);
        let is_stray = is_second && self.refuses_second;
        self.last_click = pointer.map(|at| (at, now));
        self.refuses_second = false;
        !is_stray
    }
}
