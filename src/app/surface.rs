//! Fits the scene to the window. A window too small for any layout shows the whole scene, shrunk.

use crate::gfx::{Canvas, DrawnText, Picture, Point, Rect, Size};
use crate::ui::{Ui, theme};

pub struct Surface {
    window: Size,
    scene: Size,
}

impl Surface {
    pub fn new(window: Size) -> Surface {
        let (least, window) = (Ui::MIN_SIZE, Size::new(window.w.max(1), window.h.max(1)));
        if window.w >= least.w && window.h >= least.h {
            return Surface { window, scene: window };
        }
        // The window's proportions, within reason.
        let w = (least.h * window.w / window.h).clamp(least.w, 2 * least.w);
        let h = (least.w * window.h / window.w).clamp(least.h, 2 * least.w);
        Surface { window, scene: Size::new(w, h) }
    }

    pub fn window_size(&self) -> Size {
        self.window
    }

    pub fn scene_size(&self) -> Size {
        self.scene
    }

    fn shown(&self) -> Rect {
        Rect::of(self.window).centred(self.scene.fit_in(self.window))
    }

    pub fn to_scene(&self, point: Point) -> Option<Point> {
        let shown = self.shown();
        let scaled = |offset: i32, to: i32, from: i32| (2 * offset + 1) * to / (2 * from);
        shown.contains(point).then(|| {
            Point::new(
                scaled(point.x - shown.x, self.scene.w, shown.w),
                scaled(point.y - shown.y, self.scene.h, shown.h),
            )
        })
    }

    pub fn paint(
        &self,
        pixels: &mut [u32],
        log: Option<&mut Vec<DrawnText>>,
        scene: impl FnOnce(&mut Canvas),
    ) {
        if self.scene == self.window {
            return scene(&mut Canvas::new(pixels, self.window).logging_text(log));
        }
        let (shown, mut canvas) = (self.shown(), Canvas::new(pixels, self.window));
        canvas.fill(Rect::of(self.window), theme::GROUND);
        canvas.picture(&Picture::drawn(self.scene, scene).scaled(shown.size()), shown.origin());
    }
}
