//! The minifb window, with the best source of input that the platform has.

use std::sync::Arc;
use std::time::Duration;

use minifb::{ScaleMode, WindowOptions};

use super::polled::Polled;
use super::workers::Waker;
use crate::gfx::Size;
use crate::input::Signal;

/// What became of the window itself, as far as a source can tell.
#[derive(Default)]
pub struct Status {
    /// The system has forgotten the picture.
    pub uncovered: bool,
    pub closed: bool,
    /// A picture was shown since the last `read`, which makes minifb take in events.
    pub was_shown: bool,
}

pub trait Source {
    /// Appends what has happened since the last call, without waiting.
    fn read(&mut self, window: &mut minifb::Window, signals: &mut Vec<Signal>, status: &mut Status);

    /// Returns when there may be something to read, or after `limit`.
    fn wait(&mut self, limit: Option<Duration>);

    /// Lets another thread end a wait. A source that never waits long needs none.
    fn waker(&self) -> Waker {
        Arc::new(|| {})
    }

    fn set_fullscreen(&mut self, window: &minifb::Window, on: bool);
}

/// Fields drop in this order: the source uses the window, and Windows keeps a pointer to the pixels.
pub struct Window {
    source: Box<dyn Source>,
    inner: minifb::Window,
    pixels: Vec<u32>,
    shown: Size,
    status: Status,
    is_fullscreen: bool,
}

impl Window {
    pub fn open(size: Size) -> Result<Window, String> {
        let options =
            WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..WindowOptions::default() };
        let mut inner =
            minifb::Window::new("Brickstone", size.w as usize, size.h as usize, options).map_err(explain)?;
        // minifb would sleep after reading input, which makes it a frame old.
        inner.set_target_fps(0);
        let source = best_source(&mut inner);
        Ok(Window {
            source,
            inner,
            pixels: Vec::new(),
            shown: Size::default(),
            status: Status::default(),
            is_fullscreen: false,
        })
    }

    pub fn read(&mut self, signals: &mut Vec<Signal>) {
        self.source.read(&mut self.inner, signals, &mut self.status);
    }

    pub fn waker(&self) -> Waker {
        self.source.waker()
    }

    pub fn set_fullscreen(&mut self, on: bool) {
        if std::mem::replace(&mut self.is_fullscreen, on) != on {
            self.source.set_fullscreen(&self.inner, on);
        }
    }

    pub fn is_open(&self) -> bool {
        self.inner.is_open() && !self.status.closed
    }

    /// A minimised window on Windows has no size; it counts as keeping the one that it had.
    pub fn size(&self) -> Size {
        match self.inner.get_size() {
            (0, _) | (_, 0) => self.shown,
            (w, h) => Size::new(w as i32, h as i32),
        }
    }

    pub fn needs_picture(&self) -> bool {
        self.status.uncovered || self.size() != self.shown
    }

    /// The buffer is resized only here, where the very next window call hands over its new address.
    pub fn show(&mut self, size: Size, paint: impl FnOnce(&mut [u32])) -> Result<(), String> {
        self.pixels.resize(size.area(), 0);
        paint(&mut self.pixels);
        (self.shown, self.status.uncovered, self.status.was_shown) = (size, false, true);
        self.inner.update_with_buffer(&self.pixels, size.w as usize, size.h as usize).map_err(explain)
    }

    pub fn wait(&mut self, limit: Option<Duration>) {
        // Showing a picture also reads minifb's events, so a resize or a close may be in already.
        if self.is_open() && !self.needs_picture() {
            self.source.wait(limit);
        }
    }
}

fn best_source(window: &mut minifb::Window) -> Box<dyn Source> {
    // The variable lets the portable path be tested where X11 is all there is.
    #[cfg(all(unix, not(target_os = "macos")))]
    if std::env::var_os("BRICKSTONE_POLL").is_none()
        && let Some(source) = super::x11::Connection::attach(window)
    {
        return Box::new(source);
    }
    Box::new(Polled::attach(window))
}

fn explain(error: minifb::Error) -> String {
    match error {
        minifb::Error::WindowCreate(cause) if cause.contains("XOpenDisplay") => {
            match std::env::var("DISPLAY") {
                Ok(name) if !name.is_empty() => {
                    format!("cannot open a window: the display {name:?} does not answer")
                }
                _ => "cannot open a window: there is no display (DISPLAY is not set)".to_owned(),
            }
        }
        minifb::Error::WindowCreate(cause) if cause.contains("failed to load") => {
            format!("cannot open a window: libX11 and libXcursor are needed to use a display ({cause})")
        }
        minifb::Error::WindowCreate(cause) => format!("cannot open a window: {cause}"),
        other => format!("cannot draw in the window: {other:?}"),
    }
}
