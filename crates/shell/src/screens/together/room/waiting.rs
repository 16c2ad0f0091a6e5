//! The dialog while there is no friend: the code to tell them, or why there is no link.

use super::presence::Presence;
use crate::gfx::{Canvas, Size};
use crate::input::{Event, Key};
use crate::net::{Invitation, Trouble, Venue};
use crate::screens::Context;
use crate::screens::blocks::game_menu::{GameMenu, Item};
use crate::text::{Msg, Phrase, together as text};
use crate::together::{Activity, Meeting, explain};
use crate::ui::{Hints, Symbol};

// Lengths in unscaled pixels.
const WIDTH: i32 = 440;
const CODE_HEIGHT: i32 = 68;
const WORDS_HEIGHT: i32 = 112;
/// A longer address loses its middle.
const MAX_ADDRESS_CHARS: usize = 48;

const COPY: Item = Item::new(Symbol::Copy, text::COPY_INVITATION, text::COPY_INVITATION_HELP);
const OTHER_CODE: Item = Item::new(Symbol::Keys, text::OTHER_CODE, text::OTHER_CODE_HELP);
const NEW_CODE: Item = Item::new(Symbol::Again, text::NEW_CODE, text::NEW_CODE_HELP);
const TRY_AGAIN: Item = Item::new(Symbol::Again, text::TRY_AGAIN, text::TRY_AGAIN_HELP);
pub const LEAVE: Item = Item::new(Symbol::Cross, text::LEAVE, text::LEAVE_HELP);

#[derive(Clone, Copy)]
pub enum Choice {
    Copy,
    OtherCode,
    Reopen,
    Leave,
}

pub struct Waiting {
    /// What it was made for.
    state: (Option<Trouble>, bool),
    /// A host's, while it lets anyone in.
    code: Option<String>,
    cause: Option<Phrase>,
    advice: Phrase,
    menu: GameMenu<Choice>,
}

fn state(meeting: &Meeting) -> (Option<Trouble>, bool) {
    (meeting.session.trouble().cloned(), meeting.session.has_ended())
}

impl Waiting {
    pub fn new(meeting: &Meeting, presence: Presence) -> Waiting {
        let session = &meeting.session;
        let invitation = session.invitation();
        let mut choices = Vec::new();
        if invitation.is_some() {
            choices.push((COPY, Choice::Copy));
        } else if session.trouble() == Some(&Trouble::WrongCode) {
            choices.push((OTHER_CODE, Choice::OtherCode));
        } else if session.trouble() == Some(&Trouble::TooManyGuesses) {
            choices.push((if session.venue().is_host() { NEW_CODE } else { TRY_AGAIN }, Choice::Reopen));
        }
        choices.push((LEAVE, Choice::Leave));

        let code_height = if invitation.is_some() { CODE_HEIGHT } else { 0 };
        let cause =
            session.trouble().map(|trouble| explain(trouble, session.venue(), presence.names[1].into()));
        Waiting {
            state: state(meeting),
            code: invitation.as_ref().map(|invitation| invitation.code.to_string()),
            cause: cause.map(|cause| cause.abridged(MAX_ADDRESS_CHARS)),
            advice: advice(meeting, invitation).abridged(MAX_ADDRESS_CHARS),
            menu: GameMenu::for_results(
                title(meeting),
                choices,
                Size::new(WIDTH, code_height + WORDS_HEIGHT),
            ),
        }
    }

    pub fn is_up_to_date(&self, meeting: &Meeting) -> bool {
        self.state.0.as_ref() == meeting.session.trouble() && self.state.1 == meeting.session.has_ended()
    }

    pub fn handle(&mut self, event: Event, cx: &mut Context) -> Option<Choice> {
        if event.key() == Some(Key::Escape) { Some(Choice::Leave) } else { self.menu.handle(event, cx) }
    }

    pub fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let mut body = self.menu.paint(canvas, cx);
        if let Some(code) = &self.code {
            let plate = body.cut_top_and_gap(ui.px(CODE_HEIGHT - 8), ui.px(8));
            canvas.fill(plate, ui.theme.ground);
            ui.sunken_frame(canvas, plate);
            let font = ui.font(64).trimmed().fitted(ui.small().size(), code, plate.w - ui.px(16));
            canvas.text(plate, font.colored(ui.theme.accent).centred(), code);
        }
        if let Some(cause) = &self.cause {
            let (font, words) = (ui.small().colored(ui.theme.caution), ui.phrase(cause));
            let area = body.cut_top_and_gap(ui.paragraph_height(font, &words, body.w), ui.px(4));
            ui.paragraph(canvas, area, font, &words);
        }
        ui.paragraph(canvas, body, ui.small().colored(ui.theme.text), &ui.phrase(&self.advice));
    }

    pub fn hints(&self) -> Hints {
        self.menu.hints()
    }
}

fn title(meeting: &Meeting) -> Msg {
    let session = &meeting.session;
    let has_game = !matches!(meeting.activity, Activity::None);
    match (session.venue().is_host(), session.has_ended()) {
        (true, false) => text::WAITING,
        (false, false) if !has_game => text::JOINING,
        (false, true) if !has_game => text::CANNOT_JOIN,
        _ => text::NOT_CONNECTED,
    }
}

fn advice(meeting: &Meeting, invitation: Option<Invitation>) -> Phrase {
    let session = &meeting.session;
    let venue = session.venue();
    let place = invitation.as_ref().map_or(venue.dialled(), |invitation| &invitation.addresses).first();
    let place = place.map(Phrase::of).unwrap_or_default();
    let has_kept_game = meeting.has_open_game();
    let next = match venue {
        _ if session.has_ended() => None,
        Venue::HostNearby(_) | Venue::HostAt(_) | Venue::HostBehind(_) | Venue::HostAtRelay(_)
            if has_kept_game =>
        {
            None
        }
        Venue::HostNearby(_) => Some(text::TELL_NEARBY),
        Venue::HostAt(_) | Venue::HostBehind(_) => Some(text::TELL_ADDRESS),
        Venue::HostAtRelay(_) => Some(text::TELL_RELAY),
        _ if session.trouble().is_some() => Some(text::TRYING_AGAIN),
        Venue::Join(_) => Some(text::CONNECTING),
        Venue::JoinAtRelay(_) => Some(text::AT_THE_RELAY),
    };
    let kept = has_kept_game.then(|| text::GAME_IS_KEPT.into());
    Phrase::paragraph(kept.into_iter().chain(next.map(|message| message.with([place]))))
}

pub fn copy_invitation(meeting: &Meeting, cx: &mut Context) {
    let Some(invitation) = meeting.session.invitation() else { return };
    if cx.desktop.copy(&invitation.to_string()) {
        cx.notices.inform(text::INVITATION_COPIED);
    } else {
        cx.notices.warn(text::CANNOT_COPY.of(invitation));
    }
}
