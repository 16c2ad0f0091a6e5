//! Turns the host's signals into events for the screens. A gamepad's buttons stand for keys.

use super::{App, PadKey};
use crate::gfx::Point;
use crate::input::{Button, Event, Key, PadButton, PadChange, PadUse, Signal};
use crate::text::keys as text;
use crate::ui::Device;

/// None unless the signal shows that the player has taken up a device.
fn device_of(signal: Signal) -> Option<Device> {
    match signal {
        Signal::Key { down: true, .. } => Some(Device::Keyboard),
        Signal::Pointer { .. } | Signal::Button { down: true, .. } => Some(Device::Mouse),
        Signal::Gamepad { change: PadChange::Pressed(_), .. } => Some(Device::Pad),
        _ => None,
    }
}

impl App {
    pub fn signal(&mut self, signal: Signal) {
        // A pad reports to every window, and is meant for the one that has the focus.
        if let Some(device) = device_of(signal)
            && (device != Device::Pad || self.is_focused)
        {
            self.cx.ui.set_device(device);
        }
        match signal {
            Signal::Key { key, down } => {
                self.double_clicks.note_key();
                self.key(key, down);
            }
            // A shortcut such as Command+V also reports its letter.
            Signal::Text(_) if self.cx.keyboard.held().contains(&Key::System) => {}
            Signal::Text(character) => self.dispatch(Event::Text(character)),
            Signal::Pointer { x, y } => self.point_at(self.surface.to_scene(Point::new(x, y))),
            Signal::PointerLeft => self.point_at(None),
            Signal::Button { button, down: true } => self.click(button),
            Signal::Button { down: false, .. } => self.end_click(),
            Signal::Wheel(notches) => self.dispatch(Event::Wheel(notches)),
            Signal::Gamepad { pad, change } => self.gamepad(pad, change),
            Signal::Focus(true) => self.gain_focus(),
            Signal::Focus(false) => self.lose_focus(),
        }
    }

    fn key(&mut self, key: Key, down: bool) {
        if let Some(event) = self.cx.keyboard.set_key(key, down) {
            if down {
                self.frames.note_press();
            }
            self.dispatch(event);
        }
    }

    fn gain_focus(&mut self) {
        self.is_focused = true;
        self.cx.look_for_changes();
        self.cx.update();
        self.dispatch(Event::FocusGained);
    }

    fn lose_focus(&mut self) {
        self.is_focused = false;
        // The releases of these keys will go to another window.
        while let Some(&key) = self.cx.keyboard.held().last() {
            self.key(key, false);
        }
        self.dispatch(Event::FocusLost);
    }

    fn point_at(&mut self, point: Option<Point>) {
        let from = self.cx.ui.pointer();
        if point != from {
            self.last_clicked_key = None;
            self.double_clicks.note_pointer(point);
            self.cx.ui.move_pointer(point);
            self.cx.notices.follow_pointer(from, &self.cx.ui);
            self.dispatch(Event::PointerMoved);
        }
    }

    fn click(&mut self, button: Button) {
        self.frames.note_press();
        let hinted_key = match self.screens.last() {
            Some(screen) if button == Button::Left => screen.hints(&self.cx).key_under_pointer(&self.cx.ui),
            _ => None,
        };
        self.end_click();
        let is_admitted = self.double_clicks.admit(self.cx.ui.pointer(), self.now);
        if self.cx.notices.click(&self.cx.ui) {
            self.double_clicks.refuse_second();
            return self.cx.ui.repaint();
        }
        if !is_admitted {
            return;
        }

        let was_in_menu = self.is_in_menu();
        self.cx.ui.refuses_second_click = false;
        match hinted_key {
            Some(key) => self.click_hint(key),
            None => self.dispatch(Event::Click(button)),
        }
        if self.is_in_menu() != was_in_menu || self.cx.ui.refuses_second_click {
            self.double_clicks.refuse_second();
        }
    }

    /// Also true of a game that has a menu or a banner over it.
    fn is_in_menu(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.pad_use() == PadUse::Menu)
    }

    fn click_hint(&mut self, key: Key) {
        // The footer has changed under a player who was clicking repeatedly on another hint.
        if self.last_clicked_key.is_some_and(|last| last != key) {
            return;
        }
        self.clicked_key = Some(key);
        self.last_clicked_key = Some(key);
        self.key(key, true);
    }

    fn end_click(&mut self) {
        match self.clicked_key.take() {
            Some(key) => self.key(key, false),
            None => self.dispatch(Event::ClickEnded),
        }
    }

    fn gamepad(&mut self, pad: usize, change: PadChange) {
        let Some(screen) = self.screens.last() else { return };
        let pad_use = screen.pad_use();
        match change {
            PadChange::Pressed(button) => self.press_pad_button(pad, button, pad_use),
            PadChange::Released(button) => {
                self.release_pad_keys(|held| held.pad == pad && held.button == button)
            }
            PadChange::Connected => self.cx.notices.inform(text::PAD_CONNECTED.of(pad + 1)),
            PadChange::Disconnected => {
                self.release_pad_keys(|held| held.pad == pad);
                // This pauses the game that the pad may have been playing.
                if matches!(pad_use, PadUse::Blocks | PadUse::BlocksForTwo) {
                    self.dispatch(Event::FocusLost);
                }
                self.cx.notices.inform(text::PAD_DISCONNECTED.of(pad + 1));
            }
        }
        self.cx.update();
    }

    fn press_pad_button(&mut self, pad: usize, button: PadButton, pad_use: PadUse) {
        if !self.is_focused {
            return;
        }
        let settings = &self.cx.settings;
        if pad_use == PadUse::Listening {
            self.dispatch(Event::PadButton(button));
        } else if let Some(key) = settings.pad.key(button, pad, pad_use, &settings.keys) {
            self.pad_keys.push(PadKey { pad, button, key });
            self.key(key, true);
        }
    }

    /// A button lets go of the key that it pressed, even if the screen has changed since.
    fn release_pad_keys(&mut self, is_released: impl Fn(&PadKey) -> bool) {
        while let Some(index) = self.pad_keys.iter().position(&is_released) {
            let released = self.pad_keys.remove(index);
            self.key(released.key, false);
        }
    }
}
