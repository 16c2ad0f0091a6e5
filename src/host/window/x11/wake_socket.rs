//! Sleeping on sockets, and a socket by which other threads end that sleep.

use std::ffi::c_int;
use std::io;
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixDatagram;
use std::sync::Arc;
use std::time::Duration;

use crate::host::waker::Waker;

pub struct WakeSocket {
    receiver: UnixDatagram,
    sender: Arc<UnixDatagram>,
}

impl WakeSocket {
    pub fn new() -> io::Result<WakeSocket> {
        let (receiver, sender) = UnixDatagram::pair()?;
        receiver.set_nonblocking(true)?;
        sender.set_nonblocking(true)?;
        Ok(WakeSocket { receiver, sender: Arc::new(sender) })
    }

    pub fn waker(&self) -> Waker {
        let sender = Arc::clone(&self.sender);
        Arc::new(move || {
            // If the socket is full, a wake-up is waiting already.
            let _ = sender.send(&[0]);
        })
    }

    /// It is readable from a wake-up until `clear`.
    pub fn fd(&self) -> RawFd {
        self.receiver.as_raw_fd()
    }

    pub fn clear(&self) {
        while self.receiver.recv(&mut [0]).is_ok() {}
    }
}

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
