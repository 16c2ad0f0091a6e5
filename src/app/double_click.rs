//! Many players double-click. If the first click opens a screen, the second must not press what has come under it.

use std::time::Duration;

use crate::gfx::Point;

const MAX_INTERVAL: Duration = Duration::from_millis(350);
/// How far a hand slips between the two, in pixels.
const MAX_SLIP: i32 = 3;

#[derive(Default)]
pub struct DoubleClickGuard {
    pub now: Duration,
    last_click: Option<(Point, Duration)>,
    has_screen_changed: bool,
}

impl DoubleClickGuard {
    pub fn note_screen_change(&mut self) {
        self.has_screen_changed = true;
    }

    /// Clicks with a key between them are no pair.
    pub fn note_key(&mut self) {
        self.last_click = None;
    }

    /// Returns whether the screen should get this click.
    pub fn admit(&mut self, at: Point) -> bool {
        let is_second = self.last_click.is_some_and(|(first, time)| {
            let slip = (at.x - first.x).abs().max((at.y - first.y).abs());
            slip <= MAX_SLIP && self.now <= time + MAX_INTERVAL
        });
        let is_stray = is_second && self.has_screen_changed;
        self.last_click = Some((at, self.now));
        self.has_screen_changed = false;
        !is_stray
    }
}
