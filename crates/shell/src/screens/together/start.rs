//! Beginning a meeting. Until this is called, nothing listens, announces or connects.

use crate::net::{Code, Venue};
use crate::player::Name;
use crate::screens::{Context, Route};
use crate::text::{Phrase, together as text};
use crate::together::{Meeting, Plan, explain};

/// Without a code it draws one, and without a name it takes the player's. The error says why it cannot begin.
pub fn meet(
    venue: Venue,
    code: Option<Code>,
    name: Option<Name>,
    plan: Plan,
    cx: &mut Context,
) -> Result<(), Phrase> {
    if !plan.can_be_sent() {
        return Err(text::BRICKS_TOO_LARGE.into());
    }
    let network = cx.desktop.network();
    let is_waited_for = code.is_none();
    let code = code.unwrap_or_else(|| Code::from_random(network.random()));
    let name = name.unwrap_or(cx.progress.together.get().name);
    let meeting = Meeting::open(network, venue.clone(), code, name, plan)
        .map_err(|trouble| explain(&trouble, &venue, Phrase::default()))?;
    cx.go_to(Route::Room { meeting: Box::new(meeting), is_waited_for });
    Ok(())
}
