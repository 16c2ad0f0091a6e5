//! Moving among freely placed buttons with the arrows, Tab or the pointer.

use super::{MenuCue, Ui};
use crate::gfx::Rect;
use crate::input::{Button, Event, Key};

/// The chosen button, known by its action so that buttons may come and go.
pub struct Focus<A>(Option<A>);

impl<A> Default for Focus<A> {
    fn default() -> Self {
        Self(None)
    }
}

impl<A: Copy + PartialEq> Focus<A> {
    /// Until another is chosen, it is the first.
    pub fn current(&self, buttons: &[(A, Rect)]) -> Option<A> {
        buttons.get(self.index(buttons)).map(|&(action, _)| action)
    }

    pub fn choose(&mut self, action: A) {
        self.0 = Some(action);
    }

    fn index(&self, buttons: &[(A, Rect)]) -> usize {
        buttons.iter().position(|&(action, _)| Some(action) == self.0).unwrap_or(0)
    }

    /// Returns the action of a button that was pressed.
    pub fn handle(&mut self, event: Event, buttons: &[(A, Rect)], ui: &mut Ui) -> Option<A> {
        let index = self.index(buttons);
        let pointed = buttons.iter().position(|&(_, area)| ui.points_at(area));
        let (target, pressed) = match event {
            Event::PointerMoved => (pointed?, false),
            Event::Click(Button::Left) => (pointed?, true),
            Event::Press(press) => match press.key {
                Key::Enter | Key::Space => (index, true),
                Key::Tab if press.shift => {
                    (index.checked_sub(1).unwrap_or(buttons.len().checked_sub(1)?), false)
                }
                Key::Tab => ((index + 1).checked_rem(buttons.len())?, false),
                key => (nearest(buttons, buttons.get(index)?.1, key.arrow()?)?, false),
            },
            _ => return None,
        };
        self.0 = Some(buttons.get(target)?.0);
        if target != index {
            ui.repaint();
        }
        if pressed || target != index && event.key().is_some() {
            ui.cue = Some(if pressed { MenuCue::Used } else { MenuCue::Moved });
        }
        self.0.filter(|_| pressed)
    }
}

/// The closest button that lies wholly in a direction, preferring those straight ahead.
fn nearest<A>(buttons: &[(A, Rect)], from: Rect, (dx, dy): (i32, i32)) -> Option<usize> {
    let cost = |to: Rect| {
        let across = [to.x - from.right(), from.x - to.right()];
        let down = [to.y - from.bottom(), from.y - to.bottom()];
        let (ahead, aside) = if dx == 0 { (down, across) } else { (across, down) };
        let gap = ahead[usize::from(dx + dy < 0)];
        let off_centre = (to.centre().x - from.centre().x).abs() + (to.centre().y - from.centre().y).abs();
        (gap >= 0).then(|| (gap + 8 * (aside[0].max(aside[1]) + 1).max(0), off_centre))
    };
    buttons
        .iter()
        .enumerate()
        .filter_map(|(index, &(_, area))| Some((cost(area)?, index)))
        .min()
        .map(|(_, index)| index)
}
