//! Keys, the text that they type, and the focus.

use std::time::{Duration, Instant};

use x11_dl::xlib::{self, XEvent};

use super::connection::Connection;
use super::grab::{Grab, KEY_CHECK_INTERVAL};
use super::input_method::{self, InputMethod};
use super::keys;
use crate::host::window::held_keys::HeldKeys;
use crate::input::Signal;

pub struct Keyboard {
    window: xlib::Window,
    input_method: Option<InputMethod>,
    /// The input method has been opened again, for all of Unicode.
    composes_all: bool,
    /// By their codes.
    held_keys: HeldKeys<u8>,
    grab: Grab,
}

impl Keyboard {
    /// # Safety
    /// `window` must be on the connection's display. Every later call must get the same connection, `close` last.
    pub unsafe fn open(connection: &Connection, window: xlib::Window) -> Keyboard {
        // SAFETY: as the caller promises.
        let input_method = unsafe { InputMethod::open(connection, window) };
        input_method::use_unicode_locale();
        Keyboard { window, input_method, composes_all: false, held_keys: HeldKeys::new(), grab: Grab::None }
    }

    pub fn close(&mut self, connection: &Connection) {
        if let Some(input_method) = self.input_method.take() {
            input_method.close(&connection.xlib);
        }
    }

    /// How soon `watch_grab` must be called, even if no event comes.
    pub fn time_to_watch(&self) -> Option<Duration> {
        self.grab.is_short().then_some(KEY_CHECK_INTERVAL)
    }

    pub fn watch_grab(&mut self, connection: &Connection, signals: &mut Vec<Signal>) {
        if self.grab.is_short() {
            self.release_keys_that_are_up(connection, signals);
        }
        if self.grab.becomes_long(Instant::now()) {
            signals.push(Signal::Focus(false));
        }
    }

    pub fn translate_key(&mut self, connection: &Connection, mut event: XEvent, signals: &mut Vec<Signal>) {
        let down = event.get_type() == xlib::KeyPress;
        let code = xlib::XKeyEvent::from(event).keycode as u8;
        self.held_keys.set(code, down);
        signals.extend(key_signal(connection, code, down));
        if !down {
            return;
        }
        if !self.composes_all && input_method::starts_composing(&connection.xlib, event) {
            self.reopen_input_method(connection);
        }
        if let Some(input_method) = &self.input_method {
            let text = input_method.typed_text(&connection.xlib, &mut event);
            signals.extend(text.chars().map(Signal::Text));
        }
    }

    /// The old one stays if Xlib does not know the locale.
    fn reopen_input_method(&mut self, connection: &Connection) {
        self.composes_all = true;
        // SAFETY: the window is on this display, and `close` closes the input method before the connection.
        if let Some(new) = unsafe { InputMethod::open(connection, self.window) }
            && let Some(old) = self.input_method.replace(new)
        {
            old.close(&connection.xlib);
        }
    }

    pub fn translate_focus(
        &mut self,
        connection: &Connection,
        event: xlib::XFocusChangeEvent,
        signals: &mut Vec<Signal>,
    ) {
        // With no window manager, X also reports the pointer entering and leaving as a change of focus.
        if event.detail == xlib::NotifyPointer {
            return;
        }
        let has_focus = event.type_ == xlib::FocusIn;
        match (event.mode, has_focus) {
            (xlib::NotifyGrab, false) => self.grab = Grab::starting(Instant::now()),
            (xlib::NotifyUngrab, true) => self.end_grab(connection, signals),
            (xlib::NotifyGrab | xlib::NotifyUngrab, _) => {}
            _ => {
                // Alt+Tab moves the focus during its grab, whose end is then reported to another window.
                self.grab = Grab::None;
                signals.push(Signal::Focus(has_focus));
            }
        }
    }

    fn end_grab(&mut self, connection: &Connection, signals: &mut Vec<Signal>) {
        if std::mem::take(&mut self.grab) == Grab::Long {
            signals.push(Signal::Focus(true));
        }
        self.release_keys_that_are_up(connection, signals);
    }

    fn release_keys_that_are_up(&mut self, connection: &Connection, signals: &mut Vec<Signal>) {
        let bits = connection.keys_down();
        let is_up = |code: u8| bits[usize::from(code / 8)] >> (code % 8) & 1 == 0;
        for code in self.held_keys.take_released(is_up) {
            signals.extend(key_signal(connection, code, false));
        }
    }
}

fn key_signal(connection: &Connection, code: u8, down: bool) -> Option<Signal> {
    let key = keys::identify(code, connection.unshifted_symbol(code))?;
    Some(Signal::Key { key, down })
}
