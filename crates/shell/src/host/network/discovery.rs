//! Announcing a game by multicast DNS, and listing those of others. Each has a thread only while it lasts.

use std::net::SocketAddr;
use std::time::Duration;

use mdns_sd::{IfKind, Receiver, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};

use crate::net::{Address, Announcement, Browser, Invitation, Nearby};
use crate::player::Name;

const SERVICE: &str = "_brickstone._tcp.local.";
/// Without being heard from again, as when the program has been killed.
const SECONDS_IN_OTHERS_LISTS: u32 = 15;
const MAX_GAMES: usize = 100;
const MAX_EVENTS_AT_ONCE: usize = 100;
/// The goodbye takes far less. Without the wait, a program that is ending would stay in others' lists.
const TIME_TO_SAY_GOODBYE: Duration = Duration::from_millis(20);

struct Daemon(ServiceDaemon);

impl Drop for Daemon {
    fn drop(&mut self) {
        if let Ok(status) = self.0.shutdown() {
            _ = status.recv_timeout(TIME_TO_SAY_GOODBYE);
        }
    }
}

pub struct Announcer {
    daemon: Daemon,
    full_name: String,
}

impl Announcer {
    /// `id` names the game and its computer, so that nothing is told but the announcement and the addresses.
    pub fn start(announcement: &Announcement, bound: SocketAddr, id: u64) -> mdns_sd::Result<Announcer> {
        let instance = format!("brickstone-{id:016x}");
        let properties = [("name", announcement.host.as_str()), ("game", &announcement.game)];
        let mut service = ServiceInfo::new(
            SERVICE,
            &instance,
            &format!("{instance}.local."),
            (),
            bound.port(),
            &properties[..],
        )?
        .enable_addr_auto();
        // A random name is nobody else's, and asking would take most of a second.
        service.set_requires_probe(false);
        service.set_host_ttl(SECONDS_IN_OTHERS_LISTS)?;
        service.set_other_ttl(SECONDS_IN_OTHERS_LISTS)?;
        if !bound.ip().is_unspecified() {
            service.set_interfaces(vec![IfKind::Addr(bound.ip())]);
        }
        let announcer =
            Announcer { daemon: Daemon(ServiceDaemon::new()?), full_name: service.get_fullname().to_owned() };
        announcer.daemon.0.register(service)?;
        Ok(announcer)
    }
}

impl Drop for Announcer {
    fn drop(&mut self) {
        _ = self.daemon.0.unregister(&self.full_name);
    }
}

pub struct Lookout {
    /// It goes first, so that the daemon is not left waiting to fill it.
    events: Receiver<ServiceEvent>,
    _daemon: Daemon,
    /// The full name of each game.
    names: Vec<String>,
    games: Vec<Nearby>,
}

impl Lookout {
    pub fn start() -> mdns_sd::Result<Lookout> {
        let daemon = Daemon(ServiceDaemon::new()?);
        Ok(Lookout {
            events: daemon.0.browse(SERVICE)?,
            _daemon: daemon,
            names: Vec::new(),
            games: Vec::new(),
        })
    }

    fn set(&mut self, name: &str, game: Option<Nearby>) {
        match (self.names.iter().position(|known| known == name), game) {
            (Some(index), Some(game)) => self.games[index] = game,
            (Some(index), None) => {
                self.names.remove(index);
                self.games.remove(index);
            }
            (None, Some(game)) if self.games.len() < MAX_GAMES => {
                self.names.push(name.to_owned());
                self.games.push(game);
            }
            (None, _) => {}
        }
    }
}

impl Browser for Lookout {
    fn games(&mut self) -> &[Nearby] {
        for _ in 0..MAX_EVENTS_AT_ONCE {
            match self.events.try_recv() {
                Ok(ServiceEvent::ServiceResolved(service)) => self.set(&service.fullname, game_of(&service)),
                Ok(ServiceEvent::ServiceRemoved(_, name)) => self.set(&name, None),
                Ok(_) => {}
                Err(_) => break,
            }
        }
        &self.games
    }
}

/// None until it has an IPv4 address.
fn game_of(service: &ResolvedService) -> Option<Nearby> {
    let mut ips: Vec<_> = service.get_addresses_v4().into_iter().collect();
    // The loopback comes last.
    ips.sort_unstable_by_key(|ip| (ip.is_loopback(), *ip));
    ips.truncate(Invitation::MAX_ADDRESSES);
    let property = |key| service.get_property_val_str(key).unwrap_or_default();
    let announcement = Announcement { host: Name::new(property("name")), game: property("game").to_owned() };
    let addresses: Vec<_> = ips.into_iter().map(|ip| Address::new(ip, service.port)).collect();
    if addresses.is_empty() { None } else { Some(Nearby { announcement, addresses }) }
}
