//! Fits the scene to the window. A window too small for any layout shows the whole scene, shrunk.

use crate::gfx::{Canvas, DrawnText, Picture, Point, Rect, Size};
use crate::ui::{colors, scale};

pub struct Surface {
    window: Size,
    scene: Size,
}

impl Surface {
    pub fn new(window: Size) -> Surface {
        let window = Size::new(window.w.max(1), window.h.max(1));
        let min = scale::MIN_SIZE;
        if window.w >= min.w && window.h >= min.h {
            return Surface { window, scene: window };
        }
        // The scene takes the window's proportions, unless those are extreme.
        let w = (min.h * window.w / window.h).clamp(min.w, 2 * min.w);
        let h = (min.w * window.h / window.w).clamp(min.h, 2 * min.w);
        Surface { window, scene: Size::new(w, h) }
    }

    pub fn window_size(&self) -> Size {
        self.window
    }

    pub fn scene_size(&self) -> Size {
        self.scene
    }

    /// Where in the window the scene is.
    fn shown(&self) -> Rect {
        Rect::from_size(self.window).centred(self.scene.fit_in(self.window))
    }

    pub fn to_scene(&self, point: Point) -> Option<Point> {
        let shown = self.shown();
        if !shown.contains(point) {
            return None;
        }
        // The middle of the window's pixel is scaled, not its corner.
        let scaled = |offset: i32, to: i32, from: i32| (2 * offset + 1) * to / (2 * from);
        let x = scaled(point.x - shown.x, self.scene.w, shown.w);
        let y = scaled(point.y - shown.y, self.scene.h, shown.h);
        Some(Point::new(x, y))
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
        let shown = self.shown();
        let mut canvas = Canvas::new(pixels, self.window);
        canvas.fill(Rect::from_size(self.window), colors::NIGHT);
        canvas.picture(&Picture::drawn(self.scene, scene).scaled(shown.size()), shown.origin());
    }
}
