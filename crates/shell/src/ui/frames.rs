//! Panels and their borders, in the style of the theme.

use super::{Frames, Ui};
use crate::gfx::{Canvas, Color, Rect};

const SHADOW_ALPHA: u8 = 100;

impl Ui {
    /// A face with no border. Under a carved theme its corners are cut.
    pub fn plate(&self, canvas: &mut Canvas, mut area: Rect, color: Color) {
        if self.theme.frames == Frames::Carved {
            let corner = self.px(2);
            canvas.fill(area.cut_top(corner).inset_xy(corner, 0), color);
            canvas.fill(area.cut_bottom(corner).inset_xy(corner, 0), color);
        }
        canvas.fill(area, color);
    }

    /// The ordinary panel. Its border is under 5 unscaled pixels wide.
    pub fn panel(&self, canvas: &mut Canvas, area: Rect) {
        self.edged_panel(canvas, area, self.theme.edge, self.theme.panel);
        if self.theme.frames == Frames::Carved {
            self.corner_brackets(canvas, area);
        }
    }

    /// An `edge` other than the theme's own marks the panel as selected, or as a warning.
    pub fn edged_panel(&self, canvas: &mut Canvas, area: Rect, edge: Color, face: Color) {
        canvas.cover_text(area);
        canvas.fill(area.inset(self.px(2)), face);
        self.frame(canvas, area, edge);
    }

    /// A panel's border alone, inside `area`, and its shadow.
    pub fn frame(&self, canvas: &mut Canvas, area: Rect, edge: Color) {
        match self.theme.frames {
            Frames::Carved => self.carved_frame(canvas, area, edge),
            Frames::Bevelled if edge == self.theme.edge => self.bevel(canvas, area),
            // With no shading to tell them apart, a selected border is the thicker.
            Frames::Flat if edge == self.theme.edge => canvas.outline(area, self.px(2), edge),
            Frames::Bevelled | Frames::Flat => canvas.outline(area, self.px(4), edge),
        }
    }

    /// A face that lies below its panel, for a picture, a chart or a text field.
    pub fn sunken(&self, canvas: &mut Canvas, area: Rect) {
        canvas.fill(area, self.theme.ground);
        self.sunken_frame(canvas, area);
    }

    /// Its border alone, for painting over a picture.
    pub fn sunken_frame(&self, canvas: &mut Canvas, area: Rect) {
        let theme = &self.theme;
        match theme.frames {
            Frames::Carved => lit_outline(canvas, area, self.px(1), theme.edge.shade(), theme.edge),
            Frames::Bevelled => lit_outline(canvas, area, self.px(2), theme.edge, Color::WHITE),
            Frames::Flat => canvas.outline(area, self.px(1), theme.edge),
        }
    }

    /// A dark line round a moulding that is lit from above.
    fn carved_frame(&self, canvas: &mut Canvas, area: Rect, edge: Color) {
        let line = self.px(1);
        let dark = edge.shade().shade();
        let shadow = Rect::new(area.x + 2 * line, area.bottom(), area.w - 3 * line, self.px(3));
        canvas.blend(shadow, Color::BLACK, SHADOW_ALPHA);

        let mut top_and_bottom = area.inset_xy(line, 0);
        let mut left_and_right = area.inset_xy(0, line);
        canvas.fill(top_and_bottom.cut_top(line), dark);
        canvas.fill(top_and_bottom.cut_bottom(line), dark);
        canvas.fill(left_and_right.cut_left(line), dark);
        canvas.fill(left_and_right.cut_right(line), dark);

        let moulding = area.inset(line);
        canvas.outline(moulding, self.px(2), edge);
        lit_outline(canvas, moulding, line, edge.mix(edge.light(), 150), edge.mix(edge.shade(), 120));
    }

    fn bevel(&self, canvas: &mut Canvas, area: Rect) {
        lit_outline(canvas, area, self.px(2), Color::WHITE, self.theme.edge);
        lit_outline(canvas, area, self.px(1), Color::WHITE, Color::BLACK);
    }

    /// Metal caps on the corners of the moulding, each with a rivet.
    fn corner_brackets(&self, canvas: &mut Canvas, area: Rect) {
        let moulding = area.inset(self.px(1));
        let arm = self.px(9).min(moulding.h / 3);
        for x in [moulding.x, moulding.right() - arm] {
            for y in [moulding.y, moulding.bottom() - arm] {
                canvas.clipped(Rect::new(x, y, arm, arm), |canvas| {
                    canvas.outline(moulding, self.px(3), self.theme.frame);
                });
            }
        }
        let rivet = self.px(2);
        for x in [moulding.x, moulding.right() - rivet] {
            for y in [moulding.y, moulding.bottom() - rivet] {
                canvas.fill(Rect::new(x, y, rivet, rivet), self.theme.accent);
            }
        }
    }
}

fn lit_outline(canvas: &mut Canvas, mut area: Rect, line: i32, top_left: Color, bottom_right: Color) {
    canvas.fill(area.cut_bottom(line), bottom_right);
    canvas.fill(area.cut_right(line), bottom_right);
    canvas.fill(area.cut_top(line), top_left);
    canvas.fill(area.cut_left(line), top_left);
}
