//! Frames over a socket: a length of 16 bits, and then so many bytes.

use std::io::ErrorKind;

use super::system::Socket;
use super::trouble::Trouble;

pub const MAX_FRAME: usize = u16::MAX as usize;
const HEADER: usize = 2;
const MAX_UNSENT: usize = 4 << 20;

pub struct Wire {
    socket: Box<dyn Socket>,
    /// Never more than the frame that is being read, so a sender who floods only fills its own socket.
    incoming: Vec<u8>,
    unsent: Vec<u8>,
}

impl Wire {
    pub fn new(socket: Box<dyn Socket>) -> Wire {
        Wire { socket, incoming: Vec::new(), unsent: Vec::new() }
    }

    /// It goes out with the next `flush`, as does a frame.
    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.unsent.extend_from_slice(bytes);
    }

    pub fn send_frame(&mut self, frame: &[u8]) {
        let length = u16::try_from(frame.len()).expect("a frame within the limit");
        self.send_bytes(&length.to_be_bytes());
        self.send_bytes(frame);
    }

    /// Writes as much as the socket takes.
    pub fn flush(&mut self) -> Result<(), Trouble> {
        while !self.unsent.is_empty() {
            match self.socket.write(&self.unsent) {
                Ok(0) => return Err(Trouble::Lost),
                Ok(count) => drop(self.unsent.drain(..count)),
                Err(error) if must_wait(error.kind()) => break,
                Err(error) => return Err(error.into()),
            }
        }
        Ok(())
    }

    /// The other side has stopped reading.
    pub fn is_jammed(&self) -> bool {
        self.unsent.len() > MAX_UNSENT
    }

    /// None until so many have come.
    pub fn receive_bytes(&mut self, count: usize) -> Result<Option<Vec<u8>>, Trouble> {
        Ok(if self.fill(count)? { Some(std::mem::take(&mut self.incoming)) } else { None })
    }

    /// None until a whole one has come. A longer one than `max` is refused by its header.
    pub fn receive_frame(&mut self, max: usize) -> Result<Option<Vec<u8>>, Trouble> {
        if !self.fill(HEADER)? {
            return Ok(None);
        }
        let length = usize::from(u16::from_be_bytes([self.incoming[0], self.incoming[1]]));
        if length > max {
            return Err(Trouble::NotBrickstone);
        }
        Ok(self.receive_bytes(HEADER + length)?.map(|mut bytes| bytes.split_off(HEADER)))
    }

    /// Returns whether so many bytes are there.
    fn fill(&mut self, count: usize) -> Result<bool, Trouble> {
        let mut buffer = [0; 1024];
        while self.incoming.len() < count {
            let wanted = buffer.len().min(count - self.incoming.len());
            match self.socket.read(&mut buffer[..wanted]) {
                Ok(0) => return Err(Trouble::Lost),
                Ok(read) => self.incoming.extend_from_slice(&buffer[..read]),
                Err(error) if must_wait(error.kind()) => return Ok(false),
                Err(error) => return Err(error.into()),
            }
        }
        Ok(true)
    }
}

fn must_wait(kind: ErrorKind) -> bool {
    matches!(kind, ErrorKind::WouldBlock | ErrorKind::Interrupted)
}
