//! The options of both games for playing with a friend at another computer.

use clap::Args;

use super::failure::Failure;
use crate::app::MeetingOptions;
use crate::net::{Address, Code, GAME_PORT, Invitation, Venue};
use crate::player::Name;

#[derive(Args)]
pub struct MeetingArgs {
    /// Wait here for a friend at another computer; or host an invitation's game
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = parse_place, conflicts_with_all = ["join", "opponent"])]
    host: Option<Place>,
    /// Join the game that a friend hosts there, or that of an invitation
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = parse_place, conflicts_with = "opponent")]
    join: Option<Place>,
    /// The digits that let the friend in (a host without them draws six)
    #[arg(long, value_name = "CODE", value_parser = parse_code)]
    code: Option<Code>,
    /// What the friend calls you
    #[arg(long, value_name = "NAME", value_parser = parse_name)]
    name: Option<Name>,
}

#[derive(Clone)]
enum Place {
    Address(Address),
    Invitation(Invitation),
}

fn parse_place(text: &str) -> Result<Place, &'static str> {
    if Invitation::is_begun_in(text) {
        Invitation::find(text).map(Place::Invitation).ok_or("the invitation is cut short or changed")
    } else {
        Address::parse(text, GAME_PORT)
            .map(Place::Address)
            .ok_or("expected an address such as 192.168.1.5:47825")
    }
}

fn parse_code(text: &str) -> Result<Code, String> {
    Code::parse(text).ok_or(format!("expected {} to {} digits", Code::DIGITS.start(), Code::DIGITS.end()))
}

fn parse_name(text: &str) -> Result<Name, String> {
    Name::typed(text).ok_or(format!("expected at most {} characters", Name::MAX_CHARS))
}

impl MeetingArgs {
    /// None for a game at one computer.
    pub fn to_options(&self) -> Result<Option<MeetingOptions>, Failure> {
        let refuse = |reason: &str| Err(Failure::Usage(reason.to_owned()));
        let (venue, code) = match (self.host.clone(), self.join.clone(), self.code.clone()) {
            (None, None, None) if self.name.is_none() => return Ok(None),
            (None, None, _) => return refuse("--code and --name need --host or --join"),
            (Some(Place::Address(address)), _, code) => (Venue::HostAt(address), code),
            (Some(Place::Invitation(invitation)), _, None) => {
                (invitation.hosts_venue(), Some(invitation.code))
            }
            (_, Some(Place::Address(_)), None) => return refuse("--join: it needs --code"),
            (_, Some(Place::Address(address)), code) => (Venue::Join(vec![address]), code),
            (_, Some(Place::Invitation(invitation)), None) => {
                (invitation.guests_venue(), Some(invitation.code))
            }
            (.., Some(_)) => return refuse("--code: the invitation holds one already"),
        };
        Ok(Some(MeetingOptions { venue, code, name: self.name }))
    }
}
