//! Messages that arrive once and in order, even across a link that breaks and is made again.
//!
//! Each side keeps what it has sent until a ping says that it came. On a new link both name the meeting that they
//! remember. If that is the same one, they send the rest again; otherwise a new meeting begins.

use std::collections::VecDeque;
use std::marker::PhantomData;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::door::Door;
use super::invitation::{Code, Invitation};
use super::link::{Link, MAX_PACKET};
use super::system::{Announcement, Network};
use super::trouble::Trouble;
use super::venue::Venue;
use crate::player::Name;
use crate::tick::TICKS_PER_SECOND;

const TICKS_BETWEEN_PINGS: u32 = TICKS_PER_SECOND / 2;
/// After so long a silence the friend is shown as late, and a new link may take the old one's place.
const TICKS_TO_BE_LATE: u32 = 3 * TICKS_PER_SECOND / 2;
const TICKS_TO_GIVE_UP: u32 = 10 * TICKS_PER_SECOND;

// What one poll reads. More has to wait, so a flood slows nothing but itself.
const PACKETS_AT_ONCE: usize = 32;
const BYTES_AT_ONCE: usize = 64 << 10;
/// Eight minutes of play, which only a friend who never confirms anything can let pile up.
const MAX_UNCONFIRMED: usize = 10_000;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Packet<M> {
    /// The first on each link. `received` counts the messages of `meeting`.
    Hello {
        name: Name,
        meeting: Option<u64>,
        received: u64,
    },
    Ping {
        tick: u32,
        received: u64,
    },
    Pong {
        tick: u32,
    },
    Message(M),
    /// The last. With an objection, the sender could not accept what it was sent.
    Bye {
        has_objection: bool,
    },
}

pub enum Event<M> {
    /// A new meeting has begun. What was sent before it may not have arrived, and never will.
    Met,
    Message(M),
}

/// The present link.
struct Line {
    link: Link,
    is_greeted: bool,
    last_heard: u32,
    next_ping: u32,
}

pub struct Session<M> {
    door: Door,
    announcement: Announcement,
    friend: Name,
    line: Option<Line>,
    /// In ticks.
    now: u32,
    /// The id of the link on which it began.
    meeting: Option<u64>,
    received: u64,
    confirmed: u64,
    /// The packets that follow the confirmed ones.
    unconfirmed: VecDeque<Vec<u8>>,
    /// Smoothed, in milliseconds.
    round_trip: Option<u32>,
    /// What this poll may still read.
    packets_left: usize,
    bytes_left: usize,
    message: PhantomData<M>,
}

impl<M: Serialize + DeserializeOwned> Session<M> {
    /// The announcement's name is also the one that the friend is told. Fails if it cannot listen.
    pub fn open(
        network: Arc<dyn Network>,
        venue: Venue,
        code: Code,
        announcement: Announcement,
    ) -> Result<Self, Trouble> {
        Ok(Session {
            door: Door::open(network, venue, code)?,
            announcement,
            friend: Name::default(),
            line: None,
            now: 0,
            meeting: None,
            received: 0,
            confirmed: 0,
            unconfirmed: VecDeque::new(),
            round_trip: None,
            packets_left: 0,
            bytes_left: 0,
            message: PhantomData,
        })
    }

    pub fn can_carry(message: &M) -> bool {
        encode(&Packet::Message(message)).len() <= MAX_PACKET
    }

    /// It goes out with the next `flush`, or on the next link.
    pub fn send(&mut self, message: &M) {
        let packet = encode(&Packet::Message(message));
        if let Some(line) = self.line.as_mut().filter(|line| line.is_greeted) {
            line.link.send(&packet);
        }
        self.unconfirmed.push_back(packet);
        if self.unconfirmed.len() > MAX_UNCONFIRMED {
            self.end(Trouble::Violation);
        }
    }

    pub fn flush(&mut self) {
        // A socket that has failed may still hold the friend's last words. Reading finds them, and then the failure.
        if let Some(line) = &mut self.line {
            _ = line.link.flush();
        }
    }

    pub fn tick(&mut self) {
        self.now += 1;
    }

    /// Looks after the door and the link. Then `receive` gives what has come, and `flush` sends the answers.
    pub fn poll(&mut self) {
        self.packets_left = PACKETS_AT_ONCE;
        self.bytes_left = BYTES_AT_ONCE;
        let is_jammed = self.line.as_ref().is_some_and(|line| line.link.is_jammed());
        if is_jammed || self.silence().is_some_and(|ticks| ticks >= TICKS_TO_GIVE_UP) {
            self.lose_link(Trouble::Lost);
        }
        if self.line.is_none() {
            self.door.dial(self.now);
        }
        let is_busy = self.is_linked() && !self.is_late();
        if let Some(mut link) = self.door.poll(is_busy, self.now) {
            let Self { meeting, received, .. } = *self;
            link.send(&encode(&Packet::<&M>::Hello { name: self.announcement.host, meeting, received }));
            self.line = Some(Line { link, is_greeted: false, last_heard: self.now, next_ping: self.now });
        }
        self.door.announce(if self.line.is_none() { Some(&self.announcement) } else { None });

        if let Some(line) = self.line.as_mut().filter(|line| line.is_greeted && line.next_ping <= self.now) {
            line.next_ping = self.now + TICKS_BETWEEN_PINGS;
            line.link.send(&encode(&Packet::<&M>::Ping { tick: self.now, received: self.received }));
        }
    }

    pub fn receive(&mut self) -> Option<Event<M>> {
        while self.packets_left > 0 && self.bytes_left > 0 {
            let outcome = match self.line.as_mut()?.link.receive() {
                Ok(Some(packet)) => self.take_in(&packet),
                Ok(None) => return None,
                Err(trouble) => Err(trouble),
            };
            match outcome {
                Ok(None) => {}
                Ok(event) => return event,
                Err(trouble @ (Trouble::Violation | Trouble::Objection)) => self.end(trouble),
                Err(trouble) => self.lose_link(trouble),
            }
        }
        None
    }

