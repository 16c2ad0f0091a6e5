//! Holds the input that callbacks report while minifb reads events.
//!
//! Unlike minifb's key and button states, the queue misses no short tap.

use std::cell::RefCell;

use crate::input::Signal;
use crate::store::incoming::brought::Brought;

thread_local! {
    static QUEUE: RefCell<Vec<Signal>> = RefCell::default();
    static DROPS: RefCell<Vec<Brought>> = RefCell::default();
}

pub fn push(signal: Signal) {
    QUEUE.with_borrow_mut(|queue| queue.push(signal));
}

pub fn take_all() -> Vec<Signal> {
    QUEUE.take()
}

#[cfg(any(windows, target_os = "macos"))]
pub fn push_drop(brought: Brought) {
    DROPS.with_borrow_mut(|drops| drops.push(brought));
}

pub fn take_drops() -> Vec<Brought> {
    DROPS.take()
}

pub fn is_empty() -> bool {
    QUEUE.with_borrow(Vec::is_empty)
}
