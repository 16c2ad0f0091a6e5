//! Traces a glyph's skeleton with a rectangular pen. Text is thus crisp at any size, and has the same weight in
//! every script, which zooming its dots could not give.

use super::glyphs::Glyph;
use super::{Canvas, Color, Rect, Size};

/// A glyph's columns or rows, and two more, so that each may look past its neighbour.
pub const GRID_LINES: usize = 18;

pub struct Pen {
    pub nib: Size,
    pub color: Color,
    /// Where on the canvas the nib's corner goes for each column and each row of the glyph.
    pub xs: [i32; GRID_LINES],
    pub ys: [i32; GRID_LINES],
}

/// A glyph's rows with room round them. The highest bit is the leftmost dot.
type Dots = [u32; GRID_LINES];

const fn bit(x: usize) -> u32 {
    0x8000_0000 >> x
}

/// Removes the leftmost dot from a row, and returns its column.
fn take_dot(row: &mut u32) -> Option<usize> {
    if *row == 0 {
        return None;
    }
    let x = row.leading_zeros() as usize;
    *row &= !bit(x);
    Some(x)
}

impl Pen {
    pub fn trace(&self, canvas: &mut Canvas, glyph: &Glyph) {
        let mut dots = [0; GRID_LINES];
        for (row, &bits) in dots.iter_mut().zip(&glyph.rows) {
            *row = u32::from(bits) << 16;
        }
        for y in 0..glyph.rows.len() {
            if dots[y] != 0 {
                self.trace_bars(canvas, &dots, y);
                self.trace_stems(canvas, &dots, y);
                self.trace_slants(canvas, &dots, y);
            }
        }
    }

    /// The level strokes in a row, and its dots that are in no upright one.
    fn trace_bars(&self, canvas: &mut Canvas, dots: &Dots, y: usize) {
        let row = dots[y];
        let in_stems = row & (above(dots, y) | dots[y + 1]);
        let in_bars = row & (row << 1 | row >> 1);
        let mut starts = (in_bars | row & !in_stems) & !(row >> 1);
        while let Some(left) = take_dot(&mut starts) {
            let right = left + (row << left).leading_ones() as usize - 1;
            self.fill_stroke(canvas, dots, [left, right], [y, y]);
        }
    }

    /// The upright strokes that begin in a row.
    fn trace_stems(&self, canvas: &mut Canvas, dots: &Dots, top: usize) {
        let mut starts = dots[top] & dots[top + 1] & !above(dots, top);
        while let Some(x) = take_dot(&mut starts) {
            let mut bottom = top;
            while dots[bottom + 1] & bit(x) != 0 {
                bottom += 1;
            }
            self.fill_stroke(canvas, dots, [x, x], [top, bottom]);
        }
    }

    /// The nib is narrowed where it would close the gap to the next stroke, as in a dense Chinese character.
    fn fill_stroke(
        &self,
        canvas: &mut Canvas,
        dots: &Dots,
        [left, right]: [usize; 2],
        [top, bottom]: [usize; 2],
    ) {
        let mut nib = self.nib;
        // The next character may begin where this one's grid ends.
        let is_at_edge = right + 2 >= 16;
        if is_at_edge || dots[top..=bottom].iter().any(|row| (row << 2) & !(row << 1) & bit(right) != 0) {
            nib.w = nib.w.min(self.xs[right + 2] - self.xs[right] - 1);
        }
        let columns = (u32::MAX >> left) & !(u32::MAX >> (right + 1));
        if dots[bottom + 2] & !dots[bottom + 1] & columns != 0 {
            nib.h = nib.h.min(self.ys[bottom + 2] - self.ys[bottom] - 1);
        }
        let width = self.xs[right] - self.xs[left] + nib.w;
        let height = self.ys[bottom] - self.ys[top] + nib.h;
        canvas.fill(Rect::new(self.xs[left], self.ys[top], width, height), self.color);
    }

    /// Joins the dots of a row to those of the next that they touch only at a corner.
    fn trace_slants(&self, canvas: &mut Canvas, dots: &Dots, y: usize) {
        let row = dots[y];
        let below = dots[y + 1];
        let mut going_right = row & !below & (below & !row) << 1;
        while let Some(x) = take_dot(&mut going_right) {
            self.fill_slant(canvas, x, x + 1, y);
        }
        let mut going_left = row & !below & (below & !row) >> 1;
        while let Some(x) = take_dot(&mut going_left) {
            self.fill_slant(canvas, x, x - 1, y);
        }
    }

    /// What lies between a dot in row `y` and one in the next row.
    fn fill_slant(&self, canvas: &mut Canvas, from_x: usize, to_x: usize, y: usize) {
        let dx = self.xs[to_x] - self.xs[from_x];
        let dy = self.ys[y + 1] - self.ys[y];
        let steps = dx.abs().max(dy);
        for step in 1..steps {
            // Rounded alike to the left and to the right, so that a symmetric letter stays so.
            let covered = |distance: i32| (2 * distance * step + steps * distance.signum()) / (2 * steps);
            let nib =
                Rect::new(self.xs[from_x] + covered(dx), self.ys[y] + covered(dy), self.nib.w, self.nib.h);
            canvas.fill(nib, self.color);
        }
    }
}

fn above(dots: &Dots, y: usize) -> u32 {
    if y == 0 { 0 } else { dots[y - 1] }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::canvas::tests::render_ascii;

    fn traced(first_rows: &[u16], step: i32, nib: Size, size: Size) -> Vec<String> {
        let mut glyph = Glyph { rows: [0; 16], advance: 16 };
        glyph.rows[..first_rows.len()].copy_from_slice(first_rows);
        let grid = std::array::from_fn(|index| index as i32 * step);
        render_ascii(size, |canvas| {
            Pen { nib, color: Color::WHITE, xs: grid, ys: grid }.trace(canvas, &glyph)
        })
    }

    #[test]
    fn dots_are_joined_by_strokes_as_thick_as_the_nib() {
        let rows = traced(&[0xc000, 0x2000, 0x2000], 2, Size::new(2, 1), Size::new(6, 5));
        assert_eq!(rows, ["####..", "...##.", "....##", "....##", "....##"]);
    }

    #[test]
    fn a_wide_nib_leaves_the_gap_between_close_strokes() {
        assert_eq!(traced(&[0xa000, 0xa000], 1, Size::new(2, 1), Size::new(5, 2)), ["#.##.", "#.##."]);
        assert_eq!(
            traced(&[0xc000, 0, 0xc000], 1, Size::new(1, 2), Size::new(2, 4)),
            ["##", "..", "##", "##"]
        );
    }
}
