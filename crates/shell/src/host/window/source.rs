//! What the window needs from a platform's source of input.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::app::WindowMode;
use crate::host::waker::Waker;
use crate::input::Signal;
use crate::store::incoming::brought::Brought;

/// The state of the window itself, which the window and its source both update.
#[derive(Default)]
pub struct WindowState {
    /// The system may have lost the picture.
    pub needs_redraw: bool,
    pub is_destroyed: bool,
    /// A picture was shown since the last `read`. minifb reads events when it shows one.
    pub was_shown: bool,
    pub drops: Vec<Brought>,
    pub mode: WindowMode,
    /// The system reads the top byte of a pixel as its opacity.
    pub has_alpha: bool,
}

pub struct TimedSignal {
    pub signal: Signal,
    /// When it happened, as nearly as the source can tell.
    pub time: Instant,
}

pub trait InputSource {
    /// Appends what has happened since the last call, without waiting.
    fn read(&mut self, window: &mut minifb::Window, signals: &mut Vec<TimedSignal>, state: &mut WindowState);

    /// Returns when there may be something to read, or after `timeout`.
    fn wait(&mut self, timeout: Option<Duration>);

    /// Lets another thread end a wait. A source that never waits long keeps this default.
    fn waker(&self) -> Waker {
        Arc::new(|| {})
    }

    fn set_fullscreen(&mut self, window: &minifb::Window, on: bool);
}
