//! Anti-aliased circles, rings and lines, drawn from each pixel's distance to the shape.

use super::color::over;
use super::{Canvas, Color, Rect};

/// A position that may lie between pixels.
type Spot = (f32, f32);

impl Canvas<'_> {
    /// Fills the largest circle that fits in `bounds`.
    pub fn circle(&mut self, bounds: Rect, color: Color) {
        self.ring(bounds, bounds.w, color);
    }

    pub fn ring(&mut self, bounds: Rect, thickness: i32, color: Color) {
        let (centre, radius) = (middle(bounds), bounds.w.min(bounds.h) as f32 / 2.0);
        self.fill_inside(bounds, color, |spot| {
            let depth = radius - distance(spot, centre);
            depth.min(thickness as f32 - depth)
        });
    }

    /// A line with round ends, from the middle of one rectangle to the middle of another.
    pub fn line(&mut self, from: Rect, to: Rect, thickness: i32, color: Color) {
        let (a, b) = (middle(from), middle(to));
        let (dx, dy) = (b.0 - a.0, b.1 - a.1);
        let length_squared = (dx * dx + dy * dy).max(f32::EPSILON);
        let bounds = Rect::new(a.0.min(b.0) as i32, a.1.min(b.1) as i32, dx.abs() as i32, dy.abs() as i32);
        self.fill_inside(bounds.inset(-thickness - 1), color, |spot| {
            let along = (((spot.0 - a.0) * dx + (spot.1 - a.1) * dy) / length_squared).clamp(0.0, 1.0);
            thickness as f32 / 2.0 - distance(spot, (a.0 + along * dx, a.1 + along * dy))
        });
    }

    /// `depth` says how far inside the shape a spot is, and is negative outside it.
    fn fill_inside(&mut self, bounds: Rect, color: Color, depth: impl Fn(Spot) -> f32) {
        for (start, span) in self.spans(bounds) {
            for (x, pixel) in (start.x..).zip(span) {
                let cover = (depth((x as f32 + 0.5, start.y as f32 + 0.5)) + 0.5).min(1.0);
                if cover > 0.0 {
                    *pixel = over(color.with_alpha((cover * 255.0) as u8), *pixel);
                }
            }
        }
    }
}

fn middle(rect: Rect) -> Spot {
    (rect.x as f32 + rect.w as f32 / 2.0, rect.y as f32 + rect.h as f32 / 2.0)
}

fn distance(a: Spot, b: Spot) -> f32 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Size;
    use crate::gfx::canvas::tests::sketch;

    #[test]
    fn a_circle_is_solid_with_a_soft_symmetric_edge() {
        let rows = sketch(Size::square(6), |canvas| canvas.circle(Rect::new(0, 0, 6, 6), Color::WHITE));
        assert_eq!(rows, [".++++.", "+####+", "+####+", "+####+", "+####+", ".++++."]);
    }

    #[test]
    fn a_ring_is_hollow() {
        let rows = sketch(Size::square(7), |canvas| canvas.ring(Rect::new(0, 0, 7, 7), 1, Color::WHITE));
        assert_eq!(rows[3], "#.....#");
    }

    #[test]
    fn a_line_joins_the_middles() {
        let rows = sketch(Size::new(6, 3), |canvas| {
            canvas.line(Rect::new(1, 1, 1, 1), Rect::new(4, 1, 1, 1), 1, Color::WHITE);
        });
        assert_eq!(rows, ["......", ".####.", "......"]);
    }
}
