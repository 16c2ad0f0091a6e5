//! The prompts of a guest: for an invitation or an address, and for a code.

use super::start::meet;
use crate::net::{Address, Code, GAME_PORT, Invitation, Venue};
use crate::screens::Context;
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::text::{Phrase, together as text};
use crate::together::Plan;

/// `text` is what the field begins with.
pub fn invitation_prompt(text: &str) -> Prompt {
    Prompt::for_text(text::INVITATION, text::INVITATION_ADVICE, text, |typed, cx| {
        if let Some(invitation) = Invitation::find(&typed) {
            join(invitation.guests_venue(), invitation.code, cx)
        } else if Invitation::is_begun_in(&typed) {
            Err(text::BAD_INVITATION.into())
        } else if Code::parse(&typed).is_some() {
            Err(text::CODE_WITHOUT_ADDRESS.into())
        } else {
            let address = Address::parse(&typed, GAME_PORT).ok_or(text::NOT_AN_INVITATION)?;
            cx.open(code_prompt(Venue::Join(vec![address])));
            Ok(Accepted::Done)
        }
    })
}

pub fn code_prompt(venue: Venue) -> Prompt {
    Prompt::for_text(text::CODE, text::CODE_ADVICE, "", move |typed, cx| {
        if let Some(invitation) = Invitation::find(&typed) {
            return join(invitation.guests_venue(), invitation.code, cx);
        }
        let limits = [Code::DIGITS.start(), Code::DIGITS.end()].map(Phrase::of);
        join(venue.clone(), Code::parse(&typed).ok_or(text::BAD_CODE.with(limits))?, cx)
    })
}

fn join(venue: Venue, code: Code, cx: &mut Context) -> Result<Accepted, Phrase> {
    meet(venue, Some(code), None, Plan::Join, cx).map(|()| Accepted::Done)
}
