//! Sleeping on sockets.

use std::ffi::c_int;
use std::os::fd::RawFd;
use std::time::Duration;

/// Sleeps until a socket is readable, and returns which are. It may also return early.
pub fn poll<const N: usize>(sockets: [RawFd; N], timeout: Option<Duration>) -> [bool; N] {
    const MAX_MILLISECONDS: u128 = 60_000;
    const FOR_EVER: c_int = -1;

    let milliseconds = match timeout {
        Some(timeout) => timeout.as_micros().div_ceil(1000).min(MAX_MILLISECONDS) as c_int,
        None => FOR_EVER,
    };
    let mut watched = sockets.map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 });
    // SAFETY: the pointer and the count describe `watched`.
    unsafe { libc::poll(watched.as_mut_ptr(), N as libc::nfds_t, milliseconds) };
    watched.map(|socket| socket.revents != 0)
}
