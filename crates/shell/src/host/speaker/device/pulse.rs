//! A stream to PulseAudio or PipeWire.
//!
//! Waking up costs far more than making the sound, so the music is sent well ahead and in large parts. An effect is
//! mixed into what has been sent, and that is sent again.

use std::collections::VecDeque;
use std::time::SystemTime;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command};

use super::pulse_server::{Server, TIMEOUT, properties};
use super::sink::{Sink, to_16_bits};
use crate::host::poll::poll;
use crate::host::wake_socket::WakeSocket;
use crate::host::waker::Waker;
use crate::sound::{Frame, SAMPLE_RATE};

const FRAME_BYTES: usize = size_of::<[i16; 2]>();
const FRAMES_PER_MS: usize = SAMPLE_RATE as usize / 1000;
/// What the server asks us for at a time.
const PART_FRAMES: usize = 80 * FRAMES_PER_MS;
/// What it passes on to the card at a time. It works that out as what is ahead, less two parts.
const PERIOD_FRAMES: usize = 10 * FRAMES_PER_MS;
/// A pause or a change of volume is heard up to so late.
const AHEAD_FRAMES: usize = 2 * PART_FRAMES + PERIOD_FRAMES;

pub struct Pulse {
    server: Server,
    channel: u32,
    wake_socket: WakeSocket,
    /// The last frames that were written.
    sent: VecDeque<Frame>,
    /// How many the server holds when it is full. It may choose more than we ask for.
    capacity: usize,
    samples: Vec<[i16; 2]>,
}

fn stream_parameters() -> protocol::PlaybackStreamParams {
    use protocol::SampleFormat::{S16Be, S16Le};
    const SERVERS_CHOICE: u32 = u32::MAX;

    let format = if cfg!(target_endian = "little") { S16Le } else { S16Be };
    protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec { format, channels: 2, sample_rate: SAMPLE_RATE },
        channel_map: protocol::ChannelMap::stereo(),
        buffer_attr: BufferAttr {
            max_length: SERVERS_CHOICE,
            target_length: (AHEAD_FRAMES * FRAME_BYTES) as u32,
            pre_buffering: SERVERS_CHOICE,
            minimum_request_length: (PART_FRAMES * FRAME_BYTES) as u32,
            fragment_size: SERVERS_CHOICE,
        },
        props: properties(),
        flags: StreamFlags { start_corked: true, ..Default::default() },
        ..Default::default()
    }
}

impl Pulse {
    pub fn open() -> Option<Pulse> {
        let mut server = Server::connect()?;
        let stream: protocol::CreatePlaybackStreamReply =
            server.ask(&Command::CreatePlaybackStream(stream_parameters()))?;
        server.requested_bytes += stream.requested_bytes as usize;
        Some(Pulse {
            server,
            channel: stream.channel,
            wake_socket: WakeSocket::new().ok()?,
            sent: VecDeque::new(),
            capacity: stream.buffer_attr.target_length as usize / FRAME_BYTES,
            samples: Vec::new(),
        })
    }

    /// Sends the last `count` frames of `sent`, of which the first `replaced` take the place of earlier ones.
    fn send_last(&mut self, count: usize, replaced: usize) -> Option<()> {
        self.samples.clear();
        self.samples.extend(self.sent.range(self.sent.len() - count..).map(to_16_bits));
        let offset = -((replaced * FRAME_BYTES) as i64);
        self.server.send_samples(self.channel, bytemuck::cast_slice(&self.samples), offset)
    }

    fn unplayed_frames(&mut self) -> Option<usize> {
        let question = protocol::LatencyParams { channel: self.channel, now: SystemTime::UNIX_EPOCH };
        let timing: protocol::PlaybackLatency = self.server.ask(&Command::GetPlaybackLatency(question))?;
        Some((timing.write_offset - timing.read_offset).max(0) as usize / FRAME_BYTES)
    }
}

impl Sink for Pulse {
    fn wait_for_room(&mut self) -> Option<usize> {
        while self.server.requested_bytes < FRAME_BYTES {
            if !self.server.has_unread_messages() {
                let [has_message, _] = poll([self.server.socket(), self.wake_socket.fd()], Some(TIMEOUT));
                if !has_message {
                    self.wake_socket.clear();
                    return Some(0);
                }
            }
            self.server.receive()?;
        }
        Some(self.server.requested_bytes / FRAME_BYTES)
    }

    fn write(&mut self, frames: &[Frame]) -> Option<()> {
        self.server.requested_bytes -= frames.len() * FRAME_BYTES;
        let excess = (self.sent.len() + frames.len()).saturating_sub(self.capacity);
        self.sent.drain(..excess.min(self.sent.len()));
        self.sent.extend(frames);
        self.send_last(frames.len(), 0)
    }

    fn set_paused(&mut self, is_paused: bool) -> Option<()> {
        let cork = protocol::CorkStreamParams { channel: self.channel, cork: is_paused };
        self.server.send(&Command::CorkPlaybackStream(cork))
    }

    fn rewrite(&mut self, change: &mut dyn FnMut(&mut [Frame])) -> Option<()> {
        // The server may take another period before the change reaches it.
        let count = self.unplayed_frames()?.saturating_sub(PERIOD_FRAMES).min(self.sent.len());
        let first = self.sent.len() - count;
        change(&mut self.sent.make_contiguous()[first..]);
        if count == 0 { Some(()) } else { self.send_last(count, count) }
    }

    fn waker(&self) -> Waker {
        self.wake_socket.waker()
    }
}
