//! A connection to PulseAudio, or to PipeWire, which speaks the same protocol. Their C library would take 3 MB.

use std::io::{BufReader, Read, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::Duration;

use pulseaudio::protocol::{self, Command, CommandReply, TagStructReader};

/// It keeps a server that hangs from holding a thread for ever.
pub const TIMEOUT: Duration = Duration::from_secs(10);

/// Each call gives None if the server has gone, or has ended our stream.
pub struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
    /// Of the last question.
    sequence: u32,
    /// Kept so that each goes in one call, with no allocation.
    packet: Vec<u8>,
    /// What the server has asked for and not yet been given.
    pub requested_bytes: usize,
}

#[derive(PartialEq)]
pub enum Message {
    Reply { sequence: u32 },
    Other,
}

impl Server {
    pub fn connect() -> Option<Server> {
        let socket = UnixStream::connect(socket_path()?).ok()?;
        socket.set_read_timeout(Some(TIMEOUT)).ok()?;
        socket.set_write_timeout(Some(TIMEOUT)).ok()?;
        let socket = BufReader::new(socket);
        let mut server = Server {
            socket,
            version: protocol::MAX_VERSION,
            sequence: 0,
            packet: Vec::new(),
            requested_bytes: 0,
        };

        // PipeWire, and a server that is open to all, take any cookie of the right length.
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let cookie = cookie.unwrap_or(vec![0; 256]);
        let greeting = protocol::AuthParams { version: server.version, cookie, ..Default::default() };
        let reply: protocol::AuthReply = server.ask(&Command::Auth(greeting))?;
        server.version = server.version.min(reply.version);
        server.ask::<protocol::SetClientNameReply>(&Command::SetClientName(properties()))?;
        Some(server)
    }

    pub fn socket(&self) -> RawFd {
        self.socket.get_ref().as_raw_fd()
    }

    /// Polling the socket would not show these.
    pub fn has_unread_messages(&self) -> bool {
        !self.socket.buffer().is_empty()
    }

    pub fn send(&mut self, command: &Command) -> Option<()> {
        self.sequence = (self.sequence + 1) % u32::MAX;
        self.packet.clear();
        protocol::write_command_message(&mut self.packet, self.sequence, command, self.version).ok()?;
        self.socket.get_mut().write_all(&self.packet).ok()
    }

    /// `offset` is in bytes, from the end of what has been sent.
    pub fn send_samples(&mut self, channel: u32, samples: &[u8], offset: i64) -> Option<()> {
        self.packet.clear();
        protocol::write_memblock(&mut self.packet, channel, samples, offset as u64).ok()?;
        self.socket.get_mut().write_all(&self.packet).ok()
    }

    pub fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Option<Reply> {
        // Its kind and its number, each with a tag.
        const REPLY_HEADER_BYTES: usize = 10;
        self.send(command)?;
        while self.receive()? != (Message::Reply { sequence: self.sequence }) {}
        TagStructReader::new(&mut &self.packet[REPLY_HEADER_BYTES..], self.version).read().ok()
    }

    /// Waits for one message.
    pub fn receive(&mut self) -> Option<Message> {
        // It is read whole first, so that one which the crate does not understand can be passed over.
        self.packet.resize(protocol::read_descriptor(&mut self.socket).ok()?.length as usize, 0);
        self.socket.read_exact(&mut self.packet).ok()?;
        match Command::read_tag_prefixed(&mut self.packet.as_slice(), self.version) {
            Ok((sequence, Command::Reply)) => return Some(Message::Reply { sequence }),
            Ok((_, Command::Request(request))) => self.requested_bytes += request.length as usize,
            Ok((_, Command::Error(_) | Command::PlaybackStreamKilled(_))) => return None,
            _ => {}
        }
        Some(Message::Other)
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
pub fn properties() -> protocol::Props {
    let mut properties = protocol::Props::new();
    properties.set(protocol::Prop::ApplicationName, c"Brickstone");
    properties.set(protocol::Prop::ApplicationIconName, c"brickstone");
    properties.set(protocol::Prop::MediaName, c"Brickstone");
    properties.set(protocol::Prop::MediaRole, c"game");
    properties
}
