//! A connection that a thread makes, because looking up a name and connecting both block.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::thread;
use std::time::Duration;

use crate::net::Address;

const TIME_TO_CONNECT: Duration = Duration::from_secs(4);

pub struct Dialling {
    outcome: Receiver<io::Result<TcpStream>>,
    stream: Option<TcpStream>,
}

impl Dialling {
    pub fn start(address: Address) -> Dialling {
        let (sender, outcome) = channel();
        // If there is no thread to be had, the sender is dropped, which reads as a failure.
        _ = thread::Builder::new().spawn(move || _ = sender.send(connect(&address)));
        Dialling { outcome, stream: None }
    }

    fn stream(&mut self) -> io::Result<&mut TcpStream> {
        let stream = match self.stream.take() {
            Some(stream) => stream,
            None => match self.outcome.try_recv() {
                Ok(outcome) => outcome?,
                Err(TryRecvError::Empty) => return Err(ErrorKind::WouldBlock.into()),
                Err(TryRecvError::Disconnected) => return Err(ErrorKind::NotConnected.into()),
            },
        };
        Ok(self.stream.insert(stream))
    }
}

fn connect(address: &Address) -> io::Result<TcpStream> {
    let candidates =
        (address.host.as_str(), address.port).to_socket_addrs().map_err(|_| ErrorKind::NotFound)?;
    let mut failure = ErrorKind::NotFound.into();
    for candidate in candidates {
        match TcpStream::connect_timeout(&candidate, TIME_TO_CONNECT) {
            Ok(stream) => return prepare(stream),
            Err(error) => failure = error,
        }
    }
    Err(failure)
}

pub fn prepare(stream: TcpStream) -> io::Result<TcpStream> {
    stream.set_nonblocking(true)?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

impl Read for Dialling {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stream()?.read(buffer)
    }
}

impl Write for Dialling {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream()?.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
