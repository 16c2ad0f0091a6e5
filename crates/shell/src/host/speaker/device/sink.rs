//! What a sound system must do to be fed by the pump.

use std::sync::Arc;

use crate::host::waker::Waker;
use crate::sound::Frame;

/// Each call gives None if the device is lost.
pub trait Sink: Send {
    /// Sleeps until the device has room or the waker is called, and returns for how many frames it has.
    fn wait_for_room(&mut self) -> Option<usize>;

    fn write(&mut self, frames: &[Frame]) -> Option<()>;

    /// A new sink is paused.
    fn set_paused(&mut self, is_paused: bool) -> Option<()>;

    /// Lets `change` have the frames that are written and not yet about to play. A sink that holds only a few keeps
    /// this default, and the next.
    fn rewrite(&mut self, change: &mut dyn FnMut(&mut [Frame])) -> Option<()> {
        change(&mut []);
        Some(())
    }

    fn waker(&self) -> Waker {
        Arc::new(|| {})
    }
}

/// As old cards need it, and at half the size.
pub fn to_16_bits(frame: &Frame) -> [i16; 2] {
    frame.map(|sample| (sample * f32::from(i16::MAX)) as i16)
}
