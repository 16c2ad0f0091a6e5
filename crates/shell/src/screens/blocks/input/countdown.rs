//! The count before play goes on. Keys work during it as they do before a game starts.

use super::controls::Keys;
use crate::blocks::{Action, ActionInput, Buffering, Handling, in_milliseconds};
use crate::gfx::{Canvas, Rect};
use crate::screens::Context;
use crate::ui::{Ui, colors};

const TICKS_PER_COUNT: u32 = 24;
const COUNTS: u32 = 3;

#[derive(Default)]
pub struct Countdown {
    ticks: u32,
    sides: [EarlyInput; 2],
}

#[derive(Default)]
struct EarlyInput {
    /// When a direction was last pressed or released.
    shifted_at: u32,
    early_presses: Vec<Action>,
}

impl Countdown {
    pub fn input(&mut self, side: usize, ActionInput { action, down }: ActionInput, handling: Handling) {
        if down && action.is_buffered() && handling.buffering != Buffering::Off {
            self.sides[side].early_presses.push(action);
        } else if action.shift().is_some() {
            self.sides[side].shifted_at = self.ticks;
        }
    }

    /// Returns whether the count has ended.
    pub fn tick(&mut self, ui: &mut Ui) -> bool {
        self.ticks += 1;
        if self.ticks.is_multiple_of(TICKS_PER_COUNT) {
            ui.repaint();
        }
        self.ticks == COUNTS * TICKS_PER_COUNT
    }

    pub fn ticks_to_change(&self) -> u32 {
        TICKS_PER_COUNT - self.ticks % TICKS_PER_COUNT
    }

    /// The presses and releases with which a side's play goes on.
    pub fn first_inputs(&self, side: usize, keys: Keys, cx: &Context) -> Vec<ActionInput> {
        let mut inputs = Vec::new();
        for &action in &self.sides[side].early_presses {
            inputs.push(ActionInput { action, down: true });
            inputs.push(ActionInput { action, down: false });
        }
        for action in keys.held_directions(cx) {
            inputs.push(ActionInput { action, down: true });
        }
        inputs
    }

    /// A direction has been held for long enough to repeat at once.
    pub fn is_charged(&self, side: usize, keys: Keys, handling: Handling, cx: &Context) -> bool {
        in_milliseconds(self.ticks - self.sides[side].shifted_at) >= handling.das_ms.into()
            && keys.held_directions(cx).next().is_some()
    }

    pub fn paint(&self, canvas: &mut Canvas, field: Rect, ui: &Ui) {
        let area = field.inset_xy(-ui.px(40), 0).row(0, 2, 0);
        let font = ui.font(84).trimmed().colored(colors::GOLD);
        canvas.shadowed_text(area, font.centred(), COUNTS - self.ticks / TICKS_PER_COUNT);
    }
}
