//! The minifb window, with the best source of input that the platform has.
//!
//! On X11 that is `x11`, which sleeps until an event comes. Elsewhere it is `polled`, helped by `win32` or
//! `macos`.

#[cfg(not(target_os = "macos"))]
mod icon;
#[cfg(target_os = "macos")]
#[expect(unsafe_code, reason = "calls AppKit")]
mod macos;
#[cfg(target_os = "macos")]
#[expect(unsafe_code, reason = "calls AppKit")]
mod macos_drop;
mod monitor;
mod polled;
mod queue;
mod source;
#[cfg(windows)]
#[expect(unsafe_code, reason = "calls Win32")]
mod win32;
#[cfg(all(unix, not(target_os = "macos")))]
#[expect(unsafe_code, reason = "calls Xlib")]
mod x11;

use std::time::Duration;

use minifb::{ScaleMode, WindowOptions};

pub use self::monitor::Monitor;
use self::polled::PolledSource;
use self::source::{InputSource, WindowState};
#[cfg(all(unix, not(target_os = "macos")))]
pub use self::x11::disable_input_methods;
use super::waker::Waker;
use crate::gfx::Size;
use crate::input::Signal;
use crate::store::brought::Brought;

/// Fields drop in this order: the source uses the window, and Windows keeps a pointer to the pixels.
pub struct Window {
    source: Box<dyn InputSource>,
    inner: minifb::Window,
    pixels: Vec<u32>,
    shown_size: Size,
    state: WindowState,
    is_fullscreen: bool,
}

impl Window {
    pub fn open(size: Size, monitor: Monitor) -> Result<Window, String> {
        let options =
            WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..WindowOptions::default() };
        let mut inner = minifb::Window::new("Brickstone", size.w as usize, size.h as usize, options)
            .map_err(describe_error)?;
        // minifb would sleep after reading input, which makes the input a frame old.
        inner.set_target_fps(0);
        Ok(Window {
            source: attach_source(&mut inner, monitor),
            inner,
            pixels: Vec::new(),
            shown_size: Size::default(),
            state: WindowState::default(),
            is_fullscreen: false,
        })
    }

    /// Appends the input since the last call, without waiting.
    pub fn read(&mut self, signals: &mut Vec<Signal>) {
        self.source.read(&mut self.inner, signals, &mut self.state);
    }

    /// What has been dropped on the window since the last call.
    pub fn take_drops(&mut self) -> Vec<Brought> {
        std::mem::take(&mut self.state.drops)
    }

    /// Returns when there may be something to do, or after `timeout`.
    pub fn wait(&mut self, timeout: Option<Duration>) {
        // Showing a picture also reads minifb's events, so a resize or a close may have come already.
        if self.is_open() && !self.needs_picture() {
            self.source.wait(timeout);
        }
    }

    pub fn waker(&self) -> Waker {
        self.source.waker()
    }

    pub fn set_fullscreen(&mut self, on: bool) {
        if self.is_fullscreen != on {
            self.is_fullscreen = on;
            self.source.set_fullscreen(&self.inner, on);
        }
    }

    pub fn is_open(&self) -> bool {
        self.inner.is_open() && !self.state.is_destroyed
    }

    /// Windows reports no size for a minimised window. It then counts as keeping the size that it had.
    pub fn size(&self) -> Size {
        match self.inner.get_size() {
            (0, _) | (_, 0) => self.shown_size,
            (w, h) => Size::new(w as i32, h as i32),
        }
    }

    pub fn needs_picture(&self) -> bool {
        self.state.needs_redraw || self.size() != self.shown_size
    }

    pub fn show(&mut self, size: Size, paint: impl FnOnce(&mut [u32])) -> Result<(), String> {
        // Resizing may move the buffer. That is safe only here, where minifb's next call gets the new address.
        self.pixels.resize(size.area(), 0);
        paint(&mut self.pixels);

        self.shown_size = size;
        self.state.needs_redraw = false;
        self.state.was_shown = true;
        self.inner.update_with_buffer(&self.pixels, size.w as usize, size.h as usize).map_err(describe_error)
    }
}

#[cfg(all(unix, not(target_os = "macos")))]
fn attach_source(window: &mut minifb::Window, monitor: Monitor) -> Box<dyn InputSource> {
    // The variable lets polling be tested on X11.
    if std::env::var_os("BRICKSTONE_POLL").is_none()
        && let Some(connection) = monitor.connection
        && let Some(source) = x11::X11Source::attach(window, connection)
    {
        return Box::new(source);
    }
    Box::new(PolledSource::attach(window))
}

#[cfg(any(windows, target_os = "macos"))]
fn attach_source(window: &mut minifb::Window, _: Monitor) -> Box<dyn InputSource> {
    Box::new(PolledSource::attach(window))
}

fn describe_error(error: minifb::Error) -> String {
    match error {
        minifb::Error::WindowCreate(cause) => format!("cannot open a window: {}", describe_cause(cause)),
        other => format!("cannot draw in the window: {other:?}"),
    }
}

/// Adds to minifb's words what a player needs to put the two common failures right.
fn describe_cause(cause: String) -> String {
    if cause.contains("XOpenDisplay") {
        match std::env::var("DISPLAY") {
            Ok(name) if !name.is_empty() => format!("the display {name:?} does not answer"),
            _ => "there is no display (DISPLAY is not set)".to_owned(),
        }
    } else if cause.contains("failed to load") {
        format!("libX11 and libXcursor are needed to use a display ({cause})")
    } else {
        cause
    }
}
