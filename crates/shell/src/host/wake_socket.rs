//! A socket by which other threads end a `poll`.

use std::io;
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixDatagram;
use std::sync::Arc;

use super::waker::Waker;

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
