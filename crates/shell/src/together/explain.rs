//! Why there is no link, in words.

use crate::net::{Address, MAX_GUESSES, Trouble, VERSION, Venue};
use crate::text::{Phrase, together as text};

/// `friend` is what the other player is called.
pub fn explain(trouble: &Trouble, venue: &Venue, friend: Phrase) -> Phrase {
    let place = match venue {
        Venue::HostNearby(port) | Venue::HostBehind(Address { port, .. }) => text::PORT.of(port),
        Venue::HostAt(address) => Phrase::of(address),
        _ => venue.dialled().first().map(Phrase::of).unwrap_or_default(),
    };
    match trouble {
        Trouble::Refused if venue.relay().is_some() => text::NO_RELAY_THERE.with([place]),
        Trouble::Refused => text::NO_HOST_THERE.with([place]),
        Trouble::NoAnswer => text::NO_ANSWER.with([place]),
        Trouble::UnknownName => text::UNKNOWN_NAME.with([place]),
        Trouble::PortInUse => text::PORT_IN_USE.with([place]),
        Trouble::System(reason) => text::SYSTEM_REFUSES.with([place, Phrase::of(reason)]),
        Trouble::NotRelay => text::NOT_A_RELAY.with([place]),
        Trouble::NotBrickstone => text::NOT_BRICKSTONE.with([place]),
        Trouble::OtherVersion(version) => {
            let message = if *version > VERSION { text::NEWER_VERSION } else { text::OLDER_VERSION };
            message.with([Phrase::of(version), Phrase::of(VERSION)])
        }
        Trouble::Busy => text::BUSY.into(),
        Trouble::WrongCode if venue.is_host() => text::WRONG_CODE_TRIED.into(),
        Trouble::WrongCode => text::WRONG_CODE.into(),
        Trouble::TooManyGuesses if venue.is_host() => text::TOO_MANY_GUESSES.of(MAX_GUESSES),
        Trouble::TooManyGuesses => text::TOO_MANY_PROOFS.of(MAX_GUESSES),
        Trouble::Violation => text::VIOLATION.into(),
        Trouble::Objection => text::OBJECTION.into(),
        Trouble::Mismatch => text::MISMATCH.into(),
        Trouble::OtherGame => text::OTHER_GAME.into(),
        Trouble::Lost => text::LOST.into(),
        Trouble::Left => text::HAS_LEFT.with([friend]),
    }
}
