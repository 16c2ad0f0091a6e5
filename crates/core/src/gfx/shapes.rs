//! Anti-aliased circles, rings and lines, drawn from each pixel's distance to the shape.

use super::color::over;
use super::{Canvas, Color, Rect};

/// A position that may lie between pixels.
#[derive(Clone, Copy)]
struct Position {
    x: f32,
    y: f32,
}

impl Position {
    fn at_centre(rect: Rect) -> Position {
        Position { x: rect.x as f32 + rect.w as f32 / 2.0, y: rect.y as f32 + rect.h as f32 / 2.0 }
    }

    fn distance_to(self, other: Position) -> f32 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }
}

impl Canvas<'_> {
    /// Fills the largest circle that fits in `bounds`.
    pub fn circle(&mut self, bounds: Rect, color: Color) {
        self.ring(bounds, bounds.w, color);
    }

    pub fn ring(&mut self, bounds: Rect, thickness: i32, color: Color) {
        let centre = Position::at_centre(bounds);
        let radius = bounds.w.min(bounds.h) as f32 / 2.0;
        self.fill_shape(bounds, color, |at| {
            let depth = radius - at.distance_to(centre);
            depth.min(thickness as f32 - depth)
        });
    }

    /// A line with round ends, from the centre of one rectangle to the centre of another.
    pub fn line(&mut self, from: Rect, to: Rect, thickness: i32, color: Color) {
        let from = Position::at_centre(from);
        let to = Position::at_centre(to);
        let dx = to.x - from.x;
        let dy = to.y - from.y;
        let length_squared = (dx * dx + dy * dy).max(f32::EPSILON);
        let bounds =
            Rect::new(from.x.min(to.x) as i32, from.y.min(to.y) as i32, dx.abs() as i32, dy.abs() as i32);
        self.fill_shape(bounds.inset(-thickness - 1), color, |at| {
            let along = (((at.x - from.x) * dx + (at.y - from.y) * dy) / length_squared).clamp(0.0, 1.0);
            let nearest = Position { x: from.x + along * dx, y: from.y + along * dy };
            thickness as f32 / 2.0 - at.distance_to(nearest)
        });
    }

    /// `depth` says how far inside the shape a position is, and is negative outside it.
    fn fill_shape(&mut self, bounds: Rect, color: Color, depth: impl Fn(Position) -> f32) {
        for (start, span) in self.spans(bounds) {
            for (x, pixel) in (start.x..).zip(span) {
                let pixel_centre = Position { x: x as f32 + 0.5, y: start.y as f32 + 0.5 };
                let coverage = (depth(pixel_centre) + 0.5).min(1.0);
                if coverage > 0.0 {
                    *pixel = over(color.with_alpha((coverage * 255.0) as u8), *pixel);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Size;
    use crate::gfx::canvas::tests::render_ascii;

    #[test]
    fn a_circle_is_solid_with_a_soft_symmetric_edge() {
        let rows = render_ascii(Size::square(6), |canvas| canvas.circle(Rect::new(0, 0, 6, 6), Color::WHITE));
        assert_eq!(rows, [".++++.", "+####+", "+####+", "+####+", "+####+", ".++++."]);
    }

    #[test]
    fn a_ring_is_hollow() {
        let rows =
            render_ascii(Size::square(7), |canvas| canvas.ring(Rect::new(0, 0, 7, 7), 1, Color::WHITE));
        assert_eq!(rows[3], "#.....#");
    }

    #[test]
    fn a_line_joins_the_middles() {
        let rows = render_ascii(Size::new(6, 3), |canvas| {
            canvas.line(Rect::new(1, 1, 1, 1), Rect::new(4, 1, 1, 1), 1, Color::WHITE);
        });
        assert_eq!(rows, ["......", ".####.", "......"]);
    }
}
