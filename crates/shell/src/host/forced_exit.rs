//! A last chance to save when the program is ended from inside a call to the window.
//!
//! Xlib calls `exit` when the display is lost, AppKit does so at Quit and at logout, and Windows ends the process
//! once it has been told that the session is over. None of those calls returns.

use std::cell::Cell;
use std::mem::ManuallyDrop;

type Handler = Option<Box<dyn FnOnce()>>;

thread_local! {
    /// It has no destructor, because `exit` destroys a thread's locals before it calls its handlers.
    static HANDLER: ManuallyDrop<Cell<Handler>> = const { ManuallyDrop::new(Cell::new(None)) };
}

/// The handler holds until this is dropped.
pub struct Guard;

/// Must be called on the window's thread.
pub fn on_forced_exit(handler: impl FnOnce() + 'static) -> Guard {
    HANDLER.with(|slot| slot.set(Some(Box::new(handler))));
    #[cfg(unix)]
    // SAFETY: `run_handler` is a function of this program, so it lasts as long as the process.
    unsafe {
        libc::atexit(run_handler);
    }
    Guard
}

/// Does nothing on any thread but the window's.
pub extern "C" fn run_handler() {
    if let Some(handler) = HANDLER.with(|slot| slot.take()) {
        handler();
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        HANDLER.with(|slot| slot.set(None));
    }
}
