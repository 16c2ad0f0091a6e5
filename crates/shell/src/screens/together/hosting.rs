//! The rows that begin each game's form for hosting: the button, and how the friend is to reach it.

use super::start::meet;
use crate::net::{Address, GAME_PORT, RELAY_PORT, Relay, RoomId, Venue};
use crate::screens::Context;
use crate::screens::dialogs::form::{Change, Rows, cycled, row};
use crate::screens::dialogs::prompt::{Accepted, Prompt};
use crate::store::together::{Preferences, Way};
use crate::text::{Msg, Phrase, together as text};
use crate::together::Plan;
use crate::ui::Row;

const WAYS: [Way; 3] = [Way::Nearby, Way::Address, Way::Relay];

/// An address that one of the ways needs.
#[derive(Clone, Copy)]
struct Field {
    label: Msg,
    advice: Msg,
    usual_port: u16,
    value: fn(&mut Preferences) -> &mut Option<Address>,
}

const OWN_ADDRESS: Field = Field {
    label: text::ADDRESS,
    advice: text::ADDRESS_ADVICE,
    usual_port: GAME_PORT,
    value: |preferences| &mut preferences.address,
};

const RELAY: Field = Field {
    label: text::RELAY,
    advice: text::RELAY_ADVICE,
    usual_port: RELAY_PORT,
    value: |preferences| &mut preferences.relay,
};

pub fn change_preferences(change: impl Fn(&mut Preferences) + Send + Sync + 'static, cx: &mut Context) {
    cx.progress.together.change(Box::new(change), &mut cx.autosave);
}

pub fn rows(plan: fn(&mut Context) -> Plan, cx: &Context) -> Rows {
    let way = cx.progress.together.get().way;
    let (name, help, field) = match way {
        Way::Nearby => (text::WAY_NEARBY, text::WAY_NEARBY_HELP, None),
        Way::Address => (text::WAY_ADDRESS, text::WAY_ADDRESS_HELP, Some(OWN_ADDRESS)),
        Way::Relay => (text::WAY_RELAY, text::WAY_RELAY_HELP, Some(RELAY)),
    };
    let change_way = move |cx: &mut Context, step| {
        change_preferences(move |preferences| preferences.way = cycled(&WAYS, &way, step), cx)
    };
    let mut rows = vec![
        row(text::HOST, move |cx, _| host(plan, cx)).primary().help(text::HOST_HELP),
        row(text::WAY, change_way).choice(name).help(help),
    ];
    rows.extend(field.map(|field| field.row(cx)));
    rows
}

fn host(plan: fn(&mut Context) -> Plan, cx: &mut Context) {
    let venue = match cx.progress.together.get().clone() {
        Preferences { way: Way::Nearby, .. } => Venue::HostNearby(GAME_PORT),
        Preferences { way: Way::Address, address: Some(address), .. } => Venue::HostBehind(address),
        Preferences { way: Way::Address, .. } => return OWN_ADDRESS.ask(cx),
        Preferences { way: Way::Relay, relay: Some(address), .. } => {
            Venue::HostAtRelay(Relay { address, room: RoomId(cx.desktop.network().random()) })
        }
        Preferences { way: Way::Relay, .. } => return RELAY.ask(cx),
    };
    if let Err(reason) = meet(venue, None, None, plan(cx), cx) {
        cx.notices.warn(reason);
    }
}

impl Field {
    fn text(self, cx: &Context) -> Option<String> {
        (self.value)(&mut cx.progress.together.get().clone()).as_ref().map(Address::to_string)
    }

    fn row(self, cx: &Context) -> Row<Change> {
        let shown = self.text(cx).map_or(text::NOT_SET.into(), Phrase::Verbatim);
        row(self.label, move |cx, _| self.ask(cx)).link(shown).help(self.advice)
    }

    fn ask(self, cx: &mut Context) {
        let before = self.text(cx).unwrap_or_default();
        cx.open(Prompt::for_text(self.label, self.advice, &before, move |typed, cx| {
            let address = Address::parse(&typed, self.usual_port).filter(|address| address.port != 0);
            if address.is_none() && !typed.is_empty() {
                return Err(text::BAD_ADDRESS.into());
            }
            change_preferences(move |preferences| (self.value)(preferences).clone_from(&address), cx);
            Ok(Accepted::Done)
        }));
    }
}
