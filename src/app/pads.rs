//! Gamepads reach the screens as the keys that their buttons stand for.

use super::App;
use crate::input::{Event, PadChange, PadUse};
use crate::text::keys as text;

impl App {
    pub(super) fn hear_pad(&mut self, pad: usize, change: PadChange) {
        let Some(wanted) = self.screens.last().map(|screen| screen.pad_use()) else { return };
        // A button lets go of the key that it pressed, even if the screen has changed since.
        let is_let_go = |&mut (own, button, _): &mut _| {
            own == pad && [PadChange::Released(button), PadChange::Disconnected].contains(&change)
        };
        for (.., key) in self.pad_keys.extract_if(.., is_let_go).collect::<Vec<_>>() {
            self.key(key, false);
        }
        match change {
            PadChange::Pressed(_) if !self.is_focused => {}
            PadChange::Pressed(button) if wanted == PadUse::Listening => {
                self.dispatch(Event::PadButton(button))
            }
            PadChange::Pressed(button) => {
                if let Some(key) = self.cx.settings.pad.key(button, pad, wanted, &self.cx.settings.keys) {
                    self.pad_keys.push((pad, button, key));
                    self.key(key, true);
                }
            }
            PadChange::Released(_) => {}
            PadChange::Connected => self.cx.notices.tell(text::PAD_CONNECTED.of(pad + 1)),
            PadChange::Disconnected => {
                // A game that it may have been playing pauses.
                if matches!(wanted, PadUse::Blocks | PadUse::BlocksForTwo) {
                    self.dispatch(Event::FocusLost);
                }
                self.cx.notices.tell(text::PAD_DISCONNECTED.of(pad + 1));
            }
        }
        self.cx.update();
    }
}
