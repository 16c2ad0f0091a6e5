//! Moving among freely placed buttons with the arrows, Tab or the pointer.

use super::{MenuCue, Ui};
use crate::gfx::Rect;
use crate::input::{Button, Event, Key};

/// How much more a pixel to the side counts than a pixel ahead, when an arrow key seeks the next button.
const SIDEWAYS_COST: i32 = 8;
/// Of the distance between two centres, in pixels.
const ROUNDING_ERROR: i32 = 2;

/// The focused button. It is known by its action, so that buttons may come and go.
pub struct Focus<A> {
    action: Option<A>,
}

impl<A> Default for Focus<A> {
    fn default() -> Self {
        Self { action: None }
    }
}

impl<A: Copy + PartialEq> Focus<A> {
    /// Until another is chosen, it is the first.
    pub fn current(&self, buttons: &[(A, Rect)]) -> Option<A> {
        let &(action, _) = buttons.get(self.index(buttons))?;
        Some(action)
    }

    pub fn choose(&mut self, action: A) {
        self.action = Some(action);
    }

    /// Returns the action of a button that was pressed.
    pub fn handle(&mut self, event: Event, buttons: &[(A, Rect)], ui: &mut Ui) -> Option<A> {
        let before = self.index(buttons);
        let after = target_index(event, buttons, before, ui)?;
        let (action, _) = buttons[after];
        self.choose(action);

        let moved = after != before;
        if moved {
            ui.repaint();
        }
        if presses_button(event) {
            ui.cue = Some(MenuCue::Used);
            return Some(action);
        }
        if moved && event.key().is_some() {
            ui.cue = Some(MenuCue::Moved);
        }
        None
    }

    fn index(&self, buttons: &[(A, Rect)]) -> usize {
        buttons.iter().position(|&(action, _)| Some(action) == self.action).unwrap_or(0)
    }
}

fn presses_button(event: Event) -> bool {
    matches!(event, Event::Click(Button::Left)) || matches!(event.key(), Some(Key::Enter | Key::Space))
}

/// The button that an event moves to or presses, if any.
fn target_index<A>(event: Event, buttons: &[(A, Rect)], focused: usize, ui: &Ui) -> Option<usize> {
    let &(_, focused_area) = buttons.get(focused)?;
    let count = buttons.len();
    match event {
        Event::PointerMoved | Event::Click(Button::Left) => {
            buttons.iter().position(|&(_, area)| ui.points_at(area))
        }
        Event::Press(press) => match press.key {
            Key::Enter | Key::Space => Some(focused),
            Key::Tab if press.shift => Some((focused + count - 1) % count),
            Key::Tab => Some((focused + 1) % count),
            key => nearest_index(buttons, focused_area, key),
        },
        _ => None,
    }
}

/// The closest button that lies wholly in the direction of an arrow key.
fn nearest_index<A>(buttons: &[(A, Rect)], from: Rect, key: Key) -> Option<usize> {
    let reachable = |index: usize| {
        let (_, to) = buttons[index];
        Some((Distance::measure(from, to, key)?, index))
    };
    let (least, _) = (0..buttons.len()).filter_map(reachable).min()?;
    // Rounding must not decide between two that are as near, so the first is taken.
    let is_as_near = |distance: &Distance| {
        distance.weighted_gap == least.weighted_gap
            && distance.between_centres <= least.between_centres + ROUNDING_ERROR
    };
    let (_, index) = (0..buttons.len()).filter_map(reachable).find(|(distance, _)| is_as_near(distance))?;
    Some(index)
}

/// How far one button is from another. The fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    /// The gap between their edges, which favours buttons straight ahead.
    weighted_gap: i32,
    between_centres: i32,
}

impl Distance {
    /// None unless `key` is an arrow and `to` lies wholly in its direction.
    fn measure(from: Rect, to: Rect, key: Key) -> Option<Distance> {
        // A gap is negative unless `to` lies wholly on that side.
        let gap_left = from.x - to.right();
        let gap_right = to.x - from.right();
        let gap_above = from.y - to.bottom();
        let gap_below = to.y - from.bottom();
        let (ahead, sideways) = match key {
            Key::Left => (gap_left, gap_above.max(gap_below)),
            Key::Right => (gap_right, gap_above.max(gap_below)),
            Key::Up => (gap_above, gap_left.max(gap_right)),
            Key::Down => (gap_below, gap_left.max(gap_right)),
            _ => return None,
        };
        if ahead < 0 {
            return None;
        }

        let dx = to.centre().x - from.centre().x;
        let dy = to.centre().y - from.centre().y;
        Some(Distance {
            weighted_gap: ahead + SIDEWAYS_COST * (sideways + 1).max(0),
            between_centres: dx.abs() + dy.abs(),
        })
    }
}
