//! Holds the input that callbacks report while minifb reads events.
//!
//! Unlike minifb's key and button states, the queue misses no short tap.

use std::cell::RefCell;

use crate::input::Signal;

thread_local! {
    static QUEUE: RefCell<Vec<Signal>> = RefCell::default();
}

pub fn push(signal: Signal) {
    QUEUE.with_borrow_mut(|queue| queue.push(signal));
}

pub fn take_all() -> Vec<Signal> {
    QUEUE.take()
}

pub fn is_empty() -> bool {
    QUEUE.with_borrow(Vec::is_empty)
}
