//! Measuring, wrapping and drawing text, at any size.

use std::fmt::{self, Display, Write};

use super::glyphs::{CAP_BOTTOM, CAP_TOP, Glyph, latin_glyph, unifont_glyph};
use super::pen::{GRID_LINES, Pen};
use super::{Canvas, Color, DrawnText, Rect, Size};

/// The side of Unifont's grid, in dots. Its characters cannot be drawn smaller.
const UNIFONT_SIZE: i32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// A text style. Text is anything that implements `Display`, so numbers are drawn without allocating.
#[derive(Clone, Copy, Debug)]
pub struct Font {
    /// The side of a Chinese character in pixels. Latin capitals are two thirds as tall.
    size: i32,
    /// Of a line.
    height: i32,
    color: Color,
    align: Align,
}

impl Font {
    /// At this size one dot of the Latin font is one pixel. Below 16 a font is only for Latin.
    pub const MIN_SIZE: i32 = 11;

    pub fn new(size: i32, color: Color) -> Self {
        let size = size.max(Self::MIN_SIZE);
        Self { size, height: size, color, align: Align::Left }
    }

    /// With lines no taller than digits and capitals need.
    pub fn trimmed(self) -> Self {
        Self { height: self.cap_height() + 2 * self.nib().h, ..self }
    }

    /// The largest font, up to this one and down to `min_size`, in which `text` fits in `width`.
    pub fn fitted(self, min_size: i32, text: impl Display, width: i32) -> Font {
        let mut font = self;
        while font.size > min_size.max(Self::MIN_SIZE) && font.width(&text) > width {
            font.size -= 1;
            font.height = font.height.min(font.size);
        }
        font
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

    pub fn size(self) -> i32 {
        self.size
    }

    pub fn height(self) -> i32 {
        self.height
    }

    pub fn cap_height(self) -> i32 {
        self.latin_y(CAP_BOTTOM) - self.latin_y(CAP_TOP) + self.nib().h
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
        match latin_glyph(character) {
            Some(glyph) => self.latin_advance(&glyph),
            None => self.unifont_length(unifont_glyph(character).advance),
        }
    }

    /// Upright strokes are the heavier, as in most printed type.
    fn nib(self) -> Size {
        Size::new((self.size + 3) / 9, (self.size + 3) / 11)
    }

    /// A little finer at some sizes, because Chinese characters are dense.
    fn unifont_nib(self) -> Size {
        let max = (self.size / 10).max(2);
        Size::new(self.nib().w.min(max), self.nib().h.min(max))
    }

    fn unifont_length(self, dots: i32) -> i32 {
        (dots * self.size.max(UNIFONT_SIZE) + UNIFONT_SIZE / 2) / UNIFONT_SIZE
    }

    /// Rounded alike on both sides of 0.
    fn latin_length(self, dots: i32) -> i32 {
        (dots * self.size * 3 + 16 * dots.signum()) / 32
    }

    /// Measured from the middle of the small letters, so that a symmetric one stays so.
    fn latin_y(self, row: i32) -> i32 {
        self.latin_length(row - (CAP_BOTTOM - 2))
    }

    /// Rounded down, so that text which fits at one scale fits at all.
    fn latin_advance(self, glyph: &Glyph) -> i32 {
        let scaled = |dots: i32| dots * self.size * 3 / 32;
        scaled(glyph.advance).max(glyph.last_column() + self.nib().w + scaled(1))
    }

    /// The columns are spread over what the nib and the gap leave of the advance, alike from both ends.
    fn latin_xs(self, glyph: &Glyph, left: i32) -> [i32; GRID_LINES] {
        let last = glyph.last_column().max(1);
        let mut span = (self.latin_advance(glyph) - self.nib().w - self.size * 3 / 32).max(last);
        // A middle column needs a middle pixel.
        if last % 2 == 0 {
            span -= span % 2;
        }
        let from_end = |columns: i32| (2 * columns * span + last - 1).div_euclid(2 * last);
        let mut xs = [left; GRID_LINES];
        // The pen looks two columns past the last.
        for (column, x) in (0..=last + 2).zip(&mut xs) {
            *x += if 2 * column <= last { from_end(column) } else { span - from_end(last - column) };
        }
        xs
    }

    /// Draws a character at the left of `line`, and returns its advance.
    fn draw(self, canvas: &mut Canvas, character: char, line: Rect) -> i32 {
        if let Some(glyph) = latin_glyph(character) {
            // Capitals are centred in the line.
            let top = line.y + (line.h - self.cap_height()) / 2 - self.latin_y(CAP_TOP);
            let xs = self.latin_xs(&glyph, line.x);
            let ys = std::array::from_fn(|row| top + self.latin_y(row as i32));
            Pen { nib: self.nib(), color: self.color, xs, ys }.trace(canvas, &glyph);
            return self.latin_advance(&glyph);
        }
        let glyph = unifont_glyph(character);
        let nib = self.unifont_nib();
        let top = line.y + (line.h - self.unifont_length(UNIFONT_SIZE - 1) - nib.h) / 2;
        let xs = std::array::from_fn(|column| line.x + self.unifont_length(column as i32));
        let ys = std::array::from_fn(|row| top + self.unifont_length(row as i32));
        Pen { nib, color: self.color, xs, ys }.trace(canvas, &glyph);
        self.unifont_length(glyph.advance)
    }

    #[cfg(feature = "testing")]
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
    let is_attached = "（“".contains(last) || "，。、：；！？）”".contains(next);
    last == ' ' || next == ' ' || ((is_wide(last) || is_wide(next)) && !is_attached)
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
        self.text_with_shadow(area, font, &text, false);
    }

