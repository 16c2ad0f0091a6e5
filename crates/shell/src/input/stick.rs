//! Turns an analogue stick into the four direction buttons of a pad.

use super::{PadButton, PadChange};

/// Pressing takes more tilt than holding, so that a stick near the threshold does not flicker.
const PRESS_TILT: f32 = 0.6;
const RELEASE_TILT: f32 = 0.4;

const DIRECTIONS: [PadButton; 4] = [PadButton::Left, PadButton::Right, PadButton::Up, PadButton::Down];

/// Only one direction is held at a time, so that a diagonal push drops no brick.
#[derive(Clone, Copy, Default)]
pub struct Stick {
    x: f32,
    y: f32,
    held: Option<PadButton>,
}

impl Stick {
    /// From -1, left, to 1, right.
    pub fn set_x(&mut self, x: f32) -> Vec<PadChange> {
        self.x = x;
        self.update_held()
    }

    /// From -1, down, to 1, up.
    pub fn set_y(&mut self, y: f32) -> Vec<PadChange> {
        self.y = y;
        self.update_held()
    }

    fn update_held(&mut self) -> Vec<PadChange> {
        let mut changes = Vec::new();
        if let Some(held) = self.held {
            if self.tilt(held) > RELEASE_TILT {
                return changes;
            }
            changes.push(PadChange::Released(held));
        }

        self.held = self.strongest_direction();
        if let Some(held) = self.held {
            changes.push(PadChange::Pressed(held));
        }
        changes
    }

    fn strongest_direction(&self) -> Option<PadButton> {
        DIRECTIONS
            .into_iter()
            .filter(|&direction| self.tilt(direction) > PRESS_TILT)
            .max_by(|&one, &other| self.tilt(one).total_cmp(&self.tilt(other)))
    }

    fn tilt(&self, direction: PadButton) -> f32 {
        match direction {
            PadButton::Left => -self.x,
            PadButton::Right => self.x,
            PadButton::Up => self.y,
            PadButton::Down => -self.y,
            _ => 0.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use PadButton::{Right, Up};
    use PadChange::{Pressed, Released};

    use super::*;

    fn move_to(stick: &mut Stick, x: f32, y: f32) -> Vec<PadChange> {
        [stick.set_y(y), stick.set_x(x)].concat()
    }

    #[test]
    fn a_direction_is_kept_through_a_wobble_and_a_diagonal() {
        let mut stick = Stick::default();
        assert_eq!(move_to(&mut stick, 0.5, 0.0), []);
        assert_eq!(move_to(&mut stick, 0.7, 0.0), [Pressed(Right)]);
        assert_eq!(move_to(&mut stick, 0.5, 0.0), []);
        assert_eq!(move_to(&mut stick, 0.65, 0.7), []);
        assert_eq!(move_to(&mut stick, 0.1, 0.9), [Released(Right), Pressed(Up)]);
        assert_eq!(move_to(&mut stick, 0.0, 0.0), [Released(Up)]);
    }
}
