//! TCP sockets that never block, and finding games on the local network.

mod dialling;
mod discovery;

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};

use dialling::{Dialling, prepare};
use discovery::{Announcer, Lookout};

use crate::net::{Address, Announcement, Browser, Listener, Network, Socket};

pub struct RealNetwork;

impl Network for RealNetwork {
    fn listen(&self, host: Option<&str>, port: u16) -> io::Result<Box<dyn Listener>> {
        let sockets = match host {
            Some(host) => vec![TcpListener::bind((host, port))?],
            None => bind_everywhere(port)?,
        };
        for socket in &sockets {
            socket.set_nonblocking(true)?;
        }
        let bound = sockets[0].local_addr()?;
        let ips = if bound.ip().is_unspecified() { own_ips() } else { vec![bound.ip()] };
        let addresses = ips.into_iter().map(|ip| Address::new(ip, bound.port())).collect();
        Ok(Box::new(OpenPort { sockets, bound, addresses, announcer: None }))
    }

    fn connect(&self, address: &Address) -> Box<dyn Socket> {
        Box::new(Dialling::start(address.clone()))
    }

    fn browse(&self) -> io::Result<Box<dyn Browser>> {
        Ok(Box::new(Lookout::start().map_err(io::Error::other)?))
    }

    fn random(&self) -> u64 {
        getrandom::u64().expect("every system that we run on has randomness")
    }
}

/// An IPv6 socket takes IPv4 too on some systems, and then the second fails. Others have no IPv6, and the first does.
fn bind_everywhere(port: u16) -> io::Result<Vec<TcpListener>> {
    let Ok(first) = TcpListener::bind((Ipv6Addr::UNSPECIFIED, port)) else {
        return Ok(vec![TcpListener::bind((Ipv4Addr::UNSPECIFIED, port))?]);
    };
    let second = TcpListener::bind((Ipv4Addr::UNSPECIFIED, first.local_addr()?.port()));
    Ok([first].into_iter().chain(second).collect())
}

/// This computer's IPv4 addresses, those of a home network first. With no network, the loopback.
fn own_ips() -> Vec<IpAddr> {
    let mut ips = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        match interface.ip() {
            IpAddr::V4(ip) if ip.is_loopback() => {}
            IpAddr::V4(ip) if ip.octets().starts_with(&[192, 168]) => ips.insert(0, ip.into()),
            IpAddr::V4(ip) => ips.push(ip.into()),
            IpAddr::V6(_) => {}
        }
    }
    if ips.is_empty() { vec![Ipv4Addr::LOCALHOST.into()] } else { ips }
}

struct OpenPort {
    sockets: Vec<TcpListener>,
    bound: SocketAddr,
    addresses: Vec<Address>,
    announcer: Option<Announcer>,
}

impl Listener for OpenPort {
    fn accept(&mut self) -> Option<Box<dyn Socket>> {
        let (stream, _) = self.sockets.iter().find_map(|socket| socket.accept().ok())?;
        Some(Box::new(prepare(stream).ok()?))
    }

    fn addresses(&self) -> &[Address] {
        &self.addresses
    }

    fn announce(&mut self, announcement: Option<&Announcement>) {
        self.announcer = None;
        if let Some(announcement) = announcement
            && !self.bound.ip().to_canonical().is_loopback()
        {
            // Without multicast the address on the screen still leads here.
            self.announcer = Announcer::start(announcement, self.bound, RealNetwork.random()).ok();
        }
    }
}
