//! Measuring, wrapping and drawing text. Glyphs grow only by whole numbers, so they stay crisp.

use std::fmt::{self, Display, Write};

use super::glyphs::{Glyph, PIXEL_BASELINE, PIXEL_CAP_HEIGHT, pixel_glyph, unifont_glyph};
use super::{Canvas, Color, DrawnText, Rect};

/// The height of a line of each font at zoom 1.
const UNIFONT_HEIGHT: i32 = 16;
const PIXEL_FONT_HEIGHT: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// A text style. Text is anything that implements `Display`, so numbers are drawn without allocating.
#[derive(Clone, Copy, Debug)]
pub struct Font {
    /// Zoom of the bold Latin font; none draws everything in Unifont.
    pixel_zoom: Option<i32>,
    unifont_zoom: i32,
    color: Color,
    align: Align,
}

/// A glyph as a font sets it on a line.
struct PlacedGlyph {
    glyph: Glyph,
    zoom: i32,
    /// How far below the top of the line its first row lies.
    top: i32,
}

impl PlacedGlyph {
    fn advance(&self) -> i32 {
        self.glyph.advance * self.zoom
    }
}

impl Font {
    pub fn thin(zoom: i32, color: Color) -> Self {
        Self { pixel_zoom: None, unifont_zoom: zoom, color, align: Align::Left }
    }

    /// The Latin font is half as tall as Unifont, so it pairs with it at twice the zoom.
    pub fn bold(pixel_zoom: i32, color: Color) -> Self {
        Self { pixel_zoom: Some(pixel_zoom), ..Self::thin((pixel_zoom / 2).max(1), color) }
    }

    pub fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn height(self) -> i32 {
        (UNIFONT_HEIGHT * self.unifont_zoom).max(PIXEL_FONT_HEIGHT * self.pixel_zoom.unwrap_or(0))
    }

    pub fn width(self, text: impl Display) -> i32 {
        let mut width = 0;
        for_each_char(text, |character| width += self.advance(character));
        width
    }

    /// This font, or `smaller` if the text would be wider than `width` in it.
    pub fn or_smaller(self, smaller: Font, text: impl Display, width: i32) -> Font {
        if self.width(text) <= width { self } else { smaller }
    }

    /// `text`, or as much of it as fits before an ellipsis.
    pub fn shorten(self, text: &str, width: i32) -> impl Display {
        let fits = self.fitting_len(text, width) == text.len();
        let kept = if fits { text } else { &text[..self.fitting_len(text, width - self.advance('…'))] };
        let ellipsis = if fits { "" } else { "…" };
        fmt::from_fn(move |f| write!(f, "{kept}{ellipsis}"))
    }

    /// Breaks at spaces and between Chinese characters, and anywhere in a word longer than a line.
    pub fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while let Some(first) = rest.chars().next() {
                let fitting = self.fitting_len(rest, width).max(first.len_utf8());
                let end = (1..=fitting).rev().find(|&at| may_break(rest, at)).unwrap_or(fitting);
                lines.push(rest[..end].trim_end());
                rest = rest[end..].trim_start();
            }
        }
        lines
    }

    /// How many bytes from the start of `text` fit in `width`.
    fn fitting_len(self, text: &str, width: i32) -> usize {
        let mut used = 0;
        for (index, character) in text.char_indices() {
            used += self.advance(character);
            if used > width {
                return index;
            }
        }
        text.len()
    }

    fn advance(self, character: char) -> i32 {
        self.place(character).advance()
    }

    fn place(self, character: char) -> PlacedGlyph {
        if let Some(zoom) = self.pixel_zoom
            && let Some(glyph) = pixel_glyph(character)
        {
            // Capitals are centred in the line.
            let baseline = (self.height() + PIXEL_CAP_HEIGHT * zoom) / 2;
            return PlacedGlyph { glyph, zoom, top: baseline - PIXEL_BASELINE * zoom };
        }
        let zoom = self.unifont_zoom;
        PlacedGlyph {
            glyph: unifont_glyph(character),
            zoom,
            top: (self.height() - UNIFONT_HEIGHT * zoom) / 2,
        }
    }

    #[cfg(test)]
    pub fn can_draw(character: char) -> bool {
        unifont_glyph(character) != unifont_glyph(char::REPLACEMENT_CHARACTER)
    }
}

