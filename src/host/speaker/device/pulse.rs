//! A stream to PulseAudio, or to PipeWire, which speaks the same protocol.
//!
//! Their C library would take 3 MB of memory, and several more system calls for each period.

use std::io::{BufReader, Read, Write};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply};

use super::sink::{PERIOD_FRAMES, PERIODS, Sink};
use crate::sound::{Frame, SAMPLE_RATE};

const FRAME_BYTES: usize = size_of::<Frame>();
/// Long enough for a Bluetooth speaker to wake. It keeps a server that hangs from holding a thread for ever.
const TIMEOUT: Duration = Duration::from_secs(10);

pub struct Pulse {
    server: Server,
    channel: u32,
    /// What the server has asked for and not yet been given.
    requested_bytes: usize,
    /// Kept so that a period is sent in one call, with no allocation.
    packet: Vec<u8>,
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> Option<Server> {
        let socket = UnixStream::connect(socket_path()?).ok()?;
        socket.set_read_timeout(Some(TIMEOUT)).ok()?;
        let mut server = Server { socket: BufReader::new(socket), version: protocol::MAX_VERSION };

        // PipeWire, and a server that is open to all, take any cookie of the right length.
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let cookie = cookie.unwrap_or(vec![0; 256]);
        let greeting = protocol::AuthParams { version: server.version, cookie, ..Default::default() };
        let reply: protocol::AuthReply = server.ask(&Command::Auth(greeting))?;
        server.version = server.version.min(reply.version);
        server.ask::<protocol::SetClientNameReply>(&Command::SetClientName(properties()))?;
        Some(server)
    }

    fn send(&mut self, command: &Command) -> Option<()> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version).ok()
    }

    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Option<Reply> {
        self.send(command)?;
        let (_, reply) = protocol::read_reply_message(&mut self.socket, self.version).ok()?;
        Some(reply)
    }

    /// A whole packet is read first, so that one which the crate does not understand can be passed over.
    fn wait_for_request(&mut self, packet: &mut Vec<u8>) -> Option<usize> {
        loop {
            packet.resize(protocol::read_descriptor(&mut self.socket).ok()?.length as usize, 0);
            self.socket.read_exact(packet).ok()?;
            match Command::read_tag_prefixed(&mut packet.as_slice(), self.version) {
                Ok((_, Command::Request(request))) => return Some(request.length as usize),
                Ok((_, Command::PlaybackStreamKilled(_))) => return None,
                _ => {}
            }
        }
    }
}

/// None for a server on another machine. ALSA's default device usually leads to that one.
fn socket_path() -> Option<PathBuf> {
    if let Ok(server) = std::env::var("PULSE_SERVER") {
        let path = PathBuf::from(server.strip_prefix("unix:").unwrap_or(&server));
        return path.is_absolute().then_some(path);
    }
    let own_folder = std::env::var_os("PULSE_RUNTIME_PATH").map(PathBuf::from);
    let users_folder = dirs::runtime_dir().map(|folder| folder.join("pulse"));
    let folders = [own_folder, users_folder, Some("/run/pulse".into())];
    folders.into_iter().flatten().map(|folder| folder.join("native")).find(|path| path.exists())
}

/// What a desktop's volume control shows.
fn properties() -> protocol::Props {
    let mut properties = protocol::Props::new();
    properties.set(protocol::Prop::ApplicationName, c"Brickstone");
    properties.set(protocol::Prop::ApplicationIconName, c"brickstone");
    properties.set(protocol::Prop::MediaName, c"Brickstone");
    properties.set(protocol::Prop::MediaRole, c"game");
    properties
}

fn stream_parameters() -> protocol::PlaybackStreamParams {
    use protocol::SampleFormat::{Float32Be, Float32Le};
    const SERVERS_CHOICE: u32 = u32::MAX;

    let format = if cfg!(target_endian = "little") { Float32Le } else { Float32Be };
    let period_bytes = (PERIOD_FRAMES * FRAME_BYTES) as u32;
    protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec { format, channels: 2, sample_rate: SAMPLE_RATE },
        channel_map: protocol::ChannelMap::stereo(),
        buffer_attr: BufferAttr {
            max_length: SERVERS_CHOICE,
            target_length: period_bytes * PERIODS as u32,
            pre_buffering: SERVERS_CHOICE,
            minimum_request_length: period_bytes,
            fragment_size: SERVERS_CHOICE,
        },
        props: properties(),
        // Early requests make the server ask once a period, as a sound card would.
        flags: StreamFlags { start_corked: true, early_requests: true, ..Default::default() },
        ..Default::default()
    }
}

impl Pulse {
    pub fn open() -> Option<Pulse> {
        let mut server = Server::connect()?;
        let stream: protocol::CreatePlaybackStreamReply =
            server.ask(&Command::CreatePlaybackStream(stream_parameters()))?;
        let requested_bytes = stream.requested_bytes as usize;
        Some(Pulse { server, channel: stream.channel, requested_bytes, packet: Vec::new() })
    }
}

impl Sink for Pulse {
    fn wait_for_room(&mut self) -> Option<usize> {
        while self.requested_bytes < FRAME_BYTES {
            self.requested_bytes += self.server.wait_for_request(&mut self.packet)?;
        }
        Some(self.requested_bytes / FRAME_BYTES)
    }

    fn write(&mut self, frames: &[Frame]) -> Option<()> {
        self.requested_bytes -= size_of_val(frames);
        self.packet.clear();
        protocol::write_memblock(&mut self.packet, self.channel, bytemuck::cast_slice(frames), 0).ok()?;
        self.server.socket.get_mut().write_all(&self.packet).ok()
    }

    fn set_paused(&mut self, is_paused: bool) -> Option<()> {
        let cork = protocol::CorkStreamParams { channel: self.channel, cork: is_paused };
        self.server.send(&Command::CorkPlaybackStream(cork))
    }
}
