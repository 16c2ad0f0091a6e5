//! Where links come from: a host listens and a guest dials, or both dial a relay. It counts the guesses at the code.

use std::sync::Arc;

use super::handshake::{Handshake, Progress};
use super::invitation::{Code, Invitation};
use super::link::Link;
use super::system::{Announcement, Listener, Network};
use super::trouble::Trouble;
use super::venue::Venue;
use crate::tick::TICKS_PER_SECOND;

/// So a stranger's chance at six digits is one in 100,000. A new code would give them as many again, so the door shuts.
pub const MAX_GUESSES: u32 = 10;

const MAX_CALLERS: usize = 64;
/// Each may cost a key exchange on the window's thread. And none must have to make room before it has been heard.
const MAX_ACCEPTS_AT_ONCE: usize = MAX_CALLERS / 4;
const TICKS_BETWEEN_DIALS: u32 = TICKS_PER_SECOND;
const TICKS_FOR_A_STEP: u32 = 10 * TICKS_PER_SECOND;
/// A router forgets a connection that stays silent, so a wait at the relay is begun again.
const TICKS_AT_THE_RELAY: u32 = 60 * TICKS_PER_SECOND;

pub struct Door {
    network: Arc<dyn Network>,
    pub venue: Venue,
    pub code: Code,
    listener: Option<Box<dyn Listener>>,
    is_announcing: bool,
    /// The oldest first.
    callers: Vec<Handshake>,
    next_dial: u32,
    /// That a host has been given.
    wrong_codes: u32,
    /// That a guest has sent and that led to no link. With each, a false host may have tested a code.
    unanswered_proofs: u32,
    /// A guest that has had a link may be turned away only because its old one still seems alive.
    has_had_link: bool,
    /// It lets nobody in any more.
    pub is_shut: bool,
    /// Why there is no link.
    pub trouble: Option<Trouble>,
    /// Why a host last turned a player away, until that is taken.
    pub turned_away: Option<Trouble>,
}

impl Door {
    /// Fails if it cannot listen.
    pub fn open(network: Arc<dyn Network>, mut venue: Venue, code: Code) -> Result<Door, Trouble> {
        let listener = match &venue {
            Venue::HostNearby(port) => {
                Some(network.listen(None, *port).or_else(|_| network.listen(None, 0))?)
            }
            Venue::HostAt(address) => Some(network.listen(Some(&address.host), address.port)?),
            Venue::HostBehind(address) => Some(network.listen(None, address.port)?),
            _ => None,
        };
        // A game that is continued is hosted where the friend last found it.
        match (&mut venue, &listener) {
            (Venue::HostNearby(port), Some(listener)) => *port = listener.addresses()[0].port,
            (Venue::HostAt(address), Some(listener)) => address.port = listener.addresses()[0].port,
            _ => {}
        }
        Ok(Door {
            network,
            venue,
            code,
            listener,
            is_announcing: false,
            callers: Vec::new(),
            next_dial: 0,
            wrong_codes: 0,
            unanswered_proofs: 0,
            has_had_link: false,
            is_shut: false,
            trouble: None,
            turned_away: None,
        })
    }

    /// The same door, with no guesses counted. A host's has another code.
    pub fn reopened(&self) -> Result<Door, Trouble> {
        let code =
            if self.venue.is_host() { Code::from_random(self.network.random()) } else { self.code.clone() };
        Door::open(Arc::clone(&self.network), self.venue.clone(), code)
    }

    /// None for a guest, and once the door is shut.
    pub fn invitation(&self) -> Option<Invitation> {
        if self.is_shut {
            return None;
        }
        let mut addresses = match &self.venue {
            Venue::HostBehind(address) => vec![address.clone()],
            Venue::HostAtRelay(relay) => vec![relay.address.clone()],
            _ => self.listener.as_ref()?.addresses().to_vec(),
        };
        addresses.truncate(Invitation::MAX_ADDRESSES);
        Some(Invitation {
            addresses,
            room: self.venue.relay().map(|relay| relay.room),
            code: self.code.clone(),
        })
    }

    pub fn announce(&mut self, announcement: Option<&Announcement>) {
        if let Some(listener) = &mut self.listener
            && !matches!(self.venue, Venue::HostBehind(_))
            && self.is_announcing != announcement.is_some()
        {
            self.is_announcing = announcement.is_some();
            listener.announce(announcement);
        }
    }

    pub fn shut(&mut self, trouble: Trouble) {
        self.is_shut = true;
        self.trouble = Some(trouble);
        self.listener = None;
        self.callers.clear();
    }

