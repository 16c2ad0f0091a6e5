//! What is dropped on the window or pasted into it.

use super::App;
use super::launch::open;
use crate::input::{Event, PadUse, Scope};
use crate::net::Invitation;
use crate::screens::{Navigation, Place, Route};
use crate::services::opener::Arrival;
use crate::services::skins::Slot;
use crate::store::file_name;
use crate::store::incoming::brought::{Brought, Sorted};
use crate::store::incoming::identify::Content;
use crate::text::{Phrase, common, together};

impl App {
    pub fn bring(&mut self, brought: Brought) {
        self.cx.opener.bring(brought, &mut self.cx.notices);
        self.cx.update();
    }

    /// Returns whether the event was the shortcut, on a screen that has no use of its own for it.
    pub(super) fn obey_paste(&mut self, event: Event) -> bool {
        let (Event::Press(press), Some(screen)) = (event, self.screens.last()) else { return false };
        if !press.is_paste() || screen.pastes_itself() {
            return false;
        }
        if matches!(screen.pad_use(), PadUse::Menu | PadUse::Gomoku) {
            self.cx.opener.paste(&mut self.cx.notices);
            return true;
        }
        // In play, Ctrl may well be held for a move.
        let scope = if screen.pad_use() == PadUse::BlocksForTwo { Scope::Shared } else { Scope::Blocks };
        if self.cx.settings.keys.command(press.key, scope).is_none() {
            self.cx.notices.inform(common::PAUSE_TO_PASTE);
        }
        false
    }

    pub(super) fn collect_arrival(&mut self) {
        let Some(screen) = self.screens.last_mut() else { return };
        let Some(arrival) = self.cx.opener.take(&mut self.cx.notices) else { return };
        self.cx.ui.repaint();
        if screen.receive(&arrival, &mut self.cx) {
            return self.navigate();
        }
        let is_on_stage = screen.place() == Place::Stage;
        let Arrival { brought, sorted } = arrival;
        // To open anything else would leave the friend alone.
        let is_skin_in_play = is_on_stage && matches!(sorted, Ok(Sorted::Pictures));
        if !is_skin_in_play && self.screens.iter().any(|screen| screen.is_meeting()) {
            self.cx.notices.inform(together::LEAVE_TO_OPEN);
            return self.navigate();
        }
        if let Brought::Text(text) = &brought
            && let Some(invitation) = Invitation::find(text)
        {
            self.go_home();
            self.cx.go_to(Route::Together);
            self.cx.go_to(Route::Invited(invitation.to_string()));
            return self.navigate();
        }
        match sorted {
            Err(reason) => self.cx.notices.warn(reason),
            Ok(Sorted::Pictures) => {
                // A game of blocks shows the new skin best, and so stays.
                if !is_on_stage {
                    self.go_home();
                    self.cx.go_to(Route::Picker(Slot::Skin));
                }
                self.cx.library.import(Slot::Skin, brought, &self.cx.skins, &mut self.cx.notices);
            }
            Ok(Sorted::Other(content, stamp)) => {
                self.go_home();
                if let Some(notice) = left_out(&brought, &content) {
                    self.cx.notices.inform(notice);
                }
                open(brought, content, stamp, &mut self.cx);
            }
        }
        self.navigate();
    }

    /// The screens that close save their games, before any other is opened.
    fn go_home(&mut self) {
        self.cx.go(Navigation::Home);
        self.navigate();
    }
}

fn left_out(brought: &Brought, content: &Content) -> Option<Phrase> {
    match brought {
        Brought::Files(paths) if paths.len() > 1 && !matches!(content, Content::Pack(_)) => {
            Some(common::ONLY_THE_FIRST.of(file_name(&paths[0])))
        }
        _ => None,
    }
}
