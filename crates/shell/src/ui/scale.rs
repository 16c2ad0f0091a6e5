//! How large the interface is, in percent of its size in a 640x480 window.

use crate::gfx::Size;

/// Layouts are never asked to fit less, in unscaled pixels. A smaller window shows the screen shrunk.
pub const MIN_SIZE: Size = Size::new(480, 400);

pub const STEPS: [u32; 8] = [100, 125, 150, 175, 200, 250, 300, 400];

/// The setting that leaves the size to the window and the display.
pub const AUTOMATIC: u32 = 0;

/// The automatic size is the largest at which one of these fits in the window.
const LANDSCAPE: Size = Size::new(640, 480);
const PORTRAIT: Size = Size::new(480, 800);

/// The step for a window. `setting` is the player's choice, and `display` the size that the desktop asks of
/// programs. Either gives way if the window has no room for it.
pub fn for_window(window: Size, setting: u32, display: u32) -> u32 {
    let room = |unit: Size| (window.w * 100 / unit.w).min(window.h * 100 / unit.h) as u32;
    let automatic = room(LANDSCAPE).max(room(PORTRAIT)).max(display);
    let wanted = if setting == AUTOMATIC { automatic } else { setting };
    let allowed = wanted.min(room(MIN_SIZE));
    STEPS.into_iter().rfind(|&step| step <= allowed).unwrap_or(STEPS[0])
}

/// The largest step that a window has room for.
pub fn largest(window: Size) -> u32 {
    for_window(window, u32::MAX, 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interface_grows_with_the_window() {
        let windows = [
            (480, 400),
            (640, 480),
            (480, 900),
            (800, 600),
            (1024, 600),
            (1366, 768),
            (1920, 1080),
            (3840, 2160),
        ];
        let steps = windows.map(|(w, h)| for_window(Size::new(w, h), AUTOMATIC, 100));
        assert_eq!(steps, [100, 100, 100, 125, 125, 150, 200, 400]);
    }

    #[test]
    fn the_setting_and_then_the_display_are_followed_as_far_as_the_window_allows() {
        let window = Size::new(1000, 800);
        assert_eq!(for_window(window, AUTOMATIC, 100), 150);
        assert_eq!(for_window(window, AUTOMATIC, 200), 200);
        assert_eq!(for_window(window, 100, 200), 100);
        assert_eq!(for_window(window, 180, 100), 175);
        assert_eq!(for_window(window, 400, 100), 200);
    }
}