/// Whether a line may end before byte `at`.
fn may_break(text: &str, at: usize) -> bool {
    let Some((before, after)) = text.split_at_checked(at) else { return false };
    let Some(last) = before.chars().next_back() else { return true };
    let Some(next) = after.chars().next() else { return true };
    // The Chinese, Japanese and Korean blocks begin here.
    let is_wide = |character: char| character >= '\u{2e80}';
    let is_closing = "，。、：；！？）”".contains(next);
    last == ' ' || next == ' ' || ((is_wide(last) || is_wide(next)) && !is_closing)
}

/// Visits the characters of `text` without making a string of it.
fn for_each_char(text: impl Display, visit: impl FnMut(char)) {
    struct Visitor<F>(F);
    impl<F: FnMut(char)> Write for Visitor<F> {
        fn write_str(&mut self, part: &str) -> fmt::Result {
            for character in part.chars() {
                (self.0)(character);
            }
            Ok(())
        }
    }
    // The visitor never fails.
    let _ = write!(Visitor(visit), "{text}");
}

impl Canvas<'_> {
    /// Draws one line, centred in the height of `area` and aligned in its width as the font says.
    pub fn text(&mut self, area: Rect, font: Font, text: impl Display) {
        let bounds = self.draw_line(area, font, &text);
        let overflows = bounds.w > area.w || bounds.intersect(self.clip()) != bounds;
        if let Some(log) = &mut self.text_log {
            log.push(DrawnText { text: text.to_string(), bounds, overflows });
        }
    }

    /// As `text`, with a dark copy behind that keeps it readable on any picture.
    pub fn shadowed_text(&mut self, area: Rect, font: Font, text: impl Display) {
        let offset = font.unifont_zoom;
        self.draw_line(area.moved(offset, offset), font.colored(Color::BLACK), &text);
        self.text(area, font, text);
    }

    fn draw_line(&mut self, area: Rect, font: Font, text: &dyn Display) -> Rect {
        let width = font.width(text);
        let mut x = match font.align {
            Align::Left => area.x,
            Align::Centre => area.x + (area.w - width) / 2,
            Align::Right => area.right() - width,
        };
        let bounds = Rect::new(x, area.y + (area.h - font.height()) / 2, width, font.height());
        for_each_char(text, |character| {
            let placed = font.place(character);
            let first_dot = Rect::new(x, bounds.y + placed.top, placed.zoom, placed.zoom);
            self.draw_glyph(&placed.glyph, first_dot, font.color);
            x += placed.advance();
        });
        bounds
    }

    /// Fills each run of set bits as one rectangle. `dot` is where the glyph's top left pixel goes.
    fn draw_glyph(&mut self, glyph: &Glyph, dot: Rect, color: Color) {
        for (y, &row) in (0..).zip(&glyph.rows) {
            let mut bits = u32::from(row) << 16;
            while bits != 0 {
                let start = bits.leading_zeros();
                let run = (bits << start).leading_ones();
                let left = dot.x + start as i32 * dot.w;
                self.fill(Rect::new(left, dot.y + y * dot.h, run as i32 * dot.w, dot.h), color);
                bits &= u32::MAX >> (start + run);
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
    fn bold_capitals_are_crisp_and_seven_squares_tall() {
        let size = Size::new(12, 16);
        let rows =
            render_ascii(size, |canvas| canvas.text(Rect::from_size(size), Font::bold(2, Color::WHITE), 'T'));
        assert_eq!(rows.iter().filter(|row| row.contains('#')).count(), 14);
        assert_eq!(rows[1], "##########..");
        assert!(rows.iter().all(|row| !row.contains('+')));
    }

    #[test]
    fn wrapping_respects_words_and_chinese_punctuation() {
        let font = Font::thin(1, Color::WHITE);
        assert_eq!(font.wrap("one two three", 8 * 7), ["one two", "three"]);
        assert_eq!(font.wrap("abcdefgh", 8 * 5), ["abcde", "fgh"]);
        assert_eq!(font.wrap("五子连珠，获胜", 16 * 4), ["五子连", "珠，获胜"]);
        assert_eq!(font.wrap("ab", 0), ["a", "b"]);
    }

    #[test]
    fn long_text_ends_in_an_ellipsis_that_fits() {
        let font = Font::thin(1, Color::WHITE);
        assert_eq!(font.shorten("abcd", 32).to_string(), "abcd");
        assert_eq!(font.shorten("abcde", 32).to_string(), "abc…");
    }
}