    /// Does nothing unless this side dials, and it is time to try again.
    pub fn dial(&mut self, now: u32) {
        if self.is_shut || !self.callers.is_empty() || now < self.next_dial {
            return;
        }
        self.next_dial = now + TICKS_BETWEEN_DIALS;
        for address in self.venue.dialled().iter().take(Invitation::MAX_ADDRESSES) {
            let socket = self.network.connect(address);
            self.callers.push(Handshake::new(socket, &self.venue, &self.code, now));
        }
    }

    /// Lets every caller take a step, and returns the link of one who has the code.
    pub fn poll(&mut self, is_busy: bool, now: u32) -> Option<Link> {
        self.accept(now);
        for caller in std::mem::take(&mut self.callers) {
            if self.is_shut {
                break;
            }
            let may_send_proof = !self.venue.is_host() && !caller.is_greeted();
            match caller.advance(&self.code, is_busy, now) {
                Ok(Progress::Done(link)) => return Some(self.let_in(link)),
                Ok(Progress::Waiting(caller)) if may_send_proof && caller.is_greeted() => {
                    // The other addresses may lead to the same host, who would count a wrong code for each.
                    self.callers = vec![caller];
                    self.unanswered_proofs += 1;
                    break;
                }
                Ok(Progress::Waiting(caller)) => self.keep_waiting(caller, now),
                Err(trouble) => self.fail(trouble),
            }
        }
        None
    }

    fn accept(&mut self, now: u32) {
        for _ in 0..MAX_ACCEPTS_AT_ONCE {
            let Some(socket) = self.listener.as_mut().and_then(|listener| listener.accept()) else { return };
            if self.callers.len() == MAX_CALLERS {
                self.make_room();
            }
            self.callers.push(Handshake::new(socket, &self.venue, &self.code, now));
        }
    }

    /// Drops the oldest of those who have greeted or of those who have not, whichever are more. So neither kind of
    /// stranger can crowd out a friend who is at the other step.
    fn make_room(&mut self) {
        let greeted = self.callers.iter().filter(|caller| caller.is_greeted()).count();
        let drops_greeted = greeted > MAX_CALLERS / 2;
        let oldest = self.callers.iter().position(|caller| caller.is_greeted() == drops_greeted);
        self.callers.remove(oldest.unwrap_or(0));
    }

    fn let_in(&mut self, link: Link) -> Link {
        self.callers.clear();
        self.has_had_link = true;
        // Only this proof is forgiven. A false host could pass one call in ten on to the true one.
        self.unanswered_proofs = self.unanswered_proofs.saturating_sub(1);
        link
    }

    fn keep_waiting(&mut self, caller: Handshake, now: u32) {
        let waited = now - caller.since();
        if caller.awaits_relay() {
            if waited >= TICKS_FOR_A_STEP && self.trouble.as_ref().is_some_and(Trouble::is_about_the_way) {
                // An attempt that could not connect would have failed by now.
                self.trouble = None;
            }
            if waited < TICKS_AT_THE_RELAY {
                self.callers.push(caller);
            }
        } else if waited < TICKS_FOR_A_STEP {
            self.callers.push(caller);
        } else {
            self.fail(Trouble::NoAnswer);
        }
    }

    fn fail(&mut self, trouble: Trouble) {
        if self.venue.is_host() { self.fail_as_host(trouble) } else { self.fail_as_guest(trouble) }
    }

    /// A stranger's noise is not worth a word.
    fn fail_as_host(&mut self, trouble: Trouble) {
        if trouble == Trouble::WrongCode {
            self.wrong_codes += 1;
        }
        if self.wrong_codes == MAX_GUESSES {
            self.shut(Trouble::TooManyGuesses);
        } else if matches!(trouble, Trouble::WrongCode | Trouble::OtherVersion(_)) {
            self.turned_away = Some(trouble);
        } else if self.venue.relay().is_some() && trouble.is_about_the_way() {
            self.trouble = Some(trouble);
        }
    }

    fn fail_as_guest(&mut self, trouble: Trouble) {
        let is_explained = self.trouble == Some(Trouble::Left) && trouble.is_about_the_way();
        let is_third = trouble == Trouble::Busy && !self.has_had_link;
        if is_third || matches!(trouble, Trouble::WrongCode | Trouble::OtherVersion(_)) {
            self.shut(trouble);
        } else if self.unanswered_proofs == MAX_GUESSES {
            self.shut(Trouble::TooManyGuesses);
        } else if !is_explained {
            self.trouble = Some(trouble);
        }
    }
}
