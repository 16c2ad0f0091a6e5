//! An analogue stick as the four directions of a pad.

use super::{PadButton, PadChange};

/// It takes more to begin a direction than to keep it, so that a stick at the edge does not chatter.
const PRESS: f32 = 0.6;
const RELEASE: f32 = 0.4;

#[derive(Clone, Copy, Default)]
pub struct Stick {
    x: f32,
    y: f32,
    held: Option<PadButton>,
}

impl Stick {
    /// From -1 to 1, right and up. Only the strongest direction counts, so a slanting push drops no brick.
    pub fn lean(&mut self, x: Option<f32>, y: Option<f32>) -> Vec<PadChange> {
        (self.x, self.y) = (x.unwrap_or(self.x), y.unwrap_or(self.y));
        let pushes = [
            (PadButton::Left, -self.x),
            (PadButton::Right, self.x),
            (PadButton::Up, self.y),
            (PadButton::Down, -self.y),
        ];
        let kept = pushes.into_iter().find(|&(button, push)| Some(button) == self.held && push > RELEASE);
        let strongest = pushes
            .into_iter()
            .filter(|&(_, push)| push > PRESS)
            .max_by(|one, other| one.1.total_cmp(&other.1));
        let now = kept.or(strongest).map(|(button, _)| button);
        let changes =
            [std::mem::replace(&mut self.held, now).map(PadChange::Released), now.map(PadChange::Pressed)];
        changes.into_iter().flatten().filter(|_| kept.is_none()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_direction_is_kept_through_a_wobble_and_a_slant() {
        let mut stick = Stick::default();
        let changes = [(0.5, 0.0), (0.7, 0.0), (0.5, 0.0), (0.65, 0.7), (0.1, 0.9), (0.0, 0.0)]
            .map(|(x, y)| stick.lean(Some(x), Some(y)));
        let (pressed, released) = (PadChange::Pressed, PadChange::Released);
        let wanted = [
            pressed(PadButton::Right),
            released(PadButton::Right),
            pressed(PadButton::Up),
            released(PadButton::Up),
        ];
        assert_eq!((changes.concat(), changes[1].len(), changes[4].len()), (wanted.to_vec(), 1, 2));
    }
}
