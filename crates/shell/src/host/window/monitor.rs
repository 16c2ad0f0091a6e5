//! What must be known of the display before a window is opened on it.

use crate::gfx::Size;
use crate::store::Settings;

const UNSCALED_DPI: i32 = 96;
const MAX_PERCENT_OF_SCREEN: i32 = 90;
/// Of the default window. It gives 640x480.
const MIN_PERCENT: i32 = 80;

pub struct Monitor {
    /// How large a new window should be, beside the default one.
    pub percent: i32,
    /// Handed on to the window. A server may restart when its only client leaves.
    #[cfg(all(unix, not(target_os = "macos")))]
    pub(super) connection: Option<super::x11::Connection>,
}

impl Monitor {
    #[cfg(all(unix, not(target_os = "macos")))]
    pub fn query() -> Monitor {
        let connection = super::x11::Connection::open();
        let percent = match &connection {
            Some(connection) => percent(connection.xft_dpi(), connection.screen_size().h),
            None => 100,
        };
        Monitor { percent, connection }
    }

    #[cfg(windows)]
    pub fn query() -> Monitor {
        let dpi = super::polled::win32::enable_dpi_awareness();
        Monitor { percent: percent(Some(dpi), super::polled::win32::screen_height()) }
    }

    /// There a window is measured in points, which the system scales.
    #[cfg(target_os = "macos")]
    pub fn query() -> Monitor {
        Monitor { percent: percent(None, i32::from(i16::MAX)) }
    }
}

#[cfg(all(unix, not(target_os = "macos")))]
impl Monitor {
    /// The error says why no window can be shown here.
    pub(super) fn needs_alpha(&self) -> Result<bool, String> {
        self.connection.as_ref().map_or(Ok(false), super::x11::depth::needs_alpha)
    }

    /// Gives the new window its class.
    pub(super) fn with_class<T>(&mut self, size: Size, make_window: impl FnOnce() -> T) -> T {
        match &mut self.connection {
            Some(connection) => super::x11::class::set_during(connection, size, make_window),
            None => make_window(),
        }
    }
}

#[cfg(any(windows, target_os = "macos"))]
impl Monitor {
    pub(super) fn needs_alpha(&self) -> Result<bool, String> {
        Ok(false)
    }

    pub(super) fn with_class<T>(&mut self, _: Size, make_window: impl FnOnce() -> T) -> T {
        make_window()
    }
}

/// Follows the dots per inch, as far as the screen has room.
fn percent(dpi: Option<i32>, screen_height: i32) -> i32 {
    let wanted = dpi.unwrap_or(UNSCALED_DPI).saturating_mul(100) / UNSCALED_DPI;
    let room = MAX_PERCENT_OF_SCREEN * screen_height / Settings::default().window.h;
    wanted.max(100).min(room).max(MIN_PERCENT)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_window_follows_the_dpi_and_fits_on_the_screen() {
        assert_eq!(percent(None, 768), 100);
        assert_eq!(percent(Some(192), 2160), 200);
        assert_eq!(percent(Some(192), 1080), 162);
        assert_eq!(percent(Some(96), 600), 90);
        assert_eq!([percent(Some(-5), 1080), percent(Some(i32::MAX), 1080)], [100, 162]);
    }
}