    fn take_in(&mut self, bytes: &[u8]) -> Result<Option<Event<M>>, Trouble> {
        self.packets_left -= 1;
        self.bytes_left = self.bytes_left.saturating_sub(bytes.len());
        let line = self.line.as_mut().ok_or(Trouble::Lost)?;
        line.last_heard = self.now;
        match serde_json::from_slice(bytes).map_err(|_| Trouble::Violation)? {
            Packet::Hello { name, meeting, received } if !line.is_greeted => {
                self.friend = name;
                return self.greet(meeting, received);
            }
            Packet::Bye { has_objection: true } => return Err(Trouble::Objection),
            Packet::Bye { has_objection: false } => return Err(Trouble::Left),
            _ if !line.is_greeted => return Err(Trouble::Violation),
            Packet::Hello { .. } => return Err(Trouble::Violation),
            Packet::Ping { tick, received } => {
                line.link.send(&encode(&Packet::<&M>::Pong { tick }));
                self.confirm(received)?;
            }
            Packet::Pong { tick } => self.time_round_trip(tick),
            Packet::Message(message) => {
                self.received += 1;
                return Ok(Some(Event::Message(message)));
            }
        }
        Ok(None)
    }

    fn greet(&mut self, meeting: Option<u64>, received: u64) -> Result<Option<Event<M>>, Trouble> {
        let goes_on = meeting.is_some() && meeting == self.meeting;
        if goes_on {
            self.confirm(received)?;
        }
        let line = self.line.as_mut().ok_or(Trouble::Lost)?;
        line.is_greeted = true;
        if !self.door.is_shut {
            self.door.trouble = None;
        }
        if goes_on {
            for packet in &self.unconfirmed {
                line.link.send(packet);
            }
            return Ok(None);
        }
        self.meeting = Some(line.link.id);
        self.received = 0;
        self.confirmed = 0;
        self.unconfirmed.clear();
        Ok(Some(Event::Met))
    }

    fn confirm(&mut self, received: u64) -> Result<(), Trouble> {
        let sent = self.confirmed + self.unconfirmed.len() as u64;
        if !(self.confirmed..=sent).contains(&received) {
            return Err(Trouble::Violation);
        }
        self.unconfirmed.drain(..(received - self.confirmed) as usize);
        self.confirmed = received;
        Ok(())
    }

    fn time_round_trip(&mut self, sent: u32) {
        let ticks = self.now.saturating_sub(sent).min(TICKS_TO_GIVE_UP);
        let milliseconds = ticks * 1000 / TICKS_PER_SECOND;
        self.round_trip = Some(self.round_trip.map_or(milliseconds, |before| (before + milliseconds) / 2));
    }

    fn lose_link(&mut self, trouble: Trouble) {
        self.line = None;
        self.round_trip = None;
        if !self.door.is_shut {
            self.door.trouble = Some(trouble);
        }
    }

    /// For good: nothing listens, announces or connects after this. The friend is told.
    pub fn end(&mut self, trouble: Trouble) {
        if let Some(mut line) = self.line.take() {
            let has_objection = matches!(trouble, Trouble::Violation | Trouble::Mismatch);
            line.link.send(&encode(&Packet::<&M>::Bye { has_objection }));
            _ = line.link.flush();
        }
        self.unconfirmed.clear();
        self.door.shut(trouble);
    }

    /// After too many guesses, if the player asks. A host gets a new code, and fails if it cannot listen.
    pub fn reopen(&mut self) -> Result<(), Trouble> {
        self.door = self.door.reopened()?;
        Ok(())
    }

    fn silence(&self) -> Option<u32> {
        self.line.as_ref().map(|line| self.now - line.last_heard)
    }

    pub fn is_linked(&self) -> bool {
        self.line.as_ref().is_some_and(|line| line.is_greeted)
    }

    /// There is a link, but nothing has come over it for a while.
    pub fn is_late(&self) -> bool {
        self.silence().is_some_and(|ticks| ticks >= TICKS_TO_BE_LATE)
    }

    /// There is no link, and there will be none.
    pub fn has_ended(&self) -> bool {
        self.line.is_none() && self.door.is_shut
    }

    /// Why there is no link, if that is known.
    pub fn trouble(&self) -> Option<&Trouble> {
        if self.is_linked() { None } else { self.door.trouble.as_ref() }
    }

    /// Why a host last turned a player away, once.
    pub fn take_turned_away(&mut self) -> Option<Trouble> {
        self.door.turned_away.take()
    }

    /// In milliseconds. It includes the wait for the next poll at each end.
    pub fn round_trip(&self) -> Option<u32> {
        self.round_trip
    }

    /// The same at both ends, and different for every meeting. 0 before the first.
    pub fn meeting_id(&self) -> u64 {
        self.meeting.unwrap_or(0)
    }

    pub fn now(&self) -> u32 {
        self.now
    }

    /// This side's, and then the friend's.
    pub fn names(&self) -> [Name; 2] {
        [self.announcement.host, self.friend]
    }

    pub fn venue(&self) -> &Venue {
        &self.door.venue
    }

    pub fn code(&self) -> &Code {
        &self.door.code
    }

    /// None for a guest, and when nobody is let in any more.
    pub fn invitation(&self) -> Option<Invitation> {
        self.door.invitation()
    }
}

fn encode<M: Serialize>(packet: &Packet<&M>) -> Vec<u8> {
    serde_json::to_vec(packet).expect("our own types fit JSON")
}