    /// As `text`, with a dark copy behind that keeps it readable on any picture.
    pub fn shadowed_text(&mut self, area: Rect, font: Font, text: impl Display) {
        self.text_with_shadow(area, font, &text, true);
    }

    fn text_with_shadow(&mut self, area: Rect, font: Font, text: &dyn Display, has_shadow: bool) {
        let width = font.width(text);
        let x = match font.align {
            Align::Left => area.x,
            Align::Centre => area.x + (area.w - width) / 2,
            Align::Right => area.right() - width,
        };
        let bounds = Rect::new(x, area.y + (area.h - font.height()) / 2, width, font.height());
        if self.text_log.is_some() {
            let overflows = bounds.w > area.w || bounds.intersect(self.clip()) != bounds;
            let grounds = if has_shadow { [Color::BLACK; 5] } else { self.sample_colors(bounds) };
            let drawn = DrawnText { text: text.to_string(), bounds, overflows, color: font.color, grounds };
            if let Some(log) = &mut self.text_log {
                log.push(drawn);
            }
        }
        if has_shadow {
            let offset = font.nib().h;
            self.draw_line(bounds.moved(offset, offset), font.colored(Color::BLACK), text);
        }
        self.draw_line(bounds, font, text);
    }

    fn draw_line(&mut self, mut line: Rect, font: Font, text: &dyn Display) {
        for_each_char(text, |character| line.x += font.draw(self, character, line));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::canvas::tests::render_ascii;

    fn render(size: i32, character: char) -> Vec<String> {
        let font = Font::new(size, Color::WHITE);
        let area = Size::new(font.width(character), font.height());
        render_ascii(area, |canvas| canvas.text(Rect::from_size(area), font, character))
    }

    /// The lengths of the runs of ink in a row.
    fn strokes(row: &str) -> Vec<usize> {
        row.split('.').map(str::len).filter(|&length| length > 0).collect()
    }

    #[test]
    fn at_every_size_letters_are_crisp_and_symmetric_ones_stay_so() {
        for size in Font::MIN_SIZE..100 {
            let rows = render(size, 'O');
            let inked: Vec<&String> = rows.iter().filter(|row| row.contains('#')).collect();
            assert_eq!(inked.len() as i32, Font::new(size, Color::WHITE).cap_height());
            let width = inked.iter().filter_map(|row| row.rfind('#')).max().unwrap() + 1;
            for row in inked {
                assert!(!row.contains('+') && row[..width].chars().eq(row[..width].chars().rev()), "{size}");
            }
        }
    }

    #[test]
    fn text_grows_no_faster_than_its_size() {
        let width = |size| Font::new(size, Color::WHITE).width("Watch the computer play, 12345");
        for size in [20, 24, 28, 32, 40, 48, 64] {
            assert!(width(size) * 16 * 100 <= width(16) * size * 104, "{size}");
        }
    }

    #[test]
    fn latin_and_chinese_have_like_weights_and_neither_is_a_hairline() {
        for size in 16..100 {
            let stem = |character| strokes(&render(size, character)[size as usize * 3 / 4])[0];
            assert!(stem('T').abs_diff(stem('十')) <= 1 + size as usize / 64, "{size}");
            assert!(stem('T').min(stem('十')) >= 2, "{size}");
        }
    }

    #[test]
    fn characters_that_could_pass_for_each_other_differ_in_shape() {
        let widest_stroke = |character| render(16, character).iter().flat_map(|row| strokes(row)).max();
        assert_eq!([widest_stroke('l'), widest_stroke('1')], [Some(2), Some(8)]);

        let most_strokes = |character| render(32, character).iter().map(|row| strokes(row).len()).max();
        assert_eq!([most_strokes('n'), most_strokes('N')], [Some(2), Some(3)]);
    }

    #[test]
    fn wrapping_respects_words_and_chinese_punctuation() {
        let font = Font::new(16, Color::WHITE);
        assert_eq!(font.wrap("one two three", font.width("one two t")), ["one two", "three"]);
        assert_eq!(font.wrap("abcdefgh", font.width("abcde")), ["abcde", "fgh"]);
        assert_eq!(font.wrap("五子连珠，获胜", 16 * 4), ["五子连", "珠，获胜"]);
        assert_eq!(font.wrap("点击“复盘”", font.width("点击“")), ["点击", "“复", "盘”"]);
        assert_eq!(font.wrap("ab", 0), ["a", "b"]);
    }

    #[test]
    fn long_text_ends_in_an_ellipsis_that_fits() {
        let font = Font::new(16, Color::WHITE);
        let width = font.width("abcd");
        assert_eq!(font.shorten("abcd", width).to_string(), "abcd");
        assert_eq!(font.shorten("abcde", width).to_string(), "abc…");
    }

    #[test]
    fn a_fitted_font_is_the_largest_that_fits() {
        let font = Font::new(48, Color::WHITE).fitted(16, 1_234_567, 120);
        assert!(font.width(1_234_567) <= 120);
        assert!(Font::new(font.size() + 1, Color::WHITE).width(1_234_567) > 120);
        assert_eq!(font.fitted(16, 1_234_567, 0).size(), 16);
    }
}
