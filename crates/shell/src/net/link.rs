//! Encrypted packets over a wire. A packet ends with its first frame that is not full.

use snow::TransportState;

use super::trouble::Trouble;
use super::wire::{MAX_FRAME, Wire};

/// What encryption adds to each frame.
const TAG: usize = 16;
const FULL_PART: usize = MAX_FRAME - TAG;
/// Ten times what a set of the most bricks takes.
pub const MAX_PACKET: usize = 1 << 20;

pub struct Link {
    /// The same at both ends, and different for every link.
    pub id: u64,
    wire: Wire,
    cipher: TransportState,
    /// The parts of a packet that has not all come.
    packet: Vec<u8>,
}

impl Link {
    pub fn new(id: u64, wire: Wire, cipher: TransportState) -> Link {
        Link { id, wire, cipher, packet: Vec::new() }
    }

    pub fn send(&mut self, mut packet: &[u8]) {
        loop {
            let (part, rest) = packet.split_at(packet.len().min(FULL_PART));
            let mut frame = vec![0; part.len() + TAG];
            self.cipher.write_message(part, &mut frame).expect("a part that fits its frame");
            self.wire.send_frame(&frame);
            if part.len() < FULL_PART {
                return;
            }
            packet = rest;
        }
    }

    pub fn flush(&mut self) -> Result<(), Trouble> {
        self.wire.flush()
    }

    pub fn is_jammed(&self) -> bool {
        self.wire.is_jammed()
    }

    /// None until a whole packet has come.
    pub fn receive(&mut self) -> Result<Option<Vec<u8>>, Trouble> {
        while let Some(frame) = self.wire.receive_frame(MAX_FRAME)? {
            let mut part = vec![0; frame.len()];
            // Whoever changed it was on the way, and need not be the friend. So the link is tried again.
            let length = self.cipher.read_message(&frame, &mut part).map_err(|_| Trouble::Lost)?;
            self.packet.extend_from_slice(&part[..length]);
            if self.packet.len() > MAX_PACKET {
                return Err(Trouble::Violation);
            }
            if length < FULL_PART {
                return Ok(Some(std::mem::take(&mut self.packet)));
            }
        }
        Ok(None)
    }
}
