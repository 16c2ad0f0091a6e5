//! A network in memory, for tests and pictures. It can delay bytes, split them and be cut.

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, ErrorKind, Read, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::address::Address;
use super::system::{Announcement, Browser, Listener, Nearby, Network, Socket};
use crate::random::{Random, Stream};

/// Every computer has this address, and only ports differ.
const HOST: &str = "192.0.2.7";
const FIRST_FREE_PORT: u16 = 50_000;
/// A pipe that holds so many writes takes no more, as a socket's buffer fills.
const MAX_PARTS: usize = 1000;

/// One way of a connection.
#[derive(Default)]
struct Pipe {
    /// Each with the time at which it arrives. An empty one is the end of the stream.
    parts: VecDeque<(Duration, Vec<u8>)>,
    is_reset: bool,
    /// What is written is lost, and nobody is told.
    is_dead: bool,
}

struct Port {
    /// The first pipe of each connection that has not been accepted.
    callers: VecDeque<usize>,
    announcement: Option<Announcement>,
}

struct State {
    /// In pairs: the caller writes the first and reads the second.
    pipes: Vec<Pipe>,
    ports: BTreeMap<u16, Port>,
    delay: Duration,
    jitter: Duration,
    random: Random,
}

/// One computer's view of it. Each has a clock of its own, which its owner sets.
#[derive(Clone)]
pub struct MemoryNetwork {
    state: Arc<Mutex<State>>,
    microseconds: Arc<AtomicU64>,
}

impl MemoryNetwork {
    pub fn new(seed: u64) -> MemoryNetwork {
        let state = State {
            pipes: Vec::new(),
            ports: BTreeMap::new(),
            delay: Duration::ZERO,
            jitter: Duration::ZERO,
            random: Random::new(seed, Stream::Seeds),
        };
        MemoryNetwork { state: Arc::new(Mutex::new(state)), microseconds: Arc::default() }
    }

    /// Another computer on the same network, whose clock starts at this one's time.
    pub fn neighbour(&self) -> MemoryNetwork {
        let microseconds = Arc::new(AtomicU64::new(self.microseconds.load(Ordering::Relaxed)));
        MemoryNetwork { state: Arc::clone(&self.state), microseconds }
    }

    pub fn pass(&self, time: Duration) {
        self.microseconds.fetch_add(time.as_micros() as u64, Ordering::Relaxed);
    }

    /// Each way. With a jitter, what is written is split at random, and each part takes up to so much longer.
    pub fn set_delay(&self, delay: Duration, jitter: Duration) {
        let mut state = self.state();
        state.delay = delay;
        state.jitter = jitter;
    }

    /// Breaks every connection and loses what is on its way. If `is_silent`, neither end is told.
    pub fn cut(&self, is_silent: bool) {
        for pipe in &mut self.state().pipes {
            pipe.parts.clear();
            pipe.is_dead = true;
            pipe.is_reset |= !is_silent;
        }
    }

    fn now(&self) -> Duration {
        Duration::from_micros(self.microseconds.load(Ordering::Relaxed))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Network for MemoryNetwork {
    fn listen(&self, _: Option<&str>, port: u16) -> io::Result<Box<dyn Listener>> {
        let ports = &mut self.state().ports;
        let mut wanted = if port == 0 { FIRST_FREE_PORT..=u16::MAX } else { port..=port };
        let port = wanted.find(|port| !ports.contains_key(port)).ok_or(ErrorKind::AddrInUse)?;
        ports.insert(port, Port { callers: VecDeque::new(), announcement: None });
        Ok(Box::new(OpenPort { network: self.clone(), address: Address::new(HOST, port) }))
    }

    fn connect(&self, address: &Address) -> Box<dyn Socket> {
        let state = &mut *self.state();
        let first = state.pipes.len();
        let Some(port) = state.ports.get_mut(&address.port) else { return Box::new(Refused) };
        state.pipes.extend([Pipe::default(), Pipe::default()]);
        port.callers.push_back(first);
        Box::new(End { network: self.clone(), written: first, read: first + 1 })
    }

    fn browse(&self) -> io::Result<Box<dyn Browser>> {
        Ok(Box::new(Lookout { network: self.clone(), games: Vec::new() }))
    }

    fn random(&self) -> u64 {
        self.state().random.bits()
    }
}

struct OpenPort {
    network: MemoryNetwork,
    address: Address,
}

impl Listener for OpenPort {
    fn accept(&mut self) -> Option<Box<dyn Socket>> {
        let first = self.network.state().ports.get_mut(&self.address.port)?.callers.pop_front()?;
        Some(Box::new(End { network: self.network.clone(), written: first + 1, read: first }))
    }

    fn addresses(&self) -> &[Address] {
        std::slice::from_ref(&self.address)
    }

    fn announce(&mut self, announcement: Option<&Announcement>) {
        if let Some(port) = self.network.state().ports.get_mut(&self.address.port) {
            port.announcement = announcement.cloned();
        }
    }
}

impl Drop for OpenPort {
    fn drop(&mut self) {
        while self.accept().is_some() {}
        self.network.state().ports.remove(&self.address.port);
    }
}

struct Lookout {
    network: MemoryNetwork,
    games: Vec<Nearby>,
}

impl Browser for Lookout {
    fn games(&mut self) -> &[Nearby] {
        self.games.clear();
        for (&number, port) in &self.network.state().ports {
            if let Some(announcement) = port.announcement.clone() {
                self.games.push(Nearby { announcement, addresses: vec![Address::new(HOST, number)] });
            }
        }
        &self.games
    }
}

struct Refused;

impl Read for Refused {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(ErrorKind::ConnectionRefused.into())
    }
}

impl Write for Refused {
    fn write(&mut self, _: &[u8]) -> io::Result<usize> {
        Err(ErrorKind::ConnectionRefused.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// One end of a connection, by the indices of its pipes.
struct End {
    network: MemoryNetwork,
    written: usize,
    read: usize,
}

impl Read for End {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let pipe = &mut self.network.state().pipes[self.read];
        if pipe.is_reset {
            return Err(ErrorKind::ConnectionReset.into());
        }
        let due = pipe.parts.front_mut().filter(|(arrival, _)| *arrival <= self.network.now());
        let (_, bytes) = due.ok_or(ErrorKind::WouldBlock)?;
        let count = bytes.as_slice().read(buffer)?;
        bytes.drain(..count);
        if count > 0 && bytes.is_empty() {
            pipe.parts.pop_front();
        }
        Ok(count)
    }
}

impl Write for End {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let State { pipes, delay, jitter, random, .. } = &mut *self.network.state();
        if pipes[self.written].parts.len() >= MAX_PARTS {
            return Err(ErrorKind::WouldBlock.into());
        }
        let mut rest = bytes;
        while !rest.is_empty() && !pipes[self.written].is_dead {
            let length = if jitter.is_zero() { rest.len() } else { 1 + random.below(rest.len()) };
            let extra = Duration::from_micros(random.below(jitter.as_micros() as usize) as u64);
            pipes[self.written]
                .parts
                .push_back((self.network.now() + *delay + extra, rest[..length].to_vec()));
            rest = &rest[length..];
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for End {
    fn drop(&mut self) {
        let State { pipes, delay, .. } = &mut *self.network.state();
        if !pipes[self.written].is_dead {
            pipes[self.written].parts.push_back((self.network.now() + *delay, Vec::new()));
        }
    }
}
