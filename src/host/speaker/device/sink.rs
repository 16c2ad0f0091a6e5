//! What a sound system must do to be fed by the pump.

use crate::sound::{Frame, SAMPLE_RATE};

/// How much is rendered at a time. Each period costs a wake-up, and an effect waits for the next one.
pub const PERIOD_FRAMES: usize = SAMPLE_RATE as usize * 16 / 1000;
/// How many periods the device holds: one plays while the next is rendered.
pub const PERIODS: usize = 2;

/// Each call gives None if the device is lost.
pub trait Sink: Send {
    /// Sleeps until the device has room, and returns for how many frames.
    fn wait_for_room(&mut self) -> Option<usize>;

    fn write(&mut self, frames: &[Frame]) -> Option<()>;

    /// A new sink is paused.
    fn set_paused(&mut self, is_paused: bool) -> Option<()>;
}
