//! Unix's requests to stop. Each closes the window in the usual way, so that everything is saved first.

use std::ffi::c_int;
use std::mem::MaybeUninit;
use std::ptr::null;
use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::low_level;

use super::waker::Waker;

const NONE: c_int = 0;

pub struct StopSignals {
    received: Arc<AtomicI32>,
}

impl StopSignals {
    pub fn listen(wake_window: &Waker) -> StopSignals {
        let received = Arc::new(AtomicI32::new(NONE));
        for signal in [SIGHUP, SIGINT, SIGTERM] {
            if is_ignored(signal) {
                continue;
            }
            let received = Arc::clone(&received);
            let wake_window = Arc::clone(wake_window);
            let handler = move || {
                // A second Ctrl+C does not wait. Logging out sends two signals, and those must.
                if received.swap(signal, Ordering::SeqCst) == SIGINT && signal == SIGINT {
                    let _ = low_level::emulate_default_handler(signal);
                }
                wake_window();
            };
            // SAFETY: all that the handler does is safe in a signal handler: a waker only sends on a socket.
            let _ = unsafe { low_level::register(signal, handler) };
        }
        StopSignals { received }
    }

    pub fn has_received(&self) -> bool {
        self.received.load(Ordering::SeqCst) != NONE
    }

    /// Ends the process as the signal would have, if one came. A shell tells from this what happened.
    pub fn obey(&self) {
        if self.has_received() {
            let _ = low_level::emulate_default_handler(self.received.load(Ordering::SeqCst));
        }
    }
}

/// As it is under `nohup`.
fn is_ignored(signal: c_int) -> bool {
    let mut action = MaybeUninit::<libc::sigaction>::zeroed();
    // SAFETY: with no new action the call only fills in `action`, for which all zeros are valid too.
    unsafe {
        libc::sigaction(signal, null(), action.as_mut_ptr());
        action.assume_init().sa_sigaction == libc::SIG_IGN
    }
}
