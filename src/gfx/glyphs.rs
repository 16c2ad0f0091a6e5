//! One-bit glyphs from the two embedded fonts, which are unpacked when first needed.

use std::cell::RefCell;
use std::sync::LazyLock;

use unifont_bitmap::Unifont;

/// Rows from the top; the highest bit is the leftmost pixel.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Glyph {
    pub rows: [u16; 16],
    pub advance: i32,
}

/// The height of the pixel font's capitals.
pub const PIXEL_CAP_HEIGHT: i32 = 7;
/// The first row below the pixel font's capitals.
pub const PIXEL_BASELINE: i32 = 12;

/// Indexed by character, up to the end of Latin-1.
static PIXEL_GLYPHS: LazyLock<Vec<Option<Glyph>>> = LazyLock::new(|| {
    // fontdue outlines every glyph when it loads a font, so it is given only the small Latin one. The outlines
    // take far more memory than the glyphs, so all are rasterised now and the font is dropped.
    let font =
        fontdue::Font::from_bytes(m5x7::BYTES, Default::default()).expect("the embedded font is valid");
    ('\0'..='ÿ').map(|character| rasterise(&font, character)).collect()
});

thread_local! {
    static UNIFONT: RefCell<Box<Unifont>> = RefCell::new(Box::new(Unifont::open()));
}

/// The glyph in the bold Latin pixel font, if it has one.
pub fn pixel_glyph(character: char) -> Option<Glyph> {
    *PIXEL_GLYPHS.get(character as usize)?
}

fn rasterise(font: &fontdue::Font, character: char) -> Option<Glyph> {
    if character.is_control() || !font.has_glyph(character) {
        return None;
    }
    // At 16 px one of the font's squares is exactly one pixel.
    let (metrics, coverage) = font.rasterize(character, 16.0);
    let top = PIXEL_BASELINE - metrics.ymin - metrics.height as i32;
    let mut rows = [0; 16];
    for (index, &covered) in coverage.iter().enumerate() {
        let x = metrics.xmin + (index % metrics.width) as i32;
        let y = top + (index / metrics.width) as i32;
        if covered > 127 && (0..16).contains(&x) && (0..16).contains(&y) {
            rows[y as usize] |= 0x8000 >> x;
        }
    }
    Some(Glyph { rows, advance: metrics.advance_width.round() as i32 })
}

/// The glyph in GNU Unifont, which covers every script and has a placeholder for what it lacks.
pub fn unifont_glyph(character: char) -> Glyph {
    UNIFONT.with_borrow_mut(|font| {
        let bitmap = font.load_bitmap(character.into());
        let bytes = bitmap.get_bytes();
        if bitmap.is_wide() {
            // Unifont centres these marks, as in Taiwan; Simplified Chinese sets them to the left.
            let shift = if "，；：！？".contains(character) { 4 } else { 0 };
            let rows = std::array::from_fn(|y| u16::from_be_bytes([bytes[2 * y], bytes[2 * y + 1]]) << shift);
            Glyph { rows, advance: 16 }
        } else {
            Glyph { rows: std::array::from_fn(|y| u16::from(bytes[y]) << 8), advance: 8 }
        }
    })
}
