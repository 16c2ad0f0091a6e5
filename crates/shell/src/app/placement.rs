//! The window's normal size, which is the one to remember: not that of a maximised or fullscreen window.

use std::time::Duration;

use crate::gfx::Size;

/// The system reports a new size and a new mode apart, in either order, but no further apart than this.
const MAX_REPORT_GAP: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WindowMode {
    #[default]
    Normal,
    Maximised,
    Fullscreen,
}

pub struct Placement {
    mode: WindowMode,
    normal_size: Size,
    /// When the normal size last changed, and what it was before that run of changes.
    last_change: Option<(Duration, Size)>,
}

impl Placement {
    pub fn new(size: Size) -> Placement {
        Placement { mode: WindowMode::Normal, normal_size: size, last_change: None }
    }

    pub fn normal_size(&self) -> Size {
        self.normal_size
    }

    pub fn resize(&mut self, size: Size, now: Duration) {
        if self.mode == WindowMode::Normal {
            self.last_change = Some((now, self.settled_size(now)));
            self.normal_size = size;
        }
    }

    pub fn set_mode(&mut self, mode: WindowMode, now: Duration) {
        if self.mode == WindowMode::Normal && mode != WindowMode::Normal {
            self.normal_size = self.settled_size(now);
        }
        self.mode = mode;
    }

    /// The normal size, without the changes that may yet turn out to belong to a new mode.
    fn settled_size(&self, now: Duration) -> Size {
        match self.last_change {
            Some((time, earlier_size)) if now < time + MAX_REPORT_GAP => earlier_size,
            _ => self.normal_size,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DRAGGED: Size = Size::new(700, 500);
    const SCREEN: Size = Size::new(1366, 749);

    fn dragged() -> Placement {
        let mut placement = Placement::new(Size::new(800, 600));
        placement.resize(DRAGGED, Duration::from_secs(1));
        placement
    }

    #[test]
    fn a_maximised_or_fullscreen_size_is_not_the_normal_one_whichever_is_reported_first() {
        let [first, second] = [5000, 5020].map(Duration::from_millis);
        for mode in [WindowMode::Maximised, WindowMode::Fullscreen] {
            let mut size_first = dragged();
            size_first.resize(SCREEN, first);
            size_first.set_mode(mode, second);
            let mut mode_first = dragged();
            mode_first.set_mode(mode, first);
            mode_first.resize(SCREEN, second);
            assert_eq!([size_first.normal_size(), mode_first.normal_size()], [DRAGGED; 2]);
        }
    }

    #[test]
    fn a_restored_window_is_followed_again() {
        let mut placement = dragged();
        placement.set_mode(WindowMode::Maximised, Duration::from_secs(2));
        placement.set_mode(WindowMode::Normal, Duration::from_secs(3));
        placement.resize(SCREEN, Duration::from_secs(4));
        assert_eq!(placement.normal_size(), SCREEN);
    }
}
