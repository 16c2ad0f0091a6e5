//! The minifb window, with the best source of input that the platform has.
//!
//! On X11 that is `x11`, which sleeps until an event comes. Elsewhere it is `polled`.

mod held_keys;
#[cfg(not(target_os = "macos"))]
mod icon;
mod monitor;
#[expect(unsafe_code, reason = "lends the window's handle")]
mod parent;
mod polled;
mod source;
#[cfg(all(unix, not(target_os = "macos")))]
#[expect(unsafe_code, reason = "calls Xlib")]
mod x11;

use std::time::Duration;

use minifb::{ScaleMode, WindowOptions};

pub use self::monitor::Monitor;
pub use self::parent::Parent;
use self::polled::PolledSource;
pub use self::source::TimedSignal;
use self::source::{InputSource, WindowState};
#[cfg(all(unix, not(target_os = "macos")))]
pub use self::x11::disable_input_methods;
use super::waker::Waker;
use crate::app::WindowMode;
use crate::gfx::Size;
use crate::store::incoming::brought::Brought;

/// Fields drop in this order: the source uses the window, and Windows keeps a pointer to the pixels.
pub struct Window {
    source: Box<dyn InputSource>,
    inner: minifb::Window,
    pixels: Vec<u32>,
    shown_size: Size,
    state: WindowState,
    /// The last that `take_new_mode` gave.
    known_mode: WindowMode,
    /// As last asked for, by us or by another program.
    is_fullscreen: bool,
}

impl Window {
    pub fn open(size: Size, mut monitor: Monitor) -> Result<Window, String> {
        let has_alpha = monitor.needs_alpha().map_err(|cause| format!("cannot open a window: {cause}"))?;
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            // minifb allows transparency only without a border. The source asks for that back.
            transparency: has_alpha,
            borderless: has_alpha,
            ..WindowOptions::default()
        };
        let make_window = || minifb::Window::new("Brickstone", size.w as usize, size.h as usize, options);
        let mut inner = monitor.with_class(size, make_window).map_err(describe_error)?;
        // minifb would sleep after reading input, which makes the input a frame old.
        inner.set_target_fps(0);
        Parent::remember(&inner);

        let mut state = WindowState { has_alpha, ..WindowState::default() };
        Ok(Window {
            source: attach_source(&mut inner, monitor, &mut state),
            inner,
            pixels: Vec::new(),
            shown_size: Size::default(),
            state,
            known_mode: WindowMode::Normal,
            is_fullscreen: false,
        })
    }

    /// Appends the input since the last call, without waiting.
    pub fn read(&mut self, signals: &mut Vec<TimedSignal>) {
        self.source.read(&mut self.inner, signals, &mut self.state);
    }

    /// What has been dropped on the window since the last call.
    pub fn take_drops(&mut self) -> Vec<Brought> {
        std::mem::take(&mut self.state.drops)
    }

    /// The mode, if it has changed since the last call. The player may have changed it through the system.
    pub fn take_new_mode(&mut self) -> Option<WindowMode> {
        if self.known_mode == self.state.mode {
            return None;
        }
        self.known_mode = self.state.mode;
        self.is_fullscreen = self.known_mode == WindowMode::Fullscreen;
        Some(self.known_mode)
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
        if self.state.has_alpha {
            for pixel in &mut self.pixels {
                *pixel |= 0xff00_0000;
            }
        }

        self.shown_size = size;
        self.state.needs_redraw = false;
        self.state.was_shown = true;
        self.inner.update_with_buffer(&self.pixels, size.w as usize, size.h as usize).map_err(describe_error)
    }
}

#[cfg(all(unix, not(target_os = "macos")))]
fn attach_source(
    window: &mut minifb::Window,
    monitor: Monitor,
    state: &mut WindowState,
) -> Box<dyn InputSource> {
    // The variable lets polling be tested on X11.
    if std::env::var_os("BRICKSTONE_POLL").is_none()
        && let Some(connection) = monitor.connection
        && let Some(source) = x11::X11Source::attach(window, connection, state)
    {
        return Box::new(source);
    }
    Box::new(PolledSource::attach(window))
}

#[cfg(any(windows, target_os = "macos"))]
fn attach_source(window: &mut minifb::Window, _: Monitor, _: &mut WindowState) -> Box<dyn InputSource> {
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
